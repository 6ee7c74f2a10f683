import { difference, isPlainObject } from "es-toolkit";
import { kindOf, pictureFor } from "../../../models/actor-kinds.ts";
import { creatureOf, figuresOf, newItemData } from "../../../models/figures.ts";
import { translator } from "../../../models/system.ts";
import { deletion } from "../../../models/versions.ts";
import { stockOf } from "../../../referee/importing/arriving.ts";
import { tokensOf, unlinkedActors } from "../../../referee/reading/tokens.ts";
import { iconPath } from "../../../rules/icons.ts";
import type { Icon, RuleSet } from "../../../rules/rule-set.ts";
import { partName } from "../../../rules/rulesets/mazeworld/body.ts";
import {
  baseLimbHealth,
  type Body,
  BODY_PRESETS,
  type BodyPreset,
  lostTo,
  MOST_HEALTH,
  reshaped,
  resized,
} from "../../../rules/rulesets/mazeworld/body-presets.ts";
import { type Creature, CreatureFigures } from "../../../rules/rulesets/mazeworld/creature.ts";
import type { EditionRules } from "../../../rules/rulesets/mazeworld/rule-set.ts";
import { integer, parse } from "../../../rules/schema.ts";
import { subtypeOf } from "../../../rules/subtypes.ts";
import { localizerFor } from "../../../text/formatters.ts";
import type { Localizer } from "../../../text/localizer.ts";
import { reporting } from "../../actions/sending.ts";
import { confirm } from "../../base.ts";
import { Form, type Option } from "../../forms/form.ts";
import { askFields } from "../../forms/prompt.ts";
import { inWriteQueue } from "../../forms/saving.ts";
import type { Outfit } from "../../rule-set-ui.ts";

const option = (localizer: Localizer, value: string, health: number): Option => ({
  value,
  label: localizer.say("Body.option", { name: localizer.label("bodyPreset", value), health }),
});

const presetOptions = (localizer: Localizer): Option[] =>
  Object.entries(BODY_PRESETS).map(([id, { health }]) => option(localizer, id, health));

const askHealth = (form: Form): number | undefined =>
  form.optionalNumber("baseLimbHealth", { min: 1, max: MOST_HEALTH, step: 1 });

const checked = (health: number): number => parse(integer(1, MOST_HEALTH), health);

async function naturalWeapons(rules: RuleSet, names: string[]): Promise<object[]> {
  const stock = await stockOf(rules);
  return names.flatMap((name) => {
    const weapon = stock.find((item) => item.type === "weapon" && item.name === name);
    return weapon ? [newItemData(rules, weapon)] : [];
  });
}

/** The body of a new creature. */
export function askBody(form: Form, rules: RuleSet, localizer: Localizer): () => Promise<Outfit> {
  const id = form.select("bodyPreset", presetOptions(localizer)) as BodyPreset;
  const { icon, health: usual, attacks } = BODY_PRESETS[id];
  const health = askHealth(form) ?? usual;
  return async () => {
    const blank: Creature = { ...parse(CreatureFigures, {}), name: "", team: "", hidden: false, items: {} };
    const system = reshaped((rules as EditionRules).edition, blank, id, checked(health));
    return { icon, system, items: await naturalWeapons(rules, attacks) };
  };
}

function lossesOf(creature: Creature, body: Body, localizer: Localizer): string[] {
  const { harm, flight, clothes, ...ofParts } = lostTo(creature, body);
  const lists = Object.entries(ofParts).map(
    ([loss, ids]) => [loss, ids.map((id) => localizer.label("part", partName(creature, id)))] as const,
  );
  const say = (loss: string, names: string[] = []): string =>
    localizer.say(`Body.loses.${loss}`, { name: creature.name, names: localizer.list(names) });
  return [
    ...[...lists, ["clothes", clothes] as const].flatMap(([loss, names]) => (names.length ? say(loss, names) : [])),
    ...(harm ? [say("harm")] : []),
    ...(flight ? [say("flight")] : []),
  ];
}

/** The paths of the entries that `before` has and the body has not. Foundry would merge them back in. */
function droppedFrom(before: Creature, body: Body): string[] {
  return Object.entries(body).flatMap(([key, value]) =>
    isPlainObject(value)
      ? difference(Object.keys(before[key as keyof Body] ?? {}), Object.keys(value)).map((id) => `${key}.${id}`)
      : [],
  );
}

type BodyOf = (creature: Creature) => Body;

/** An unlinked token may be hurt in its own way, so it is changed along with its actor, which comes first. */
function planFor(actor: Actor.Implementation, bodyOf: BodyOf) {
  return [actor, ...unlinkedActors(actor)].map((each) => {
    const before = creatureOf<Creature>(each);
    return { each, before, body: bodyOf(before) };
  });
}

/** A token is named only for what it would lose beyond its actor's losses. */
function allLosses(actor: Actor.Implementation, bodyOf: BodyOf, localizer: Localizer): string[] {
  const own = creatureOf<Creature>(actor);
  return planFor(actor, bodyOf).flatMap(({ each, before, body }) => {
    const shared = each === actor ? [] : lossesOf({ ...own, name: before.name }, bodyOf(own), localizer);
    return difference(lossesOf(before, body, localizer), shared);
  });
}

const naturalOf = (actor: Actor.Implementation): Item.Implementation[] =>
  actor.items.filter((item) => !!figuresOf(item).natural);

/** The attacks that other presets give, and this one does not. */
function obsoleteAttacks(actor: Actor.Implementation, id: BodyPreset): Item.Implementation[] {
  const others = Object.values(BODY_PRESETS).flatMap(({ attacks }) => difference(attacks, BODY_PRESETS[id].attacks));
  return naturalOf(actor).filter(({ name }) => others.includes(name));
}

async function changeAttacks(rules: RuleSet, actor: Actor.Implementation, id: BodyPreset): Promise<void> {
  const gone = obsoleteAttacks(actor, id).map((item) => item.id ?? "");
  const held = naturalOf(actor).map(({ name }) => name);
  const gained = await naturalWeapons(rules, difference(BODY_PRESETS[id].attacks, held));
  if (gone.length) await actor.deleteEmbeddedDocuments("Item", gone);
  if (gained.length) await actor.createEmbeddedDocuments("Item", gained as Item.CreateData[]);
}

/** A picture that somebody chose stays. */
async function changePicture(rules: RuleSet, actor: Actor.Implementation, id: BodyPreset): Promise<void> {
  const pictureOf = ({ icon }: { icon?: Icon }): string => (icon ? iconPath(icon) : pictureFor(rules, kindOf(actor)));
  const [old, src] = [actor.img, pictureOf(BODY_PRESETS[id])];
  if (!Object.values(BODY_PRESETS).some((preset) => pictureOf(preset) === old)) return;
  const hasOld = ({ texture }: Pick<TokenDocument, "texture">): boolean => texture.src === old;
  await actor.update({ img: src, ...(hasOld(actor.prototypeToken) && { prototypeToken: { texture: { src } } }) });
  await Promise.all(tokensOf(actor).flatMap((token) => (hasOld(token) ? token.update({ texture: { src } }) : [])));
}

/** With no `id`, it keeps its own parts. Nothing, if nothing is to change. */
async function askChange(actor: Actor.Implementation, localizer: Localizer) {
  const present = baseLimbHealth(creatureOf<Creature>(actor));
  // An unlinked token cannot lose the parts that it inherits.
  const base = actor.token?.baseActor;
  const options = [{ ...option(localizer, "own", present), value: "" }, ...(base ? [] : presetOptions(localizer))];
  const read = (form: Form) => ({
    fields: form.fields,
    id: form.select("bodyPreset", options) as BodyPreset | "",
    typed: askHealth(form),
  });
  const entered = await askFields({
    title: localizer.say("Body.title", { name: actor.name }),
    text: localizer.say(base ? "Body.ofToken" : "Body.text", { name: base?.name ?? "" }),
    fields: read(new Form(localizer, {})).fields,
    confirm: localizer.say("Body.change"),
    classes: ["mw-change-body"],
  });
  const { id, typed } = read(new Form(localizer, {}, entered));
  const health = typed ?? (id ? BODY_PRESETS[id].health : present);
  return id || health !== present ? { id, health: checked(health) } : undefined;
}

async function changeBody(rules: EditionRules, actor: Actor.Implementation, localizer: Localizer): Promise<void> {
  const asked = await askChange(actor, localizer);
  if (!asked) return;
  const { id, health } = asked;
  const bodyOf: BodyOf = (creature) =>
    id ? reshaped(rules.edition, creature, id, health) : resized(rules.edition, creature, health);

  const losses = allLosses(actor, bodyOf, localizer);
  const names = localizer.list(id ? obsoleteAttacks(actor, id).map(({ name }) => name) : []);
  if (names) losses.push(localizer.say("Body.loses.attacks", { name: actor.name, names }));
  if (losses.length && !(await confirm("MW.Body.change", losses, "MW.Body.change"))) return;

  await inWriteQueue(async () => {
    for (const { each, before, body } of planFor(actor, bodyOf)) {
      const dropped = droppedFrom(before, body).map((path) => deletion(`system.${path}`));
      const written = Object.entries(body).map(([key, value]) => [`system.${key}`, value]);
      await each.update(Object.fromEntries([...written, ...dropped]));
    }
    if (!id) return;
    await changeAttacks(rules, actor, id);
    await changePicture(rules, actor, id);
  });
}

/** Asks for another body or size, names whatever would be lost, and then changes it. */
export async function openBodyPresets(actor: Actor.Implementation): Promise<void> {
  const rules = subtypeOf(actor)?.rules as EditionRules;
  const localizer = localizerFor(rules, translator());
  await reporting(localizer, () => changeBody(rules, actor, localizer));
}

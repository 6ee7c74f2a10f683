import { difference, isEqual, isPlainObject, pick } from "es-toolkit";
import { creatureOf, newItemData } from "../../../models/figures.ts";
import { translator } from "../../../models/system.ts";
import { deletion } from "../../../models/versions.ts";
import { stockOf } from "../../../referee/importing/arriving.ts";
import { unlinkedActors } from "../../../referee/reading/tokens.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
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

/** What a change of body would do to an actor, and to those of its unlinked tokens that have figures of their own. */
function planFor(actor: Actor.Implementation, bodyOf: (creature: Creature) => Body) {
  const [own, ...heirs] = [actor, ...unlinkedActors(actor)].map((each) => {
    const before = creatureOf<Creature>(each);
    return { actor: each, before, body: bodyOf(before) };
  });
  const keys = [...Object.keys(own?.body ?? {}), "pain", "lightWounds", "deepWounds", "items"] as (keyof Creature)[];
  return own ? [own, ...heirs.filter(({ before }) => !isEqual(pick(before, keys), pick(own.before, keys)))] : [];
}

async function changeBody(rules: EditionRules, actor: Actor.Implementation, localizer: Localizer): Promise<void> {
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
  if (!entered) return;
  const { id, typed } = read(new Form(localizer, {}, entered));
  if (!id && (typed ?? present) === present) return;
  const health = checked(typed ?? (id ? BODY_PRESETS[id].health : present));
  const bodyOf = (creature: Creature): Body =>
    id ? reshaped(rules.edition, creature, id, health) : resized(rules.edition, creature, health);

  const attacks = id ? BODY_PRESETS[id].attacks : [];
  const others = id ? Object.values(BODY_PRESETS).flatMap((preset) => difference(preset.attacks, attacks)) : [];
  const natural = () =>
    Object.entries(creatureOf<Creature>(actor).items).filter(([, item]) => item.type === "weapon" && item.natural);
  const obsolete = natural().filter(([, { name }]) => others.includes(name));
  const names = localizer.list(obsolete.map(([, { name }]) => name));
  const losses = [
    ...planFor(actor, bodyOf).flatMap(({ before, body }) => lossesOf(before, body, localizer)),
    ...(obsolete.length ? [localizer.say("Body.loses.attacks", { name: actor.name, names })] : []),
  ];
  if (losses.length && !(await confirm("MW.Body.change", losses, "MW.Body.change"))) return;

  await inWriteQueue(async () => {
    for (const { actor: each, before, body } of planFor(actor, bodyOf)) {
      const dropped = droppedFrom(before, body).map((path) => deletion(`system.${path}`));
      const written = Object.entries(body).map(([key, value]) => [`system.${key}`, value]);
      await each.update(Object.fromEntries([...written, ...dropped]));
    }
    const gone = obsolete.map(([key]) => key).filter((key) => actor.items.has(key));
    const held = natural().map(([, { name }]) => name);
    const gained = await naturalWeapons(rules, difference(attacks, held));
    if (gone.length) await actor.deleteEmbeddedDocuments("Item", gone);
    if (gained.length) await actor.createEmbeddedDocuments("Item", gained as Item.CreateData[]);
  });
}

/** Asks for another body or size, names whatever would be lost, and then changes it. */
export async function openBodyPresets(actor: Actor.Implementation): Promise<void> {
  const rules = subtypeOf(actor)?.rules as EditionRules;
  const localizer = localizerFor(rules, translator());
  await reporting(localizer, () => changeBody(rules, actor, localizer));
}

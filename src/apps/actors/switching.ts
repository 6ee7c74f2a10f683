import { isEqual, omit, partition } from "es-toolkit";
import { dispositionOf, figuresFor, kindOf, pictureFor, prototypeTokenFor } from "../../models/actor-kinds.ts";
import { creatureOf } from "../../models/figures.ts";
import { nextName, numberIn } from "../../models/numbering.ts";
import { notify, translator } from "../../models/system.ts";
import { tokensOf } from "../../referee/reading/tokens.ts";
import { ACTOR_KINDS, type ActorKind } from "../../rules/actor-kinds.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import { localizerFor } from "../../text/formatters.ts";
import type { Localizer } from "../../text/localizer.ts";
import type { Option } from "../forms/form.ts";
import { inWriteQueue } from "../forms/saving.ts";

type Token = TokenDocument.Implementation;

export function kindOptions(localizer: Localizer): Option[] {
  return ACTOR_KINDS.map((value) => ({ value, label: localizer.label("actorKind", value) }));
}

/** A picture that somebody chose stays. */
function newPicture(rules: RuleSet, kind: ActorKind, old: string | null | undefined): string | undefined {
  return ACTOR_KINDS.some((each) => pictureFor(rules, each) === old) ? pictureFor(rules, kind) : undefined;
}

function lookFor(rules: RuleSet, kind: ActorKind, { texture }: Pick<Token, "texture">): object {
  const src = newPicture(rules, kind, texture.src);
  return { disposition: dispositionOf(kind), ...(src && { texture: { src } }) };
}

/** Linking a token drops whatever it has of its own, such as wounds, and makes it one creature with its twins. */
function canLink({ actor, parent }: Token, base: Actor.Implementation): boolean {
  const state = (of: Actor.Implementation): object => omit(creatureOf(of), ["name", "team", "hidden"]);
  const isAlone = parent?.tokens.filter(({ actorId }) => actorId === base.id).length === 1;
  return isAlone && !!actor && isEqual(state(actor), state(base));
}

/** Linking or unlinking changes a creature's id, by which a fight knows it. */
const isFighting = ({ id }: Token): boolean =>
  game.combats.some(({ started, combatants }) => started && combatants.some(({ tokenId }) => tokenId === id));

function relinked({ name, parent }: Token, { prototypeToken }: Actor.Implementation, actorLink: boolean): object {
  const stem = prototypeToken.name;
  if (numberIn(name, stem) === undefined) return { actorLink };
  const others = parent?.tokens.map((token) => token.name).filter((each) => each !== name) ?? [];
  const numbered = nextName(stem, others);
  return actorLink ? { actorLink, name: stem } : { actorLink, name: numbered, delta: { name: numbered } };
}

async function switchKind(rules: RuleSet, actor: Actor.Implementation, kind: ActorKind): Promise<string[]> {
  const localizer = localizerFor(rules, translator());
  const img = newPicture(rules, kind, actor.img);
  const own = { system: figuresFor(rules, kind), ...(img && { img }) };
  if (actor.token) {
    await actor.update(own);
    await actor.token.update(lookFor(rules, kind, actor.token));
    return [localizer.say("Actors.oneToken", { name: actor.token.name })];
  }

  const wanted = prototypeTokenFor(kind);
  const was = kindOf(actor);
  // An unlinked token that was given another kind by itself keeps it.
  const tokens = tokensOf(actor).filter((token) => token.actor && kindOf(token.actor) === was);
  const [moving, kept] = partition(
    tokens.filter(({ actorLink }) => actorLink !== wanted.actorLink),
    (token) => !isFighting(token) && (token.actorLink || canLink(token, actor)),
  );
  const prototypeToken = { ...wanted, ...lookFor(rules, kind, actor.prototypeToken) };
  if (!(await actor.update({ ...own, prototypeToken }))) return [];
  for (const token of tokens)
    await token.update({
      ...lookFor(rules, kind, token),
      ...(moving.includes(token) && relinked(token, actor, wanted.actorLink)),
    });

  const names = localizer.list(kept.map(({ name, parent }) => `${name} (${parent?.name})`));
  return [
    ...(kept.length ? [localizer.say(wanted.actorLink ? "Actors.leftUnlinked" : "Actors.leftLinked", { names })] : []),
    ...(!wanted.actorLink && actor.hasPlayerOwner ? [localizer.say("Actors.stillOwned", { name: actor.name })] : []),
  ];
}

/**
 * Makes an actor and its placed tokens a player character, an enemy or a neutral, and tells the GM what was left as it
 * was. The actor of an unlinked token changes alone.
 */
export function setKind(actor: Actor.Implementation, kind: ActorKind): Promise<void> {
  return inWriteQueue(async () => {
    const rules = subtypeOf(actor)?.rules;
    if (!rules || kindOf(actor) === kind) return;
    for (const notice of await switchKind(rules, actor, kind)) notify("info", notice);
  });
}

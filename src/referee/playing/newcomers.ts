import { isPattern, kindOf } from "../../models/actor-kinds.ts";
import type { Entry } from "../../models/card.ts";
import { creatureOf } from "../../models/figures.ts";
import { nextName } from "../../models/numbering.ts";
import { creatureRules } from "../../models/piles.ts";
import { OWN_WRITE, SYSTEM } from "../../models/system.ts";
import { isPut } from "../../rules/place.ts";
import { Refusal } from "../../rules/reason.ts";
import type { Arrivals, Command, RuleSet } from "../../rules/rule-set.ts";
import { isDead } from "../../rules/sight.ts";
import { cutTies } from "../upkeep/copies.ts";
import { spotInCompany } from "../reading/company.ts";
import { locateRoom } from "../reading/rooms.ts";
import { areasOf, freeSpot } from "../reading/sides.ts";
import { actorOf, Placement } from "../reading/placement.ts";
import { write } from "../writing/write.ts";
import { wholeOf } from "../writing/entries.ts";

/*
 * An actor whose tokens are unlinked is only the pattern for them, so putting it in a room makes a new creature from it.
 * Any other actor gets a token there if it has none.
 */

type Made = Actor.Implementation | TokenDocument.Implementation;

function hasLinkedToken({ id }: Actor.Implementation, scene: Scene.Implementation): boolean {
  return scene.tokens.some((token) => token.actorLink && token.actorId === id);
}

/**
 * A room with no Region has nowhere for a token to stand. On a map with no Sides, a token joins its own kind, and the
 * first of a kind gets a quadrant.
 */
async function tokenFor(
  rules: RuleSet,
  actor: Actor.Implementation,
  scene: Scene.Implementation,
  { room, side = kindOf(actor) === "character" ? 1 : 2, hidden }: Arrivals,
  data: { name?: string; delta?: { name: string } } = {},
): Promise<TokenDocument.Implementation | undefined> {
  const areas = areasOf(scene, rules);
  const area = areas.find((each) => each.room === room && each.side === side);
  if (!area) return undefined;
  const token = await actor.getTokenDocument(data, { parent: scene });
  const taken = scene.tokens.map(({ _source }) => _source);
  const { space } = rules;
  const spot =
    (space.kind === "map" && spotInCompany(scene, space, actor, token)) || freeSpot(areas, area, token, taken);
  if (!spot) return undefined;
  const [made] =
    (await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...spot, ...(hidden && { hidden }) }], {
      ...OWN_WRITE,
    })) ?? [];
  if (!made) throw new Refusal("notMade", { name: token.name });
  return made;
}

/** Makes a token from a pattern. Where a token cannot stand, it makes a linked actor instead. */
async function creatureFrom(
  rules: RuleSet,
  pattern: Actor.Implementation,
  scene: Scene.Implementation,
  put: Arrivals,
): Promise<Actor.Implementation> {
  const named = [...scene.tokens, ...game.actors.filter((actor) => !isPattern(actor))];
  const name = nextName(
    pattern.prototypeToken.name || pattern.name,
    named.map((each) => each.name),
  );
  const token = await tokenFor(rules, pattern, scene, put, { name, delta: { name } });
  const data = pattern.toObject();
  const prototypeToken = { ...data.prototypeToken, name, actorLink: true, appendNumber: false };
  const flags = { ...data.flags, [SYSTEM]: { made: true } };
  const made =
    token?.actor ?? (await Actor.create({ ...data, _id: null, name, prototypeToken, flags }, { ...OWN_WRITE }));
  if (!made) throw new Refusal("notMade", { name });
  await cutTies([made]);
  const { room, side } = put;
  if (side) await made.update({ system: { side, ...(!token && { room }) } }, { ...OWN_WRITE });
  return made;
}

function creationOf(document: Made): Entry {
  const after = wholeOf(document);
  return { uuid: document.uuid, name: document.name, changes: [{ path: "", after }] };
}

async function joinCombat(rules: RuleSet, room: string, arrivals: Made[]): Promise<void> {
  const combat = game.combats.get(new Placement(rules).fightIn(room)?.id ?? "");
  const joining = arrivals.flatMap((each) => {
    const [actor, token] = each instanceof Actor ? [each] : [each.actor, each];
    if (!actor || combat?.combatants.some((combatant) => combatant.actor?.uuid === actor.uuid)) return [];
    return { actorId: actor.id, ...(token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden }) };
  });
  if (!joining.length) return;
  const joined = await combat?.createEmbeddedDocuments("Combatant", joining);
  await combat?.rollInitiative(joined?.map(({ id }) => id ?? "") ?? []);
}

/** Only `put` makes creatures from patterns, or brings the dead. */
function livingArrivals(rules: RuleSet, command: Command): Arrivals | undefined {
  const comes = (id: string): boolean => {
    const actor = actorOf(id);
    return !!actor && creatureRules(actor) === rules && !isPattern(actor) && !isDead(rules, creatureOf(actor));
  };
  const arrivals = rules.arrivalsBy?.(command);
  return arrivals && { ...arrivals, at: arrivals.at.filter(comes) };
}

/**
 * Plays a command on new creatures in place of the patterns that it names. `made` are the entries by which its card
 * takes them away again. They join their room's combat, and do not outlast a refusal.
 */
export async function withNewcomers<T>(
  rules: RuleSet,
  command: Command,
  play: (command: Command, made: Entry[]) => Promise<T>,
): Promise<T> {
  const arrivals = isPut(command) ? command : livingArrivals(rules, command);
  const scene = arrivals && locateRoom(arrivals.room)?.scene;
  if (!scene) return play(command, []);
  const newcomers: Made[] = [];
  const tokenless: Actor.Implementation[] = [];
  const at: string[] = [];
  let played: T;
  try {
    for (const id of arrivals.at) {
      const actor = actorOf(id);
      const isNew = !!actor && !actor.isToken && creatureRules(actor) === rules && !hasLinkedToken(actor, scene);
      const creature = isNew && isPattern(actor) ? await creatureFrom(rules, actor, scene, arrivals) : undefined;
      const made = creature ? (creature.token ?? creature) : isNew && (await tokenFor(rules, actor, scene, arrivals));
      if (made) newcomers.push(made);
      else if (isNew) tokenless.push(actor);
      at.push(creature?.uuid ?? id);
    }
    played = await play(isPut(command) ? { ...command, at } : command, newcomers.map(creationOf));
  } catch (error) {
    await write(rules, newcomers.map(creationOf), "undo");
    throw error;
  }
  await joinCombat(rules, arrivals.room, [...newcomers, ...tokenless]);
  return played;
}

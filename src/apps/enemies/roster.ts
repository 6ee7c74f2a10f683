import { sortBy, uniq } from "es-toolkit";
import { isCharacter } from "../../models/actor-kinds.ts";
import { viewOf } from "../../referee/reading/knowledge.ts";
import { actorOf } from "../../referee/reading/placement.ts";
import { countDue, type Queue, type Queued, queueOf } from "../../rules/action-order.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { own } from "../../rules/schema.ts";
import { STRANGER } from "../../rules/view.ts";
import { roomIn } from "../actions/fields.ts";
import { situationOf } from "../actions/situation.ts";
import type { Situation } from "../rule-set-ui.ts";
import { keepsOrder, slotsOf } from "./action-order.ts";

/* Who has yet to act in a combat, and in which order. */

type Here = Pick<Situation, "rules" | "encounter" | "room">;

/** The combat of the room in hand, or else of another room that was read. */
export function combatIn(here: Here): Combat.Implementation | undefined {
  const rooms = [roomIn(here), ...Object.values(here.encounter.rooms)];
  return game.combats.get(rooms.find((room) => room?.fight)?.fight?.id ?? "");
}

const idsIn = (combat: Combat.Implementation | null | undefined): string[] =>
  uniq(combat?.turns.flatMap(({ actor }) => actor?.uuid ?? []) ?? []);

/** The situation of the combat that the tracker shows. If that has not begun, of the scene in view. */
export function fightInView(rules: RuleSet): Situation {
  const here = situationOf(rules, { named: game.combat?.started ? idsIn(game.combat) : [] });
  const shown = Object.entries(here.encounter.rooms).find(([, { fight }]) => fight && fight.id === game.combat?.id);
  return { ...here, room: shown?.[0] ?? here.room };
}

export const hasYetToAct = ({ rules, encounter }: Here, id: string): boolean =>
  rules.tactics.hasYetToAct(encounter, id);

/** Everyone in the combat's rooms, in the tracker's order. Those who are not in the tracker come last. */
function fightersIn(here: Here): string[] {
  const { creatures, rooms } = here.encounter;
  const combat = combatIn(here);
  const present = Object.entries(creatures).filter(
    ([, { room }]) => combat && own(rooms, room)?.fight?.id === combat.id,
  );
  const order = uniq([...idsIn(combat), ...Object.keys(creatures)]);
  return sortBy(present, [([id]) => order.indexOf(id)]).map(([id]) => id);
}

/** The GM's creatures that have yet to act. */
export const enemiesIn = (here: Here): string[] =>
  fightersIn(here).filter((id) => !isCharacter(actorOf(id)) && hasYetToAct(here, id));

/** The player characters that have yet to act. */
export const charactersIn = (here: Here): string[] =>
  fightersIn(here).filter((id) => isCharacter(actorOf(id)) && hasYetToAct(here, id));

export type Hold = "hidden" | "undiscovered" | "outOfCombat";

/** Why a creature is played only if the GM says so. Playing it would give it away, or bring it into the fight. */
export function whyHeldBack(here: Here, id: string): Hold | undefined {
  const creature = own(here.encounter.creatures, id);
  const room = own(here.encounter.rooms, creature?.room);
  const combatant = combatIn(here)?.turns.find(({ actor }) => actor?.uuid === id);
  if (creature?.hidden || combatant?.hidden) return "hidden";
  if (room && here.rules.isDiscovered?.(room) === false) return "undiscovered";
  return combatant ? undefined : "outOfCombat";
}

/**
 * Where first actions come first: the next action of each character, and of each foe whom the players can see. It is the
 * same for every user, so that nobody is kept waiting by what they may not know of.
 */
export function queuedIn(here: Here): Queued[] {
  if (!keepsOrder(here)) return [];
  const { sees } = viewOf(STRANGER, here.rules, here.encounter);
  const foes = enemiesIn(here).filter((id) => sees(id) && !whyHeldBack(here, id));
  return [...charactersIn(here), ...foes].flatMap((id) => slotsOf(here, id).map((slot) => ({ ...slot, id }))[0] ?? []);
}

export const queueIn = (here: Here): Queue | undefined => queueOf(queuedIn(here));

/** Says how many actions one of the GM's creatures may take before a character's comes. */
export function actionsDue(here: Here): (id: string) => number {
  if (!keepsOrder(here)) return () => Infinity;
  const theirs = charactersIn(here).flatMap((id) => slotsOf(here, id));
  return (id) => countDue(slotsOf(here, id), theirs);
}

/** How many of the GM's creatures may act now, less those that are held back. */
export function countEnemies(here: Here): number {
  const due = actionsDue(here);
  return enemiesIn(here).filter((id) => !whyHeldBack(here, id) && due(id)).length;
}

/**
 * Whom a user acts as once `current` has used its turn: the next of the `owned` that has yet to act, or else still
 * `current`. The GM goes on to no player's character and to no creature that is held back. Where first actions come
 * first, the next is the one whose action comes soonest.
 */
export function nextToAct(here: Here, owned: readonly string[], current: string): string {
  const order = fightersIn(here);
  const from = Math.max(0, order.indexOf(current));
  const isOwn = (id: string): boolean =>
    owned.includes(id) && !(game.user.isGM && id !== current && (actorOf(id)?.hasPlayerOwner || whyHeldBack(here, id)));
  const left = [...order.slice(from), ...order.slice(0, from)].filter((id) => isOwn(id) && hasYetToAct(here, id));
  const queued = queuedIn(here);
  const soonest = queueOf(left.flatMap((id) => queued.find((each) => each.id === id) ?? []))?.now.map(({ id }) => id);
  return left.find((id) => soonest?.includes(id) ?? true) ?? current;
}

import { sortBy, uniq } from "es-toolkit";
import { isCharacter } from "../../models/actor-kinds.ts";
import { actorOf } from "../../referee/reading/placement.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { own } from "../../rules/schema.ts";
import { roomIn } from "../actions/fields.ts";
import { situationOf } from "../actions/situation.ts";
import type { Situation } from "../rule-set-ui.ts";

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

/** How many of the GM's creatures have yet to act, less those that are held back. */
export const countEnemies = (here: Here): number => enemiesIn(here).filter((id) => !whyHeldBack(here, id)).length;

/**
 * Whom a user acts as once `current` has used its turn: the next of the `owned` that has yet to act, or else still
 * `current`. The GM goes on to no player's character and to no creature that is held back.
 */
export function nextToAct(here: Here, owned: readonly string[], current: string): string {
  const order = fightersIn(here);
  const from = Math.max(0, order.indexOf(current));
  const isOwn = (id: string): boolean =>
    owned.includes(id) && !(game.user.isGM && id !== current && (actorOf(id)?.hasPlayerOwner || whyHeldBack(here, id)));
  return [...order.slice(from), ...order.slice(0, from)].find((id) => isOwn(id) && hasYetToAct(here, id)) ?? current;
}

import type { Creature } from "../rule-set.ts";

/** At a table, a creature's team is its token's disposition. */
const TEAM = { friendly: "1", neutral: "0", hostile: "-1", secret: "-2" };

/** A player's creature is of the party, whatever its token says. */
export function campOf({ team, npc }: Creature): string {
  if (npc === false) return TEAM.friendly;
  return team === TEAM.secret ? TEAM.hostile : team;
}

export type Allegiance = "friends" | "foes" | "others";

/** As the party sees it. Only the GM is told that a creature whose team is secret is a foe. */
export function allegianceOf({ npc, team }: Pick<Creature, "npc" | "team">, gm: boolean): Allegiance {
  if (!npc || team === TEAM.friendly) return "friends";
  return team === TEAM.hostile || (team === TEAM.secret && gm) ? "foes" : "others";
}

export const isNeutral = (creature: Creature): boolean => campOf(creature) === TEAM.neutral;

export function inOneCamp(one: Creature, other: Creature): boolean {
  return one === other || (campOf(one) !== "" && campOf(one) === campOf(other));
}

export function areFoes(one: Creature, other: Creature): boolean {
  return !inOneCamp(one, other) && !isNeutral(one) && !isNeutral(other);
}

/** Whether a creature keeps clear of another's place. Stepping round a hidden foe would give it away. */
export function stepsRound(mover: Creature, other: Creature): boolean {
  return other !== mover && other.room === mover.room && (!other.hidden || inOneCamp(other, mover));
}

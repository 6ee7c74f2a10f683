import { isAwake, stunOf } from "./body.ts";
import { type Creature, HALVES } from "./creature.ts";
import type { Play, Someone } from "./play.ts";

type Spent = Creature["spent"];

/** What a creature has used of this turn. Outside combat nothing is counted. */
export function spentIn(turn: string, { spent }: Creature): Spent {
  return turn && spent.turn === turn ? spent : { turn, taken: [], passed: [], lost: [], pace: "still" };
}

export const spentBy = (play: Play, creature: Creature): Spent => spentIn(play.turnOf(creature), creature);

export function spend(play: Play, creature: Creature, change: (spent: Spent) => Partial<Spent>): void {
  const spent = spentBy(play, creature);
  if (spent.turn) creature.spent = { ...spent, ...change(spent) };
}

/** The halves of the turn in which a creature could still act. */
export function openHalves(turn: string, creature: Creature): number[] {
  const { taken, passed, lost } = spentIn(turn, creature);
  return HALVES.filter((half) => ![...taken, ...passed, ...lost].includes(half));
}

/** The action that a stun takes is the one that its stagger cancels, so an explosion does not cost it twice. */
export function actionsLeft(turn: string, creature: Creature): number {
  if (!isAwake(creature)) return 0;
  const allowed = { heavy: 0, light: 1, none: 2 }[stunOf(creature) ?? "none"];
  return Math.max(0, Math.min(openHalves(turn, creature).length, allowed - spentIn(turn, creature).taken.length));
}

/** Takes these halves of the turn from a creature, if it has yet to act in them. */
export function loseHalves(play: Play, creature: Creature, isLost: (half: number) => boolean): void {
  const halves = openHalves(play.turnOf(creature), creature).filter(isLost);
  spend(play, creature, ({ lost }) => ({ lost: [...lost, ...halves] }));
}

export function breakConcentration(creature: Creature): void {
  creature.aim = null;
  creature.waiting = false;
}

/** Cancels a creature's action in this half of the turn, if it has yet to take it. */
export function stagger(play: Play, victim: Someone): void {
  play.mark(victim, "staggered");
  breakConcentration(victim.creature);
  loseHalves(play, victim.creature, (half) => half === play.half);
}

/** A stun that comes when part of the creature's turn is over lasts through the next. */
export function stun(play: Play, victim: Someone, heavy: boolean): void {
  const { creature } = victim;
  const field = heavy ? "heavyStun" : "lightStun";
  play.mark(victim, field);
  breakConcentration(creature);
  const { taken, passed } = spentBy(play, creature);
  const late = taken.length > 0 || passed.length > 0 || (play.inOrder && play.half > 1);
  creature[field] = Math.max(creature[field], late ? 1 + play.house.stunTurns : 1);
}

export function blind(play: Play, victim: Someone, { blindTurns }: { blindTurns: number | null }): void {
  play.mark(victim, "blinded");
  breakConcentration(victim.creature);
  victim.creature.blind = Math.max(victim.creature.blind, blindTurns ?? play.house.blindTurns);
}

export function fall(play: Play, victim: Someone): void {
  play.mark(victim, "falls");
  victim.creature.prone = true;
  victim.creature.heading = null;
}

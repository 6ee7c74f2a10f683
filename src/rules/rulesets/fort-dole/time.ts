import { Refusal } from "../../reason.ts";
import { countDown, endRounds } from "../../shared/clock.ts";
import { arrive } from "./actions/movement.ts";
import { bleeding, isAwake, isDead } from "./body.ts";
import type { CommandOf } from "./commands.ts";
import { type Creature, CreatureFigures } from "./creature.ts";
import { loseHp } from "./injury.ts";
import { isWalledOff, pathAhead } from "./paths.ts";
import type { Play, Someone } from "./play.ts";
import type { Room } from "./room.ts";
import { countDownTraps, tellTimers } from "./trap-triggers.ts";
import { isArmed } from "./trap.ts";
import { spentBy } from "./turn.ts";

/** The countdowns whose end gets a tag on the card. */
const ENDS_ARE_TOLD: string[] = ["lightStun", "heavyStun", "blind", "suppressed"] satisfies (keyof Creature)[];

function finishMove(play: Play, someone: Someone): void {
  const { creature } = someone;
  if (!creature.heading) return;
  const able = isAwake(creature) && !creature.heavyStun && !creature.heldBy.length && !creature.legsTied;
  // A door on its way may have been shut since it set out.
  const free = able && !isWalledOff(play.mapOf(creature), pathAhead(creature));
  play.mark(someone, free ? "arrives" : "stopsShort");
  if (free) arrive(play, creature);
  else creature.heading = null;
}

function bleed(play: Play, someone: Someone): void {
  const amount = bleeding(someone.creature);
  if (!amount) return;
  play.mark(someone, "bleeds");
  play.work(someone, "bleeds", { amount });
  loseHp(play, someone, amount);
}

function wearOff(play: Play, someone: Someone): void {
  const { creature } = someone;
  const ended = countDown(CreatureFigures, creature, 1);
  if (isDead(creature)) return;
  const heavilyStunned = creature.heavyStun > 0 || ended.includes("heavyStun");
  const isNews = (field: string): boolean =>
    ENDS_ARE_TOLD.includes(field) && !(field === "lightStun" && heavilyStunned);
  for (const field of ended.filter(isNews)) play.mark(someone, `${field}Ends`);
}

/** Moves arrive, traps go off, wounds bleed, and every duration drops by one. */
function passTurn(play: Play, id: string, room: Room): void {
  const present = play.everyone((creature) => creature.room === id);
  for (const someone of present) finishMove(play, someone);
  // Everyone's turn is over, so a stun that comes now lasts through the next.
  play.inOrder = true;
  play.half = 2;
  countDownTraps(play, id);
  for (const someone of present) {
    const { creature } = someone;
    bleed(play, someone);
    wearOff(play, someone);
    if (!spentBy(play, creature).taken.length) creature.bursts = 0;
    creature.declared = [];
  }
  room.queue = [];
  room.turn++;
}

export function endTurn(play: Play, command: CommandOf<"end-turn">): void {
  endRounds(play, command, (id, room) => {
    play.mention({ type: "happens", kind: "turnEnds", count: room.fight?.round ?? room.turn });
    passTurn(play, id, room);
    tellTimers(play, id);
  });
}

/** Several turns outside combat. An explosion cuts them short, so that the team can answer it. */
export function passTime(play: Play, { room: named, turns }: CommandOf<"pass-time">): void {
  const id = play.roomId(named);
  const room = play.room(id);
  if (room.fight) throw new Refusal("timeInCombat");
  const passed = { type: "happens" as const, kind: "timePasses", count: 0 };
  const armed = Object.values(room.traps).filter(isArmed);
  play.tell(passed);
  for (; passed.count < turns && armed.every(isArmed); passed.count++) passTurn(play, id, room);
  tellTimers(play, id);
}

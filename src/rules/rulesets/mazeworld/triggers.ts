import { dueAmong } from "../../shared/devices.ts";
import { rollAgility } from "./accuracy.ts";
import { isDead, isFlying } from "./body.ts";
import { detonationOf, explode, isLive, isPrimedMine, setOff } from "./explosion.ts";
import { FULL, HALF } from "./force.ts";
import { named, type Placed, type Play, type Someone } from "./play.ts";
import { leaveCover } from "./protection.ts";
import { type Device, type Force, inCombat, isDiscovered, type Place } from "./room.ts";

const CAREFUL_SCORE = 8;

/** Whether its timer still counts down, to go off or to prime. */
export function isRunning(device: Device): boolean {
  return device.state === "priming" || (device.mode === "timed" && isLive(device));
}

export const runningIn = (play: Play, room: string): Placed[] =>
  play.devicesIn(room).filter(({ device }) => isRunning(device) && device.mode);

export function dueIn(play: Play, room: string): Placed[] {
  return isDiscovered(play.room(room)) ? dueAmong(runningIn(play, room)) : [];
}

export function prime(play: Play, placed: Placed): void {
  placed.device.state = "armed";
  placed.device.timer = null;
  play.tell({ type: "primed", ...named(placed) });
}

/** Primed pressure mines go off under any living creature that is not in the air. */
export function tripPressureMines(play: Play, room: string): void {
  if (play.room(room).preparing) return;
  const mines = play.devicesIn(room).filter(({ device }) => isPrimedMine(device));
  const trodden = new Set(
    [...new Set(mines.map(({ side }) => side))].filter((side) =>
      play.livingAt({ room, side }).some(({ creature }) => !isFlying(creature)),
    ),
  );
  const tripped = mines.filter(({ side }) => trodden.has(side));
  play.fallDue(() => setOff(play, tripped, "pressure"));
}

/** Mines prime and timers go off. Both happen at speed 0, so a mine is primed in time to join the chain. */
export function runDue(play: Play, room: string, due = dueIn(play, room)): void {
  const timers = due.filter(({ device }) => device.mode === "timed");
  play.fallDue(() => {
    for (const mine of due.filter(({ device }) => device.state === "priming")) prime(play, mine);
    setOff(play, timers, "timer");
  });
  tripPressureMines(play, room);
}

/** A fair coin between a creature and the devices that are due. If they win, they go first. */
export function race(play: Play, runner: Someone, due: Placed[]): void {
  const [first] = due;
  if (!first) return;
  const winner = play.dice.pick("race", ["creature", "device"], runner.id);
  const hidden = due.every(({ device }) => device.hidden);
  const { item } = (due.find(({ device }) => !device.hidden) ?? first).device;
  play.tell({ type: "race", by: runner.id, winner, item: item.name, hidden });
  if (winner === "device") runDue(play, first.room, due);
}

/** Leaving a Side by a non-combat action races whatever is due there. */
export function raceOffSide(play: Play, runner: Someone, from: Place): void {
  race(
    play,
    runner,
    dueIn(play, from.room).filter(({ side }) => side === from.side),
  );
}

/** Two Agility checks: with both passed the mines stay quiet, and with one they do half damage. */
function approachCarefully(play: Play, mover: Someone): Force | undefined {
  const passed = [1, 2].filter(() => rollAgility(play, mover, CAREFUL_SCORE) >= CAREFUL_SCORE).length;
  if (passed === 2) return undefined;
  return passed ? HALF : FULL;
}

/**
 * Moves a creature to another Side of its room, past the directional mines that face it.
 * One that they kill stays where it was. Returns whether they fired.
 */
export function cross(play: Play, mover: Someone, side: number, careful = false): boolean {
  const { creature } = mover;
  const room = play.room(creature.room);
  leaveCover(creature);
  const force = careful ? approachCarefully(play, mover) : FULL;
  const watched = (careful ? !room.preparing : inCombat(room)) && !isFlying(creature);
  const mines = play
    .devicesAt({ room: creature.room, side })
    .filter(
      ({ device }) => device.mode === "directional" && device.state === "armed" && device.facing === creature.side,
    );
  const fires = watched && !!force && mines.length > 0;
  if (fires)
    explode(
      play,
      mines.map((mine) => detonationOf(play, mine, "tripped", mover, force)),
    );
  if (!fires || !isDead(creature)) creature.side = side;
  tripPressureMines(play, creature.room);
  return fires;
}

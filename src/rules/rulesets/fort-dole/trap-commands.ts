import { pick } from "es-toolkit";
import { Refusal } from "../../reason.ts";
import { own, parse } from "../../schema.ts";
import { timerWithin } from "../../shared/devices.ts";
import { middlesOf, type Point } from "../../shared/map.ts";
import { markOf } from "./actions/breaching.ts";
import type { CommandOf } from "./commands.ts";
import type { Play } from "./play.ts";
import type { Room } from "./room.ts";
import { goOff, type LaidTrap } from "./trap-triggers.ts";
import { LONGEST_TIMER, Trap, triggerOf } from "./trap.ts";

/* What the GM does to traps and bombs. */

export function trapIn(play: Play, room: string, id: string): LaidTrap {
  const device = own(play.room(room).traps, id);
  if (!device) throw new Refusal("thingGone");
  return { id, room, device };
}

export function needArmed({ state, item }: Trap): void {
  if (state !== "armed") throw new Refusal(`trapSpent.${state}`, { item: item.name });
}

function doorwayOf(room: Room, door: string): Point {
  const wall = own(room.walls ?? {}, door);
  const [middle] = wall?.door ? middlesOf(room, wall) : [];
  if (!middle) throw new Refusal("doorGone");
  return middle;
}

/** Sets a new one, or sets the `thing` afresh, which arms it again. */
export function setTrap(play: Play, command: CommandOf<"set-trap">): void {
  const { thing, door = "", timer, hidden } = command;
  const id = play.roomId(command.at === undefined ? command.room : play.someone(command.at).creature.room);
  const room = play.room(id);
  const old = thing === undefined ? undefined : trapIn(play, id, thing).device;
  const item = command.item ?? old?.item;
  if (!item) throw new Refusal("noExplosive");
  const position = door ? doorwayOf(room, door) : markOf(play, command);
  if (own(room.walls ?? {}, door)?.open) play.forbid("trapOnOpenDoor");
  const trap = parse(Trap, {
    ...pick(command, ["radius", "concealment", "difficulty", "hidden"]),
    item: { ...item, quantity: 1, held: false },
    position,
    door,
    timer: timer === undefined ? null : timerWithin(play, timer, { least: 0, most: LONGEST_TIMER }),
    found: !hidden && !!old?.found,
  });
  room.traps[thing ?? play.tools.newId()] = trap;
  const kind = old ? "trapReset" : `trapSet.${triggerOf(trap)}`;
  play.tell({ type: "happens", kind, item: item.name, hidden: true });
}

export function springTrap(play: Play, { room, thing }: CommandOf<"spring-trap">): void {
  const laid = trapIn(play, play.roomId(room), thing);
  needArmed(laid.device);
  goOff(play, laid);
}

export function revealTrap(play: Play, { room, thing }: CommandOf<"reveal-trap">): void {
  const { device } = trapIn(play, play.roomId(room), thing);
  device.hidden = false;
  device.found = true;
  play.tell({ type: "happens", kind: "trapRevealed", item: device.item.name, due: true });
}

import type * as v from "valibot";
import { Refusal } from "../reason.ts";
import { storedId } from "../references.ts";
import { flag, integer, maybe } from "../schema.ts";
import type { Signal, Site } from "../spectacle.ts";
import { withTraits } from "../traits.ts";
import { singleOut } from "./inventory.ts";
import { ITEM_BASICS } from "./items.ts";
import { Point } from "./map.ts";

/* What the charges, mines and bombs of every rule set have in common. A room keeps them in a figure of `things`. */

export const DEVICE_BASICS = {
  /** The turn ends that must pass before it is due. At 0 it is due in this turn. With none, nothing counts down. */
  timer: maybe(integer(0)),
  /** What it answers to: the channel of a detonator, or a creature. */
  channel: storedId("channel", "creature"),
  /** Of the players, only those who observe its planter know of it. */
  hidden: flag(),
};

/** A device on a map. Players know of it while they see its position, or observe the one `by` whom it was planted. */
export const MAP_DEVICE = { ...DEVICE_BASICS, position: Point, by: storedId("creature") };

/** An item whose `channel` ties it to its charges, whoever holds it. */
export const DETONATOR = { ...ITEM_BASICS, channel: withTraits(storedId("channel"), "tie", "state") };

export type AnyDevice = v.InferOutput<v.StrictObjectSchema<typeof DEVICE_BASICS, undefined>>;

/** A device, with where it is kept. */
export interface Laid<D extends AnyDevice> {
  id: string;
  room: string;
  device: D;
}

export const laidIn = <D extends AnyDevice>(room: string, devices: Record<string, D>): Laid<D>[] =>
  Object.entries(devices).map(([id, device]) => ({ id, room, device }));

/** Those whose time comes in this turn. */
export const dueAmong = <L extends Laid<AnyDevice>>(laid: L[]): L[] => laid.filter(({ device }) => device.timer === 0);

/** Takes a turn off each timer that is not yet due, and tells what it has left. What was due goes off before this. */
export function runTimers<L extends Laid<AnyDevice>>(laid: L[], tell: (counted: L, turns: number) => void): void {
  for (const each of laid) if (each.device.timer) tell(each, --each.device.timer);
}

/** What is heard when a timer has counted down to so many turns. */
export const timerSignals = (turns: number, at: Site): Signal[] => (turns ? [] : [{ kind: "lastTurn", at }]);

/** A timer as it was asked for. The GM may override its range. */
export function timerWithin(
  play: { forbid(code: "timerRange", data: typeof range): void },
  timer: number | undefined,
  range: { least: number; most: number },
): number {
  if (timer === undefined || timer < 0) throw new Refusal("timerRange", range);
  if (timer < range.least || timer > range.most) play.forbid("timerRange", range);
  return timer;
}

type Holding = Parameters<typeof singleOut>;

/** The channel for a charge that a detonator is to fire. A detonator gets one with its first charge. */
export function tune(play: Holding[0], holder: Holding[1], detonator: Holding[2] & { channel: string }): string {
  if (!detonator.channel) {
    singleOut(play, holder, detonator);
    detonator.channel = play.tools.newId();
  }
  return detonator.channel;
}

/** Those that a signal on this channel sets off. */
export const answering = <L extends Laid<AnyDevice>>(laid: L[], channel: string): L[] =>
  channel ? laid.filter(({ device }) => device.channel === channel) : [];

/** It no longer waits for a time or a signal. */
export function disconnect(device: AnyDevice): void {
  device.timer = null;
  device.channel = "";
}

import { compact } from "es-toolkit";
import type { ExplosionEffect } from "../../spectacle.ts";
import { type Blast, landBlast, reachesSide } from "./blast.ts";
import { releaseCloud } from "./clouds.ts";
import type { Cause } from "./events.ts";
import { FULL } from "./force.ts";
import type { Explosive } from "./items.ts";
import { named, type Placed, type Play, type Someone } from "./play.ts";
import { Moment } from "./protection.ts";
import { type Device, type Force, isAt } from "./room.ts";

/** A blast that is about to go off, and the device that it comes from, if any. */
export interface Detonation {
  blast: Blast;
  cause: Cause;
  from?: Placed;
}

export function isPrimedMine({ mode, state }: Device): boolean {
  return mode === "pressure" && state === "armed";
}

/** It will go off when its time or signal comes, even if it was thrown too badly to hurt anyone. */
export function isLive({ state }: Device): boolean {
  return state === "armed" || state === "harmless";
}

/** It explodes, where others only burn, flash or let out a cloud. */
export function isDamaging({ explosion, shrapnel, projectiles }: Explosive): boolean {
  return explosion !== "none" || !!shrapnel || !!projectiles.count;
}

function chains(device: Device): boolean {
  return isPrimedMine(device) || (device.mode === "timed" && isLive(device));
}

function patternOf({ item, mode }: Device): Blast["pattern"] {
  if (item.explosion === "none") return "none";
  if (mode === "directional") return "localized";
  return mode === "pressure" ? "underfoot" : item.explosion;
}

/** A device going off. A charge gives Target damage to its designated target if that one is still on its Side. */
export function detonationOf(
  play: Play,
  placed: Placed,
  cause: Cause,
  mover?: Someone,
  force: Force = placed.device.force ?? FULL,
): Detonation {
  const { device, room, side } = placed;
  const [designated] = play
    .everyone((each) => device.carried || isAt(each, placed))
    .filter(({ id }) => id === device.target);
  const directed = device.mode === "directional";
  const target = directed ? mover : designated;
  return {
    blast: {
      explosive: device.item,
      pattern: patternOf(device),
      room,
      side,
      target,
      force,
      credit: device.credit,
      directed,
      carried: device.carried,
    },
    cause,
    from: placed,
  };
}

export function removeDevice(play: Play, { room, id }: Placed): void {
  delete play.room(room).devices[id];
}

export function destroyDevice(play: Play, placed: Placed): void {
  removeDevice(play, placed);
  play.tell({ type: "destroyed", ...named(placed) });
}

function victimsOf(play: Play, blast: Blast): Someone[] {
  if (reachesSide(blast)) return play.everyone((creature) => isAt(creature, blast));
  return blast.target ? [blast.target] : [];
}

function effectsOf({ explosive, directed }: Blast): ExplosionEffect[] {
  return compact([
    directed ? "cone" : isDamaging(explosive) && "blast",
    explosive.flashbang && "flashbang",
    explosive.incendiary && "fire",
    explosive.cloud !== "none" && "gas",
  ]);
}

function goOff(play: Play, moment: Moment, { blast, cause, from }: Detonation): void {
  const { explosive, side } = blast;
  const harmless = from?.device.state === "harmless";
  play.turnTo(blast.room);
  // A hidden device gives itself away by going off.
  const told = { cause: from || isDamaging(explosive) ? cause : "fuse", harmless, device: from?.id } as const;
  const where = { roomId: blast.room, side, at: blast.target?.id, facing: from?.device.facing ?? undefined };
  const how = { effects: effectsOf(blast), localized: !reachesSide(blast) };
  play.tell({ type: "detonated", ...told, item: explosive.name, ...where, ...how });
  if (harmless) return;
  for (const victim of moment.meet(victimsOf(play, blast))) {
    play.dealings.deal(blast.credit?.by, victim, () => landBlast(play, moment, victim, blast));
    moment.credit(victim, blast.credit);
  }
  releaseCloud(play, blast.explosive, blast, blast.force.why === "critical" ? "critical" : "hit", blast.credit);
}

/** What an explosion does to the devices on its Side. Returns those that it sets off. */
function disturb(play: Play, blast: Blast): Placed[] {
  if (blast.pattern === "none" || play.room(blast.room).preparing) return [];
  const devices = play.devicesAt(blast);
  if (blast.pattern !== "localized" && blast.explosive.explosion === "standard") {
    const mines = devices.filter(({ device }) => device.mode === "directional" && device.state === "armed");
    for (const mine of mines) destroyDevice(play, mine);
  }
  return devices.filter(({ device }) => chains(device));
}

/** Sets off blasts, and every device that they set off in turn, once each and all in one moment. */
export function explode(play: Play, first: Detonation[]): void {
  const moment = new Moment(play);
  const queue: Detonation[] = [];
  const add = (detonation: Detonation): void => {
    if (detonation.from) removeDevice(play, detonation.from);
    queue.push(detonation);
  };
  first.forEach(add);
  for (const detonation of queue) {
    // Cover is shared, so the layers of all on the Side are noted before the first blast wears it down.
    moment.meet(play.everyone((creature) => isAt(creature, detonation.blast)));
    goOff(play, moment, detonation);
    for (const placed of disturb(play, detonation.blast)) add(detonationOf(play, placed, "chain"));
  }
  moment.end();
}

export function setOff(play: Play, devices: Placed[], cause: Cause): void {
  if (devices.length)
    explode(
      play,
      devices.map((placed) => detonationOf(play, placed, cause)),
    );
}

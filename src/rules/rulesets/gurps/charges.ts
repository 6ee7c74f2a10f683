import { Refusal } from "../../reason.ts";
import { LIMITS, own } from "../../schema.ts";
import { answering, disconnect, type Laid, laidIn, timerWithin, tune } from "../../shared/devices.ts";
import { held, receive, takeFrom } from "../../shared/inventory.ts";
import { distanceTo } from "../../shared/map.ts";
import { actor, carriedExplosive, hasActed, isPoint, markOf, needReach } from "./acting.ts";
import type { CommandOf } from "./commands.ts";
import { type Circumstances, damageOf, detonate, type Detonation } from "./explosion.ts";
import type { Charge, Creature, Detonator, Encounter } from "./figures.ts";
import type { Play, Someone } from "./play.ts";
import { pointOn } from "./reach.ts";

export type Planted = Laid<Charge>;

/** In seconds. */
export const FUSE = { least: 1, most: 600 };

/** A creature that is farther than this from the charge that was planted on it has left it behind. */
const CONTACT = 0.5;

/** In combat. Outside it, there is time to finish at once. */
export const DEFUSING_ACTIONS = 2;

export const plantedIn = (play: Play, room: string): Planted[] => laidIn(room, play.room(room).charges);

export const detonatorsOf = ({ items }: Creature): [id: string, detonator: Detonator][] =>
  Object.entries(items).filter(
    (entry): entry is [string, Detonator] => entry[1].type === "detonator" && entry[1].quantity > 0,
  );

/** A charge with neither a fuse nor a detonator goes off when its planter says. */
export const waitsForPlanter = ({ timer, channel, safe }: Charge): boolean => timer === null && !channel && !safe;

/** Whether a creature can set a charge off. */
export function controls({ id, creature }: Someone, charge: Charge): boolean {
  if (waitsForPlanter(charge)) return charge.by === id;
  return !!charge.channel && detonatorsOf(creature).some(([, { channel }]) => channel === charge.channel);
}

/** A burning fuse, or another's detonator, must be dealt with before the charge is picked up. */
export const needsDefusing = (someone: Someone, charge: Charge): boolean =>
  charge.timer !== null || (!!charge.channel && !controls(someone, charge));

/** Checks how a charge is to be set off, and returns the way to rig it so. */
export function rigging(
  play: Play,
  holder: Creature | undefined,
  { timer, detonator }: { timer?: number | undefined; detonator?: string | undefined },
): () => Pick<Charge, "timer" | "channel"> {
  if (timer !== undefined && detonator !== undefined) throw new Refusal("fuseOrDetonator");
  const seconds = timer === undefined ? null : timerWithin(play, timer, FUSE);
  const remote = holder && detonator !== undefined && held(play, holder, detonator, "detonator");
  return () => ({ timer: seconds, channel: remote ? tune(play, holder, remote) : "" });
}

function plant(play: Play, command: CommandOf<"plant">): void {
  const { id: who, creature } = actor(play, command.by);
  const { charges } = play.roomOf(creature);
  const stack = carriedExplosive(play, creature, command.with);
  if (stack.delivery !== "planted") throw new Refusal("wrongItem", { item: stack.name });
  const mark = markOf(play, creature, command);
  needReach(play, creature, mark);
  if (Object.keys(charges).length >= LIMITS.entries) throw new Refusal("tooMany", { entries: LIMITS.entries });
  const { timer, detonator = timer === undefined ? detonatorsOf(creature)[0]?.[0] : undefined } = command;
  const rig = rigging(play, creature, { timer, detonator });
  charges[play.tools.newId()] = {
    item: takeFrom(stack),
    position: isPoint(mark) ? mark : pointOn(mark, creature.position),
    by: who,
    on: command.at ?? "",
    hidden: creature.hidden,
    safe: false,
    defusing: 0,
    ...rig(),
  };
  play.tell({ type: "plants", who, about: command.at, item: stack.name });
  if (timer !== undefined) play.tell({ type: "lightsFuse", who, count: timer });
  else if (detonator !== undefined) play.tell({ type: "pairs", who });
}

/** The charge that a command names. With none named, the first that passes a test. */
export function chargeIn(
  play: Play,
  room: string,
  named: string | undefined,
  test: (charge: Charge) => boolean = () => true,
): Planted {
  const found = plantedIn(play, room).find(({ id, device }) => (named === undefined ? test(device) : id === named));
  if (!found) throw new Refusal(named === undefined ? "noCharge" : "chargeGone");
  return found;
}

/** The creature that a charge would strike: the one that it was planted on, if it is still there. */
export function struckBy({ creatures }: Encounter, room: string, { on, position }: Charge): string | undefined {
  const bearer = own(creatures, on);
  return bearer?.room === room && distanceTo(bearer, position) <= CONTACT ? on : undefined;
}

export function goOff(
  play: Play,
  { id, room, device: charge }: Planted,
  how: Circumstances & Pick<Detonation, "dive" | "smother" | "ask" | "oneRoll">,
): void {
  const { item, position } = charge;
  delete play.room(room).charges[id];
  detonate(play, {
    ...how,
    by: charge.by,
    item: item.name,
    written: item.damage,
    damage: damageOf(item.damage, how, play.house),
    room,
    centre: position,
    struck: struckBy(play.encounter, room, charge),
    airburst: false,
  });
}

/** A creature that can act, and is on a scene. */
function actorOnScene(play: Play, id: string): Someone {
  const someone = actor(play, id);
  play.roomOf(someone.creature);
  return someone;
}

/** The one charge that is named, or all that answer to a detonator. With neither, whatever it can first set off. */
function firedBy(play: Play, someone: Someone, command: CommandOf<"detonate">): Planted[] {
  const { creature } = someone;
  const paired = ({ channel }: { channel: string }): Planted[] => answering(plantedIn(play, creature.room), channel);
  if (command.charge === undefined && command.with !== undefined) {
    const detonator = held(play, creature, command.with, "detonator");
    if (!detonator.channel) throw new Refusal("unpaired", { item: detonator.name });
    // Its holder may not know where its charges lie, or whether any is left. So finding none is no refusal.
    return paired(detonator);
  }
  const planted = chargeIn(play, creature.room, command.charge, (charge) => controls(someone, charge));
  const { device: charge } = planted;
  if (!controls(someone, charge)) {
    const blanks = { name: creature.name, item: charge.item.name };
    if (waitsForPlanter(charge)) play.forbid("notPlanter", blanks);
    else play.forbid(charge.channel ? "notItsDetonator" : charge.safe ? "defusedAlready" : "onlyItsFuse", blanks);
  }
  return command.charge === undefined && charge.channel ? paired(charge) : [planted];
}

/** From anywhere on the scene. */
function detonateOwn(play: Play, command: CommandOf<"detonate">): void {
  const someone = actorOnScene(play, command.by);
  const fired = firedBy(play, someone, command);
  if (!fired.length) play.tell({ type: "nothingAnswers", who: someone.id });
  for (const [index, planted] of fired.entries()) {
    const { device } = planted;
    play.tell({ type: "setsOff", who: someone.id, item: device.item.name });
    goOff(
      play,
      { ...planted, device: { ...device, by: someone.id } },
      { ...command, smother: index ? undefined : command.smother },
    );
  }
}

/** It takes a whole turn. What has been done belongs to the charge, so two can share the work. */
function defuse(play: Play, command: CommandOf<"defuse">): void {
  const { id: who, creature } = actorOnScene(play, command.by);
  const { device: charge } = chargeIn(play, creature.room, command.charge, ({ safe }) => !safe);
  const item = charge.item.name;
  needReach(play, creature, charge.position);
  if (charge.safe) throw new Refusal("defusedAlready", { item });
  if (hasActed(play.roomOf(creature), creature)) play.forbid("alreadyActed", { name: creature.name });
  const done = play.roomOf(creature).fight ? charge.defusing + 1 : DEFUSING_ACTIONS;
  if (done < DEFUSING_ACTIONS) {
    charge.defusing = done;
    return play.tell({ type: "defusing", who, item, done, needed: DEFUSING_ACTIONS });
  }
  makeSafe(charge);
  play.tell({ type: "defuses", who, item });
}

export function makeSafe(charge: Charge): void {
  disconnect(charge);
  charge.safe = true;
  charge.defusing = 0;
}

function pickUp(play: Play, command: CommandOf<"pick-up">): void {
  const someone = actorOnScene(play, command.by);
  const { id: who, creature } = someone;
  const { id, device: charge } = chargeIn(play, creature.room, command.charge, ({ by }) => by === who);
  const { item } = charge;
  needReach(play, creature, charge.position);
  if (needsDefusing(someone, charge)) play.forbid("defuseFirst", { item: item.name });
  delete play.roomOf(creature).charges[id];
  receive(play, creature, item);
  play.tell({ type: "picksUp", who, item: item.name });
}

export const CHARGE_HANDLERS = { plant, detonate: detonateOwn, defuse, "pick-up": pickUp };

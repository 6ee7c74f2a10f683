import { Refusal } from "../../reason.ts";
import { LIMITS, own } from "../../schema.ts";
import { receive, takeFrom } from "../../shared/inventory.ts";
import { distanceTo } from "../../shared/map.ts";
import { actor, carriedExplosive, isPoint, markOf, needReach } from "./acting.ts";
import type { CommandOf } from "./commands.ts";
import { damageOf, detonate } from "./explosion.ts";
import type { Charge, Encounter, Room } from "./figures.ts";
import type { Play } from "./play.ts";
import { pointOn } from "./reach.ts";

/** A creature that is farther than this from the charge that was planted on it has left it behind. */
const CONTACT = 0.5;

function plant(play: Play, command: CommandOf<"plant">): void {
  const { id: who, creature } = actor(play, command.by);
  const { charges } = play.roomOf(creature);
  const stack = carriedExplosive(play, creature, command.with);
  if (stack.delivery !== "planted") throw new Refusal("wrongItem", { item: stack.name });
  const mark = markOf(play, creature, command);
  needReach(play, creature, mark);
  if (Object.keys(charges).length >= LIMITS.entries) throw new Refusal("tooMany", { entries: LIMITS.entries });
  charges[play.tools.newId()] = {
    item: takeFrom(stack),
    position: isPoint(mark) ? mark : pointOn(mark, creature.position),
    by: who,
    on: command.at ?? "",
    hidden: creature.hidden,
  };
  play.tell({ type: "plants", who, about: command.at, item: stack.name });
}

/** The charge that a command names. With none named, the first that `by` planted, or that anyone did. */
function chargeIn({ charges }: Room, named: string | undefined, by?: string): [string, Charge] {
  const id = named ?? Object.entries(charges).find(([, charge]) => charge.by === (by ?? charge.by))?.[0];
  const charge = own(charges, id);
  if (id === undefined || !charge) throw new Refusal(named === undefined ? "noCharge" : "chargeGone");
  return [id, charge];
}

/** The creature that a charge would strike: the one that it was planted on, if it is still there. */
export function struckBy({ creatures }: Encounter, room: string, { on, position }: Charge): string | undefined {
  const bearer = own(creatures, on);
  return bearer?.room === room && distanceTo(bearer, position) <= CONTACT ? on : undefined;
}

function goOff(play: Play, room: string, id: string, charge: Charge, command: CommandOf<"detonate" | "set-off">): void {
  const { item, position } = charge;
  delete play.room(room).charges[id];
  detonate(play, {
    ...command,
    by: charge.by,
    item: item.name,
    written: item.damage,
    damage: damageOf(item.damage, command, play.house),
    room,
    centre: position,
    struck: struckBy(play.encounter, room, charge),
    airburst: false,
  });
}

/** Its planter sets a charge off from anywhere on the scene. */
function detonateOwn(play: Play, command: CommandOf<"detonate">): void {
  const { id: who, creature } = actor(play, command.by);
  const [id, charge] = chargeIn(play.roomOf(creature), command.charge, who);
  if (charge.by !== who) play.forbid("notPlanter", { name: creature.name });
  play.tell({ type: "setsOff", who, item: charge.item.name });
  goOff(play, creature.room, id, charge, command);
}

/** The GM sets off anyone's. */
function setOff(play: Play, command: CommandOf<"set-off">): void {
  const room = play.roomId(command.room);
  goOff(play, room, ...chargeIn(play.room(room), command.charge), command);
}

/** The GM moves anyone's, to a point or onto a creature. It still answers to its planter. */
function moveCharge(play: Play, { at, position, ...command }: CommandOf<"move-charge">): void {
  const room = play.roomId(command.room);
  const [, charge] = chargeIn(play.room(room), command.charge);
  const bearer = at === undefined ? undefined : play.someone(at).creature;
  if (bearer && bearer.room !== room) throw new Refusal("targetGone");
  const to = bearer ? pointOn(bearer, charge.position) : position;
  if (!to) throw new Refusal("noTarget");
  charge.position = to;
  charge.on = at ?? "";
  play.tell({ type: "movesCharge", item: charge.item.name, hidden: true });
}

function pickUp(play: Play, command: CommandOf<"pick-up">): void {
  const { id: who, creature } = actor(play, command.by);
  const room = play.roomOf(creature);
  const [id, { item, position }] = chargeIn(room, command.charge, who);
  needReach(play, creature, position);
  delete room.charges[id];
  receive(play, creature, item);
  play.tell({ type: "picksUp", who, item: item.name });
}

export const CHARGE_HANDLERS = {
  plant,
  detonate: detonateOwn,
  "set-off": setOff,
  "move-charge": moveCharge,
  "pick-up": pickUp,
};

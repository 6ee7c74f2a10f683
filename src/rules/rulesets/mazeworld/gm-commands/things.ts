import { Refusal } from "../../../reason.ts";
import { LIMITS, own } from "../../../schema.ts";
import { unborne } from "../../../shared/inventory.ts";
import { assign } from "../../../state.ts";
import { checkDeviceName } from "../placing.ts";
import type { Play } from "../play.ts";
import type { Device, Lying } from "../room.ts";
import type { GmHandler } from "./handler.ts";
import { note, roomToSetUp } from "./rooms.ts";

/* What the GM does to the things that lie in a room: its devices and its treasure. */

/** A device or an item on the floor, with its room and the field of that room that holds it. */
function thingOf(play: Play, id: string): { room: string; field: "devices" | "dropped"; thing: Device | Lying } {
  for (const [room, { dropped }] of Object.entries(play.encounter.rooms)) {
    const thing = own(dropped, id);
    if (thing) return { room, field: "dropped", thing };
  }
  const { room, device } = play.device(id);
  return { room, field: "devices", thing: device };
}

const placeItem: GmHandler<"place-item"> = (play, { item, room, side, hidden, as }) => {
  checkDeviceName(play, as);
  const { dropped } = play.room(roomToSetUp(play, room));
  if (!item.quantity || ("natural" in item && item.natural)) throw new Refusal("cannotPart", { item: item.name });
  if (Object.keys(dropped).length >= LIMITS.entries) throw new Refusal("tooMany", { entries: LIMITS.entries });
  dropped[as ?? play.tools.newId()] = { side, item: unborne({ ...item }), hidden };
  note(play, "placeItem", { item: item.name, side });
};

const hideItem: GmHandler<"hide-item"> = (play, { thing: id, hidden }) => {
  const { room, thing } = thingOf(play, id);
  roomToSetUp(play, room);
  const about = { item: thing.item.name, side: thing.side };
  if (thing.hidden && !hidden) play.tell({ type: "byTheGm", deed: "reveal", ...about });
  else note(play, "editDevice", about);
  thing.hidden = hidden;
};

/** A directional mine that is moved to the Side that it faced is turned round. A carried charge comes off its carrier. */
function resettle(device: Device, side: number, facing: number | undefined): void {
  if (device.carried) assign(device, { carried: false, target: "" });
  if (device.mode !== "directional") return;
  if (facing === side) throw new Refusal("chooseFacing", { item: device.item.name });
  device.facing = facing ?? (device.facing === side ? device.side : device.facing);
}

const moveThing: GmHandler<"move-thing"> = (play, { thing: id, room: named, side, facing }) => {
  const { room: from, field, thing } = thingOf(play, id);
  const to = play.room(roomToSetUp(play, named ?? from));
  if ("state" in thing) resettle(thing, side, facing);
  thing.side = side;
  delete play.room(from)[field][id];
  if ("state" in thing) to.devices[id] = thing;
  else to.dropped[id] = thing;
  note(play, "moveThing", { item: thing.item.name, side });
};

const remove: GmHandler<"remove"> = (play, { thing: id }) => {
  const { room, field, thing } = thingOf(play, id);
  delete play.room(roomToSetUp(play, room))[field][id];
  note(play, "remove", { item: thing.item.name, side: thing.side });
};

export const THING_HANDLERS = { "place-item": placeItem, "hide-item": hideItem, "move-thing": moveThing, remove };

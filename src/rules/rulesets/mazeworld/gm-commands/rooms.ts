import { SIDES } from "../../../place.ts";
import { Refusal } from "../../../reason.ts";
import { own, parse } from "../../../schema.ts";
import { held } from "../../../shared/inventory.ts";
import { assign } from "../../../state.ts";
import { isLive, setOff } from "../explosion.ts";
import { checkDeviceName, checkFigures, checkTimer, layDevice, settingFor, tellPlaced } from "../placing.ts";
import type { Play } from "../play.ts";
import { leaveCover, removeCover } from "../protection.ts";
import { type Room, sideOf } from "../room.ts";
import { pair } from "../tools.ts";
import { isRunning, prime } from "../triggers.ts";
import type { GmHandler } from "./handler.ts";

/** Setting a room up is told to the GM alone, who can then undo it. */
export function note(play: Play, deed: string, about: { room?: string; item?: string; side?: number }): void {
  play.tell({ type: "byTheGm", deed, hidden: true, ...about });
}

export function roomToSetUp(play: Play, named: string | undefined): string {
  const id = play.roomId(named);
  play.turnTo(id, true);
  return id;
}

/** Makes the room if there is none of this id. A new room is ready, and so is one whose preparing is finished. */
const editRoom: GmHandler<"edit-room"> = (play, { room: id, name, preparing, reveal, areas, notes, entrance }) => {
  const before = own(play.encounter.rooms, id);
  const room = before ?? { ...parse(play.edition.schemas.RoomFigures, { unknown: true }), fight: null };
  play.encounter.rooms[id] = room;
  const finished = before ? room.preparing && preparing === false : !preparing;
  const deed = finished ? "finishRoom" : preparing && !room.preparing ? "prepareRoom" : "editRoom";
  if (finished) room.unknown = !play.holdsPlayer(id);
  assign(room, { name: name ?? room.name, preparing: preparing ?? room.preparing, areas: areas ?? room.areas });
  assign(room, { notes: notes ?? room.notes, entrance: entrance === undefined ? room.entrance : entrance });
  if (reveal) discover(play, id);
  else note(play, deed, { room: room.name });
};

export function discover(play: Play, id: string): void {
  const room = play.room(id);
  for (const { creature } of play.eachOf(room.lurking.filter((each) => own(play.encounter.creatures, each))))
    creature.hidden = false;
  assign(room, { preparing: false, unknown: false, lurking: [] });
  play.turnTo(id);
  play.tell({ type: "discovered", room: room.name });
}

/** Clears what a fight leaves behind. Cover and creatures stay. */
export function clearRoom(room: Room): void {
  assign(room, { turn: 1, devices: {}, dropped: {} });
  for (const side of SIDES)
    assign(sideOf(room, side), { clouds: { smoke: 0, "tear-gas": 0, chlorine: 0 }, gassedBy: null });
}

const resetRoom: GmHandler<"reset-room"> = (play, command) => {
  const room = play.room(command.room);
  clearRoom(room);
  note(play, "resetRoom", { room: room.name });
};

const removeRoom: GmHandler<"remove-room"> = (play, { room }) => {
  note(play, "removeRoom", { room: play.room(room).name });
  for (const { creature } of play.everyone((each) => each.room === room)) {
    leaveCover(creature);
    creature.room = "";
  }
  delete play.encounter.rooms[room];
};

const setCover: GmHandler<"set-cover"> = (play, { room: id, side, cover }) => {
  const room = roomToSetUp(play, id);
  if (cover?.hp) sideOf(play.room(room), side).cover = { ...cover };
  else removeCover(play, { room, side });
  note(play, "setCover", { side });
};

const setCloud: GmHandler<"set-cloud"> = (play, { room, side, gas, turns }) => {
  sideOf(play.room(roomToSetUp(play, room)), side).clouds[gas] = turns;
  play.tell(turns ? { type: "cloud", gas, turns, side } : { type: "cloudGone", gas, side });
};

const placeDevice: GmHandler<"place-device"> = (play, command) => {
  const { item, hidden, at } = command;
  checkFigures(item);
  checkDeviceName(play, command.as);
  if (item.delivery !== "planted") throw new Refusal("notPlantable", { item: item.name });
  const side = at === undefined ? command.side : play.someone(at).creature.side;
  if (side === undefined) throw new Refusal("noTarget");
  const setting = settingFor(play, item, side, command);
  if (setting.mode === "pressure" && command.primed) setting.timer = null;
  const state = setting.mode === "pressure" && !command.primed ? "priming" : "armed";
  const figures = { ...setting, item: { ...item, quantity: 1 }, state, hidden, target: at ?? "" } as const;
  tellPlaced(play, layDevice(play, { room: roomToSetUp(play, command.room), side }, figures, command.as), setting);
};

const editDevice: GmHandler<"edit-device"> = (play, command) => {
  const placed = play.device(command.device);
  roomToSetUp(play, placed.room);
  const { device } = placed;
  const about = { item: device.item.name, side: placed.side };
  if (device.hidden && command.hidden === false) play.tell({ type: "byTheGm", deed: "reveal", ...about });
  else note(play, "editDevice", about);
  device.hidden = command.hidden ?? device.hidden;
  if (command.timer !== undefined && isRunning(device)) device.timer = checkTimer(play, command.timer, 0);
  if (command.prime && device.mode === "pressure") prime(play, placed);
  if (!command.pair) return;
  if (device.mode !== "command" || !isLive(device)) throw new Refusal("cannotPair", about);
  const holder = play.someone(command.pair.holder);
  device.channel = pair(play, holder, held(play, holder.creature, command.pair.detonator, "detonator"));
};

const setOffDevice: GmHandler<"set-off"> = (play, { device }) => setOff(play, [play.device(device)], "gm");

export const ROOM_HANDLERS = {
  "edit-room": editRoom,
  "reset-room": resetRoom,
  "remove-room": removeRoom,
  "set-cover": setCover,
  "set-cloud": setCloud,
  "place-device": placeDevice,
  "edit-device": editDevice,
  "set-off": setOffDevice,
};

import { mapKeys } from "es-toolkit";
import { klona } from "klona/json";
import { SIDES } from "../../../place.ts";
import { Refusal } from "../../../reason.ts";
import { own, parse } from "../../../schema.ts";
import { assign } from "../../../state.ts";
import { arrive } from "../actions/movement.ts";
import { isDead } from "../body.ts";
import { isLive } from "../explosion.ts";
import type { Play } from "../play.ts";
import { removeCover } from "../protection.ts";
import { type Cover, isDiscovered, type Room, sideOf } from "../room.ts";
import { isRunning } from "../triggers.ts";
import type { GmHandler } from "./handler.ts";
import { discover, note, ROOM_HANDLERS, roomToSetUp } from "./rooms.ts";

/* Whole rooms at a time: furnishing one, copying one, and bringing the party into one. */

export function firstFreeSide(traps: readonly { side: number }[]): number {
  return SIDES.find((side) => traps.every((trap) => trap.side !== side)) ?? SIDES[0];
}

/** The Side by which the party comes into a room. */
export function entranceOf({ entrance, devices }: Room): number {
  return entrance ?? firstFreeSide(Object.values(devices).filter((device) => isLive(device) || isRunning(device)));
}

function drawCover(play: Play, room: string, side: number, pieces: readonly Cover[]): void {
  const whole = pieces.filter(({ hp }) => hp > 0);
  if (!whole.length) throw new Refusal("noCoverToDraw");
  const names = whole.map(({ name }) => name);
  const item = play.dice.pick("cover-piece", names);
  sideOf(play.room(room), side).cover = { ...(whole[names.indexOf(item)] as Cover) };
  note(play, "drawCover", { item, side });
}

/** The rules roll each Side's cover, and may give none, but their table is not public. The chance is a house figure. */
const rollCover: GmHandler<"roll-cover"> = (play, command) => {
  const room = roomToSetUp(play, command.room);
  note(play, "rollCover", { room: play.room(room).name });
  for (const side of SIDES) {
    if (play.dice.roll("cover-chance", 1, 100) <= play.house.coverChance) drawCover(play, room, side, command.from);
    else {
      removeCover(play, { room, side });
      note(play, "noCover", { side });
    }
  }
};

/** Brings in the living, the blacked-out too, and leaves the dead. It takes no turn and passes no directional mine. */
const moveParty: GmHandler<"move-party"> = (play, { at, room: id, side: chosen }) => {
  const room = play.room(id);
  const side = chosen ?? entranceOf(room);
  const party = play.eachOf(at);
  if (party.every(({ creature }) => isDead(creature))) throw new Refusal("noParty");
  if (!isDiscovered(room)) discover(play, id);
  play.turnTo(id);
  for (const { id: by, creature } of party) {
    if (isDead(creature)) {
      play.tell({ type: "staysBehind", by });
      continue;
    }
    const from = play.roomOf(creature);
    // The room stays in its fight, so that the round ends there even if this was its last combatant.
    if (from?.fight) from.ticked[from.fight.id] ??= 0;
    arrive(creature, { room: id, side });
    creature.declared = "";
    play.tell({ type: "enters", by, room: room.name, side });
  }
};

/** Makes the room if there is none of this id. */
const furnishRoom: GmHandler<"furnish-room"> = (play, { cover, devices, party, ...figures }) => {
  const { room } = figures;
  ROOM_HANDLERS["edit-room"](play, { ...figures, do: "edit-room", reveal: false });
  roomToSetUp(play, room);
  for (const side of cover?.sides ?? []) drawCover(play, room, side, cover?.from ?? []);
  for (const device of devices)
    ROOM_HANDLERS["place-device"](play, { ...device, do: "place-device", room, primed: true });
  if (party.length) moveParty(play, { do: "move-party", at: [...party], room });
};

/** The copy is being prepared. It has no creatures, Regions or clouds, and no charge that a creature carries. */
const copyRoom: GmHandler<"copy-room"> = (play, { from, room: id, name }) => {
  if (own(play.encounter.rooms, id)) throw new Refusal("nameTaken", { name: id });
  const original = klona(play.room(from));
  const { notes, entrance } = original;
  const figures = { name: name ?? original.name, preparing: true, unknown: true, notes, entrance };
  const copy: Room = { ...parse(play.edition.schemas.RoomFigures, figures), fight: null };
  for (const side of SIDES) sideOf(copy, side).cover = sideOf(original, side).cover;
  copy.dropped = mapKeys(original.dropped, () => play.tools.newId());
  for (const device of Object.values(original.devices).filter(({ carried }) => !carried)) {
    // Else the original's detonator would fire both.
    assign(device, { channel: "", target: "", credit: null, placed: "", defusing: 0 });
    copy.devices[play.tools.newId()] = device;
  }
  play.encounter.rooms[id] = copy;
  note(play, "copyRoom", { room: copy.name, item: original.name });
};

export const PREPARING_HANDLERS = {
  "furnish-room": furnishRoom,
  "copy-room": copyRoom,
  "roll-cover": rollCover,
  "move-party": moveParty,
};

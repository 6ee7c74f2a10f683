import { findKey, pick } from "es-toolkit";
import { FIRST_ROOM, locateRoom } from "../../../referee/reading/rooms.ts";
import { SIDES } from "../../../rules/place.ts";
import type { Explosive, Item, ItemOf } from "../../../rules/rulesets/mazeworld/items.ts";
import {
  type Cover,
  GASES,
  inCombat,
  isDiscovered,
  type Room,
  sideOf,
} from "../../../rules/rulesets/mazeworld/room.ts";
import { creatureRules } from "../../../models/piles.ts";
import { Refusal } from "../../../rules/reason.ts";
import { own } from "../../../rules/schema.ts";
import { askLooseItem } from "../../actions/catalogue.ts";
import { askWho, nameOptions } from "../../actions/fields.ts";
import type { Form } from "../../forms/form.ts";
import { isPlantable } from "./attack-forms.ts";
import type { Forms } from "./button-places.ts";
import {
  askSetting,
  askTarget,
  type Input,
  needRoom,
  roomOptions,
  sideAimedAt,
  sideOptions,
  type Situation,
} from "./form-fields.ts";

/* The GM's forms for a room and what is put in it. */

export function sceneOf({ room }: Situation): Scene.Implementation {
  const scene = locateRoom(room)?.scene;
  if (!scene) throw new Refusal("roomGone");
  return scene;
}

export const askSide = (form: Form, here: Situation): number => Number(form.choose("side", sideOptions(here)));

/**
 * Asks for the room, unless the action was started from one.
 * For setting up, a room in preparation is offered first.
 */
export function askWhere(form: Form, here: Situation, settingUp = true): Situation {
  const preparing = settingUp && !here.targets.length && findKey(here.encounter.rooms, (room) => room.preparing);
  return { ...here, room: form.choose("room", roomOptions(here), preparing || here.room) ?? here.room };
}

async function askExplosive(form: Form, here: Situation, test: (item: Item) => boolean): Promise<Explosive> {
  const item = await askLooseItem<Item>(form, here, test);
  if (item?.type !== "explosive") throw new Refusal("itemGone");
  return item;
}

/** The Regions that a room stands on. A new room is asked for only one. Nothing, if the scene has none. */
export function askAreas(form: Form, here: Situation, room?: Room): Input<"edit-room">["areas"] {
  const { localizer } = here;
  const regions = sceneOf(here).regions.map(({ id, name: label }) => ({ value: id ?? "", label }));
  if (room) form.note(localizer.say(regions.length ? "Dialog.regions" : "Dialog.noRegions"));
  if (!regions.length) return undefined;
  const options = [{ value: "", label: localizer.say("Dialog.noRegion") }, ...regions];
  const keys = ["whole" as const, ...(room ? SIDES : [])];
  return Object.fromEntries(keys.map((key) => [key, form.select(`area-${key}`, options, room?.areas[key])]));
}

export function askEntrance(form: Form, here: Situation, room?: Room): number | null {
  const safe = here.localizer.say("Dialog.safeEntrance");
  return Number(form.selectOrNone("entrance", safe, sideOptions(here), String(room?.entrance))) || null;
}

function askRoom(form: Form, here: Situation): Input<"edit-room"> {
  const room = needRoom(here);
  return {
    do: "edit-room",
    room: here.room,
    name: form.text("name", room.name),
    preparing: form.flag("preparing", room.preparing),
    entrance: askEntrance(form, here, room),
    areas: askAreas(form, here, room),
  };
}

export const coverOf = (item: ItemOf<"cover">): Cover => pick(item, ["name", "hp", "blastResistant", "armorClass"]);

async function askCover(form: Form, from: Situation): Promise<Input<"set-cover">> {
  const here = askWhere(form, from);
  const side = askSide(form, here);
  const now = sideOf(needRoom(here), side).cover;
  const custom = { value: "", label: now?.name || here.localizer.say("Dialog.ownCover") };
  const item = await askLooseItem<ItemOf<"cover">>(form, here, ({ type }) => type === "cover", custom);
  const cover = item
    ? coverOf(item)
    : {
        ...now,
        name: form.text("name", now?.name),
        hp: form.number("hp", now?.hp ?? 40, { min: 0 }),
        blastResistant: form.flag("blastResistant", now?.blastResistant),
      };
  return { do: "set-cover", room: here.room, side, cover };
}

function askPut(form: Form, here: Situation): Input<"put"> {
  const { creatures } = here.encounter;
  const elsewhere = game.actors
    .filter((actor) => creatureRules(actor) === here.rules && !own(creatures, actor.uuid))
    .map(({ uuid, name }) => ({ value: uuid, label: name }));
  const everyone = [...nameOptions(Object.entries(creatures)), ...elsewhere];
  const at = form.given<string[]>("at") ?? askWho(form, here, everyone, { ticked: [] });
  const { room } = askWhere(form, here);
  if (!room) throw new Refusal("noRoomYet");
  return { do: "put", at, room, side: askSide(form, here) };
}

export const ROOM_FORMS = {
  put: {
    icon: "user-plus",
    gm: true,
    buttons: { gmSide: { order: 10 }, gmSheet: { order: 40 }, gmCreature: { order: 40 } },
    ask: askPut,
  },
  "set-cover": {
    icon: "shield-halved",
    gm: true,
    buttons: { gmSide: { order: 20 }, looseItem: ({ item }) => item.type === "cover" && { order: 30 } },
    ask: askCover,
  },
  "place-device": {
    icon: "land-mine-on",
    gm: true,
    buttons: { gmSide: { order: 30 }, looseItem: ({ item }) => isPlantable(item) && { order: 20 } },
    async ask(form, from) {
      const here = askWhere(form, from);
      const item = await askExplosive(form, here, isPlantable);
      const aim = askTarget(form, here, { sides: true });
      const setting = askSetting(form, here, item, { side: sideAimedAt(here, aim) });
      const primed = setting.mode === "pressure" ? form.flag("primed", true) : true;
      return { do: "place-device", item, room: here.room, ...aim, ...setting, primed, hidden: form.flag("hidden") };
    },
  },
  "set-cloud": {
    icon: "smog",
    gm: true,
    buttons: { gmSide: { order: 40 } },
    ask: (form, here) => ({
      do: "set-cloud",
      room: here.room,
      side: askSide(form, here),
      gas: form.oneOf("gas", GASES),
      turns: form.number("turns", 3, { min: 0, max: 1000 }),
    }),
  },
  explode: {
    icon: "explosion",
    gm: true,
    buttons: { gmSide: { order: 50 }, looseItem: ({ item }) => item.type === "explosive" && { order: 10 } },
    async ask(form, from) {
      const here = askWhere(form, from, false);
      const item = await askExplosive(form, here, ({ type }) => type === "explosive");
      return { do: "explode", item, room: here.room, ...askTarget(form, here, { sides: true }) };
    },
  },
  prepare: {
    icon: "helmet-safety",
    sends: "edit-room",
    gm: true,
    buttons: {
      gmRoom: ({ room: { preparing } }) => ({
        order: 10,
        label: preparing ? "ready" : "prepare",
        preset: { preparing: !preparing },
      }),
    },
    ask: (form, here) => ({
      do: "edit-room",
      room: here.room,
      preparing: form.given<boolean>("preparing") ?? !needRoom(here).preparing,
    }),
  },
  "reveal-room": {
    icon: "eye",
    sends: "edit-room",
    gm: true,
    buttons: { gmPlay: ({ shown }) => !isDiscovered(shown) && { order: 20 } },
    ask: (_form, { room }) => ({ do: "edit-room", room, reveal: true }),
  },
  pass: {
    icon: "forward",
    gm: true,
    buttons: { gmPlay: ({ shown }) => !inCombat(shown) && { order: 30 } },
    ask(form, here) {
      const turns = form.number("turns", 1, { min: 1, max: 1000 });
      form.note(here.localizer.say(turns > 1 ? "Dialog.passMany" : "Dialog.passOne"));
      return { do: "pass", room: here.room, turns };
    },
  },
  "edit-room": {
    icon: "gear",
    gm: true,
    buttons: { gmRoom: { order: 80 } },
    ask: askRoom,
  },
  "reset-room": {
    icon: "broom",
    gm: true,
    buttons: { gmRoom: { order: 100 } },
    ask(form, here) {
      form.note(here.localizer.say("Dialog.resetRoom"), "warning");
      return { do: "reset-room", room: here.room };
    },
  },
  "remove-room": {
    icon: "trash",
    gm: true,
    buttons: { gmRoom: ({ id }) => locateRoom(id)?.key !== FIRST_ROOM && { order: 110 } },
    ask(form, here) {
      form.note(here.localizer.say("Dialog.removeRoom"), "warning");
      return { do: "remove-room", room: here.room };
    },
  },
} satisfies Forms;

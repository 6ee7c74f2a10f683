import { uniqBy } from "es-toolkit";
import { itemOf } from "../../../models/figures.ts";
import { arrivingItem } from "../../../referee/importing/arriving.ts";
import { Placement } from "../../../referee/reading/placement.ts";
import { roomId } from "../../../referee/reading/rooms.ts";
import { SIDES } from "../../../rules/place.ts";
import { firstFreeSide } from "../../../rules/rulesets/mazeworld/gm-commands/preparing.ts";
import type { Explosive, Item, ItemOf, Mode } from "../../../rules/rulesets/mazeworld/items.ts";
import type { Cover, Room } from "../../../rules/rulesets/mazeworld/room.ts";
import { type LooseOption, looseOptions, selectLoose } from "../../actions/catalogue.ts";
import type { Form } from "../../forms/form.ts";
import { isPlantable } from "./attack-forms.ts";
import type { Forms } from "./button-places.ts";
import { askSetting, type Input, needRoom, type Situation } from "./form-fields.ts";
import { charactersOf, partyIn } from "./party-forms.ts";
import { askAreas, askEntrance, coverOf, sceneOf } from "./room-forms.ts";

/* The GM's forms for a whole room at a time. */

type Furnishing = Input<"furnish-room">;
type Traps = NonNullable<Furnishing["devices"]>;

/** The names of the cover and the trap that were chosen last. The next room starts from them. */
const lastChosen: { cover?: string | undefined; trap?: string | undefined } = {};

const optionCalled = (options: LooseOption[], name: string | undefined): string | undefined =>
  options.find(({ label }) => label === name)?.value;

const newRoomId = (here: Situation): string => roomId(sceneOf(here), foundry.utils.randomID(8));

const coverOptions = (here: Situation): Promise<LooseOption[]> =>
  looseOptions<Item>(here, ({ type }) => type === "cover");

/** A piece of the world's stands in for the compendium's of the same name. */
function coversAmong(options: LooseOption[]): Promise<Cover[]> {
  const distinct = uniqBy(options, ({ label }) => label);
  return Promise.all(distinct.map(async ({ item }) => coverOf(await arrivingItem<ItemOf<"cover">>(item))));
}

const SIDE_NUMBERS = SIDES.map(String).map((value) => ({ value, label: value }));

const askSides = (form: Form, name: string, ticked: readonly number[] = []): number[] =>
  form.checks(name, SIDE_NUMBERS, ticked.map(String)).map(Number);

async function askCovers(form: Form, here: Situation): Promise<Furnishing["cover"]> {
  const before = form.given<Furnishing["cover"]>("cover");
  const options = await coverOptions(here);
  const sides = askSides(form, "coverSides", before?.sides);
  const chosen = await selectLoose<ItemOf<"cover">>(form, "coverPiece", options, {
    none: { value: "", label: here.localizer.say("Dialog.randomCover") },
    initial: optionCalled(options, before?.from?.length === 1 ? before.from[0]?.name : lastChosen.cover),
  });
  lastChosen.cover = chosen?.name;
  if (!sides.length) return undefined;
  return { sides, from: chosen ? [coverOf(chosen)] : await coversAmong(options) };
}

/** What works as a trap with nobody at hand: a pressure mine, or else a charge on a timer. */
function usualTrap(options: LooseOption[]): string | undefined {
  const first = (mode: Mode): string | undefined =>
    options.find(({ item }) => itemOf<Explosive>(item).modes[0] === mode)?.value;
  return first("pressure") ?? first("timed");
}

async function askTraps(form: Form, here: Situation): Promise<Traps> {
  const before = form.given<Traps>("devices") ?? [];
  const options = await looseOptions<Item>(here, isPlantable);
  const sides = askSides(
    form,
    "trapSides",
    before.map(({ side }) => side),
  );
  const initial = optionCalled(options, before[0]?.item.name ?? lastChosen.trap) ?? usualTrap(options);
  const item = await selectLoose<Explosive>(form, "trap", options, { initial });
  if (!item) return [];
  lastChosen.trap = item.name;
  const setting = askSetting(form, here, item, { side: sides[0], primed: true });
  const hidden = form.flag("trapsHidden", before[0]?.hidden ?? true);
  if (setting.mode === "command" && sides.length) form.note(here.localizer.say("Dialog.needsDetonator"));
  return sides.map((side) => ({ item, side, ...setting, hidden }));
}

/** Offered until the party is in some room of the scene. */
function askParty(form: Form, here: Situation): readonly string[] {
  const before = form.given<string[]>("party");
  if (before) return before;
  const characters = partyIn(here).length ? [] : charactersOf(here);
  // A party that is playing on another scene must not be fetched by default.
  const placement = new Placement(here.rules);
  const isUnplaced = placement.actorsOf(characters).every((actor) => !placement.placeOf(actor).room);
  if (!characters.length || !form.flag("partyStarts", isUnplaced)) return [];
  const names = here.localizer.list(placement.actorsOf(characters).map(({ name }) => name));
  form.note(here.localizer.say("Panel.party", { names }));
  return characters;
}

/** With no `room`, it makes a new one. */
async function askFurnishing(form: Form, here: Situation, room?: Room): Promise<Furnishing> {
  const { localizer, encounter } = here;
  const numbered = localizer.say("Dialog.roomNumber", { number: Object.keys(encounter.rooms).length + 1 });
  const name = form.text("name", room?.name ?? numbered);
  const cover = await askCovers(form, here);
  const devices = await askTraps(form, here);
  const notes = form.text("notes", room?.notes, "prose");
  const entrance = askEntrance(form, here, room);
  const party = askParty(form, here);
  const side = entrance ?? firstFreeSide(devices);
  if (devices.some((device) => device.mode === "pressure" && device.side === side))
    form.note(localizer.say("Dialog.minedEntrance", { side }), "warning");
  const furnished = { do: "furnish-room", name, cover, devices, notes, entrance, party } as const;
  // A card that is redone may have made its room, and must then make it in the same way.
  const made = { preparing: form.given<boolean>("preparing"), areas: form.given<Furnishing["areas"]>("areas") };
  if (room) return { ...furnished, ...made, room: here.room };
  const preparing = !party.length && form.flag("preparing", true);
  const areas = askAreas(form, here);
  if (!areas?.whole) form.note(localizer.say("Dialog.newRoomRegion"));
  return { ...furnished, room: newRoomId(here), preparing, areas };
}

export function isBare({ sides, devices, notes }: Room): boolean {
  return !notes && !Object.keys(devices).length && Object.values(sides).every(({ cover }) => !cover);
}

export const FURNISHING_FORMS = {
  addRoom: {
    icon: "plus",
    sends: "furnish-room",
    gm: true,
    buttons: { gmRoom: { order: 30 } },
    ask: (form, here) => askFurnishing(form, here),
  },
  "furnish-room": {
    icon: "couch",
    gm: true,
    buttons: { gmRoom: { order: 25 } },
    ask: (form, here) => askFurnishing(form, here, needRoom(here)),
  },
  "copy-room": {
    icon: "clone",
    gm: true,
    buttons: { gmRoom: { order: 40 } },
    ask(form, here) {
      const name = form.text("name", here.localizer.say("Dialog.copyOf", { name: needRoom(here).name }));
      form.note(here.localizer.say("Dialog.copyRoom"));
      return { do: "copy-room", from: form.given("from") ?? here.room, room: newRoomId(here), name };
    },
  },
  "roll-cover": {
    icon: "dice",
    gm: true,
    buttons: { gmRoom: { order: 50 } },
    ask: async (_form, here) => ({
      do: "roll-cover",
      room: here.room,
      from: await coversAmong(await coverOptions(here)),
    }),
  },
  "room-notes": {
    icon: "note-sticky",
    sends: "edit-room",
    gm: true,
    buttons: { gmRoom: { order: 60 } },
    ask: (form, here) => ({
      do: "edit-room",
      room: here.room,
      notes: form.text("notes", needRoom(here).notes, "prose"),
    }),
  },
} satisfies Forms;

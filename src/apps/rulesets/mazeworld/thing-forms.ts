import { Refusal } from "../../../rules/reason.ts";
import { isDead, isFlying } from "../../../rules/rulesets/mazeworld/body.ts";
import { isPrimedMine } from "../../../rules/rulesets/mazeworld/explosion.ts";
import type { Item } from "../../../rules/rulesets/mazeworld/items.ts";
import { LIMITS, own } from "../../../rules/schema.ts";
import { askLooseItem } from "../../actions/catalogue.ts";
import type { Form } from "../../forms/form.ts";
import type { Forms } from "./button-places.ts";
import { type Input, needRoom, present, roomOptions, sideOptions, type Situation } from "./form-fields.ts";
import { askSide, askWhere } from "./room-forms.ts";

/* The forms for what lies in a room: treasure, moving things about, and searching for them. */

const isTreasure = (item: Item): boolean => item.type !== "cover" && !("natural" in item && item.natural);

async function askTreasure(form: Form, from: Situation): Promise<Input<"place-item">> {
  const here = askWhere(form, from);
  const side = askSide(form, here);
  const item = await askLooseItem<Item>(form, here, isTreasure);
  if (!item) throw new Refusal("itemGone");
  // A box that was filled in would keep one item's number when another is chosen.
  const usual = item.quantity || 1;
  const quantity = form.optionalNumber("count", { min: 1, max: LIMITS.figure, placeholder: String(usual) }) ?? usual;
  return { do: "place-item", room: here.room, side, item: { ...item, quantity }, hidden: form.flag("hidden") };
}

/** A row that is dragged to a Side is `given` that Side, and nothing is asked. */
function askMove(form: Form, from: Situation): Input<"move-thing"> {
  const id = form.needed("thing");
  const { devices, dropped } = needRoom(from);
  const device = own(devices, id);
  const thing = device ?? own(dropped, id);
  if (!thing) throw new Refusal("deviceGone");
  const dragged = from.redoing ? undefined : form.given<number>("side");
  const rooms = roomOptions(from);
  const here = { ...from, room: dragged || rooms.length < 2 ? from.room : form.select("into", rooms, from.room) };
  const side = dragged ?? Number(form.select("side", sideOptions(here), String(thing.side)));
  const facing =
    device?.facing && !dragged
      ? Number(form.select("facing", sideOptions(here, side), String(device.facing)))
      : undefined;
  const treading = present(here, (each) => each.side === side && !isDead(each) && !isFlying(each));
  if (device && isPrimedMine(device) && !needRoom(here).preparing && treading.length) {
    const names = here.localizer.list(treading.map(([, { name }]) => name));
    form.note(here.localizer.say("Dialog.goesOffUnder", { names }), "warning");
  }
  return { do: "move-thing", thing: id, room: here.room, side, facing };
}

export const THING_FORMS = {
  search: {
    icon: "magnifying-glass",
    buttons: { turn: ({ creature, room }) => !!room && !creature.escaped && { order: 75 } },
    ask: (_form, { by }) => ({ do: "search", by }),
  },
  "place-item": {
    icon: "gem",
    gm: true,
    buttons: { gmSide: { order: 35 }, looseItem: ({ item }) => isTreasure(item) && { order: 90 } },
    ask: askTreasure,
  },
  "hide-item": {
    icon: "eye-slash",
    gm: true,
    buttons: {
      dropped: ({ room, lying: { hidden } }) => ({
        order: 12,
        ...(hidden ? { label: "reveal", icon: "eye" } : { label: "hide" }),
        preset: { room, hidden: !hidden },
      }),
    },
    ask: (form) => ({ do: "hide-item", thing: form.needed("thing"), hidden: form.given<boolean>("hidden") }),
  },
  "move-thing": {
    icon: "up-down-left-right",
    gm: true,
    buttons: {
      gmDevice: ({ id }) => ({ order: 15, preset: { thing: id } }),
      dropped: ({ room }) => ({ order: 15, preset: { room } }),
    },
    ask: askMove,
  },
} satisfies Forms;

import { uniqBy } from "es-toolkit";
import { canBePickedUp } from "../../../rules/rulesets/mazeworld/actions/disposal.ts";
import { canAct, isDead } from "../../../rules/rulesets/mazeworld/body.ts";
import type { Item } from "../../../rules/rulesets/mazeworld/items.ts";
import { creatureRules } from "../../../models/piles.ts";
import { Refusal } from "../../../rules/reason.ts";
import { own } from "../../../rules/schema.ts";
import { canChangeHands } from "../../../rules/shared/inventory.ts";
import { askCount } from "../../actions/fields.ts";
import type { Option } from "../../forms/form.ts";
import type { Forms } from "./button-places.ts";
import { askItem, creatureOptions, type Situation } from "./form-fields.ts";

/* The forms for wearing and handing over items. */

export const isPortable = (item: Item): item is Item => canChangeHands(item);

/** Those in the room, and then every other player character, since outside a room there is nobody at hand. */
export function receivers(here: Situation): Option[] {
  const near = creatureOptions(here, (creature, id) => id !== here.by && !isDead(creature));
  const party = game.actors
    .filter((actor) => actor.hasPlayerOwner && creatureRules(actor) === here.rules && actor.uuid !== here.by)
    .map(({ uuid, name }) => ({ value: uuid, label: name }));
  return uniqBy([...near, ...party], ({ value }) => value);
}

export const ITEM_FORMS = {
  equip: {
    icon: "shirt",
    buttons: {
      item({ item }) {
        if (item.type === "shield") return { order: 20, label: item.raised ? "lower" : "raise", icon: "shield" };
        const wearable =
          item.type === "armor" ||
          (item.type === "gear" && (item.slot !== "none" || item.gasImmune || item.nightVision));
        return wearable && { order: 20, label: item.worn ? "takeOff" : "wear" };
      },
    },
    ask: (form, { by }) => ({ do: "equip", by, with: form.needed("with") }),
  },
  switch: {
    icon: "power-off",
    buttons: {
      item: ({ item }) =>
        item.type === "gear" && item.nightVision && { order: 30, label: item.switchedOn ? "switchOff" : "switchOn" },
    },
    ask: (form, { by }) => ({ do: "switch", by, with: form.needed("with") }),
  },
  give: {
    icon: "handshake",
    buttons: { item: ({ item }) => canChangeHands(item) && { order: 80 } },
    ask(form, here) {
      const [id, { quantity }] = askItem(form, here, isPortable);
      const at = form.given("at") ?? form.select("receiver", receivers(here), here.targets[0]);
      if (!at) throw new Refusal("noTarget");
      return { do: "give", by: here.by, with: id, at, count: askCount(form, quantity) };
    },
  },
  drop: {
    icon: "arrow-down",
    buttons: { item: ({ item }) => canChangeHands(item) && { order: 90 } },
    ask(form, here) {
      const [id, { quantity }] = askItem(form, here, isPortable);
      return { do: "drop", by: here.by, with: id, count: askCount(form, quantity) };
    },
  },
  "pick-up": {
    icon: "hand",
    buttons: {
      dropped: ({ inside }) => inside && { order: 10 },
      device: ({ id, device, isOn }) =>
        isOn(device.side) && canBePickedUp(device) && { order: 60, preset: { thing: id } },
    },
    ask: (form, { by }) => ({ do: "pick-up", by, thing: form.needed("thing") }),
  },
  loot: {
    icon: "sack-dollar",
    buttons: { creature: ({ other, inside }) => inside && !canAct(other) && { order: 50 } },
    ask(form, here) {
      const { localizer, by } = here;
      const bodies = creatureOptions(here, (each, id) => id !== by && !canAct(each));
      const at = form.given("at") ?? (bodies.length ? form.select("body", bodies, here.targets[0]) : undefined);
      const body = own(here.encounter.creatures, at);
      if (!at || !body || canAct(body)) throw new Refusal("nobodyToLoot");
      const spoils = Object.entries(body.items)
        .filter(([, item]) => canChangeHands(item))
        .map(([value, { name, quantity }]) => ({
          value,
          label: localizer.say("Dialog.stack", { item: name, count: quantity }),
        }));
      const chosen = form.selectOrNone("spoils", localizer.say("Dialog.everything"), spoils);
      if (!chosen && spoils.length) form.note(localizer.list(spoils.map(({ label }) => label)));
      return { do: "loot", by, at, with: chosen };
    },
  },
} satisfies Forms;

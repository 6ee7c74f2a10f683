import { uniqBy } from "es-toolkit";
import { canBePickedUp } from "../../../rules/rulesets/mazeworld/actions/disposal.ts";
import { isMedicine } from "../../../rules/rulesets/mazeworld/actions/handling.ts";
import { canAct, isBleeding, isDead } from "../../../rules/rulesets/mazeworld/body.ts";
import type { Item } from "../../../rules/rulesets/mazeworld/items.ts";
import { creatureRules } from "../../../models/piles.ts";
import { remediesBy } from "../../../rules/prognosis.ts";
import { Refusal } from "../../../rules/reason.ts";
import { own } from "../../../rules/schema.ts";
import { canChangeHands } from "../../../rules/shared/inventory.ts";
import { askCount } from "../../actions/fields.ts";
import type { ActionButton } from "../../actions/action-form.ts";
import type { Option } from "../../forms/form.ts";
import type { Forms, Places } from "./button-places.ts";
import { askItem, creatureOptions, type Situation } from "./form-fields.ts";

/* The forms for using, wearing and handing over items. */

const isPortable = (item: Item): item is Item => canChangeHands(item);

/** Those in the room, and then every other player character, since outside a room there is nobody at hand. */
function receivers(here: Situation): Option[] {
  const near = creatureOptions(here, (creature, id) => id !== here.by && !isDead(creature));
  const party = game.actors
    .filter((actor) => actor.hasPlayerOwner && creatureRules(actor) === here.rules && actor.uuid !== here.by)
    .map(({ uuid, name }) => ({ value: uuid, label: name }));
  return uniqBy([...near, ...party], ({ value }) => value);
}

/** With the actor's best medicine for those wounds. It is judged by what this user may know of them. */
function firstAid({ rules, view, encounter, by, id }: Places["self"]): ActionButton | undefined {
  const patient = own(encounter.creatures, id);
  if (!patient || !isBleeding(patient)) return undefined;
  // Anyone can see that it bleeds, though not from how many wounds.
  const guessed = view.guess(encounter);
  const seen = view.knowsFigures(id) ? patient : { ...(guessed.creatures[id] ?? patient), lightWounds: 1 };
  const known = { ...guessed, creatures: { ...guessed.creatures, [id]: seen } };
  const remedy = remediesBy(rules, known, by, id).find(({ item, inReach }) => item && inReach);
  return remedy && { order: 45, label: "firstAid", icon: "kit-medical", preset: { with: remedy.item } };
}

export const ITEM_FORMS = {
  use: {
    icon: "hand-holding-medical",
    buttons: {
      item: ({ item }) => (item.type === "item" || isMedicine(item)) && { order: 10 },
      creature: firstAid,
      self: firstAid,
    },
    ask(form, here) {
      const [id, item] = askItem(form, here, isPortable);
      const patients = isMedicine(item) ? creatureOptions(here, (each) => !isDead(each)) : [];
      const given = here.redoing ? undefined : form.given("at");
      const at =
        given ?? (patients.length > 1 ? form.select("patient", patients, form.given("at") ?? here.by) : undefined);
      return { do: "use", by: here.by, with: id, at };
    },
  },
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

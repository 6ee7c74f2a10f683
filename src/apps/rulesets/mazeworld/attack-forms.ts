import { isDead } from "../../../rules/rulesets/mazeworld/body.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { carried } from "../../../rules/rulesets/mazeworld/gear.ts";
import type { Explosive, Item, Round, Weapon } from "../../../rules/rulesets/mazeworld/items.ts";
import type { Device } from "../../../rules/rulesets/mazeworld/room.ts";
import { fits } from "../../../rules/rulesets/mazeworld/rounds.ts";
import { Refusal } from "../../../rules/reason.ts";
import { nameOptions } from "../../actions/fields.ts";
import { actorIn } from "../../actions/situation.ts";
import { usualAttack, usualItem } from "../../actions/usual.ts";
import type { Form } from "../../forms/form.ts";
import type { Forms } from "./button-places.ts";
import {
  askItem,
  askModifier,
  askSetting,
  askTarget,
  type Input,
  noteBystanders,
  sideAimedAt,
  type Situation,
} from "./form-fields.ts";
import { askOtherHand, askString, isRound, lastSide, roundsFor } from "./string-fields.ts";

const isWeapon = (item: Item): item is Weapon => item.type === "weapon";
export const isPlantable = (item: Item): item is Explosive => item.type === "explosive" && item.delivery === "planted";

function isThrowable(item: Item): item is Explosive {
  return (
    item.type === "explosive" &&
    (item.delivery === "thrown" || (isPlantable(item) && item.modes.some((mode) => mode !== "directional")))
  );
}

const isDud = (item: Item): boolean => item.type === "explosive" && item.dud;

/** A mine can be set off from afar, by a shot or a grenade. */
const canBeShotAt = ({ mode, state }: Device): boolean =>
  (mode === "pressure" || mode === "directional") && state !== "defused";

/**
 * The weapons that take a round: those that are loaded with it beforehand, or those that fire it from the inventory.
 */
function weaponsFor(holder: Creature, round: Round, loaded: boolean): [string, Weapon][] {
  return carried(holder, "weapon").filter(([, weapon]) => fits(weapon, round) && !!weapon.capacity === loaded);
}

function askWeapon<I extends Item>(form: Form, here: Situation, test: (item: Item) => item is I): [string, I] {
  return askItem(form, here, test, (options) => usualItem(form, here, options));
}

function askPlacing(form: Form, here: Situation, thrown: boolean): Omit<Input<"throw">, "do" | "second"> {
  const creature = actorIn(here);
  const [id, explosive] = askWeapon(form, here, thrown ? isThrowable : isPlantable);
  const initial = thrown ? (lastSide(creature, id) ?? usualAttack(form, here, [id]).at) : String(creature.side);
  const aim = askTarget(form, here, { sides: true, initial });
  const setting =
    explosive.delivery === "planted" ? askSetting(form, here, explosive, { side: sideAimedAt(here, aim), thrown }) : {};
  const detonators = nameOptions(carried(creature, "detonator"));
  const detonator =
    setting.mode === "command" && detonators.length > 1 ? form.select("detonator", detonators) : undefined;
  if (setting.mode !== "directional") noteBystanders(form, here, aim, explosive);
  const second = thrown && askOtherHand(form, here, { with: id, ...aim });
  return {
    by: here.by,
    with: id,
    ...aim,
    ...setting,
    detonator,
    ...(second && { second }),
    modifier: askModifier(form),
  };
}

function askAttack(form: Form, here: Situation, weapon: [string, Weapon], given?: string): Input<"attack"> {
  const first = askString(form, here, weapon, { ammo: given });
  const second = askOtherHand(form, here, first);
  return { do: "attack", by: here.by, ...first, second, modifier: askModifier(form) };
}

/** The weapon for the round that an action was started from. */
function askLauncher(form: Form, here: Situation, loads: boolean): { ammo: string; weapon: [string, Weapon] } {
  const [ammo, round] = askItem(form, here, isRound);
  const weapons = weaponsFor(actorIn(here), round, loads);
  const id = form.choose("weapon", nameOptions(weapons), usualItem(form, here, nameOptions(weapons)));
  const weapon = weapons.find(([each]) => each === id);
  if (!weapon) throw new Refusal("noWeaponFor", { name: actorIn(here).name, item: round.name });
  return { ammo, weapon };
}

export const ATTACK_FORMS = {
  throw: {
    icon: "bomb",
    buttons: {
      item: ({ item }) => isThrowable(item) && !isDud(item) && { order: 20 },
      creature: ({ other, carries }) => !isDead(other) && carries(isThrowable) && { order: 20 },
      side: ({ side, carries }) => carries(isThrowable) && { order: 40, preset: { side } },
      device: ({ id, device, carries }) =>
        canBeShotAt(device) && carries(isThrowable) && { order: 80, preset: { at: id } },
    },
    ask: (form, here) => ({ do: "throw", ...askPlacing(form, here, true) }),
  },
  plant: {
    icon: "land-mine-on",
    buttons: {
      item: ({ item }) => isPlantable(item) && !isDud(item) && { order: 10 },
      creature: ({ other, carries }) => !isDead(other) && carries(isPlantable) && { order: 30 },
      side: ({ side, carries }) => carries(isPlantable) && { order: 50, preset: { side } },
    },
    ask: (form, here) => ({ do: "plant", ...askPlacing(form, here, false) }),
  },
  attack: {
    icon: "crosshairs",
    buttons: {
      item: ({ item }) => isWeapon(item) && { order: 20 },
      creature: ({ other, carries }) => !isDead(other) && carries(isWeapon) && { order: 10 },
      device: ({ id, device, carries }) =>
        canBeShotAt(device) && carries(isWeapon) && { order: 70, preset: { at: id } },
    },
    ask: (form, here) => askAttack(form, here, askWeapon(form, here, isWeapon)),
  },
  fire: {
    icon: "crosshairs",
    sends: "attack",
    buttons: {
      item({ item, holder }) {
        if (!isRound(item) || isDud(item)) return false;
        // A round that fits no weapon keeps this button, which then says so.
        return (weaponsFor(holder, item, false).length || !weaponsFor(holder, item, true).length) && { order: 10 };
      },
    },
    ask(form, here) {
      const { ammo, weapon } = askLauncher(form, here, false);
      return askAttack(form, here, weapon, ammo);
    },
  },
  load: {
    icon: "rotate",
    sends: "reload",
    buttons: {
      item: ({ item, holder }) =>
        isRound(item) && !isDud(item) && weaponsFor(holder, item, true).length && { order: 20 },
    },
    ask(form, here) {
      const { ammo, weapon } = askLauncher(form, here, true);
      return { do: "reload", by: here.by, with: weapon[0], ammo };
    },
  },
  reload: {
    icon: "rotate",
    buttons: { item: ({ item }) => isWeapon(item) && item.capacity && !item.singleUse && { order: 30 } },
    ask(form, here) {
      const [id, weapon] = askItem(form, here, isWeapon);
      const ammo = weapon.calibre ? form.choose("ammo", roundsFor(here, weapon)) : undefined;
      return { do: "reload", by: here.by, with: id, ammo };
    },
  },
  "clear-jam": {
    icon: "wrench",
    buttons: { item: ({ item }) => isWeapon(item) && item.jammed && { order: 10 } },
    ask: (form, { by }) => ({ do: "clear-jam", by, with: form.needed("with") }),
  },
} satisfies Forms;

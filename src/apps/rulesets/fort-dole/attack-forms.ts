import { LEAST_BURST } from "../../../rules/rulesets/fort-dole/actions/firing.ts";
import { inHands, isGrenade, roundsIn } from "../../../rules/rulesets/fort-dole/gear.ts";
import { type Item, type Weapon, ZONES } from "../../../rules/rulesets/fort-dole/items.ts";
import { own } from "../../../rules/schema.ts";
import type { ActionButton } from "../../actions/action-form.ts";
import { roomIn } from "../../actions/fields.ts";
import { actorIn } from "../../actions/situation.ts";
import { usualAttack, usualItem } from "../../actions/usual.ts";
import type { Form } from "../../forms/form.ts";
import { askMark } from "./aim.ts";
import type { Forms, Places } from "./button-places.ts";
import {
  askDash,
  askDoor,
  askItem,
  askModifier,
  askTarget,
  fighting,
  type Input,
  itemsOf,
  quickTarget,
  type Situation,
  type Test,
} from "./form-fields.ts";
import { canFire, ifAnyLeft, isGun } from "./items.ts";

/* The forms for shooting, striking and explosives. */

const MOST_SHOTS = 1000;

const isCharge = (item: Item): boolean => item.type === "explosive" && item.breaching;

/** The one that it is aiming at comes first, and then its `usual` target. */
function likelyTargets(here: Situation, usual: string | undefined): Test[] {
  return [(_, id) => id === actorIn(here).aim?.at, (_, id) => id === usual, fighting(here)];
}

const idsIn = (here: Situation, test: (item: Item) => boolean): string[] =>
  itemsOf(here, test).map(({ value }) => value);

const isThreatInSights = ({ actor, other, opposed, free }: Places["creature"]): boolean =>
  opposed && free && other.role !== "civilian" && inHands(actor).some(canFire);

/** A gun in a holster can be drawn and fired at once. */
function shootButton(item: Item): ActionButton {
  return !item.held && item.slot === "holster" ? { order: 20, label: "quickShot" } : { order: 20 };
}

/** A shot that is done again has already spent some of the magazine. */
function mostShots({ redoing }: Situation, gun: Weapon): number {
  if (!gun.magazine) return MOST_SHOTS;
  const rounds = redoing ? gun.magazine : roundsIn(gun);
  return rounds < LEAST_BURST ? 1 : rounds;
}

function askShot(form: Form, here: Situation): Input<"shoot"> {
  const creature = actorIn(here);
  const id = askItem(form, here, isGun, usualItem(form, here, itemsOf(here, isGun)));
  const usual = usualAttack(form, here, [id]);
  const gun = own(creature.items, id);
  const at = askTarget(form, here, undefined, likelyTargets(here, usual.at));
  const automatic = gun?.type === "weapon" && gun.automatic;
  const most = automatic ? mostShots(here, gun) : 1;
  const shots = automatic ? form.count("shots", usualAttack(form, here, [id], at).shots ?? 1, most) : 1;
  const zone = creature.aim?.at === at || here.redoing ? form.oneOf("zone", ZONES) : "torso";
  const blind = form.flag("blind", !!own(here.encounter.creatures, at)?.inCover);
  const shot: Input<"shoot"> = {
    do: "shoot",
    by: here.by,
    with: id,
    at,
    shots,
    zone,
    blind,
    modifier: askModifier(form),
  };
  if (!here.view.gm) return shot;
  const suppression = automatic ? form.optionalNumber("suppression", { min: 12, max: 100 }) : undefined;
  return { ...shot, suppression, stray: zone === "torso" && form.flag("stray") };
}

export const ATTACK_FORMS = {
  shoot: {
    icon: "crosshairs",
    buttons: {
      item: ifAnyLeft((item) => canFire(item) && shootButton(item)),
      inHand: ({ item }) => canFire(item) && { order: 10 },
      creature: (place) => isThreatInSights(place) && { order: 10 },
    },
    ask: askShot,
  },
  aim: {
    icon: "bullseye",
    buttons: {
      fight: ({ fights }) => fights && { order: 30 },
      creature: (place) => isThreatInSights(place) && { order: 20 },
    },
    ask(form, here) {
      const likely = likelyTargets(here, usualAttack(form, here, idsIn(here, isGun)).at);
      return { do: "aim", by: here.by, at: quickTarget(form, here, undefined, likely) };
    },
  },
  melee: {
    icon: "hand-fist",
    buttons: {
      item: ifAnyLeft((item) => item.type === "weapon" && !isGun(item) && { order: 20 }),
      fight: ({ fights }) => fights && { order: 40 },
    },
    ask(form, here) {
      const blades = idsIn(here, (item) => item.type === "weapon" && item.held && !isGun(item));
      const usual = usualAttack(form, here, [...blades, ""]);
      const at = askTarget(form, here, undefined, [(_, id) => id === usual.at, fighting(here)]);
      const weapons = itemsOf(here, ({ type, held }) => type === "weapon" && held);
      // A gun's weight makes a better blow than a fist, unless the fist was chosen last time.
      const initial = usual.with || actorIn(here).lastAttack?.with;
      const weapon = form.choose(
        "with",
        [...weapons, { value: "", label: here.localizer.say("Dialog.bareHands") }],
        initial,
      );
      const how = { knockout: form.flag("knockout"), dash: askDash(form, here, at), modifier: askModifier(form) };
      return { do: "melee", by: here.by, at, with: weapon || undefined, ...how };
    },
  },
  "lie-in-wait": {
    icon: "hourglass-half",
    buttons: { fight: ({ fights }) => fights && { order: 50 } },
    ask: (_form, { by }) => ({ do: "lie-in-wait", by }),
  },
  throw: {
    icon: "bomb",
    buttons: {
      // Whatever else is in hand can be tossed.
      item: ifAnyLeft((item) => (isGrenade(item) ? { order: 20 } : item.held && !isCharge(item) && { order: 60 })),
      inHand: ({ item }) => isGrenade(item) && { order: 10 },
    },
    ask(form, here) {
      const id = askItem(form, here, (item) => !isCharge(item), usualAttack(form, here, idsIn(here, isGrenade)).with);
      const item = own(actorIn(here).items, id);
      const mark =
        item?.type === "explosive" ? askMark(form, here, item, usualAttack(form, here, [id]).at) : askMark(form, here);
      return { do: "throw", by: here.by, with: id, ...mark, lob: form.flag("lob"), modifier: askModifier(form) };
    },
  },
  plant: {
    icon: "thumbtack",
    buttons: {
      item: ifAnyLeft((item) => isCharge(item) && { order: 20 }),
      inHand: ({ item }) => isCharge(item) && { order: 10 },
    },
    ask: (form, here) => ({ do: "plant", by: here.by, with: askItem(form, here, isCharge), door: askDoor(form, here) }),
  },
  detonate: {
    icon: "explosion",
    risky: true,
    buttons: {
      fight: (turn) => Object.values(roomIn(turn)?.charges ?? {}).some(({ by }) => by === turn.by) && { order: 70 },
      thing: ({ charge, by }) => charge?.by === by && { order: 10 },
    },
    ask: (_form, { by }) => ({ do: "detonate", by }),
  },
} satisfies Forms;

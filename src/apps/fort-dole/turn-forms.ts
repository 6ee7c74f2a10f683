import { GRADES, POINT_BLANK } from "../../rules/fort-dole/ranges.ts";
import { ammunitionFor } from "../../rules/fort-dole/actions/handling.ts";
import { isDead, isOfficer, resists, stateOf } from "../../rules/fort-dole/body.ts";
import { ATTRIBUTES } from "../../rules/fort-dole/creature.ts";
import { roundsIn } from "../../rules/fort-dole/gear.ts";
import { type Item, ZONES } from "../../rules/fort-dole/items.ts";
import { turnOf } from "../../rules/shared/clock.ts";
import { openHalves } from "../../rules/fort-dole/turn.ts";
import { Refusal } from "../../rules/reason.ts";
import { own } from "../../rules/schema.ts";
import { distanceBetween } from "../../rules/shared/map.ts";
import { actorIn } from "../actions/situation.ts";
import type { Form } from "../forms/form.ts";
import {
  askDoor,
  askItem,
  askModifier,
  askTarget,
  askTeam,
  type Forms,
  type Here,
  itemsOf,
  labelled,
  others,
  quickTarget,
  roomIn,
  type Test,
} from "./asking.ts";
import { askMark, askStep } from "./places.ts";

type Asker = (form: Form, here: Here) => object;

const isGun = (item: Item): boolean => item.type === "weapon" && item.range === "ranged";
const notOfficer: Test = (creature) => !isOfficer(creature);
const nothing: Asker = () => ({});
const anItem: Asker = (form, here) => ({ with: askItem(form, here) });
const aGun: Asker = (form, here) => ({ with: askItem(form, here, isGun) });

const shoot: Asker = (form, here) => {
  const creature = actorIn(here);
  const id = askItem(form, here, isGun);
  const gun = own(creature.items, id);
  const at = askTarget(form, here);
  const automatic = gun?.type === "weapon" && gun.automatic;
  const shots = automatic
    ? form.number("shots", 1, { min: 1, max: gun.magazine ? Math.max(1, roundsIn(gun)) : 1000 })
    : 1;
  const mayAim = creature.aim?.at === at || here.redoing;
  const zone = mayAim ? form.select("zone", labelled(here, "zone", ZONES)) : "torso";
  const blind = form.flag("blind", !!own(here.encounter.creatures, at)?.inCover);
  const modifier = askModifier(form);
  if (!here.view.gm) return { with: id, at, shots, zone, blind, modifier };
  const suppression = automatic ? form.optionalNumber("suppression", { min: 12, max: 100 }) : undefined;
  return { with: id, at, shots, zone, blind, modifier, suppression, stray: zone === "torso" && form.flag("stray") };
};

/** The dash is ticked where the target could not be reached without it. */
function askDash(form: Form, here: Here, at: string): boolean {
  const creature = actorIn(here);
  const target = own(here.encounter.creatures, at);
  const turn = turnOf(roomIn(here));
  const apart = !!turn && !!target && distanceBetween(creature, target) > POINT_BLANK;
  return (apart || here.redoing) && form.flag("dash", openHalves(turn, creature)[0] === 1);
}

const melee: Asker = (form, here) => {
  const at = askTarget(form, here);
  const weapons = itemsOf(here, ({ type, held }) => type === "weapon" && held);
  const weapon = form.choose("with", [...weapons, { value: "", label: here.voice.say("Dialog.bareHands") }]);
  const knockout = form.flag("knockout");
  return { at, with: weapon || undefined, knockout, dash: askDash(form, here, at), modifier: askModifier(form) };
};

const arrest: Asker = (form, here) => {
  const at = askTarget(form, here);
  const target = own(here.encounter.creatures, at);
  const near: Test = (each) => !!target && distanceBetween(each, target) <= here.encounter.house.step;
  const helpers = askTeam(form, here, false, (each, id) => id !== at && here.view.observes(id) && near(each, id));
  return { at, helpers, dash: askDash(form, here, at), modifier: askModifier(form) };
};

const swap: Asker = (form, here) => {
  const spare = itemsOf(
    here,
    (item) => !item.held && item.type !== "ammunition" && (item.type !== "armor" || item.shield),
  );
  return {
    with: form.choose("with", [...spare, { value: "", label: here.voice.say("Dialog.bareHands") }]) || undefined,
  };
};

const load: Asker = (form, here) => {
  const creature = actorIn(here);
  const id = askItem(form, here, isGun);
  const gun = own(creature.items, id);
  if (gun?.type !== "weapon") return { with: id };
  const spares = ammunitionFor(creature, gun).filter(([, { quantity }]) => quantity);
  const options = spares
    .toSorted(([, one], [, other]) => other.rounds - one.rounds)
    .map(([value, { name, rounds }]) => ({ value, label: here.voice.say("Dialog.spare", { name, count: rounds }) }));
  const drop = !gun.looseRounds && !gun.magazineOut && !!turnOf(roomIn(here)) && form.flag("drop", true);
  return { with: id, ammo: form.choose("ammo", options), drop };
};

const aid: Asker = (form, here) => {
  const creature = actorIn(here);
  const patients = [{ value: here.by, label: creature.name }, ...others(here)];
  const at = form.select("at", patients, here.targets[0]);
  const patient = own(here.encounter.creatures, at);
  const dress = !!patient && stateOf(patient) === "down" && form.flag("dress");
  return { at, dress, modifier: askModifier(form) };
};

const check: Asker = (form, here) => {
  const attribute = form.select("attribute", labelled(here, "attribute", ATTRIBUTES));
  const grades = [...new Set([...GRADES, form.given<number>("difficulty") ?? 12])].map(String);
  const difficulty = Number(form.select("difficulty", labelled(here, "grade", grades), "12"));
  return { attribute, difficulty, modifier: askModifier(form) };
};

const surprise: Asker = (form, here) => {
  const caught = others(here, (each) => !isOfficer(each) && !isDead(each));
  const targeted = here.targets.length ? here.targets : others(here, resists).map(({ value }) => value);
  const [at, helpers] = [form.checks("at", caught, targeted), askTeam(form, here, true)];
  if (!at.length) throw new Refusal(caught.length ? "nobodyChosen" : "nobodyThere");
  return { at, helpers };
};

const throwItem: Asker = (form, here) => {
  const id = askItem(form, here, (item) => item.type !== "explosive" || !item.breaching);
  const item = own(actorIn(here).items, id);
  const mark = askMark(form, here, item?.type === "explosive" ? item : undefined);
  return { with: id, ...mark, lob: form.flag("lob"), modifier: askModifier(form) };
};

/** By the `do` of its command: an icon, and the questions. */
const ASKERS: Record<string, [icon: string, ask: Asker]> = {
  shoot: ["crosshairs", shoot],
  aim: ["bullseye", (form, here) => ({ at: quickTarget(form, here) })],
  melee: ["hand-fist", melee],
  arrest: ["hand", arrest],
  cuff: ["handcuffs", (form, here) => ({ at: askTarget(form, here), legs: form.flag("legs") })],
  "break-free": ["link-slash", nothing],
  release: [
    "hand-sparkles",
    (form, here) => ({ at: quickTarget(form, here, ({ heldBy }) => heldBy.includes(here.by)) }),
  ],
  demand: ["bullhorn", (form, here) => ({ at: askTarget(form, here, notOfficer), modifier: askModifier(form) })],
  observe: ["eye", (form, here) => ({ at: askTarget(form, here, notOfficer), modifier: askModifier(form) })],
  surprise: ["bolt", surprise],
  rescue: [
    "person-shelter",
    (form, here) => ({
      at: askTarget(form, here, ({ role }) => role === "civilian"),
      helpers: askTeam(form, here, false),
    }),
  ],
  aid: ["kit-medical", aid],
  move: ["person-walking", (form, here) => ({ to: askStep(form, here) })],
  posture: ["person-falling", (_, here) => ({ do: "move", posture: actorIn(here).prone ? "standing" : "prone" })],
  dash: [
    "person-running",
    (form, here) => (actorIn(here).prone ? {} : { cover: form.flag("cover"), to: askStep(form, here) }),
  ],
  hide: ["shield-halved", nothing],
  "lie-in-wait": ["hourglass-half", nothing],
  swap: ["hand-holding", swap],
  ready: ["angles-right", aGun],
  unload: ["eject", aGun],
  load: ["rotate", load],
  drop: ["arrow-down", anItem],
  "pick-up": ["arrow-up", (form) => ({ thing: form.given("thing") })],
  throw: ["bomb", throwItem],
  door: [
    "door-open",
    (form, here) => ({
      door: askDoor(form, here),
      how: form.select("how", labelled(here, "how", ["force", "pick", "open"])),
      modifier: askModifier(form),
    }),
  ],
  plant: [
    "thumbtack",
    (form, here) => ({
      with: askItem(form, here, (item) => item.type === "explosive" && item.breaching),
      door: askDoor(form, here),
    }),
  ],
  detonate: ["explosion", nothing],
  check: ["dice-d20", check],
  duel: [
    "people-arrows",
    (form, here) => ({
      at: askTarget(form, here),
      attribute: form.select("attribute", labelled(here, "attribute", ATTRIBUTES), "reflexes"),
    }),
  ],
  improvise: ["comment", (form) => ({ text: form.text("text", "", "prose") })],
  declare: ["eraser", () => ({ action: null })],
};

export const TURN_FORMS: Forms = Object.fromEntries(
  Object.entries(ASKERS).map(([id, [icon, ask]]) => [
    id,
    { icon, risky: id === "detonate", ask: (form: Form, here: Here) => ({ do: id, by: here.by, ...ask(form, here) }) },
  ]),
);

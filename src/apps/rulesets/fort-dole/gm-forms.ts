import { outnumbering } from "../../../rules/rulesets/fort-dole/aftermath.ts";
import { isDead, isOfficer, resists } from "../../../rules/rulesets/fort-dole/body.ts";
import { type Explosive, WOUNDS, ZONES } from "../../../rules/rulesets/fort-dole/items.ts";
import { roomsOfMission } from "../../../rules/rulesets/fort-dole/objectives.ts";
import { Refusal } from "../../../rules/reason.ts";
import { own } from "../../../rules/schema.ts";
import { askLooseItem } from "../../actions/catalogue.ts";
import { askWho, creaturesIn, idsOf, nameOptions, roomIn } from "../../actions/fields.ts";
import type { Form } from "../../forms/form.ts";
import { belongingsOf } from "../../panel/belongings.ts";
import { askMark } from "./aim.ts";
import type { Forms } from "./button-places.ts";
import type { Situation, Test } from "./form-fields.ts";
import { noteStanding } from "./mission-forms.ts";

const living: Test = (creature) => !isDead(creature);
const livingOfficer: Test = (creature) => isOfficer(creature) && !isDead(creature);
const CHANGE = { min: -1000, max: 1000 };

/** Lists those on the map, and any that the action was started on. The targeted are ticked, or else the `usual`. */
function askCreatures(
  form: Form,
  here: Situation,
  test: Test,
  usual: Test = () => false,
  rooms = [here.room],
): string[] {
  const given = form.given<string[]>("at") ?? [];
  const listed = Object.entries(here.encounter.creatures).filter(
    ([id, each]) => (rooms.includes(each.room) || given.includes(id)) && test(each, id),
  );
  const ticked = here.targets.length ? here.targets : idsOf(listed.filter(([id, each]) => usual(each, id)));
  return askWho(form, here, nameOptions(listed), { ticked, alwaysAsk: true });
}

/** Everyone of a kind on the mission's scenes, all ticked. */
const askWholeMission = (form: Form, here: Situation, test: Test): string[] =>
  askCreatures(form, { ...here, targets: [] }, test, test, idsOf(roomsOfMission(here.encounter.rooms, here.room)));

/** A change of 0 would do nothing. */
function askChange(form: Form): number {
  const change = form.number("change", 0, CHANGE);
  if (!change) form.refuseWhenDone(new Refusal("noFigure"));
  return change;
}

export const GM_FORMS = {
  "end-turn": {
    icon: "clock",
    gm: true,
    buttons: { gmRaid: (here) => !roomIn(here)?.fight && { order: 10 } },
    ask: (_form, { room }) => ({ do: "end-turn", rooms: [room] }),
  },
  harm: {
    icon: "heart-crack",
    gm: true,
    buttons: { gmSheet: { order: 10 }, gmRaid: { order: 20 } },
    ask(form, here) {
      const at = askCreatures(form, here, living);
      const damage = form.number("damage", 0, { min: 0 });
      const [zone, wound] = [form.oneOf("zone", ZONES), form.oneOf("wound", WOUNDS)];
      if (!damage && wound === "none") form.refuseWhenDone(new Refusal("noFigure"));
      return { do: "harm", at, damage, zone, wound };
    },
  },
  heal: {
    icon: "heart-pulse",
    gm: true,
    buttons: { gmSheet: { order: 20 }, gmRaid: { order: 30 } },
    ask: (form, here) => ({ do: "heal", at: askCreatures(form, here, () => true) }),
  },
  morale: {
    icon: "flag",
    gm: true,
    buttons: { gmSheet: ({ creature }) => !isOfficer(creature) && { order: 30 }, gmRaid: { order: 40 } },
    ask(form, here) {
      const count = outnumbering(here, here.room);
      if (count) form.note(here.localizer.say("Dialog.outnumbering", { count }));
      const at = askCreatures(form, here, (each) => !isOfficer(each) && !isDead(each), resists);
      return { do: "morale", at, change: askChange(form) };
    },
  },
  stress: {
    icon: "brain",
    gm: true,
    buttons: { gmSheet: ({ creature }) => isOfficer(creature) && { order: 30 }, gmRaid: { order: 50 } },
    ask: (form, here) => ({
      do: "stress",
      at: askCreatures(form, here, livingOfficer, livingOfficer),
      change: askChange(form),
    }),
  },
  explode: {
    icon: "explosion",
    gm: true,
    buttons: { gmRaid: { order: 60 }, looseItem: ({ item }) => item.type === "explosive" && { order: 10 } },
    async ask(form, here) {
      const item = await askLooseItem<Explosive>(form, here, ({ type }) => type === "explosive");
      if (!item) throw new Refusal("noExplosive");
      const mark = askMark(form, here, item);
      const fragments = form.text("debris").trim() || item.fragments;
      return { do: "explode", item: { ...item, fragments }, room: here.room, ...mark };
    },
  },
  "set-barrier": {
    icon: "pen",
    gm: true,
    buttons: { door: ({ id, room }) => ({ order: 20, preset: { room, wall: id } }) },
    ask(form, here) {
      const wall = form.needed("wall");
      const now = own(roomIn(here)?.barriers ?? {}, wall);
      const { doorRating, doorDifficulty } = here.encounter.house;
      const barrier = {
        name: form.text("name", now?.name),
        rating: form.number("rating", now?.rating ?? doorRating, { min: 0 }),
        difficulty: form.number("difficulty", now?.difficulty ?? doorDifficulty, { min: 0, max: 100 }),
        barricade: form.number("barricade", now?.barricade ?? 0, { min: 0, max: 1000 }),
      };
      return { do: "set-barrier", room: here.room, wall, barrier };
    },
  },
  remove: {
    icon: "trash",
    gm: true,
    buttons: { thing: ({ id, room }) => ({ order: 20, preset: { room, thing: id } }) },
    ask: (form, { room }) => ({ do: "remove", room, thing: form.needed("thing") }),
  },
  "take-away": {
    icon: "user-minus",
    gm: true,
    buttons: { gmCreature: { order: 90 } },
    ask(form, here) {
      const at = askWho(form, here, nameOptions(creaturesIn(here)));
      const carried = belongingsOf(here, at);
      const leave = !!carried && form.flag("leave", true);
      if (carried)
        form.note(
          here.localizer.say(leave ? "TakeAway.stays" : "TakeAway.goes", { carried }),
          leave ? "info" : "warning",
        );
      form.note(here.localizer.say("TakeAway.note"));
      return { do: "take-away", at, leave };
    },
  },
  debrief: {
    icon: "flag-checkered",
    gm: true,
    buttons: { gmRaid: { order: 70 }, mission: ({ ended }) => !ended && { order: 40 } },
    ask(form, here) {
      form.note(here.localizer.say("Dialog.debrief"));
      noteStanding(form, here);
      const at = askWholeMission(form, here, living);
      return {
        do: "debrief",
        room: here.room || undefined,
        at,
        change: form.number("outcome", form.given<number>("change") ?? 0, CHANGE),
      };
    },
  },
  therapy: {
    icon: "couch",
    gm: true,
    buttons: {
      gmSetUp: { order: 20 },
      gmSheet: ({ by, creature }) => isOfficer(creature) && { order: 40, preset: { at: by } },
    },
    ask(form, here) {
      const worstFirst = creaturesIn(here, livingOfficer).toSorted(([, one], [, other]) => other.stress - one.stress);
      const options = worstFirst.map(([value, { name, stress }]) => ({
        value,
        label: here.localizer.say("Dialog.patient", { name, stress }),
      }));
      const at = form.choose("at", options);
      if (!at) throw new Refusal("nobodyChosen");
      const { stress, name = "" } = own(here.encounter.creatures, at) ?? {};
      if (stress === 0) form.note(here.localizer.say("Warning.noStress", { name }), "warning");
      return { do: "therapy", at, relief: form.optionalNumber("relief", { min: 1, max: 1000 }) };
    },
  },
  "next-mission": {
    icon: "calendar-plus",
    gm: true,
    buttons: { gmSetUp: { order: 30 }, mission: ({ ended }) => ended && { order: 5 } },
    ask(form, here) {
      form.note(here.localizer.say("Dialog.nextMission"));
      if (roomIn(here)?.debriefed) form.note(here.localizer.say("Mission.cleared"));
      const at = askWholeMission(form, here, livingOfficer);
      if (at.some((id) => own(here.encounter.creatures, id)?.mission === "underway"))
        form.note(here.localizer.say("Warning.notEnded"), "warning");
      return { do: "next-mission", at, heal: form.flag("heal", true) };
    },
  },
} satisfies Forms;

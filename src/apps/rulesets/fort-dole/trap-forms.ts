import { minBy, sortBy } from "es-toolkit";
import { Refusal } from "../../../rules/reason.ts";
import { isOfficer } from "../../../rules/rulesets/fort-dole/body.ts";
import { type Explosive, type Item, TRIGGERS } from "../../../rules/rulesets/fort-dole/items.ts";
import { spotOf } from "../../../rules/rulesets/fort-dole/trap-triggers.ts";
import { isArmed, LONGEST_TIMER, Trap, triggerOf } from "../../../rules/rulesets/fort-dole/trap.ts";
import { own } from "../../../rules/schema.ts";
import { distanceTo, middlesOf, type Point } from "../../../rules/shared/map.ts";
import { askLooseItem, looseOptions, selectLoose } from "../../actions/catalogue.ts";
import { roomIn } from "../../actions/fields.ts";
import { actorIn } from "../../actions/situation.ts";
import { lookOf } from "../../devices.ts";
import type { Form, Option } from "../../forms/form.ts";
import { askMark, reachRings, spotRing } from "./aim.ts";
import type { Forms } from "./button-places.ts";
import { askModifier, atRange, doorsIn, type Input, type Situation } from "./form-fields.ts";
import { shownTrap } from "./trap-view.ts";

const USUAL_TIMER = 10;
const DIFFICULTY = { min: 0, max: 100 };

const isExplosive = ({ type }: Item): boolean => type === "explosive";

interface Located extends Option {
  position: Point;
}

/** One of some things on the map. A click there chooses the nearest. */
function askNearest(form: Form, here: Situation, name: string, things: Located[], item?: Explosive): string {
  const options = things.map(({ value, label }) => ({ value, label }));
  const chosen = form.select(name, options);
  const { position } = things.find(({ value }) => value === chosen) ?? {};
  form.onMap = {
    markers: item ? reachRings(here, position, item) : spotRing(here, position, 0.5),
    clicked([x, y], level) {
      const inView = things.filter(({ position: [, , , on = level] }) => on === level);
      return { [name]: minBy(inView, ({ position: at }) => Math.hypot(at[0] - x, at[1] - y))?.value ?? chosen };
    },
  };
  return chosen;
}

function askTrappedDoor(form: Form, here: Situation, item: Explosive): string {
  const doors = sortBy(doorsIn(here), [({ wall }) => Number(wall.open)]).flatMap(({ id, name, wall }) =>
    middlesOf(roomIn(here), wall)
      .slice(0, 1)
      .map((position) => ({ value: id, label: name, position })),
  );
  if (!doors.length) throw new Refusal("noDoor");
  return askNearest(form, here, "door", doors, item);
}

function trapsIn(here: Situation): (Located & { trap: Trap })[] {
  const room = roomIn(here);
  if (!room) return [];
  return Object.entries(room.traps).map(([value, trap]) => {
    const label = lookOf(here.localizer, shownTrap(here, trap)).text;
    return { value, label, trap, position: spotOf(room, trap) };
  });
}

/** Those made for another kind of trap are left out, so the choice follows the trigger. */
async function askExplosive(form: Form, here: Situation, trigger: Explosive["trap"]): Promise<Explosive> {
  const madeFor = (...uses: Explosive["trap"][]) =>
    looseOptions<Item>(here, (item) => item.type === "explosive" && uses.includes(item.trap));
  const [usual] = await madeFor(trigger);
  const item = await selectLoose<Explosive>(form, "loose", await madeFor(trigger, "none"), { initial: usual?.value });
  if (!item) throw new Refusal("noExplosive");
  return item;
}

async function askTrap(form: Form, here: Situation): Promise<Input<"set-trap">> {
  const thing = form.given("thing");
  const old = own(roomIn(here)?.traps ?? {}, thing);
  const isChosen = !!(form.given("item") ?? form.given("source"));
  const chosen = old?.item ?? (isChosen ? await askLooseItem<Explosive>(form, here, isExplosive) : undefined);
  const given = { door: form.given("door") ?? "", timer: form.given<number>("timer") ?? null };
  const isNew = !given.door && !form.given("position") && !form.given("at");
  const trigger = form.oneOf(
    "trigger",
    TRIGGERS,
    isNew && chosen && chosen.trap !== "none" ? chosen.trap : triggerOf(given),
  );
  const item = chosen ?? (await askExplosive(form, here, trigger));
  const place = trigger === "door" ? { door: askTrappedDoor(form, here, item) } : askMark(form, here, item, "");
  const timer = trigger === "timer" ? form.number("timer", USUAL_TIMER, { min: 0, max: LONGEST_TIMER }) : undefined;
  const usual = Trap.entries;
  const radius =
    trigger === "spot" ? form.number("radius", usual.radius.default, { min: 0.1, max: 100, step: 0.1 }) : undefined;
  if (radius && "position" in place) form.onMap?.markers.push(...spotRing(here, place.position, radius));
  const hidden = form.flag("hidden", true);
  const concealment = hidden ? form.number("concealment", usual.concealment.default, DIFFICULTY) : old?.concealment;
  const difficulty = form.number("defusing", form.given<number>("difficulty") ?? usual.difficulty.default, DIFFICULTY);
  if (old && !isArmed(old)) form.note(here.localizer.say("Warning.rearms"), "warning");
  return { do: "set-trap", room: here.room, thing, item, ...place, timer, radius, hidden, concealment, difficulty };
}

/** The values with which a trap's own form starts. */
function settingsOf({ door, position, timer, radius, hidden, concealment, difficulty }: Trap) {
  return { door, position, timer, radius, hidden, concealment, difficulty };
}

export const TRAP_FORMS = {
  search: {
    icon: "magnifying-glass",
    buttons: { other: ({ creature }) => isOfficer(creature) && { order: 5 } },
    ask(form, { by, localizer, encounter }) {
      form.note(localizer.say("Dialog.search", { metres: encounter.house.searchRange }));
      return { do: "search", by, modifier: askModifier(form) };
    },
  },
  defuse: {
    icon: "scissors",
    risky: true,
    buttons: {
      other: (turn) => Object.values(roomIn(turn)?.traps ?? {}).some(isArmed) && { order: 6 },
      trap: ({ trap, by }) => !!by && isArmed(trap) && { order: 10 },
    },
    ask(form, here) {
      const armed = trapsIn(here)
        .filter(({ trap }) => isArmed(trap))
        .map(({ value, label, position }) => ({ value, label, metres: distanceTo(actorIn(here), position) }));
      const options = sortBy(armed, ["metres"]).map(({ value, label, metres }) => ({
        value,
        label: atRange(here, label, metres),
      }));
      const thing = form.given("thing") ?? form.select("thing", options);
      if (!thing) throw new Refusal("noTrap");
      form.note(here.localizer.say("Dialog.defuse", { by: here.encounter.house.defusingSlip }));
      return { do: "defuse", by: here.by, thing, modifier: askModifier(form) };
    },
  },
  "set-trap": {
    icon: "bomb",
    gm: true,
    harmless: true,
    buttons: {
      gmRaid: { order: 62 },
      gmSetUp: { order: 10 },
      looseItem: ({ item }) => isExplosive(item) && { order: 20 },
      door: ({ id, room, wall }) => !wall.open && { order: 30, label: "trapDoor", preset: { room, door: id } },
      trap: ({ trap }) => ({ order: 20, label: "editTrap", icon: "up-down-left-right", preset: settingsOf(trap) }),
    },
    ask: askTrap,
  },
  "reveal-trap": {
    icon: "eye",
    gm: true,
    buttons: { trap: ({ trap }) => isArmed(trap) && !trap.found && { order: 30 } },
    ask: (form, { room }) => ({ do: "reveal-trap", room, thing: form.needed("thing") }),
  },
  "spring-trap": {
    icon: "explosion",
    gm: true,
    buttons: { trap: ({ trap }) => isArmed(trap) && { order: 40 } },
    ask: (form, { room }) => ({ do: "spring-trap", room, thing: form.needed("thing") }),
  },
  "remove-trap": {
    icon: "trash",
    gm: true,
    sends: "remove",
    buttons: { trap: { order: 50, label: "remove" }, gmRaid: (here) => trapsIn(here).length && { order: 64 } },
    ask(form, here) {
      const thing = form.given("thing") ?? askNearest(form, here, "thing", trapsIn(here));
      if (!thing) throw new Refusal("noTrap");
      return { do: "remove", room: here.room, thing };
    },
  },
  "pass-time": {
    icon: "hourglass-half",
    gm: true,
    buttons: { gmRaid: (here) => !roomIn(here)?.fight && { order: 15 } },
    ask: (form, { room }) => ({
      do: "pass-time",
      room,
      turns: form.number("turns", 15, { min: 1, max: LONGEST_TIMER }),
    }),
  },
} satisfies Forms;

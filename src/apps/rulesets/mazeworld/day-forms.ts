import { range } from "es-toolkit";
import { actorOf } from "../../../referee/reading/placement.ts";
import { Refusal } from "../../../rules/reason.ts";
import { isBleeding, isDead } from "../../../rules/rulesets/mazeworld/body.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import type { Event } from "../../../rules/rulesets/mazeworld/events.ts";
import { couldEat } from "../../../rules/rulesets/mazeworld/meals.ts";
import { isFood, isPlayerCharacter, mainNeedOf } from "../../../rules/rulesets/mazeworld/needs.ts";
import { hasTimersOrClouds } from "../../../rules/rulesets/mazeworld/passing.ts";
import { type Encounter, inCombat } from "../../../rules/rulesets/mazeworld/room.ts";
import { PERIODS, periodsUntil, timeAfter, type World } from "../../../rules/rulesets/mazeworld/world.ts";
import { own, parse } from "../../../rules/schema.ts";
import type { Localizer } from "../../../text/localizer.ts";
import { rehearse, situationOf } from "../../actions/situation.ts";
import type { Form } from "../../forms/form.ts";
import type { Forms, Places } from "./button-places.ts";
import type { Input, Situation } from "./form-fields.ts";
import { charactersOf, partyIn } from "./party-forms.ts";

/* The forms for the clock of days, sleep and meals. */

export const timeText = (localizer: Localizer, time: Pick<World, "day" | "period">): string =>
  localizer.say("Campaign.time", localizer.blanks(time));

/** The player characters, wherever they are. Once players own some, one that nobody owns is a spare, and left out. */
export function partyOf(here: Situation): string[] {
  const all = [...new Set([...charactersOf(here), ...partyIn(here).map(([id]) => id)])];
  const owned = all.filter((id) => actorOf(id)?.hasPlayerOwner);
  return owned.length ? owned : all;
}

/** Those who were named, or else the party, in a situation that holds them all. The dead are left out. */
export function partyFor(form: Form, here: Situation): { all: Situation; at: string[] } {
  const given = form.given<string[]>("at");
  const named = given ? [...given, ...(form.given<string[]>("awake") ?? [])] : partyOf(here);
  const all = situationOf(here.rules, { named });
  const isAlive = (creature: Creature | undefined): boolean => !!creature && !isDead(creature);
  return { all, at: named.filter((id) => isAlive(own(all.encounter.creatures, id))) };
}

type TimeCommand = Input<"new-day" | "pass-time" | "sleep" | "arrive">;

/** Moving the clock plays no turns, so the GM is told of whatever is waiting for one, and of a death by Fatigue. */
export function warned<C extends TimeCommand>(form: Form, all: Situation, party: string[], command: C): C {
  const { rules, localizer, encounter } = all;
  const played = all.redoing || rehearse<Encounter, Event>(all, parse(rules.command, command));
  const after = played === true || played instanceof Refusal ? encounter : played.after;
  const dangers: Record<string, (creature: Creature, id: string) => boolean> = {
    bleeding: isBleeding,
    burning: ({ burning }) => burning,
    timer: ({ room, escaped }) => !escaped && !!encounter.rooms[room] && hasTimersOrClouds(encounter.rooms[room]),
    combat: ({ room }) => inCombat(encounter.rooms[room]),
    dies: (_, id) => isDead(after.creatures[id] as Creature),
  };
  for (const [danger, threatens] of Object.entries(dangers)) {
    const names = party.flatMap((id) => {
      const creature = encounter.creatures[id] as Creature;
      return threatens(creature, id) ? creature.name : [];
    });
    if (names.length) form.note(localizer.say(`Campaign.warn.${danger}`, { names: localizer.list(names) }), "warning");
  }
  if (form.notes.length) form.note(localizer.say("Campaign.noTurns"));
  return command;
}

function askSleep(form: Form, here: Situation): Input<"sleep"> {
  const { all, at: party } = partyFor(form, here);
  const { localizer, encounter } = all;
  const { world } = encounter;
  if (!party.length) throw new Refusal("noCharacters");
  const lengths = range(1, PERIODS.length + 1).map((count) => ({
    value: String(count),
    label: localizer.say("Campaign.until", { time: timeText(localizer, timeAfter(world, count)), count }),
  }));
  const untilMorning = periodsUntil(world, "morning");
  const periods = Number(form.select("periods", lengths, String(untilMorning > 2 ? 1 : untilMorning)));
  const options = party.map((value) => ({ value, label: encounter.creatures[value]?.name ?? "" }));
  const named = form.given<string[]>("at") ?? party;
  const abed = here.redoing ? [] : named.filter((id) => encounter.creatures[id]?.asleep);
  const at = form.checks("sleepers", options, abed.length ? abed : named);
  if (!at.length) throw new Refusal("nobodyChosen");
  const command = warned(form, all, party, { do: "sleep", at, awake: party.filter((id) => !at.includes(id)), periods });
  if (periods >= periodsUntil(world, "night")) form.note(localizer.say("Campaign.pastMidnight"));
  return command;
}

const mealButton = ({ creature, room }: Places["member"]) =>
  !inCombat(room) && couldEat([creature]) && { order: 85, label: "eatFill" };

function bedButton({ creature, room }: Places["member"]) {
  if (creature.asleep) return { order: 86, label: "wake", icon: "sun", preset: { asleep: false } };
  return isPlayerCharacter(creature) && !inCombat(room) && { order: 86 };
}

export const DAY_FORMS = {
  "pass-time": {
    icon: "forward",
    gm: true,
    harmless: true,
    buttons: { campaign: { order: 10 } },
    ask(form, here) {
      const { all, at } = partyFor(form, here);
      return warned(form, all, at, { do: "pass-time", at, periods: form.given<number>("periods") });
    },
  },
  "new-day": {
    icon: "calendar-plus",
    gm: true,
    harmless: true,
    buttons: { campaign: { order: 20 } },
    ask(form, here) {
      const { all, at } = partyFor(form, here);
      return warned(form, all, at, { do: "new-day", at });
    },
  },
  sleep: {
    icon: "bed",
    gm: true,
    harmless: true,
    buttons: {
      campaign: ({ party }) => party.length && { order: 30 },
      gmPlay: ({ shown }) => !inCombat(shown) && { order: 40 },
    },
    ask: askSleep,
  },
  feed: {
    icon: "utensils",
    gm: true,
    buttons: { campaign: ({ party }) => party.length && { order: 40 } },
    ask(form, here) {
      const { at } = partyFor(form, here);
      if (!at.length) throw new Refusal("noCharacters");
      return { do: "feed", at };
    },
  },
  "set-clock": {
    icon: "clock",
    gm: true,
    buttons: { clock: { order: 10 } },
    ask(form, { encounter: { world }, localizer }) {
      form.note(localizer.say("Campaign.onlySets"));
      return {
        do: "set-clock",
        day: form.number("day", world.day, { min: 1 }),
        period: form.oneOf("period", PERIODS, world.period),
      };
    },
  },
  eat: {
    icon: "utensils",
    buttons: {
      item: ({ item }) =>
        isFood(item) && { order: 5, ...(mainNeedOf(item) === "hydration" && { label: "drink", icon: "glass-water" }) },
      turn: mealButton,
      member: mealButton,
    },
    ask: (form, { by }) => ({ do: "eat", by, with: form.given("with"), count: form.given<number>("count") }),
  },
  "lie-down": {
    icon: "bed",
    buttons: { turn: (place) => place.onSheet && bedButton(place), member: bedButton },
    ask: (form, { by }) => ({ do: "lie-down", by, asleep: form.given<boolean>("asleep") }),
  },
} satisfies Forms;

import { mapValues, omit, pick } from "es-toolkit";
import { expect } from "vitest";
import { english } from "../../lang/index.ts";
import { seededRandom } from "../../src/rules/dice.ts";
import { attempt, Refusal } from "../../src/rules/reason.ts";
import { countingIds, resolve } from "../../src/rules/resolve.ts";
import { UNSTORED_ROOM_FIELDS } from "../../src/rules/rule-set.ts";
import { parse } from "../../src/rules/schema.ts";
import { afterFavors } from "../../src/rules/step.ts";
import { reportOf } from "../../src/text/report/index.ts";
import { plainStory, storyOf } from "../../src/text/story.ts";
import { localizerFor } from "../../src/text/formatters.ts";
import { dictionaryOf, translatorFrom } from "../../src/text/translator.ts";

export const translator = translatorFrom(dictionaryOf("en", english));

/** A key that `lang/` lacks, a blank left unfilled, or a value that never was one. */
const UNTOLD = /MW\.|{\w+}|undefined|NaN|\[object/;

const OPERATIONS = { "+": (a, b) => a + b, "×": (a, b) => a * b, "÷": (a, b) => a / b };

export const workingIn = ({ steps, victims }) => [...steps, ...victims].flatMap(({ working }) => working?.() ?? []);

const isClosing = ({ type }) => ["result", "glimpse", "condition", "seen"].includes(type);

/** A test may give the events of several actions. Each ends with the events that close its creatures' lines. */
function actionsIn(events) {
  const starts = events.flatMap((event, index) =>
    !index || (isClosing(events[index - 1]) && !isClosing(event)) ? index : [],
  );
  return starts.map((start, nth) => events.slice(start, starts[nth + 1]));
}

/** The sums on an action's card. The rows of each must give its total, with less than 1 put down to rounding. */
export function checkedSums(rules, events) {
  const sums = actionsIn(events)
    .flatMap((own) => workingIn(reportOf(rules, { events: own, nameOf: (id) => id }, translator)))
    .filter((each) => each.rows);
  const isWrong = ({ rows, total }) =>
    !(Math.abs(rows.reduce((running, { op, value }) => OPERATIONS[op](running, value), 0) - total) < 1e-5) ||
    rows.some(({ label, value }) => label.startsWith("rounding") && Math.abs(value) >= 1);
  expect(sums.filter(isWrong)).toEqual([]);
  return sums;
}

/** The story of some events, which must be told in full. */
export function told(rules, events, nameOf = (id) => id) {
  const story = storyOf(rules, events, translator, nameOf);
  const text = [...plainStory(story, translator), ...story.offers.map((offer) => offer.text)].join("\n");
  expect(text).not.toMatch(UNTOLD);
  checkedSums(rules, events);
  return text;
}

/** The code of the refusal that `work` must throw, which must be told in full. */
export function refusalOf(rules, work) {
  const refusal = attempt(work);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(localizerFor(rules, translator).reason(refusal.reason)).not.toMatch(UNTOLD);
  return refusal.reason.code;
}

/** Whatever the rules leave behind must be fit to store. */
export function checkFigures(rules, { creatures, rooms }) {
  for (const creature of Object.values(creatures)) {
    parse(rules.creature, pick(creature, Object.keys(rules.creature.entries)));
    for (const item of Object.values(creature.items))
      parse(rules.items[item.type], omit(item, ["type", "name", "img"]));
  }
  for (const room of Object.values(rooms)) parse(rules.room, omit(room, UNSTORED_ROOM_FIELDS));
}

/** The rules share with an encounter what they do not change, so a change in place to any of it must throw. */
export function frozen(value) {
  if (typeof value === "object" && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export const END = { do: "end-turn" };

/**
 * Plays steps among a standing cast, on a rule set that has Sides. `a` on Side 1 and `b` on Side 4 carry two of
 * every item; `z` and `y` stand on Side 2; Side 3 is empty. A set-up changes their figures (`null` leaves one out) and
 * adds to the scenario. With `calm` there is no combat, and with `force` the GM overrides the rules.
 */
export function gameOf(rules, items, usualDice) {
  const carries = mapValues(items, () => 2);
  const cast = { a: { side: 1, carries }, z: { side: 2 }, y: { side: 2 }, b: { side: 4, carries } };

  function play(steps, { a, b, y, z, calm = false, force = false, ask, ...more } = {}) {
    const present = Object.entries({ a, z, y, b }).filter(([, figures]) => figures !== null);
    const read = rules.scenario.read({
      ...more,
      items: { ...items, ...more.items },
      creatures: Object.fromEntries(present.map(([id, figures]) => [id, { ...cast[id], ...figures }])),
      steps: [steps].flat(Infinity).map((step) => ({ ...step, dice: { ...usualDice, ...step.dice } })),
    });
    let { encounter } = read;
    if (calm) encounter.rooms.room.fight = null;
    const [random, newId, events, rolls] = [seededRandom(1), countingIds(), [], []];
    let last;
    for (const step of read.steps) {
      const { dice, favors } = afterFavors(rules, frozen(encounter), step, random);
      last = resolve(rules, encounter, step.command, { dice, favors, newId, force, ask });
      encounter = last.after;
      events.push(...last.events);
      rolls.push(...dice.log.map(({ purpose }) => purpose));
    }
    checkFigures(rules, encounter);
    const { creatures, ...outcome } = rules.scenario.outcome(encounter, events);
    const [room, story] = [encounter.rooms.room, told(rules, events)];
    return {
      ...creatures,
      ...outcome,
      encounter,
      room,
      events,
      rolls,
      story,
      quiet: last?.quiet,
      favorable: last?.favorable,
    };
  }

  return { play, refused: (steps, setup) => refusalOf(rules, () => play(steps, setup)) };
}

export const toss = (item, dice = {}, more = {}) => ({ do: "throw", by: "a", with: item, at: "z", dice, ...more });
export const attack = (item, dice = {}, more = {}) => ({ ...toss(item, dice, more), do: "attack" });
export const plant = (item, more = {}) => ({ do: "plant", by: "a", with: item, as: "d", ...more });
export const move = (by, to, more = {}) => ({ do: "move", by, to, ...more });
export const act = (what, by, more = {}) => ({ do: what, by, ...more });
export const turns = (count) => Array.from({ length: count }, () => END);

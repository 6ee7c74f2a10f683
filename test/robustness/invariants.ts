/** What must hold after any step of any fight. The random sequences and the soak share it. */
import { omit, pick, sum, uniqBy } from "es-toolkit";
import { expect } from "vitest";
import { isFood } from "../../src/rules/rulesets/mazeworld/needs.ts";
import { wallsBetween } from "../../src/rules/shared/map.ts";
import { checkFigures } from "../support/rules.ts";
import { FRIEND, HERO, SCENE } from "./cast.ts";
import { areaAt, encounterOf, thingsOf, trapsIn } from "./encounters.ts";
import { SECRET } from "./maze.ts";

/** Rounds are counted by calibre, whether they are loose, in a magazine or in a weapon. So is what a kit holds. */
function partsOf({ type, name, quantity, calibre, rounds, loadedWith, loaded, magazine, holds = [] }) {
  const held = holds.map((each) => [each.name, quantity * each.quantity]);
  if (type !== "weapon") return [[calibre || name, quantity * (rounds ?? 1)], ...held];
  const inside = rounds ?? (magazine && (loaded ?? magazine));
  return [
    [name, quantity],
    [loadedWith?.calibre || calibre || loadedWith?.name || `rounds of ${name}`, quantity * (inside ?? 0)],
  ];
}

function tally(items) {
  const counts = new Map();
  for (const [what, count] of items.flatMap(partsOf)) counts.set(what, (counts.get(what) ?? 0) + count);
  return counts;
}

const lyingIn = ({ rooms }) => Object.values(rooms).flatMap((room) => Object.values(thingsOf(room)));
const thereIn = (encounter) => [...lyingIn(encounter), ...trapsIn(encounter)];
const carriedIn = ({ creatures }) => Object.values(creatures).flatMap(({ items }) => Object.values(items));
const belongingsOf = ({ creatures }) => [
  ...carriedIn({ creatures }),
  { name: "money", quantity: sum(Object.values(creatures).map(({ money = 0 }) => money)) },
];
const censusOf = (encounter) => tally([...belongingsOf(encounter), ...lyingIn(encounter).map(({ item }) => item)]);
const placedIn = ({ rooms }) =>
  Object.values(rooms).flatMap(({ devices, charges }) => Object.entries({ ...devices, ...charges }));

/** How many things a command may use up, beside the placed ones that go off meanwhile. */
const USES = {
  ...Object.fromEntries(["throw", "plant", "use", "defuse", "repair", "clear-jam"].map((kind) => [kind, 1])),
  ...Object.fromEntries(["attack", "shoot", "act", "next", "remove", "reset-room"].map((kind) => [kind, Infinity])),
};

/** The count in the world changes only by use, and by what the GM places or takes away. */
export function checkItems(before, after, commands) {
  const [was, is] = [censusOf(before), censusOf(after)];
  const made = tally(
    commands.flatMap(({ do: kind, item }) =>
      kind === "place-device" ? { ...item, quantity: 1 } : kind === "place-item" ? item : [],
    ),
  );
  const left = new Set(placedIn(after).map(([id]) => id));
  const takenAway = commands.flatMap(({ do: kind, at }) => (kind === "take-away" ? at : []));
  const gone = tally([
    ...placedIn(before).flatMap(([id, { item }]) => (left.has(id) ? [] : item)),
    ...belongingsOf({ creatures: pick(before.creatures, takenAway) }),
  ]);
  const changes = [...new Set([...was.keys(), ...is.keys()])].map((what) => {
    const change = (is.get(what) ?? 0) - (was.get(what) ?? 0);
    return { what, gained: change - (made.get(what) ?? 0), lost: -change - (gone.get(what) ?? 0) };
  });
  expect(
    changes.filter(({ gained }) => gained > 0),
    "items are made",
  ).toEqual([]);
  const hasMeal = commands.some((command) => ["eat", "feed"].includes(command.do));
  const eaten = hasMeal
    ? carriedIn(before)
        .filter(isFood)
        .map(({ name }) => name)
    : [];
  const losses = changes.filter(({ what, lost }) => lost > 0 && !eaten.includes(what));
  expect(sum(losses.map(({ lost }) => lost)), `items are lost: ${JSON.stringify(losses)}`).toBeLessThanOrEqual(
    sum(commands.map((command) => USES[command.do] ?? 0)),
  );
}

export function checkStored(rules, { creatures, rooms }) {
  checkFigures(rules, { creatures, rooms: Object.values(rooms).map((room) => omit(room, ["walls"])) });
}

export function checkIcons(rules, look) {
  const { creatures } = encounterOf(rules, look);
  for (const { uuid, name, icons } of look.tokens) {
    const due = rules.statuses.filter((status) => status.holds(creatures[uuid])).map(({ id }) => id);
    expect(icons, `the icons of ${name}`).toEqual(due.toSorted((one, other) => (one < other ? -1 : 1)));
  }
}

/** A token that counts as on a Side of the map stands there. `cards` are those just applied, which say where some went. */
export function checkSides(rules, look, cards = []) {
  if (rules.space.kind !== "sides") return;
  const { creatures, rooms } = encounterOf(rules, look);
  const sent = new Map();
  for (const { command, events } of cards) {
    if (command.do === "put") for (const id of command.at) sent.set(id, command.side);
    for (const { type, by, side } of events) if (type === "moves" || type === "enters") sent.set(by, side);
    // Whoever is stopped or killed on the way stays where it was, and an attacker may close in.
    if (events.some(({ type }) => ["cancelled", "condition", "attacks", "plants"].includes(type))) sent.clear();
  }
  for (const token of uniqBy(look.tokens, ({ uuid }) => uuid)) {
    const { room, side, escaped } = creatures[token.uuid];
    if (escaped || !(rooms[room].areas.whole || room === `${SCENE}_first`)) continue;
    expect(areaAt(rules, look, token), `where ${token.name} stands`).toEqual({
      room,
      side: sent.get(token.uuid) ?? side,
    });
  }
}

const NEARBY = [-0.25, 0, 0.25].flatMap((east) => [-0.25, 0, 0.25].map((south) => [east, south]));

/** The names that the characters could know now, worked out plainly and generously. */
function knowable(rules, encounter) {
  const { creatures, rooms } = encounter;
  const known = Object.values(rooms).filter((room) => rules.isDiscovered?.(room) ?? true);
  const isSeen = ({ hidden, room, position }) =>
    !hidden &&
    known.includes(rooms[room]) &&
    (!position ||
      [HERO, FRIEND].some((eye) =>
        NEARBY.some(
          ([east, south]) =>
            !wallsBetween(rooms[room], creatures[eye].position, [position[0] + east, position[1] + south, 0]).length,
        ),
      ));
  const things = thereIn({ rooms: known }).filter(({ hidden }) => !hidden);
  return [
    ...known,
    ...Object.values(creatures).filter(isSeen),
    ...things.map(({ item }) => item),
    ...carriedIn(encounter),
    // The GM tells the team of an objective's target.
    ...known.flatMap(({ objectives = {}, progress }) =>
      Object.entries(objectives).flatMap(([key, each]) => (!each.secret || progress[key] === "met" ? each : [])),
    ),
  ];
}

/** The names that the players have had no way to learn so far. */
export class Secrets {
  #all = new Set();
  #out = new Set();

  constructor(rules) {
    this.rules = rules;
  }

  /** Call it with each state that the fight goes through, and the events that led there. */
  follow(encounter, events = []) {
    const { creatures, rooms } = encounter;
    const all = [...Object.values(creatures), ...Object.values(rooms), ...thereIn(encounter).map(({ item }) => item)];
    for (const { name } of all) if (SECRET.test(name)) this.#all.add(name);
    for (const { name } of knowable(this.rules, encounter)) this.#out.add(name);
    // A player knows the room that their character stands in by name, and a device gives itself away by going off.
    for (const id of [HERO, FRIEND]) this.#out.add(rooms[creatures[id].room]?.name);
    for (const { type, item } of events) if (type === "detonated") this.#out.add(item);
    // A card that waits for Apply already says what a character's search finds.
    for (const { type, kind = type, who, by = who, item } of events)
      if (/^finds(\.|$)/.test(kind) && [HERO, FRIEND].includes(by)) this.#out.add(item);
  }

  get names() {
    return [...this.#all].filter((name) => !this.#out.has(name));
  }

  check(shown) {
    const places = this.names.map((name) => shown.indexOf(name)).filter((at) => at >= 0);
    const leaks = places.map((at) => shown.slice(Math.max(0, at - 80), at + 80));
    expect(leaks, "a player is shown a hidden name").toEqual([]);
  }
}

/** Stored documents as the rules see them, and random commands for them. It shares no code with the referee. */
import { chunk, memoize, omit, sortBy } from "es-toolkit";
import { describe } from "../../src/rules/describe.ts";
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { attempt, Refusal } from "../../src/rules/reason.ts";
import { countingIds, resolve } from "../../src/rules/resolve.ts";
import { parse } from "../../src/rules/schema.ts";
import { subtypeOf } from "../../src/rules/subtypes.ts";
import { fieldsWith } from "../../src/rules/traits.ts";
import { frozen } from "../support/rules.ts";
import { COMBAT, FRIEND, HERO, ROOM, SCENE } from "./cast.ts";

const WHOLE_SCENE = { x: 0, y: 0, width: 3000, height: 2000 };

/** The room and Side that a token stands on. Each room here is one rectangle, or is not on the map. */
export function areaAt(rules, { rooms, regions = [] }, { x, y }) {
  const marked = Object.entries(rooms?.[rules.id] ?? {}).flatMap(([key, { areas }]) =>
    regions.filter(({ _id }) => _id === areas?.whole).map(({ shapes }) => [`${SCENE}_${key}`, shapes[0]]),
  );
  for (const [room, box] of marked.length ? marked : [[ROOM, WHOLE_SCENE]]) {
    const [across, down] = [(x + 50 - box.x) / box.width, (y + 50 - box.y) / box.height];
    if ([across, down].every((share) => share >= 0 && share < 1))
      return { room, side: 1 + Number(across >= 0.5) + 2 * Number(down >= 0.5) };
  }
  return { room: ROOM, escaped: true };
}

function placeOf(rules, look, token) {
  const { space } = rules;
  if (space.kind === "sides") return token.system.room ? {} : areaAt(rules, look, token);
  const span = space.bySpaces ? 0 : 1;
  return { room: ROOM, position: [token.x / 100 + 0.5, token.y / 100 + 0.5, 0], footprint: [span, span] };
}

function wallOf({ _id, c, door, ds }) {
  const [from, to] = chunk(
    c.map((pixels) => pixels / 100),
    2,
  );
  return [_id, { from, to, door: !!door, locked: ds === 2, open: ds === 1 }];
}

/** `tokens` have the `uuid`, `system` and `items` of their actors. */
export function encounterOf(rules, look) {
  const { tokens, rooms, round, walls = [] } = look;
  const creatures = tokens.map((token) => {
    const items = token.items.map((item) => [
      item._id,
      { ...item.system, type: subtypeOf(item).kind, name: item.name, img: item.img },
    ]);
    const npc = ![HERO, FRIEND].includes(token.uuid);
    const who = { name: token.name, team: String(token.disposition), hidden: !!token.hidden, npc };
    return [token.uuid, { ...token.system, ...placeOf(rules, look, token), ...who, items: Object.fromEntries(items) }];
  });
  const fights = (key) => key === "first" || creatures.some(([, { room }]) => room === `${SCENE}_${key}`);
  const read = Object.entries({ first: {}, ...rooms?.[rules.id] }).map(([key, stored]) => [
    `${SCENE}_${key}`,
    {
      ...parse(rules.room, stored),
      name: stored.name || "Arena",
      fight: round && fights(key) ? { id: COMBAT, round } : null,
      ...(rules.space.kind === "map" && { walls: Object.fromEntries(walls.map(wallOf)) }),
      ...(rules.space.bySpaces && { grid: { middle: [0.5, 0.5], across: [1, 0], down: [0, 1] } }),
    },
  ]);
  return {
    creatures: Object.fromEntries(creatures),
    rooms: Object.fromEntries(read),
    house: parse(rules.house, {}),
    ...(rules.world && { world: parse(rules.world, {}) }),
  };
}

/** A cast that is `calm` is not in combat. */
export function startOf({ rules, actors, scene, calm = false }) {
  const tokens = scene.tokens.map((token) => {
    const { _id, system, items } = actors.find((actor) => actor._id === token.actorId);
    const uuid = `${token.actorLink ? "" : `Scene.${SCENE}.Token.${token._id}.`}Actor.${_id}`;
    return { ...token, uuid, system, items };
  });
  return structuredClone(
    encounterOf(rules, { ...scene, tokens, rooms: scene.flags?.mazeworld.rooms, round: calm ? 0 : 1 }),
  );
}

/** These keep the clock or reshape the map, and have tests of their own. */
const LEFT_OUT = ["unwind", "declare", "act", "order", "next", "remove-room", "end-combat", "next-room", "fill-room"];
const HANDLING = ["give", "drop", "pick-up", "reload", "load", "place-device"];
/** Other commands have nothing to work on until one of these is played. */
const SETTING_UP = ["plant", "set-trap", "add-objective"];
const OFTEN = [...SETTING_UP, "throw", "defuse", "attack", "shoot", "move", "end-turn", "heal", ...HANDLING];
/** Most commands of some kinds are refused, so a kind is tried this often before another is drawn. */
const triesOf = ({ entries }) => (SETTING_UP.includes(entries.do.literal) ? 100 : 12);
const shapeOf = memoize(describe);

export const pickWith = (random) => (list) => list[random(0, Math.max(0, list.length - 1))];

/** All that lies in a room, by id. */
export const thingsOf = ({ devices, dropped, floor, charges }) => ({ ...devices, ...dropped, ...floor, ...charges });

/** A trap is nobody's belonging, and stays in its room when it is spent. */
export const trapsIn = ({ rooms }) => Object.values(rooms).flatMap(({ traps = {} }) => Object.values(traps));

function fieldsFor(rules, encounter, random) {
  const pick = pickWith(random);
  const ids = Object.keys(encounter.creatures);
  const by = pick([...ids.slice(0, 2), ...ids]);
  const idsIn = (part) => Object.values(encounter.rooms).flatMap((room) => Object.keys(part(room) ?? {}));
  const things = idsIn((room) => ({ ...thingsOf(room), ...room.traps }));
  const item = () => pick(Object.keys(encounter.creatures[by].items));
  const near = () =>
    encounter.creatures[pick(ids)].position?.slice(0, 2).map((at) => Math.max(0.5, at + random(-2, 2)));
  const someone = ({ kind }) => (kind === "list" ? [pick(ids)] : pick([...ids, ...ids, ...things]));
  const explosives = Object.values(encounter.creatures).flatMap(({ items }) =>
    Object.values(items).filter(({ type }) => type === "explosive"),
  );
  const named = {
    by: () => by,
    room: () => (random(0, 1) && encounter.creatures[by].room) || pick(Object.keys(encounter.rooms)),
    rooms: () => Object.keys(encounter.rooms),
    ...Object.fromEntries(["door", "wall"].map((key) => [key, () => pick(idsIn(({ walls }) => walls))])),
    objective: () => pick(idsIn(({ objectives }) => objectives)),
    as: () => `d${random(1, 1e6)}`,
    item: () => pick(explosives),
    position: near,
    ...Object.fromEntries(["at", "others", "helpers", "dive"].map((key) => [key, someone])),
    ...Object.fromEntries(["with", "ammo", "detonator"].map((key) => [key, item])),
    ...Object.fromEntries(["device", "thing", "charge"].map((key) => [key, () => pick(things)])),
    ...(rules.space.kind === "map" && {
      to: near,
      damage: ({ kind }) => (kind === "number" ? random(0, 9) : "2d cr ex [1d]"),
    }),
  };
  const anyOf = (shape) => {
    if (shape.kind === "flag") return random(0, 2) === 0;
    if (shape.kind === "choice") return pick(shape.options);
    if (shape.kind === "number") return Math.min(shape.max, Math.max(shape.min, 0) + random(0, 3));
    return shape.kind === "prose" ? "Something" : undefined;
  };
  return (key, shape) => (named[key] ?? anyOf)(shape);
}

function anyKind(rules, { rooms }, random) {
  const leftOut = Object.keys(rooms).length > 1 ? LEFT_OUT : [...LEFT_OUT, "edit-room"];
  const kinds = rules.command.options.filter(({ entries }) => !leftOut.includes(entries.do.literal));
  const often = kinds.filter(({ entries }) => OFTEN.includes(entries.do.literal));
  return pickWith(random)(random(0, 1) ? often : kinds);
}

/** Any command of the rule set, made from its schema, that names things which exist. */
export function anyCommand(rules, encounter, random, { entries } = anyKind(rules, encounter, random)) {
  const value = fieldsFor(rules, encounter, random);
  const fields = Object.entries(omit(entries, ["do"]))
    .filter(
      ([key, schema]) => schema.type !== "optional" || key.startsWith("room") || random(0, 2) > (key === "at" ? -1 : 0),
    )
    .map(([key, schema]) => [key, value(key, shapeOf(schema))]);
  const command = JSON.parse(JSON.stringify({ do: entries.do.literal, ...Object.fromEntries(fields) }));
  // A hidden device gets a name of its own, so that a leak of it can be told from any other's news.
  if ((command.hidden ?? command.do === "set-trap") && command.item)
    command.item.name = `Secret ${random(1e5, 999_999)}`;
  return command;
}

/** A command that the rules allow now, and what comes of it. `refused` hears of those tried before it. */
export function legalCommand(
  rules,
  encounter,
  random,
  { refused = () => {}, newId = countingIds(), suits = () => true } = {},
) {
  for (let left = 0, kind; ; left--) {
    if (!left) {
      kind = anyKind(rules, encounter, random);
      left = triesOf(kind);
    }
    const command = anyCommand(rules, encounter, random, kind);
    const dice = new Dice(seededRandom(random(0, 1e9)));
    const resolution = attempt(() => resolve(rules, encounter, parse(rules.command, command), { dice, newId }));
    if (resolution instanceof Refusal) refused(resolution, command);
    else if (suits(command, resolution)) return { command, resolution };
  }
}

/** Plays one legal command for each seed, from the start. */
export function playAll(cast, seeds, refused?) {
  let encounter = startOf(cast);
  const newId = countingIds();
  return seeds.map((seed) => {
    const before = frozen(encounter);
    const played = legalCommand(cast.rules, before, seededRandom(seed), {
      refused: (...refusal) => refused?.(...refusal, before),
      newId,
    });
    encounter = played.resolution.after;
    return { ...played, before };
  });
}

/** A token that was taken away comes back last in the list. */
export const inOrder = (state) =>
  state.tokens ? { ...state, tokens: sortBy(state.tokens, ["uuid", "x", "y"]) } : state;

/** Undo leaves the clock where the combat tracker has it. */
export function withoutClocks(rules, state) {
  const clocks = ["ended", ...fieldsWith("clock", rules.creature, rules.room)];
  return JSON.parse(JSON.stringify(inOrder(state), (key, value) => (clocks.includes(key) ? undefined : value)));
}

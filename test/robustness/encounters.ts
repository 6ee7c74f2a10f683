/** Stored documents as the rules see them, and random commands for them. It shares no code with the referee. */
import { memoize, omit } from "es-toolkit";
import { describe } from "../../src/rules/describe.ts";
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { attempt, Refusal } from "../../src/rules/reason.ts";
import { countingIds, resolve } from "../../src/rules/resolve.ts";
import { parse } from "../../src/rules/schema.ts";
import { subtypeOf } from "../../src/rules/subtypes.ts";
import { fieldsWith } from "../../src/rules/traits.ts";
import { COMBAT, FOES, FRIEND, HERO, ROOM } from "./cast.ts";

function placeOf({ space }, { x, y }, stored) {
  if (stored.room) return {};
  if (space.kind === "sides") return { room: ROOM, side: 1 + Number(x >= 1450) + 2 * Number(y >= 950) };
  const span = space.bySpaces ? 0 : 1;
  return { room: ROOM, position: [x / 100 + 0.5, y / 100 + 0.5, 0], footprint: [span, span] };
}

/** `tokens` have the `uuid`, `system` and `items` of their actors. */
export function encounterOf(rules, { tokens, rooms, round }) {
  const creatures = tokens.map((token) => {
    const items = token.items.map((item) => [
      item._id,
      { ...item.system, type: subtypeOf(item).kind, name: item.name, img: item.img },
    ]);
    const who = { name: token.name, team: String(token.disposition), hidden: !!token.hidden };
    return [
      token.uuid,
      { ...token.system, ...placeOf(rules, token, token.system), ...who, items: Object.fromEntries(items) },
    ];
  });
  const room = {
    ...parse(rules.room, rooms?.[rules.id]?.first ?? {}),
    name: "Arena",
    fight: round ? { id: COMBAT, round } : null,
  };
  const walls = rules.space.kind === "map" && { walls: {} };
  return {
    creatures: Object.fromEntries(creatures),
    rooms: { [ROOM]: { ...room, ...walls } },
    house: parse(rules.house, {}),
  };
}

export function startOf({ rules, actors, scene }) {
  const tokens = scene.tokens.map((token, index) => {
    const { system, items } = actors[Math.min(index, 2)];
    return { ...token, uuid: [HERO, FRIEND, ...FOES][index], system, items };
  });
  return structuredClone(encounterOf(rules, { tokens, round: 1 }));
}

/** These keep the clock or reshape the map, and have tests of their own. */
const LEFT_OUT = ["unwind", "declare", "act", "order", "next", "edit-room", "remove-room"];
const OFTEN = ["throw", "plant", "attack", "shoot", "move", "end-turn", "heal"];
const shapeOf = memoize(describe);

function fieldsFor(rules, encounter, random) {
  const pick = (list) => list[random(0, Math.max(0, list.length - 1))];
  const ids = Object.keys(encounter.creatures);
  const by = pick([...ids.slice(0, 2), ...ids]);
  const room = encounter.rooms[ROOM];
  const things = ["devices", "dropped", "floor", "charges"].flatMap((key) => Object.keys(room[key] ?? {}));
  const item = () => pick(Object.keys(encounter.creatures[by].items));
  const near = () =>
    encounter.creatures[pick(ids)].position?.slice(0, 2).map((at) => Math.max(0.5, at + random(-2, 2)));
  const someone = ({ kind }) => (kind === "list" ? [pick(ids)] : pick([...ids, ...ids, ...things]));
  const explosives = Object.values(encounter.creatures).flatMap(({ items }) =>
    Object.values(items).filter(({ type }) => type === "explosive"),
  );
  const named = {
    by: () => by,
    room: () => ROOM,
    rooms: () => [ROOM],
    as: () => `d${random(1, 1e6)}`,
    item: () => pick(explosives),
    position: near,
    ...Object.fromEntries(["at", "others", "helpers", "dive"].map((key) => [key, someone])),
    ...Object.fromEntries(["with", "ammo", "detonator"].map((key) => [key, item])),
    ...Object.fromEntries(["device", "thing"].map((key) => [key, () => pick(things)])),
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
  return { pick, value: (key, shape) => (named[key] ?? anyOf)(shape) };
}

/** Any command of the rule set, made from its schema, that names things which exist. */
export function anyCommand(rules, encounter, random) {
  const { pick, value } = fieldsFor(rules, encounter, random);
  const kinds = rules.command.options.filter(({ entries }) => !LEFT_OUT.includes(entries.do.literal));
  const often = kinds.filter(({ entries }) => OFTEN.includes(entries.do.literal));
  const { entries } = pick(random(0, 1) ? often : kinds);
  const fields = Object.entries(omit(entries, ["do"]))
    .filter(
      ([key, schema]) => schema.type !== "optional" || key.startsWith("room") || random(0, 2) > (key === "at" ? -1 : 0),
    )
    .map(([key, schema]) => [key, value(key, shapeOf(schema))]);
  return JSON.parse(JSON.stringify({ do: entries.do.literal, ...Object.fromEntries(fields) }));
}

/** A command that the rules allow now, and what comes of it. `refused` hears of those tried before it. */
export function legalCommand(
  rules,
  encounter,
  random,
  { refused = () => {}, newId = countingIds(), suits = () => true } = {},
) {
  for (;;) {
    const command = anyCommand(rules, encounter, random);
    const dice = new Dice(seededRandom(random(0, 1e9)));
    const resolution = attempt(() => resolve(rules, encounter, parse(rules.command, command), { dice, newId }));
    if (resolution instanceof Refusal) refused(resolution);
    else if (suits(command, resolution)) return { command, resolution };
  }
}

/** Undo leaves the clock where the combat tracker has it. */
export function withoutClocks(rules, state) {
  const clocks = ["ended", ...fieldsWith("clock", rules.creature, rules.room)];
  return JSON.parse(JSON.stringify(state, (key, value) => (clocks.includes(key) ? undefined : value)));
}

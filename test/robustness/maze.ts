/** A rule set's small fight, with things that the players must not know of. Each has a name that `SECRET` matches. */
import { mapKeys, mapValues, pick } from "es-toolkit";
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { countingIds, resolve } from "../../src/rules/resolve.ts";
import { parse } from "../../src/rules/schema.ts";
import { BASE, foeOn, id, SCENE } from "./cast.ts";
import { startOf } from "./encounters.ts";

export const SECRET = /^(Lurker|Secret) /;
export const [VAULT, CELLAR, YARD] = ["vault", "cellar", "yard"].map((key) => `${SCENE}_${key}`);
/** The first has a hidden token. The second is in the vault or behind the door, and the third in the cellar. */
export const LURKERS = [7, 8, 9].map((number) => foeOn(SCENE, number));
export const DOOR = id("Door");

const foe = (number, name, x, y, more = {}) => ({
  _id: id(`Foe${number}`),
  name,
  actorId: BASE.split(".")[1],
  actorLink: false,
  disposition: -1,
  x: x * 100,
  y: y * 100,
  ...more,
});

const region = (name, x, y, width, height) => ({
  _id: id(name),
  name,
  shapes: [{ type: "rectangle", x, y, width, height }],
});

/** A closet, whose door is beside the hero's friend. */
function withCloset({ scene }) {
  const corners = [
    [1, 3],
    [2, 3],
    [4, 3],
    [4, 6],
    [0, 6],
    [0, 3],
  ];
  const walls = corners.map((from, index) => ({
    _id: index ? id(`Wall${index}`) : DOOR,
    c: [...from, ...corners[(index + 1) % corners.length]].map((at) => at * 100),
    door: Number(!index),
    ds: 0,
  }));
  return { ...scene, walls, tokens: [...scene.tokens, foe(8, "Lurker 2", 1, 4)] };
}

/** Below the first room, a vault that is ready and a cellar that is being prepared. The yard is known, and on no map. */
function withRooms(cast) {
  const { rules } = cast;
  const regions = [
    region("Hall", 0, 0, 3000, 2000),
    region("West", 0, 2000, 1500, 1000),
    region("East", 1500, 2000, 1500, 1000),
  ];
  const [hall, west, east] = regions.map(({ _id }) => ({ whole: _id }));
  const furnish = (room, name) => {
    const laying = cast.laying({ mode: "command", room, side: 4, as: id(name) });
    return [
      { ...laying, item: { ...laying.item, name: `Secret ${name}` } },
      { do: "set-cloud", room, side: 3, gas: "smoke", turns: 9 },
    ];
  };
  const commands = [
    { do: "edit-room", room: `${SCENE}_first`, areas: hall },
    { do: "edit-room", room: VAULT, name: "Secret vault", areas: west, preparing: true },
    { do: "edit-room", room: CELLAR, name: "Secret cellar", areas: east, preparing: true },
    { do: "edit-room", room: YARD, name: "Yard", reveal: true },
    ...furnish(VAULT, "bomb"),
    ...furnish(CELLAR, "charge"),
    { do: "edit-room", room: VAULT, preparing: false },
  ];
  const tools = { dice: new Dice(seededRandom(1)), newId: countingIds() };
  const { rooms } = commands.reduce(
    (encounter, command) => resolve(rules, encounter, parse(rules.command, command), tools).after,
    startOf(cast),
  );
  const stored = mapValues(rooms, (room) => pick(room, Object.keys(rules.room.entries)));
  return {
    ...cast.scene,
    height: 3000,
    regions,
    tokens: [...cast.scene.tokens, foe(8, "Lurker 2", 10, 21), foe(9, "Lurker 3", 16, 21)],
    flags: { mazeworld: { rooms: { [rules.id]: mapKeys(stored, (_, room) => room.split("_")[1]) } } },
  };
}

/** With `linked`, the actor that the foes' tokens are made from has a linked token too. */
export function mazeOf(cast, { linked = false } = {}) {
  const scene = cast.rules.space.kind === "map" ? withCloset(cast) : withRooms(cast);
  const beside = scene.tokens[2].x / 100 + 1;
  const more = [foe(7, "Lurker 1", beside, 1, { hidden: true }), foe(4, "Foe 4", beside, 2, { actorLink: true })];
  return { ...cast, linked, scene: { ...scene, tokens: [...scene.tokens, ...more.slice(0, linked ? 2 : 1)] } };
}

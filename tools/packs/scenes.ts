import { omit, pick } from "es-toolkit";
import * as v from "valibot";
import { decimal, flag, group, integer, list, name, parse, text, whole } from "../../src/rules/schema.ts";
import system from "../../system.json" with { type: "json" };
import { actorDocument, Disposition, DISPOSITIONS } from "./creatures.ts";
import { embeddedIn } from "./embedded.ts";
import { figuresOf, HEADING } from "./items.ts";
import type { Library } from "./library.ts";
import { type Data, inFile, type Source } from "./sources.ts";

const FLAGS_VERSION = 1;
const LOCKED = 2;

/** In grid spaces from the top left corner. */
const Point = v.strictTuple([v.number(), v.number()]);

const Token = v.strictObject({
  creature: name,
  /** Its top left corner. */
  at: Point,
  name: text(),
  elevation: decimal(0, -1000),
  hidden: flag(),
  disposition: Disposition,
  /** Where this token's creature differs from the entry. */
  figures: v.optional(v.looseObject({}), {}),
});

const Wall = v.strictObject({
  from: Point,
  to: Point,
  door: flag(),
  open: flag(),
  locked: flag(),
  window: flag(),
  /** Its id in Foundry, for a wall that the room's figures name. */
  id: v.optional(v.pipe(v.string(), v.regex(/^[a-z\d]{16}$/i))),
});

const Entry = v.strictObject({
  name: HEADING.name,
  size: v.strictTuple([integer(1, 200), integer(1, 200)]),
  color: text("#3b3f46"),
  grid: group({ size: whole(100, 20), distance: decimal(system.grid.distance), units: text(system.grid.units) }),
  vision: flag(),
  room: v.optional(v.looseObject({}), {}),
  tokens: list(Token),
  walls: list(Wall),
});

type Scene = v.InferOutput<typeof Entry>;

const pixels = (scene: Scene, point: number[]): number[] => point.map((each) => Math.round(each * scene.grid.size));

function tokensOf(library: Library, id: string, scene: Scene): Data[] {
  return scene.tokens.map((token, index) => {
    const source = library.find("creatures", token.creature);
    const actor = inFile(library.rules, source.path, () => actorDocument(library, source));
    const { actorLink, disposition } = actor.prototypeToken;
    const twins = scene.tokens.filter((each) => each.creature === token.creature && !each.name);
    const name = token.name || (twins.length > 1 ? `${actor.name} ${twins.indexOf(token) + 1}` : actor.name);
    const changed = Object.keys(token.figures);
    if (actorLink && changed.length > 0) throw new Error(`${name} is a player character, and takes no \`figures\`.`);
    const figures = figuresOf(library, library.rules.creature, { ...actor.system, ...token.figures });
    const keys = embeddedIn("scenes.tokens", id, String(index));
    const [x, y] = pixels(scene, token.at);
    return {
      ...keys,
      ...omit(actor.prototypeToken, ["appendNumber"]),
      ...pick(token, ["elevation", "hidden"]),
      name,
      x,
      y,
      actorId: source.id,
      disposition: token.disposition ? DISPOSITIONS[token.disposition] : disposition,
      sight: { enabled: scene.vision && actorLink },
      delta: {
        ...embeddedIn("scenes.tokens.delta", `${id}.${keys._id}`, "delta"),
        name: actorLink ? null : name,
        system: pick(figures, changed),
        items: [],
        effects: [],
      },
    };
  });
}

function wallsOf(id: string, scene: Scene): Data[] {
  return scene.walls.map(({ from, to, door, open, locked, window, id: own }, index) => ({
    ...embeddedIn("scenes.walls", id, String(index), own),
    c: pixels(scene, [...from, ...to]),
    move: 20,
    sight: window ? 0 : 20,
    door: Number(door),
    ds: locked ? LOCKED : Number(open),
  }));
}

export function sceneDocument(library: Library, { id, data }: Source): Data {
  const { rules } = library;
  const scene = parse(Entry, data);
  const [width, height] = pixels(scene, scene.size);
  const first = figuresOf(library, rules.room, { name: scene.name, ...scene.room }, ["room"]);
  return {
    name: scene.name,
    width,
    height,
    padding: 0,
    backgroundColor: scene.color,
    grid: { type: system.grid.type, ...scene.grid },
    tokenVision: scene.vision,
    // With vision on and no light, players would see only black.
    environment: { globalLight: { enabled: true } },
    navigation: true,
    tokens: tokensOf(library, id, scene),
    walls: wallsOf(id, scene),
    flags: { [system.id]: { version: FLAGS_VERSION, rooms: { [rules.id]: { first } } } },
  };
}

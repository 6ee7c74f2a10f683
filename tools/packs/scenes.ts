import { isPlainObject, mapValues, omit, pick } from "es-toolkit";
import { get } from "es-toolkit/compat";
import * as v from "valibot";
import { FORMAT } from "../../src/models/migrations.ts";
import { RULE_SETS } from "../../src/rules/registry.ts";
import { decimal, flag, group, list, name, parse, text, whole } from "../../src/rules/schema.ts";
import system from "../../system.json" with { type: "json" };
import { planPicture, tilePicture, tileSide } from "../plans/picture.ts";
import { checkPlan, PLAN, Point } from "../plans/source.ts";
import { leafPicture } from "../plans/walls.ts";
import { actorDocument, Disposition, DISPOSITIONS } from "./creatures.ts";
import { embeddedIn } from "./embedded.ts";
import { figuresOf, HEADING } from "./items.ts";
import type { Library } from "./library.ts";
import { type Data, inFile, readSources, type Source } from "./sources.ts";

const LOCKED = 2;
/** Foundry's default. A quarter is exact in binary, so no rounding error can add a grid space to it. */
const PADDING = 0.25;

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

const Entry = v.strictObject({
  name: HEADING.name,
  ...PLAN,
  grid: group({ size: whole(100, 20), distance: decimal(system.grid.distance), units: text(system.grid.units) }),
  vision: flag(),
  room: v.optional(v.looseObject({}), {}),
  tokens: list(Token),
});

type Scene = v.InferOutput<typeof Entry>;

function readScene(data: Data): Scene {
  const scene = parse(Entry, data);
  checkPlan(scene);
  return scene;
}

/** Where a point of the plan is on Foundry's canvas, which starts with the padding, rounded up to whole grid spaces. */
function onCanvas({ size: [columns, rows], grid }: Scene, [x, y]: [number, number]): [number, number] {
  const pixels = (at: number, length: number): number => Math.round((Math.ceil(length * PADDING) + at) * grid.size);
  return [pixels(x, columns), pixels(y, rows)];
}

/** The files of a scene's pictures, within the system's folder. Each language's copy of the scene uses the same. */
const FILES = {
  plan: (rules: string, slug: string) => `scenes/${rules}/${slug}.svg`,
  cover: (rules: string, slug: string, index: number) => `scenes/${rules}/${slug}-cover-${index + 1}.svg`,
  leaf: (leaf: string) => `scenes/${leaf}-door.svg`,
};

const served = (file: string): string => `systems/${system.id}/${file}`;

const coverIn = (scene: Scene) => scene.furniture.filter(({ coverOf }) => coverOf);

function tokensOf(library: Library, id: string, scene: Scene): Data[] {
  return scene.tokens.map((token, index) => {
    const source = library.find("creatures", token.creature);
    const actor = inFile(library.rules, source.path, () => actorDocument(library, source));
    const { actorLink, disposition } = actor.prototypeToken;
    const twins = scene.tokens.filter((each) => each.creature === token.creature && !each.name);
    const name = token.name || (twins.length > 1 ? `${actor.name} ${twins.indexOf(token) + 1}` : actor.name);
    const changed = Object.keys(token.figures);
    const figures = pick(figuresOf(library, library.rules.creature, { ...actor.system, ...token.figures }), changed);
    const keys = embeddedIn("scenes.tokens", id, String(index));
    const [x, y] = onCanvas(scene, token.at);
    return {
      ...keys,
      ...omit(actor.prototypeToken, ["appendNumber"]),
      ...pick(token, ["elevation", "hidden"]),
      name,
      x,
      y,
      actorId: source.id,
      disposition: token.disposition ? DISPOSITIONS[token.disposition] : disposition,
      // A linked token has no figures of its own, so the ready fight's import gives them to its actor.
      ...(actorLink && changed.length > 0 && { flags: { [system.id]: { figures } } }),
      delta: {
        ...embeddedIn("scenes.tokens.delta", `${id}.${keys._id}`, "delta"),
        name: actorLink ? null : name,
        system: actorLink ? {} : figures,
        items: [],
        effects: [],
      },
    };
  });
}

function wallsOf(id: string, scene: Scene): Data[] {
  return scene.walls.map(({ from, to, door, leaf, open, locked, window, id: own }, index) => ({
    ...embeddedIn("scenes.walls", id, String(index), own),
    c: [...onCanvas(scene, from), ...onCanvas(scene, to)],
    move: 20,
    sight: window ? 0 : 20,
    light: window ? 0 : 20,
    door: Number(door),
    ds: locked ? LOCKED : Number(open),
    ...(door && { animation: { type: "swing", texture: served(FILES.leaf(leaf)) } }),
  }));
}

function tilesOf({ rules }: Library, { id, slug }: Source, scene: Scene): Data[] {
  return coverIn(scene).map((cover, index) => {
    const side = tileSide(cover);
    const [x, y] = onCanvas(scene, [cover.at[0] - side / 2, cover.at[1] - side / 2]);
    const width = Math.round(side * scene.grid.size);
    return {
      ...embeddedIn("scenes.tiles", id, String(index)),
      x,
      y,
      width,
      height: width,
      texture: { src: served(FILES.cover(rules.id, slug, index)) },
      flags: { [system.id]: { coverOf: cover.coverOf } },
    };
  });
}

const Named = v.strictObject({ creature: name, nth: whole(1, 1) });

/** Within a room, `{ creature: <file name>, nth }` stands for the id that a token's creature has once it is imported. */
function withCreatureIds(library: Library, scene: string, tokens: Data[], value: unknown): unknown {
  if (!isPlainObject(value)) return value;
  if (typeof value.creature !== "string")
    return mapValues(value, (each) => withCreatureIds(library, scene, tokens, each));
  const { creature, nth } = parse(Named, value, ["room"]);
  const { id } = library.find("creatures", creature);
  const token = tokens.filter(({ actorId }) => actorId === id)[nth - 1];
  if (!token) throw new Error(`room: the scene has no token ${nth} of ${creature}.`);
  return token.actorLink ? `Actor.${id}` : `Scene.${scene}.Token.${String(token._id)}.Actor.${id}`;
}

/** Within a room, `{ point: [x, y] }` is a place on the picture, which the rules measure from the canvas's corner. */
function withPoints(scene: Scene, value: unknown): unknown {
  if (!isPlainObject(value)) return value;
  if (!("point" in value)) return mapValues(value, (each) => withPoints(scene, each));
  return onCanvas(scene, parse(Point, value.point)).map((pixels) => (pixels * scene.grid.distance) / scene.grid.size);
}

export function sceneDocument(library: Library, source: Source): Data {
  const { rules } = library;
  const scene = readScene(source.data);
  const tokens = tokensOf(library, source.id, scene);
  const room = withCreatureIds(library, source.id, tokens, { name: scene.name, ...scene.room });
  const first = figuresOf(library, rules.room, withPoints(scene, room), ["room"]);
  const bare = coverIn(scene).find(({ coverOf }) => !get(first, `sides.${coverOf}.cover`));
  if (bare) throw new Error(`coverOf: Side ${bare.coverOf} has no cover in \`room\`.`);
  const picture = served(FILES.plan(rules.id, source.slug));
  return {
    name: scene.name,
    width: scene.size[0] * scene.grid.size,
    height: scene.size[1] * scene.grid.size,
    padding: PADDING,
    background: { src: picture },
    thumb: picture,
    backgroundColor: scene.color,
    grid: { type: system.grid.type, color: "#000000", alpha: 0.15, ...scene.grid },
    tokenVision: scene.vision,
    fog: { exploration: scene.vision },
    // With vision on and no light, players would see only black.
    environment: { globalLight: { enabled: true } },
    navigation: true,
    tokens,
    walls: wallsOf(source.id, scene),
    tiles: tilesOf(library, source, scene),
    // The import restores the picture from this flag if v14 gives the scene a Level without it.
    flags: { [system.id]: { version: FORMAT, picture, rooms: { [rules.id]: { first } } } },
  };
}

/** The SVG of each picture that the scenes under `root` show, by its file. */
export function scenePictures(root: string): Map<string, string> {
  const pictures = new Map<string, string>();
  for (const rules of RULE_SETS) {
    for (const { path, slug, data } of readSources(root, rules, "scenes").values()) {
      const scene = inFile(rules, path, () => readScene(data));
      pictures.set(FILES.plan(rules.id, slug), planPicture(scene, scene.grid.size));
      for (const [index, cover] of coverIn(scene).entries())
        pictures.set(FILES.cover(rules.id, slug, index), tilePicture(cover, scene.grid.size));
      for (const { leaf } of scene.walls.filter(({ door }) => door)) pictures.set(FILES.leaf(leaf), leafPicture(leaf));
    }
  }
  return pictures;
}

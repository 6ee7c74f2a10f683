import { chunk, memoize, omit, pick, range } from "es-toolkit";
import { levelOf, levelsOf } from "../../../models/levels.ts";
import { compendiumDocuments } from "../../../referee/reading/compendiums.ts";
import { RULE_SETS } from "../../../rules/registry.ts";
import { comesTrue, holds, same, skip } from "../checking.ts";
import { allOf, type Checks, makeScene, placeToken, type Stage, view } from "../stage.ts";

/** A picture is sampled at this many points a side. */
const SAMPLES = 20;
const FEWEST_COLOURS = 10;

interface Pictured {
  background?: { src: string | null };
  levels?: Pictured[];
}

/** v14 keeps a scene's picture on its Level. */
function pictureOf({ _source }: Scene.Implementation): string | undefined {
  const scene: Pictured = _source;
  return (scene.levels?.[0] ?? scene).background?.src ?? undefined;
}

/** Each rule set's ready scene, as its compendium holds it. */
async function readyScenes() {
  const found = await allOf(RULE_SETS.map((rules) => compendiumDocuments(rules, "scenes", Scene)));
  return found.map(([scene], index) => {
    holds({ ready: scene });
    return { id: RULE_SETS[index]?.id ?? "", packed: scene as Scene.Implementation };
  });
}

/** Copies of them with no tokens and no rooms, since those name actors that the world may be playing with. */
const copiesFor = memoize(async (_stage: Stage) =>
  allOf(
    (await readyScenes()).map(async (ready) => {
      const data = game.scenes.fromCompendium(ready.packed, { clearFolder: true });
      const flags = { mazeworld: omit(data.flags?.mazeworld ?? {}, ["rooms"]) };
      return { ...ready, copy: await makeScene({ ...data, flags, tokens: [], _stats: undefined }) };
    }),
  ),
);

/** How many colours this browser paints a picture in. It is none if the file cannot be loaded. */
async function coloursIn(src: string): Promise<number> {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src });
  const context = new OffscreenCanvas(SAMPLES, SAMPLES).getContext("2d");
  if (
    !context ||
    !(await image.decode().then(
      () => true,
      () => false,
    ))
  )
    return 0;
  context.drawImage(image, 0, 0, SAMPLES, SAMPLES);
  return new Set(chunk([...context.getImageData(0, 0, SAMPLES, SAMPLES).data], 4).map(String)).size;
}

const sees = (point: { x: number; y: number }): boolean =>
  !!canvas?.visibility?.testVisibility(point, { tolerance: 0 });

/** The share of a scene that this user sees. */
function shareSeen({ dimensions: { sceneRect } }: Scene.Implementation): number {
  const steps = range(SAMPLES).map((step) => (step + 0.5) / SAMPLES);
  const points = steps.flatMap((across) =>
    steps.map((down) => ({ x: sceneRect.x + across * sceneRect.width, y: sceneRect.y + down * sceneRect.height })),
  );
  return points.filter(sees).length / points.length;
}

export const checks: Checks = {
  async padding() {
    const { dimensions } = await makeScene({ width: 2000, height: 1300, padding: 0.25 });
    const expected = { sceneX: 500, sceneY: 400, sceneWidth: 2000, sceneHeight: 1300, width: 3000, height: 2100 };
    same(pick(dimensions, ["sceneX", "sceneY", "sceneWidth", "sceneHeight", "width", "height"]), expected, ["margin"]);
  },

  async packedLevel() {
    if (game.release.generation < 14) skip("levels");
    for (const { id, packed: scene } of await readyScenes()) {
      const levels = levelsOf(scene).map((level) => level.id);
      same(levels.length, 1, ["level", id]);
      same(scene.tokens.filter((token) => levelOf(token) !== levels[0]).length, 0, ["tokens", id]);
      same(!!pictureOf(scene), true, ["picture", id]);
    }
  },

  async pictures(stage) {
    for (const { id, copy } of await copiesFor(stage)) {
      const src = pictureOf(copy);
      same(!!src, true, ["named", id]);
      same((await coloursIn(src ?? "")) >= FEWEST_COLOURS, true, ["loads", id]);
    }
  },

  async drawn(stage) {
    for (const { id, copy } of await copiesFor(stage)) {
      await view(copy);
      const { visible, texture } = canvas?.primary?.background ?? {};
      // A scene with no picture has a blank texture of a few pixels.
      same(!!visible && !!texture?.valid && texture.width > 100, true, ["blank", id]);
    }
  },

  /** A GM who controls a token with sight sees what its player would. */
  async readySight(stage) {
    for (const { id, packed: scene, copy } of (await copiesFor(stage)).toReversed()) {
      const heroes = scene.tokens.filter(({ actorLink }) => actorLink);
      same(heroes.length > 0 && heroes.every(({ sight }) => sight.enabled), true, ["sighted", id]);
      if (!copy.tokenVision) continue;
      same(copy.environment.globalLight.enabled, true, ["lit", id]);
      await view(copy);
      const place = pick((heroes[0] as TokenDocument.Implementation).toObject(), ["x", "y", "sight"]);
      const token = await placeToken(copy, stage.foe.baseActor as Actor.Implementation, { ...place, actorLink: false });
      await comesTrue(() => ({ controlled: token.object?.control() }));
      await comesTrue(() => ({ sees: shareSeen(copy) > 0.02, walled: shareSeen(copy) < 1 }));
    }
  },

  /** The stage is unlit, as a GM's own new scene is. */
  async darkSight({ scene, hero }) {
    await hero.update({ sight: { enabled: true, range: null } });
    await view(scene);
    await scene.createEmbeddedDocuments("Wall", [{ c: [700, 100, 700, 1100] }]);
    same(scene.walls.contents[0]?._source.sight, 20, ["wall"]);
    await comesTrue(() => ({ controlled: hero.object?.control() }));
    await comesTrue(() => ({ sees: sees({ x: 650, y: 350 }), walled: !sees({ x: 750, y: 350 }) }));
    hero.object?.release();
  },
};

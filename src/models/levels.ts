import { sortBy } from "es-toolkit";
import { SYSTEM } from "./system.ts";

/* The Levels of a v14 scene. v13 has none, and the types are v13's, so this file declares what v14 adds. */

export interface SceneLevel {
  id: string;
  name: string;
  /** The elevation of its floor, in the scene's unit. */
  floor: number;
}

interface LevelDocument {
  id: string;
  name: string;
  elevation: { bottom: number | null; top: number | null };
}

interface WithLevels {
  levels: { contents: LevelDocument[] };
  initialLevel: LevelDocument | null | undefined;
}

/** The Level that v14 gives a scene from v13. */
const DEFAULT_LEVEL = "defaultLevel0000";

const hasLevels = (): boolean => game.release.generation >= 14;

const withLevels = (scene: Scene.Implementation): WithLevels | undefined =>
  hasLevels() ? (scene as unknown as WithLevels) : undefined;

/** A Level with no bottom has its floor on the ground, or at its top if that is lower. */
function floorOf({ elevation: { bottom, top } }: LevelDocument): number {
  return bottom !== null && Number.isFinite(bottom) ? bottom : Math.min(0, top ?? 0);
}

/** A scene's Levels, the lowest first. */
export function levelsOf(scene: Scene.Implementation): SceneLevel[] {
  const levels = withLevels(scene)?.levels.contents ?? [];
  return sortBy(levels, [floorOf, ({ elevation }) => elevation.top ?? Infinity, "id"]).map((level) => ({
    id: level.id,
    name: level.name,
    floor: floorOf(level),
  }));
}

/** The Level on which a scene opens. */
export const initialLevelOf = (scene: Scene.Implementation): string | undefined => withLevels(scene)?.initialLevel?.id;

/** The Level that this user is looking at. */
export function viewedLevel(): string | undefined {
  return hasLevels() && canvas?.ready ? (canvas as unknown as { level: LevelDocument | null }).level?.id : undefined;
}

/** Whether something that is drawn belongs on the Level in view. With no Level, it is on all. */
export const isOnViewedLevel = ({ level }: { level?: string | undefined }): boolean =>
  !level || level === viewedLevel();

/** The Level that a token is on. */
export const levelOf = ({ _source }: TokenDocument.Implementation): string | undefined =>
  (_source as { level?: string }).level;

/** The Levels that a wall or a Region is on. An empty list stands for all of them. */
export const levelsUnder = ({ _source }: WallDocument.Implementation | RegionDocument.Implementation): string[] =>
  (_source as { levels?: string[] }).levels ?? [];

/** A scene's walls, less any that stood only on Levels which have been deleted. */
export function wallsOn(scene: Scene.Implementation): WallDocument.Implementation[] {
  const ids = levelsOf(scene).map(({ id }) => id);
  const isLeft = (levels: string[]): boolean => levels.length === 0 || levels.some((id) => ids.includes(id));
  return scene.walls.filter((wall) => isLeft(levelsUnder(wall)));
}

interface SceneData {
  name: string;
  background?: { src?: string | null };
  backgroundColor?: string;
  flags?: { [SYSTEM]?: { picture?: string } };
  levels?: { _id: string; background?: { src?: string | null } }[];
  tokens?: { level?: string }[];
}

/**
 * The data for a new scene, which on v14 has a Level with the scene's picture, and its tokens on that Level.
 * Foundry's migration should supply all three, but has lost the picture of v13's data before (foundryvtt#13750).
 */
export function withLevel<T extends object>(data: T): T {
  if (!hasLevels()) return data;
  const { name, background, backgroundColor, flags, levels = [], tokens = [] } = data as SceneData;
  const [first = { _id: DEFAULT_LEVEL, name, background: { src: null } }, ...others] = levels;
  const src = first.background?.src ?? background?.src ?? flags?.[SYSTEM]?.picture ?? null;
  const exists = (id: string | undefined): boolean => levels.some(({ _id }) => _id === id);
  return {
    ...data,
    levels: [
      { ...first, background: { ...(backgroundColor && { color: backgroundColor }), ...first.background, src } },
      ...others,
    ],
    tokens: tokens.map((token) => (exists(token.level) ? token : { ...token, level: first._id })),
  };
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      createLevel: () => void;
      updateLevel: () => void;
      deleteLevel: () => void;
    }
  }
}

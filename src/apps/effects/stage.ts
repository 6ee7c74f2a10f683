import { compact, maxBy, memoize, range } from "es-toolkit";
import type { Card } from "../../models/card.ts";
import { isOnViewedLevel, levelOf } from "../../models/levels.ts";
import { actorOf, type Placement } from "../../referee/reading/placement.ts";
import { locateRoom } from "../../referee/reading/rooms.ts";
import { type Area, centreOf, outline, type Point } from "../../referee/reading/sides.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import type { Site } from "../../rules/spectacle.ts";
import { deviceSpot } from "../canvas/side-layout.ts";
import { uiOf } from "../rule-set-ui.ts";
import { scatter } from "./brush.ts";
import { isInside } from "./reach.ts";
import type { Stage } from "./script.ts";

/* Where the creatures and places of an action are on this user's map. */

/** The reach, in grid spaces, of what touches only its target. */
const LEAST_REACH = 0.9;

const sceneInView = (): Scene.Implementation | null | undefined => (canvas?.ready ? canvas.scene : undefined);

/** A user with the canvas turned off follows the active scene. */
const isWatched = (scene: Scene.Implementation | null | undefined): boolean =>
  !!scene && scene === (sceneInView() ?? game.scenes.active);

/** A spot near a Side's middle, which is the same for one `key` on every client. */
function somewhereIn(area: Area, key: string): Point {
  const { x, y, width, height } = area.box;
  const random = scatter({
    x: key.split("").reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 99991, 0),
    y: 0,
  });
  const tries = range(1, 9).map((count) => {
    const off = (): number => 0.5 + (random() - 0.5) * Math.min(1, 0.25 + count * 0.12);
    return { x: x + width * off(), y: y + height * off() };
  });
  return maxBy(tries, (point) => Number(lies(point, area))) ?? { x, y };
}

const lies = (point: Point, area: Area): boolean => outline(area).some((points) => isInside(point, points));

/**
 * `key` tells this action from all others. A site depends only on the card, so that a scorch mark stays where it is.
 * A creature is where its token is now, if that is drawn for this user.
 */
export function stageOf({ cast }: Card, placement: Placement, key: string): Stage {
  const tokenOf = (id = ""): TokenDocument.Implementation | null | undefined => {
    const actor = actorOf(id);
    return actor && placement.tokenOf(actor);
  };

  const creature: Stage["creature"] = memoize((id: string) => {
    const token = tokenOf(id);
    const isShown = token?.parent === sceneInView() && token?.object?.isVisible;
    return token && isShown ? { at: centreOf(token), level: levelOf(token) } : undefined;
  });

  /** The marker of a device that has gone off is gone, and its row with it. So rows are dealt out in the card's order. */
  const devicesOn = memoize((_side: string) => new Set<string>());
  const markerOf = (device: string, area: Area): Point =>
    deviceSpot(area, [...devicesOn(`${area.room} ${area.side}`).add(device)].indexOf(device));

  function locate({ roomId = "", side, position, device, astray, creature: id }: Site): ReturnType<Stage["site"]> {
    const scene = locateRoom(roomId)?.scene;
    if (!scene || !isWatched(scene)) return undefined;
    const least = LEAST_REACH * scene.grid.size;
    const scale = attempt(() => placement.scale(scene));
    if (scale instanceof Refusal) return undefined;
    if (scale && position)
      return {
        at: scale.toPixels(position),
        level: scale.levelAt(position),
        reach: ({ radius = 0 }) => ({ radius: Math.max(least, radius * scale.pixelsPerUnit) }),
      };
    const area = !scale && placement.areas(scene).find((each) => each.room === roomId && each.side === side);
    if (!area) return undefined;
    const stood = !astray && cast.find((member) => member.id === id)?.spot;
    const spots = compact([stood, device && markerOf(device, area)]);
    return {
      at: spots.find((spot) => lies(spot, area)) ?? somewhereIn(area, device ?? key),
      level: area.level,
      reach: ({ localized }) => (localized ? { radius: least } : { outlines: outline(area) }),
    };
  }

  return {
    creature,
    site(site) {
      if (site.roomId) return sceneInView() ? locate(site) : undefined;
      const spot = creature(site.creature ?? "");
      return spot && { ...spot, reach: () => ({ radius: 0 }) };
    },
    hears(site) {
      const token = site.roomId ? undefined : tokenOf(site.creature);
      const scene = token ? token.parent : locateRoom(site.roomId ?? "")?.scene;
      const level = token ? levelOf(token) : locate(site)?.level;
      return isWatched(scene) && (!sceneInView() || isOnViewedLevel({ level }));
    },
    colorOf: (gas) => uiOf(placement.rules).gasColors?.[gas],
  };
}

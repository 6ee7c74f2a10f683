import { range } from "es-toolkit";
import { kindOf } from "../../models/actor-kinds.ts";
import { levelOf } from "../../models/levels.ts";
import type { MapSpace } from "../../rules/rule-set.ts";
import { wallsBetween } from "../../rules/shared/map.ts";
import { MapScale } from "./map.ts";
import { centreOf, freeSpot, type Spot } from "./sides.ts";

/** How many grid spaces from its fellow a newcomer may stand. */
const NEAR = 4;

/** A free spot beside the scene's first token of the actor's kind, with no wall between. Nothing, if it has none. */
export function spotInCompany(
  scene: Scene.Implementation,
  space: MapSpace,
  actor: Actor.Implementation,
  token: TokenDocument.Implementation,
): Spot | undefined {
  const fellow = scene.tokens.find((each) => each.actor?.type === actor.type && kindOf(each.actor) === kindOf(actor));
  if (!fellow) return undefined;
  const scale = new MapScale(scene, space);
  const [layout, from] = [scale.layout(), scale.placeOf(fellow).position];
  const { size } = scene.grid;
  const { x, y, elevation } = fellow._source;
  const steps = range(-NEAR, NEAR + 1).map((count) => count * size);
  const walledOff = steps
    .flatMap((down) => steps.map((across) => ({ x: x + across, y: y + down, width: 1, height: 1 })))
    .filter((spot) => wallsBetween(layout, from, scale.placeOf(fellow, spot).position).length);
  const [middle, reach] = [centreOf(fellow), NEAR * size];
  const box = { x: middle.x - reach, y: middle.y - reach, width: 2 * reach, height: 2 * reach };
  const area = { room: "", side: 1, box, level: levelOf(fellow) };
  const spot = freeSpot([area], area, token, [...scene.tokens.map(({ _source }) => _source), ...walledOff]);
  return spot && { ...spot, elevation };
}

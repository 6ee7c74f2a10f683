import { meanBy } from "es-toolkit";
import { centreOf } from "../../referee/reading/sides.ts";
import { onWorldChange } from "../base.ts";
import { type Cloud, paintCloud, paintFlames } from "./lasting.ts";
import { showLasting } from "./playing.ts";

/* The lasting things are derived from the world, as this user may know it. So a reload and an Undo need no code. */

export function showClouds(clouds: Cloud[]): void {
  showLasting(
    "clouds",
    clouds.map((cloud) => ({
      key: JSON.stringify([cloud.points, cloud.color]),
      at: { x: meanBy(cloud.points, ({ x }) => x), y: meanBy(cloud.points, ({ y }) => y) },
      moves: true,
      lingers: 900,
      paint: (brush, ...when) => paintCloud(brush, cloud, ...when),
    })),
  );
}

/** A token burns for whoever sees its status icon. */
function showFlames(): void {
  if (!canvas?.ready) return;
  const burning = canvas.tokens?.placeables.filter((token) => token.actor?.statuses.has("burning") && token.isVisible);
  showLasting(
    "flames",
    (burning ?? []).map((token) => {
      const [at, { width }] = [centreOf(token.document), token.document.getSize()];
      return {
        key: token.id,
        at,
        moves: true,
        // Flames that move go with a walking token. Still ones are drawn once, where it will stop.
        paint: (brush, time) => paintFlames(brush, time ? token.center : at, width, time, 1),
      };
    }),
  );
}

export function drawAftermath(): void {
  for (const hook of ["canvasReady", "deleteToken", "sightRefresh"] as const) Hooks.on(hook, showFlames);
  // These fire once for each token, and a blast or a selection may take in hundreds.
  const showSoon = foundry.utils.debounce(showFlames, 0);
  for (const hook of ["createActiveEffect", "deleteActiveEffect", "controlToken"] as const) Hooks.on(hook, showSoon);
  onWorldChange(showFlames);
}

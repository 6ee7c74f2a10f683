import { minBy, sumBy } from "es-toolkit";

/** What is kept free round a sheet: the scene's controls on its left, and the hotbar below. */
const MARGIN = { left: 104, top: 8, right: 8, bottom: 72 };

/**
 * Where a creature's sheet opens: at the left or the right edge of the map, whichever hides less.
 * Those whom the creature may want to target count most. Tokens that the user cannot see do not count.
 */
export function besideTheMap(
  actor: Actor.Implementation,
  size: { width: number; height: number },
): { left: number; top: number; height: number } {
  const { width } = size;
  const { top } = MARGIN;
  const height = Math.min(size.height, window.innerHeight - top - MARGIN.bottom);
  const sidebar = document.getElementById("sidebar")?.getBoundingClientRect().left || window.innerWidth;
  const edges = [MARGIN.left, sidebar - width - MARGIN.right].map((left) => Math.max(0, left));
  const { disposition } = actor.token ?? actor.prototypeToken;
  const hiddenFrom = (left: number): number => {
    if (!canvas?.ready) return 0;
    const from = canvas.canvasCoordinatesFromClient({ x: left, y: top });
    const to = canvas.canvasCoordinatesFromClient({ x: left + width, y: top + height });
    const under = (canvas.tokens?.placeables ?? []).filter(
      ({ visible, center: { x, y } }) => visible && x > from.x && x < to.x && y > from.y && y < to.y,
    );
    return sumBy(under, ({ document }) => (document.disposition === disposition ? 1 : 100));
  };
  return { left: minBy(edges, hiddenFrom) ?? 0, top, height };
}

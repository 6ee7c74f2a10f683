import type { Reading } from "../../../referee/reading/encounter.ts";
import { roomId } from "../../../referee/reading/rooms.ts";
import { legsOf, pathAhead } from "../../../rules/rulesets/fort-dole/paths.ts";
import type { Encounter } from "../../../rules/rulesets/fort-dole/room.ts";
import { middlesOf, moved, type Point } from "../../../rules/shared/map.ts";
import type { View } from "../../../rules/view.ts";
import type { Localizer } from "../../../text/localizer.ts";
import { roomIn } from "../../actions/fields.ts";
import { Pen } from "../../canvas/pen.ts";
import type { Marker } from "../../rule-set-ui.ts";
import { doorsIn } from "./form-fields.ts";
import { explosiveMarkers } from "./trap-view.ts";

const COLORS = { shut: 0xd8a24a, open: 0x8fc98a, thing: 0xd0d6dc, heading: 0x9cc8ff };

/** Doors, charges, traps, what lies on the floor, and where moves will end. */
export function markers(
  { encounter, placement, view }: Reading<Encounter> & { view: View },
  scene: Scene.Implementation,
  localizer: Localizer,
): Marker[] {
  const here = { encounter, view, localizer, room: roomId(scene) };
  const room = roomIn(here);
  const scale = placement.scale(scene);
  if (!room || !scale) return [];
  const pen = new Pen(scale);
  const label = (point: Point, text: string, color: number, y: number, x = 0.5): Marker =>
    pen.text(point, text, { size: 0.4, color, anchor: { x, y } });
  const dot = (point: Point, color: number, radius: number): Marker =>
    pen.circle(point, radius, { color, fill: 0.35, line: 1 / 30 });
  return [
    ...doorsIn(here).flatMap(({ wall, name }) =>
      middlesOf(room, wall).flatMap((middle) => {
        if (!view.inSight(here.room, middle)) return [];
        const ends: [Point, Point] = [moved(middle, ...wall.from), moved(middle, ...wall.to)];
        if (wall.open) return [pen.line(ends, COLORS.open, 0.1)];
        // Below its middle, since the words of a trap or a charge go above.
        return [pen.line(ends, COLORS.shut, 0.2), label(middle, name, COLORS.shut, -0.2, -0.1)];
      }),
    ),
    ...Object.values(room.floor).flatMap(({ item, position }) => [
      dot(position, COLORS.thing, 0.18),
      label(position, item.name, COLORS.thing, -0.4),
    ]),
    ...explosiveMarkers(pen, here, room),
    ...Object.values(encounter.creatures).flatMap(({ room: id, position, heading }) =>
      id === here.room && heading?.to
        ? [
            ...legsOf(pathAhead({ position, heading })).map((leg) => pen.line(leg, COLORS.heading, 0.05)),
            dot(heading.to, COLORS.heading, 0.3),
          ]
        : [],
    ),
  ];
}

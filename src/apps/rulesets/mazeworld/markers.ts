import { levelsOf } from "../../../models/levels.ts";
import type { Reading } from "../../../referee/reading/encounter.ts";
import { type Area, outline, type Point } from "../../../referee/reading/sides.ts";
import { type Encounter, GASES, type Gas, type Room, sideOf } from "../../../rules/rulesets/mazeworld/room.ts";
import type { View } from "../../../rules/view.ts";
import type { Localizer } from "../../../text/localizer.ts";
import { deviceSpot, textSizeOn } from "../../canvas/side-layout.ts";
import { lookOf } from "../../devices.ts";
import type { Marker } from "../../rule-set-ui.ts";
import { sideName } from "./form-fields.ts";
import { cloudText, coverText, deviceStatus, isSet } from "./condition.ts";

const COLORS = { side: 0xffffff, cover: 0xd8c9a8 };
export const GAS_COLORS: Record<Gas, number> = { smoke: 0xc8ccd2, "tear-gas": 0xf0e6a0, chlorine: 0x9fe06a };

const middle = ({ box }: Area): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** A wedge from a directional mine towards the Side that it faces. */
function facingWedge(from: Point, to: Point, length: number): Point[] {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  return [
    from,
    ...[-0.3, 0.3].map((turn) => ({
      x: from.x + Math.cos(angle + turn) * length,
      y: from.y + Math.sin(angle + turn) * length,
    })),
  ];
}

function sideMarkers(room: Room, area: Area, areas: Area[], localizer: Localizer, title: string): Marker[] {
  const { cover, clouds } = sideOf(room, area.side);
  const { box } = area;
  const size = textSizeOn(area);
  const corner = (row: number): Point => ({ x: box.x + size / 2, y: box.y + size / 2 + row * size * 1.25 });
  const gases = GASES.filter((gas) => clouds[gas] > 0);
  const labels = [
    { text: title, color: COLORS.side },
    ...(cover ? [{ text: coverText(localizer, cover), color: COLORS.cover }] : []),
    ...gases.map((gas) => ({ text: cloudText(localizer, gas, clouds[gas]), color: GAS_COLORS[gas] })),
  ];
  const devices = Object.values(room.devices).filter(({ side }) => side === area.side);
  return [
    ...outline(area).flatMap((points): Marker[] => [
      ...gases.flatMap((gas): Marker[] => [
        { kind: "polygon", points, color: GAS_COLORS[gas], fill: 0.08, line: 0 },
        // It thins in its last two turns.
        { kind: "cloud", points, color: GAS_COLORS[gas], density: Math.min(1, 0.4 + clouds[gas] * 0.2) },
      ]),
      { kind: "polygon", points, color: COLORS.side, fill: 0, line: 3 },
    ]),
    ...labels.map((label, row): Marker => ({ kind: "text", at: corner(row), size, anchor: { x: 0, y: 0 }, ...label })),
    ...devices.flatMap((device, row): Marker[] => {
      const at = deviceSpot(area, row);
      const status = deviceStatus(localizer, device);
      const { color, fill, text } = lookOf(localizer, {
        ...device,
        name: device.item.name,
        status,
        live: isSet(device),
      });
      const faced = areas.find(({ room: id, side }) => id === area.room && side === device.facing);
      return [
        ...(faced
          ? [{ kind: "polygon" as const, points: facingWedge(at, middle(faced), size * 2), color, fill: 0.45, line: 2 }]
          : []),
        { kind: "circle", at, radius: size / 2, color, fill, line: 3 },
        {
          kind: "text",
          at: { x: at.x + size * (faced ? 2.2 : 1), y: at.y },
          text,
          size: size * 0.9,
          color,
          anchor: { x: 0, y: 0.5 },
        },
      ];
    }),
  ];
}

/** Tells the GM why nothing happens on a Level that has no Sides. */
function hintsOn(scene: Scene.Implementation, areas: Area[], localizer: Localizer): Marker[] {
  const { sceneX, sceneY, sceneWidth } = scene.dimensions;
  const size = Math.round(sceneWidth / 60);
  const at = { x: sceneX + sceneWidth / 2, y: sceneY + size * 2 };
  const text = localizer.say("Marker.noSides", { panel: localizer.say("panel") });
  const bare = levelsOf(scene).filter(({ id }) => areas.every(({ level }) => level && level !== id));
  return bare.map(({ id }) => ({ kind: "text", at, text, size, color: COLORS.side, level: id }));
}

/** The Sides with their cover and clouds, and the devices with their countdowns and facings. */
export function markers(
  { encounter, placement, view }: Reading<Encounter> & { view: View },
  scene: Scene.Implementation,
  localizer: Localizer,
): Marker[] {
  const areas = placement.areas(scene);
  const several = new Set(areas.flatMap(({ room }) => encounter.rooms[room] ?? [])).size > 1;
  const sides = areas.flatMap((area) => {
    const room = encounter.rooms[area.room];
    if (!room) return [];
    const title = several
      ? localizer.say("Sheet.place", { room: room.name, side: area.side })
      : sideName(localizer, area.side);
    return sideMarkers(room, area, areas, localizer, title).map((marker) => ({ ...marker, level: area.level }));
  });
  return view.gm ? [...sides, ...hintsOn(scene, areas, localizer)] : sides;
}

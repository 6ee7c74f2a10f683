import type { Wall } from "../../rule-set.ts";
import {
  along,
  type Crossed,
  distance,
  distanceTo,
  type Layout,
  middleOf,
  moved,
  nearestPart,
  type Point,
  standsAt,
  wallsBetween,
} from "../../shared/map.ts";
import { isDead } from "./body.ts";
import { type Damage, radiiOf } from "./damage.ts";
import type { Creature, Encounter } from "./figures.ts";

export interface Explosion {
  damage: Damage;
  room: string;
  centre: Point;
  /** The creature that it strikes. */
  struck: string | undefined;
  airburst: boolean;
  /** It goes off as it lands, as a shell or a spell does, so nobody can throw themself on it. */
  impact?: boolean | undefined;
}

/** How one creature stands to an explosion. */
export interface Exposure {
  id: string;
  creature: Creature;
  struck: boolean;
  yards: number;
  /** The walls and floors between it and the explosion. */
  walls: Crossed[];
  /** It lies on the explosive, and counts as struck. */
  smothers?: boolean;
  /** What the body of another, who lies on the explosive, is worth as a wall. */
  bodyDr?: number;
}

const FACE = 0.1;

/** An object within a yard of a door's middle is that door. */
export function isDoorOf(layout: Layout | undefined, wall: Wall | undefined, creature: Creature): boolean {
  if (!wall?.door || !creature.object || !standsAt(layout, wall, creature.position)) return false;
  return distanceTo(creature, middleOf(wall, creature.position)) <= 1;
}

/** Where an attack meets its target. A door is struck on its near face, so that it shelters those behind it. */
export function pointOn(target: Creature, from: Point): Point {
  const nearest = nearestPart(target, from);
  const far = distance(nearest, from);
  return target.object && far > FACE ? along(nearest, from, FACE / far) : nearest;
}

/** A large creature is sheltered only if its middle is, as well as its nearest part. */
export function wallsBefore(layout: Layout | undefined, creature: Creature, from: Point): Crossed[] {
  const before = (to: Point): Crossed[] =>
    wallsBetween(layout, from, to).filter(({ wall }) => !isDoorOf(layout, wall, creature));
  const nearest = before(nearestPart(creature, from));
  return nearest.length && creature.footprint.some(Boolean) && !before(creature.position).length ? [] : nearest;
}

/** Everyone within the blast or the fragments, in the encounter's order. Anyone not struck is at least a yard away. */
export function exposedTo({ creatures, rooms }: Encounter, { damage, room, centre, struck }: Explosion): Exposure[] {
  const radii = radiiOf(damage);
  const reach = Math.max(radii.blast, radii.fragments);
  const exposed: Exposure[] = [];
  for (const [id, creature] of Object.entries(creatures)) {
    if (id === struck) exposed.push({ id, creature, struck: true, yards: 0, walls: [] });
    else if (creature.room === room && !isDead(creature)) {
      const yards = Math.max(1, distanceTo(creature, centre));
      if (!within(yards, reach)) continue;
      exposed.push({ id, creature, struck: false, yards, walls: wallsBefore(rooms[room], creature, centre) });
    }
  }
  return exposed;
}

export const within = (yards: number, radius: number): boolean => yards <= radius + 1e-6;

/** What moves comes to rest this far short of a wall, so that it is plainly on its own side. */
const CLEARANCE = 0.4;

/** Where something ends that goes so many yards along the ground, at an angle in radians, unless a wall stops it. */
export function travel(
  layout: Layout | undefined,
  from: Point,
  angle: number,
  yards: number,
): { to: Point; yards: number } {
  const at = (far: number): Point =>
    moved(from, toThousandths(from[0] + Math.cos(angle) * far), toThousandths(from[1] + Math.sin(angle) * far));
  const [first] = wallsBetween(layout, from, at(yards + CLEARANCE));
  const gone = first ? Math.max(0, first.share * (yards + CLEARANCE) - CLEARANCE) : yards;
  return { to: gone ? at(gone) : from, yards: gone };
}

const toThousandths = (value: number): number => Math.round(value * 1000) / 1000 || 0;

/** Nothing, if one point lies straight above the other. */
export function bearing(from: Point, to: Point): number | undefined {
  return distance(from, [to[0], to[1], from[2]]) ? Math.atan2(to[1] - from[1], to[0] - from[0]) : undefined;
}

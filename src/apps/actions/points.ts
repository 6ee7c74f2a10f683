import { viewedLevel } from "../../models/levels.ts";
import { locateRoom } from "../../referee/reading/rooms.ts";
import type { Place } from "../../rules/place.ts";
import { toTenths } from "../../rules/scale.ts";
import { own } from "../../rules/schema.ts";
import { cornerOf, levelAt, middlesOf, type Point } from "../../rules/shared/map.ts";
import { type Thing, thingsIn } from "../../rules/view.ts";
import type { Form } from "../forms/form.ts";
import type { Situation } from "../rule-set-ui.ts";
import { creaturesIn, roomIn } from "./fields.ts";

/* A point is typed, or clicked on the map, as so far east and south of an origin, in the rule set's unit. */

type Flat = readonly [x: number, y: number, ...rest: unknown[]];

/** The values of the two fields. */
export type Offset = { east: number; south: number };

/** One coordinate. It may stay empty only if it starts empty. */
export function askCoordinate(form: Form, name: "east" | "south" | "height", initial?: number): number | undefined {
  const anyStep = { step: "any" } as const;
  return initial === undefined ? form.optionalNumber(name, anyStep) : form.number(name, initial, anyStep);
}

/** The point on the map, once both fields are filled in. */
export function askPoint(form: Form, initial: Partial<Offset>, [x, y]: Flat): [number, number] | undefined {
  const east = askCoordinate(form, "east", initial.east);
  const south = askCoordinate(form, "south", initial.south);
  return east === undefined || south === undefined ? undefined : [x + east, y + south];
}

/** What the fields hold for a point. A point that is farther than `most` from the origin is moved in to that distance. */
export function offsetOf(
  [x, y]: Flat,
  round: (length: number) => number,
  [fromX, fromY]: Flat,
  most = Infinity,
): Offset {
  const share = Math.min(1, most / Math.hypot(x - fromX, y - fromY));
  return { east: round((x - fromX) * share), south: round((y - fromY) * share) };
}

/** Where a creature, a thing or a door is, counted from the map's corner as the dialogs count. */
export function whereIs(here: Situation, id: string): string {
  const { rules, encounter, localizer } = here;
  const room = roomIn(here);
  if (!room) return "";
  const placed: Place | Thing | undefined =
    own(encounter.creatures, id) ?? thingsIn(rules, room).flatMap((things) => own(things, id) ?? [])[0];
  const door = own(room.walls ?? {}, id);
  const point = door ? middlesOf(room, door)[0] : placed?.position;
  if (!point) return "";
  const label = localizer.say("Copy.at", offsetOf(point, toTenths, cornerOf(room)));
  // A door may also stand on a Level whose name is a secret.
  const levels = room.levels ?? {};
  const level = !door && Object.keys(levels).length > 1 && own(levels, levelAt(room, point));
  return level ? localizer.say("Dialog.onLevel", { label, level: level.name }) : label;
}

/**
 * The Level of a point, on a map that has Levels. It starts as that of the `given` point, or else the one in view.
 * A Level's name may be a secret. So a player is offered only those two Levels, and any on which they see someone.
 */
export function askLevel(form: Form, here: Situation, given: Point | undefined): string | undefined {
  const room = roomIn(here);
  const levels = Object.entries(room?.levels ?? {});
  if (levels.length < 2) return levels[0]?.[0];
  const levelUnder = (place: Place | undefined): string | undefined => place?.position && levelAt(room, place.position);
  const inView = canvas?.scene === locateRoom(here.room)?.scene ? viewedLevel() : undefined;
  const initial = (given && levelAt(room, given)) ?? inView ?? levelUnder(here.creature);
  const known = [initial, inView, ...creaturesIn(here).map(([, creature]) => levelUnder(creature))];
  const offered = levels.filter(([id]) => here.view.gm || known.includes(id));
  return form.select(
    "level",
    offered.map(([value, { name }]) => ({ value, label: name })),
    initial,
  );
}

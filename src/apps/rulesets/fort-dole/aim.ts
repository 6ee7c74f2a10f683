import { range } from "es-toolkit";
import type { Explosive } from "../../../rules/rulesets/fort-dole/items.ts";
import { Refusal } from "../../../rules/reason.ts";
import { own } from "../../../rules/schema.ts";
import { cornerOf, floorOf, levelAt, moved, type Point, pointAt } from "../../../rules/shared/map.ts";
import { roomIn } from "../../actions/fields.ts";
import { askLevel, askPoint, type Offset, offsetOf } from "../../actions/points.ts";
import { actorIn } from "../../actions/situation.ts";
import { penInView } from "../../canvas/aiming.ts";
import type { Form } from "../../forms/form.ts";
import type { Marker } from "../../rule-set-ui.ts";
import { others, type Situation } from "./form-fields.ts";

/* A point is given in metres from whoever acts. For the GM's own actions, from the picture's corner. */

const COLORS = { step: 0x9cc8ff, wave: 0xffd27a, blast: 0xff7a5c };
const MOST_RINGS = 10;

const originOf = (here: Situation): Point => here.creature?.position ?? pointAt(...cornerOf(roomIn(here)), 0);

/** Rounds towards 0, so that a full step does not become a little more than one. */
const tenths = (metres: number): number => Math.trunc(metres * 10 + Math.sign(metres) * 1e-6) / 10;

const offsetTo = (here: Situation, point: Point | [number, number], most?: number): Offset =>
  offsetOf(point, tenths, originOf(here), most);

/** The fields start at 0 and 0, which stands for no point yet. The point is at the origin's height. */
function askPosition(form: Form, here: Situation, given: Point | undefined): Point | undefined {
  const origin = originOf(here);
  const [x, y] = askPoint(form, offsetTo(here, given ?? origin), origin) ?? origin;
  return x === origin[0] && y === origin[1] ? undefined : moved(origin, x, y);
}

/** A point on the floor of a Level. One that was given keeps its height, while it stays on its Level. */
function askLanding(form: Form, here: Situation, given: Point | undefined): Point | undefined {
  const room = roomIn(here);
  const level = askLevel(form, here, given);
  const point = askPosition(form, here, given);
  const height = given && levelAt(room, given) === level ? (given[2] ?? 0) : floorOf(room, level);
  return point && pointAt(point[0], point[1], height, level);
}

function rings(here: Situation, centre: Point | undefined, radii: number[], color: number, fill = 0.08): Marker[] {
  const pen = centre && penInView(here);
  return pen ? radii.map((radius) => pen.circle(centre, radius, { color, fill, line: 0.04 })) : [];
}

export const spotRing = (here: Situation, centre: Point | undefined, radius: number): Marker[] =>
  rings(here, centre, [radius], COLORS.step, 0.3);

/** An explosive's blast, and each step of its reach. */
export function reachRings(here: Situation, position: Point | undefined, explosive?: Explosive): Marker[] {
  const { reach = 0, blast = 0, blastRadius = 0 } = explosive ?? {};
  const steps = range(1, Math.min(reach, MOST_RINGS) + 1).map((count) => count * here.encounter.house.step);
  return [
    ...rings(here, position, steps, COLORS.wave),
    ...rings(here, position, [(blast && blastRadius) || 0.2], COLORS.blast, 0.4),
  ];
}

/** In combat, a click beyond one step goes as far as it can. */
export function askStep(form: Form, here: Situation): Point {
  const { step } = here.encounter.house;
  const most = roomIn(here)?.fight ? step : Infinity;
  const to = askPosition(form, here, form.given<Point>("to"));
  form.onMap = {
    markers: [...rings(here, actorIn(here).position, [step], COLORS.step), ...rings(here, to, [0.4], COLORS.step, 0.5)],
    clicked: (point) => offsetTo(here, point, most),
  };
  if (!to) throw new Refusal("noPoint");
  return to;
}

/** Where something lands: on a creature, or at a point on the ground. */
export function askMark(
  form: Form,
  here: Situation,
  explosive?: Explosive,
  usual = here.targets[0],
): { at?: string; position?: Point } {
  const options = [{ value: "", label: here.localizer.say("Dialog.aPoint") }, ...others(here)];
  const given = form.given<Point>("position");
  const at = form.select("mark", options, form.given("at") ?? (given ? "" : usual));
  const position = own(here.encounter.creatures, at)?.position ?? askLanding(form, here, given);
  form.onMap = {
    markers: reachRings(here, position, explosive),
    clicked: (point, level) => ({ mark: "", level, ...offsetTo(here, point) }),
    targeted: (mark) => ({ mark }),
  };
  return at ? { at } : { position };
}

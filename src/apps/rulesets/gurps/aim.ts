import { ARMS_REACH, yardsTo } from "../../../rules/rulesets/gurps/acting.ts";
import { isDead } from "../../../rules/rulesets/gurps/body.ts";
import { type Damage, radiiOf } from "../../../rules/rulesets/gurps/damage.ts";
import type { Encounter } from "../../../rules/rulesets/gurps/figures.ts";
import { type Explosion, exposedTo, pointOn } from "../../../rules/rulesets/gurps/reach.ts";
import { toTenths } from "../../../rules/scale.ts";
import { own } from "../../../rules/schema.ts";
import { cornerOf, floorOf, levelAt, moved, type Point, pointAt } from "../../../rules/shared/map.ts";
import { radiiText } from "../../../text/rulesets/gurps/index.ts";
import { creaturesIn, roomIn } from "../../actions/fields.ts";
import { askCoordinate, askLevel, askPoint, offsetOf } from "../../actions/points.ts";
import { penInView } from "../../canvas/aiming.ts";
import type { Marker, Situation as AnySituation } from "../../rule-set-ui.ts";
import type { Form } from "../../forms/form.ts";

export type Situation = AnySituation<Encounter>;

/** Where a command goes off: on a creature, or at a point. */
export interface Spot {
  at?: string | undefined;
  position?: Point | undefined;
}

const COLOR = { blast: 0xff7a2f, fragments: 0xffd75e, centre: 0xffffff };

/** Keeps a macro's point as it is, without the noise of a subtraction. */
const toMillionths = (yards: number): number => Math.round(yards * 1e6) / 1e6;

/** The explosion that a command would make if it lands where it is aimed. */
export function aimedAt(
  here: Situation,
  { at, position }: Spot,
  damage: Damage,
  airburst: boolean,
): Explosion | undefined {
  const target = own(here.encounter.creatures, at);
  const centre = target ? pointOn(target, (here.creature ?? target).position) : position;
  return centre && { damage, room: here.room, centre, struck: at, airburst };
}

export function markersOf(here: Situation, explosion: Explosion | undefined): Marker[] {
  const pen = penInView(here);
  if (!pen || !explosion) return [];
  const ring = (at: Point, yards: number, color: number, fill: number): Marker =>
    pen.circle(at, yards, { color, fill, line: 1 / 12 });
  const [x, y] = explosion.centre;
  const radii = radiiOf(explosion.damage);
  const reaches = (["blast", "fragments"] as const).flatMap((what, index): Marker[] => {
    const text = radiiText(here.localizer, { blast: 0, fragments: 0, [what]: radii[what] });
    // One label stands below its ring and the other above, so that they never meet.
    const label = pen.text(moved(explosion.centre, x, y + (radii[what] + 0.5) * (index ? -1 : 1)), text, {
      size: 0.6,
      color: COLOR[what],
    });
    return radii[what] ? [ring(explosion.centre, radii[what], COLOR[what], 0.1), label] : [];
  });
  const caught = exposedTo(here.encounter, explosion).flatMap(({ creature: { position, footprint }, walls }) =>
    walls.length ? [] : ring(position, Math.hypot(...footprint) / 2 + 0.75, COLOR.blast, 0.3),
  );
  return [...reaches, ...caught, ring(explosion.centre, 0.25, COLOR.centre, 0.9)];
}

/** The height is asked for from the Level's floor. It starts as that of the `given` point, or of the one `like` it. */
function askPosition(form: Form, here: Situation, like: Point | undefined): Point | undefined {
  const room = roomIn(here);
  const given = form.given<Point>("position");
  const start = given ?? like;
  const level = askLevel(form, here, given);
  const point = askPoint(form, given ? offsetOf(given, toMillionths, cornerOf(room)) : {}, cornerOf(room));
  const up = askCoordinate(form, "height", start ? (start[2] ?? 0) - floorOf(room, levelAt(room, start)) : 0) ?? 0;
  return point && pointAt(...point, floorOf(room, level) + up, level);
}

/** An object within reach, such as a door, or else the ground at the actor's feet. */
function nearAtHand(here: Situation): string {
  const { by, creature: actor } = here;
  const [id] =
    creaturesIn(here).find(([, each]) => actor && each.object && each.hp > 0 && yardsTo(actor, each) <= ARMS_REACH) ??
    [];
  return id ? `strike ${id}` : `ground ${by}`;
}

/**
 * Asks for a creature to strike, the ground at its feet, or any point. The list is enough with no canvas.
 * A point is on the ground, unless it is for something done `byHand`, at the actor's own height.
 */
export function askSpot(form: Form, here: Situation, byHand = false, usualTarget?: string): Spot {
  const { localizer, encounter } = here;
  const standing = creaturesIn(here).filter(([, creature]) => !isDead(creature));
  const group = (way: string) =>
    standing.map(([id, { name }]) => ({
      value: `${way} ${id}`,
      label: localizer.say(`Aim.${way}`, { name }),
      group: localizer.say(`Aim.${way}Group`),
    }));
  const target = form.given("at") ?? here.targets[0] ?? (form.isAnswered("aim") ? undefined : usualTarget);
  const usual = target ? `strike ${target}` : byHand ? nearAtHand(here) : "point";
  const options = [{ value: "point", label: localizer.say("Aim.point") }, ...group("strike"), ...group("ground")];
  const [way, id] = form.select("aim", options, form.given("position") ? "point" : usual).split(" ");
  if (way === "strike") return { at: id };
  if (way === "ground") return { position: own(encounter.creatures, id)?.position };
  return { position: askPosition(form, here, byHand ? here.creature?.position : undefined) };
}

/** Shows the radii on the map, and lets a click or a new target aim the form. */
export function aimOnMap(form: Form, here: Situation, explosion: Explosion | undefined): void {
  form.onMap = {
    markers: markersOf(here, explosion),
    clicked: (point, level) => ({ aim: "point", level, ...offsetOf(point, toTenths, cornerOf(roomIn(here))) }),
    targeted: (id) => ({ aim: `strike ${id}` }),
  };
}

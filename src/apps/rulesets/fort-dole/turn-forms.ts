import { uniq } from "es-toolkit";
import { ATTRIBUTES } from "../../../rules/rulesets/fort-dole/creature.ts";
import { GRADES } from "../../../rules/rulesets/fort-dole/ranges.ts";
import { own, parse } from "../../../rules/schema.ts";
import { moved, Point } from "../../../rules/shared/map.ts";
import { roomIn } from "../../actions/fields.ts";
import { actorIn } from "../../actions/situation.ts";
import type { Form } from "../../forms/form.ts";
import { askStep } from "./aim.ts";
import type { Forms } from "./button-places.ts";
import { askDoor, askModifier, askTarget, type Situation } from "./form-fields.ts";

/* The forms for moving, and for what is left to the dice or the GM. */

/** The fields are only east and south. A drag that is redone keeps its waypoints, height and Level. */
function askPath(form: Form, here: Situation): { to: Point; via: Point[] | undefined } {
  const [given, to] = [form.given<Point>("to"), askStep(form, here)];
  return { to: given ? moved(parse(Point, given), to[0], to[1]) : to, via: form.given<Point[]>("via") };
}

/** A player's view has no locks or barricades, so this gives none away. */
function isKnownToHold(here: Situation, door: string): boolean {
  const { walls = {}, barriers = {} } = roomIn(here) ?? {};
  return !!own(walls, door)?.locked || !!own(barriers, door)?.barricade;
}

export const TURN_FORMS = {
  move: {
    icon: "person-walking",
    buttons: { move: { order: 10 } },
    ask: (form, here) => ({ do: "move", by: here.by, ...askPath(form, here) }),
  },
  dash: {
    icon: "person-running",
    buttons: { move: ({ creature }) => ({ order: 20, label: creature.prone ? "springUp" : "dash" }) },
    ask(form, here) {
      if (actorIn(here).prone) return { do: "dash", by: here.by };
      return { do: "dash", by: here.by, cover: form.flag("cover"), ...askPath(form, here) };
    },
  },
  posture: {
    icon: "person-falling",
    sends: "move",
    buttons: { move: ({ creature }) => ({ order: 30, label: creature.prone ? "standUp" : "lieDown" }) },
    ask: (_form, here) => ({ do: "move", by: here.by, posture: actorIn(here).prone ? "standing" : "prone" }),
  },
  hide: {
    icon: "shield-halved",
    buttons: { move: ({ creature }) => ({ order: 40, label: creature.inCover ? "emerge" : "hide" }) },
    ask: (_form, { by }) => ({ do: "hide", by }),
  },
  door: {
    icon: "door-open",
    buttons: { move: { order: 50 }, door: ({ id, wall }) => !wall.open && { order: 10, preset: { door: id } } },
    ask(form, here) {
      const door = askDoor(form, here);
      const how = form.oneOf("how", ["open", "force", "pick"], isKnownToHold(here, door) ? "force" : "open");
      return { do: "door", by: here.by, door, how, modifier: askModifier(form) };
    },
  },
  shut: {
    icon: "door-closed",
    buttons: { door: ({ id, wall }) => wall.open && { order: 10, preset: { door: id } } },
    ask: (form, { by }) => ({ do: "shut", by, door: form.needed("door") }),
  },
  check: {
    icon: "dice-d20",
    buttons: { other: { order: 10 }, attribute: { order: 10 } },
    ask(form, { by }) {
      const attribute = form.oneOf("attribute", ATTRIBUTES);
      const grades = uniq([...GRADES, form.given<number>("difficulty") ?? 12]).map(String);
      const difficulty = Number(form.oneOf("difficulty", grades, "12", "grade"));
      return { do: "check", by, attribute, difficulty, modifier: askModifier(form) };
    },
  },
  duel: {
    icon: "people-arrows",
    buttons: { other: { order: 20 } },
    ask: (form, here) => ({
      do: "duel",
      by: here.by,
      at: askTarget(form, here),
      attribute: form.oneOf("attribute", ATTRIBUTES, "reflexes"),
    }),
  },
  improvise: {
    icon: "comment",
    buttons: { other: { order: 30 } },
    ask: (form, { by }) => ({ do: "improvise", by, text: form.text("text", "", "prose") }),
  },
  pass: {
    icon: "hourglass-half",
    buttons: { order: { order: 10 } },
    ask: (_form, { by }) => ({ do: "pass", by }),
  },
  /** Declaring nothing withdraws what was declared. */
  declare: {
    icon: "eraser",
    buttons: { other: ({ hasDeclared }) => hasDeclared && { order: 40 } },
    ask: (_form, { by }) => ({ do: "declare", by, action: null }),
  },
} satisfies Forms;

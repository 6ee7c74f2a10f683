import { uniq } from "es-toolkit";
import { canAct, isDead } from "../../../rules/rulesets/mazeworld/body.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { carried } from "../../../rules/rulesets/mazeworld/gear.ts";
import { inCombat, type Room, sideOf } from "../../../rules/rulesets/mazeworld/room.ts";
import { CORE_SKILLS, skillOf } from "../../../rules/rulesets/mazeworld/skills.ts";
import { Refusal } from "../../../rules/reason.ts";
import { own } from "../../../rules/schema.ts";
import { roomIn } from "../../actions/fields.ts";
import { actorIn } from "../../actions/situation.ts";
import type { Form } from "../../forms/form.ts";
import type { Forms, Places } from "./button-places.ts";
import {
  askModifier,
  creatureOptions,
  type Input,
  roomOptions,
  sideOptions,
  type Situation,
  tablesIn,
} from "./form-fields.ts";
import { hasStrains } from "./vitals.ts";

/* The forms for what a creature does with its turn and no item. */

export function skillsOf(creature: Creature, { rules }: Situation): string[] {
  const ofWeapons = carried(creature, "weapon").map(([, weapon]) => skillOf(weapon));
  return uniq([
    ...CORE_SKILLS,
    ...(hasStrains(rules) ? ["healing"] : []),
    ...ofWeapons,
    ...Object.keys(creature.skillPoints),
  ]);
}

/** The room that it is in and has not escaped from. */
const roomAround = ({ creature, room }: Places["turn"]): Room | undefined => (creature.escaped ? undefined : room);

const hasDirectionalMines = (here: Situation): boolean => tablesIn(here).modes.includes("directional");

function askMove(form: Form, here: Situation): Input<"move"> {
  const { by, encounter } = here;
  const creature = actorIn(here);
  const room = form.choose("room", roomOptions(here), creature.room);
  if (!room) throw new Refusal("notInRoom", { name: creature.name });
  const within = room === creature.room && !creature.escaped;
  const to = Number(form.choose("to", sideOptions(here, within ? creature.side : undefined)));
  // A Side's own buttons have already said how to move.
  const asksHow = within && form.given("to") === undefined;
  const careful = asksHow && hasDirectionalMines(here) ? form.flag("careful") : form.given<boolean>("careful");
  const there = own(encounter.rooms, room);
  const maySneak = asksHow && !careful && !!there && !!sideOf(there, to).cover && (creature.stealthed || !there.fight);
  const stealthy = maySneak ? form.flag("stealthy", creature.stealthed) : form.given<boolean>("stealthy");
  return { do: "move", by, room, to, careful, stealthy };
}

export const TURN_FORMS = {
  move: {
    icon: "shoe-prints",
    buttons: {
      // The Battlespace has a button on each Side instead.
      turn: ({ creature, room, onSheet }) =>
        onSheet && room && { order: 10, label: creature.escaped ? "enter" : "move" },
      side(place) {
        const { creature, inside, away, hasCover } = place;
        const to = { room: place.room, to: place.side };
        const careful = { label: "approach", icon: "person-walking-arrow-right", preset: { ...to, careful: true } };
        const stealthy = { label: "sneak", icon: "user-ninja", preset: { ...to, stealthy: true } };
        return [
          away && { order: 10, label: inside ? "moveHere" : "enterHere", preset: to },
          away && inside && hasDirectionalMines(place) && { order: 20, ...careful },
          away && hasCover && creature?.stealthed && { order: 30, ...stealthy },
        ];
      },
    },
    ask: askMove,
  },
  "take-cover": {
    icon: "shield-halved",
    buttons: {
      turn(place) {
        const [{ creature }, room] = [place, roomAround(place)];
        if (!room || !sideOf(room, creature.side).cover) return [];
        const mayHide = !creature.stealthed && (!inCombat(room) || room.fight?.round === 1);
        return [
          !creature.inCover && { order: 20 },
          mayHide && { order: 30, label: "stealth", icon: "user-ninja", preset: { stealthy: true } },
        ];
      },
      cover: ({ creature }) => !creature?.inCover && { order: 10 },
    },
    ask: (form, { by }) => ({ do: "take-cover", by, stealthy: form.given<boolean>("stealthy") }),
  },
  "leave-cover": {
    icon: "person-walking",
    buttons: {
      turn: ({ creature }) => creature.inCover && { order: 40 },
      cover: ({ creature }) => creature?.inCover && { order: 10 },
    },
    ask: (_form, { by }) => ({ do: "leave-cover", by }),
  },
  dodge: {
    icon: "person-running",
    buttons: { turn: (place) => inCombat(roomAround(place)) && { order: 50 } },
    ask: (_form, { by }) => ({ do: "dodge", by }),
  },
  escape: {
    icon: "door-open",
    buttons: { turn: (place) => roomAround(place) && { order: 60 } },
    ask(form, here) {
      const { team } = actorIn(here);
      const mates = creatureOptions(
        here,
        (each, id) => id !== here.by && each.team === team && canAct(each) && here.view.observes(id),
      );
      const others = mates.length && roomIn(here)?.fight ? form.checks("others", mates) : [];
      return { do: "escape", by: here.by, others };
    },
  },
  extinguish: {
    icon: "fire-extinguisher",
    buttons: {
      turn: ({ creature }) => creature.burning && { order: 70 },
      self: ({ creature }) => creature?.burning && { order: 40 },
      creature: ({ other, isOn }) => !isDead(other) && other.burning && isOn(other.side) && { order: 40 },
    },
    ask: (form, { by }) => ({ do: "extinguish", by, at: form.given("at") }),
  },
  fly: {
    icon: "feather",
    buttons: {
      turn: ({ creature: { canFly, flying } }) => (canFly || flying) && { order: 80, label: flying ? "land" : "fly" },
    },
    ask: (_form, { by }) => ({ do: "fly", by }),
  },
  wait: {
    icon: "hourglass-half",
    buttons: { turn: ({ room }) => inCombat(room) && { order: 90 } },
    ask: (_form, { by }) => ({ do: "wait", by }),
  },
  check: {
    icon: "dice",
    buttons: { turn: { order: 100 }, skill: { order: 10 } },
    ask(form, here) {
      const { localizer, by } = here;
      const skills = skillsOf(actorIn(here), here).map((value) => ({ value, label: localizer.label("skill", value) }));
      const skill = form.selectOrNone("skill", localizer.label("skill", "agility"), skills);
      if (skill) return { do: "check", by, skill, modifier: askModifier(form) };
      const modifier = form.number("bonus", form.given<number>("modifier") ?? 0, { min: -20, max: 20 });
      return { do: "check", by, modifier, difficulty: form.optionalNumber("difficulty", { min: 0, max: 100 }) };
    },
  },
  improvise: {
    icon: "comment",
    buttons: { turn: { order: 110 } },
    ask: (form, { by }) => ({ do: "improvise", by, text: form.text("text", "", "prose"), combat: form.flag("combat") }),
  },
  withdraw: {
    icon: "xmark",
    sends: "declare",
    buttons: { turn: ({ creature }) => !!creature.declared && { order: 120 } },
    ask: (_form, { by }) => ({ do: "declare", by, action: null }),
  },
} satisfies Forms;

import { Refusal } from "../../../reason.ts";
import type { Point } from "../../../shared/map.ts";
import { assign } from "../../../state.ts";
import type { Creature } from "../creature.ts";
import { halfToDeclare, hasDeclaredDash } from "../declarations.ts";
import { isWalledOff, legsOf, lengthOf, pathAhead } from "../paths.ts";
import type { Play } from "../play.ts";
import { actionsLeft, spend } from "../turn.ts";
import { needClearWay, needFight, needPace, type Planner, usePace } from "./plan.ts";

/** `path` is the waypoints and then the end. It is measured and checked for walls leg by leg. */
function needOneStep(play: Play, creature: Creature, path: Point[]): void {
  const room = play.mapOf(creature);
  const { step } = play.house;
  const whole = [creature.position, ...path];
  if (lengthOf(whole) > step && play.turnOf(creature)) play.forbid("tooFar", { name: creature.name, step });
  if (isWalledOff(room, whole)) play.forbid("wallInTheWay");
}

export function arrive(play: Play, creature: Creature): void {
  const { heading } = creature;
  if (!heading) return;
  play.walk(creature, pathAhead(creature).slice(1));
  creature.prone = heading.prone;
  creature.heading = null;
}

/** A move lasts the whole turn: it is a step, or lying down, or standing up. */
export const move: Planner<"move"> = (play, actor, { to, via = [], posture }) => {
  const { creature } = actor;
  if (!to === !posture) throw new Refusal("moveOrPosture");
  // A move that is under way can still be turned elsewhere.
  if (!creature.heading) needPace(play, creature, "move");
  if (hasDeclaredDash(creature)) play.forbid("dashDeclared", { name: creature.name });
  if (to) needOneStep(play, creature, [...via, to]);
  return {
    perform() {
      const { inCover } = creature;
      usePace(play, creature, "move");
      creature.inCover = inCover && !to;
      creature.heading = { to: to ?? null, via: to ? via : [], prone: posture ? posture === "prone" : creature.prone };
      // A move that the GM forces puts the creature there now.
      const later = !!play.turnOf(creature) && !play.tools.force;
      play.does(actor, `${posture ?? "moves"}${later ? "Later" : ""}`);
      if (!later) arrive(play, creature);
    },
  };
};

/** With nowhere to go, a dash stands one up. */
const dash: Planner<"dash"> = (play, actor, { to, via = [], cover }) => {
  const { creature } = actor;
  needPace(play, creature, "dash");
  if (!to && !creature.prone && !cover) throw new Refusal("noPoint");
  if (to && creature.prone) play.forbid("prone", { name: creature.name });
  if (to) needOneStep(play, creature, [...via, to]);
  // A floor stops a dash. Only a move takes the stairs.
  for (const [position, end] of to ? legsOf([creature.position, ...via, to]) : [])
    needClearWay(play, { ...creature, position }, end);
  return {
    perform() {
      play.does(actor, !to && creature.prone ? "springsUp" : cover ? "dashesToCover" : "dashes");
      usePace(play, creature, "dash");
      if (to) play.walk(creature, [...via, to]);
      assign(creature, { prone: false, inCover: cover });
    },
  };
};

/** A token that is dragged outside combat. Only a trap on its way makes it worth a card. */
const walk: Planner<"walk"> = (play, { creature }, { to, via = [] }) => {
  if (play.turnOf(creature)) throw new Refusal("walkInCombat", { name: creature.name });
  needOneStep(play, creature, [...via, to]);
  return { perform: () => play.walk(creature, [...via, to]) };
};

const hide: Planner<"hide"> = (play, actor) => {
  const { creature } = actor;
  if (creature.heldBy.length) play.forbid("isHeld", { name: creature.name });
  return {
    perform() {
      creature.inCover = !creature.inCover;
      play.does(actor, creature.inCover ? "hides" : "emerges");
    },
  };
};

const lieInWait: Planner<"lie-in-wait"> = (play, actor) => {
  needFight(play, actor.creature);
  if (actor.creature.blind) play.forbid("blinded", { name: actor.creature.name });
  return {
    perform() {
      actor.creature.waiting = true;
      play.does(actor, "liesInWait");
    },
  };
};

/** Lets the next action go by. An aim and an ambush are kept. */
const pass: Planner<"pass"> = (play, actor) => {
  const { creature } = actor;
  const turn = play.turnOf(creature);
  if (!turn) throw new Refusal("nothingToPass");
  const half = halfToDeclare(turn, creature);
  if (!half || !actionsLeft(turn, creature)) throw new Refusal("noActions", { name: creature.name });
  return {
    perform() {
      spend(play, creature, ({ passed }) => ({ passed: [...passed, half] }));
      play.does(actor, half === 1 ? "passesFirst" : "passesSecond");
    },
  };
};

export const MOVEMENT_ACTIONS = { move, walk, dash, hide, "lie-in-wait": lieInWait, pass };

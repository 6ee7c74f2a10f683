import { mean } from "es-toolkit";
import { Refusal } from "../../../reason.ts";
import { assign } from "../../../state.ts";
import { rollAgility } from "../accuracy.ts";
import { canAct, canRun, isFlying, wingsHold } from "../body.ts";
import type { Creature } from "../creature.ts";
import { type Event, type EventOf } from "../events.ts";
import { isPlayerCharacter } from "../needs.ts";
import type { Play, Someone } from "../play.ts";
import { leaveCover } from "../protection.ts";
import { reroute } from "../rerouting.ts";
import { inCombat, isThisTurn, type Place, type Room, sideOf, turnOf } from "../room.ts";
import { cross, raceOffSide } from "../triggers.ts";
import type { Plan, Planner } from "./plan.ts";

const STEALTH_SCORE = 7;
const ESCAPE_SCORE = 6;

function needLegs(play: Play, creature: Creature): void {
  if (!canRun(creature)) play.forbid("noLegs", { name: creature.name });
}

function needCover(play: Play, creature: Creature, { room, side }: Place): void {
  if (!sideOf(play.room(room), side).cover) throw new Refusal("noCover", { side });
  if (isFlying(creature)) play.forbid("coverInFlight", { name: creature.name });
}

/** A failed check still leaves the creature in cover, but seen. */
function hide(play: Play, actor: Someone): void {
  const told = { type: "deed" as const, by: actor.id, deed: "spotted" as "spotted" | "hides" };
  play.tell(told);
  actor.creature.inCover = true;
  actor.creature.stealthed = rollAgility(play, actor, STEALTH_SCORE) >= STEALTH_SCORE;
  if (actor.creature.stealthed) told.deed = "hides";
}

/** A move outside combat is told only if something comes of it. */
function tellMove(play: Play, event: Event, ...rooms: (Room | undefined)[]): void {
  if (rooms.some(inCombat)) play.tell(event);
  else play.mention(event);
}

export function arrive(creature: Creature, { room, side }: Place): void {
  leaveCover(creature);
  assign(creature, { room, side, escaped: false });
}

function enter(play: Play, actor: Someone, place: Place): Plan {
  const { creature } = actor;
  const from = play.roomOf(creature);
  const inside = !!from && !creature.escaped;
  const to = play.room(place.room);
  if (to.preparing && !creature.npc) play.forbid("wayClosed", { name: creature.name });
  if (inside && inCombat(from)) play.forbid("mustEscape", { name: creature.name });
  return {
    // Escaping has taken the turn already, and the creature is through the door.
    kind: creature.escaped && isThisTurn(from, creature.acted) && from !== to ? "free" : "non-combat",
    perform() {
      const able = canAct(creature);
      if (inside) raceOffSide(play, actor, play.placeOf(creature));
      if (canAct(creature) !== able) return;
      // The room stays in its fight, so that the round ends there even if this was its last combatant.
      if (from?.fight) from.ticked[from.fight.id] ??= 0;
      arrive(creature, place);
      play.turnTo(place.room);
      tellMove(play, { type: "enters", by: actor.id, room: to.name, side: place.side, hidden: to.preparing }, from, to);
    },
  };
}

export const move: Planner<"move"> = (play, actor, { to: side, room: roomId, careful, stealthy }) => {
  const { id: by, creature } = actor;
  const place = { room: play.roomId(roomId ?? (creature.room || undefined)), side };
  if (creature.escaped || place.room !== creature.room) return enter(play, actor, place);
  if (side === creature.side) throw new Refusal("alreadyThere", { name: creature.name, side });
  const room = play.room(place.room);
  const sneaks = stealthy && !careful;
  if (sneaks) needCover(play, creature, place);
  if (sneaks && inCombat(room) && !creature.stealthed) play.forbid("notStealthed", { name: creature.name });
  const earned = isThisTurn(room, creature.freeMove);

  return {
    kind: earned ? "free" : "non-combat",
    perform() {
      const able = canAct(creature);
      if (earned) creature.freeMove = "";
      tellMove(play, { type: careful ? "approaches" : "moves", by, side }, room);
      raceOffSide(play, actor, play.placeOf(creature));
      if (canAct(creature) !== able) return play.tell({ type: "cancelled", by });
      const fired = cross(play, actor, side, careful);
      if (sneaks && !fired && canAct(creature) && sideOf(room, side).cover) hide(play, actor);
    },
  };
};

export const takeCover: Planner<"take-cover"> = (play, actor, { stealthy }) => {
  const { id: by, creature } = actor;
  const place = play.placeOf(creature);
  const room = play.room(place.room);
  needCover(play, creature, place);
  if (stealthy && inCombat(room) && room.fight?.round !== 1) play.forbid("stealthTooLate");
  return {
    kind: "non-combat",
    perform() {
      if (stealthy) return hide(play, actor);
      creature.inCover = true;
      play.tell({ type: "deed", by, deed: "covers" });
    },
  };
};

const breakCover: Planner<"leave-cover"> = (play, { id: by, creature }) => ({
  kind: "free",
  perform() {
    leaveCover(creature);
    play.tell({ type: "deed", by, deed: "uncovers" });
  },
});

const dodge: Planner<"dodge"> = (play, { id: by, creature }) => {
  const room = play.room(play.placeOf(creature).room);
  if (!inCombat(room)) throw new Refusal("onlyInCombat");
  needLegs(play, creature);
  return {
    kind: "non-combat",
    perform() {
      creature.dodged = turnOf(room);
      play.tell({ type: "deed", by, deed: "dodges" });
    },
  };
};

/** A group escapes together on the average of its checks. Inside smoke no check is needed. */
const escape: Planner<"escape"> = (play, actor, { others }) => {
  const partners = [...new Set(others)].filter((id) => id !== actor.id).map((id) => play.someone(id));
  const group = [actor, ...partners];
  const { room: roomId } = play.placeOf(actor.creature);
  const room = play.room(roomId);
  for (const { creature } of group) {
    if (play.placeOf(creature).room !== roomId) throw new Refusal("notHere", { name: creature.name });
    needLegs(play, creature);
  }
  return {
    kind: "non-combat",
    partners,
    perform() {
      // Each one's line comes before the dice, so it is told as staying, and changed if that one gets away.
      const tries = group.map((runner) => {
        const event: EventOf<"deed"> = { type: "deed", by: runner.id, deed: "staysPut" };
        tellMove(play, event, room);
        return { runner, event };
      });
      const watched = group.filter(({ creature }) => inCombat(room) && !sideOf(room, creature.side).clouds.smoke);
      const scores = watched.map((runner) => rollAgility(play, runner, ESCAPE_SCORE));
      const gotAway = !scores.length || mean(scores) >= ESCAPE_SCORE;
      for (const { runner, event } of tries) {
        if (!gotAway && watched.includes(runner)) continue;
        const able = canAct(runner.creature);
        raceOffSide(play, runner, play.placeOf(runner.creature));
        if (canAct(runner.creature) !== able) continue;
        leaveCover(runner.creature);
        runner.creature.escaped = true;
        event.deed = "escapes";
      }
      const fled = tries.some(({ runner, event }) => event.deed === "escapes" && isPlayerCharacter(runner.creature));
      if (fled && inCombat(room) && play.encounter.world.journey) reroute(play, 1);
    },
  };
};

const fly: Planner<"fly"> = (play, { id: by, creature }) => {
  const name = { name: creature.name };
  const room = play.roomOf(creature);
  if (!creature.flying && !(creature.canFly && wingsHold(creature))) play.forbid("cannotFly", name);
  if (isThisTurn(room, creature.switchedFlight)) play.forbid("onceATurn", name);
  return {
    kind: "free",
    perform() {
      creature.flying = !creature.flying;
      creature.switchedFlight = turnOf(room);
      leaveCover(creature);
      play.tell({ type: "deed", by, deed: creature.flying ? "flies" : "lands" });
    },
  };
};

export const MOVEMENT_ACTIONS = { move, "take-cover": takeCover, "leave-cover": breakCover, dodge, escape, fly };

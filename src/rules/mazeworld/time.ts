import { toTenths } from "../scale.ts";
import { bleeding, hasBody, isBleeding, isDead } from "./body.ts";
import { breatheClouds, thinClouds } from "./clouds.ts";
import type { Creature } from "./creature.ts";
import { dealPain } from "./harm.ts";
import { creditKill } from "./learning.ts";
import { named, type Play, type Someone } from "./play.ts";
import { isRunning, runDue, tripPressureMines } from "./triggers.ts";

function livingIn(play: Play, room: string): Someone[] {
  return play.everyone((creature) => creature.room === room && !isDead(creature));
}

function burn(play: Play, victim: Someone): void {
  if (!victim.creature.burning || !hasBody(victim.creature)) return;
  play.mark(victim, "burning");
  dealPain(play, victim, play.house.burningPain, { sensitivity: play.sensitivity(victim) });
}

function bleed(play: Play, victim: Someone): void {
  const { id, creature } = victim;
  const amount = bleeding(creature, play.tables);
  if (!amount || isDead(creature)) return;
  play.mark(victim, "bleeding");
  creature.blood = Math.max(0, toTenths(creature.blood - amount));
  play.tell({ type: "bled", who: id, amount, left: creature.blood });
}

function wearOff(play: Play, victim: Someone): void {
  const { id: who, creature } = victim;
  if (creature.blind > 0) {
    play.mark(victim, creature.blind > 1 ? "blinded" : "recovers");
    play.tell({ type: "lasts", who, effect: "blind", turns: --creature.blind });
  }
  for (const effect of creature.effects) {
    play.mark(victim, "affected");
    dealPain(play, victim, effect.pain, { sensitivity: play.sensitivity(victim) });
    play.tell({ type: "lasts", who, effect: effect.name, turns: effect.turns - 1 });
  }
  creature.effects = creature.effects.flatMap((each) => (each.turns > 1 ? { ...each, turns: each.turns - 1 } : []));
}

function recover(play: Play, victim: Someone): void {
  const relief = Math.min(victim.creature.pain, play.house.combatRecovery);
  if (!relief || isDead(victim.creature)) return;
  play.mark(victim, "eases", { minor: true });
  victim.creature.pain -= relief;
}

function countDown(play: Play, room: string): void {
  for (const placed of play.devicesIn(room)) {
    const { device } = placed;
    if (!isRunning(device) || !device.timer || !device.mode) continue;
    play.tell({ type: "countdown", turns: --device.timer, mode: device.mode, hidden: device.hidden, ...named(placed) });
  }
}

/** In order: what is still due, clouds, burning, bleeding, then every duration drops by 1. */
export function endTurn(play: Play, id: string): void {
  const room = play.room(id);
  if (!room.preparing) {
    runDue(play, id);
    breatheClouds(play, id);
    for (const victim of livingIn(play, id)) {
      burn(play, victim);
      bleed(play, victim);
      if (isDead(victim.creature)) creditKill(play, victim.creature.blame, victim);
      else wearOff(play, victim);
      recover(play, victim);
    }
    tripPressureMines(play, id);
    thinClouds(play, id);
    countDown(play, id);
  }
  room.turn++;
}

/** Whether the next turn's end would take the last of its Blood. */
function isBleedingOut(play: Play, creature: Creature): boolean {
  return isBleeding(creature) && toTenths(creature.blood - bleeding(creature, play.tables)) <= 0;
}

/**
 * Passes turns outside combat, and stops before someone bleeds to death. Returns how many passed.
 * A single turn always passes, so that the GM can let it happen.
 */
export function passTurns(play: Play, room: string, turns: number): number {
  for (let passed = 0; passed < turns; passed++) {
    const dying = turns > 1 ? livingIn(play, room).filter(({ creature }) => isBleedingOut(play, creature)) : [];
    for (const { id } of dying) play.tell({ type: "timeStops", who: id });
    if (dying.length) return passed;
    const told = play.events.length;
    endTurn(play, room);
    // Pain eases with no event of its own.
    const easing = play.house.combatRecovery > 0 && livingIn(play, room).some(({ creature }) => creature.pain > 0);
    if (easing || play.events.length > told) continue;
    play.room(room).turn += turns - passed - 1;
    break;
  }
  return turns;
}

import { countDown } from "../../shared/clock.ts";
import { runTimers } from "../../shared/devices.ts";
import { bleeding, hasBody, isDead } from "./body.ts";
import { breatheClouds, thinClouds } from "./clouds.ts";
import { lossOf } from "./events.ts";
import { dealPain } from "./harm.ts";
import type { Mode } from "./items.ts";
import { creditKill } from "./learning.ts";
import { named, type Play, type Someone } from "./play.ts";
import { isDiscovered } from "./room.ts";
import { runDue, runningIn, tripPressureMines } from "./triggers.ts";

function burn(play: Play, victim: Someone): void {
  if (!victim.creature.burning || !hasBody(victim.creature)) return;
  play.mark(victim, "burning");
  dealPain(play, victim, play.house.burningPain, play.sensitivity(victim));
}

function bleed(play: Play, victim: Someone): void {
  const { id, creature } = victim;
  const amount = bleeding(creature, play.tables);
  if (!amount || isDead(creature)) return;
  play.mark(victim, "bleeding");
  const loss = lossOf(creature.blood, amount);
  creature.blood = loss.left;
  play.tell({ type: "bled", who: id, ...loss });
}

/** What blindness and effects do in this turn, and how long each will last after it. */
function endure(play: Play, victim: Someone): void {
  const { id: who, creature } = victim;
  if (creature.blind > 0) {
    if (creature.blind > 1) play.mark(victim, "blinded", { still: true });
    else play.mark(victim, "recovers");
    play.tell({ type: "lasts", who, effect: "blind", turns: creature.blind - 1 });
  }
  for (const effect of creature.effects) {
    play.mark(victim, "affected");
    dealPain(play, victim, effect.pain, play.sensitivity(victim));
    play.tell({ type: "lasts", who, effect: effect.name, turns: effect.turns - 1 });
  }
}

/**
 * Lets time go by for a creature. Whatever counts turns is counted here and nowhere else: a turn's end passes 1, and a
 * rest all of its turns at once.
 */
export function elapse({ edition }: Play, { creature }: Someone, turns: number): void {
  countDown(edition.schemas.CreatureFigures, creature, turns);
  const lasting = creature.effects.filter((effect) => effect.turns > turns);
  creature.effects = lasting.map((effect) => ({ ...effect, turns: effect.turns - turns }));
}

/** Those for whom time passes in a room. One that is not discovered stands still, except for those who have left it. */
export function keepingTimeIn(play: Play, id: string): Someone[] {
  const runs = isDiscovered(play.room(id));
  return play.everyone((each) => each.room === id && (runs || each.escaped) && !isDead(each));
}

function recover(play: Play, victim: Someone): void {
  const relief = Math.min(victim.creature.pain, play.house.combatRecovery);
  if (!relief || isDead(victim.creature)) return;
  play.mark(victim, "eases", { minor: true });
  victim.creature.pain -= relief;
  play.mention({ type: "eased", who: victim.id, amount: relief });
}

function countDevicesDown(play: Play, room: string): void {
  runTimers(runningIn(play, room), (placed, turns) =>
    play.tell({ type: "countdown", turns, mode: placed.device.mode as Mode, ...named(placed) }),
  );
}

/** In order: what is still due, clouds, burning, bleeding, then every duration drops by 1. */
export function endTurn(play: Play, id: string): void {
  const room = play.room(id);
  const runs = isDiscovered(room);
  play.turnTo(id);
  if (runs) {
    runDue(play, id);
    breatheClouds(play, id);
  }
  for (const victim of keepingTimeIn(play, id)) {
    burn(play, victim);
    bleed(play, victim);
    if (isDead(victim.creature)) creditKill(play, victim.creature.blame, victim);
    else {
      endure(play, victim);
      elapse(play, victim, 1);
    }
    recover(play, victim);
  }
  if (!runs) return;
  tripPressureMines(play, id);
  thinClouds(play, id);
  countDevicesDown(play, id);
  room.turn++;
}

import { clamp } from "es-toolkit";
import { LIMITS } from "../../schema.ts";
import { isDead, isOfficer, stressLimit } from "./body.ts";
import type { Play, Someone } from "./play.ts";

/** The text's table. A wound's stress is with its other figures, in `WOUND`. */
export const STRESS = {
  shotAt: 1,
  burstAt: 2,
  armorHit: 1,
  killing: 3,
  wrongfulKilling: 5,
  teammateDown: 4,
  teammateDead: 8,
  civilianDead: 3,
  civilianKilled: 10,
  arrest: -4,
  importantArrest: -8,
  rescue: -6,
};

export const OUTNUMBERING = 5;
export const CIVILIAN_MORALE = 5;

/** Only officers have stress, and it stays between 0 and their limit. */
export function changeStress(play: Play, someone: Someone, cause: string, change: number): void {
  const { creature } = someone;
  if (!change || !isOfficer(creature) || isDead(creature)) return;
  play.mark(someone);
  const before = creature.stress;
  creature.stress = clamp(before + change, 0, stressLimit(creature));
  const made = creature.stress - before;
  play.tell({
    type: "stress",
    who: someone.id,
    cause,
    change: made,
    ...(made !== change && { stopsAt: creature.stress }),
  });
}

export function stress(play: Play, someone: Someone, cause: keyof typeof STRESS, times = 1): void {
  changeStress(play, someone, cause, STRESS[cause] * times);
}

/** Only suspects and civilians have morale, and it stops at 0. */
export function changeMorale(play: Play, someone: Someone, change: number): void {
  const { creature } = someone;
  if (isOfficer(creature)) return;
  play.mark(someone);
  if (creature.morale && creature.morale + change < 0) play.work(someone, "moraleStops", { amount: creature.morale });
  creature.morale = clamp(creature.morale + change, 0, LIMITS.figure);
}

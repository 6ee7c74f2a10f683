import { mapValues } from "es-toolkit";
import { toTenths } from "../scale.ts";
import { partState } from "./body.ts";
import type { Play, Someone } from "./play.ts";

export interface Relief {
  pain?: number | undefined;
  /** HP for each part that is not severed, or for the pool or the meat worth. */
  limb?: number | undefined;
  wounds?: number;
  blood?: number;
}

/** Deep wounds close first. Fractures and severed parts are left as they are. */
export function heal(play: Play, patient: Someone, { pain = 0, limb = 0, wounds = 0, blood = 0 }: Relief): void {
  const { creature } = patient;
  play.mark(patient, "healed");
  creature.pain = Math.max(0, creature.pain - pain);
  creature.blood = Math.max(creature.blood, Math.min(creature.maxBlood, toTenths(creature.blood + blood)));
  const deep = Math.min(creature.deepWounds, wounds);
  creature.deepWounds -= deep;
  creature.lightWounds = Math.max(0, creature.lightWounds - (wounds - deep));
  if (creature.pool !== null) creature.pool = Math.max(creature.pool, Math.min(creature.maxPool, creature.pool + limb));
  const { meat, maxMeat = 0 } = creature;
  if (typeof meat === "number") creature.meat = Math.max(meat, Math.min(maxMeat, meat + limb));
  creature.parts = mapValues(creature.parts, (part) =>
    partState(part) === "severed" ? part : { ...part, damage: Math.max(0, part.damage - limb) },
  );
}

/** Undoes every harm, death included. */
export function makeWhole(play: Play, patient: Someone): void {
  const { creature } = patient;
  heal(play, patient, {
    pain: Infinity,
    limb: Infinity,
    wounds: creature.lightWounds + creature.deepWounds,
    blood: creature.maxBlood,
  });
  creature.parts = mapValues(creature.parts, (part) => ({ ...part, damage: 0, fractured: false, severed: false }));
  creature.weakPoints = mapValues(creature.weakPoints, (point) => ({ ...point, destroyed: false }));
  Object.assign(creature, { slain: false, burning: false, blind: 0, effects: [], blame: null });
}

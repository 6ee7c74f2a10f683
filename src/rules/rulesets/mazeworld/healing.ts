import { mapValues } from "es-toolkit";
import { toTenths } from "../../scale.ts";
import { LIMITS } from "../../schema.ts";
import { assign } from "../../state.ts";
import { isBlind, partState } from "./body.ts";
import type { Play, Someone } from "./play.ts";
import { addFatigue, addInebriation, addStress, envenom } from "./straining.ts";
import type { Strain } from "./strains.ts";

export interface Relief extends Partial<Record<Strain, number | undefined>> {
  pain?: number | undefined;
  /** HP for each part that is not severed, or for the pool or the edition's `Reserve`. */
  limb?: number | undefined;
  wounds?: number;
  blood?: number;
}

/** With no maximum on record a figure is taken at its word, and making whole can only bring it back to life. */
export function refilled(left: number, most: number, by: number): number {
  const limit = most || (by === Infinity ? 1 : LIMITS.figure);
  return Math.max(left, Math.min(limit, left + by));
}

/** Deep wounds close first. Fractures and severed parts are left as they are. */
export function heal(play: Play, patient: Someone, relief: Relief): void {
  const { pain = 0, limb = 0, wounds = 0, blood = 0, venom = 0, fatigue = 0, stress = 0, inebriation = 0 } = relief;
  const { creature } = patient;
  play.mark(patient, "healed");
  creature.pain = Math.max(0, creature.pain - pain);
  creature.blood = Math.max(creature.blood, Math.min(creature.maxBlood, toTenths(creature.blood + blood)));
  envenom(play, patient, -venom);
  addFatigue(play, patient, -fatigue);
  addStress(play, patient, -stress);
  addInebriation(play, patient, -inebriation);
  const deep = Math.min(creature.deepWounds, wounds);
  creature.deepWounds -= deep;
  creature.lightWounds = Math.max(0, creature.lightWounds - (wounds - deep));
  if (creature.pool !== null) creature.pool = refilled(creature.pool, creature.maxPool, limb);
  play.edition.reserve?.refill(creature, limb);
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
    venom: Infinity,
    fatigue: Infinity,
    stress: Infinity,
    inebriation: Infinity,
  });
  creature.parts = mapValues(creature.parts, (part) => ({ ...part, damage: 0, fractured: false, severed: false }));
  if (creature.slain || creature.burning || isBlind(creature) || creature.effects.length) play.mark(patient, "cured");
  creature.weakPoints = mapValues(creature.weakPoints, (point) => ({ ...point, destroyed: false }));
  assign(creature, { slain: false, burning: false, blind: 0, effects: [], blame: null });
}

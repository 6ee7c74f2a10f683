import { clamp } from "es-toolkit";
import { type Term, termsOf, totalOf } from "../../shared/terms.ts";
import { hasBody } from "./body.ts";
import { fromTraits } from "./character-traits.ts";
import type { Creature } from "./creature.ts";
import type { House } from "./house.ts";
import { type Band, bandOf, type Stat, STRAINS, VENOM_BANDS } from "./strains.ts";

/* A creature's stats as they now stand. Each sum starts with the figure on its sheet. */

const MOST_AGILITY = 4;

/** What Venom, Fatigue, Stress and traits add to a stat, by their names in a working. */
export function changesTo(creature: Creature, stat: Stat): Record<string, number | undefined> {
  const changes: Record<string, number | undefined> = {};
  if (stat === "ft" || stat === "agility") changes.traits = fromTraits(creature)[stat];
  for (const strain of STRAINS) if (creature[strain]) changes[strain] = bandOf(creature, strain)?.[stat];
  return changes;
}

/** 1 below half of its Blood, and 2 below a quarter. */
export function bloodLoss(creature: Creature): number {
  if (!hasBody(creature) || creature.blood >= creature.maxBlood / 2) return 0;
  return creature.blood < creature.maxBlood / 4 ? 2 : 1;
}

/** The terms, and one more if it takes that to keep their sum within bounds. */
export function keptWithin(terms: Term[], least: number, most: number): Term[] {
  const sum = totalOf(terms);
  const by = clamp(sum, least, most) - sum;
  return by ? [...terms, { why: by > 0 ? "least" : "most", by }] : terms;
}

/** Changes stop at the published ±4, but a figure that the GM has set beyond that stands. */
export function agilityTerms(creature: Creature): Term[] {
  const { agility } = creature;
  const terms = termsOf({ base: agility, ...changesTo(creature, "agility") });
  return keptWithin(terms, Math.min(agility, -MOST_AGILITY), Math.max(agility, MOST_AGILITY));
}

export function strengthTerms(creature: Creature): Term[] {
  const terms = termsOf({
    base: creature.strength,
    blood: -20 * bloodLoss(creature),
    ...changesTo(creature, "strength"),
  });
  return keptWithin(terms, 0, Infinity);
}

/** A percentage. Only the current edition has a use for it. */
export const strengthOf = (creature: Creature): number => totalOf(strengthTerms(creature));

/** The points that a band adds to Pain Sensitivity. */
export function sensitivityIn(band: Band | undefined, house: House): number {
  return band === VENOM_BANDS[0] ? house.venomSensitivity : (band?.sensitivity ?? 0);
}

/** The Initiative Speed of a creature's combat action. No haste takes it below the least that a weapon may have. */
export function speedFor(creature: Creature, speed: number, house: House): number {
  const tiers = bandOf(creature, "stress")?.speed ?? 0;
  return Math.max(Math.min(speed, house.leastSpeed), speed + tiers * house.speedTier);
}

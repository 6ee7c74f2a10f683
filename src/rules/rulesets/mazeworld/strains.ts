import { toTenths } from "../../scale.ts";
import type { Creature } from "./creature.ts";

/* Venom, Fatigue, Stress and Inebriation: figures that build up, each with bands that change what a creature can do. */

export const STRAINS = ["venom", "fatigue", "stress", "inebriation"] as const;
export type Strain = (typeof STRAINS)[number];

/** `speed` is in tiers of Initiative Speed. `strength` and `sensitivity` are in points of a percentage. */
export type Stat = "ft" | "ir" | "agility" | "speed" | "strength" | "sensitivity";

export interface Band extends Partial<Record<Stat, number>> {
  id: string;
  /** The percentage at which it starts. */
  from: number;
  fatal?: true;
}

export const BREAKDOWN = 100;

/** The published figure for Pain Sensitivity in the first band was not seen, so the house has one. */
export const VENOM_BANDS = [
  { id: "poisoned", from: 25, strength: -20 },
  { id: "badly-poisoned", from: 50, strength: -40, sensitivity: 40 },
  { id: "gravely-poisoned", from: 75, strength: -60, sensitivity: 60 },
  { id: "fatal-venom", from: 100, strength: -60, sensitivity: 60, fatal: true },
] as const satisfies Band[];

const STRESS_BANDS: Band[] = [
  { id: "moderate-stress", from: 20, agility: 1, speed: -1 },
  { id: "high-stress", from: 50, agility: 1, speed: -1, ft: 1 },
  { id: "extreme-stress", from: 75, agility: 2, strength: 20, ft: 1 },
  { id: "breakdown", from: BREAKDOWN, agility: -2, speed: 1, strength: -20, ft: 2 },
];

const FATAL_DRINK = 200;

/** The bands below 70% were not seen. From 100% there is Nausea too, whose effect was not seen either. */
const INEBRIATION_BANDS: Band[] = [
  { id: "drunk", from: 70, agility: -2, ft: 2, ir: 2 },
  { id: "sick-drunk", from: 100, agility: -2, ft: 2, ir: 2 },
  { id: "fatal-drink", from: FATAL_DRINK, agility: -2, ft: 2, ir: 2, fatal: true },
];

const FIXED_BANDS = { venom: VENOM_BANDS, stress: STRESS_BANDS, inebriation: INEBRIATION_BANDS };

/** A low Endurance leaves no room for the first bands. */
function fatigueBands(endurance: number): Band[] {
  const exhausted = { agility: -3, ft: 1, ir: 1 };
  return [
    ...[
      { id: "tired", from: 50, agility: -1 },
      { id: "fatigued", from: 70, agility: -2, ir: 1 },
    ].filter(({ from }) => from < endurance),
    { id: "exhausted", from: endurance, ...exhausted },
    { id: "fatal-fatigue", from: 2 * endurance, ...exhausted, fatal: true },
  ];
}

/** From the mildest. Below the first, a strain does nothing. */
export function bandsOf(creature: Creature, strain: Strain): readonly Band[] {
  return strain === "fatigue" ? fatigueBands(creature.endurance) : FIXED_BANDS[strain];
}

/** Venom does nothing to a construct, a blob or anything else that has no Blood. */
export function hasBlood({ pool, maxBlood }: Creature): boolean {
  return pool === null && maxBlood > 0;
}

/** The percentage that the bands go by. For Venom it is of the Blood that is left, worked out in whole numbers. */
export function levelOf(creature: Creature, strain: Strain): number {
  if (strain !== "venom") return creature[strain];
  const { venom, blood } = creature;
  if (!venom || !hasBlood(creature)) return 0;
  return venom >= blood ? 100 : (100 * Math.round(venom * 100)) / Math.round(blood * 100);
}

/** To a tenth. Rounding never makes it seem to have reached a band. */
export function venomShare(creature: Creature): number {
  const level = levelOf(creature, "venom");
  const shown = toTenths(level);
  return VENOM_BANDS.some(({ from }) => level < from && shown >= from) ? toTenths(shown - 0.1) : shown;
}

export function bandOf(creature: Creature, strain: Strain): Band | undefined {
  if (!creature[strain]) return undefined;
  const level = levelOf(creature, strain);
  return bandsOf(creature, strain).findLast(({ from }) => level >= from);
}

export function diesOfVenom(creature: Creature): boolean {
  return creature.venom > 0 && creature.venom >= creature.blood && hasBlood(creature);
}

export function diesOfFatigue({ fatigue, endurance }: Creature): boolean {
  return fatigue >= 2 * endurance;
}

export const diesOfDrink = ({ inebriation }: Creature): boolean => inebriation >= FATAL_DRINK;

/** How one strain has changed. `band` and `was` are the ids of its bands now and before. */
export interface Shift {
  strain: Strain;
  by: number;
  now: number;
  band?: string | undefined;
  was?: string | undefined;
}

export const toHundredths = (value: number): number => Math.round(value * 100) / 100;

/** The strains that a creature has, as they stand. */
export function readStrains(creature: Creature): Shift[] {
  if (!creature.venom && !creature.fatigue && !creature.stress && !creature.inebriation) return [];
  return STRAINS.map((strain) => ({ strain, by: 0, now: creature[strain], band: bandOf(creature, strain)?.id }));
}

/** What has changed since a reading. Venom may change its band by the loss of Blood alone. */
export function shiftsSince(before: Shift[], creature: Creature): Shift[] {
  if (!before.length && !readStrains(creature).length) return [];
  return STRAINS.flatMap((strain, index) => {
    const [now, band, was] = [creature[strain], bandOf(creature, strain)?.id, before[index]?.band];
    const by = toHundredths(now - (before[index]?.now ?? 0));
    return by || band !== was ? { strain, by, now, ...(band && { band }), ...(was && { was }) } : [];
  });
}

/** What two actions' shifts come to together. */
export function netShifts(earlier: Shift[] = [], later: Shift[] = []): Shift[] {
  return STRAINS.flatMap((strain) => {
    const [first, last] = [earlier, later].map((shifts) => shifts.find((shift) => shift.strain === strain));
    return first && last ? { ...last, by: toHundredths(first.by + last.by), was: first.was } : (first ?? last ?? []);
  });
}

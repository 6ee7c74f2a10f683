import { sum, sumBy } from "es-toolkit";
import type { Reason } from "../../../reason.ts";
import { worthOf } from "../trade/prices.ts";
import type { CharacterTrait, Design } from "./choices.ts";

/** What is left to spend on each. Below 0 it is overspent. */
export interface Purses {
  traits: number;
  skills: number;
  gear: number;
}

export function pursesOf({ species, traits, skills, gear, rates }: Design): Purses {
  const forTraits = species.traitPoints + sumBy(traits, ({ points }) => points);
  const leftovers = Math.max(0, forTraits) * rates.pointsPerTraitPoint;
  const forSkills = rates.points + leftovers + sumBy(traits, ({ creationPoints }) => creationPoints);
  return {
    traits: forTraits,
    skills: Math.max(0, forSkills) - sum(Object.values(skills)),
    gear: rates.budget - sumBy(gear, (item) => worthOf(item) * item.quantity),
  };
}

const folded = (name: string): string => name.trim().toLowerCase();

export const areLevels = (one: CharacterTrait, other: CharacterTrait): boolean =>
  !!one.family && folded(one.family) === folded(other.family);

const excludes = ({ incompatibleWith }: CharacterTrait, { name, family }: CharacterTrait): boolean =>
  incompatibleWith.some((each) => [name, family].map(folded).includes(folded(each)));

/** It is enough that either of them names the other. */
export const clash = (one: CharacterTrait, other: CharacterTrait): boolean =>
  areLevels(one, other) || excludes(one, other) || excludes(other, one);

/** What the rules forbid in a design, by the step at which it is mended. */
export function faultsOf(design: Design): { step: keyof Purses; reason: Reason }[] {
  const { traits } = design;
  const faults: ReturnType<typeof faultsOf> = traits.flatMap((trait, index) => {
    const other = traits.slice(0, index).find((each) => clash(each, trait));
    return other ? { step: "traits", reason: { code: "traitsClash", data: { one: other.name, two: trait.name } } } : [];
  });
  for (const [step, left] of Object.entries(pursesOf(design)) as [keyof Purses, number][])
    if (left < 0) faults.push({ step, reason: { code: `overspent.${step}`, data: { over: -left } } });
  return faults;
}

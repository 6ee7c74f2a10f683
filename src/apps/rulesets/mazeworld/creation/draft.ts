import { clamp } from "es-toolkit";
import {
  type Choices,
  type Design,
  isTrait,
  MOST_OF_A_WARE,
} from "../../../../rules/rulesets/mazeworld/creation/choices.ts";
import { likeliestRound, roundsFor } from "../../../../rules/rulesets/mazeworld/creation/outfitting.ts";
import { areLevels, pursesOf } from "../../../../rules/rulesets/mazeworld/creation/spending.ts";
import { isCombatSkill, levelPrices, spentOn } from "../../../../rules/rulesets/mazeworld/creation/training.ts";
import type { Item } from "../../../../rules/rulesets/mazeworld/items.ts";
import { worthOf } from "../../../../rules/rulesets/mazeworld/trade/prices.ts";

/* What each click does to the choices. */

/** Another level of a trait takes the place of the one that was chosen. */
export function withTrait({ offer, traits }: Design, name: string, taken: boolean): Choices["traits"] {
  const trait = offer.items.filter(isTrait).find((each) => each.name === name);
  const others = traits.filter((each) => each !== trait && !(trait && areLevels(each, trait)));
  return [...others.map((each) => each.name), ...(taken ? [name] : [])];
}

/** What a skill has had once it is raised by a level. Points that fall short of a combat skill's still go toward it. */
export function raised(design: Design, skill: string, overspend: boolean): number | undefined {
  const spent = spentOn(design, skill);
  const next = levelPrices(design, skill).find((price) => price > spent);
  const left = pursesOf(design).skills;
  if (next === undefined || next - spent <= left) return next;
  if (left > 0 && isCombatSkill(skill)) return spent + left;
  return overspend ? next : undefined;
}

export function lowered(design: Design, skill: string): number {
  return levelPrices(design, skill).findLast((price) => price < spentOn(design, skill)) ?? 0;
}

export function withCount(gear: Choices["gear"], name: string, count: number): Choices["gear"] {
  const line = { name, count: clamp(Math.floor(count), 0, MOST_OF_A_WARE) };
  const all = gear.some((each) => each.name === name)
    ? gear.map((each) => (each.name === name ? line : each))
    : [...gear, line];
  return all.filter((each) => each.count > 0);
}

/** Plain rounds come by the box. */
export const lotOf = (item: Item): number => (item.type === "ammunition" && item.quantity) || 1;

/** One more lot. The first gun of a calibre brings a lot of its usual round, as far as the money goes. */
export function withBought(design: Design, gear: Choices["gear"], item: Item): Choices["gear"] {
  const count = (gear.find(({ name }) => name === item.name)?.count ?? 0) + lotOf(item);
  const bought = withCount(gear, item.name, count);
  if (item.type !== "weapon" || item.rounds || roundsFor(item, design.gear).length) return bought;
  const round = likeliestRound(item, design.species, design.offer.items);
  if (!round) return bought;
  const affordable = (pursesOf(design).gear - worthOf(item)) / worthOf(round);
  return withCount(bought, round.name, Math.min(Math.max(lotOf(round), item.capacity), affordable));
}

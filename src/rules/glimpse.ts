import { mergeWith, pickBy, uniqBy } from "es-toolkit";
import type { EventRole, GameEvent } from "./rule-set.ts";

/* What anyone would see become of a creature whose figures they may not know. */

/** Damage, by the figure that it goes to. Each has its words under `Dealt`. */
export type Damage = Readonly<Record<string, number>>;

/** One creature's share of the damage in a result. */
export interface Dealt {
  by: string;
  damage: Damage;
}

export type Bleeding = "bleeding" | "bleedingBadly";

/** An injury that shows. A `part` is named under `Label.part`, and a `location` under `Label.location`. */
export type Sign =
  | { sign: Bleeding }
  | { sign: "disabled" | "severed" | "destroyed"; part: string }
  | { sign: "crippled"; location: string };

export interface Looks {
  /** One of the rule set's `states`. */
  state: string;
  /** It is a thing, such as a door. */
  object?: boolean;
  /** It looked down beforehand. A rule set that has a tag for falling needs no word of this. */
  wasDown?: boolean | undefined;
  change: "harmed" | "healed" | "none";
  signs: Sign[];
}

/** It stands in for a creature's result. No rule tells it and no card stores it: the view makes it. */
export interface Glimpse extends GameEvent, Looks {
  type: "glimpse";
  who: string;
  /** What the user's own creatures dealt, if the world shows players that. */
  damage: Damage;
}

/** How a rule set's results look to one who sees the creature, and knows none of its figures. */
export interface Appearances<V extends GameEvent = GameEvent> {
  /** `line` is all that the action told of the creature. There is nothing to see if only its mind has changed. */
  looksOf(result: V, line: V[]): Looks | undefined;
  /** All the damage in a result, whoever dealt it. */
  damageIn(result: V): Damage;
}

export const withGlimpse = (roles: Record<string, EventRole>): typeof roles => ({ ...roles, glimpse: "result" });

export const isGlimpse = (event: GameEvent): event is Glimpse => event.type === "glimpse";

const isBleedingSign = ({ sign }: Sign): boolean => sign === "bleeding" || sign === "bleedingBadly";

/** Healing is left out. */
export function sumOfDamage(all: Damage[]): Damage {
  const sum: Record<string, number> = {};
  for (const damage of all) mergeWith(sum, damage, (a: number | undefined, b: number) => (a ?? 0) + b);
  return pickBy(sum, (amount) => amount > 0) as Damage;
}

export function changeBy(harm: number[]): Looks["change"] {
  if (harm.some((amount) => amount > 0)) return "harmed";
  return harm.some((amount) => amount < 0) ? "healed" : "none";
}

/** What two actions' glimpses of one creature come to together. */
export function netGlimpse(earlier: GameEvent, later: GameEvent): Glimpse | undefined {
  if (!isGlimpse(earlier) || !isGlimpse(later)) return undefined;
  const lasting = later.state === "dead" ? [] : earlier.signs.filter((sign) => !isBleedingSign(sign));
  const byPlace = (sign: Sign): string => ("part" in sign ? sign.part : "location" in sign ? sign.location : "");
  return {
    ...later,
    wasDown: earlier.wasDown,
    change: earlier.change === "harmed" || later.change === "none" ? earlier.change : later.change,
    signs: uniqBy([...later.signs, ...lasting], byPlace),
    damage: sumOfDamage([earlier.damage, later.damage]),
  };
}

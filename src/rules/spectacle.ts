import type { WrittenPoint } from "./shared/map.ts";

/* What there is to see and hear of an action, in terms that every rule set shares. `apps/effects/` plays it. */

/** Where something happens. With no `roomId`, it is wherever the creature is. */
export interface Site {
  roomId?: string | undefined;
  side?: number | undefined;
  position?: WrittenPoint | undefined;
  /** The creature at whose feet it is. */
  creature?: string | undefined;
  /** It was meant for that creature, and came down elsewhere on its Side. */
  astray?: boolean;
  /** The device that lies there. */
  device?: string | undefined;
}

/** What an explosive does when it goes off. A `cone` is a directional mine's. */
export type ExplosionEffect = "blast" | "cone" | "flashbang" | "fire" | "gas";

/** The facts that every rule set's `detonated` event has. Cards of the first release have only `item`. */
export interface Detonated {
  item: string;
  roomId?: string;
  effects?: ExplosionEffect[];
  /** On a map, how far it can harm. */
  radius?: number;
}

/** One thing that is thrown, one round or one blow. A `shell` is a round that explodes. */
export interface Flight {
  kind: "throw" | "shot" | "shell" | "blow";
  by: string | undefined;
  to: Site;
  hit: boolean;
}

export interface Explosion {
  kind: "explosion";
  item: string;
  at: Site;
  effects: ExplosionEffect[];
  radius?: number | undefined;
  /** On Sides, it reaches only what it strikes, and not the whole Side. */
  localized?: boolean | undefined;
  /** Where a cone fires. */
  towards?: Site | undefined;
  gas?: string;
  /** The creatures that its fragments hit, and those that it blinds. */
  hits: string[];
  blinded: string[];
}

/** A `fizzle` is a dud or a harmless bang. `lastTurn` is a timer's. */
export interface Signal {
  kind: "fizzle" | "lastTurn";
  at: Site;
}

export type Spectacle = Flight | Explosion | Signal;

/** An explosion that has caught nobody yet. */
export function explosionOf({ item, effects = [], radius }: Detonated, at: Site): Explosion {
  return { kind: "explosion", item, at, effects, radius, hits: [], blinded: [] };
}

/** The explosion that the events which follow it tell of. */
export const lastExplosion = (spectacles: Spectacle[]): Explosion | undefined =>
  spectacles.findLast((each) => each.kind === "explosion");

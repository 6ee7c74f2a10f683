import type { Icon } from "./rule-set.ts";

/** What a creature is to the players: one of their own, an enemy, or neither, as a bystander or a door is. */
export const ACTOR_KINDS = ["character", "enemy", "neutral"] as const;
export type ActorKind = (typeof ACTOR_KINDS)[number];

/** For a rule set whose rules tell the kinds apart by a figure. */
export interface KindFigure {
  field: string;
  values: Record<ActorKind, string>;
  /** The default pictures of the kinds that have their own. */
  icons: Partial<Record<ActorKind, Icon>>;
  /** The figures that a new creature of a kind starts with, where they are not the defaults. */
  starts: Partial<Record<ActorKind, object>>;
}

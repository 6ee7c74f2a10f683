import { isEqual } from "es-toolkit";
import * as v from "valibot";
import { id, storedId } from "../references.ts";
import { maybe, whole } from "../schema.ts";
import { withRefund, withTraits } from "../traits.ts";

const Attack = v.strictObject({
  with: storedId("item"),
  at: storedId("creature"),
  shots: whole(1, 1, 1000),
  /** The Side that it was aimed at as a whole. With none, it is 0. */
  side: whole(0, 0, 4),
  /** What was in its other hand. */
  other: v.optional(id("item")),
});

export type LastAttack = Readonly<v.InferOutput<typeof Attack>>;

/** A creature's figure for its last weapon, target and number of shots. Undoing an older attack leaves a newer one's. */
export const lastAttack = withTraits(
  withRefund(maybe(Attack), (now, before, after) => (isEqual(now, after) ? before : now)),
  "clock",
  "tie",
  "unexported",
);

/** Shots that were all that the weapon had `left` do not lower the number that is remembered for it. */
export function remember(
  creature: { lastAttack: LastAttack | null },
  {
    with: item = "",
    at = "",
    shots = 1,
    side = 0,
  }: { with?: string | undefined; at?: string | undefined; shots?: number; side?: number | undefined },
  left = Infinity,
): void {
  const before = creature.lastAttack;
  const ranOut = shots >= left && before?.with === item;
  creature.lastAttack = { with: item, at, side: at ? 0 : side, shots: ranOut ? Math.max(shots, before.shots) : shots };
}

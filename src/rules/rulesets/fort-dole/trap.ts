import * as v from "valibot";
import { id, storedId } from "../../references.ts";
import { choice, decimal, flag, list, whole } from "../../schema.ts";
import { MAP_DEVICE } from "../../shared/devices.ts";
import { Explosive, type TRIGGERS } from "./items.ts";

/** What the GM says of a trap, beside its explosive and what sets it off. */
export const TRAP_SETTINGS = {
  /** How near its spot someone must come, in metres. */
  radius: decimal(1, 0.1, 100),
  /** The difficulty of finding it. */
  concealment: whole(12, 0, 100),
  /** The difficulty of defusing it. */
  difficulty: whole(12, 0, 100),
  hidden: flag(true),
};

/** A trap or a bomb. It stays in its room when it is defused or goes off, so that the mission can tell its fate. */
export const Trap = v.strictObject({
  item: Explosive,
  ...MAP_DEVICE,
  ...TRAP_SETTINGS,
  door: storedId("wall"),
  state: choice(["armed", "defused", "exploded"], "armed"),
  /** An officer has found it, so the team knows of it wherever they go. */
  found: flag(),
  /** Those who have overlooked it in this turn, outside combat. */
  missedBy: list(id("creature")),
});

export type Trap = v.InferOutput<typeof Trap>;

export function triggerOf({ door, timer }: Pick<Trap, "door" | "timer">): (typeof TRIGGERS)[number] {
  if (door) return "door";
  return timer === null ? "spot" : "timer";
}

export const isArmed = ({ state }: Pick<Trap, "state">): boolean => state === "armed";

export const isUnderfoot = (trap: Trap): boolean => isArmed(trap) && triggerOf(trap) === "spot";

/** In turns. It is also the most that may be passed at once. */
export const LONGEST_TIMER = 1000;

import { EVENT_ROLES as SHARED_ROLES, type Loss } from "../mazeworld/events.ts";
import { having } from "../../shared/events.ts";
import type { FractureCosts } from "./fractures.ts";

interface Beats {
  carries: object;
  exposed: { by: string };
}

interface Details {
  coverRoll: { roll: number; ft: number };
}

interface Workings {
  injury: { part: string; count: number; broken: boolean };
  meatLoss: Loss;
  fractureCosts: FractureCosts;
  clothingDamage: { item: string; amount: number; left: number };
}

declare module "../mazeworld/events.ts" {
  interface EditionEvents extends Beats, Details, Workings {}
}

export const EVENT_ROLES = {
  ...SHARED_ROLES,
  ...having<Details>("detail", { coverRoll: 0 }),
  ...having<Workings>("working", { injury: 0, meatLoss: 0, fractureCosts: 0, clothingDamage: 0 }),
};

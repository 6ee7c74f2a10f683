import type { ActionPlanners } from "./actions/plan.ts";
import type { Blast } from "./blast.ts";
import type { Creature } from "./creature.ts";
import type { Event } from "./events.ts";
import type { GmHandlers } from "./gm-commands/handler.ts";
import type { House } from "./house.ts";
import type { DamageType } from "./items.ts";
import type { Play, Someone } from "./play.ts";
import type { Schemas } from "./schemas.ts";
import type { Tables } from "./tables.ts";

/** A figure that takes some creatures' limb damage in place of their parts. */
export interface Reserve {
  /** Null, for a creature that has none. */
  left(creature: Creature): number | null;
  take(play: Play, victim: Someone, amount: number): void;
  refill(creature: Creature, by: number): void;
  /** Its figures in a body of another size, given how to get the new maximum from the old. With 0 it has none. */
  sized(creature: Creature, most: (old: number) => number): object;
  /** The type of the event that `take` tells. */
  event: Event["type"];
}

/** All that one edition of MazeWorld does in its own way. The rest of this folder serves every edition. */
export interface Edition {
  schemas: Schemas;
  /** The actions that it has, and how it plays each. Its rule set refuses any other, and no button offers one. */
  actions: Partial<ActionPlanners>;
  gmCommands: Partial<GmHandlers>;
  tables(house: House): Tables;
  /** What the limb damage that an explosion has rolled does to a body. */
  dealBed(play: Play, victim: Someone, blast: Blast, bed: number): void;
  reserve?: Reserve;
  hasFavors?: true;
  /** What an ordinary hit does to the clothes on the part that it strikes. */
  wear?(play: Play, victim: Someone, part: string, type: DamageType): void;
  /** Brings into line whatever follows from the creatures' figures. It runs before and after each command. */
  settle?(play: Play): void;
  /** What a scenario's outcome says of a creature, beside what every edition says. */
  outcome?(creature: Creature): object;
}

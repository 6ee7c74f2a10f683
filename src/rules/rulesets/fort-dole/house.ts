import * as v from "valibot";
import type { Frozen } from "../../state.ts";
import { decimal, group, list, name, whole } from "../../schema.ts";

/** The figures that the text does not give. */
export const House = v.strictObject({
  step: decimal(5, 1, 100),
  leastAttribute: whole(1, 0, 5),
  baseLoad: whole(10, 0, 1000),
  loadPerPhysical: whole(3, 0, 100),
  lineWidth: decimal(0.5, 0, 10),
  buckshotLoss: decimal(0.25, 0, 1),
  suppression: whole(12, 12, 100),
  suppressionTurns: whole(1, 0, 100),
  stunTurns: whole(1, 0, 100),
  blindTurns: whole(2, 1, 100),
  skullPain: whole(12, 0, 100),
  knockdown: whole(12, 0, 100),
  knockout: whole(12, 0, 100),
  resistance: whole(10, 0, 15),
  blowMorale: whole(2, 1, 100),
  stabilise: whole(12, 0, 100),
  survival: group({ light: whole(1), medium: whole(2), heavy: whole(3), dangerous: whole(4), mortal: whole(5) }),
  morale: group({ hurt: whole(2), killed: whole(5), arrested: whole(3), officerDown: whole(5) }),
  wallRating: whole(30),
  doorRating: whole(10),
  doorDifficulty: whole(12, 0, 100),
  searchRange: decimal(10, 0, 1000),
  defusingSlip: whole(5, 1, 100),
  debrisDamage: whole(2, 0, 1000),
  debrisCount: whole(3, 0, 100),
  therapists: whole(1, 0, 100),
  /** The GM's names for the results of the d20, in order. */
  symptoms: list(name),
});

export type House = Frozen<v.InferOutput<typeof House>>;

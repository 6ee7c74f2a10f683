import { clamp } from "es-toolkit";
import { toTenths } from "../../scale.ts";
import { LIMITS } from "../../schema.ts";
import type { Why } from "./events.ts";
import type { Play, Someone } from "./play.ts";
import { BREAKDOWN, hasBlood, type Strain, toHundredths, venomShare } from "./strains.ts";

const GAINS = { venom: "envenomed", fatigue: "tires", stress: "stressed", inebriation: "inebriated" } satisfies Record<
  Strain,
  Why
>;

/** A negative amount takes some away. The creature gets a line on the card, with the change and any new band. */
function add(play: Play, someone: Someone, strain: Strain, amount: number): void {
  const { id: who, creature } = someone;
  const had = creature[strain];
  const most = Math.max(had, strain === "stress" ? BREAKDOWN : LIMITS.figure);
  const now = clamp((strain === "venom" ? toHundredths : toTenths)(had + amount), 0, most);
  if (!amount || now === had) return;
  play.mark(someone, amount > 0 ? GAINS[strain] : "healed");
  creature[strain] = now;
  if (strain !== "venom") return;
  play.tell({
    type: "venom",
    who,
    amount: toHundredths(now - had),
    now,
    blood: creature.blood,
    share: venomShare(creature),
  });
}

export function envenom(play: Play, victim: Someone, amount: number): void {
  if (amount < 0 || hasBlood(victim.creature)) add(play, victim, "venom", amount);
}

/** It stops at 100%. */
export const addStress = (play: Play, someone: Someone, amount: number): void => add(play, someone, "stress", amount);

/** The Stress that each 1% of Inebriation removes as it is gained. */
const DRINK_RELIEF = 4;

export function addInebriation(play: Play, someone: Someone, amount: number): void {
  add(play, someone, "inebriation", amount);
  if (amount <= 0) return;
  someone.creature.justDrank = true;
  addStress(play, someone, -DRINK_RELIEF * toTenths(amount));
}

export const addFatigue = (play: Play, someone: Someone, amount: number): void => add(play, someone, "fatigue", amount);

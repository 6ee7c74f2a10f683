import { toTenths } from "../../scale.ts";
import { hasBody, isBleeding } from "./body.ts";
import { fromTraits } from "./character-traits.ts";
import { heal } from "./healing.ts";
import { addSupply, dailyUse, isPlayerCharacter } from "./needs.ts";
import type { Play, Someone } from "./play.ts";
import { rankIn } from "./skills.ts";
import { addFatigue, addStress } from "./straining.ts";

/* What midnight does to one creature. These figures are published. */

const A_DAY = { pain: 40, blood: 1 };
const A_HEALING_LEVEL = { pain: 5, blood: 0.5 };
/** What each 1% of Pain and each 1.0 Blood costs, where the Healing skill has not healed it. */
const COSTS = { nutrition: { pain: 5, blood: 150 }, fatigue: { pain: 0.1, blood: 2 } };
const MOST_FAVORS = 3;

type Healed = typeof A_DAY;

/** Returns what there was to heal. */
function healUpTo(play: Play, patient: Someone, type: "skillHeals" | "dayHeals", most: Healed): Healed {
  const { id: who, creature } = patient;
  const lost = isBleeding(creature) ? 0 : Math.max(0, toTenths(creature.maxBlood - creature.blood));
  const healed = { pain: Math.min(most.pain, creature.pain), blood: Math.min(most.blood, lost) };
  if (healed.pain || healed.blood) {
    heal(play, patient, healed);
    play.tell({ type, who, ...healed });
  }
  return healed;
}

function recover(play: Play, patient: Someone): void {
  const { id: who, creature } = patient;
  const rank = rankIn(creature, "healing");
  healUpTo(play, patient, "skillHeals", { pain: rank * A_HEALING_LEVEL.pain, blood: rank * A_HEALING_LEVEL.blood });
  const { pain, blood } = healUpTo(play, patient, "dayHeals", A_DAY);
  if (isBleeding(creature)) play.tell({ type: "stillBleeds", who });
  if (!(pain || blood) || !isPlayerCharacter(creature)) return;
  const cost = (each: Healed): number => toTenths(pain * each.pain + blood * each.blood);
  const [nutrition, fatigue] = [cost(COSTS.nutrition), cost(COSTS.fatigue)];
  play.tell({ type: "healingCosts", who, nutrition, fatigue });
  addSupply(creature, "nutrition", -nutrition);
  addFatigue(play, patient, fatigue);
}

function useSupplies(play: Play, { id: who, creature }: Someone): void {
  const [nutrition, hydration] = [dailyUse(creature, "nutrition"), dailyUse(creature, "hydration")];
  addSupply(creature, "nutrition", -nutrition);
  addSupply(creature, "hydration", -hydration);
  play.tell({ type: "upkeep", who, nutrition, hydration });
}

function relishKills(play: Play, someone: Someone): void {
  const { id: who, creature } = someone;
  const { kills } = creature;
  const amount = toTenths(kills * fromTraits(creature).reliefPerKill);
  creature.kills = 0;
  if (!amount || !creature.stress) return;
  play.tell({ type: "killsRelieve", who, kills, amount });
  addStress(play, someone, -amount);
}

export function dailyReset(play: Play, someone: Someone): void {
  const { id: who, creature } = someone;
  play.mark(someone, "reset");
  if (hasBody(creature)) recover(play, someone);
  if (isPlayerCharacter(creature)) useSupplies(play, someone);
  relishKills(play, someone);
  if (creature.favors < MOST_FAVORS) play.tell({ type: "favorReturns", who, now: ++creature.favors });
}

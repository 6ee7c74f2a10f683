import { SIDES } from "../../place.ts";
import { isDead } from "./body.ts";
import type { Credit } from "./creature.ts";
import { gasMask, isGasImmune } from "./gear.ts";
import { dealLimbDamage, dealPain, randomPart } from "./harm.ts";
import type { House } from "./house.ts";
import type { Cloud, Explosive } from "./items.ts";
import { creditKill } from "./learning.ts";
import type { Play, Someone } from "./play.ts";
import { type Gas, GASES, type Place, sideOf } from "./room.ts";
import type { Verdict } from "./verdicts.ts";

const GAS_OF: Record<Cloud, Gas> = {
  smoke: "smoke",
  "mini-smoke": "smoke",
  "tear-gas": "tear-gas",
  "mini-tear-gas": "tear-gas",
  chlorine: "chlorine",
};

/** What a gas does to those who breathe it at a turn's end. Pain Sensitivity does not scale it. */
const HARM = { "tear-gas": { pain: 7, limb: 0 }, chlorine: { pain: 9, limb: 2 } } as const;

function lifeOf(cloud: Cloud, verdict: Verdict, house: House): number {
  if (verdict === "miss" || verdict === "fumble") return 1;
  if (cloud === "chlorine") return verdict === "critical" ? house.chlorineCriticalTurns : house.chlorineTurns;
  return (cloud === GAS_OF[cloud] ? 3 : 2) * (verdict === "critical" ? 2 : 1);
}

/** The Pain of breathing a cloud for as long as a plain hit makes it last. */
export function painOfCloud({ cloud }: Explosive, house: House): number {
  const gas = cloud === "none" ? "smoke" : GAS_OF[cloud];
  return cloud === "none" || gas === "smoke" ? 0 : HARM[gas].pain * lifeOf(cloud, "hit", house);
}

/** One gas does not stack with itself: the longer time stands. */
export function releaseCloud(
  play: Play,
  { cloud }: Explosive,
  place: Place,
  verdict: Verdict,
  credit: Credit | null,
): void {
  if (cloud === "none") return;
  const side = sideOf(play.room(place.room), place.side);
  const gas = GAS_OF[cloud];
  side.clouds[gas] = Math.max(side.clouds[gas], lifeOf(cloud, verdict, play.house));
  if (gas !== "smoke") side.gassedBy = credit && { ...credit };
  play.tell({ type: "cloud", gas, turns: side.clouds[gas], side: place.side });
}

function wearOutFilter(play: Play, victim: Someone): void {
  play.mark(victim, "masked");
  const mask = gasMask(victim.creature);
  if (!mask?.uses) return;
  mask.uses--;
  play.tell({ type: "filter", who: victim.id, item: mask.name, turns: mask.uses });
}

export function breatheClouds(play: Play, room: string): void {
  for (const side of SIDES) {
    const { clouds, gassedBy } = sideOf(play.room(room), side);
    const gases = (["tear-gas", "chlorine"] as const).filter((gas) => clouds[gas] > 0);
    for (const victim of gases.length ? play.livingAt({ room, side }) : []) {
      if (isGasImmune(victim.creature)) {
        wearOutFilter(play, victim);
        continue;
      }
      for (const gas of gases) {
        const { pain, limb } = HARM[gas];
        play.mark(victim, gas);
        play.dealings.deal(gassedBy?.by, victim, () => {
          dealPain(play, victim, pain);
          if (limb) dealLimbDamage(play, victim, limb, randomPart(play, victim));
        });
      }
      if (isDead(victim.creature)) creditKill(play, gassedBy, victim);
    }
  }
}

export function thinClouds(play: Play, room: string): void {
  for (const side of SIDES) {
    const { clouds } = sideOf(play.room(room), side);
    for (const gas of GASES.filter((each) => clouds[each] > 0)) {
      const turns = --clouds[gas];
      play.tell(turns ? { type: "cloudThins", gas, turns, side } : { type: "cloudGone", gas, side });
    }
  }
}

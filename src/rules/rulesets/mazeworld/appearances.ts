import { uniqBy } from "es-toolkit";
import { type Appearances, type Bleeding, changeBy, type Looks, type Sign } from "../../glimpse.ts";
import { isBleeding, isDead } from "./body.ts";
import type { Creature } from "./creature.ts";
import type { Event, EventOf } from "./events.ts";
import { hasBlood } from "./strains.ts";

/** This many light wounds look as bad as a deep one. */
const MANY_WOUNDS = 3;

/** It goes by the wounds, so it says nothing of the Blood that is left. */
export function bleedingSeen(creature: Creature): Bleeding | undefined {
  if (!isBleeding(creature) || isDead(creature)) return undefined;
  return creature.deepWounds || creature.lightWounds >= MANY_WOUNDS ? "bleedingBadly" : "bleeding";
}

/** Anyone can see that much. The band would give its Blood away. */
export const isEnvenomed = (creature: Creature): boolean =>
  creature.venom > 0 && hasBlood(creature) && !isDead(creature);

/** Fatigue, Stress and Inebriation are no injuries, so only their relief counts. */
export function changeIn(result: EventOf<"result">): Looks["change"] {
  const { pain, limb, blood, wounds, fractures, severed, shifts = [] } = result;
  const strains = shifts.map(({ strain, by }) => (strain === "venom" ? by : Math.min(0, by)));
  return changeBy([pain, limb, -blood, wounds, fractures, severed, ...strains]);
}

/** Each part as it was left. */
function partsLost(line: Event[]): Sign[] {
  const lost = line.flatMap((event): Extract<Sign, { part: string }>[] => {
    if (event.type === "eyeLost") return [{ sign: "destroyed", part: event.part }];
    if (event.type !== "partLost") return [];
    return [{ sign: event.partState === "severed" ? "severed" : "disabled", part: event.part }];
  });
  return uniqBy(lost.toReversed(), ({ part }) => part).toReversed();
}

export const APPEARANCES: Appearances<Event> = {
  looksOf(result, line) {
    if (result.type !== "result") return undefined;
    const { state, blood, wounds } = result;
    // A card of the first release knows only of the wounds that it opened.
    const { bleeding = wounds > 0 && blood < 0 ? "bleeding" : undefined } = result;
    return {
      state,
      change: changeIn(result),
      signs: state === "dead" ? [] : [...(bleeding ? [{ sign: bleeding }] : []), ...partsLost(line)],
    };
  },
  damageIn: (result): Record<string, number> =>
    result.type === "result" ? { pain: result.pain, limb: result.limb } : {},
};

import { uniqBy } from "es-toolkit";
import { type Appearances, type Bleeding, changeBy, type Sign } from "../../glimpse.ts";
import { isBleeding, isDead } from "./body.ts";
import type { Creature } from "./creature.ts";
import type { Event } from "./events.ts";

/** This many light wounds look as bad as a deep one. */
const MANY_WOUNDS = 3;

/** It goes by the wounds, so it says nothing of the Blood that is left. */
export function bleedingSeen(creature: Creature): Bleeding | undefined {
  if (!isBleeding(creature) || isDead(creature)) return undefined;
  return creature.deepWounds || creature.lightWounds >= MANY_WOUNDS ? "bleedingBadly" : "bleeding";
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
    const { state, pain, limb, blood, wounds, fractures, severed } = result;
    // A card of the first release knows only of the wounds that it opened.
    const { bleeding = wounds > 0 && blood < 0 ? "bleeding" : undefined } = result;
    return {
      state,
      change: changeBy([pain, limb, -blood, wounds, fractures, severed]),
      signs: state === "dead" ? [] : [...(bleeding ? [{ sign: bleeding }] : []), ...partsLost(line)],
    };
  },
  damageIn: (result): Record<string, number> =>
    result.type === "result" ? { pain: result.pain, limb: result.limb } : {},
};

import type { Shift } from "../../../rules/rulesets/mazeworld/strains.ts";
import type { Localizer } from "../../localizer.ts";
import { signed } from "../../translator.ts";

/** Such as "+6% Fatigue (now 56%)". */
export function shiftTexts(localizer: Localizer, shifts: readonly Shift[] = []): string[] {
  return shifts.flatMap(({ strain, by, now }) => {
    const total = by === now ? "" : localizer.say(strain === "venom" ? "Result.now" : "Result.nowPercent", { now });
    return by ? localizer.say(`Result.${strain}`, { by: signed(localizer, by), total }) : [];
  });
}

/** The bands that have just been entered, such as "Tired". */
export function newBands(localizer: Localizer, shifts: readonly Shift[] = []): string[] {
  return shifts.flatMap(({ band, was }) => (band && band !== was ? localizer.label("strainBand", band) : []));
}

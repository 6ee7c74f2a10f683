import type { Glimpse } from "../rules/glimpse.ts";
import type { Localizer } from "./localizer.ts";
import { labelList } from "./translator.ts";

/** Such as "Bleeding badly" and "Left arm severed". */
export function signTexts({ signs }: Glimpse, localizer: Localizer): string[] {
  return signs.map((sign) => localizer.say(`Sign.${sign.sign}`, localizer.blanks(sign)));
}

/** Such as "+73% Pain". */
export function dealtTexts({ damage }: Glimpse, localizer: Localizer): string[] {
  return Object.entries(damage).map(([figure, count]) => localizer.say(`Dealt.${figure}`, { count }));
}

/** A creature that is hurt and still in its first state is not called "OK". */
export function stateText({ state, object, change }: Glimpse, localizer: Localizer): string {
  if (state !== "ok") return localizer.label(object ? "objectState" : "state", state);
  return change === "harmed" ? localizer.say(object ? "Sign.damaged" : "Sign.hurt") : "";
}

export function formatGlimpse(glimpse: Glimpse, localizer: Localizer): string {
  // A death has a tag of its own.
  const state = glimpse.state === "dead" ? "" : stateText(glimpse, localizer);
  const texts = [state, ...signTexts(glimpse, localizer), ...dealtTexts(glimpse, localizer)];
  return labelList(localizer.translator, texts.filter(Boolean));
}

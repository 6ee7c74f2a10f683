import type { Looks } from "../../../rules/glimpse.ts";
import { changeIn } from "../../../rules/rulesets/mazeworld/appearances.ts";
import type { Event, Why } from "../../../rules/rulesets/mazeworld/events.ts";
import type { Telling } from "../../report/reporter.ts";
import { type Condition, type Fate, fateByLooks, placed, placedBriefly, worstOf } from "../../report/victims.ts";
import { changesIn } from "./index.ts";
import { newBands } from "./strains.ts";

/** What each reason for a line suggests, to a user who does not know the figures. */
const FATES: Partial<Record<Why, Fate>> = {
  target: "hit",
  splash: "hit",
  struck: "hit",
  mishap: "hit",
  shrapnel: "hit",
  projectiles: "hit",
  alight: "alight",
  burning: "hurt",
  bleeding: "hurt",
  envenomed: "hurt",
  "tear-gas": "hit",
  chlorine: "hit",
  blinded: "blinded",
  healed: "healed",
  cured: "healed",
  covered: "unhurt",
  shielded: "unhurt",
};
const LANDS_ON_PARTS: Why[] = ["struck", "shrapnel", "projectiles"];
const ORDINARY: Why[] = [...LANDS_ON_PARTS, "target", "splash", "eases"];

/** Each reason with the parts that it struck, such as "Shrapnel (Torso, Left leg)", and then the parts that were lost. */
function notesOn(events: readonly Event[], telling: Telling): Pick<Condition, "notes" | "gist"> {
  const struck = new Map<Why, { text: string; parts: string[] }>();
  const broken: string[] = [];
  const lost = new Map<string, string>();
  let latest: string[] = [];
  for (const event of events) {
    const part = "part" in event ? telling.label("part", event.part) : "";
    if (event.type === "hit") {
      const reason = struck.get(event.why) ?? { text: telling.text(event), parts: [] };
      struck.set(event.why, reason);
      if (LANDS_ON_PARTS.includes(event.why)) latest = reason.parts;
    } else if (event.type === "blindness" && event.turns)
      struck.get("blinded")?.parts.splice(0, 1, telling.say("Count.turns", { count: event.turns }));
    else if (event.type === "piece" || event.type === "limb") latest.push(part);
    else if (event.type === "fracture" || (event.type === "injury" && event.broken)) broken.push(part);
    else if (event.type === "partLost") lost.set(part, event.partState);
    else if (event.type === "eyeLost") lost.set(part, "severed");
  }
  const partsThat = (state: string): string[] => [...lost].flatMap(([part, now]) => (now === state ? part : []));
  const injuries = { severed: partsThat("severed"), disabled: partsThat("disabled"), broken };
  const suffered = Object.entries(injuries).flatMap(([what, parts]) =>
    parts.length ? { text: telling.say(`Card.${what}`), parts } : [],
  );
  const inFull = ({ text, parts }: { text: string; parts: string[] }): string => placed(telling, text, parts);
  const [worst] = suffered;
  const hitParts = LANDS_ON_PARTS.flatMap((why) => struck.get(why)?.parts ?? []);
  const where = worst ? placedBriefly(telling, worst.parts, worst.text) : placedBriefly(telling, hitParts);
  const notable = [...struck].flatMap(([why, reason]) => (ORDINARY.includes(why) ? [] : inFull(reason)));
  return {
    notes: [...struck.values(), ...suffered].map(inFull),
    gist: [where || (struck.get("target") ?? struck.get("splash"))?.text || "", ...notable],
  };
}

export function conditionOf(events: readonly Event[], telling: Telling, looks: Looks | undefined): Condition {
  const whys = events.flatMap((event) => (event.type === "hit" ? event.why : []));
  const result = events.findLast((event) => event.type === "result");
  const state = (result ?? looks ?? events.findLast((event) => event.type === "condition"))?.state ?? "ok";
  const seen = result ? { change: changeIn(result) } : looks;
  const isInVain = state === "dead" || seen?.change === "none";
  const suggested = whys.map((why) => (why === "healed" && isInVain ? undefined : FATES[why]));
  const fates = seen
    ? [fateByLooks(seen, suggested.includes("hit")), ...suggested.filter((each) => each !== "hit")]
    : suggested;
  const change = worstOf(fates);
  const fate = state === "dead" ? "dead" : state === "blacked-out" && change !== "healed" ? "down" : change;
  const fell = events.some((event) => event.type === "condition" && event.state === state);
  const isBlinded = events.some((event) => event.type === "hit" && event.why === "blinded" && !event.still);
  const befell = state === "dead" ? "other" : worstOf(fates.filter((each) => each !== "blinded" || isBlinded));
  const isNamed = state !== "ok" && state !== "dead";
  const label = isNamed ? telling.label("state", state) : "";
  const leads = isNamed && fate !== "healed" && fate !== "blinded";
  // "On fire" needs no "Set on fire" under it, and "Healed" is untrue if nothing was.
  const unsaid = [fate === "alight" ? fate : isInVain && "healed", ...(result ? ["tires", "stressed"] : [])];
  const bands = newBands(telling, result?.shifts);
  const { notes, gist } = notesOn(
    events.filter((event) => event.type !== "hit" || !unsaid.includes(event.why)),
    telling,
  );
  const bleeds = result && result.wounds > 0 ? telling.say(`Sign.${result.bleeding ?? "bleeding"}`) : "";
  return {
    fate,
    news: fell ? fate : befell,
    state: leads ? label : undefined,
    // The notes name the parts that are broken or lost.
    results:
      result && fate !== "unhurt"
        ? changesIn(telling, {
            ...result,
            fractures: Math.min(0, result.fractures),
            severed: Math.min(0, result.severed),
          })
        : [],
    notes: [...notes, ...bands, leads ? "" : label],
    gist: [...(fate === "dead" ? bands : []), ...gist, ...bands, fate === "dead" ? "" : bleeds, leads ? "" : label],
  };
}

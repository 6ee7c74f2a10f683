import { changeBy, type Looks } from "../../../rules/glimpse.ts";
import type { Event, Why } from "../../../rules/rulesets/gurps/events.ts";
import type { Reporter, Telling } from "../../report/reporter.ts";
import { checkVerdict, type Steps, verdictOf } from "../../report/steps.ts";
import { type Condition, type Fate, fateByLooks, placed, placedBriefly, worstOf } from "../../report/victims.ts";
import { hpText, stateText, yardsText } from "./index.ts";
import { skillWorking, workingOf } from "./working.ts";

const GRADES = { critical: "critical", hit: "success", miss: "failure", fumble: "fumble" } as const;

/** What each reason for a line suggests, to a user who does not know the figures. */
const FATES: Partial<Record<Why, Fate>> = {
  struck: "hit",
  smothers: "hit",
  blast: "hit",
  fragments: "hit",
  harmed: "hit",
  hot: "hit",
  burning: "hit",
  alight: "alight",
  faints: "down",
  knockedDown: "stunned",
  stunned: "stunned",
  healed: "healed",
  missed: "unhurt",
  walled: "unhurt",
  floored: "unhurt",
  covered: "unhurt",
  shielded: "unhurt",
  dodges: "unhurt",
};

const ORDINARY: Why[] = ["blast", "fragments", "missed", "harmed", "knockedBack"];

function tell(event: Event, steps: Steps, telling: Telling): boolean {
  switch (event.type) {
    case "verdict": {
      const verdict = verdictOf(telling, GRADES[event.verdict], event.verdict);
      steps.roll({ ...steps.takeDice(({ purpose }) => purpose === "attack"), verdict });
      return steps.all.length > 0;
    }
    case "dodges": {
      const verdict = event.success ? verdictOf(telling, "success", "dodged") : checkVerdict(telling, false);
      steps.add(event);
      steps.roll({ ...steps.takeDice(({ purpose, who }) => purpose === "dodge" && who === event.who), verdict });
      return true;
    }
    case "dodgeRoll":
    case "attackRoll": {
      const against = telling.say("Work.against", { needed: event.skill });
      if (steps.lastRoll) Object.assign(steps.lastRoll, { total: event.roll, against });
      const label = telling.say(event.type === "dodgeRoll" ? "Work.dodge" : "Work.skill");
      steps.work(() => skillWorking(event, label, telling));
      return true;
    }
    case "explodes": {
      const key = `Card.explodes.${event.item ? "named" : "plain"}.${event.airburst ? "air" : "ground"}`;
      steps.add(event, true).text = telling.say(key, { item: event.item });
      steps.work(() => [telling.text(event)]);
      return true;
    }
    case "hit":
      if (event.why === "struck" || event.why === "smothers") steps.blastNear(event, 0, "");
      return false;
    case "distance":
      steps.blastNear(event, event.yards, yardsText(telling, event.yards));
      return false;
    default:
      return false;
  }
}

function conditionOf(events: readonly Event[], telling: Telling, looks: Looks | undefined): Condition {
  const hits = events.filter((event) => event.type === "hit");
  const result = events.findLast((event) => event.type === "result");
  const { state = "ok", object = false } =
    result ?? looks ?? events.findLast((event) => event.type === "condition") ?? {};
  const suggested = hits.map(({ why }) => FATES[why]);
  const seen = result ? { change: changeBy([result.lost]) } : looks;
  const fateOf = (isDown: boolean, fates: (Fate | undefined)[]): Fate => {
    const worst = worstOf([
      state === "dead" && (object ? "destroyed" : "dead"),
      isDown && seen?.change !== "healed" && (object ? "broken" : "down"),
      seen && fateByLooks(seen, fates.includes("hit")),
      ...fates.filter((each) => !seen || each !== "hit"),
    ]);
    return object && worst === "hurt" ? "damaged" : worst;
  };
  const fate = fateOf(state === "down", suggested);
  const wasDead = state === "dead" && !events.some((event) => event.type === "condition" && event.state === state);
  // A stun begins with `knockedDown`. The tag `stunned` says only that it goes on.
  const fresh = hits.flatMap(({ why }) => (why === "stunned" ? [] : FATES[why]));
  const news = wasDead ? "other" : fateOf(state === "down" && !(result ?? looks)?.wasDown, fresh);
  const label = state === "ok" || state === "dead" ? "" : stateText(telling, state, object);
  const leads = fate === "down" ? state === "down" : fate !== "healed";
  const placesOf = (...types: Event["type"][]): string[] =>
    events.flatMap((event) =>
      types.includes(event.type) && "location" in event && event.location !== "object"
        ? telling.label("location", event.location)
        : [],
    );
  const places: Partial<Record<Why, string[]>> = {
    fragments: placesOf("fragment"),
    harmed: placesOf("dealt"),
    hot: placesOf("burns"),
  };
  const crippled = placesOf("crippled");
  // Of several explosions or kinds of fragment, a miss is no news beside a hit.
  const told = hits.filter(({ why }) => why !== "missed" || !hits.some((other) => other.why === "fragments"));
  return {
    fate,
    news,
    state: (leads && label) || undefined,
    // HP that merely stand at −28 would be read as damage.
    results: result && fate !== "unhurt" && (result.lost || result.attacked) ? [hpText(telling, result)] : [],
    notes: [
      ...told.map((hit) => placed(telling, telling.text(hit), places[hit.why] ?? [])),
      crippled.length ? placed(telling, telling.say("Card.crippled"), crippled) : "",
      leads ? "" : label,
    ],
    gist: [
      placedBriefly(telling, crippled, telling.say("Card.crippled")) ||
        placedBriefly(telling, Object.values(places).flat()),
      ...told.filter(({ why }) => !ORDINARY.includes(why)).map(telling.text),
      leads ? "" : label,
    ],
  };
}

export const reporter: Reporter<Event> = { tell, conditionOf, workingOf };

import type { Event } from "../../../rules/rulesets/fort-dole/events.ts";
import type { Reporter, Telling } from "../../report/reporter.ts";
import { checkVerdict, type Steps, type Verdict, verdictOf } from "../../report/steps.ts";
import { type Condition, type Fate, worstOf } from "../../report/victims.ts";
import { Adding } from "../../report/working.ts";
import { changesIn } from "./index.ts";
import { workingOf } from "./working.ts";

const PASSED = ["held", "breaksFree", "obeys", "passed", "stable", "dressed"];
/** Their sentences say no more than the verdict's own word. */
const BARE = ["hit", "hits", "miss", "passed", "failed"];

/** What each tag suggests, to a user who does not know the figures. */
const FATES: Partial<Record<string, Fate>> = {
  wounded: "hurt",
  bleeds: "hurt",
  struck: "hit",
  armorHolds: "hit",
  blast: "hit",
  wave: "hit",
  blinded: "blinded",
  lightStun: "stunned",
  heavyStun: "stunned",
  healed: "healed",
  spent: "unhurt",
  inReach: "unhurt",
};
const STATES = ["ok", "unconscious", "down", "dead"];

function verdictIn(kind: string, count: number | undefined, telling: Telling): Verdict {
  if (kind === "hit" || kind === "hits")
    return verdictOf(telling, "success", count && count > 1 ? "hits" : "hit", count);
  if (kind === "miss" || kind === "scatters") return verdictOf(telling, "failure", "miss");
  return checkVerdict(telling, PASSED.includes(kind));
}

function tell(event: Event, steps: Steps, telling: Telling): boolean {
  const step = steps.all.at(-1);
  const roll = step?.rolls.at(-1);
  const name = telling.nameOf(event.who ?? "");
  switch (event.type) {
    case "roll": {
      const { die, terms, total } = event;
      steps.roll({ name: event.who === step?.event.who ? undefined : name, dice: [{ faces: 20, result: die }], total });
      steps.work(() => [new Adding(telling).plus("d20", die).terms(terms).gives(name, total)]);
      return true;
    }
    case "difficulty": {
      const { terms, total } = event;
      steps.work(() => [new Adding(telling).terms(terms).gives(telling.say("Work.difficulty"), total)]);
      if (roll?.total === undefined) return true;
      // A check with no verdict of its own, such as a throw that lands, is judged by its figures.
      Object.assign(roll, {
        against: telling.say("Work.against", { needed: total }),
        verdict: checkVerdict(telling, roll.total >= total),
      });
      return true;
    }
    case "verdict": {
      if (!step || event.kind === "wins") return false;
      const verdict = verdictIn(event.kind, event.count, telling);
      const isOfStep = !event.about || event.about === step.event.about;
      if (isOfStep && roll) roll.verdict = verdict;
      else if (isOfStep) steps.roll({ dice: [], verdict });
      return isOfStep && BARE.includes(event.kind);
    }
    case "detonated":
      steps.add(event, true);
      return true;
    case "work":
      if (event.metres !== undefined)
        steps.blastNear(event, event.metres, telling.say("Work.metres", { metres: event.metres }));
      return false;
    default:
      return false;
  }
}

function conditionOf(events: readonly Event[], telling: Telling): Condition {
  const tags = events.filter((event) => event.type === "tag");
  const result = events.findLast((event) => event.type === "result");
  const changeIn = (wanted: string) => result?.changes.find(({ figure }) => figure === wanted);
  const hp = changeIn("hp");
  const state =
    tags.findLast(({ kind }) => STATES.includes(kind))?.kind ?? (hp && hp.now <= 0 && hp.change < 0 ? "down" : "ok");
  const isKnown = !!result || events.some(({ type }) => type === "work");
  const suggested = tags.map(({ kind }) => (FATES[kind] === "hit" && isKnown ? "unhurt" : FATES[kind]));
  const change = worstOf([
    hp && (hp.change < 0 ? "hurt" : "healed"),
    (changeIn("bleeding")?.change ?? 0) < 0 && "healed",
    ...suggested,
  ]);
  const givesUp = tags.some(({ kind }) => kind === "surrenders");
  const fate = state === "dead" ? "dead" : state === "ok" ? (givesUp ? "surrendered" : change) : "down";
  const isInState = (kind: string): boolean =>
    kind === "surrenders" ? fate === "surrendered" : kind !== "ok" && STATES.includes(kind);
  return {
    fate,
    state: fate === "down" ? telling.label("state", state) : undefined,
    results: result ? changesIn(telling, result) : [],
    notes: [
      ...tags.filter(({ kind }) => !isInState(kind)),
      ...events.filter(({ type }) => type === "seen" && !result),
    ].map(telling.text),
  };
}

export const reporter: Reporter<Event> = { tell, conditionOf, workingOf };

import { groupBy, uniq } from "es-toolkit";
import type { Looks } from "../../../rules/glimpse.ts";
import type { Event } from "../../../rules/rulesets/fort-dole/events.ts";
import type { Reporter, Telling } from "../../report/reporter.ts";
import { checkVerdict, type Step, type Steps, type Verdict, verdictOf } from "../../report/steps.ts";
import { type Condition, type Fate, fateByLooks, placedBriefly, worstOf } from "../../report/victims.ts";
import { Adding } from "../../report/working.ts";
import { changesIn } from "./index.ts";
import { listOfficer, tellMission } from "./missions.ts";
import { workingOf } from "./working.ts";

const PASSED = ["held", "breaksFree", "obeys", "passed", "stable", "dressed", "defused"];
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
const ORDINARY = ["blast", "wave", "inReach", "staggered"];
const SHIELDED = ["shielded", "floorShields"];
const STATES = ["ok", "unconscious", "down", "dead"];

function verdictIn(kind: string, count: number | undefined, telling: Telling): Verdict {
  if (kind === "hit" || kind === "hits")
    return verdictOf(telling, "success", count && count > 1 ? "hits" : "hit", count);
  if (kind === "miss" || kind === "scatters") return verdictOf(telling, "failure", "miss");
  return checkVerdict(telling, PASSED.includes(kind));
}

const isDuel = (step: Step | undefined): boolean => !!step && "kind" in step.event && step.event.kind === "duels";

function tell(event: Event, steps: Steps, telling: Telling): boolean {
  const step = steps.all.at(-1);
  const roll = step?.rolls.at(-1);
  const name = telling.nameOf(event.who ?? "");
  switch (event.type) {
    case "does":
      // A throw lands on its mark unless it is told to scatter. All can see which, even if they may not see its roll.
      if (event.kind !== "throws" && event.kind !== "throwsAt") return false;
      steps.roll({ dice: [], verdict: verdictOf(telling, "success", "hit") }, steps.add(event));
      return true;
    case "roll": {
      const { die, terms, total } = event;
      const thrown = roll?.dice.length === 0 && step?.event.who === event.who ? step?.rolls.pop() : undefined;
      steps.roll({
        ...thrown,
        name: event.who === step?.event.who && !isDuel(step) ? undefined : name,
        dice: [{ faces: 20, result: die }],
        total,
      });
      steps.work(() => [new Adding(telling).plus("d20", die).terms(terms).gives(name, total)]);
      return true;
    }
    case "difficulty": {
      const { terms, total } = event;
      steps.work(() => [new Adding(telling).terms(terms).gives(telling.say("Work.difficulty"), total)]);
      if (roll?.total === undefined) return true;
      // A check with no verdict of its own is judged by its figures.
      Object.assign(roll, {
        against: telling.say("Work.against", { needed: total }),
        verdict: roll.verdict ?? checkVerdict(telling, roll.total >= total),
      });
      return true;
    }
    case "verdict": {
      if (!step) return false;
      if (event.kind === "wins") {
        const winning = step.rolls.findLast((each) => each.name === name);
        if (winning) winning.verdict = verdictOf(telling, "success", "wins");
        return false;
      }
      const verdict = verdictIn(event.kind, event.count, telling);
      const isOfStep = !event.about || event.about === step.event.about;
      // In a struggle the holder rolls last, and the verdict is the struggler's.
      const judged = step.rolls.findLast((each) => !each.name) ?? roll;
      if (isOfStep && judged) judged.verdict = verdict;
      else if (isOfStep) steps.roll({ dice: [], verdict });
      return isOfStep && BARE.includes(event.kind);
    }
    case "because":
      steps.add(event);
      return true;
    case "detonated":
      steps.add(event, true);
      return true;
    case "work":
      if (event.metres !== undefined)
        steps.blastNear(event, event.metres, telling.say("Work.metres", { metres: event.metres }));
      return false;
    default:
      return tellMission(event, steps, telling);
  }
}

type Tag = Extract<Event, { type: "tag" }>;

const zonesIn = (tags: Tag[], telling: Telling): string[] =>
  uniq(tags.flatMap(({ zone }) => (zone ? telling.label("zone", zone) : [])));

/** Tags of one kind that name zones are one note, such as "struck (torso, neck)". */
function noteOn(tags: Tag[], telling: Telling): string[] {
  const zones = zonesIn(tags, telling);
  return zones.length
    ? [telling.say(`Event.tag.${tags[0]?.kind}`, { zone: telling.list(zones) })]
    : tags.map(telling.text);
}

function conditionOf(events: readonly Event[], telling: Telling, looks: Looks | undefined): Condition {
  const tags = events.filter((event) => event.type === "tag");
  const result = events.findLast((event) => event.type === "result");
  const changeIn = (wanted: string) => result?.changes.find(({ figure }) => figure === wanted);
  const hp = changeIn("hp");
  const newState = tags.findLast(({ kind }) => STATES.includes(kind))?.kind;
  const state = newState ?? looks?.state ?? (hp && hp.now <= 0 && hp.change < 0 ? "down" : "ok");
  const isKnown = !!result || !!looks || events.some(({ type }) => type === "work");
  const suggested = tags.map(({ kind }) => (FATES[kind] === "hit" && isKnown ? "unhurt" : FATES[kind]));
  // First aid heals nothing. Only what is tagged as healing does.
  const change = worstOf([
    looks && (looks.change === "healed" ? "treated" : fateByLooks(looks, false)),
    hp && (hp.change < 0 ? "hurt" : "treated"),
    (changeIn("bleeding")?.change ?? 0) < 0 && "treated",
    events.some((event) => event.type === "work" && SHIELDED.includes(event.kind)) && "unhurt",
    ...suggested,
  ]);
  const givesUp = tags.some(({ kind }) => kind === "surrenders");
  const fate = state === "dead" ? "dead" : state === "ok" ? (givesUp ? "surrendered" : change) : "down";
  const isInState = (kind: string): boolean =>
    kind === "surrenders" ? fate === "surrendered" : kind !== "ok" && STATES.includes(kind);
  const byKind = groupBy(
    tags.filter(({ kind }) => !isInState(kind)),
    ({ kind }) => kind,
  );
  const zoned = ["wounded", "struck", "armorHolds"].find((kind) => byKind[kind]);
  const unchanged = events.some(({ type }) => type === "stress") ? [telling.say("Result.sameStress")] : [];
  return {
    fate,
    news: newState || state === "ok" ? fate : state === "dead" ? "other" : change,
    state: fate === "down" ? telling.label("state", state) : undefined,
    results: result ? changesIn(telling, result) : unchanged,
    notes: [
      ...Object.values(byKind).flatMap((alike) => noteOn(alike, telling)),
      ...events.filter(({ type }) => type === "seen" && !result).map(telling.text),
    ],
    gist: [
      zoned
        ? telling.say(`Event.tag.${zoned}`, { zone: placedBriefly(telling, zonesIn(byKind[zoned] ?? [], telling)) })
        : "",
      ...tags.filter(({ kind, zone }) => !zone && !isInState(kind) && !ORDINARY.includes(kind)).map(telling.text),
    ],
  };
}

export const reporter: Reporter<Event> = { tell, conditionOf, workingOf, list: listOfficer };

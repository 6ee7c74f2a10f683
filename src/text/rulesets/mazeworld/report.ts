import type { Event, EventOf } from "../../../rules/rulesets/mazeworld/events.ts";
import type { GameEvent } from "../../../rules/rule-set.ts";
import { totalOf } from "../../../rules/shared/terms.ts";
import { withCapitals } from "../../formatters.ts";
import type { Reporter, Telling } from "../../report/reporter.ts";
import {
  burstVerdict,
  checkVerdict,
  type Grade,
  type Step,
  type Steps,
  type Verdict,
  verdictOf,
} from "../../report/steps.ts";
import { Adding, type Working } from "../../report/working.ts";
import { conditionOf } from "./condition.ts";
import { workingOf } from "./working.ts";

const GRADES = {
  critical: "critical",
  hit: "success",
  inaccurate: "partial",
  miss: "failure",
  fumble: "fumble",
} satisfies Record<EventOf<"verdict">["verdict"], Grade>;

const AIMED = ["throws", "attacks"];
const ROLLED_FOR = [...AIMED, "plants", "checks"];
const PASSED: Partial<Record<string, boolean>> = {
  hides: true,
  covers: true,
  escapes: true,
  spotted: false,
  staysPut: false,
};

/** The step that attack rolls belong to. What a shot sets off may have been told since. */
const attackIn = (steps: Steps): Step | undefined => steps.all.findLast(({ event }) => ROLLED_FOR.includes(event.type));

function verdictIn({ verdict, band }: EventOf<"verdict">, aimed: boolean, telling: Telling): Verdict {
  if (band) return verdictOf(telling, band === "direct" ? "success" : "partial", band);
  if (!aimed && (verdict === "hit" || verdict === "miss")) return checkVerdict(telling, verdict === "hit");
  return verdictOf(telling, GRADES[verdict], verdict);
}

function accuracyWorking(event: EventOf<"attackRoll">, telling: Telling, hasIr: boolean): Working[] {
  const { roll, score, ft, ir, ftFrom, irFrom } = event;
  const sum = (): Adding => new Adding(telling);
  const threshold = sum().terms(ftFrom).gives(telling.say("Work.ft"), ft);
  if (score !== undefined) {
    const shifted = sum()
      .plus("2d6", roll)
      .plus(telling.say("Work.ftShift", { ft }), score - roll);
    return [threshold, shifted.gives(telling.say("Work.score"), score)];
  }
  return hasIr ? [threshold, sum().terms(irFrom).gives(telling.say("Work.ir"), ir)] : [threshold];
}

/** Whether the roller passed, if the step's own sentence says. */
function passedIn(beat: GameEvent, who: string | undefined): boolean | undefined {
  const event = beat as Event;
  if (!("by" in event) || event.by !== who) return undefined;
  if (event.type === "checks") return event.passed ?? undefined;
  return event.type === "exposed" ? false : event.type === "deed" ? PASSED[event.deed] : undefined;
}

function tellCheck(event: EventOf<"agilityRoll" | "coverRoll">, steps: Steps, telling: Telling): void {
  const attack = attackIn(steps);
  const isDodge = !!attack?.rolls.length && AIMED.includes(attack.event.type);
  const step = isDodge ? attack : steps.all.at(-1);
  const { who = "", roll } = event;
  if (event.type === "agilityRoll") {
    const { modifier, bonus = 0, total, from: [, ...changes] = [] } = event;
    const label = telling.say(isDodge ? "Work.dodge" : "Work.agilityRoll", { name: telling.nameOf(who) });
    const sum = new Adding(telling)
      .plus("2d6", roll)
      .plus(telling.say("Work.agility"), modifier - bonus - totalOf(changes));
    sum.terms(changes).plus(telling.say("Work.bonus"), bonus);
    steps.work(() => [sum.gives(label, total)], step);
  }
  if (isDodge || !step) return;
  const [total, needed] = event.type === "agilityRoll" ? [event.total, event.needed] : [roll, event.ft + 1];
  const passed = passedIn(step.event, who);
  steps.roll({
    name: "by" in step.event && step.event.by === who ? undefined : telling.nameOf(who),
    dice: steps.takeDice((record) => record.who === who && record.total === roll && record.results.length === 2).dice,
    total,
    against: needed === null ? undefined : telling.say("Work.needs", { needed }),
    verdict: passed === undefined ? undefined : checkVerdict(telling, passed),
  });
}

/** What follows the last attack roll has a better word for it. */
function overrule(steps: Steps, telling: Telling, grade: Grade, word: string): void {
  const step = attackIn(steps);
  const roll = step?.rolls.at(-1);
  if (roll) roll.verdict = verdictOf(telling, grade, word);
  if (step?.burst) step.burst = burstVerdict(telling, step.rolls);
}

/** A string's dice show each dodge and misfire, so one sentence serves for them all. */
function isToldAlready(event: Event, steps: Steps, telling: Telling): boolean {
  const text = telling.text(event);
  return steps.all.some((step) => step.text === text);
}

function tell(event: Event, steps: Steps, telling: Telling, hasIr: boolean): boolean {
  switch (event.type) {
    case "inRoom":
      steps.add(event).place = true;
      return true;
    case "attacks": {
      const step = steps.add(event);
      if (!event.at) return true;
      // The round and the Side are left to the working, since a fight has many of these.
      const [by, name] = [telling.nameOf(event.by), telling.nameOf(event.at)];
      const target = event.aim
        ? telling.say("Mark.part", { mark: name, part: telling.label("part", event.aim) })
        : name;
      const text = telling.say(event.round ? "Card.fires" : "Event.attacks.plain", { by, item: event.item, target });
      step.text = withCapitals(text, telling.translator);
      if (event.round) steps.work(() => [telling.text(event)]);
      return true;
    }
    case "verdict": {
      const step = attackIn(steps);
      if (!step) return false;
      const verdict = verdictIn(event, AIMED.includes(step.event.type), telling);
      steps.roll({ ...steps.takeDice(({ purpose }) => purpose === "attack"), verdict }, step);
      if (step.rolls.length > 1) step.burst = burstVerdict(telling, step.rolls);
      return true;
    }
    case "attackRoll": {
      const { roll, score, ft } = event;
      const against = score === undefined ? telling.say("Work.againstFt", { ft }) : undefined;
      if (steps.lastRoll) Object.assign(steps.lastRoll, { total: score ?? roll, against });
      steps.work(() => accuracyWorking(event, telling, hasIr), attackIn(steps));
      return true;
    }
    case "agilityRoll":
    case "coverRoll":
      tellCheck(event, steps, telling);
      return true;
    case "ragRoll": {
      const { roll, needed, from } = event;
      const { dice } = steps.takeDice(({ purpose }) => purpose === "rag");
      const against = telling.say("Work.ragNeeds", { needed });
      steps.roll({ dice, total: roll, against, verdict: checkVerdict(telling, roll <= needed) });
      steps.work(() => [new Adding(telling).terms(from).gives(telling.say("Work.ragChance"), needed, "%")]);
      return true;
    }
    case "because":
      steps.add(event);
      return true;
    case "detonated":
    case "explodes":
      steps.add(event, true);
      return true;
    case "dud":
      overrule(steps, telling, "fumble", "dud");
      return false;
    case "malfunction":
      overrule(steps, telling, "fumble", event.failure === "feed" ? "jam" : "misfire");
      return isToldAlready(event, steps, telling);
    case "dodged":
      overrule(steps, telling, "failure", "dodged");
      return isToldAlready(event, steps, telling);
    case "unfired":
      // Their dice must not be shown as the other hand's.
      for (let left = event.count; left > 0; left--) steps.takeDice(({ purpose }) => purpose === "attack");
      steps.work(() => [telling.text(event)], attackIn(steps));
      return true;
    default:
      return false;
  }
}

/** An edition with no inaccurate hits has no IR to show. */
export const reporterFor = ({ hasIr }: { hasIr: boolean }): Reporter<Event> => ({
  tell: (event, steps, telling) => tell(event, steps, telling, hasIr),
  conditionOf,
  workingOf,
  gainIn(event, telling) {
    if (event.type !== "skillPoints" && event.type !== "favorReturns" && event.type !== "supplies") return undefined;
    const name = telling.nameOf(event.who ?? "");
    const great = event.type === "skillPoints" && !!event.level;
    const blanks = { ...telling.blanks(event), name, text: telling.text(event) };
    const text = telling.say(great ? "Card.newLevel" : "Card.line", blanks);
    return { great, text, ...(event.type === "supplies" && { icon: "utensils" }) };
  },
});

export const reporter = reporterFor({ hasIr: true });

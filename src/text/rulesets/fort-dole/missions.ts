import { compact, uniq } from "es-toolkit";
import type { Creature } from "../../../rules/rulesets/fort-dole/creature.ts";
import type { Event } from "../../../rules/rulesets/fort-dole/events.ts";
import type { Objective, Progress } from "../../../rules/rulesets/fort-dole/mission-figures.ts";
import type { Localizer } from "../../localizer.ts";
import type { Telling } from "../../report/reporter.ts";
import type { Listing, ListRow, Step, Steps } from "../../report/steps.ts";
import { briefly, type Victim } from "../../report/victims.ts";
import type { Working } from "../../report/working.ts";
import type { Blanks } from "../../translator.ts";

/* A mission in words: its objectives, and the cards of its briefing and debriefing. */

type Of<T extends Event["type"]> = Extract<Event, { type: T }>;

export const objectiveText = (localizer: Localizer, { goal, name }: Pick<Objective, "goal" | "name">): string =>
  localizer.say(`Mission.${name ? "goal" : "every"}.${goal}`, { name });

export const symptomNames = (localizer: Localizer, symptoms: Creature["symptoms"]): string[] =>
  symptoms.map(({ roll, name }) => name || localizer.say("Mission.symptom", { roll }));

export const PROGRESS_ICONS: Record<Progress, string> = {
  open: "circle-dot",
  met: "circle-check",
  failed: "circle-xmark",
};
const GRADES = { open: undefined, met: "success", failed: "failure" } as const;

/** Such as "out of action" and "symptoms: Nightmares". */
function notesOn(localizer: Localizer, { state, symptoms, ptsd, breaking }: Of<"officer">): string[] {
  const names = localizer.list(symptomNames(localizer, symptoms));
  return compact([
    state !== "ok" && localizer.label("state", state),
    breaking && localizer.say("Mission.breaking"),
    ptsd && localizer.say("Chip.ptsd"),
    names && localizer.say("Chip.symptoms", { names }),
  ]);
}

function byWhom(localizer: Localizer, { kind, role, officers = [] }: Of<"reported">): string[] {
  const isDeath = kind === "dead" || kind === "wrongful";
  return compact([
    isDeath && role && localizer.say(`Mission.role.${role}`),
    officers.length > 0 &&
      localizer.say(isDeath ? "Mission.killedBy" : "Mission.by", { names: localizer.list(officers) }),
  ]);
}

/** The string that a mission's event takes, and the blanks that need working out. */
export function missionParticulars(
  event: Of<"briefing" | "debriefing" | "objective" | "reported" | "officer">,
  localizer: Localizer,
): [string, Blanks?] {
  const noted = (notes: string[]): [string, Blanks] => [notes.length ? "noted" : "plain", { notes: notes.join("; ") }];
  switch (event.type) {
    case "objective":
      return [event.kind, { objective: objectiveText(localizer, event) }];
    case "reported": {
      const [variant, blanks] = noted(byWhom(localizer, event));
      return [variant, { ...blanks, what: localizer.say(`Mission.fate.${event.kind}`) }];
    }
    case "officer":
      return noted(notesOn(localizer, event));
    default:
      return [event.title ? "titled" : "plain"];
  }
}

/** The lists of a debriefing. The first four are there even if they are empty. */
const REPORTS = {
  arrested: { icon: "handcuffs" },
  rescued: { icon: "person-shelter" },
  dead: { icon: "skull" },
  wrongful: { icon: "triangle-exclamation", grade: "failure" },
  defused: { icon: "scissors" },
  exploded: { icon: "explosion" },
} as const;
const ALWAYS = ["arrested", "rescued", "dead", "wrongful"];
const LISTS = ["objectives", ...Object.keys(REPORTS), "team"];

function listOf(step: Step, id: string, telling: Telling): Listing {
  const lists = (step.lists ??= []);
  const list = lists.find((each) => each.id === id) ?? { id, title: telling.say(`Mission.list.${id}`), rows: [] };
  if (!lists.includes(list)) lists.push(list);
  lists.sort((one, other) => LISTS.indexOf(one.id) - LISTS.indexOf(other.id));
  return list;
}

function addRow(steps: Steps, id: string, { hidden }: Event, row: ListRow, telling: Telling): boolean {
  const step = steps.all.findLast(({ event }) => event.type === "briefing" || event.type === "debriefing");
  if (!step) return false;
  const list = listOf(step, id, telling);
  list.rows.push({ ...row, secret: hidden });
  if (step.event.type === "briefing" || id === "team") return true;
  const met = list.rows.filter(({ grade }) => grade === "success").length;
  list.total =
    id === "objectives" ? telling.say("Mission.met", { met, all: list.rows.length }) : telling.number(list.rows.length);
  return true;
}

function tellObjective(event: Of<"objective">, steps: Steps, telling: Telling): boolean {
  const { kind, progress } = event;
  if (kind !== "listed") {
    if (kind === "met" || kind === "failed") steps.add(event).grade = GRADES[kind];
    return kind === "met" || kind === "failed";
  }
  const said = progress === "open" ? undefined : telling.label("progress", progress);
  const row = {
    icon: PROGRESS_ICONS[progress],
    grade: GRADES[progress],
    text: objectiveText(telling, event),
    figure: said,
  };
  return addRow(steps, "objectives", event, row, telling);
}

function ofOfficer(name: string, working: Working, telling: Telling): Working {
  const named = (text: string): string => telling.say("Card.line", { name, text });
  return typeof working === "string" ? named(working) : { ...working, label: named(working.label) };
}

/** What the mission's end did to an officer goes in their row of the debriefing, and its working in that step's. */
export function listOfficer({ id, name, results, notes, working }: Victim, steps: Steps, telling: Telling): boolean {
  const step = steps.all.find(({ event }) => event.type === "debriefing");
  const row = step?.lists?.flatMap(({ rows }) => rows).find(({ who }) => who === id);
  if (!row) return false;
  row.notes = uniq([...results.map(briefly), ...notes, ...(row.notes ?? [])]);
  if (working) steps.work(() => working().map((each) => ofOfficer(name, each, telling)), step);
  return true;
}

/** Lays out a mission's event, and returns whether it was one. */
export function tellMission(event: Event, steps: Steps, telling: Telling): boolean {
  switch (event.type) {
    case "briefing":
    case "debriefing": {
      const step = steps.add(event);
      step.text = telling.say(`Mission.${event.type}.${event.title ? "titled" : "plain"}`, { title: event.title });
      step.icon = event.type === "briefing" ? "clipboard-list" : "flag-checkered";
      if (event.type === "briefing") step.quote = event.text;
      else for (const id of ALWAYS) listOf(step, id, telling).total = telling.number(0);
      return true;
    }
    case "objective":
      return tellObjective(event, steps, telling);
    case "reported":
      return addRow(
        steps,
        event.kind,
        event,
        { ...REPORTS[event.kind], text: event.name, notes: byWhom(telling, event) },
        telling,
      );
    case "officer": {
      const { who = "", stress, limit, breaking } = event;
      const figure = telling.say("Mission.stress", { stress, limit });
      const row = {
        icon: "user",
        who,
        text: telling.nameOf(who),
        figure,
        share: stress / limit,
        notes: notesOn(telling, event),
      };
      return addRow(steps, "team", event, { ...row, grade: breaking ? "failure" : undefined }, telling);
    }
    default:
      return false;
  }
}

import { pick, range, sortBy } from "es-toolkit";
import type { Treatment } from "./care.ts";
import { Dice, seededRandom } from "./dice.ts";
import { PLACE_FIELDS } from "./place.ts";
import { attempt, Refusal } from "./reason.ts";
import { countingIds } from "./resolve.ts";
import type { Creature, Encounter, Room, RuleSet } from "./rule-set.ts";
import { own, parse } from "./schema.ts";
import { inOneCamp } from "./shared/camps.ts";
import { isDead } from "./sight.ts";
import { workingCopy } from "./state.ts";
import { fieldsWith } from "./traits.ts";
import type { View } from "./view.ts";

/* What will become of a hurt creature if nothing is done, found by playing the rule set's own turns on a copy. */

export interface Remedy extends Treatment {
  by: string;
  /** The helper can do it from where it stands. Otherwise it must come closer first. */
  inReach: boolean;
  /** It takes a roll, which may fail. */
  rolls: boolean;
}

export interface Danger {
  /** Such as `bleeding` or `burning`. */
  id: string;
  /** After how many ends of a turn it puts the creature out of the fight, if it does so before the creature dies. */
  outIn: number | undefined;
  diesIn: number | undefined;
  /** The best first. */
  remedies: Remedy[];
}

export interface Prognosis {
  /** The most pressing first. */
  dangers: Danger[];
  /** No dice come into it. Otherwise each number of turns is the middle one of several tries. */
  certain: boolean;
}

/** How many turns are looked ahead. A course that takes dice is played several times, so it is followed less far. */
export const HORIZON = { certain: 300, rolled: 60 };
const TRIES = 21;

const toolsWith = (seed: number) => ({ dice: new Dice(seededRandom(seed)), newId: countingIds(), untold: true });

/** These creatures in a room that holds nothing else, so that no device goes off. Without a room, time passes anyway. */
function apart(rules: RuleSet, encounter: Encounter, creatures: Record<string, Creature>, id: string): Encounter {
  const blank = { ...parse(rules.room, {}), fight: null } as Room;
  const noThings = pick(blank, fieldsWith("things", rules.room) as (keyof Room)[]);
  const room = { ...(own(encounter.rooms, id) ?? blank), ...noThings };
  // In the fight's next round nobody has acted yet.
  const fight = room.fight && { ...room.fight, round: room.fight.round + 1 };
  return workingCopy({ ...encounter, creatures, rooms: { [id]: { ...room, fight } } });
}

interface Milestone {
  turns: number;
  danger: string | undefined;
}

interface Course {
  out?: Milestone;
  dead?: Milestone;
  rolled: boolean;
}

function courseOf(rules: RuleSet, encounter: Encounter, id: string, patient: Creature, seed: number): Course {
  const { care } = rules;
  const room = patient.room || "nowhere";
  const house = care.unattended?.(encounter.house) ?? encounter.house;
  const trial = apart(rules, { ...encounter, house }, { [id]: { ...patient, room } }, room);
  const [creature, tools] = [trial.creatures[id] as Creature, toolsWith(seed)];
  const course: Course = { rolled: false };
  for (let turns = 1; turns <= HORIZON[course.rolled ? "rolled" : "certain"] && !course.dead; turns++) {
    const dangers = care.dangersTo(creature, trial.rooms[room]);
    if (dangers.every((danger) => care.steady?.includes(danger))) break;
    rules.play(trial, rules.turns.end([room]), tools);
    course.rolled = tools.dice.log.length > 0;
    const reached = { turns, danger: care.dangerToBlame?.(creature, dangers) ?? dangers[0] };
    if (isDead(rules, creature)) course.dead = reached;
    else if (care.isOut(creature) && !care.isOut(patient)) course.out ??= reached;
  }
  return course;
}

/** A milestone that is not reached counts as the latest. */
function middleOf(milestones: (Milestone | undefined)[]): Milestone | undefined {
  return sortBy(
    milestones.filter((milestone) => !!milestone),
    ["turns"],
  )[Math.floor(milestones.length / 2)];
}

/**
 * What `by` could do for `at` with a fresh turn, in no order. The two may be the same.
 * For a player, give it only the encounter as their `View` would `guess` it.
 */
export function remediesBy(rules: RuleSet, encounter: Encounter, by: string, at: string): Remedy[] {
  const [helper, patient] = [own(encounter.creatures, by), own(encounter.creatures, at)];
  if (!helper || !patient || isDead(rules, patient) || (by !== at && helper.room !== patient.room)) return [];
  const dangers = rules.care.dangersTo(patient, own(encounter.rooms, patient.room));
  const beside = { ...helper, ...pick(patient, PLACE_FIELDS as (keyof Creature)[]) };
  return rules.care.treatments(encounter, by, at).flatMap((treatment) => {
    if (!dangers.includes(treatment.danger)) return [];
    const tools = toolsWith(0);
    const works = (placed: Creature): boolean => {
      const trial = apart(rules, encounter, { [at]: patient, [by]: placed }, patient.room);
      return !(attempt(() => rules.play(trial, parse(rules.command, treatment.command), tools)) instanceof Refusal);
    };
    const inReach = works(helper);
    return inReach || works(beside) ? { ...treatment, by, inReach, rolls: tools.dice.log.length > 0 } : [];
  });
}

/** Of the creature itself and of its allies in its room, the best first. */
function remediesFor(rules: RuleSet, encounter: Encounter, at: string, patient: Creature): Remedy[] {
  const helpers = Object.entries(encounter.creatures).filter(
    ([id, each]) => id === at || (!!patient.room && inOneCamp(each, patient)),
  );
  return sortBy(
    helpers.flatMap(([by]) => remediesBy(rules, encounter, by, at)),
    [({ inReach }) => +!inReach, ({ stops }) => +!stops, ({ skill = 0 }) => -skill, ({ by }) => +(by !== at)],
  );
}

/**
 * There is none for a creature that is dead or in no danger, or whose figures this user may not know.
 * `known` is the encounter as the `view` gives it. It lists no remedies: see `prognosisOf`.
 */
export function outlookOf(rules: RuleSet, known: Encounter, id: string, view: View): Prognosis | undefined {
  const patient = own(known.creatures, id);
  if (!patient || !view.knowsFigures(id) || isDead(rules, patient)) return undefined;
  const ids = rules.care.dangersTo(patient, own(known.rooms, patient.room));
  if (!ids.length) return undefined;
  const first = courseOf(rules, known, id, patient, 0);
  const courses = [
    first,
    ...range(1, first.rolled ? TRIES : 1).map((seed) => courseOf(rules, known, id, patient, seed)),
  ];
  const dead = middleOf(courses.map((course) => course.dead));
  const out = middleOf(courses.map((course) => course.out));
  // A danger may arise from another, as faintness does from fire. It then counts as the first.
  const turnsBy = (danger: string, milestone: Milestone | undefined): number | undefined =>
    (ids.find((each) => each === milestone?.danger) ?? ids[0]) === danger ? milestone?.turns : undefined;
  const dangers = ids.map((danger) => ({
    id: danger,
    outIn: out && out.turns < (dead?.turns ?? Infinity) ? turnsBy(danger, out) : undefined,
    diesIn: turnsBy(danger, dead),
    remedies: [],
  }));
  return { dangers: sortBy(dangers, [({ outIn, diesIn }) => outIn ?? diesIn ?? Infinity]), certain: !first.rolled };
}

/** The outlook, with the remedies for each danger. An ally that the user cannot observe is taken to carry nothing. */
export function prognosisOf(rules: RuleSet, known: Encounter, id: string, view: View): Prognosis | undefined {
  const [outlook, patient] = [outlookOf(rules, known, id, view), own(known.creatures, id)];
  if (!outlook || !patient) return undefined;
  const remedies = remediesFor(rules, view.guess(known), id, patient).map((remedy) =>
    view.observes(remedy.by) ? remedy : { ...remedy, skill: undefined },
  );
  const dangers = outlook.dangers.map((each) => ({
    ...each,
    remedies: remedies.filter(({ danger }) => danger === each.id),
  }));
  return { ...outlook, dangers };
}

import { sumBy, uniq } from "es-toolkit";
import { Refusal } from "../reason.ts";
import { stabilise } from "./actions/first-aid.ts";
import { aftermath } from "./aftermath.ts";
import { hpOf, isDead, isOfficer, stateOf, stressLimit } from "./body.ts";
import type { CommandOf } from "./commands.ts";
import type { Creature } from "./creature.ts";
import { changeStress } from "./minds.ts";
import type { Play, Someone } from "./play.ts";
import { saves } from "./rolls.ts";
import { DURATIONS } from "./time.ts";

const MOST_SYMPTOMS = 3;

/** The living among those named, or among everyone. */
function livingAmong(play: Play, at: string[] | undefined): Someone[] {
  const named = at ? uniq(at).map((id) => play.someone(id)) : play.everyone(() => true);
  return named.filter(({ creature }) => !isDead(creature));
}

function standDown(creature: Creature): void {
  for (const duration of DURATIONS) creature[duration] = 0;
  Object.assign(creature, { aim: null, heading: null, declared: [], heldBy: [], bursts: 0 });
  Object.assign(creature, { waiting: false, inCover: false, prone: false });
}

export function heal(play: Play, someone: Someone): void {
  play.mark(someone, "healed");
  standDown(someone.creature);
  const whole = { damage: 0, wounds: [], stabilising: "untried", unconscious: false, slain: false, blame: null };
  Object.assign(someone.creature, whole);
}

/** One who is down and was never stabilised lives or dies by a Physical check. */
function pullThrough(play: Play, someone: Someone): void {
  const { creature } = someone;
  if (stateOf(creature) !== "down" || creature.stabilising === "stable") return;
  const base = -hpOf(creature);
  const by = sumBy(creature.wounds, ({ severity }) => play.house.survival[severity]);
  play.mark(someone);
  play.work(someone, "survival", { base, by, needed: base + by });
  if (!saves(play, someone, "survival", "physical", base + by)) return void (creature.slain = true);
  play.mark(someone, "survives");
  stabilise(creature);
}

/** The end of a mission. `change` is the GM's figure for the stress of having won or failed it. */
export function debrief(play: Play, { at, change }: CommandOf<"debrief">): void {
  const everyone = livingAmong(play, at);
  play.tell({ type: "happens", kind: "debrief" });
  for (const someone of everyone) {
    const { creature } = someone;
    pullThrough(play, someone);
    if (isDead(creature)) continue;
    play.mark(someone);
    standDown(creature);
    for (const wound of creature.wounds) wound.dressed = true;
  }
  // Those who die now weigh on the team before anyone's stress is held against the limit.
  aftermath(play);
  for (const someone of everyone.filter(({ creature }) => isOfficer(creature) && !isDead(creature))) {
    const { creature } = someone;
    changeStress(play, someone, "mission", change);
    creature.treated = false;
    creature.breaking = creature.stress >= stressLimit(creature);
    if (creature.breaking) play.work(someone, "breaking");
  }
}

/** Each therapist treats one officer between missions. */
export function therapy(play: Play, { at, relief }: CommandOf<"therapy">): void {
  const patient = play.someone(at);
  const { creature } = patient;
  const name = { name: creature.name };
  if (!isOfficer(creature) || isDead(creature)) throw new Refusal("notOfficer", name);
  if (creature.treated) play.forbid("alreadyTreated", name);
  if (play.everyone(({ treated }) => treated).length >= play.house.therapists) play.forbid("noTherapist");
  play.does(patient, "therapy");
  creature.treated = true;
  changeStress(play, patient, "therapy", -relief);
}

function breakDown(play: Play, someone: Someone): void {
  const { creature } = someone;
  if (creature.symptoms.length >= MOST_SYMPTOMS) {
    creature.ptsd = true;
    return play.mark(someone, "ptsd");
  }
  const die = play.dice.roll("symptom", 1, 20, someone.id);
  const name = play.house.symptoms[die - 1] ?? "";
  creature.symptoms.push({ roll: die, name });
  play.mark(someone, "symptom");
  play.work(someone, name ? "namedSymptom" : "symptom", { die, text: name });
}

/** Stress carries over. An officer who ended the last mission at the limit, and is still there, pays for it. */
export function nextMission(play: Play, { at, heal: rested }: CommandOf<"next-mission">): void {
  play.tell({ type: "happens", kind: "nextMission" });
  for (const someone of livingAmong(play, at).filter(({ creature }) => isOfficer(creature))) {
    const { creature } = someone;
    if (creature.breaking && creature.stress >= stressLimit(creature)) breakDown(play, someone);
    creature.breaking = false;
    creature.treated = false;
    if (rested && (creature.damage || creature.wounds.length || creature.unconscious)) heal(play, someone);
  }
}

import { sumBy, uniq } from "es-toolkit";
import { Refusal } from "../../reason.ts";
import { own } from "../../schema.ts";
import { countDown } from "../../shared/clock.ts";
import { assign } from "../../state.ts";
import { dressWounds, stabilise } from "./actions/first-aid.ts";
import { aftermath, noticeDeaths } from "./aftermath.ts";
import { hpOf, isDead, isOfficer, stateOf, stressLimit } from "./body.ts";
import { clearEnded } from "./briefing.ts";
import type { CommandOf } from "./commands.ts";
import { type Creature, CreatureFigures } from "./creature.ts";
import { report, wasPlayed } from "./debriefing.ts";
import { changeStress } from "./minds.ts";
import { type Rooms, roomsOfMission } from "./objectives.ts";
import type { Play, Someone } from "./play.ts";
import { saves } from "./rolls.ts";
import { spentIn } from "./turn.ts";

const MOST_SYMPTOMS = 3;

/** The mission of this room, or else of the map in view, which is the encounter's first. */
const missionIn = ({ encounter: { rooms } }: Play, room = Object.keys(rooms)[0] ?? ""): Rooms =>
  roomsOfMission(rooms, room);

const isIn = (rooms: Rooms, { room }: Creature): boolean => rooms.some(([id]) => id === room);

/** The living among those named, or else among everyone in these rooms. */
function livingAmong(play: Play, at: string[] | undefined, rooms: Rooms): Someone[] {
  const named = at ? uniq(at).map((id) => play.someone(id)) : play.everyone((each) => isIn(rooms, each));
  return named.filter(({ creature }) => !isDead(creature));
}

function standDown(creature: Creature): void {
  countDown(CreatureFigures, creature, Infinity);
  assign(creature, { aim: null, heading: null, declared: [], heldBy: [], bursts: 0 });
  assign(creature, { waiting: false, inCover: false, prone: false });
}

export function heal(play: Play, someone: Someone): void {
  play.mark(someone, "healed");
  standDown(someone.creature);
  assign(someone.creature, {
    damage: 0,
    wounds: [],
    stabilising: "untried",
    unconscious: false,
    slain: false,
    blame: null,
  });
}

/** One who is down and was never stabilised lives or dies by a Physical check. */
function pullThrough(play: Play, someone: Someone): void {
  const { creature } = someone;
  if (stateOf(creature) !== "down" || creature.stabilising === "stable") return;
  const base = -hpOf(creature);
  const by = sumBy(creature.wounds, ({ severity }) => play.house.survival[severity]);
  play.mark(someone);
  play.work(someone, "survival", { base, by, needed: base + by });
  if (!saves(play, someone, "survival", "physical", base + by)) {
    creature.slain = true;
    return;
  }
  play.mark(someone, "survives");
  stabilise(creature);
}

/** A new mission, or the rest between two, owes nothing to the turn in which it was ordered. */
function regroup(creature: Creature): void {
  standDown(creature);
  creature.spent = spentIn("", creature);
}

/** Each break between missions has its own therapy, whoever is left behind. */
function freeTherapists(play: Play): void {
  for (const { creature } of play.everyone(({ treated }) => treated)) creature.treated = false;
}

/** The wounded live or die, and those of the `team` take the outcome's stress and are held against their limit. */
function endMission(play: Play, everyone: Someone[], team: Someone[], change: number): void {
  for (const someone of everyone) {
    const { creature } = someone;
    pullThrough(play, someone);
    if (isDead(creature)) continue;
    play.mark(someone);
    regroup(creature);
    dressWounds(creature);
    const room = play.roomOf(creature);
    if (room) room.alertFrom = 0;
  }
  // Those who die now weigh on the team before anyone's stress is held against the limit.
  aftermath(play);
  noticeDeaths(play);
  for (const someone of team.filter(({ creature }) => !isDead(creature))) {
    const { creature } = someone;
    changeStress(play, someone, "mission", change);
    creature.mission = "ended";
    creature.breaking = creature.stress >= stressLimit(creature);
  }
}

const officersIn = (people: Someone[]): Someone[] => people.filter(({ creature }) => isOfficer(creature));
const stillOut = (team: Someone[]): Someone[] => team.filter(({ creature }) => creature.mission !== "ended");

const titleOf = ([first]: Rooms): string => first?.[1].title ?? "";

/** The end of a mission. `change` is the GM's figure for the stress of having won or failed it. */
export function debrief(play: Play, { room, at, change }: CommandOf<"debrief">): void {
  const rooms = missionIn(play, room && play.roomId(room));
  const everyone = livingAmong(play, at, rooms);
  const officers = officersIn(everyone);
  const out = stillOut(officers);
  if (officers.length && !out.length) play.forbid("alreadyEnded");
  const team = out.length ? out : officers;
  play.tell({ type: "debriefing", title: titleOf(rooms) });
  // An officer who is debriefed after the others joins their break between missions.
  if (team.length === officers.length) freeTherapists(play);
  endMission(play, everyone, team, change);
  report(play, rooms, team);
  // With no officer left to see it, the players would not be told how it ended.
  if (officers.every(({ creature }) => isDead(creature)))
    for (const event of play.events) if (!event.who) event.due = true;
}

/** Each therapist treats one officer between missions. */
export function therapy(play: Play, { at, relief }: CommandOf<"therapy">): void {
  const patient = play.someone(at);
  const { creature } = patient;
  const name = { name: creature.name };
  if (!isOfficer(creature) || isDead(creature)) throw new Refusal("notOfficer", name);
  if (creature.treated) play.forbid("alreadyTreated", name);
  if (play.everyone(({ treated }) => treated).length >= play.house.therapists) play.forbid("noTherapist");
  if (!relief) throw new Refusal("noRelief");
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
  creature.symptoms = [...creature.symptoms, { roll: die, name }];
  play.mark(someone, "symptom");
  play.work(someone, name ? "namedSymptom" : "symptom", { die, text: name });
}

/**
 * Ends the last mission first, if the GM has not. Stress carries over, and an officer who ended it at the limit, and
 * is still there, pays for it.
 */
export function nextMission(play: Play, { at, heal: rested }: CommandOf<"next-mission">): void {
  const team = officersIn(livingAmong(play, at, missionIn(play)));
  if (team.length && team.every(({ creature }) => creature.mission === "begun")) play.forbid("alreadyBegun");
  const out = team.filter(({ creature }) => creature.mission === "underway");
  const rooms = new Set(out.flatMap(({ creature }) => creature.room || []));
  const others = play.everyone((each) => rooms.has(each.room) && !isOfficer(each) && !isDead(each));
  const last = missionIn(play, [...rooms][0]);
  // A mission in which nothing has happened yet is the one that is about to begin.
  const isOwed = out.length > 0 && wasPlayed(last) && !last.some(([, { debriefed }]) => debriefed);
  if (isOwed) play.tell({ type: "debriefing", title: titleOf(last) });
  else if (out.length) play.tell({ type: "happens", kind: "debrief" });
  endMission(play, [...team, ...others], out, 0);
  if (isOwed) report(play, last, out);
  clearEnded(play, Object.entries(play.encounter.rooms));
  play.tell({ type: "happens", kind: "nextMission" });
  freeTherapists(play);
  for (const someone of team.filter(({ creature }) => !isDead(creature))) {
    const { creature } = someone;
    if (creature.breaking && creature.stress >= stressLimit(creature)) breakDown(play, someone);
    creature.breaking = false;
    creature.mission = "begun";
    if (rested && (creature.damage || creature.wounds.length || creature.unconscious)) heal(play, someone);
  }
}

/** An officer who missed a mission's start joins it by acting on the same map as those who are on it. */
function join(play: Play, actor: Creature): void {
  const team = play.everyone((each) => each.room === actor.room && isOfficer(each) && !isDead(each));
  if (stillOut(team).length) actor.mission = "underway";
}

/** A mission is under way for the whole team once one of them acts, or something befalls them. */
export function getUnderway(play: Play, by: string | undefined): void {
  const actor = own(play.encounter.creatures, by);
  if (actor?.mission === "ended") join(play, actor);
  const touched = [actor, ...[...play.tallies].map(({ creature }) => creature)];
  if (!touched.some((creature) => creature?.mission === "begun")) return;
  const rooms = new Set(touched.map((creature) => creature?.room));
  for (const { creature } of play.everyone(({ mission, room }) => mission === "begun" && rooms.has(room)))
    creature.mission = "underway";
}

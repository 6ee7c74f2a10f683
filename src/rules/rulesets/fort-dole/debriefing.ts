import { uniqWith } from "es-toolkit";
import { isDead, stateOf, stressLimit } from "./body.ts";
import { objectivesIn } from "./briefing.ts";
import type { Creature } from "./creature.ts";
import type { House } from "./house.ts";
import type { Entry } from "./mission-figures.ts";
import { isSweeping, objectiveEvent, progressOf, type Rooms, setProgress, sweepOf } from "./objectives.ts";
import type { Play, Someone } from "./play.ts";

/* What the card of a mission's end reports. What the team has not seen is on it for the GM alone. */

/** A symptom that was rolled before the GM named the d20's results takes its name from them. */
export const symptomsOf = ({ symptoms }: Creature, house: House): Creature["symptoms"] =>
  symptoms.map(({ roll, name }) => ({ roll, name: name || (house.symptoms[roll - 1] ?? "") }));

/** A linked actor may be on record in two of the rooms. */
const entriesIn = (rooms: Rooms): Entry[] =>
  uniqWith(
    rooms.flatMap(([, { record }]) => Object.values(record).filter(({ closed }) => !closed)),
    (one, other) => !!one.who && one.who === other.who,
  );

const spentTrapsIn = (rooms: Rooms) =>
  rooms
    .flatMap(([, { traps }]) => Object.values(traps))
    .flatMap(({ state, ...trap }) => (state === "armed" ? [] : { ...trap, state }));

/** Whether anything has happened in these rooms that a debriefing would report. */
export const wasPlayed = (rooms: Rooms): boolean =>
  entriesIn(rooms).length > 0 ||
  spentTrapsIn(rooms).length > 0 ||
  objectivesIn(rooms).some(({ progress }) => progress !== "open");

function settleObjectives(play: Play, rooms: Rooms): void {
  for (const { room, key, objective, progress } of objectivesIn(rooms)) {
    const isSwept = (): boolean => isSweeping(objective) && !sweepOf(play.encounter, rooms, objective).left;
    if (progress === "open") setProgress(room, key, isSwept() ? "met" : "failed");
    play.tell(objectiveEvent("listed", objective, progressOf(room, key)));
  }
}

function reportOfficer(play: Play, { id: who, creature }: Someone): void {
  const { stress, ptsd, breaking } = creature;
  const symptoms = symptomsOf(creature, play.house);
  play.tell({
    type: "officer",
    who,
    stress,
    limit: stressLimit(creature),
    symptoms,
    ptsd,
    breaking,
    state: stateOf(creature),
  });
}

/** Follows the `debriefing` event, once everyone's fate and stress are settled. */
export function report(play: Play, rooms: Rooms, team: Someone[]): void {
  // An objective that the last deaths have failed is listed, and needs no news of its own.
  play.takeStock();
  for (const officer of team) if (!isDead(officer.creature)) reportOfficer(play, officer);
  settleObjectives(play, rooms);
  for (const { fate, name, role, officers, wrongful, seen } of entriesIn(rooms))
    for (const kind of wrongful ? ([fate, "wrongful"] as const) : [fate])
      play.tell({ type: "reported", kind, name, role, officers, ...(!seen && { hidden: true }) });
  for (const { state, item, hidden, found } of spentTrapsIn(rooms))
    play.tell({
      type: "reported",
      kind: state,
      name: item.name,
      ...(state === "defused" && !found && hidden && { hidden }),
    });
  for (const [, room] of rooms) room.debriefed = true;
}

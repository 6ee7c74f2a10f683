import { compact } from "es-toolkit";
import { screensFor } from "../../../referee/reading/knowledge.ts";
import { objectivesIn } from "../../../rules/rulesets/fort-dole/briefing.ts";
import {
  isKnown,
  isPlanned,
  isSweeping,
  type Rooms,
  roomsOfMission,
  sweepOf,
  takeStock,
  teamSight,
} from "../../../rules/rulesets/fort-dole/objectives.ts";
import { entryOf } from "../../../rules/rulesets/fort-dole/record.ts";
import type { Encounter } from "../../../rules/rulesets/fort-dole/room.ts";
import { own } from "../../../rules/schema.ts";
import { workingCopy } from "../../../rules/state.ts";
import { objectiveText, PROGRESS_ICONS } from "../../../text/rulesets/fort-dole/missions.ts";
import { roomIn } from "../../actions/fields.ts";
import { controlsOf, type Section, type ThingRow } from "../../panel/view.ts";
import { buttonsAt } from "./button-places.ts";
import type { Situation } from "./form-fields.ts";
import { missionAround } from "./mission-scope.ts";

/* The mission in the Raid panel: its briefing and its objectives. */

export type Listed = ReturnType<typeof objectivesIn>[number];

/** The mission as it stands now, even if a sheet was edited or a door opened since the last command. */
export function missionNow(here: Situation): { encounter: Encounter; rooms: Rooms } {
  const stored = missionAround(here);
  if (!isPlanned(stored.rooms)) return stored;
  const encounter = workingCopy(stored.encounter);
  takeStock(encounter, teamSight(here.rules, encounter, screensFor(here.rules)));
  return { encounter, rooms: roomsOfMission(encounter.rooms, here.room) };
}

function statusOf({ localizer, view }: Situation, encounter: Encounter, rooms: Rooms, listed: Listed): string {
  const { room, objective, progress } = listed;
  const { at, thing, goal, ruling } = objective;
  const said = progress !== "open" && localizer.label("progress", progress);
  const sweep = !said && isSweeping(objective) && sweepOf(encounter, rooms, objective);
  const soFar =
    sweep &&
    localizer.say(view.gm ? "Mission.ofAll" : "Mission.soFar", { done: sweep.done, all: sweep.done + sweep.left });
  if (!view.gm) return said || soFar || "";
  const entry = at ? entryOf(room, at) : undefined;
  const isGone = at ? !entry && !own(encounter.creatures, at) : thing && !own(room.traps, thing);
  return compact([
    said,
    soFar,
    ruling !== "none" && localizer.say("Mission.ruled"),
    !said && goal === "other" && localizer.say("Mission.byHand"),
    !said && isGone && localizer.say("Mission.gone"),
    !said && entry?.fate === "dead" && localizer.say("Mission.deadUnseen"),
    !isKnown(objective, progress) && localizer.say("Mission.secret"),
  ]).join(" · ");
}

export function missionSection(here: Situation): Section[] {
  const { localizer } = here;
  const { encounter, rooms } = missionNow(here);
  const [[, first] = []] = rooms;
  if (!first || !isPlanned(rooms)) return [];
  const objectives = objectivesIn(rooms);
  const things = objectives.map((listed): ThingRow => {
    const { id, key, objective, progress } = listed;
    const buttons = buttonsAt(
      "objective",
      { ...here, ...listed, ended: first.debriefed },
      { room: id, objective: key },
    );
    return {
      id: key,
      kind: progress,
      name: objectiveText(localizer, objective),
      status: statusOf(here, encounter, rooms, listed),
      icon: PROGRESS_ICONS[progress],
      controls: controlsOf(`objective-${id}-${key}`, buttons),
    };
  });
  const met = objectives.filter(({ progress }) => progress === "met").length;
  const facts = compact([
    objectives.length > 0 && {
      id: "met",
      icon: "list-check",
      text: localizer.say("Mission.met", { met, all: objectives.length }),
    },
    first.debriefed && { id: "ended", icon: "flag-checkered", text: localizer.say("Mission.ended") },
  ]);
  const buttons = buttonsAt("mission", { ...here, ended: first.debriefed }, { room: here.room });
  // In a fight the GM's list is long, and needs the room.
  const isFolded = here.view.gm && !!roomIn(here)?.fight && !first.debriefed && things.length > 0;
  const label = localizer.say(isFolded ? "Mission.folded" : "Mission.briefing.plain");
  return [
    {
      id: "mission",
      name: first.title || localizer.say("Mission.name"),
      facts,
      prose: first.briefing || isFolded ? { label, text: first.briefing, things: isFolded ? things : [] } : undefined,
      controls: controlsOf("mission", buttons, ["next-mission"]),
      things: isFolded ? [] : things,
    },
  ];
}

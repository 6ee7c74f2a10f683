import * as v from "valibot";
import { optionalId, id, storedId } from "../../references.ts";
import { choice, flag, list, map, name, text } from "../../schema.ts";
import { command } from "../../shared/commands.ts";
import { withTraits } from "../../traits.ts";
import { ROLES } from "./creature.ts";

/* What a room stores of its mission, and the commands that write it. */

export const GOALS = ["arrest", "rescue", "defuse", "find", "other"] as const;
export type Goal = (typeof GOALS)[number];

const Settled = v.picklist(["met", "failed"]);
export type Progress = v.InferOutput<typeof Settled> | "open";

const RULINGS = ["none", "met", "failed"] as const;
const Briefing = v.pipe(v.string(), v.maxLength(10_000));

/**
 * Its target is a creature or a trap. With only a `name`, `find` means an item of that name, and `other` is the GM's
 * words. With no name either, it means every suspect, civilian or trap of the mission.
 */
const Objective = v.strictObject({
  goal: v.picklist(GOALS),
  at: storedId("creature"),
  thing: storedId("thing"),
  /** What the team is told of the target. */
  name: text(),
  /** The team hears of it only once it is met. */
  secret: flag(),
  /** The GM's word, which stands whatever happens. */
  ruling: choice(RULINGS, "none"),
});
export type Objective = v.InferOutput<typeof Objective>;

/** What has become of someone. It outlasts their token. */
const Entry = v.strictObject({
  who: storedId("creature"),
  name: text(),
  role: v.picklist(ROLES),
  fate: v.picklist(["arrested", "rescued", "dead"]),
  /** The names of the officers who did it. */
  officers: list(name),
  wrongful: flag(),
  /** The team knows of it. */
  seen: flag(),
  /** It belongs to an earlier mission. */
  closed: flag(),
});
export type Entry = v.InferOutput<typeof Entry>;

export const MISSION = {
  title: withTraits(text(), "translated"),
  briefing: withTraits(v.optional(Briefing, ""), "translated"),
  objectives: map(Objective),
  debriefed: flag(),
  /** These two are worked out afresh after each command, so they never stand in the way of an Undo. */
  progress: withTraits(map(Settled), "clock"),
  record: withTraits(map(Entry), "clock"),
};

export const MISSION_FIELDS = Object.keys(MISSION) as (keyof typeof MISSION)[];

/** The room that has the briefing, if the mission began on another scene. Each room keeps its own objectives. */
export const partOf = storedId("room");

const room = optionalId("room");

export const MISSION_COMMANDS = [
  /** What is left out stays as it is. `rooms` are the mission's others, and `objectives` are added to those it has. */
  command("brief", {
    room,
    title: v.optional(name),
    briefing: v.optional(Briefing),
    rooms: v.optional(list(id("room")).wrapped),
    objectives: list(Objective),
    post: flag(true),
  }),
  command("add-objective", { room, ...Objective.entries }),
  command("mark-objective", {
    room,
    objective: name,
    ruling: v.optional(v.picklist(RULINGS)),
    secret: v.optional(v.boolean()),
  }),
  command("drop-objective", { room, objective: name }),
] as const;

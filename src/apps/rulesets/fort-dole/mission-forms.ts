import { compact, uniq } from "es-toolkit";
import { Refusal } from "../../../rules/reason.ts";
import { custodyOf, hasSurrendered, isAwake, isDead, isOfficer } from "../../../rules/rulesets/fort-dole/body.ts";
import { objectivesIn } from "../../../rules/rulesets/fort-dole/briefing.ts";
import { type Goal, GOALS, type Objective } from "../../../rules/rulesets/fort-dole/mission-figures.ts";
import { isSweeping, type Rooms, roomsOfMission, sweepOf } from "../../../rules/rulesets/fort-dole/objectives.ts";
import type { Encounter } from "../../../rules/rulesets/fort-dole/room.ts";
import { own } from "../../../rules/schema.ts";
import { objectiveText } from "../../../text/rulesets/fort-dole/missions.ts";
import { creaturesIn, idsOf, nameOptions } from "../../actions/fields.ts";
import type { Form, Option } from "../../forms/form.ts";
import type { Forms } from "./button-places.ts";
import type { Situation, Test } from "./form-fields.ts";
import { everyRoom, missionAround, withRooms } from "./mission-scope.ts";
import { missionNow } from "./mission-section.ts";

type Target = Partial<Pick<Objective, "at" | "thing" | "name">>;

/** An option's value is `<field>:<value>`, or this for an objective that names nothing. */
const NONE = "none";

function targetIn(value: string): Target {
  const [, field, named] = /^(at|thing|name):(.*)$/s.exec(value) ?? [];
  return field ? { [field]: named } : {};
}

const valueOf = ({ at, thing, name }: Objective): string =>
  at ? `at:${at}` : thing ? `thing:${thing}` : name ? `name:${name}` : NONE;

/** What an objective could be about in these rooms, less what one is about already. */
function targetsOf({ localizer }: Situation, encounter: Encounter, ids: string[], goal: Goal): Option[] {
  const rooms = ids.flatMap((id): Rooms =>
    own(encounter.rooms, id) ? [[id, encounter.rooms[id] as Rooms[0][1]]] : [],
  );
  const placed = (name: string, room: string): string =>
    ids.length > 1 ? localizer.say("Mission.placed", { name, room: own(encounter.rooms, room)?.name ?? "" }) : name;
  const people = (test: Test) => ids.flatMap((room) => creaturesIn({ encounter, room }, test));
  const named = (test: Test): Option[] =>
    people((each, id) => !isDead(each) && test(each, id)).map(([id, { name, room }]) => ({
      value: `at:${id}`,
      label: placed(name, room),
    }));
  const traps = (): Option[] =>
    rooms.flatMap(([room, { traps: all }]) =>
      Object.entries(all).flatMap(([id, { item, state }]) =>
        state === "armed" ? { value: `thing:${id}`, label: placed(item.name, room) } : [],
      ),
    );
  const items = (): Option[] => {
    const carried = people((each) => !isOfficer(each)).flatMap(([, each]) => Object.values(each.items));
    const lying = rooms.flatMap(([, { floor }]) => Object.values(floor).map(({ item }) => item));
    return uniq([...lying, ...carried].map(({ name }) => name)).map((name) => ({ value: `name:${name}`, label: name }));
  };
  const grouped = (id: string, options: Option[]): Option[] =>
    options.map((each) => ({ ...each, group: localizer.say(`Mission.group.${id}`) }));
  if (goal === "other") return [];
  const none = { value: NONE, label: localizer.say(`Mission.any.${goal}`) };
  const options = {
    arrest: () => [none, ...named((each) => each.role === "suspect" && custodyOf(each) !== "cuffed")],
    rescue: () => [none, ...named((each) => each.role === "civilian" && !each.rescued)],
    defuse: () => [none, ...traps()],
    find: () => [
      none,
      ...grouped(
        "people",
        named((each) => !isOfficer(each)),
      ),
      ...grouped("traps", traps()),
      ...grouped("items", items()),
    ],
  }[goal]();
  const taken = objectivesIn(rooms.filter(([, { debriefed }]) => !debriefed)).filter(
    ({ objective }) => objective.goal === goal,
  );
  return options.filter(({ value }) => !taken.some(({ objective }) => valueOf(objective) === value));
}

/** The other scenes that the mission is to span. One that has a mission of its own is not offered. */
function askRooms(form: Form, { rules }: Situation, [first = "", ...linked]: string[]): string[] {
  const all = everyRoom(rules);
  const isFree = ([id, room]: [string, (typeof all)[string]]): boolean =>
    room.debriefed || (!room.title && !room.briefing && roomsOfMission(all, id).length === 1);
  const offered = Object.entries(all).filter(
    (entry) => entry[0] !== first && (linked.includes(entry[0]) || isFree(entry)),
  );
  return offered.length ? form.checks("missionRooms", nameOptions(offered), linked) : [];
}

/** What the GM should know before saying how the mission went. */
export function noteStanding(form: Form, here: Situation): void {
  const { localizer } = here;
  const { encounter, rooms } = missionNow(here);
  const unmet = objectivesIn(rooms).filter(
    ({ objective, progress }) =>
      progress === "failed" ||
      (progress === "open" && (!isSweeping(objective) || sweepOf(encounter, rooms, objective).left)),
  );
  const names = unmet.map(({ objective }) => objectiveText(localizer, objective)).join("; ");
  if (objectivesIn(rooms).length) form.note(localizer.say(names ? "Mission.unmet" : "Mission.allMet", { names }));
  const isLoose: Test = (each) =>
    each.role === "suspect" &&
    !isDead(each) &&
    custodyOf(each) !== "cuffed" &&
    (hasSurrendered(each) || !!custodyOf(each) || !isAwake(each));
  const loose = rooms.flatMap(([room]) => creaturesIn({ encounter, room }, isLoose)).map(([, { name }]) => name);
  if (loose.length) form.note(localizer.say("Mission.notCuffed", { names: localizer.list(loose) }));
}

export const MISSION_FORMS = {
  brief: {
    icon: "clipboard-list",
    gm: true,
    buttons: {
      gmRaid: { order: 65 },
      mission: ({ ended }) => ({ order: 20, label: ended ? "newBriefing" : "editBriefing", icon: "pen" }),
    },
    ask(form, here) {
      const { rooms: planned } = missionAround(here);
      const [id, first] = planned.find(([, { debriefed }]) => !debriefed) ?? [here.room, undefined];
      const title = form.text("missionTitle", first?.title);
      const briefing = form.text("briefing", first?.briefing, "prose");
      const rooms = askRooms(form, here, first ? idsOf(planned) : [id]);
      const encounter = withRooms(here, [id, ...rooms]);
      const objectives = (["arrest", "rescue", "defuse", "find"] as const).flatMap((goal) => {
        // Items are many, and an objective in the GM's words needs a field. Add an objective has both.
        const options = targetsOf(here, encounter, [id, ...rooms], goal).filter(
          ({ value }) => goal !== "find" || /^(at|thing):/.test(value),
        );
        return options.length ? form.checks(`to-${goal}`, options).map((value) => ({ goal, ...targetIn(value) })) : [];
      });
      const post = form.flag("post", !first?.title && !first?.briefing);
      const isBetween =
        creaturesIn(here, (each) => isOfficer(each) && !isDead(each) && each.mission === "ended").length > 0;
      form.note(
        compact([here.localizer.say("Mission.told"), isBetween && here.localizer.say("Mission.between")]).join(" "),
      );
      return { do: "brief", room: id, title, briefing, rooms, objectives, post };
    },
  },
  postBriefing: {
    icon: "comment",
    gm: true,
    sends: "brief",
    buttons: { mission: ({ ended }) => !ended && { order: 10 } },
    ask: (_form, { room }) => ({ do: "brief", room }),
  },
  "add-objective": {
    icon: "plus",
    gm: true,
    buttons: { mission: ({ ended }) => !ended && { order: 30 } },
    ask(form, here) {
      const { encounter, rooms } = missionAround(here);
      const goal = form.oneOf("goal", GOALS);
      const options = targetsOf(here, encounter, idsOf(rooms), goal);
      const target = options.length ? targetIn(form.select("goalTarget", options)) : {};
      const isInWords = goal === "other" || (goal === "find" && !Object.keys(target).length);
      const field = isInWords
        ? goal === "other"
          ? "goalWords"
          : "goalItem"
        : (target.at ?? target.thing) && "goalName";
      const name = (field && form.text(field)) || target.name;
      if (!options.length && !isInWords) form.refuseWhenDone(new Refusal("sameObjective"));
      return { do: "add-objective", room: here.room, goal, ...target, name, secret: form.flag("goalSecret") };
    },
  },
  "mark-objective": {
    icon: "check",
    gm: true,
    buttons: {
      objective: ({ objective: { ruling, secret }, progress, ended }) => [
        progress !== "met" && { order: 10, label: "markMet", preset: { ruling: "met" } },
        progress !== "failed" && { order: 20, label: "markFailed", icon: "xmark", preset: { ruling: "failed" } },
        ruling !== "none" &&
          !ended && { order: 30, label: "markOpen", icon: "rotate-left", preset: { ruling: "none" } },
        {
          order: 40,
          label: secret ? "tellObjective" : "hideObjective",
          icon: secret ? "eye" : "eye-slash",
          preset: { secret: !secret },
        },
      ],
    },
    ask: (form, here) => ({
      do: "mark-objective",
      room: here.room,
      objective: form.needed("objective"),
      ruling: form.given<Objective["ruling"]>("ruling"),
      secret: form.given<boolean>("secret"),
    }),
  },
  "drop-objective": {
    icon: "trash",
    gm: true,
    buttons: { objective: { order: 50 } },
    ask: (form, here) => ({ do: "drop-objective", room: here.room, objective: form.needed("objective") }),
  },
} satisfies Forms;

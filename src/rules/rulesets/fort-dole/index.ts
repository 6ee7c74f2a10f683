import { mapValues } from "es-toolkit";
import * as v from "valibot";
import { withGlimpse } from "../../glimpse.ts";
import type { Icon, RuleSet, Status } from "../../rule-set.ts";
import { parse } from "../../schema.ts";
import { CLOCK_COMMANDS } from "../../shared/clock.ts";
import { handle } from "../../shared/dispatch.ts";
import { APPEARANCES } from "./appearances.ts";
import { deedIn } from "./deeds.ts";
import { netOf } from "./net-results.ts";
import { performAction } from "./actions/index.ts";
import { aftermath, closeLines, noticeDeaths } from "./aftermath.ts";
import { BARS } from "./bars.ts";
import { bleeding, custodyOf, isAwake, isDead, isOfficer, maxHp, stateOf, STATES, stunOf } from "./body.ts";
import { CARE } from "./care.ts";
import { Command, type CommandInput, isAction } from "./commands.ts";
import { type Creature, CreatureFigures, HALVES } from "./creature.ts";
import { declaredAction } from "./declarations.ts";
import { asDeclaration, declare } from "./declaring.ts";
import { type Event, EVENT_ROLES } from "./events.ts";
import { inHands, isShield } from "./gear.ts";
import { House } from "./house.ts";
import { type Item, ITEM_KINDS } from "./items.ts";
import { CIVILIAN_MORALE } from "./minds.ts";
import { getUnderway } from "./mission.ts";
import { concealMission, teamSight } from "./objectives.ts";
import { declaredCommands, initiativeOf } from "./order.ts";
import { Play } from "./play.ts";
import { type Encounter, RoomFigures } from "./room.ts";
import { GM_HANDLERS } from "./gm-commands.ts";
import { scenarioReader } from "./scenario-reader.ts";
import { scenarioOf } from "./scenario-writer.ts";
import { ACTION_ORDER } from "./slots.ts";
import { spectaclesIn } from "./spectacles.ts";
import { tactics } from "./tactics.ts";
import { springTraps } from "./trap-triggers.ts";
import { Trap } from "./trap.ts";
import { upgrade } from "./upgrade.ts";

/** Those who give up an action. Helping with a surprise or a rescue costs nothing. */
function actorsOf(command: Command): string[] {
  if (command.do === "declare") return [command.by, ...(command.action ? actorsOf(command.action) : [])];
  if (!isAction(command)) return [];
  return [command.by, ...(command.do === "arrest" ? command.helpers : [])];
}

const isBetweenMissions = (command: Command): boolean => ["debrief", "therapy", "next-mission"].includes(command.do);

const canTakeUp = (creature: Creature): boolean =>
  isAwake(creature) && !creature.handsTied && !creature.surrendered && inHands(creature).every(isShield);

function status(id: string, icon: Icon, test: (creature: Creature) => unknown, field?: string): Status<Creature> {
  return { id, icon, holds: (creature) => !!test(creature) && !isDead(creature), ...(field && { field }) };
}

export const fortDole: RuleSet<Encounter, Command, Event, CommandInput> = {
  id: "fort-dole",
  prefix: "fortDole",
  space: { kind: "map", metresPerUnit: 1 },
  creature: CreatureFigures,
  items: mapValues(ITEM_KINDS, (entries) => v.strictObject(entries)),
  room: RoomFigures,
  house: House,
  command: Command,
  eventRoles: withGlimpse(EVENT_ROLES),
  icons: {
    creature: "game-icons:police-officer-head",
    weapon: "game-icons:pistol-gun",
    ammunition: "game-icons:machine-gun-magazine",
    armor: "game-icons:kevlar-vest",
    explosive: "game-icons:flash-grenade",
    gear: "game-icons:toolbox",
  },
  kindFigure: {
    field: "role",
    values: { character: "officer", enemy: "suspect", neutral: "civilian" },
    icons: { enemy: "game-icons:hoodie", neutral: "game-icons:person" },
    starts: { neutral: { morale: CIVILIAN_MORALE } },
  },
  states: STATES,
  statuses: [
    { id: "dead", icon: "game-icons:death-skull", holds: isDead, field: "slain" },
    status("unconscious", "game-icons:knocked-out-stars", ({ unconscious }) => unconscious, "unconscious"),
    {
      ...status("outOfAction", "game-icons:heart-beats", (creature) => stateOf(creature) === "down"),
      like: { damage: maxHp(parse(CreatureFigures, {})) },
    },
    status("bleeding", "game-icons:bleeding-wound", bleeding),
    status("stunned", "game-icons:star-swirl", stunOf),
    status("blind", "game-icons:sight-disabled", ({ blind }) => blind),
    status("suppressed", "game-icons:bullet-impacts", ({ suppressed }) => suppressed),
    status("prone", "game-icons:falling", ({ prone }) => prone, "prone"),
    status("cover", "game-icons:brick-wall", ({ inCover }) => inCover, "inCover"),
    status("surrendered", "game-icons:flying-flag", (creature) => custodyOf(creature) === "surrendered", "surrendered"),
    status("held", "game-icons:grab", ({ heldBy }) => heldBy.length),
    status("cuffed", "game-icons:handcuffs", (creature) => custodyOf(creature) === "cuffed", "handsTied"),
  ],

  play(encounter, command, tools) {
    const play = new Play(encounter, tools);
    play.look = () => teamSight(fortDole, encounter, tools.screens);
    if (command.do === "declare") declare(play, command);
    else if (isAction(command)) performAction(play, command);
    else handle(GM_HANDLERS, play, command);
    springTraps(play);
    if (!isBetweenMissions(command)) {
      aftermath(play);
      // A declaration may be withdrawn, and has no card by which this could be undone.
      if (command.do !== "declare") {
        noticeDeaths(play);
        getUnderway(play, "by" in command && command.do !== "walk" ? command.by : undefined);
      }
    }
    if (command.do !== "declare") for (const news of play.takeStock()) play.tell(news);
    closeLines(play);
    return { events: play.events, quiet: !play.noteworthy };
  },
  namedIn(event) {
    if (event.type === "countdown") return [event.trap];
    return "door" in event ? [event.door] : ("names" in event && event.names) || [];
  },
  deedIn,
  spectaclesIn,
  netOf,
  actorsOf,
  isAllowedInPause: (command) => command.do === "declare" && !command.action,
  // The therapists' patients and a mission's other rooms may be on any scene.
  reachesEveryRoom: (command) => isBetweenMissions(command) || ["brief", "add-objective"].includes(command.do),
  conceal({ rooms }) {
    for (const room of Object.values(rooms)) {
      room.queue = [];
      concealMission(room);
      for (const trap of Object.values(room.traps))
        trap.difficulty = trap.concealment = Trap.entries.difficulty.default;
      if (room.walls) room.walls = mapValues(room.walls, (wall) => (wall.locked ? { ...wall, locked: false } : wall));
      room.barriers = mapValues(room.barriers, ({ name }) => ({
        name,
        rating: null,
        difficulty: null,
        barricade: 0,
      }));
    }
  },
  // A gun is full unless it says otherwise, so it only has to be drawn.
  readied: (item: Item, holder) => [item.type === "weapon" && canTakeUp(holder) ? { ...item, held: true } : item],
  isPlayerCharacter: isOfficer,
  upgrade,
  stateOf,
  appearances: APPEARANCES,
  care: CARE,
  bars: BARS,

  turns: {
    ...CLOCK_COMMANDS,
    initiative: initiativeOf,
    declare: asDeclaration,
    declaredBy: (id, creature) => HALVES.flatMap((half) => declaredAction(id, creature, half) ?? []),
    declared: declaredCommands,
    order: ACTION_ORDER,
  },

  tactics,
  scenario: { ...scenarioReader(), write: scenarioOf },
};

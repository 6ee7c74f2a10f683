import { compact, mapValues } from "es-toolkit";
import * as v from "valibot";
import { withGlimpse } from "../../glimpse.ts";
import type { RuleSet } from "../../rule-set.ts";
import { CLOCK_COMMANDS } from "../../shared/clock.ts";
import { handle } from "../../shared/dispatch.ts";
import { APPEARANCES } from "./appearances.ts";
import { deedIn } from "./deeds.ts";
import { netOf } from "./net-results.ts";
import { performAction } from "./actions/index.ts";
import { BARS } from "./bars.ts";
import { BLACKOUT_PAIN, isBleeding, isBlind, isDead, isFlying, PAIN_BANDS, stateOf } from "./body.ts";
import { CARE } from "./care.ts";
import { type Command, type CommandInput, commandSchema, isAction } from "./commands.ts";
import type { Creature } from "./creature.ts";
import { actAsDeclared, asDeclaration, declarationsIn, declare, declaredAction, initiativeOf } from "./declaring.ts";
import type { Edition } from "./edition.ts";
import { type Event, EVENT_ROLES } from "./events.ts";
import { Play } from "./play.ts";
import { readied } from "./readying.ts";
import { type Encounter, isDiscovered } from "./room.ts";
import { discover } from "./gm-commands/rooms.ts";
import { scenarioReader } from "./scenario-reader.ts";
import { scenarioOf } from "./scenario-writer.ts";
import { spectaclesIn } from "./spectacles.ts";
import { tacticsFor } from "./tactics.ts";
import { tripPressureMines } from "./triggers.ts";

/** A player character may come into a ready room by any command, or by none, as when a Region is drawn round it. */
function discoverEntered(play: Play): void {
  for (const [id, { unknown, preparing }] of Object.entries(play.encounter.rooms))
    if (unknown && !preparing && play.holdsPlayer(id)) discover(play, id);
}

function perform(play: Play, command: Command): void {
  if (command.do === "declare") return declare(play, command);
  discoverEntered(play);
  if (command.do === "act") actAsDeclared(play, command);
  else if (isAction(command)) performAction(play, command);
  else handle(play.edition.gmCommands, play, command);
  discoverEntered(play);
  // Whatever the command was, it may have left a creature standing on a primed mine.
  for (const room of Object.keys(play.encounter.rooms)) tripPressureMines(play, room);
}

function actorsOf(command: Command): string[] {
  if (command.do === "declare") return [command.by, ...(command.action ? actorsOf(command.action) : [])];
  if (command.do === "buy") return [command.by];
  if (!isAction(command)) return [];
  return [command.by, ...(command.do === "escape" ? command.others : [])];
}

const living = (test: (creature: Creature) => boolean) => (creature: Creature) => test(creature) && !isDead(creature);

export type EditionRules = RuleSet<Encounter, Command, Event, CommandInput> & { edition: Edition };

export const ruleSetOf = (edition: Edition, id: string, prefix: string): EditionRules => ({
  id,
  prefix,
  edition,
  space: { kind: "sides" },
  creature: edition.schemas.CreatureFigures,
  items: mapValues(edition.schemas.kinds, (entries) => v.strictObject(entries)),
  room: edition.schemas.RoomFigures,
  house: edition.schemas.House,
  world: edition.schemas.World,
  command: commandSchema(edition),
  eventRoles: withGlimpse(EVENT_ROLES),
  icons: {
    creature: "game-icons:person",
    explosive: "game-icons:flash-grenade",
    weapon: "game-icons:pistol-gun",
    ammunition: "game-icons:bullets",
    armor: "game-icons:kevlar-vest",
    shield: "game-icons:riot-shield",
    gear: "game-icons:gas-mask",
    detonator: "game-icons:walkie-talkie",
    toolkit: "game-icons:toolbox",
    cover: "game-icons:wooden-crate",
    item: "game-icons:swap-bag",
    trait: "game-icons:dna1",
  },
  states: PAIN_BANDS.map(({ state }) => state),
  statuses: [
    { id: "dead", icon: "game-icons:death-skull", holds: isDead, field: "slain" },
    {
      id: "unconscious",
      icon: "game-icons:knocked-out-stars",
      holds: (creature) => stateOf(creature) === "blacked-out",
      like: { pain: BLACKOUT_PAIN },
    },
    { id: "burning", icon: "game-icons:flame", holds: living(({ burning }) => burning), field: "burning" },
    { id: "bleeding", icon: "game-icons:bleeding-wound", holds: living(isBleeding) },
    { id: "blind", icon: "game-icons:sight-disabled", holds: living(isBlind) },
    { id: "fly", icon: "game-icons:feathered-wing", holds: isFlying, field: "flying" },
    { id: "cover", icon: "game-icons:brick-wall", holds: living(({ inCover }) => inCover), field: "inCover" },
    { id: "stealth", icon: "game-icons:hood", holds: living(({ stealthed }) => stealthed), field: "stealthed" },
    { id: "escaped", icon: "game-icons:exit-door", holds: ({ escaped }) => escaped, field: "escaped" },
  ],

  play(encounter, command, tools) {
    const play = new Play(edition, encounter, tools);
    edition.settle?.(play);
    perform(play, command);
    edition.settle?.(play);
    play.favors.settle();
    play.sumUp();
    return { events: play.events, quiet: !play.noteworthy, favorable: play.favors.options };
  },
  namedIn: (event) => [
    "by" in event ? event.by : undefined,
    "at" in event ? event.at : undefined,
    "device" in event ? event.device : undefined,
  ],
  deedIn,
  spectaclesIn,
  netOf,
  actorsOf,
  isAllowedInPause: (command) => command.do === "declare" && !command.action,
  reachesEveryRoom: (command) => ["detonate", "act", "declare"].includes(command.do),
  conceal({ rooms }) {
    for (const room of Object.values(rooms)) {
      room.notes = "";
      room.entrance = null;
      room.lurking = [];
    }
  },
  readied,
  isDiscovered,
  arrivalsBy(command) {
    if (command.do === "furnish-room") return { at: command.party, room: command.room };
    return command.do === "move-party" ? command : undefined;
  },
  favorsOf: ({ favors }) => favors,
  stateOf,
  appearances: APPEARANCES,
  care: CARE,
  bars: BARS,

  turns: {
    ...CLOCK_COMMANDS,
    initiative: initiativeOf,
    declare: (encounter, command) => asDeclaration(encounter, command, edition),
    declaredBy: (id, creature) => compact([declaredAction(id, creature)]),
    declared: (encounter, rooms, ties) =>
      declarationsIn(encounter, rooms, ties, edition).map(({ by }) => ({ do: "act", by })),
  },

  tactics: tacticsFor(edition),

  scenario: { ...scenarioReader(edition), write: (encounter, room) => scenarioOf(edition, encounter, room) },
});

import { compact, mapValues } from "es-toolkit";
import * as v from "valibot";
import { withGlimpse } from "../../glimpse.ts";
import type { RuleSet } from "../../rule-set.ts";
import { CLOCK_COMMANDS, unwind } from "../../shared/clock.ts";
import { handle, type Handlers } from "../../shared/dispatch.ts";
import { APPEARANCES } from "./appearances.ts";
import { deedIn } from "./deeds.ts";
import { HARM_AND_HELP_HANDLERS } from "./harm-and-help.ts";
import { netOf } from "./net-results.ts";
import { approach } from "./approach.ts";
import { attack } from "./attack.ts";
import { isDead, stateOf, STATES } from "./body.ts";
import { CARE } from "./care.ts";
import { CHARGE_HANDLERS } from "./charges.ts";
import { Command, type CommandInput } from "./commands.ts";
import { isBroken, openIfBroken, useDoor } from "./doors.ts";
import { type Event, EVENT_ROLES } from "./events.ts";
import { explode } from "./explosion.ts";
import { type Creature, CreatureFigures, type Encounter, House, ITEM_KINDS, RoomFigures } from "./figures.ts";
import { give } from "./giving.ts";
import { GM_CHARGE_HANDLERS } from "./gm-charges.ts";
import { reckon } from "./injury.ts";
import { pass } from "./passing.ts";
import { Play } from "./play.ts";
import { scenarioReader } from "./scenario-reader.ts";
import { scenarioOf } from "./scenario-writer.ts";
import { spectaclesIn } from "./spectacles.ts";
import { noteTurn, tactics } from "./tactics.ts";
import { endTurn } from "./time.ts";
import { upgrade } from "./upgrade.ts";

const METRES_PER_YARD = 0.9144;

const HANDLERS: Handlers<Play, Command> = {
  ...HARM_AND_HELP_HANDLERS,
  ...CHARGE_HANDLERS,
  ...GM_CHARGE_HANDLERS,
  attack,
  throw: attack,
  approach,
  give,
  door: useDoor,
  break: (play, { by }) => openIfBroken(play, play.someone(by)),
  explode,
  pass,
  unwind,
  "end-turn": endTurn,
};

/** A player decides for no creature but their own, and makes none of the GM's choices. */
function actorsOf(command: Command): string[] {
  if (!("by" in command)) return [];
  if (!("dive" in command)) return [command.by];
  if (command.debris !== undefined || command.oneRoll !== undefined) return [];
  const dodger = "dodges" in command && command.dodges !== undefined ? command.at : undefined;
  return compact([command.by, ...command.dive, command.smother, dodger]);
}

const living = (test: (creature: Creature) => boolean) => (creature: Creature) => test(creature) && !isDead(creature);

export const gurps: RuleSet<Encounter, Command, Event, CommandInput> = {
  id: "gurps",
  prefix: "gurps",
  space: { kind: "map", metresPerUnit: METRES_PER_YARD, bySpaces: true, keepsOnPicture: true },
  creature: CreatureFigures,
  items: mapValues(ITEM_KINDS, (entries) => v.strictObject(entries)),
  room: RoomFigures,
  house: House,
  command: Command,
  eventRoles: withGlimpse(EVENT_ROLES),
  icons: {
    creature: "game-icons:person",
    explosive: "game-icons:grenade",
    armor: "game-icons:kevlar-vest",
    detonator: "game-icons:walkie-talkie",
    item: "game-icons:swap-bag",
  },
  states: STATES,
  statuses: [
    { id: "dead", icon: "game-icons:death-skull", holds: isDead, field: "slain" },
    {
      id: "unconscious",
      icon: "game-icons:knocked-out-stars",
      holds: living(({ unconscious }) => unconscious),
      field: "unconscious",
    },
    { id: "stunned", icon: "game-icons:star-swirl", holds: living(({ stunned }) => stunned), field: "stunned" },
    { id: "prone", icon: "game-icons:falling", holds: living(({ posture }) => posture === "prone") },
    { id: "burning", icon: "game-icons:flame", holds: living(({ burning }) => burning !== "none") },
    {
      id: "hotFragments",
      icon: "game-icons:burning-embers",
      holds: living(({ hotFragments }) => hotFragments.length > 0),
    },
  ],

  play(encounter, command, tools) {
    const play = new Play(encounter, tools);
    handle(HANDLERS, play, command);
    noteTurn(play, command);
    for (const victim of play.tallies) {
      reckon(play, victim);
      openIfBroken(play, victim);
    }
    play.sumUp();
    return { events: play.events, quiet: !play.noteworthy };
  },
  deedIn,
  namedIn: (event) => (event.type === "countdown" ? [event.charge] : event.due ? [event.roomId] : []),
  spectaclesIn,
  netOf,
  actorsOf,
  isAllowedInPause: (command) => command.do === "break",
  reachesEveryRoom: () => false,
  conceal: () => undefined,
  afterEdit: (by, creature, fields) =>
    isBroken(creature) && (fields.includes("hp") || fields.includes("slain")) ? { do: "break", by } : undefined,
  upgrade,
  stateOf,
  appearances: APPEARANCES,
  care: CARE,
  bars: { health: { read: ({ hp, maxHp }) => ({ value: hp, max: maxHp }), set: (_, hp) => ({ hp }) } },

  turns: {
    ...CLOCK_COMMANDS,
    inert: ({ object }) => object,
    initiative: ({ speed, object }) => (object ? 0 : speed),
    // The highest Basic Speed goes first, and DX breaks ties.
    rank: (speed, { dx }) => -(speed + dx / 1e5),
    declare: () => undefined,
    declaredBy: () => [],
    declared: () => [],
  },

  tactics,
  scenario: { ...scenarioReader(), write: scenarioOf },
};

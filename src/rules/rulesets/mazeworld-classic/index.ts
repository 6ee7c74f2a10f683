import { pick, pickBy } from "es-toolkit";
import { withGlimpse } from "../../glimpse.ts";
import { ACTIONS } from "../mazeworld/actions/index.ts";
import { partState } from "../mazeworld/body.ts";
import type { Edition } from "../mazeworld/edition.ts";
import { GM_HANDLERS } from "../mazeworld/gm-commands/index.ts";
import { type EditionRules, ruleSetOf } from "../mazeworld/rule-set.ts";
import { equip, followCarriers, move, plant, takeCover } from "./actions.ts";
import { shedRuinedClothing, wearByHit } from "./clothing.ts";
import { EVENT_ROLES } from "./events.ts";
import { fractureCosts } from "./fractures.ts";
import { dealResult, isLimb } from "./injuries.ts";
import { MEAT, MEAT_BAR, meatOf } from "./meat.ts";
import { rest } from "./rest.ts";
import { type ClassicHouse, SCHEMAS } from "./schemas.ts";
import { tablesOf } from "./tables.ts";

/** What it plays as the current edition does. An action that is added there does not come here by itself. */
// prettier-ignore
const SHARED_ACTIONS = [
  "throw", "attack", "detonate", "defuse", "repair", "leave-cover", "dodge", "escape", "fly", "extinguish", "wait",
  "improvise", "check", "reload", "clear-jam", "switch", "use", "give", "drop", "pick-up", "loot", "search",
] as const;

// prettier-ignore
const SHARED_GM_COMMANDS = [
  "end-turn", "unwind", "pass", "harm", "heal", "afflict", "explode", "put", "edit-room", "reset-room",
  "remove-room", "set-cover", "set-cloud", "place-device", "edit-device", "set-off", "remove", "furnish-room", "copy-room",
  "move-party", "roll-cover", "place-item", "hide-item", "move-thing", "take-away",
] as const;

const CLASSIC: Edition = {
  schemas: SCHEMAS,
  actions: { ...pick(ACTIONS, SHARED_ACTIONS), plant, move, "take-cover": takeCover, equip },
  gmCommands: { ...pick(GM_HANDLERS, SHARED_GM_COMMANDS), rest },
  tables: (house) => tablesOf(house as ClassicHouse),
  dealBed: dealResult,
  reserve: MEAT,
  wear: wearByHit,
  settle(play) {
    followCarriers(play);
    shedRuinedClothing(play);
  },
  outcome(creature) {
    const { painSensitivity, strength, gait } = fractureCosts(creature);
    // However much damage a head or trunk takes, this edition breaks it and does not sever it.
    const severed = Object.keys(pickBy(creature.parts, (part) => isLimb(part) && partState(part) === "severed"));
    return {
      meat: meatOf(creature),
      severed,
      painSensitivity: creature.painSensitivity + painSensitivity,
      strength,
      gait,
    };
  },
};

const shared = ruleSetOf(CLASSIC, "mazeworld-classic", "classic");

export const classic: EditionRules = {
  ...shared,
  eventRoles: withGlimpse(EVENT_ROLES),
  bars: { ...shared.bars, meat: MEAT_BAR },
};

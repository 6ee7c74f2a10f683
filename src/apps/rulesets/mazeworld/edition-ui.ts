import { isDead } from "../../../rules/rulesets/mazeworld/body.ts";
import type { CommandInput } from "../../../rules/rulesets/mazeworld/commands.ts";
import { type Creature, CreatureFigures } from "../../../rules/rulesets/mazeworld/creature.ts";
import { isPrimedMine } from "../../../rules/rulesets/mazeworld/explosion.ts";
import type { Item } from "../../../rules/rulesets/mazeworld/items.ts";
import type { Encounter } from "../../../rules/rulesets/mazeworld/room.ts";
import type { Place } from "../../../rules/place.ts";
import { parse } from "../../../rules/schema.ts";
import type { CompleteForms } from "../../actions/action-form.ts";
import type { RuleSetUi } from "../../rule-set-ui.ts";
import { ATTACK_FORMS } from "./attack-forms.ts";
import { buttonGroups } from "./button-groups.ts";
import type { Places } from "./button-places.ts";
import { askBody } from "./changing-body.ts";
import { DAY_FORMS } from "./day-forms.ts";
import { HOUSE_TABLES } from "./critical-table.ts";
import { DEVICE_FORMS } from "./device-forms.ts";
import { forecast } from "./forecast.ts";
import { whenPlayed } from "./foresight.ts";
import { partOptions, type Situation } from "./form-fields.ts";
import { FURNISHING_FORMS } from "./furnishing-forms.ts";
import { GM_FORMS } from "./gm-forms.ts";
import { ITEM_FORMS } from "./item-forms.ts";
import { itemFacts, itemShows } from "./items.ts";
import { isLootLeft, LOOT_FORMS, summaryButtons } from "./loot-forms.ts";
import { GAS_COLORS, markers } from "./markers.ts";
import { MEDICINE_FORMS } from "./medicine-form.ts";
import { Battlespace } from "./panel.ts";
import { barsOf } from "./panel-creatures.ts";
import { listRoom } from "./panel-view.ts";
import { PARTY_FORMS } from "./party-forms.ts";
import { ROOM_FORMS } from "./room-forms.ts";
import { MazeWorldSheet, PLACED_FIGURES } from "./sheet.ts";
import { THING_FORMS } from "./thing-forms.ts";
import { TRADE_FORMS } from "./trade-forms.ts";
import { TRAVEL_FORMS } from "./travel-forms.ts";
import { TURN_FORMS } from "./turn-forms.ts";

/** The commands that no user starts from a form of their name. */
export type Formless = "declare" | "act" | "end-turn" | "unwind" | "end-combat" | "trade" | "treat";

export const FORMS = {
  ...ATTACK_FORMS,
  ...TURN_FORMS,
  ...MEDICINE_FORMS,
  ...ITEM_FORMS,
  ...DEVICE_FORMS,
  ...GM_FORMS,
  ...ROOM_FORMS,
  ...FURNISHING_FORMS,
  ...PARTY_FORMS,
  ...THING_FORMS,
  ...LOOT_FORMS,
  ...TRAVEL_FORMS,
  ...TRADE_FORMS,
  ...DAY_FORMS,
};

/**
 * Dragging to another Side is a move, and out of every room an escape. Any Side is one move from any other, so the way
 * there counts for nothing. The dead are only carried.
 */
function drag({ by, creature }: Situation, { room, side, escaped }: Place): CommandInput | undefined {
  if (!creature || isDead(creature)) return undefined;
  if (escaped) return creature.escaped ? undefined : { do: "escape", by };
  const stays = room === creature.room && side === creature.side;
  return !side || (stays && !creature.escaped) ? undefined : { do: "move", by, room, to: side };
}

/** What every edition of MazeWorld shows. */
export const EDITION_UI: RuleSetUi<Encounter, Item, CommandInput, Places> = {
  creatureSheet: MazeWorldSheet,
  placedFigures: PLACED_FIGURES,
  actions: FORMS satisfies CompleteForms<typeof FORMS, CommandInput, Formless>,
  buttonGroups,
  mainActions: [
    { action: "extinguish" },
    { action: "clear-jam" },
    { action: "attack", most: 2 },
    { action: "reload", ifSensible: true },
    { action: "throw", most: 2 },
    { action: "detonate" },
    { action: "leave-cover" },
    { action: "take-cover" },
    { action: "dodge" },
  ],
  cardButtons: summaryButtons,
  cardButtonsServe: isLootLeft,
  askOutfit: askBody,
  itemFacts,
  itemShows,
  labelledAs: {
    resists: "damageType",
    proof: "damageType",
    skillPoints: "skill",
    parts: "part",
    weakPoints: "part",
    armor: "part",
  },
  isInjury: ([figure, _part, field]) => figure === "parts" && (field === "damage" || field === "fractured"),
  itemOptions: (field, creature, localizer) =>
    field === "covers"
      ? partOptions(creature ?? (parse(CreatureFigures, {}) as Creature), localizer, false)
      : undefined,
  forecast,
  whenPlayed,
  drag,
  arrival: (by, { room, side }) => (side ? { do: "put", at: [by], room, side } : undefined),
  losesByMoving: ({ inCover }) => !!inCover,
  isTrapped: ({ devices, preparing, unknown }) => !preparing && (unknown || Object.values(devices).some(isPrimedMine)),
  markers,
  listRoom: (here) => listRoom(here, { barsOf }),
  houseTables: HOUSE_TABLES,
  gasColors: GAS_COLORS,
  openPanel: () => Battlespace.open(),
};

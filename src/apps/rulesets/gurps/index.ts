import { rulesInPlay } from "../../../models/settings.ts";
import type { CommandInput } from "../../../rules/rulesets/gurps/commands.ts";
import { isBrokenDoor } from "../../../rules/rulesets/gurps/doors.ts";
import type { Encounter, Item } from "../../../rules/rulesets/gurps/figures.ts";
import { gurps } from "../../../rules/rulesets/gurps/index.ts";
import { own } from "../../../rules/schema.ts";
import type { CompleteForms } from "../../actions/action-form.ts";
import { startAction } from "../../actions/start.ts";
import { openOnce } from "../../base.ts";
import type { DoorAction, RuleSetUi } from "../../rule-set-ui.ts";
import { buttonGroups } from "./button-groups.ts";
import type { Places } from "./button-places.ts";
import { CHARGE_FORMS } from "./charge-forms.ts";
import { markers } from "./charges.ts";
import { Demolition } from "./demolition.ts";
import { forecast } from "./forecast.ts";
import { GCS_FILES, takeGcsFiles } from "./gcs/index.ts";
import { GM_FORMS } from "./gm-forms.ts";
import { itemFacts } from "./items.ts";
import { listRoom } from "./scene.ts";
import { GurpsSheet, PLACED_FIGURES } from "./sheet.ts";
import { TURN_FORMS } from "./turn-forms.ts";

/** The commands that no user starts from a form of their name. */
type Formless = "break" | "survive" | "end-turn" | "unwind";

const FORMS = { ...TURN_FORMS, ...CHARGE_FORMS, ...GM_FORMS };

/** Outside combat a door is Foundry's own, unless it has been broken open. */
function doorAction(encounter: Encounter, room: string, door: string): DoorAction | undefined {
  const { walls = {}, fight } = own(encounter.rooms, room) ?? {};
  const wall = own(walls, door);
  const ruled = wall && (fight || (wall.open && isBrokenDoor(encounter, room, door)));
  return ruled ? { id: "door", preset: { door, shut: wall.open } } : undefined;
}

/** `/explode 9d [2d] cr ex` opens the GM's dialog with that damage. */
function listenToChat(): void {
  Hooks.on("chatMessage", (_log, message) => {
    // v14 hands over HTML where v13 hands over text. Damage holds no markup, so both can be read as HTML.
    const typed = new DOMParser().parseFromString(message, "text/html").body.textContent;
    const found = /^\s*\/explode(?:\s(.*))?$/is.exec(typed);
    if (!found || rulesInPlay() !== gurps) return true;
    const damage = found[1]?.trim();
    void startAction({ rules: gurps, id: "explode", preset: damage ? { damage } : {} });
    return false;
  });
}

export const ruleSetUi: RuleSetUi<Encounter, Item, CommandInput, Places> = {
  creatureSheet: GurpsSheet,
  placedFigures: PLACED_FIGURES,
  actions: FORMS satisfies CompleteForms<typeof FORMS, CommandInput, Formless>,
  buttonGroups,
  mainActions: [
    { action: "extinguish", ifSensible: true },
    { action: "throw", most: 2 },
    { action: "fire" },
    { action: "cast" },
    { action: "defuse" },
    { action: "detonate" },
    { action: "plant", most: 2 },
  ],
  itemFacts,
  itemShows: (_, field) => field !== "channel",
  forecast,
  doorAction,
  markers,
  listRoom,
  openPanel: () => openOnce(Demolition.DEFAULT_OPTIONS.id, () => new Demolition()),
  ownFiles: GCS_FILES,
  setUp() {
    listenToChat();
    takeGcsFiles();
  },
};

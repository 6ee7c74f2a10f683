import type { CommandInput } from "../../../rules/rulesets/fort-dole/commands.ts";
import type { Item } from "../../../rules/rulesets/fort-dole/items.ts";
import type { Encounter } from "../../../rules/rulesets/fort-dole/room.ts";
import { isUnderfoot } from "../../../rules/rulesets/fort-dole/trap.ts";
import type { CompleteForms } from "../../actions/action-form.ts";
import { whereIs } from "../../actions/points.ts";
import { openOnce } from "../../base.ts";
import type { RuleSetUi } from "../../rule-set-ui.ts";
import { ATTACK_FORMS } from "./attack-forms.ts";
import type { Places } from "./button-places.ts";
import { CHARGE_FORMS } from "./charge-forms.ts";
import { doorAction, doorOpened } from "./doors.ts";
import { afterDeclared, forecast } from "./forecast.ts";
import { GM_FORMS } from "./gm-forms.ts";
import { ITEM_FORMS } from "./item-forms.ts";
import { itemFacts, itemShows } from "./items.ts";
import { markers } from "./markers.ts";
import { MISSION_FORMS } from "./mission-forms.ts";
import { drag } from "./moving.ts";
import { RaidPanel, sectionsOf } from "./panel.ts";
import { PEOPLE_FORMS } from "./people-forms.ts";
import { FortDoleSheet, PLACED_FIGURES } from "./sheet.ts";
import { TRAP_FORMS } from "./trap-forms.ts";
import { groupsWithChecks } from "./turn-buttons.ts";
import { TURN_FORMS } from "./turn-forms.ts";

/** The commands that no user starts from a form of their name. */
type Formless = "order" | "next" | "unwind" | "displace" | "put" | "walk" | "door-opened";

const FORMS = {
  ...ATTACK_FORMS,
  ...PEOPLE_FORMS,
  ...TURN_FORMS,
  ...ITEM_FORMS,
  ...GM_FORMS,
  ...CHARGE_FORMS,
  ...TRAP_FORMS,
  ...MISSION_FORMS,
};

export const ruleSetUi: RuleSetUi<Encounter, Item, CommandInput, Places> = {
  creatureSheet: FortDoleSheet,
  placedFigures: PLACED_FIGURES,
  actions: FORMS satisfies CompleteForms<typeof FORMS, CommandInput, Formless>,
  buttonGroups: groupsWithChecks,
  mainActions: [
    { action: "break-free" },
    { action: "shoot" },
    { action: "ready" },
    { action: "load", ifSensible: true },
    { action: "demand" },
    { action: "throw", of: "explosive" },
    { action: "detonate" },
    { action: "melee" },
    { action: "aim" },
    { action: "move" },
  ],
  itemFacts,
  itemShows,
  labelledAs: { zones: "zone", armor: "zone" },
  forecast,
  afterDeclared,
  drag,
  arrival: (by) => ({ do: "displace", at: [by] }),
  losesByMoving: ({ inCover, heading }) => !!(inCover || heading?.to),
  isTrapped: ({ traps }) => Object.values(traps).some(isUnderfoot),
  opening: (room) => ({ do: "brief", room }),
  doorAction,
  doorOpened,
  markers,
  listRoom: (here) => ({ parts: sectionsOf(here, false), whereIs: (id) => whereIs(here, id) }),
  openPanel: () => openOnce(RaidPanel.DEFAULT_OPTIONS.id, () => new RaidPanel()),
};

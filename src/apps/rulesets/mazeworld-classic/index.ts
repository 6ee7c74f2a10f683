import type { Clothing } from "../../../rules/rulesets/mazeworld-classic/schemas.ts";
import type { CommandInput } from "../../../rules/rulesets/mazeworld/commands.ts";
import type { Item } from "../../../rules/rulesets/mazeworld/items.ts";
import type { Encounter } from "../../../rules/rulesets/mazeworld/room.ts";
import type { Localizer } from "../../../text/localizer.ts";
import type { CompleteForms } from "../../actions/action-form.ts";
import type { Fact, FieldOf, RuleSetUi } from "../../rule-set-ui.ts";
import type { Places } from "../mazeworld/button-places.ts";
import { EDITION_UI, type Formless, FORMS as SHARED_FORMS } from "../mazeworld/edition-ui.ts";
import { itemFacts, itemShows } from "../mazeworld/items.ts";
import { listRoom } from "../mazeworld/panel-view.ts";
import { barsWithMeat, ClassicBattlespace } from "./panel.ts";
import { plant } from "./plant.ts";
import { ClassicSheet, MEAT } from "./sheet.ts";

type ClassicItem = Item | Clothing;

const FORMS = { ...SHARED_FORMS, plant };

/** The figures of mines and of inaccurate hits, which this edition does not have. */
const UNUSED: FieldOf<ClassicItem>[] = ["modes", "manualPriming", "projectiles", "ir"];

function clothingFacts({ condition, explosionProof }: Clothing, localizer: Localizer): Fact<ClassicItem>[] {
  const wear = localizer.say(condition ? "Fact.condition" : "Fact.ruined", { condition });
  const proof: Fact<ClassicItem> = { field: "explosionProof", text: localizer.say("Field.explosionProof") };
  return [...(explosionProof ? [proof] : []), { field: "condition", text: wear }];
}

export const ruleSetUi: RuleSetUi<Encounter, ClassicItem, CommandInput, Places> = {
  ...EDITION_UI,
  creatureSheet: ClassicSheet,
  placedFigures: [...EDITION_UI.placedFigures, ...MEAT],
  actions: FORMS satisfies CompleteForms<typeof FORMS, CommandInput, Formless>,
  itemShows: (item, field) => !UNUSED.includes(field) && itemShows(item, field as FieldOf<Item>),
  itemFacts: (item, localizer) => [
    ...itemFacts(item, localizer).filter(({ field }) => !UNUSED.includes(field)),
    ...("condition" in item ? clothingFacts(item, localizer) : []),
  ],
  listRoom: (here) => listRoom(here, { barsOf: barsWithMeat }),
  openPanel: () => ClassicBattlespace.open(),
};

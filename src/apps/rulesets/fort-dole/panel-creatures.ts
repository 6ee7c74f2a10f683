import { compact } from "es-toolkit";
import { BARS } from "../../../rules/rulesets/fort-dole/bars.ts";
import { custodyOf, isAwake, isDead, isOfficer } from "../../../rules/rulesets/fort-dole/body.ts";
import { type Creature, ROLES } from "../../../rules/rulesets/fort-dole/creature.ts";
import { inHands } from "../../../rules/rulesets/fort-dole/gear.ts";
import { creaturesIn, roomIn } from "../../actions/fields.ts";
import type { ButtonView } from "../../actions/buttons.ts";
import { hasYetToAct } from "../../enemies/roster.ts";
import { type Band, type Bar, barOf, creatureRow, type CreatureRow } from "../../panel/view.ts";
import { buttonsAt } from "./button-places.ts";
import { chipsOf, declarationsOf, turnLeft } from "./condition.ts";
import { afterDeclared } from "./forecast.ts";
import type { Situation } from "./form-fields.ts";
import { isEmpty } from "./items.ts";
import { likelyFor } from "./likely.ts";

/* The Raid panel's rows of people. */

const BANDS = { officer: "friends", suspect: "foes", civilian: "others" } as const;

function barsOf({ localizer }: Situation, creature: Creature): Bar[] {
  const names = ["hp", isOfficer(creature) ? "stress" : "morale"];
  return Object.values(BARS).map((gauge, index) => {
    const { value, max } = gauge.read(creature);
    return barOf(localizer, names[index] ?? "", value, max);
  });
}

/** What the actor can do to a creature. Its own row has what it can do to itself and to the gun in its hands. */
function buttonsFor(here: Situation, id: string, other: Creature): ButtonView[] {
  const actor = here.creature;
  if (!actor || !isAwake(actor) || isDead(other)) return [];
  const opposed = isOfficer(actor) !== isOfficer(other);
  const free = isAwake(other) && !custodyOf(other);
  const buttons = buttonsAt("creature", { ...here, actor, other, opposed, free }, { at: id });
  if (id !== here.by) return buttons;
  const loading = Object.entries(actor.items)
    .filter(([, item]) => inHands(actor).includes(item))
    .flatMap(([held, item]) => buttonsAt("inHand", { ...here, item }, { with: held }));
  return [...buttons, ...loading.filter((button) => button.id === "load")];
}

/** Its buttons are for the raid as it will be `later`, after what is declared. */
function rowOf(here: Situation, later: Situation, id: string, creature: Creature): CreatureRow {
  const observed = here.view.observes(id);
  const other = later.encounter.creatures[id] ?? creature;
  const declared = declarationsOf(here, id, creature).map((text) => ({ id: "declared", text }));
  const left = compact([turnLeft(here, creature, true)]).map((text) => ({ id: "left", text }));
  const place = { ...here, by: id, creature };
  const preset = { at: [id], room: here.room };
  const buttons = buttonsFor(later, id, other);
  const mustLoad = later.creature && inHands(later.creature).some(isEmpty);
  return creatureRow(here, id, creature, {
    dead: isDead(creature),
    bars: here.view.knowsFigures(id) || creature.revealed ? barsOf(here, creature) : [],
    chips: [...chipsOf(here, id, creature), ...(observed ? [...declared, ...left] : [])],
    acted: observed && !!roomIn(here)?.fight && isAwake(creature) && !custodyOf(creature) && !hasYetToAct(here, id),
    buttons: [...buttons, ...buttonsAt("gmSheet", place, preset), ...buttonsAt("gmCreature", place, preset)],
    likely: [
      ...likelyFor(
        later,
        id,
        buttons.map((button) => button.id),
      ),
      mustLoad && "load",
      isDead(other) && "take-away",
    ],
  });
}

export function bandsOf(here: Situation): Band[] {
  const [known, later] = [creaturesIn(here), afterDeclared(here)];
  return ROLES.map((role) => ({
    id: BANDS[role],
    label: here.localizer.say(`Panel.role.${role}`),
    rows: known.filter(([, each]) => each.role === role).map(([id, each]) => rowOf(here, later, id, each)),
  })).filter(({ rows }) => rows.length);
}

import { sortBy } from "es-toolkit";
import { hasSurrendered } from "../../../rules/rulesets/fort-dole/body.ts";
import { inHands } from "../../../rules/rulesets/fort-dole/gear.ts";
import { ATTRIBUTES } from "../../../rules/rulesets/fort-dole/creature.ts";
import type { ButtonGroup, ButtonView } from "../../actions/buttons.ts";
import { actorIn } from "../../actions/situation.ts";
import { buttonsAt, type Turn } from "./button-places.ts";
import { afterDeclared } from "./forecast.ts";
import type { Situation } from "./form-fields.ts";

/** Where the buttons of what is in hand stand in the group `fight`, item by item. */
const IN_HAND = 20;

function fightButtons(turn: Turn): ButtonView[] {
  const held = turn.fights ? inHands(turn.creature) : [];
  const ofItems = Object.entries(turn.creature.items)
    .filter(([, item]) => held.includes(item))
    .flatMap(([id, item]) => buttonsAt("inHand", { ...turn, item }, { with: id }))
    .map((button) => ({ ...button, order: IN_HAND }));
  return sortBy([...buttonsAt("fight", turn), ...ofItems], ["order"]);
}

function buttonsByGroup(here: Situation): Record<string, ButtonView[]> {
  const later = afterDeclared(here);
  const creature = actorIn(later);
  const fights = !creature.handsTied && !hasSurrendered(creature);
  const turn = { ...later, creature, fights, hasDeclared: actorIn(here).declared.length > 0 };
  return {
    fight: fightButtons(turn),
    people: buttonsAt("people", turn),
    move: buttonsAt("move", turn),
    other: buttonsAt("other", turn),
  };
}

/** What a creature can do once its declared actions have been played. */
export function buttonGroups(here: Situation): ButtonGroup[] {
  return Object.entries(buttonsByGroup(here))
    .filter(([, buttons]) => buttons.length)
    .map(([id, buttons]) => ({ id, label: here.localizer.say(`Sheet.group.${id}`), buttons }));
}

/** The same, and a check of each attribute. */
export function groupsWithChecks(here: Situation): ButtonGroup[] {
  const { localizer } = here;
  const checks = ATTRIBUTES.flatMap((attribute) =>
    buttonsAt("attribute", here, { attribute }).map((button) => ({
      ...button,
      label: localizer.label("attribute", attribute),
    })),
  );
  return [...buttonGroups(here), { id: "skill", label: localizer.say("Group.checks"), buttons: checks }];
}

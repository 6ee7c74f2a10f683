import { isDead, stateOf } from "../../../rules/rulesets/gurps/body.ts";
import type { Creature } from "../../../rules/rulesets/gurps/figures.ts";
import type { RoomList } from "../../../text/markdown/room.ts";
import { stateText } from "../../../text/rulesets/gurps/index.ts";
import { creaturesIn } from "../../actions/fields.ts";
import { whereIs } from "../../actions/points.ts";
import { barOf } from "../../panel/view.ts";
import type { Situation } from "./aim.ts";
import { chargesIn, shownCharge } from "./charges.ts";

/** Its state, and the words for its token's icons. */
function conditionsOf({ rules, localizer }: Situation, creature: Creature): { text: string }[] {
  const state = stateOf(creature);
  const icons = rules.statuses.filter((status) => status.id !== "dead" && status.holds(creature));
  return [
    ...(state === "ok" ? [] : [stateText(localizer, state, creature.object)]),
    ...icons.map(({ id }) => localizer.say(`Status.${id}`)),
  ].map((text) => ({ text }));
}

export function listRoom(here: Situation): RoomList {
  const { localizer, view } = here;
  const rows = creaturesIn(here).map(([id, creature]) => {
    const { name, hidden, hp, maxHp } = creature;
    const dead = isDead(creature);
    const bars = view.knowsFigures(id) && !dead ? [barOf(localizer, "hp", hp, maxHp)] : [];
    return { id, name, hidden, dead, bars, chips: conditionsOf(here, creature) };
  });
  const things = chargesIn(here).map(([id, charge]) => ({ id, ...shownCharge(here, charge) }));
  return {
    parts: [{ bands: rows.length ? [{ label: localizer.say("Copy.everyone"), rows }] : [], things }],
    whereIs: (id) => whereIs(here, id),
  };
}

import type { Situation } from "./aim.ts";
import { buttonsAt } from "./button-places.ts";
import { chargeLabel, chargesIn, shownCharge } from "./charges.ts";

/** The rows of the partial `mw.charges`: each charge on the scene that this user knows of, with what can be done to it. */
export function chargeRows(here: Situation): object[] {
  const { creature, room, view } = here;
  return chargesIn(here).map(([id, charge]) => ({
    name: charge.item.name,
    place: chargeLabel(here, charge, ""),
    damage: view.observes(charge.by) && charge.item.damage,
    status: shownCharge(here, charge).status,
    burning: charge.timer !== null,
    buttons: creature && buttonsAt("charge", { ...here, charge }, { charge: id }),
    gmButtons: buttonsAt("gmCharge", { rules: here.rules }, { charge: id, room }),
  }));
}

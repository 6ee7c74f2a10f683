import { type CommandInput, MOST_ENERGY } from "../../../rules/rulesets/gurps/commands.ts";
import { DEBRIS, type Debris } from "../../../rules/rulesets/gurps/damage.ts";
import { damageOf } from "../../../rules/rulesets/gurps/explosion.ts";
import type { Charge } from "../../../rules/rulesets/gurps/figures.ts";
import { parseDamage } from "../../../rules/rulesets/gurps/notation.ts";
import type { Explosion } from "../../../rules/rulesets/gurps/reach.ts";
import { attempt, Refusal } from "../../../rules/reason.ts";
import { scaleInView } from "../../canvas/aiming.ts";
import type { Form } from "../../forms/form.ts";
import { aimedAt, aimOnMap, askSpot, type Situation, type Spot } from "./aim.ts";
import { askCharge, explosionOf } from "./charges.ts";
import { askSmother } from "./defences.ts";

/* The questions that the creatures' forms and the GM's share. */

/** A command as it is written, before its defaults are filled in. */
export type Input<D extends CommandInput["do"]> = Extract<CommandInput, { do: D }>;

interface GmChoices {
  debris?: Debris;
  oneRoll?: boolean;
  smother?: string | undefined;
}

/** The GM's choices are sent only where they differ from the house figures. */
export function askGm(form: Form, here: Situation, hasFragments: boolean): GmChoices {
  if (!here.view.gm) return {};
  const { house } = here.encounter;
  const debris = hasFragments ? house.debris : form.oneOf("debris", DEBRIS, house.debris);
  const oneRoll = form.flag("oneRoll", house.oneRoll);
  return { ...(debris !== house.debris && { debris }), ...(oneRoll !== house.oneRoll && { oneRoll }) };
}

export function showAim(form: Form, here: Situation, explosion: Explosion | undefined): void {
  aimOnMap(form, here, explosion);
  if (!explosion) throw new Refusal(scaleInView(here) ? "clickToAim" : "chooseToAim");
}

/** Where and how written damage goes off. `more` asks for what belongs between the place and the circumstances. */
export function askExplosion<More extends object>(
  form: Form,
  here: Situation,
  written: string,
  more: (spot: Spot) => More,
  { usualTarget, impact }: { usualTarget?: string | undefined; impact?: boolean } = {},
): Spot & More & GmChoices & { room: string; energy: number | undefined; airburst: boolean } {
  const read = attempt(() => parseDamage(written));
  const listed = read instanceof Refusal ? undefined : read;
  const spot = askSpot(form, here, false, usualTarget);
  const least = listed?.perEnergy;
  const energy = least ? form.number("energy", least, { min: least, max: MOST_ENERGY }) : undefined;
  const extra = more(spot);
  const asked = { energy, airburst: form.flag("airburst"), ...askGm(form, here, !!listed?.fragments.length) };
  const damage = attempt(() => damageOf(written, asked, here.encounter.house));
  if (damage instanceof Refusal) {
    aimOnMap(form, here, undefined);
    throw damage;
  }
  const explosion = aimedAt(here, spot, damage, asked.airburst);
  showAim(form, here, explosion);
  const smother = askSmother(form, here, explosion && { ...explosion, impact });
  return { ...spot, room: here.room, ...extra, ...asked, smother };
}

/** Which planted charge goes off, and how. */
export function askFiring(
  form: Form,
  here: Situation,
  test: (here: Situation, charge: Charge) => boolean,
): GmChoices & { charge: string } {
  const charge = askCharge(form, here, test);
  const explosion = explosionOf(here, charge, { debris: "none" });
  const choices = askGm(form, here, !!explosion?.damage.fragments.length);
  return { charge, ...choices, smother: askSmother(form, here, explosion) };
}

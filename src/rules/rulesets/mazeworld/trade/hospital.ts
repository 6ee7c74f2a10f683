import { orderBy, sumBy } from "es-toolkit";
import { Refusal } from "../../../reason.ts";
import { toTenths } from "../../../scale.ts";
import { own } from "../../../schema.ts";
import { type Planner, withinReach } from "../actions/plan.ts";
import { changePart, hasBody, isDead, partName, partState } from "../body.ts";
import type { BodyPart, Creature } from "../creature.ts";
import { heal } from "../healing.ts";
import type { House } from "../house.ts";
import type { Play, Someone } from "../play.ts";
import { priceFor } from "./prices.ts";
import { moveMoney, needMoney, tillOf, visit } from "./shops.ts";

export type Treatment = keyof House["hospitalPrices"];

/** One line of a bill: `count` units at `each`. Its id is its treatment, or such as `limb:left-leg`. */
export interface BillLine {
  id: string;
  treatment: Treatment;
  part: string;
  count: number;
  each: number;
}

export const costOf = ({ count, each }: BillLine): number => count * each;

const isHarmful = ({ ft, pain }: Creature["effects"][number]): boolean => ft > 0 || pain > 0;
const tenthsIn = (figure: number): number => Math.ceil(toTenths(figure * 10));

/** A hand goes with its arm. */
function isLost(patient: Creature, part: BodyPart): boolean {
  return [part, own(patient.parts, part.on)].some((each) => each && partState(each) === "severed");
}

/** All that a hospital could do for a patient, the most urgent first. Only its own mark-up changes these prices. */
export function billOf(patient: Creature, hospital: Creature, house: House): BillLine[] {
  if (isDead(patient) || !hasBody(patient)) return [];
  const line = (treatment: Treatment, count: number, part = ""): BillLine => ({
    id: part ? `${treatment}:${part}` : treatment,
    treatment,
    part,
    count,
    each: priceFor(house.hospitalPrices[treatment], hospital.shop.markup ?? 0),
  });
  const attached = Object.entries(patient.parts).filter(([, part]) => !isLost(patient, part));
  const parts = orderBy(attached, [([, { damage, hp }]) => damage / hp], ["desc"]);
  return [
    line("wounds", patient.lightWounds + patient.deepWounds),
    line("effects", Number(patient.burning) + Number(patient.blind > 0) + patient.effects.filter(isHarmful).length),
    line("venom", tenthsIn(patient.venom)),
    line("blood", tenthsIn(patient.maxBlood - patient.blood)),
    line("pain", patient.pain),
    ...parts.map(([id, { fractured }]) => line("fracture", Number(fractured), id)),
    ...parts.map(([id, { damage }]) => line("limb", damage, id)),
  ].filter(({ count }) => count > 0);
}

/** As much of each line, in order, as this money pays for. */
export function affordable(bill: BillLine[], money: number): BillLine[] {
  let left = money;
  return bill.flatMap((line) => {
    const count = line.each ? Math.min(line.count, Math.floor(left / line.each)) : line.count;
    left -= count * line.each;
    return count > 0 ? { ...line, count } : [];
  });
}

function endOneEffect(patient: Creature): void {
  if (patient.burning) patient.burning = false;
  else if (patient.blind) patient.blind = 0;
  else patient.effects = patient.effects.toSpliced(patient.effects.findIndex(isHarmful), 1);
}

function carryOut(play: Play, patient: Someone, { treatment, part, count }: BillLine): void {
  const { creature } = patient;
  const amount = treatment === "blood" || treatment === "venom" ? count / 10 : count;
  // A line for one part must not heal the others, so `heal` then only gives the patient a line on the card.
  heal(play, patient, part || treatment === "effects" ? {} : { [treatment]: amount });
  if (treatment === "fracture") changePart(creature, part, { fractured: false });
  if (treatment === "limb") changePart(creature, part, { damage: (creature.parts[part] as BodyPart).damage - count });
  if (treatment !== "effects") return;
  play.mark(patient, "cured");
  for (let left = count; left > 0; left--) endOneEffect(creature);
}

/** Whoever acts pays, for themselves or for another. The hospital does what the money covers, and leaves the rest. */
export const treat: Planner<"treat"> = (play, payer, { shop, at, only, limit = Infinity }) => {
  const { keeper, kind } = visit(play, payer, shop);
  const patient = withinReach(play, payer, at);
  const { name } = patient.creature;
  if (keeper.shop.service !== "hospital") throw new Refusal("notHospital", { name: keeper.name });
  if (isDead(patient.creature)) throw new Refusal("targetDead", { name });
  const treatments = Object.keys(play.house.hospitalPrices);
  const stray = only.find((each) => !treatments.includes(each.replace(/:.*/, "")));
  if (stray !== undefined) throw new Refusal("oneOf", { received: stray, expected: treatments.join(", ") });
  const wanted = billOf(patient.creature, keeper, play.house).filter(
    ({ id, treatment }) => !only.length || only.includes(id) || only.includes(treatment),
  );
  if (!wanted.length) throw new Refusal("nothingToTreat", { name });
  needMoney(play, payer.creature, Math.min(...wanted.map(({ each }) => each)));
  const done = affordable(wanted, Math.min(limit, play.tools.force ? Infinity : payer.creature.money));
  if (!done.length) throw new Refusal("priceChanged");
  return {
    kind,
    perform() {
      const [by, who, due] = [payer.id, patient.id, sumBy(done, costOf)];
      const price = moveMoney(payer.creature, tillOf(keeper), due);
      play.tell({ type: by === who ? "isTreated" : "paysForTreatment", by, at: who, shop: keeper.name, price });
      if (due < sumBy(wanted, costOf)) play.tell({ type: "partlyTreated", by });
      for (const line of done) {
        carryOut(play, patient, line);
        const { treatment, part, count, each } = line;
        const billed = { who, treatment, count, each, price: costOf(line) };
        if (part) play.tell({ type: "billedPart", ...billed, part: partName(patient.creature, part) });
        else play.tell({ type: "billed", ...billed });
      }
    },
  };
};

import { sumBy } from "es-toolkit";
import { isDead, partName, partState } from "../../../../rules/rulesets/mazeworld/body.ts";
import type { Creature } from "../../../../rules/rulesets/mazeworld/creature.ts";
import { affordable, billOf, costOf } from "../../../../rules/rulesets/mazeworld/trade/hospital.ts";
import type { Visit } from "./counter.ts";

/**
 * A patient's bill, less the lines that are `declined`, and how much of it the customer's money covers. Its lines would
 * give away the patient's figures, so a user to whom those are not `known` gets only the total.
 */
export function billView(
  { localizer, house, keeper, customer }: Visit,
  patient: Creature,
  declined: Set<string>,
  known: boolean,
) {
  const bill = billOf(patient, keeper, house);
  const wanted = bill.filter(({ id }) => !declined.has(id));
  const done = affordable(wanted, customer?.money ?? 0);
  const partLabel = (id: string): string => localizer.label("part", partName(patient, id));
  const rows = bill.map((line) => {
    const { id, part, count, each } = line;
    const treatment = localizer.label("treatment", line.treatment);
    const paid = done.find((other) => other.id === id)?.count ?? 0;
    const chosen = !declined.has(id);
    return {
      id,
      chosen,
      label: part ? localizer.say("Shop.onPart", { treatment, part: partLabel(part) }) : treatment,
      sum: localizer.say("Shop.sum", { count, each }),
      price: localizer.say("Shop.price", { price: costOf(line) }),
      short: chosen && paid < count && localizer.say(paid ? "Shop.coversSome" : "Shop.coversNone", { paid, count }),
    };
  });
  const [total, due] = [sumBy(wanted, costOf), sumBy(done, costOf)];
  const severed = Object.entries(patient.parts).flatMap(([id, part]) => (partState(part) === "severed" ? id : []));
  const code = isDead(patient) ? "targetDead" : "nothingToTreat";
  return {
    rows: known ? rows : [],
    empty: bill.length
      ? localizer.say("Shop.privateBill", { total })
      : localizer.reason({ code, data: { name: patient.name } }),
    severed:
      known && severed.length > 0 && localizer.say("Shop.severed", { parts: localizer.list(severed.map(partLabel)) }),
    lines: known && total > due ? [localizer.say("Shop.wholeBill", { total })] : [],
    due,
    chosen: wanted.length > 0,
    // The command is on the card, so it names no line that it need not.
    only: declined.size ? wanted.map(({ id }) => id) : [],
  };
}

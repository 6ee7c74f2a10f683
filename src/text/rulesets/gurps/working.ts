import type { Rolled } from "../../../rules/rulesets/gurps/damage.ts";
import type { Event, Screened, Wound } from "../../../rules/rulesets/gurps/events.ts";
import type { SuccessRoll } from "../../../rules/rulesets/gurps/success.ts";
import type { Telling } from "../../report/reporter.ts";
import { Adding, inAll, type Working } from "../../report/working.ts";
import { alwaysText } from "./index.ts";

/** The effective skill, and how the dice fell against it. */
export function skillWorking(rolled: SuccessRoll, label: string, telling: Telling, hits?: number): Working[] {
  const { roll, skill, terms, success } = rolled;
  const outcome = hits
    ? telling.say("Result.fragments", { count: hits })
    : telling.say(success ? "Sum.success" : "Sum.failure");
  return [
    new Adding(telling).terms(terms).gives(label, skill),
    telling.say("Work.rolled", { dice: "3d", roll, outcome }) + alwaysText(telling, rolled),
  ];
}

/** A damage roll, read back from its spelling, such as `6d+1×2(10) cr`. */
function damageRoll({ dice, roll, greatest }: Rolled, telling: Telling): Adding {
  const [, count, add = "0", multiplier = "1"] = /^(\d+d)?([+−-]?\d+)?(?:×([\d.]+))?/.exec(dice) ?? [];
  const sum = new Adding(telling);
  if (count) sum.plus(greatest ? telling.say("Work.greatest", { dice }) : dice, roll);
  return sum
    .plus(count ? telling.say("Work.adds") : dice, Number(add.replace("−", "-")))
    .atLeast(dice.endsWith(" cr") ? 0 : 1)
    .times(telling.say("Work.multiplier"), Number(multiplier))
    .rounded();
}

function injuryFrom(sum: Adding, wound: Wound & Partial<Screened>, label: string, telling: Telling): Working {
  const { damage, dr, factor, injury, capped, wallDr = 0, floorDr = 0, bodyDr = 0 } = wound;
  sum
    .plus(telling.say("Work.body"), -bodyDr)
    .plus(telling.say("Work.floors"), -floorDr)
    .plus(telling.say("Work.walls"), bodyDr + floorDr - wallDr)
    .plus(telling.say("Work.dr"), wallDr - dr)
    .atLeast(0)
    .times(telling.say("Work.wounding"), factor)
    .rounded()
    .atLeast(damage > dr ? 1 : 0);
  if (capped) sum.atMost(telling.say("Work.cripples", { most: injury }), injury);
  return sum.gives(label, injury, telling.say("Work.hp"));
}

/** What dealt an injury, or where. */
function labelOf(event: Event, telling: Telling): string {
  if ("location" in event) return telling.label("location", event.location);
  if (event.type === "direct" && event.greatest) return telling.say("Event.hit.smothers");
  const why = event.type === "direct" ? "struck" : event.type === "collateral" ? "blast" : "burning";
  return telling.say(`Event.hit.${event.type === "repeated" && event.what === "burns" ? "hot" : why}`);
}

function sumsOf(event: Event, telling: Telling): Working[] {
  const injury = (sum: Adding, wound: Wound): Working => injuryFrom(sum, wound, labelOf(event, telling), telling);
  switch (event.type) {
    case "hit":
    case "condition":
    case "result":
      return [];
    case "test":
      return skillWorking(event, telling.label("test", event.test), telling);
    case "fragmentRoll":
      return skillWorking(event, telling.say("Work.fragmentSkill"), telling, event.count);
    case "direct":
    case "fragment":
    case "flames":
      return [injury(damageRoll(event, telling), event)];
    case "burns":
      return [injury(damageRoll(event, telling), event), telling.say("Work.burnsLeft", { left: event.left })];
    case "collateral": {
      const { yards, shared } = event;
      const sum = damageRoll(event, telling).over(telling.say("Work.distance", { yards }), 3 * yards);
      return [injury(sum.rounded(), event), ...(shared ? [telling.say("Work.shared")] : [])];
    }
    case "dealt":
      return [injury(new Adding(telling).plus(telling.say("Work.damage"), event.damage), event)];
    default:
      return [telling.text(event)];
  }
}

export function workingOf(events: readonly Event[], telling: Telling): Working[] {
  const injuries = events.flatMap((event): [string, number][] =>
    "injury" in event ? [[labelOf(event, telling), event.injury]] : [],
  );
  const result = events.find((event) => event.type === "result");
  const total = result ? inAll(telling, injuries, telling.say("Work.allHp"), result.lost, telling.say("Work.hp")) : [];
  return [...events.flatMap((event) => sumsOf(event, telling)), ...total];
}

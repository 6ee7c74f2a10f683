import type { Event, EventOf, LimbRoll } from "../../../rules/rulesets/mazeworld/events.ts";
import type { Term } from "../../../rules/shared/terms.ts";
import type { Telling } from "../../report/reporter.ts";
import { Adding, inAll, type Sum, type Working } from "../../report/working.ts";
import { partsText } from "./index.ts";

function scaled(telling: Telling, sum: Adding, factors: readonly Term[], total: number): Adding {
  for (const { why, by } of factors) sum.times(telling.label("factor", why), by);
  return sum.rounded(total);
}

function limbRoll(telling: Telling, { roll, ldv, formula = "" }: LimbRoll, armor = 0): Adding {
  return new Adding(telling)
    .plus(telling.say("Work.limbDie"), roll)
    .plus(telling.say(formula.includes("d") ? "Work.ldvDice" : "Work.ldv", { formula }), ldv)
    .plus(telling.say("Work.armor"), armor)
    .atLeast(0);
}

function limbSum(telling: Telling, event: EventOf<"piece" | "bodilessHit">, label: string): Sum {
  const { armor, factor, limbFactors = [], amount } = event;
  const sum = limbRoll(telling, event, armor).times(telling.say("Work.force"), factor);
  return scaled(telling, sum, limbFactors, amount).gives(label, amount);
}

function sumsOf(event: Event, bed: number, telling: Telling): Working[] {
  const from = (label: string, value: number): Adding => new Adding(telling).plus(label, value);
  const blanks = telling.blanks(event);
  switch (event.type) {
    case "hit":
    case "condition":
    case "result":
      return [];
    case "pain": {
      const sum = scaled(telling, from(telling.say("Work.basePain"), event.base), event.factors, event.amount);
      return [sum.gives(telling.say("Work.pain"), event.amount, "%")];
    }
    case "bed":
      return [
        scaled(telling, limbRoll(telling, event), event.factors, event.amount).gives(
          telling.say("Work.bed"),
          event.amount,
        ),
      ];
    case "spread":
      return event.shares.map(({ factor, amount, parts }) => {
        const sum = from(telling.say("Work.bed"), bed).times(telling.say("Work.share"), factor).rounded(amount);
        return sum.gives(partsText(telling, parts), amount);
      });
    case "piece": {
      const pain = scaled(telling, from(telling.say("Work.basePainOn", blanks), event.base), event.factors, event.pain);
      return [
        pain.gives(telling.say("Work.painTo", blanks), event.pain, "%"),
        limbSum(telling, event, telling.say("Work.limbTo", blanks)),
      ];
    }
    case "bodilessHit":
      return [limbSum(telling, event, telling.say("Work.limb"))];
    case "mended": {
      const sum = new Adding(telling).terms(event.from).atMost(telling.say("Work.onlyDamage"), event.amount);
      return [sum.gives(telling.say("Work.mended", blanks), event.amount)];
    }
    case "bled":
    case "poolLoss":
    case "meatLoss": {
      const { type, amount, had } = event;
      if (had === undefined) return [telling.text(event)];
      const sum = from(telling.say(type === "bled" ? "Work.bleeding" : "Work.limb"), amount);
      return [sum.atMost(telling.say("Work.onlyLeft", { had }), had).gives(telling.say(`Work.lost.${type}`), had)];
    }
    default:
      return [telling.text(event)];
  }
}

/** Time that passes, healing and a pool of HP change the figures in ways that no single event tells. */
function totalsOf(events: readonly Event[], telling: Telling): Sum[] {
  const result = events.find((event) => event.type === "result");
  if (!result || result.whys?.includes("healed") || events.some(({ type }) => type === "endured")) return [];
  const pains: [string, number][] = [];
  const limbs: [string, number][] = [];
  let cause = "";
  for (const event of events) {
    const part = "part" in event ? telling.label("part", event.part) : "";
    if (event.type === "hit" && event.why !== "shrapnel" && event.why !== "projectiles") cause = telling.text(event);
    if (event.type === "pain") pains.push([cause, event.amount]);
    if (event.type === "eased") pains.push([cause, -event.amount]);
    if (event.type === "piece") pains.push([part, event.pain]);
    if (event.type === "piece" || event.type === "limb") limbs.push([part, event.amount]);
    for (const { amount, parts } of event.type === "spread" ? event.shares : [])
      limbs.push([telling.say("Work.eachPart", { amount, parts: parts.length }), amount * parts.length]);
  }
  const hasPool = events.some(({ type }) => type === "poolLoss" || type === "meatLoss");
  return [
    ...inAll(telling, pains, telling.say("Work.allPain"), result.pain, "%"),
    ...inAll(telling, hasPool ? [] : limbs, telling.say("Work.allLimb"), result.limb),
  ];
}

export function workingOf(events: readonly Event[], telling: Telling): Working[] {
  let bed = 0;
  const each = events.flatMap((event) => {
    if (event.type === "bed") bed = event.amount;
    return sumsOf(event, bed, telling);
  });
  return [...each, ...totalsOf(events, telling)];
}

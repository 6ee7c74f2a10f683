import { mapValues, pick } from "es-toolkit";
import { parseFormula } from "../../../rules/formula.ts";
import type { Event, EventOf, LimbRoll, Mark, Why } from "../../../rules/rulesets/mazeworld/events.ts";
import { type Need, NEEDS } from "../../../rules/rulesets/mazeworld/needs.ts";
import type { Term } from "../../../rules/shared/terms.ts";
import type { EventFormatter } from "../../formatters.ts";
import type { Localizer } from "../../localizer.ts";
import { sumOf } from "../../terms.ts";
import { type Blanks, labelList, signed } from "../../translator.ts";
import { newBands, shiftTexts } from "./strains.ts";

type NameOf = (creature: string) => string;

/** The field whose value picks one of an event's several strings. */
const VARIANT_FIELD: { [T in Event["type"]]?: keyof EventOf<T> } = {
  verdict: "verdict",
  favor: "use",
  malfunction: "failure",
  placed: "mode",
  detonated: "cause",
  race: "winner",
  handles: "deed",
  deed: "deed",
  byTheGm: "deed",
  hit: "why",
  condition: "state",
  partLost: "partState",
};

function times(localizer: Localizer, factors: Term[]): string {
  return factors
    .map(({ why, by }) => localizer.say("Sum.factor", { by, why: localizer.label("factor", why) }))
    .join("");
}

export function partsText(localizer: Localizer, parts: readonly string[]): string {
  const labels = parts.map((part) => localizer.label("part", part));
  return labelList(localizer.translator, labels);
}

function markText(localizer: Localizer, nameOf: NameOf, { at, atDevice, side }: Mark): string {
  if (at) return localizer.say("Mark.creature", { name: nameOf(at), side });
  return localizer.say(atDevice ? "Mark.creature" : "Mark.side", { name: atDevice ?? "", side });
}

/** Such as "d8 gives 5, LDV +15 (2d6+6, its dice giving 9): (5 + 15) × 0.7 = 14". Every term is there, so it can be added up. */
function limbSum(
  localizer: Localizer,
  { roll, ldv, formula = "", amount }: LimbRoll & { amount: number },
  armor: number,
  factors: string,
): string {
  const { count, add } = parseFormula(formula);
  const total = roll + ldv + armor;
  const terms = [ldv, armor].filter(Boolean).map((by) => ` ${by < 0 ? "−" : "+"} ${localizer.number(Math.abs(by))}`);
  const blanks = { sum: localizer.number(roll) + terms.join(""), factors, total, amount };
  const scaled = factors && terms.length ? "bracketed" : "plain";
  return localizer.say("Sum.limb", {
    roll,
    ldv: signed(localizer, ldv) + (count ? localizer.say("Sum.ldvDice", { formula, rolled: Math.abs(ldv - add) }) : ""),
    armor: armor ? localizer.say("Sum.armor", { armor: signed(localizer, armor) }) : "",
    sum: localizer.say(`Sum.${total < 0 ? "belowZero" : scaled}`, blanks),
  });
}

/** What befalls a creature with no change to its figures, and so needs no word that there was none. */
const SPEAKS_FOR_ITSELF = new Set<Why>([
  "alight",
  "unburnt",
  "blinded",
  "masked",
  "affected",
  "recovers",
  "cured",
  "reset",
  "asleep",
  "fed",
]);

function unchangedText(localizer: Localizer, whys: Why[] = ["struck"]): string {
  if (whys.includes("cured") || whys.every((why) => SPEAKS_FOR_ITSELF.has(why))) return "";
  return localizer.say(whys.includes("healed") ? "Result.unhealed" : "Result.unchanged");
}

/** Each figure that has changed, in words, or else that none has. */
export function changesIn(localizer: Localizer, result: EventOf<"result">): string[] {
  const { pain, limb, blood, fractures, severed, wounds, total, whys } = result;
  const parts = Object.entries({ pain, limb, blood, severed, fractures, wounds }).flatMap(([what, change]) => {
    const count = Math.abs(change);
    const key = what === "pain" && change > 0 && total > change ? "painOnTop" : what;
    return change ? [localizer.say(`Result.${change > 0 ? "more" : "less"}.${key}`, { count, total })] : [];
  });
  parts.push(...shiftTexts(localizer, result.shifts));
  return parts.length ? parts : [unchangedText(localizer, whys)];
}

function resultText(localizer: Localizer, result: EventOf<"result">): string {
  const { state, whys } = result;
  const changes = labelList(
    localizer.translator,
    [...changesIn(localizer, result), ...newBands(localizer, result.shifts)].filter(Boolean),
  );
  // Dying and blacking out have tags of their own, so they are named here only if healing leaves them as they are.
  const shown = state === "hurting" || state === "agonizing" || (state !== "ok" && whys?.includes("healed"));
  if (!shown) return changes;
  const label = localizer.label("state", state);
  return changes ? localizer.say("Result.state", { changes, state: label }) : label;
}

/** Such as "food for 1.5 days", or "Hungry". */
function supplyText(localizer: Localizer, need: Need, count: number): string {
  if (count < 0) return localizer.label("lacking", need);
  return localizer.say(`Supply.${need}`, { days: localizer.say("Count.days", { count }) });
}

/** The string that an event takes where its fields alone do not pick it, and the blanks that need working out. */
function particulars(
  event: Event,
  localizer: Localizer,
  nameOf: NameOf,
): [variant: string | undefined, blanks?: Blanks] {
  switch (event.type) {
    case "throws":
    case "plants":
      return [undefined, { target: markText(localizer, nameOf, event) }];
    case "attacks": {
      const mark = markText(localizer, nameOf, event);
      const target = event.aim ? localizer.say("Mark.part", { mark, part: localizer.label("part", event.aim) }) : mark;
      return [event.round ? "fires" : "plain", { target }];
    }
    case "placed":
      return [event.mode === "pressure" && event.turns === null ? "primed" : event.turns === 0 ? "atOnce" : event.mode];
    case "detonated":
      return [event.harmless ? "harmless" : event.cause];
    case "turnEnds":
      return [event.room ? "in" : "plain"];
    case "countdown":
      return [`${event.mode}${event.turns ? "" : "Due"}`];
    case "checks":
      return [event.passed === null ? "plain" : event.passed ? "passed" : "failed"];
    case "uses":
    case "extinguishes":
      return [event.at === event.by ? "self" : "other-creature"];
    case "attackRoll":
      return [undefined, { ftFrom: sumOf(localizer, event.ftFrom), irFrom: sumOf(localizer, event.irFrom) }];
    case "agilityRoll": {
      const { modifier, bonus = 0, needed, from } = event;
      const terms = from ? ` (${sumOf(localizer, from)})` : "";
      const added = terms + (bonus ? localizer.say("Sum.bonus", { by: signed(localizer, bonus) }) : "");
      return [needed === null ? "plain" : "needed", { modifier: signed(localizer, modifier - bonus) + added }];
    }
    case "because":
      return [undefined, { reason: localizer.reason(event.reason) }];
    case "pain":
      return [event.factors.length ? "scaled" : "plain"];
    case "bed":
      return [undefined, { limb: limbSum(localizer, event, 0, times(localizer, event.factors)) }];
    case "spread": {
      const shares = event.shares.map(({ factor, amount, parts }) =>
        localizer.say("Sum.share", {
          factor,
          amount,
          parts: partsText(localizer, parts),
        }),
      );
      return [undefined, { shares: shares.join(" ") }];
    }
    case "piece":
    case "bodilessHit": {
      const factor = event.factor === 1 ? "" : localizer.say("Sum.times", { by: event.factor });
      return [
        undefined,
        { limb: limbSum(localizer, event, event.armor, factor + times(localizer, event.limbFactors ?? [])) },
      ];
    }
    case "blindness": {
      const base = event.factors.reduce((turns, { by }) => turns / by, event.turns);
      return [event.factors.length ? "scaled" : "plain", { base }];
    }
    case "endured":
      return [undefined, { why: localizer.say(`Event.hit.${event.why}`) }];
    case "unfired":
      return [event.melee ? "blows" : "shots"];
    case "wound":
      return [event.deep ? "deep" : "light"];
    case "fireRoll":
      return [event.retardant ? "retardant" : "catches"];
    case "lasts":
      return [event.turns ? "running" : "over"];
    case "spoils": {
      const things = event.items.map((stack) => (stack.count > 1 ? localizer.say("Dialog.stack", stack) : stack.item));
      if (event.money) things.push(localizer.say("Loot.money", { count: event.money }));
      return [undefined, { things: localizer.list(things) }];
    }
    case "eats":
      return [
        event.at ? "shared" : event.need,
        event.count > 1 ? { item: localizer.say("Dialog.stack", { item: event.item, count: event.count }) } : {},
      ];
    case "liesDown":
      return [event.asleep ? "asleep" : "awake"];
    case "supplies":
      return [undefined, mapValues(pick(event, NEEDS), (count, need) => supplyText(localizer, need, count))];
    case "skillPoints":
      return [event.level ? "level" : "plain", { count: event.amount }];
    case "result":
      return [undefined, { text: resultText(localizer, event) }];
    default: {
      const field = VARIANT_FIELD[event.type];
      return [field && (event[field as keyof Event] as string)];
    }
  }
}

export const formatter: EventFormatter<Event> = {
  sections: ["mazeworld"],
  format(event, localizer, nameOf) {
    const [variant, worked] = particulars(event, localizer, nameOf);
    const blanks = localizer.blanks(event);
    for (const role of ["who", "by", "at"]) if (typeof blanks[role] === "string") blanks[role] = nameOf(blanks[role]);
    if (typeof blanks.turns === "number") blanks.turns = localizer.say("Count.turns", { count: blanks.turns });
    if (typeof blanks.hours === "number") blanks.count = blanks.hours;
    if ("factors" in event) blanks.factors = times(localizer, event.factors);
    return localizer.say(variant ? `Event.${event.type}.${variant}` : `Event.${event.type}`, { ...blanks, ...worked });
  },
};

import { parseFormula } from "../../rules/formula.ts";
import type { Modifier } from "../../rules/mazeworld/accuracy.ts";
import type { Event, EventOf, Factor, LimbRoll, Mark, Why } from "../../rules/mazeworld/events.ts";
import type { Teller } from "../tellers.ts";
import type { Voice } from "../voice.ts";
import { type Blanks, signed } from "../words.ts";

type NameOf = (creature: string) => string;

/** The field whose value picks one of an event's several strings. */
const VARIANT_FIELD: { [T in Event["type"]]?: keyof EventOf<T> } = {
  verdict: "verdict",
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

function times(voice: Voice, factors: Factor[]): string {
  return factors.map(({ why, by }) => voice.say("Sum.factor", { by, why: voice.label("factor", why) })).join("");
}

/** Such as "6 base, +1 Pain". */
export function sumOf(voice: Voice, modifiers: Modifier[]): string {
  const term = ({ why, by }: Modifier, index: number): string =>
    voice.say("Sum.term", { by: index ? signed(voice.words, by) : by, why: voice.label("modifier", why) });
  return voice.words.list(modifiers.map(term)) || voice.words.number(0);
}

function markText(voice: Voice, nameOf: NameOf, { at, atDevice, side }: Mark): string {
  if (at) return voice.say("Mark.creature", { name: nameOf(at), side });
  return voice.say(atDevice ? "Mark.creature" : "Mark.side", { name: atDevice ?? "", side });
}

/** Such as "d8 gives 5, LDV +15 (2d6+6, its dice giving 9): (5 + 15) × 0.7 = 14". Every term is there, so it can be added up. */
function limbSum(
  voice: Voice,
  { roll, ldv, formula = "", amount }: LimbRoll & { amount: number },
  armor: number,
  factors: string,
): string {
  const { words } = voice;
  const { count, add } = parseFormula(formula);
  const total = roll + ldv + armor;
  const terms = [ldv, armor].filter(Boolean).map((by) => ` ${by < 0 ? "−" : "+"} ${words.number(Math.abs(by))}`);
  const blanks = { sum: words.number(roll) + terms.join(""), factors, total, amount };
  const scaled = factors && terms.length ? "bracketed" : "plain";
  return voice.say("Sum.limb", {
    roll,
    ldv: signed(words, ldv) + (count ? voice.say("Sum.ldvDice", { formula, rolled: Math.abs(ldv - add) }) : ""),
    armor: armor ? voice.say("Sum.armor", { armor: signed(words, armor) }) : "",
    sum: voice.say(`Sum.${total < 0 ? "belowZero" : scaled}`, blanks),
  });
}

/** What befalls a creature with no change to its figures, and so needs no word that there was none. */
const SPEAKS_FOR_ITSELF = new Set<Why>(["alight", "unburnt", "blinded", "masked", "affected", "recovers", "cured"]);

function unchangedText(voice: Voice, whys: Why[] = ["struck"]): string {
  if (whys.includes("cured") || whys.every((why) => SPEAKS_FOR_ITSELF.has(why))) return "";
  return voice.say(whys.includes("healed") ? "Result.unhealed" : "Result.unchanged");
}

function resultText(voice: Voice, result: EventOf<"result">): string {
  const { pain, limb, blood, fractures, severed, wounds, total, state, whys } = result;
  const parts = Object.entries({ pain, limb, blood, severed, fractures, wounds }).flatMap(([what, change]) => {
    const count = Math.abs(change);
    const key = what === "pain" && change > 0 && total > change ? "painOnTop" : what;
    return change ? [voice.say(`Result.${change > 0 ? "more" : "less"}.${key}`, { count, total })] : [];
  });
  const changes = voice.words.list(parts) || unchangedText(voice, whys);
  // Dying and blacking out have tags of their own, so they are named here only if healing leaves them as they are.
  const shown = state === "hurting" || state === "agonizing" || (state !== "ok" && whys?.includes("healed"));
  if (!shown) return changes;
  const label = voice.label("state", state);
  return changes ? voice.say("Result.state", { changes, state: label }) : label;
}

/** The string that an event takes where its fields alone do not pick it, and the blanks that need working out. */
function particulars(event: Event, voice: Voice, nameOf: NameOf): [variant: string | undefined, blanks?: Blanks] {
  const { words } = voice;
  switch (event.type) {
    case "throws":
    case "plants":
      return [undefined, { target: markText(voice, nameOf, event) }];
    case "attacks": {
      const mark = markText(voice, nameOf, event);
      const target = event.aim ? voice.say("Mark.part", { mark, part: voice.label("part", event.aim) }) : mark;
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
      return [undefined, { ftFrom: sumOf(voice, event.ftFrom), irFrom: sumOf(voice, event.irFrom) }];
    case "agilityRoll": {
      const { modifier, bonus = 0, needed } = event;
      const added = bonus ? voice.say("Sum.bonus", { by: signed(words, bonus) }) : "";
      return [needed === null ? "plain" : "needed", { modifier: signed(words, modifier - bonus) + added }];
    }
    case "because":
      return [undefined, { reason: voice.reason(event.reason) }];
    case "pain":
      return [event.factors.length ? "scaled" : "plain"];
    case "bed":
      return [undefined, { limb: limbSum(voice, event, 0, times(voice, event.factors)) }];
    case "spread": {
      const shares = event.shares.map(({ factor, amount, parts }) =>
        voice.say("Sum.share", { factor, amount, parts: words.list(parts.map((part) => voice.label("part", part))) }),
      );
      return [undefined, { shares: shares.join(" ") }];
    }
    case "piece":
    case "bodilessHit": {
      const factor = event.factor === 1 ? "" : voice.say("Sum.times", { by: event.factor });
      return [undefined, { limb: limbSum(voice, event, event.armor, factor) }];
    }
    case "blindness": {
      const base = event.factors.reduce((turns, { by }) => turns / by, event.turns);
      return [event.factors.length ? "scaled" : "plain", { base }];
    }
    case "endured":
      return [undefined, { why: voice.say(`Event.hit.${event.why}`) }];
    case "wound":
      return [event.deep ? "deep" : "light"];
    case "fireRoll":
      return [event.retardant ? "retardant" : "catches"];
    case "lasts":
      return [event.turns ? "running" : "over"];
    case "skillPoints":
      return [event.level ? "level" : "plain", { count: event.amount }];
    case "result":
      return [undefined, { text: resultText(voice, event) }];
    default: {
      const field = VARIANT_FIELD[event.type];
      return [field && String(event[field as keyof Event])];
    }
  }
}

export const teller: Teller<Event> = {
  sections: ["mazeworld"],
  tell(event, voice, nameOf) {
    const [variant, worked] = particulars(event, voice, nameOf);
    const blanks = voice.blanks(event);
    for (const role of ["who", "by", "at"]) if (typeof blanks[role] === "string") blanks[role] = nameOf(blanks[role]);
    if (typeof blanks.turns === "number") blanks.turns = voice.say("Count.turns", { count: blanks.turns });
    if (typeof blanks.hours === "number") blanks.count = blanks.hours;
    if ("factors" in event) blanks.factors = times(voice, event.factors);
    return voice.say(variant ? `Event.${event.type}.${variant}` : `Event.${event.type}`, { ...blanks, ...worked });
  },
};

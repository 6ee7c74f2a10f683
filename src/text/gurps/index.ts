import { type Rolled, roundDown } from "../../rules/gurps/damage.ts";
import type { Event, EventOf, Wound } from "../../rules/gurps/events.ts";
import type { SuccessRoll, Term } from "../../rules/gurps/success.ts";
import { toTenths } from "../../rules/scale.ts";
import type { Teller } from "../tellers.ts";
import type { Voice } from "../voice.ts";
import { type Blanks, signed } from "../words.ts";

/** Such as "2.5 yards". */
export const yardsText = (voice: Voice, yards: number): string => voice.say("Count.yards", { count: toTenths(yards) });

/** Such as "Throwing 12, range −3". */
export function termsText(voice: Voice, terms: Term[]): string {
  const term = ([why, by]: Term, index: number): string =>
    voice.say("Sum.term", { why: voice.label("term", why), by: index ? signed(voice.words, by) : by });
  return voice.words.list(terms.filter(([, by], index) => by || !index).map(term));
}

/** Such as "blast 18 yards, fragments 10 yards". */
export function radiiText(voice: Voice, radii: { blast: number; fragments: number }): string {
  const each = (["blast", "fragments"] as const).flatMap((what) =>
    radii[what] ? [voice.say(`Reach.${what}`, { yards: yardsText(voice, radii[what]) })] : [],
  );
  return voice.words.list(each) || voice.say("Reach.none");
}

function rolledText(voice: Voice, { dice, roll }: Rolled, damage: number): string {
  const less = Number(/d−(\d+)/.exec(dice)?.[1] ?? 0);
  const raised = roll - less < (dice.endsWith(" cr") ? 0 : 1);
  const how = !roll ? "flat" : raised ? "least" : roll === damage ? "rolled" : "worked";
  return voice.say(`Sum.${how}`, { dice, roll, damage });
}

/** Says so where the roll decided it whatever the skill. */
function alwaysText(voice: Voice, { roll, skill, success }: SuccessRoll): string {
  return success === roll <= skill ? "" : voice.say(success ? "Sum.alwaysSucceeds" : "Sum.alwaysFails");
}

/** A distance with as few decimals as still give the damage that was dealt. */
function yardsFor({ rolled, yards, damage }: EventOf<"collateral">): number {
  const rounded = [1, 2, 3].map((decimals) => Number(yards.toFixed(decimals)));
  return rounded.find((each) => roundDown(rolled / (3 * each)) === damage) ?? yards;
}

function woundText(voice: Voice, { damage, dr, factor, injury, capped }: Wound): string {
  if (!injury) return voice.say(damage ? "Sum.stopped" : "Sum.harmless", { dr });
  const steps = (dr ? voice.say("Sum.dr", { dr }) : "") + (factor === 1 ? "" : voice.say("Sum.wounding", { factor }));
  const how = capped ? "capped" : (damage - dr) * factor < 1 ? "leastInjury" : "injury";
  return steps + voice.say(`Sum.${how}`, { injury });
}

export function stateText(voice: Voice, state: string, object: boolean): string {
  return voice.label(object ? "objectState" : "state", state);
}

function resultText(voice: Voice, result: EventOf<"result">): string {
  const { lost, hp, maxHp, fragments, state, object, attacked } = result;
  const same = attacked && state !== "dead" ? "unchanged" : "stands";
  const change = voice.say(`Result.${lost > 0 ? "lost" : lost < 0 ? "gained" : same}`, {
    amount: Math.abs(lost),
    hp,
    maxHp,
  });
  const hits = fragments ? [voice.say("Result.fragments", { count: fragments })] : [];
  const condition = state === "reeling" || (state === "down" && !object) ? [stateText(voice, state, object)] : [];
  return voice.words.list([change, ...hits, ...condition]);
}

/** Which of its several strings an event takes. */
function variantOf(event: Event): string | undefined {
  switch (event.type) {
    case "attacks":
      return `${event.delivery}.${event.about ? "creature" : "point"}`;
    case "plants":
      return event.about ? "creature" : "point";
    case "repeated":
      return event.what;
    case "verdict":
      return event.verdict;
    case "scatters":
      return event.stopped ? "stopped" : "free";
    case "explodes":
      return `${event.item ? "named" : "plain"}.${event.airburst ? "air" : "ground"}`;
    case "extinguishes":
      return `${event.how}.${event.who === event.about ? "self" : "another"}`;
    case "byTheGm":
      return event.deed;
    case "hit":
      return event.why;
    case "collateral":
      return event.shared ? "shared" : "own";
    case "fragmentRoll":
      return event.count ? "hits" : "misses";
    case "burns":
      return event.left ? "again" : "last";
    case "knockback":
      return event.moved === event.yards ? "moved" : event.moved ? "stopped" : "unmoved";
    default:
      return undefined;
  }
}

function particulars(event: Event, voice: Voice): Blanks {
  switch (event.type) {
    case "explodes":
      return { reach: radiiText(voice, event) };
    case "scatters":
      return { direction: voice.label("direction", String(event.direction)) };
    case "detonated": {
      const [east, south, height] = event.position;
      return { east: toTenths(east), south: toTenths(south), height: toTenths(height) };
    }
    case "unreadable":
      return { cause: voice.reason(event.reason) };
    case "collateral":
      return {
        by: 3 * yardsFor(event),
        yards: voice.say("Count.yards", { count: yardsFor(event) }),
        walls: event.wallDr ? voice.say("Sum.walls", { dr: event.wallDr }) : "",
      };
    case "knockback":
      return { moved: yardsText(voice, event.moved) };
    case "condition":
      return { state: stateText(voice, event.state, event.object) };
    case "result":
      return { text: resultText(voice, event) };
    default:
      return {};
  }
}

export const teller: Teller<Event> = {
  sections: ["gurps"],
  tell(event, voice, nameOf) {
    const blanks = voice.blanks(event);
    if (event.who) blanks.who = nameOf(event.who);
    if (event.about) blanks.about = nameOf(event.about);
    if ("yards" in event) blanks.yards = yardsText(voice, event.yards);
    if ("factor" in event) blanks.wound = woundText(voice, event);
    if ("dice" in event && "roll" in event)
      blanks.rolled = rolledText(voice, event, "rolled" in event ? event.rolled : event.damage);
    if ("terms" in event) {
      blanks.terms = termsText(voice, event.terms);
      blanks.always = alwaysText(voice, event);
      blanks.outcome = voice.say(event.success ? "Sum.success" : "Sum.failure");
    }
    if (event.type === "timePasses" && !event.count) return voice.say("Event.noTimePasses");
    const variant = variantOf(event);
    return voice.say(`Event.${event.type}${variant ? `.${variant}` : ""}`, { ...blanks, ...particulars(event, voice) });
  },
};

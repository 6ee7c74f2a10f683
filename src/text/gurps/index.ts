import type { Rolled } from "../../rules/gurps/damage.ts";
import type { Event, EventOf, Wound } from "../../rules/gurps/events.ts";
import type { Term } from "../../rules/gurps/success.ts";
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
  return voice.say(roll ? (roll === damage ? "Sum.rolled" : "Sum.worked") : "Sum.flat", { dice, roll, damage });
}

function woundText(voice: Voice, { damage, dr, factor, injury, capped }: Wound): string {
  if (!injury) return voice.say(damage ? "Sum.stopped" : "Sum.harmless", { dr });
  const steps = (dr ? voice.say("Sum.dr", { dr }) : "") + (factor === 1 ? "" : voice.say("Sum.wounding", { factor }));
  return steps + voice.say(capped ? "Sum.capped" : "Sum.injury", { injury });
}

export function stateText(voice: Voice, state: string, object: boolean): string {
  return voice.label(object ? "objectState" : "state", state);
}

function resultText(voice: Voice, { lost, hp, maxHp, fragments, state, object }: EventOf<"result">): string {
  const change = voice.say(`Result.${lost > 0 ? "lost" : lost < 0 ? "gained" : "unchanged"}`, {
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
    case "collateral":
      return {
        by: Math.round(event.yards * 300) / 100,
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
    if ("injury" in event) blanks.wound = woundText(voice, event);
    if ("dice" in event && "roll" in event)
      blanks.rolled = rolledText(voice, event, "rolled" in event ? event.rolled : event.damage);
    if ("terms" in event) {
      blanks.terms = termsText(voice, event.terms);
      blanks.outcome = voice.say(event.success ? "Sum.success" : "Sum.failure");
    }
    const variant = variantOf(event);
    return voice.say(`Event.${event.type}${variant ? `.${variant}` : ""}`, { ...blanks, ...particulars(event, voice) });
  },
};

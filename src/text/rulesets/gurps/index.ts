import { type Rolled, roundDown } from "../../../rules/rulesets/gurps/damage.ts";
import type { Event, EventOf, Screened, Wound } from "../../../rules/rulesets/gurps/events.ts";
import type { SuccessRoll } from "../../../rules/rulesets/gurps/success.ts";
import { toTenths } from "../../../rules/scale.ts";
import { cornerOf } from "../../../rules/shared/map.ts";
import type { EventFormatter } from "../../formatters.ts";
import type { Localizer } from "../../localizer.ts";
import { sumOf } from "../../terms.ts";
import { type Blanks, labelList } from "../../translator.ts";

/** Such as "2.5 yards". */
export const yardsText = (localizer: Localizer, yards: number): string =>
  localizer.say("Count.yards", { count: toTenths(yards) });

/** Such as "blast 18 yards, fragments 10 yards". */
export function radiiText(localizer: Localizer, radii: { blast: number; fragments: number }): string {
  const each = (["blast", "fragments"] as const).flatMap((what) =>
    radii[what] ? [localizer.say(`Reach.${what}`, { yards: yardsText(localizer, radii[what]) })] : [],
  );
  return localizer.list(each) || localizer.say("Reach.none");
}

function rolledText(localizer: Localizer, { dice, roll, greatest }: Rolled, damage: number): string {
  if (greatest && roll) return localizer.say("Sum.greatest", { dice, damage });
  const less = Number(/d−(\d+)/.exec(dice)?.[1] ?? 0);
  const raised = roll - less < (dice.endsWith(" cr") ? 0 : 1);
  const how = !roll ? "flat" : raised ? "least" : roll === damage ? "rolled" : "worked";
  return localizer.say(`Sum.${how}`, { dice, roll, damage });
}

/** Says so where the roll decided it whatever the skill. */
export function alwaysText(localizer: Localizer, { roll, skill, success }: SuccessRoll): string {
  return success === roll <= skill ? "" : localizer.say(success ? "Sum.alwaysSucceeds" : "Sum.alwaysFails");
}

/** A distance with as few decimals as still give the damage that was dealt. */
function yardsFor({ rolled, yards, damage }: EventOf<"collateral">): number {
  const rounded = [1, 2, 3].map((decimals) => Number(yards.toFixed(decimals)));
  return rounded.find((each) => roundDown(rolled / (3 * each)) === damage) ?? yards;
}

function woundText(localizer: Localizer, { damage, dr, factor, injury, capped }: Wound): string {
  if (!injury) return localizer.say(damage ? "Sum.stopped" : "Sum.harmless", { dr });
  const steps =
    (dr ? localizer.say("Sum.dr", { dr }) : "") + (factor === 1 ? "" : localizer.say("Sum.wounding", { factor }));
  const how = capped ? "capped" : (damage - dr) * factor < 1 ? "leastInjury" : "injury";
  return steps + localizer.say(`Sum.${how}`, { injury });
}

export function stateText(localizer: Localizer, state: string, object: boolean): string {
  return localizer.label(object ? "objectState" : "state", state);
}

/** Such as "−6 HP (now 4 of 10)". */
export function hpText(localizer: Localizer, { lost, hp, maxHp, state, attacked }: EventOf<"result">): string {
  const same = attacked && state !== "dead" ? "unchanged" : "stands";
  return localizer.say(`Result.${lost > 0 ? "lost" : lost < 0 ? "gained" : same}`, {
    amount: Math.abs(lost),
    hp,
    maxHp,
  });
}

function resultText(localizer: Localizer, result: EventOf<"result">): string {
  const { fragments, state, object } = result;
  const hits = fragments ? [localizer.say("Result.fragments", { count: fragments })] : [];
  const condition = state === "reeling" || (state === "down" && !object) ? [stateText(localizer, state, object)] : [];
  return labelList(localizer.translator, [hpText(localizer, result), ...hits, ...condition]);
}

/** Which of its several strings an event takes. */
function variantOf(event: Event): string | undefined {
  switch (event.type) {
    case "attacks":
      return `${event.delivery}.${event.about ? "creature" : "point"}`;
    case "plants":
      return event.about ? "creature" : "point";
    case "countdown":
      return event.count ? "running" : "due";
    case "repeated":
      return event.what;
    case "verdict":
      return event.verdict;
    case "dodges":
      return event.success ? "success" : "failure";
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

/** How much of a blast's DR came from a body, from floors and from walls. */
function coverText(localizer: Localizer, { wallDr, floorDr = 0, bodyDr = 0 }: Screened): string {
  const part = (key: string, dr: number): string => (dr ? localizer.say(key, { dr }) : "");
  return part("Sum.body", bodyDr) + part("Sum.floors", floorDr) + part("Sum.walls", wallDr - floorDr - bodyDr);
}

function particulars(event: Event, localizer: Localizer): Blanks {
  switch (event.type) {
    case "explodes":
      return { reach: radiiText(localizer, event) };
    case "scatters":
      return { direction: localizer.label("direction", String(event.direction)) };
    case "detonated": {
      const [[x, y, height], [left, top]] = [event.position, cornerOf(event)];
      return { east: toTenths(x - left), south: toTenths(y - top), height: toTenths(height) };
    }
    case "unreadable":
    case "unreadableCharge":
      return { cause: localizer.reason(event.reason) };
    case "collateral":
      return {
        by: 3 * yardsFor(event),
        yards: localizer.say("Count.yards", { count: yardsFor(event) }),
        walls: coverText(localizer, event),
      };
    case "knockback":
      return { moved: yardsText(localizer, event.moved) };
    case "condition":
      return { state: stateText(localizer, event.state, event.object) };
    case "result":
      return { text: resultText(localizer, event) };
    default:
      return {};
  }
}

export const formatter: EventFormatter<Event> = {
  sections: ["gurps"],
  format(event, localizer, nameOf) {
    const blanks = localizer.blanks(event);
    if (event.who) blanks.who = nameOf(event.who);
    if (event.about) blanks.about = nameOf(event.about);
    if ("yards" in event) blanks.yards = yardsText(localizer, event.yards);
    if ("factor" in event) blanks.wound = woundText(localizer, event);
    if ("dice" in event && "roll" in event)
      blanks.rolled = rolledText(localizer, event, "rolled" in event ? event.rolled : event.damage);
    if ("terms" in event) {
      blanks.terms = sumOf(localizer, event.terms);
      blanks.always = alwaysText(localizer, event);
      blanks.outcome = localizer.say(event.success ? "Sum.success" : "Sum.failure");
    }
    if (event.type === "timePasses" && !event.count) return localizer.say("Event.noTimePasses");
    const variant = variantOf(event);
    return localizer.say(`Event.${event.type}${variant ? `.${variant}` : ""}`, {
      ...blanks,
      ...particulars(event, localizer),
    });
  },
};

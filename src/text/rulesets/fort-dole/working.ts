import type { Event } from "../../../rules/rulesets/fort-dole/events.ts";
import type { Telling } from "../../report/reporter.ts";
import { Adding, inAll, type Sum, type Working } from "../../report/working.ts";

type Work = Extract<Event, { type: "work" }>;

/** What took HP, if this working is of such a thing. */
function causeOf({ kind, zone = "torso" }: Work, telling: Telling): string | undefined {
  if (kind.startsWith("damage")) return telling.say("Work.damageTo", { zone: telling.label("zone", zone) });
  const cause = /^(blast|wave|bleeds)(Shielded)?$/.exec(kind)?.[1];
  return cause && telling.say(`Work.${cause}`);
}

function sumOf(work: Work, telling: Telling): Sum | undefined {
  const { kind, amount = 0, base = amount, less = 0, by = 1, steps = 1 } = work;
  const sum = new Adding(telling).plus(telling.say("Work.damage"), base);
  if (kind === "waveFades") {
    sum.times(telling.say("Work.stepsLeft"), steps).over(telling.say("Work.reach"), by);
    return sum.rounded().gives(telling.say("Work.fadedWave"), amount);
  }
  const cause = causeOf(work, telling);
  if (!cause) return undefined;
  sum
    .plus(telling.say(kind.startsWith("damage") ? "Work.armor" : "Work.barrier"), -less)
    .times(telling.say("Work.zoneFactor"), by);
  if (kind.endsWith("Halved")) sum.over(telling.say("Work.limb"), 2).rounded();
  return sum.gives(cause, amount, telling.say("Work.hp"));
}

function sumsOf(event: Event, telling: Telling): Working[] {
  if (event.type === "tag" || event.type === "result") return [];
  if (event.type !== "save") return [(event.type === "work" && sumOf(event, telling)) || telling.text(event)];
  const { die, bonus, attribute, save, needed, passed } = event;
  const sum = new Adding(telling).plus("d20", die).plus(telling.label("attribute", attribute), bonus);
  const label = telling.say(passed ? "Work.saved" : "Work.notSaved", { save: telling.label("save", save), needed });
  return [sum.gives(label, die + bonus)];
}

export function workingOf(events: readonly Event[], telling: Telling): Working[] {
  const losses = events.flatMap((event): [string, number][] => {
    const cause = event.type === "work" && causeOf(event, telling);
    return cause ? [[cause, event.amount ?? 0]] : [];
  });
  const hp = events.find((event) => event.type === "result")?.changes.find(({ figure }) => figure === "hp");
  const total = hp ? inAll(telling, losses, telling.say("Work.allHp"), -hp.change, telling.say("Work.hp")) : [];
  return [...events.flatMap((event) => sumsOf(event, telling)), ...total];
}

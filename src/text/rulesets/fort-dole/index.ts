import type { Event } from "../../../rules/rulesets/fort-dole/events.ts";
import type { Term } from "../../../rules/shared/terms.ts";
import type { EventFormatter } from "../../formatters.ts";
import type { Localizer } from "../../localizer.ts";
import { sumOf } from "../../terms.ts";
import { type Blanks, signed } from "../../translator.ts";
import { missionParticulars } from "./missions.ts";

/** Such as "Difficulty 8 (12 range, −4 burst)." One part alone is no sum. */
export function difficultyOf(localizer: Localizer, { terms, total }: { terms: Term[]; total: number }): string {
  const [first, second] = terms;
  const parts = second || !first ? sumOf(localizer, terms) : localizer.label("term", first.why);
  return localizer.say(!second && first?.why === "difficulty" ? "Sum.plain" : "Sum.difficulty", {
    total,
    terms: parts,
  });
}

export function changesIn(localizer: Localizer, { changes }: Extract<Event, { type: "result" }>): string[] {
  return changes.map(({ figure, change, now }) =>
    localizer.say(figure === "bleeding" && !now ? "Result.staunched" : `Result.${figure}`, {
      change: signed(localizer, change),
      now,
    }),
  );
}

/** The string that an event takes where its `kind` does not pick it, and the blanks that need working out. */
function particulars(event: Event, localizer: Localizer): [variant: string | undefined, blanks?: Blanks] {
  switch (event.type) {
    case "roll":
      return [undefined, { terms: sumOf(localizer, event.terms, true) }];
    case "difficulty":
      return [undefined, { sum: difficultyOf(localizer, event) }];
    case "because":
      return [undefined, { reason: localizer.reason(event.reason) }];
    case "observed":
      return [event.arms.length ? "armed" : "unarmed", { arms: localizer.list(event.arms) }];
    case "save":
      return [event.passed ? "passed" : "failed", { total: event.die + event.bonus }];
    case "stress": {
      const cut = event.change ? "stops" : "stays";
      return [event.stopsAt === undefined ? "changes" : cut, { change: signed(localizer, event.change) }];
    }
    case "offer":
      return [event.kind, { change: signed(localizer, event.change ?? 0) }];
    case "result":
      return [undefined, { changes: localizer.list(changesIn(localizer, event)) }];
    case "briefing":
    case "debriefing":
    case "objective":
    case "reported":
    case "officer":
      return missionParticulars(event, localizer);
    case "seen":
    case "detonated":
      return [undefined];
    default:
      return [event.kind, { direction: localizer.label("direction", String(event.direction)) }];
  }
}

export const formatter: EventFormatter<Event> = {
  sections: ["fort-dole"],
  format(event, localizer, nameOf) {
    const [variant, worked] = particulars(event, localizer);
    const blanks = localizer.blanks(event);
    for (const role of ["who", "about"] as const) if (event[role]) blanks[role] = nameOf(event[role]);
    if ("names" in event && event.names) blanks.names = localizer.list(event.names.map(nameOf));
    return localizer.say(variant ? `Event.${event.type}.${variant}` : `Event.${event.type}`, { ...blanks, ...worked });
  },
};

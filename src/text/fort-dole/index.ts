import type { Event, Term } from "../../rules/fort-dole/events.ts";
import type { Teller } from "../tellers.ts";
import type { Voice } from "../voice.ts";
import { type Blanks, signed } from "../words.ts";

/** Such as "12 range, −4 burst". */
export function sumOf(voice: Voice, terms: Term[], signAll: boolean): string {
  const term = ({ why, by }: Term, index: number): string =>
    voice.say("Sum.term", { by: index || signAll ? signed(voice.words, by) : by, why: voice.label("term", why) });
  return voice.words.list(terms.map(term));
}

/** Such as "Difficulty 8 (12 range, −4 burst)." One part alone is no sum. */
export function difficultyOf(voice: Voice, { terms, total }: { terms: Term[]; total: number }): string {
  const [first, second] = terms;
  const parts = second || !first ? sumOf(voice, terms, false) : voice.label("term", first.why);
  return voice.say(!second && first?.why === "difficulty" ? "Sum.plain" : "Sum.difficulty", { total, terms: parts });
}

/** The string that an event takes where its `kind` does not pick it, and the blanks that need working out. */
function particulars(event: Event, voice: Voice): [variant: string | undefined, blanks?: Blanks] {
  const { words } = voice;
  switch (event.type) {
    case "roll":
      return [undefined, { terms: sumOf(voice, event.terms, true) }];
    case "difficulty":
      return [undefined, { sum: difficultyOf(voice, event) }];
    case "because":
      return [undefined, { reason: voice.reason(event.reason) }];
    case "observed":
      return [event.arms.length ? "armed" : "unarmed", { arms: words.list(event.arms) }];
    case "save":
      return [event.passed ? "passed" : "failed", { total: event.die + event.bonus }];
    case "stress": {
      const cut = event.change ? "stops" : "stays";
      return [event.stopsAt === undefined ? "changes" : cut, { change: signed(words, event.change) }];
    }
    case "offer":
      return [event.kind, { change: signed(words, event.change ?? 0) }];
    case "result": {
      const changes = event.changes.map(({ figure, change, now }) =>
        voice.say(figure === "bleeding" && !now ? "Result.staunched" : `Result.${figure}`, {
          change: signed(words, change),
          now,
        }),
      );
      return [undefined, { changes: words.list(changes) }];
    }
    case "seen":
    case "detonated":
      return [undefined];
    default:
      return [event.kind, { direction: voice.label("direction", String(event.direction)) }];
  }
}

export const teller: Teller<Event> = {
  sections: ["fort-dole"],
  tell(event, voice, nameOf) {
    const [variant, worked] = particulars(event, voice);
    const blanks = voice.blanks(event);
    for (const role of ["who", "about"] as const) if (event[role]) blanks[role] = nameOf(event[role]);
    if ("names" in event && event.names) blanks.names = voice.words.list(event.names.map(nameOf));
    return voice.say(variant ? `Event.${event.type}.${variant}` : `Event.${event.type}`, { ...blanks, ...worked });
  },
};

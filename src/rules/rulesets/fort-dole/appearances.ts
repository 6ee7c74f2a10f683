import { type Appearances, type Bleeding, changeBy } from "../../glimpse.ts";
import { STATES, WOUND } from "./body.ts";
import type { Event } from "./events.ts";

/** How it looks to lose this many HP a turn. */
export function bleedingSeen(rate: number): Bleeding | undefined {
  if (!rate) return undefined;
  return rate >= WOUND.heavy.bleeds ? "bleedingBadly" : "bleeding";
}

const changeIn = ({ changes }: Extract<Event, { type: "result" }>, wanted: string) =>
  changes.find(({ figure }) => figure === wanted);

export const APPEARANCES: Appearances<Event> = {
  looksOf(result, line) {
    if (result.type !== "result") return undefined;
    const [hp, bleeding] = [changeIn(result, "hp"), changeIn(result, "bleeding")];
    if (!hp && !bleeding) return undefined;
    // A card of the first release knows only of the state and the bleeding that it changed.
    const tagged = STATES.findLast((state) => line.some((event) => event.type === "tag" && event.kind === state));
    const state = result.state ?? tagged ?? (hp && hp.now <= 0 ? "down" : "ok");
    const sign = result.bleeding ?? bleedingSeen(bleeding?.now ?? 0);
    return { state, change: changeBy([-(hp?.change ?? 0), bleeding?.change ?? 0]), signs: sign ? [{ sign }] : [] };
  },
  damageIn: (result): Record<string, number> =>
    result.type === "result" ? { hp: -(changeIn(result, "hp")?.change ?? 0) } : {},
};

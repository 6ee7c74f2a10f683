import { sumBy, uniqBy } from "es-toolkit";
import type { Event } from "./events.ts";

export function netOf(earlier: Event, later: Event): Event | undefined {
  if (later.type === "seen") return later;
  if (earlier.type !== "result" || later.type !== "result") return undefined;
  const all = [...earlier.changes, ...later.changes];
  const changes = uniqBy(all, ({ figure }) => figure).map(({ figure }) => {
    const own = all.filter((each) => each.figure === figure);
    return { figure, change: sumBy(own, ({ change }) => change), now: own.at(-1)?.now ?? 0 };
  });
  return { ...later, changes };
}

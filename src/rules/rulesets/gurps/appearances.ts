import { type Appearances, changeBy, type Sign } from "../../glimpse.ts";
import type { Event } from "./events.ts";

export const APPEARANCES: Appearances<Event> = {
  looksOf(result, line) {
    if (result.type !== "result") return undefined;
    const { state, object, lost, wasDown } = result;
    const crippled = line.flatMap((event): Sign[] =>
      event.type === "crippled" ? [{ sign: "crippled", location: event.location }] : [],
    );
    return {
      state,
      ...(object && { object }),
      ...(wasDown && { wasDown }),
      change: changeBy([lost]),
      signs: state === "dead" ? [] : crippled,
    };
  },
  damageIn: (result): Record<string, number> => (result.type === "result" ? { hp: result.lost } : {}),
};

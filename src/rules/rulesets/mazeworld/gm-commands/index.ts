import { DAY_HANDLERS } from "../days.ts";
import { buy } from "../trade/dealing.ts";
import { CLOCK_HANDLERS } from "./clock.ts";
import { CREATURE_HANDLERS } from "./creatures.ts";
import { endCombat } from "./ending.ts";
import type { GmHandlers } from "./handler.ts";
import { PREPARING_HANDLERS } from "./preparing.ts";
import { ROOM_HANDLERS } from "./rooms.ts";
import { THING_HANDLERS } from "./things.ts";
import { TRAVEL_HANDLERS } from "./travel.ts";

/** Every command of the GM's, but for classic's hourly rest. An edition chooses among them. */
export const GM_HANDLERS: Omit<GmHandlers, "rest"> = {
  ...CLOCK_HANDLERS,
  ...DAY_HANDLERS,
  ...CREATURE_HANDLERS,
  ...ROOM_HANDLERS,
  ...THING_HANDLERS,
  ...PREPARING_HANDLERS,
  ...TRAVEL_HANDLERS,
  "end-combat": endCombat,
  buy,
};

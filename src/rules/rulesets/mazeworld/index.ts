import { isEnvenomed } from "./appearances.ts";
import { CREATION } from "./creation/index.ts";
import { consistencyIn } from "./consistency.ts";
import { CURRENT } from "./current.ts";
import { AFTER_FIGHT } from "./gm-commands/ending.ts";
import { type EditionRules, ruleSetOf } from "./rule-set.ts";
import { TRADE } from "./trade/index.ts";

const shared = ruleSetOf(CURRENT, "mazeworld", "mazeworld");

export const mazeworld: EditionRules = {
  ...shared,
  consistencyIn,
  afterFight: AFTER_FIGHT,
  trade: TRADE,
  creation: CREATION,
  upgrade(data, kind) {
    if (kind === "house") for (const figure of ["restPain", "restBlood", "restLimb"]) delete data[figure];
  },
  statuses: [...shared.statuses, { id: "poison", icon: "game-icons:poison-bottle", holds: isEnvenomed }],
};

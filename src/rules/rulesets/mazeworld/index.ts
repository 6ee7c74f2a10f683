import { isEnvenomed } from "./appearances.ts";
import { CREATION } from "./creation/index.ts";
import { CURRENT } from "./current.ts";
import { AFTER_FIGHT } from "./gm-commands/ending.ts";
import { type EditionRules, ruleSetOf } from "./rule-set.ts";

const shared = ruleSetOf(CURRENT, "mazeworld", "mazeworld");

export const mazeworld: EditionRules = {
  ...shared,
  afterFight: AFTER_FIGHT,
  creation: CREATION,
  statuses: [...shared.statuses, { id: "poison", icon: "game-icons:poison-bottle", holds: isEnvenomed }],
};

import type { RuleSet } from "../rules/rule-set.ts";
import { salvage } from "../rules/salvage.ts";
import { setting } from "./settings.ts";
import { objectIn } from "./stored-text.ts";
import { SYSTEM } from "./system.ts";

/* The figures that belong to the world and to no scene. One setting holds them, by rule set. */

/** What a journal's entry has in place of a document's UUID. */
export const worldUuid = (rules: RuleSet): string => `World.${rules.id}`;

const everyWorld = (): Record<string, unknown> => objectIn(setting("world")) ?? {};

/** With the default in place of each figure that cannot be read. */
export function worldOf(rules: RuleSet): object {
  return rules.world ? salvage(rules.world, everyWorld()[rules.id]).value : {};
}

export function saveWorld(rules: RuleSet, figures: object): Promise<unknown> {
  return game.settings.set(SYSTEM, "world", JSON.stringify({ ...everyWorld(), [rules.id]: figures }));
}

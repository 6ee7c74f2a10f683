import { attempt, Refusal } from "../rules/reason.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { parse } from "../rules/schema.ts";
import { isNewerWorld, setting } from "./settings.ts";
import { SYSTEM } from "./system.ts";

function houseRules(): Record<string, object> {
  return JSON.parse(setting("house") || "{}");
}

export function houseOf(rules: RuleSet): object {
  const house = attempt(() => parse(rules.house, houseRules()[rules.id] ?? {}));
  if (house instanceof Refusal) throw new Refusal("badHouse", { field: house.reason.path?.join(".") ?? "" });
  return house;
}

export async function saveHouse(rules: RuleSet, figures: object): Promise<void> {
  if (isNewerWorld()) throw new Refusal("newerData");
  await game.settings.set(SYSTEM, "house", JSON.stringify({ ...houseRules(), [rules.id]: figures }));
}

/** `mazeworld/rules`: the rules as a library, for bots and tools. See docs/command-line.md. */
export type { Change } from "./changes.ts";
export { type CompendiumEntry, compendiumOf } from "./compendium.ts";
export { describe, describeEntries, type Shape } from "./describe.ts";
export { Dice, type DiceRecord, type GivenDice, type Random, seededRandom } from "./dice.ts";
export { fixedDice } from "./given-dice.ts";
export { type CreatureOdds, Odds, type RefusedStep } from "./odds.ts";
export { attempt, InvalidInput, type Reason, Refusal } from "./reason.ts";
export { RULE_SETS, ruleSet } from "./registry.ts";
export { countingIds, type Resolution, resolve } from "./resolve.ts";
export type * from "./rule-set.ts";
export { loadScenario, type PlayedScenario, playScenario, type Scenario } from "./scenario.ts";
export { parse } from "./schema.ts";

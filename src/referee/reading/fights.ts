import { notesOn } from "../../models/combat-notes.ts";
import { creatureRules } from "../../models/piles.ts";
import type { Fought } from "../../rules/after-fight.ts";
import { unlessRefused } from "../../rules/reason.ts";
import { RULE_SETS } from "../../rules/registry.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { readEncounter } from "./encounter.ts";
import { Placement } from "./placement.ts";

/* What a rule set's `afterFight` is given of a combat. */

function fightersIn({ combatants }: Combat.Implementation, rules: RuleSet): string[] {
  return [
    ...new Set(combatants.contents.flatMap(({ actor }) => (actor && creatureRules(actor) === rules ? actor.uuid : []))),
  ];
}

/** By rule set, its notes on the combatants as they are now. One whose creatures cannot be read has none. */
export function openingOf(combat: Combat.Implementation): Record<string, object[]> {
  const opening: Record<string, object[]> = {};
  for (const rules of RULE_SETS) {
    const { afterFight } = rules;
    const named = fightersIn(combat, rules);
    if (!afterFight || !named.length) continue;
    const reading = unlessRefused(() => readEncounter(rules, { scene: combat.scene?.id ?? undefined, named }));
    const creatures = Object.entries(reading?.encounter.creatures ?? {}).filter(([id]) => named.includes(id));
    if (reading) opening[rules.id] = creatures.map(([id, creature]) => afterFight.note(id, creature));
  }
  return opening;
}

/** Nothing, if it never began, or was in none of this rule set's rooms. */
export function foughtIn(combat: Combat.Implementation, rules: RuleSet): Fought | undefined {
  const rooms = combat.round > 0 ? new Placement(rules, combat.scene?.id ?? undefined).roomsOf(combat) : [];
  if (!rooms.length) return undefined;
  return {
    fight: { id: combat.id ?? "", round: combat.round },
    rooms,
    at: fightersIn(combat, rules),
    began: notesOn(combat).opening[rules.id],
  };
}

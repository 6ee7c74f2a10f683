import { compact } from "es-toolkit";
import { idsIn, type Reference, referencesIn } from "./references.ts";
import type { Creature, GameEvent, RuleSet } from "./rule-set.ts";
import { own } from "./schema.ts";

/* What a command, an event or a creature names. The rule set says which fields hold ids, so a user's text is never one. */

/** The creatures and rooms in a command, which may be incomplete. */
export function namedByCommand(rules: RuleSet, command: object): string[] {
  return idsIn(rules.command, command, "creature", "room");
}

/** The creatures, things and doors in an event. Those in the command that it offers are not among them. */
export function namedByEvent(rules: RuleSet, event: GameEvent): string[] {
  const dealers = event.dealt?.map(({ by }) => by) ?? [];
  return compact([event.who, event.about, ...dealers, ...(rules.namedIn?.(event) ?? [])]);
}

/** The ids in a creature's figures, its items and the actions that it has declared. */
export function referencesOfCreature(rules: RuleSet, id: string, creature: Creature): Reference[] {
  const inItems = Object.values(creature.items).flatMap((item) => {
    const schema = own(rules.items, item.type);
    return schema ? referencesIn(schema, item) : [];
  });
  const inDeclared = rules.turns.declaredBy(id, creature).flatMap((command) => referencesIn(rules.command, command));
  return [...referencesIn(rules.creature, creature), ...inItems, ...inDeclared];
}

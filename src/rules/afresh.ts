import { differenceWith, isEqual, pick } from "es-toolkit";
import { unlessRefused } from "./reason.ts";
import { planningTools, resolve } from "./resolve.ts";
import type { Command, Encounter, RuleSet } from "./rule-set.ts";
import { own, parse } from "./schema.ts";
import { fieldsWith } from "./traits.ts";

/* A suggestion is made before the turn. By the time that it is played, its target may have fallen. */

/** The encounter with one creature's declarations taken back. */
function withdrawn(rules: RuleSet, encounter: Encounter, by: string): Encounter {
  const creature = own(encounter.creatures, by);
  const none = pick(parse(rules.creature, {}), fieldsWith("declared", rules.creature));
  return creature ? { ...encounter, creatures: { ...encounter.creatures, [by]: { ...creature, ...none } } } : encounter;
}

/** Nothing, if the command does not wait for the turn, or is refused. */
function declaring(rules: RuleSet, encounter: Encounter, command: Command): Encounter | undefined {
  const declaration = rules.turns.declare(encounter, command);
  return declaration && unlessRefused(() => resolve(rules, encounter, declaration, planningTools()))?.after;
}

/**
 * The encounter with a creature's declarations suggested afresh, in the middle of a turn that is being resolved. It
 * gets no more actions than it had, and none if it has nothing sensible to do. Nothing, if they still make sense.
 */
export function declaredAfresh(
  rules: RuleSet,
  encounter: Encounter,
  by: string,
  against?: string,
): Encounter | undefined {
  const creature = own(encounter.creatures, by);
  const declared = creature ? rules.turns.declaredBy(by, creature) : [];
  if (!creature || !declared[0] || rules.tactics.isSensible(encounter, declared[0])) return undefined;

  let afresh = withdrawn(rules, encounter, by);
  // The rules themselves tell why one who is down does not act.
  if (!rules.tactics.hasYetToAct(afresh, by)) return undefined;
  const placesIn = (each: Encounter): Command[] => rules.turns.declared(each, [creature.room], []);
  const places = placesIn(encounter);
  for (const command of rules.tactics.plan(afresh, by, against).commands.slice(0, declared.length)) {
    const next = declaring(rules, afresh, command);
    // The turn's order is settled, so an action that needs a new place in it would never be played.
    if (!next || differenceWith(placesIn(next), places, isEqual).length) break;
    afresh = next;
  }
  return afresh;
}

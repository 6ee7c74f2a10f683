import { isEqual, memoize } from "es-toolkit";
import { creatureOf } from "../models/figures.ts";
import { houseOf } from "../models/house.ts";
import { creatureRules } from "../models/piles.ts";
import { userOf, viewOf } from "../referee/reading/knowledge.ts";
import { readEncounter } from "../referee/reading/encounter.ts";
import { attempt, Refusal } from "../rules/reason.ts";
import { RULE_SETS } from "../rules/registry.ts";

/** The combatants that this user may know of. If their rooms cannot be read, Foundry's own rule is left to decide. */
function knownIn({ combatants, scene }: Combat.Implementation): Set<string | null> {
  const known = new Set(combatants.map(({ id }) => id));
  for (const rules of RULE_SETS) {
    const playing = combatants.filter(({ actor }) => creatureRules(actor) === rules);
    if (!playing.length) continue;
    const named = playing.map(({ actor }) => actor?.uuid);
    const reading = attempt(() => readEncounter(rules, { scene: scene?.id ?? undefined, named }));
    if (reading instanceof Refusal) continue;
    const view = viewOf(userOf(game.user), rules, reading.encounter);
    for (const { id, actor } of playing) if (!view.sees(actor?.uuid ?? "")) known.delete(id);
  }
  return known;
}

/** The tracker asks for each row at each draw, so the answers are kept until the world changes. */
const remembered = new Map<Combat.Implementation, Set<string | null>>();
const known = memoize(knownIn, { cache: remembered });

/** Redraws the tracker if somebody has come into view, or gone out of it. */
export function refreshTracker(): void {
  const before = [...remembered];
  remembered.clear();
  if (before.some(([combat, ids]) => game.combats.has(combat.id ?? "") && !isEqual(ids, known(combat))))
    void ui.combat?.render();
}

/** The figure that the rules give a combatant in the tracker. One with no creature has none. */
export function initiativeOf({ actor }: Combatant.Implementation): number | undefined {
  const rules = creatureRules(actor);
  return actor && rules ? rules.turns.initiative(creatureOf(actor), houseOf(rules)) : undefined;
}

export class MazeWorldCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** Macros and modules roll through the combatant, which does not ask its combat. The formula is a plain number. */
  protected override _getInitiativeFormula(): string {
    return String(initiativeOf(this) ?? 0);
  }

  /** The combat tracker lists only those whom the user may know of. */
  override get visible(): boolean {
    return super.visible && (game.user.isGM || !this.parent || known(this.parent).has(this.id));
  }
}

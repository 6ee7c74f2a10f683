import { termsOf, totalOf } from "../../shared/terms.ts";
import { helplessness, isReeling } from "./body.ts";
import type { Attack } from "./commands.ts";
import type { Creature, House } from "./figures.ts";
import type { Play, Someone } from "./play.ts";
import { type SuccessRoll, successRoll, verdictOf } from "./success.ts";
import { POSTURE_DEFENCE } from "./tables.ts";

/** What a creature's Dodge is made of as things stand. A dive adds to it. */
export function dodgeTerms(creature: Creature): Record<string, number> {
  const { dodge, posture, stunned } = creature;
  return {
    dodge,
    reeling: isReeling(creature) ? Math.ceil(dodge / 2) - dodge : 0,
    [posture]: POSTURE_DEFENCE[posture],
    stunned: stunned ? -4 : 0,
  };
}

export const effectiveDodge = (creature: Creature): number => totalOf(termsOf(dodgeTerms(creature)));

export const canDodge = (attacker: Creature, target: Creature): boolean => target !== attacker && !helplessness(target);

/** Whether the one aimed at will try, if nobody is asked. */
export function dodgesUnasked(house: House, attacker: Creature, target: Creature, { dodges }: Attack): boolean {
  return canDodge(attacker, target) && (dodges ?? house.dodgeByDefault);
}

function tries(play: Play, attacker: Creature, { id: who, creature }: Someone, command: Attack, damage: string) {
  if (command.dodges !== undefined) return command.dodges;
  const { dodgeByDefault } = play.house;
  const fallback = dodgeByDefault ? "dodge" : "stay";
  // The GM's creatures do not catch a character helpless because its player is away.
  const askGm = !dodgeByDefault && !!attacker.npc && !creature.npc;
  const question = { kind: "dodge", who, data: { damage }, options: ["dodge", "stay"], fallback, askGm };
  return (play.tools.ask?.([question])[0] ?? fallback) === "dodge";
}

/** Lets the one aimed at Dodge an attack that is on target. Returns the margin of a Dodge that succeeds. */
export function dodgeAttack(
  play: Play,
  attacker: Creature,
  command: Attack,
  hit: SuccessRoll,
  damage: string,
): number | undefined {
  const target = command.at === undefined ? undefined : play.someone(command.at);
  if (!target || !canDodge(attacker, target.creature)) return undefined;
  if (play.house.criticalsStrike && verdictOf(hit) === "critical") return undefined;
  if (!tries(play, attacker, target, command, damage)) return undefined;
  const { id: who, creature } = target;
  const rolled = successRoll(play.dice, "dodge", termsOf(dodgeTerms(creature)), who);
  play.tell({ type: "dodges", who, success: rolled.success });
  play.tell({ type: "dodgeRoll", who, ...rolled });
  if (!rolled.success) return undefined;
  play.mark(target, "dodges");
  return rolled.skill - rolled.roll;
}

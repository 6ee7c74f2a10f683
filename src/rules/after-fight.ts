import type { Command, Creature, Fight } from "./rule-set.ts";

/** A combat that the GM has ended. */
export interface Fought {
  /** With the last round that began. */
  fight: Fight;
  rooms: string[];
  /** Its combatants at the end. */
  at: string[];
  /** What was noted of each combatant at its start. Nothing, if it was begun in some other way than by Start Combat. */
  began: object[] | undefined;
}

/** What a rule set posts when a combat is ended. */
export interface AfterFight<Being extends Creature, C extends Command> {
  /** What must be remembered of a combatant as the fight starts. The combat keeps it, even if the creature leaves. */
  note(id: string, creature: Being): object;
  command(fought: Fought): C;
}

import type { Command, Encounter } from "./rule-set.ts";

/** Why a creature would do what is suggested, or would do nothing. Its words are `Tactics.<why>` in `lang/`. */
export type Motive =
  | "again"
  | "newTarget"
  | "best"
  | "told"
  | "other"
  | "reloads"
  | "clearsJam"
  | "draws"
  | "closesIn"
  | "getsInRange"
  | "putsOut"
  | "waits"
  | "seesNobody"
  | "foesDown"
  | "blind"
  | "noAttack"
  | "outOfRange"
  | "endangersOwn"
  | "hidden"
  | "bystander"
  | "restrained"
  | "done"
  | "cannotAct";

/** What a creature could do with the rest of its turn. */
export interface Suggestion<C extends Command = Command> {
  /** In order. There are none if it does nothing at all. */
  commands: C[];
  why: Motive;
  /** The item that it uses, its target, and the shots in each attack, where it has them. */
  with?: string | undefined;
  at?: string | undefined;
  shots?: number | undefined;
  /** The harm to expect, where 1 takes an unhurt foe out of the fight. */
  harm: number;
}

/** What an attack's form starts from. */
export type UsualAttack = Pick<Suggestion, "with" | "at" | "shots">;

/**
 * What creatures would sensibly do. It rolls nothing and changes nothing. A suggestion is not refused as things stand,
 * names only what the creature can see, and cannot hurt its own side or a bystander.
 */
export interface Tactics<E extends Encounter = Encounter, C extends Command = Command> {
  /** Whether it is able to act, and has an action left this turn that it has not declared. */
  hasYetToAct(encounter: E, id: string): boolean;
  /** What it would do. Given a target, it attacks that one if it can, and then `why` is not `best` and `at` is that one. */
  plan(encounter: E, id: string, at?: string): Suggestion<C>;
  /**
   * What several would do in one turn. They spread their fire, and keep out of each other's blasts. They allow
   * for the `settled` commands of others in the same way.
   */
  planAll(
    encounter: E,
    ids: readonly string[],
    at?: Readonly<Record<string, string>>,
    settled?: readonly C[],
  ): Record<string, Suggestion<C>>;
  /** All that it could sensibly do: the plan first, then one for each other weapon, then such things as reloading. */
  choices(encounter: E, id: string, at?: string): Suggestion<C>[];
  /** Whether a command that was planned earlier can still be played, at a foe worth it, and safely. It may be declared. */
  isSensible(encounter: E, command: C): boolean;
  /** Whether it is out of the fight, so that no suggestion attacks it unbidden. */
  isDown(creature: E["creatures"][string]): boolean;
  /** Of these items, the one that it used last or else the best, with a foe for it. It need not be able to act. */
  usual(encounter: E, id: string, items: readonly string[], at?: string): UsualAttack;
}

import { pick, pickBy } from "es-toolkit";
import { klona } from "klona/json";
import type { Creature, Encounter, GameEvent, RuleSet } from "./rule-set.ts";
import { parse } from "./schema.ts";
import { fieldsWith } from "./traits.ts";

export interface User {
  gm: boolean;
  /** Whether the user has the right to read this creature's sheet. */
  observes(creature: string): boolean;
}

/** What one user may know. Cards, the panel, markers and warnings all go through it. */
export interface View {
  gm: boolean;
  /** Whether the user may know that the creature is there. */
  sees(creature: string): boolean;
  /** Whether the user may know its figures. */
  observes(creature: string): boolean;
  events<V extends GameEvent>(events: readonly V[]): V[];
  /** A copy of the encounter without what is hidden. */
  encounter<E extends Encounter>(encounter: E): E;
  /** That copy as the user would have to guess it: a default creature stands in for each that they cannot observe. */
  guess<E extends Encounter>(known: E): E;
}

export const GM: User = { gm: true, observes: () => true };

/** A player with no right to anything. What is written for everyone is written for this user. */
export const STRANGER: User = { gm: false, observes: () => false };

export function viewFor(user: User, rules: RuleSet, isHidden: (creature: string) => boolean): View {
  const observes = (creature: string): boolean => user.gm || user.observes(creature);
  const sees = (creature: string): boolean => !isHidden(creature) || observes(creature);
  const shows = ({ type, who, about, hidden }: GameEvent): boolean => {
    const role = rules.eventRoles[type] ?? "beat";
    if (hidden || role === "offer" || (about && !sees(about))) return false;
    if (!who) return true;
    return role === "beat" || role === "tag" ? sees(who) : observes(who);
  };
  return {
    gm: user.gm,
    sees,
    observes,
    events: (events) => events.filter((event) => user.gm || shows(event)),
    encounter(encounter) {
      if (user.gm) return encounter;
      const known = klona({ ...encounter, creatures: pickBy(encounter.creatures, (_, id) => sees(id)) });
      rules.conceal(known);
      return known;
    },
    guess(known) {
      const standing = Object.entries(known.creatures).flatMap(([id, creature]) => {
        if (observes(id)) return [[id, creature]];
        if (rules.stateOf(creature) === rules.states.at(-1)) return [];
        const plain = pick(creature, [
          "name",
          "team",
          "hidden",
          ...(fieldsWith("public", rules.creature) as (keyof Creature)[]),
        ]);
        return [[id, { ...parse(rules.creature, {}), ...plain, items: {} }]];
      });
      return { ...known, creatures: Object.fromEntries(standing) };
    },
  };
}

import type { Card, Entry } from "../models/card.ts";
import type { Resolution } from "../rules/resolve.ts";
import type { Command, Encounter, Fight, RuleSet } from "../rules/rule-set.ts";
import { fieldsWith } from "../rules/traits.ts";

/* Which round of which combat a card belongs to. */

/** The combat whose turns an actor follows. The GM's own commands follow that of their scene. */
export function fightOf({ by = "" }: Command, { creatures, rooms }: Encounter): Fight | null {
  return rooms[creatures[by]?.room ?? ""]?.fight ?? Object.values(rooms).find((room) => room.fight)?.fight ?? null;
}

/** Setting up a room that the players have not found is part of no round, so a rewind leaves it alone. */
export function isInPlay(rules: RuleSet, before: Encounter, { after, changes }: Resolution): boolean {
  const isOpen = ({ rooms, creatures }: Encounter, [group, id = ""]: string[]): boolean => {
    const room = rooms[group === "rooms" ? id : (creatures[id]?.room ?? "")];
    return !!room && (rules.isDiscovered?.(room) ?? true);
  };
  return !changes.length || changes.some(({ path }) => isOpen(before, path) || isOpen(after, path));
}

/** Sets the rooms that are in the fight `now` to the fight `then`. With none `now`, that is all that have none. */
export function setClock({ rooms }: Encounter, now: Pick<Fight, "id"> | null, then: Fight | null): void {
  for (const room of Object.values(rooms))
    if (room.fight?.id === now?.id) room.fight = then && { id: then.id, round: then.round };
}

/** What a creature has used or declared of the present round is no business of an action that belongs to another. */
export function withoutCreatureClocks(rules: RuleSet, resolution: Resolution): Resolution {
  const clocks = fieldsWith("clock", rules.creature);
  const changes = resolution.changes.filter(
    ({ path: [group, , field = ""] }) => group === "rooms" || !clocks.includes(field),
  );
  return { ...resolution, changes };
}

/** A card's entries, with only the changes to what is declared, or only the others. */
export function declaring(rules: RuleSet, entries: readonly Entry[], only: boolean): Entry[] {
  const paths = fieldsWith("declared", rules.creature).map((field) => `system.${field}`);
  return entries.map((entry) => ({
    ...entry,
    changes: entry.changes.filter(({ path }) => paths.includes(path) === only),
  }));
}

/** A card's entries as Undo writes them. What was declared for a round that has passed comes back with that round. */
export function entriesToUndo(rules: RuleSet, { entries, clock }: Pick<Card, "entries" | "clock">): readonly Entry[] {
  const passed = !!clock && (game.combats.get(clock.id)?.round ?? Infinity) > clock.round;
  return passed ? declaring(rules, entries, false) : entries;
}

import { omit, pick } from "es-toolkit";
import type { Card, Entry, FieldChange } from "../../models/card.ts";
import { figuresOf } from "../../models/figures.ts";
import { changesBetween } from "../../rules/changes.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { parse } from "../../rules/schema.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import { fieldsWith, refundOf, type Trait } from "../../rules/traits.ts";
import { actorOf } from "../reading/placement.ts";

/* Small ways to make a journal's entries, and to pick among their changes. */

export type ActorOrItem = Actor.Implementation | Item.Implementation;

/** The fields that differ, as a journal names them: by their dotted paths under `prefix`. */
export function changesUnder(prefix: string[], before: object, after: object): FieldChange[] {
  return changesBetween(before, after).map((change) => ({ ...change, path: [...prefix, ...change.path].join(".") }));
}

/** The entry with only the changes that pass a test. */
export function keepChanges(entry: Entry, test: (change: FieldChange) => boolean): Entry {
  return { ...entry, changes: entry.changes.filter(test) };
}

/** The entry with changes that are skipped without a word if something is in their way. */
export function loosened(entry: Entry): Entry {
  return { ...entry, changes: entry.changes.map((change) => ({ ...change, loose: true })) };
}

/** The entries that put these documents' figures of one trait back to their defaults. */
export function resetEntries(trait: Trait, documents: ActorOrItem[]): Entry[] {
  return documents.flatMap((document) => {
    const schema = subtypeOf(document)?.figures;
    const fields = schema ? fieldsWith(trait, schema) : [];
    if (!schema || !fields.length) return [];
    const changes = changesUnder(["system"], pick(figuresOf(document), fields), pick(parse(schema, {}), fields));
    return changes.length ? loosened({ uuid: document.uuid, name: document.name, changes }) : [];
  });
}

/** The UUIDs of the tokens and actors that these entries create. */
export function creaturesMadeBy(entries: readonly Entry[]): string[] {
  return entries.flatMap(({ uuid, changes }) =>
    /(Token|Actor)\.\w+$/.test(uuid) && changes[0]?.path === "" && changes[0].after ? uuid : [],
  );
}

/** Whether a change is to the actions that a creature has declared. */
export function isDeclaration(rules: RuleSet, { path }: FieldChange): boolean {
  return fieldsWith("declared", rules.creature).some((field) => path === `system.${field}`);
}

export function withoutDeclarations(rules: RuleSet, entries: readonly Entry[]): Entry[] {
  return entries.map((entry) => keepChanges(entry, (change) => !isDeclaration(rules, change)));
}

/** Other actions may have added to a tally since, so Undo gives back only this card's share of it. */
function withRefunds(rules: RuleSet, entry: Entry): Entry {
  const actor = actorOf(entry.uuid);
  const changes = entry.changes.map((change) => {
    const field = change.path.replace("system.", "");
    const refund = refundOf(rules.creature, field);
    if (!actor || !refund) return change;
    const now = figuresOf(actor)[field];
    return { ...change, before: refund(now, change.before, change.after), after: now };
  });
  return { ...entry, changes };
}

/** Whether the combat has left a card's round behind, or is over. */
export const hasPassed = (clock: Card["clock"]): boolean =>
  !!clock && (game.combats.get(clock.id)?.round ?? Infinity) > clock.round;

/** A card's entries as Undo writes them. */
export function entriesToUndo(rules: RuleSet, { entries, clock }: Pick<Card, "entries" | "clock">): readonly Entry[] {
  // A creature that the card made is deleted as it is, so the card's other changes to it need no undoing.
  const made = creaturesMadeBy(entries);
  const isDeletedAnyway = ({ uuid, changes }: Entry): boolean =>
    made.some((creature) => uuid.startsWith(creature) && (uuid !== creature || changes[0]?.path !== ""));
  const toUndo = entries.filter((entry) => !isDeletedAnyway(entry)).map((entry) => withRefunds(rules, entry));

  // What was declared for a round that has passed comes back only when the combat is rewound to that round.
  return hasPassed(clock) ? withoutDeclarations(rules, toUndo) : toUndo;
}

/** What a journal keeps of a document that is created or deleted: all but Foundry's bookkeeping. */
export function wholeOf(document: { toObject(): object }): Record<string, unknown> {
  return omit(document.toObject() as Record<string, unknown>, ["_stats"]);
}

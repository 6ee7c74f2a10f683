import type { Entry, FieldChange } from "../../models/card.ts";
import { figuresOf, itemData, itemOf } from "../../models/figures.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import type { Item as RulesItem, RuleSet } from "../../rules/rule-set.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import type { Note, Revisions } from "../../text/csv/revisions.ts";
import { changesUnder } from "../writing/entries.ts";
import { rawRooms, roomsPath, storedRooms } from "../reading/rooms.ts";
import { ownItemsOf } from "../reading/tokens.ts";

/** What becomes of a copy, and who or what has it. */
export interface CopyNote extends Note {
  holder: string;
}

export interface RevisedCopies {
  entries: Entry[];
  notes: CopyNote[];
}

/** The fields of an item's document that differ. */
export function itemChanges(before: RulesItem, after: RulesItem): FieldChange[] {
  return changesUnder([], itemData(before), itemData(after));
}

/** A room that cannot be read says so when it is played, and holds up no change to the whole world. */
export function readableRooms(scene: Scene.Implementation, rules: RuleSet): ReturnType<typeof storedRooms> {
  const rooms = rawRooms(scene, rules) && attempt(() => storedRooms(scene, rules));
  return !rooms || rooms instanceof Refusal ? {} : rooms;
}

/** What brings new figures to every copy in the world. The world's items with the ids `except` are left out. */
export function reviseCopies(rules: RuleSet, revisions: Revisions, except = new Set<string>()): RevisedCopies {
  const found: RevisedCopies = { entries: [], notes: [] };
  const isOurs = (document: { type: string }): boolean => subtypeOf(document)?.rules === rules;
  const add = (entry: Entry, holder: string, notes: Note[]): void => {
    if (entry.changes.length) found.entries.push(entry);
    found.notes.push(...notes.map((note) => ({ ...note, holder: note.path.length ? entry.name : holder })));
  };
  const addCreature = (actor: Actor.Implementation, name: string, items: Item.Implementation[]): void => {
    const inner = revisions.within(rules.creature, figuresOf(actor));
    if (inner.notes.length)
      add(
        { uuid: actor.uuid, name, changes: changesUnder(["system"], figuresOf(actor), inner.after) },
        name,
        inner.notes,
      );
    for (const item of items.filter(isOurs)) {
      const { after, notes } = revisions.ofCopy(itemOf(item));
      add({ uuid: item.uuid, name: `${name}: ${item.name}`, changes: itemChanges(itemOf(item), after) }, name, notes);
    }
  };

  for (const item of game.items.filter((each) => isOurs(each) && !except.has(each.id ?? ""))) {
    const before = itemOf(item);
    const { after, notes } = revisions.within(rules.items[before.type], before);
    if (notes.length) add({ uuid: item.uuid, name: item.name, changes: itemChanges(before, after) }, item.name, notes);
  }
  for (const actor of game.actors) addCreature(actor, actor.name, actor.items.contents);
  for (const scene of game.scenes) {
    for (const token of scene.tokens)
      if (token.actor && !token.actorLink) addCreature(token.actor, token.name, ownItemsOf(token));
    for (const [key, room] of Object.entries(readableRooms(scene, rules))) {
      const { after, notes } = revisions.within(rules.room, room);
      const changes = changesUnder([roomsPath(rules), key], room, after);
      add({ uuid: scene.uuid, name: room.name, changes }, room.name, notes);
    }
  }
  return found;
}

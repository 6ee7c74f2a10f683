import { mapValues, memoize } from "es-toolkit";
import { isNewerWorld } from "../../models/settings.ts";
import { isFromHere, isOwnWrite } from "../../models/system.ts";
import { changesBetween } from "../../rules/changes.ts";
import { type Reference, replaceReferences } from "../../rules/references.ts";
import { RULE_SETS } from "../../rules/registry.ts";
import type { Creature, Encounter, Item as RulesItem, RuleSet } from "../../rules/rule-set.ts";
import { own } from "../../rules/schema.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import type { Trait } from "../../rules/traits.ts";
import { takeWorldFiguresOn } from "../importing/arriving.ts";
import { journalOf } from "../writing/journal.ts";
import { readEncounter } from "../reading/encounter.ts";
import { rawRooms } from "../reading/rooms.ts";
import { unlinkedActorsOn } from "../reading/tokens.ts";
import { type ActorOrItem, resetEntries } from "../writing/entries.ts";
import { write } from "../writing/write.ts";

/** The encounter with each id that its rooms, creatures and items hold replaced. */
function withIdsReplaced(rules: RuleSet, encounter: Encounter, replace: (reference: Reference) => string): Encounter {
  const inItem = (item: RulesItem): RulesItem => {
    const schema = own(rules.items, item.type);
    return schema ? replaceReferences(schema, item, replace) : item;
  };
  const inCreature = (creature: Creature): Creature => ({
    ...replaceReferences(rules.creature, creature, replace),
    items: mapValues(creature.items, inItem),
  });
  return {
    ...encounter,
    creatures: mapValues(encounter.creatures, inCreature),
    rooms: mapValues(encounter.rooms, (room) => replaceReferences(rules.room, room, replace)),
  };
}

/**
 * A duplicated or imported scene still names the creatures of the scene that it came from, and its charges answer the
 * same detonators. This makes it name its own tokens instead, and gives it channels of its own.
 */
export async function adoptCopy(scene: Scene.Implementation): Promise<void> {
  const newChannelFor = memoize((_old: string) => foundry.utils.randomID());
  const isOwnToken = (id: string): boolean => id.startsWith(`${scene.uuid}.`);
  const adopt = ({ id, kinds }: Reference): string => {
    const moved = id.replace(/^Scene\.\w{16}\.Token\.(\w{16})/, (old, token) => scene.tokens.get(token)?.uuid ?? old);
    return kinds.includes("channel") && !isOwnToken(moved) ? newChannelFor(id) : moved;
  };

  const copied = unlinkedActorsOn(scene);
  const isPlayedHere = (rules: RuleSet): boolean =>
    !!rawRooms(scene, rules) || copied.some((actor) => subtypeOf(actor)?.rules === rules);

  for (const rules of RULE_SETS.filter(isPlayedHere)) {
    const reading = readEncounter(rules, { scene: scene.id ?? "" });
    const creatures = Object.entries(reading.encounter.creatures).filter(([id]) => isOwnToken(id));
    const before = { ...reading.encounter, creatures: Object.fromEntries(creatures) };
    const after = withIdsReplaced(rules, before, adopt);
    const changes = changesBetween(before, after);
    await write(rules, journalOf(reading, { after, changes, events: [] }), "apply");
  }
  await reset("declared", copied);
  await takeWorldFiguresOn(scene);
}

async function reset(trait: Trait, documents: ActorOrItem[]): Promise<void> {
  for (const rules of RULE_SETS) {
    const entries = resetEntries(
      trait,
      documents.filter((document) => subtypeOf(document)?.rules === rules),
    );
    if (entries.length) await write(rules, entries, "apply");
  }
}

/**
 * Whether a user has just created a document in this tab. One that keeps its id is not a copy: it is being restored.
 */
export function isCopy(options: object): boolean {
  return isFromHere(options) && !isOwnWrite(options) && !("keepId" in options && options.keepId) && !isNewerWorld();
}

/** A place, a pairing or a declaration belongs to one creature or item, so its copy starts with none. */
export function cutTies(copies: ActorOrItem[]): Promise<void> {
  return reset(
    "tie",
    copies.flatMap((copy) => ("items" in copy ? [copy, ...copy.items] : [copy])),
  );
}

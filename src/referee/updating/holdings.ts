import { isEqual } from "es-toolkit";
import { has } from "es-toolkit/compat";
import type { Entry, FieldChange } from "../../models/card.ts";
import { figuresOf, itemOf } from "../../models/figures.ts";
import type { Item as RulesItem, RuleSet } from "../../rules/rule-set.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import type { Holding, Origin } from "../../rules/updating/matching.ts";
import type { Fields } from "../../rules/updating/reissue.ts";
import { itemChanges, readableRooms } from "../importing/revising.ts";
import { ownItemsOf } from "../reading/tokens.ts";
import { roomsPath } from "../reading/rooms.ts";
import { type ActorOrItem, changesUnder } from "../writing/entries.ts";

export interface StoredHolding extends Holding {
  /** The journal's entry that gives it new figures. `earlier` has those of the holdings before it, by UUID. */
  entryFor(after: Fields, earlier: ReadonlyMap<string, Entry>): Entry;
}

const originOf = ({ name, _source }: ActorOrItem): Origin => ({ name, source: _source._stats?.compendiumSource });

/** Every creature, item and room of a rule set that the world stores. Actors come before their tokens. */
export function holdingsOf(rules: RuleSet): StoredHolding[] {
  const isOurs = (document: { type: string }): boolean => subtypeOf(document)?.rules === rules;

  const ofItem = (item: Item.Implementation, holder?: string, carrier?: Origin): StoredHolding => {
    const before = itemOf<RulesItem & Fields>(item);
    const name = holder ? `${holder}: ${item.name}` : item.name;
    return {
      type: before.type,
      figures: before,
      origin: originOf(item),
      carrier,
      holder: holder ?? "",
      entryFor: (after) => ({ uuid: item.uuid, name, changes: itemChanges(before, after as typeof before) }),
    };
  };

  const ofActor = (actor: Actor.Implementation, token?: TokenDocument.Implementation): StoredHolding[] => {
    const { name } = token ?? actor;
    const origin = originOf(token?.baseActor ?? actor);
    const items = (token ? ownItemsOf(token) : actor.items.contents).filter(isOurs);
    const carried = items.map((item) => ofItem(item, name, origin));
    if (!isOurs(actor)) return carried;
    const entryFor: StoredHolding["entryFor"] = (after, earlier) => {
      const changes = changesUnder(["system"], figuresOf(actor), after);
      // A token goes on inheriting each figure that it has not changed itself.
      const ofBase = earlier.get(`Actor.${token?.actorId}`)?.changes ?? [];
      const isOwn = (change: FieldChange): boolean =>
        has(token?._source.delta, change.path) || !ofBase.some((each) => isEqual(each, change));
      return { uuid: actor.uuid, name, changes: changes.filter(isOwn) };
    };
    return [{ type: "creature", figures: figuresOf(actor), origin, holder: name, entryFor }, ...carried];
  };

  const ofScene = (scene: Scene.Implementation): StoredHolding[] => [
    ...scene.tokens.contents.flatMap((token) => (token.actor && !token.actorLink ? ofActor(token.actor, token) : [])),
    ...Object.entries(readableRooms(scene, rules)).map(([key, room]): StoredHolding => {
      const name = room.name || scene.name;
      const changesTo = (after: Fields) => changesUnder([roomsPath(rules), key], room, after);
      return {
        type: "room",
        figures: room,
        origin: { name },
        holder: name,
        entryFor: (after) => ({ uuid: scene.uuid, name, changes: changesTo(after) }),
      };
    }),
  ];

  return [
    ...game.items.filter(isOurs).map((item) => ofItem(item)),
    ...game.actors.contents.flatMap((actor) => ofActor(actor)),
    ...game.scenes.contents.flatMap(ofScene),
  ];
}

/** Tokens come first, so that a write that is cut off has not changed what they inherit. */
export function entriesFor(changed: { holding: StoredHolding; after: Fields }[]): Entry[] {
  const earlier = new Map<string, Entry>();
  const entries = changed.map(({ holding, after }) => {
    const entry = holding.entryFor(after, earlier);
    earlier.set(entry.uuid, entry);
    return entry;
  });
  return entries.filter(({ changes }) => changes.length).reverse();
}

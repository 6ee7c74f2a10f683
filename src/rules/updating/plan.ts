import { isEqual, pick, uniqBy } from "es-toolkit";
import { get } from "es-toolkit/compat";
import { klona } from "klona/json";
import type { Change } from "../changes.ts";
import { itemsWithin } from "../nested-items.ts";
import type { Figures, Item, RuleSet } from "../rule-set.ts";
import { type Holding, type Match, matcher, type Origin } from "./matching.ts";
import { differences, type Fields, merged, type Reissue } from "./reissue.ts";

/** What becomes of one copy, or would if its entry were ticked. */
export interface CopyUpdate {
  /** With none, a creature's figures only follow its items' changes. */
  match: Match | undefined;
  holder: string;
  taken: Change[];
  /** Its own figures, which stay as they are `before`. */
  kept: Change[];
}

export interface UpdatePlan<H extends Holding> {
  copies: CopyUpdate[];
  /** Those that change, each with its new figures. */
  changed: { holding: H; after: Fields }[];
}

/** A creature or an item, wherever it lies. `place` is where its new figures go. */
interface Copy {
  type: string;
  holder: string;
  match: Match | undefined;
  before: Fields;
  after: Fields;
  wanted: Change[];
  place: Fields;
}

const ESTIMATES = "estimates";

/** A figure that stays the GM's own is not our estimate, whatever today's entry says of it. */
function unmarkKept({ before, after }: Copy, kept: Change[]): void {
  const [was, now] = [before[ESTIMATES], after[ESTIMATES]] as (string[] | undefined)[];
  if (now && !isEqual(was, now)) after[ESTIMATES] = now.filter((mark) => !kept.some(({ path }) => path[0] === mark));
}

/** Brings today's figures to a world's copies of the compendiums' entries, except the entries with the ids `skipped`. */
export function planUpdate<H extends Holding>(
  rules: RuleSet,
  reissues: readonly Reissue[],
  world: readonly H[],
  skipped: readonly string[] = [],
): UpdatePlan<H> {
  const matchOf = matcher(reissues, world);
  const schemas: Record<string, Figures> = { ...rules.items, creature: rules.creature, room: rules.room };
  const schemaOf = (type: string) => schemas[type] as Figures;
  const isSkipped = ({ match }: Copy): boolean => !!match && skipped.includes(match.entry.id);

  const copies: Copy[] = [];
  const planned = world.map((holding) => {
    const { type, holder, carrier } = holding;
    const figures = klona(holding.figures);
    const add = (kind: string, origin: Origin, place: Fields, carriedBy?: Origin): void => {
      const match = matchOf(kind, origin, place, carriedBy);
      const before = klona(place);
      const merging = match ? merged(schemaOf(kind), before, match.reissue) : { after: { ...before }, wanted: [] };
      copies.push({ type: kind, holder, match, before, ...merging, place });
    };
    if (type !== "room") add(type, holding.origin, figures, carrier);
    for (const inner of itemsWithin(rules, schemaOf(type), figures))
      add(inner.type, { name: inner.item.name }, inner.item);
    return { holding, after: figures };
  });

  const asItem = (figures: Fields) => figures as unknown as Item;
  const consistency = rules.consistencyIn?.(
    copies.flatMap((copy) => (copy.type === "creature" ? [] : asItem(isSkipped(copy) ? copy.before : copy.after))),
    reissues.filter(({ id }) => !skipped.includes(id)),
  );

  const told: CopyUpdate[] = [];
  const settle = (copy: Copy, isWritten: boolean): void => {
    const { type, before, after, match, holder } = copy;
    if (type === "creature") Object.assign(after, consistency?.following(before, after));
    else Object.assign(after, pick(before, consistency?.stillNeeded(asItem(before), asItem(after)) ?? []));
    const stays = ({ path }: Change): boolean => isEqual(get(before, path), get(after, path));
    const kept = uniqBy(copy.wanted.filter(stays), ({ path }) => path.join());
    unmarkKept(copy, kept);
    const taken = differences(type, before, after);
    if (taken.length + kept.length) told.push({ match, holder, taken, kept });
    // Only what differs is put in its place, since the items inside it are updated in theirs.
    if (isWritten) for (const { path } of taken) copy.place[path[0] as string] = after[path[0] as string];
  };
  for (const copy of copies) {
    settle(copy, !isSkipped(copy));
    if (isSkipped(copy) && copy.type === "creature")
      settle({ ...copy, match: undefined, after: { ...copy.before }, wanted: [] }, true);
  }
  return { copies: told, changed: planned.filter(({ holding, after }) => !isEqual(holding.figures, after)) };
}

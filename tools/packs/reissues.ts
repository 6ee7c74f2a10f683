import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { isEqual, omit, pick, uniq, uniqBy } from "es-toolkit";
import { upgradeWith } from "../../src/models/migrations.ts";
import { gaugesFollowing } from "../../src/rules/ceilings.ts";
import { itemsWithin } from "../../src/rules/nested-items.ts";
import type { Figures, RuleSet } from "../../src/rules/rule-set.ts";
import { parse } from "../../src/rules/schema.ts";
import { subtypeOf } from "../../src/rules/subtypes.ts";
import { fieldsWith } from "../../src/rules/traits.ts";
import type { Reissue } from "../../src/rules/updating/reissue.ts";
import { filesUnder } from "../system/files.ts";
import type { Pack } from "./index.ts";
import type { Data } from "./sources.ts";

/* What has changed in the compendiums since each release, for "Update from the compendium". */

type Packs = Pick<Pack, "name" | "documents">[];

/** A creature or an item as one release shipped it, in today's format. */
interface Shipped {
  id: string;
  type: string;
  name: string;
  /** Without its state, which no update changes. */
  figures: Data;
  carries: Shipped[];
}

const identity = ({ type, name }: Shipped): string => `${type} ${name}`;

function shipped(rules: RuleSet, id: string, type: string, { name, img, ...stored }: Data): Shipped {
  const schema = (type === "creature" ? rules.creature : rules.items[type]) as Figures;
  const upgraded = upgradeWith(rules, structuredClone(omit(stored, ["type"])), type);
  // A gauge that had no maximum is given one when its world is upgraded.
  const figures: Data = parse(schema, { ...gaugesFollowing(schema.entries, parse(schema, {}), upgraded), ...upgraded });
  const state = (["state", "tie", "money"] as const).flatMap((trait) => fieldsWith(trait, schema));
  // A creature's name and picture are also its tokens', so they are left as they are.
  const heading = type === "creature" ? {} : { name, img };
  return { id, type, name: name as string, figures: { ...heading, ...omit(figures, state) }, carries: [] };
}

function entriesIn(rules: RuleSet, packs: Packs): Shipped[] {
  const sealed: Shipped[] = [];
  const read = (id: string, { type, name, img, system, items = [] }: Data): Shipped[] => {
    const subtype = subtypeOf({ type: String(type) });
    if (subtype?.rules !== rules) return [];
    for (const inner of itemsWithin(rules, subtype.figures, system as Data))
      sealed.push(shipped(rules, [id, ...inner.path].join("."), inner.type, inner.item));
    const carries = (items as Data[]).flatMap((item) => read(`${id}.Item.${item._id as string}`, item));
    return [{ ...shipped(rules, id, subtype.kind, { name, img, ...(system as Data) }), carries }];
  };
  const entries = packs.flatMap(({ name, documents }) =>
    documents.flatMap((each) => read(`${name}.${each.items ? "Actor" : "Item"}.${each._id as string}`, each)),
  );
  // A rocket that is sealed in its launcher has no entry of its own.
  const listed = new Set(entries.map(identity));
  return [...entries, ...uniqBy(sealed, identity).filter((item) => !listed.has(identity(item)))];
}

function reissueOf(now: Shipped, earlier: Shipped[], isCopy: (item: Shipped) => boolean): Reissue {
  const changed = Object.keys(now.figures).filter((field) =>
    earlier.some(({ figures }) => !isEqual(figures[field], now.figures[field])),
  );
  const carries = uniqBy(now.carries, identity).flatMap((item) => {
    const was = earlier.flatMap((each) => each.carries.find((old) => identity(old) === identity(item)) ?? []);
    return was.length && ![item, ...was].every(isCopy) ? [reissueOf(item, was, isCopy)] : [];
  });
  return {
    id: now.id,
    type: now.type,
    names: uniq([now, ...earlier].map(({ name }) => name)),
    sourced: [now, ...earlier].every(({ figures }) => !!figures.source),
    now: pick(now.figures, changed),
    was: earlier.map(({ figures }) => pick(figures, changed)),
    carries,
  };
}

const hasChanged = ({ now, carries }: Reissue): boolean => Object.keys(now).length > 0 || carries.some(hasChanged);

/** The packs that `scripts/keep-release.js` has kept of each release. */
export function keptReleases(): Packs[] {
  return filesUnder("tools/packs/releases").map((file) => JSON.parse(gunzipSync(readFileSync(file)).toString()));
}

export function reissuesOf(rules: RuleSet, packs: Packs, releases: Packs[]): Reissue[] {
  const today = entriesIn(rules, packs);
  const earlier = releases.flatMap((release) => entriesIn(rules, release));
  const isCopy = (item: Shipped): boolean =>
    [...today, ...earlier].some((entry) => entry.type === item.type && isEqual(entry.figures, item.figures));
  const versionsOf = (now: Shipped) => earlier.filter(({ id, type }) => id === now.id && type === now.type);
  return today.map((now) => reissueOf(now, versionsOf(now), isCopy)).filter(hasChanged);
}

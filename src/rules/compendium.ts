import compendiums from "#compendiums";
import { memoize } from "es-toolkit";
import { called, nearest } from "./names.ts";
import { InvalidInput } from "./reason.ts";
import type { RuleSet } from "./rule-set.ts";
import type { Path } from "./shared/scenario.ts";

/** A creature or an item of the compendiums, in one language. */
export interface CompendiumEntry {
  /** `creature`, or the kind of item. */
  kind: string;
  name: string;
  lang: string;
  /** As a scenario would write it out. */
  fields: Readonly<Record<string, unknown>>;
}

const entriesOf = memoize((id: string) => JSON.parse(compendiums[id] ?? "[]") as CompendiumEntry[]);

/** All that a scenario of a rule set can be `like`. */
export const compendiumOf = ({ id }: RuleSet): readonly CompendiumEntry[] => entriesOf(id);

/** A name may have a comma of its own. */
const BETWEEN = "; ";

const nameOf = ({ name }: CompendiumEntry): string => name;

/** The one creature or item that is called `name`. Throws `InvalidInput` if there is none, or more than one. */
export function findEntry(rules: RuleSet, what: "creature" | "item", name: string, path: Path): CompendiumEntry {
  const all = compendiumOf(rules);
  const fits = ({ kind }: CompendiumEntry): boolean => (kind === "creature") === (what === "creature");
  const fitting = all.filter(fits);
  const found = called(name, fitting, nameOf);
  if (found.length > 1)
    throw new InvalidInput("like.ambiguous", { name, names: found.map(nameOf).join(BETWEEN) }, { path });
  if (found[0]) return found[0];
  if (called(name, all, nameOf).length) throw new InvalidInput(`like.not.${what}`, { name }, { path });
  const names = nearest(name, fitting.map(nameOf)).join(BETWEEN);
  const { id } = rules;
  if (names) throw new InvalidInput(`like.unknown.${what}`, { name, names, id }, { path });
  const others = Object.keys(compendiums).filter(
    (other) => called(name, entriesOf(other).filter(fits), nameOf).length === 1,
  );
  if (!others.length) throw new InvalidInput(`like.nothingNear.${what}`, { name, id }, { path });
  throw new InvalidInput(`like.elsewhere.${what}`, { name, id, others: others.join(", ") }, { path });
}

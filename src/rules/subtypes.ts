import { upperFirst } from "es-toolkit";
import { RULE_SETS } from "./registry.ts";
import type { Figures, RuleSet } from "./rule-set.ts";

/** An Actor or Item subtype, such as `mazeworldExplosive`, and the kind of thing that it is to its rule set. */
export interface Subtype {
  name: string;
  rules: RuleSet;
  kind: string;
  figures: Figures;
}

export const CARD_TYPE = "card";

export function subtypeName(rules: RuleSet, kind: string): string {
  return rules.prefix + upperFirst(kind);
}

function subtype(rules: RuleSet, kind: string, figures: Figures): Subtype {
  return { name: subtypeName(rules, kind), rules, kind, figures };
}

export const ACTOR_SUBTYPES: Subtype[] = RULE_SETS.map((rules) => subtype(rules, "creature", rules.creature));

export const ITEM_SUBTYPES: Subtype[] = RULE_SETS.flatMap((rules) =>
  Object.entries(rules.items).map(([kind, figures]) => subtype(rules, kind, figures)),
);

const BY_NAME = new Map([...ACTOR_SUBTYPES, ...ITEM_SUBTYPES].map((each) => [each.name, each]));

/** Nothing, for a subtype that a module has added. */
export function subtypeOf(document: { type: string }): Subtype | undefined {
  return BY_NAME.get(document.type);
}

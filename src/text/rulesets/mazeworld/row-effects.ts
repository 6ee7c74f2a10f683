import { compact, pickBy } from "es-toolkit";
import type { AttackKind, Row, TableName } from "../../../rules/rulesets/mazeworld/critical-tables.ts";
import type { Localizer } from "../../localizer.ts";
import { signed } from "../../translator.ts";

/* A critical row's effects, read from its words and put into words. A table may be in either language at any table. */

const KINDS: Record<AttackKind, RegExp> = {
  ranged: /^(ranged|guns?|firearms?|стрельба|стрелковое|дальний|огнестрельное)/,
  melee: /^(melee|unarmed|ближний|рукопашн\S*|холодное)/,
  explosive: /^(explosives?|grenades?|взрывчатка|гранаты?)/,
};

/** The kind of attack that a heading or a cell names, as in "Melee weapons:". */
export function kindIn(heading: string): AttackKind | undefined {
  const words = heading
    .toLowerCase()
    .replaceAll(/[^\p{L} ]| (weapons?|attacks?|бой|оружие)/gu, "")
    .trim();
  return (Object.keys(KINDS) as AttackKind[]).find((kind) => KINDS[kind].exec(words)?.[0] === words);
}

const MALFUNCTIONS = Object.entries({
  eject: /eject|stovepipe|невыброс/,
  feed: /jam|to feed|клин/,
  fire: /misfire|to fire|осечк/,
});

const NUMBER = String.raw`(\d+(?:\.\d+)?)`;
const PAIN = "(?:pain|бол[ьи])";
const LIMB = String.raw`(?:limb(?: damage| dmg)?|ld\b|урон\S*(?: частям тела| конечностям)?)`;
const AND = String.raw`\s*(?:and|&|\+|/|и|,)\s*`;
const BOTH = `(?:${PAIN}${AND}${LIMB}|${LIMB}${AND}${PAIN})`;
const TURNS = String.raw`(\d+) (?:turn|round|ход)`;

/** Its words in one spelling, less what they deny. */
const plain = (words: string): string =>
  words
    .toLowerCase()
    .replaceAll(/(\d),(\d)/g, "$1.$2")
    .replaceAll("−", "-")
    .replaceAll(/double[ds]?|двойн\S+|удвоен\S*/g, "x2")
    .replaceAll(/triple[ds]?|тройн\S+/g, "x3")
    .replaceAll(/(?<!\p{L})[x×х*]\s*(\d)/gu, "x$1")
    .replaceAll(/(?<![\d.x])(\d+(?:\.\d+)?)[x×х]/g, "x$1")
    .replaceAll(/(?<!\p{L})(no|not|never|without|без|не|нет) [^,.;]*/gu, "");

/** What a row's words plainly say. The GM is shown the result, and mends the rest. */
export function effectsIn(table: TableName, words: string): object {
  const text = plain(words);
  const has = (pattern: RegExp): boolean => pattern.test(text);
  const figure = (...patterns: string[]): number | undefined => {
    const found = patterns.map((pattern) => new RegExp(pattern).exec(text)?.[1]).find(Boolean);
    return found === undefined ? undefined : Number(found);
  };
  // In "x2 Pain, x3 limb damage" each factor comes first, and in "Pain x2 limb damage x3" last.
  const leads = new RegExp(`x\\d|${PAIN}|${LIMB}`).exec(text)?.[0].startsWith("x");
  const factor = (of: string): number | undefined => {
    const [before, after] = [`x${NUMBER} (?:to |the )?(?:both )?${of}`, `${of}(?: is| are|:)? x${NUMBER}`];
    return leads ? figure(before, after) : figure(after, before);
  };
  const [pain, limb] = [factor(PAIN), factor(LIMB)];
  const both = factor(BOTH) ?? (pain || limb ? undefined : figure(`x${NUMBER}`));
  const perTurn = figure(String.raw`(\d+) ?% ${PAIN} (?:a|per|each|every|за|в|каждый) (?:turn|round|ход)`);
  const ft = figure(String.raw`(?:ft|пп) ?([+-]?\d+)`, String.raw`([+-]\d+) (?:to |к )?(?:ft|пп)`);
  const stunned = /stun\w*|оглуш\S*?(?=[\s,.;]|$)/.exec(text)?.[0];
  const turns = figure(TURNS, String.raw`turns (\d+)`) ?? 1;
  const common = {
    extraPain: perTurn ? 0 : figure(String.raw`(\d+) ?% (?:extra |more )?${PAIN}`, String.raw`${PAIN} \+(\d+) ?%`),
    wound: has(/deep wound|глубок\S+ ран/) ? "deep" : has(/wound|bleed|(?<!\p{L})ран[ауые]|кровотеч/u) && "light",
    fracture: has(/fractur|broken bone|breaks? a bone|перелом/),
    burning: has(/on fire|catch\w* fire|ablaze|ignit|загора|поджиг/),
    blind: has(/blind|слеп/) && turns,
    effect: (ft || perTurn || stunned) && { name: stunned ?? "", turns, ft, pain: perTurn },
  };
  if (table === "criticals") return { ...pickBy(common, Boolean), pain: both ?? pain ?? 1, limb: both ?? limb ?? 1 };
  const malfunction = MALFUNCTIONS.find(([, pattern]) => has(pattern))?.[0];
  return pickBy({ ...common, malfunction, drop: has(/drop|роня|вырон|выпада/) }, Boolean);
}

/** A row's effects, apart from its factors. */
export function effectsOf(row: Row, localizer: Localizer): string[] {
  const { extraPain, wound, fracture, burning, blind, effect } = row;
  const say = (key: string, blanks = {}): string => localizer.say(`Table.effect.${key}`, blanks);
  const turns = (count: number): string => localizer.say("Count.turns", { count });
  const lasting = [
    effect.name,
    effect.ft && say("ft", { by: signed(localizer, effect.ft) }),
    effect.pain && say("pain", effect),
  ];
  return compact([
    "drop" in row && row.malfunction !== "own" && localizer.label("malfunction", row.malfunction),
    "drop" in row && row.drop && say("drop"),
    extraPain && say("extraPain", { extraPain }),
    wound !== "none" && localizer.label("wound", wound),
    fracture && say("fracture"),
    burning && say("burning"),
    blind && say("blind", { turns: turns(blind) }),
    effect.turns && [...compact(lasting), turns(effect.turns)].join(", "),
  ]);
}

import { clamp, mapValues, round, sumBy, uniq } from "es-toolkit";
import { InvalidInput } from "../../rules/reason.ts";
import { isReeling } from "../../rules/rulesets/gurps/body.ts";
import { type Creature, CreatureFigures, type Item } from "../../rules/rulesets/gurps/figures.ts";
import { parse } from "../../rules/schema.ts";
import { protectionOf } from "./body.ts";
import { explosivesIn, type Found, type Reading, stacked } from "./explosives.ts";
import { nameFrom, numberIn, poundsIn, proseFrom, type Row, rowsOf, type Sheet } from "./file.ts";

export interface Character {
  /** GCS's own, which every copy of a sheet shares. */
  id: string;
  name: string;
  file: string;
  /** A data URL, or empty. */
  portrait: string;
  figures: Pick<
    Creature,
    "hp" | "maxHp" | "dr" | "sm" | "st" | "dx" | "ht" | "speed" | "dodge" | "skills" | "notes" | "source"
  >;
  items: Item[];
}

/** The skills that serve for each delivery, and how far below them it is. Failing those, it is so far below DX. */
const SKILLS: Record<keyof Creature["skills"], [belowDx: number, ...[skill: RegExp, below: number][]]> = {
  thrown: [3, [/^throwing/i, 0]],
  fired: [4, [/^(?:gunner|artillery|guns (?:grenade|gl\b|law|light anti))/i, 0], [/^guns/i, 4]],
  cast: [4, [/^innate attack (?:projectile|$)/i, 0], [/^innate attack/i, 2]],
};

/** The most that each level of encumbrance allows, in Basic Lifts. The last level has all that is more. */
const LOADS = [1, 2, 3, 6];

/** By the first characters of its Base64. */
const PICTURES = { UklGR: "webp", iVBOR: "png", "/9j/": "jpeg", R0lGO: "gif" };

const levelOf = (value: number): number => clamp(Math.floor(value), 0, 100);

function skillsOf(skills: Row[], explosives: Found[], dx: number, reading: Reading): Creature["skills"] {
  return mapValues(SKILLS, ([belowDx, ...serving], delivery) => {
    const own = uniq(explosives.flatMap(({ item, level }) => (item.delivery === delivery && level > 0 ? level : [])));
    const known = skills.flatMap(({ name, specialization, calc }) =>
      serving.map(([skill, below]) => (skill.test(`${name} ${specialization}`) ? (calc.level ?? 0) - below : 0)),
    );
    const level = levelOf((own.length ? own : [dx - belowDx, ...known]).reduce((one, other) => Math.max(one, other)));
    if (own.length > 1) reading.remark("oneSkill", { level });
    return level;
  });
}

function portraitOf(base64: string, reading: Reading): string {
  const type = Object.entries(PICTURES).find(([start]) => base64.startsWith(start))?.[1];
  if (type && !/[^\da-z+/=]/i.test(base64)) return `data:image/${type};base64,${base64}`;
  if (base64) reading.remark("noPortrait");
  return "";
}

/** A sheet with no name takes that of its file. */
export function characterOf(sheet: Sheet, file: string, reading: Reading): Character {
  const list = (key: "traits" | "advantages" | "skills" | "spells" | "equipment" | "notes") =>
    rowsOf(sheet[key], [key]);
  const calculated = (id: string) => sheet.attributes.find(({ attr_id }) => attr_id === id)?.calc;
  const valueOf = (id: string): number => {
    const value = calculated(id)?.value;
    if (typeof value !== "number") throw new InvalidInput("gcs.noAttribute", { id });
    return value;
  };
  const [st, dx, full, speed] = [valueOf("st"), valueOf("dx"), valueOf("hp"), valueOf("basic_speed")];
  const maxHp = Math.max(1, Math.floor(full));
  const hp = maxHp - Math.max(0, Math.ceil(full - (calculated("hp")?.current ?? full)));
  if (full < 1) reading.remark("noHp");

  const [traits, equipment] = [[...list("traits"), ...list("advantages")], list("equipment")];
  const explosives = explosivesIn([...equipment, ...list("spells"), ...traits], reading, { st });
  const { dr, armor } = protectionOf(sheet, reading);

  // GCS saves a Dodge for each level of encumbrance, but not which level applies.
  const { dodge: dodges, dodge_bonus: bonus, basic_lift: lift } = sheet.calc;
  const load = sumBy(equipment, ({ contained, calc }) => (contained ? 0 : poundsIn(calc.extended_weight)));
  const burden = lift ? LOADS.filter((lifts) => round(load - lifts * poundsIn(lift), 4) > 0).length : 0;
  // It has already halved the Dodge of one who is reeling, which the rules would halve again.
  const isHalved = isReeling({ hp, maxHp, slain: false });
  const dodge = levelOf(isHalved ? speed + 3 + (bonus ?? 0) - burden : (dodges[burden] ?? dodges.at(-1) ?? 0));
  if (burden) reading.remark("encumbered", { dodge, burden, load: round(load, 1) });

  // Nor does it save what traits such as Gigantism add to the size.
  const growth = sumBy(traits, ({ features, levels }) =>
    sumBy(features, (each) =>
      each.attribute === "sm" ? numberIn(each.amount) * numberIn(each.per_level ? levels : 1) : 0,
    ),
  );
  const figures = {
    hp,
    maxHp,
    dr,
    sm: Math.trunc((sheet.profile.SM ?? 0) + growth),
    st: st < 1 ? null : Math.floor(st),
    dx: levelOf(dx),
    ht: levelOf(valueOf("ht")),
    speed: clamp(round(speed, 2), 0, 100),
    dodge,
    skills: skillsOf(list("skills"), explosives, dx, reading),
    notes: proseFrom(list("notes").map(({ markdown, text }) => markdown || text)),
    source: reading.source,
  };
  parse(CreatureFigures, figures);
  return {
    id: nameFrom(sheet.id),
    name: nameFrom(sheet.profile.name) || nameFrom(file.replace(/(.)\.\w+$/, "$1")),
    file,
    portrait: portraitOf(sheet.profile.portrait, reading),
    figures,
    items: [...stacked(explosives.map(({ item }) => item)), ...armor],
  };
}

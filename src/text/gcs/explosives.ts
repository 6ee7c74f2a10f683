import { clamp, compact, partition, round, uniqBy } from "es-toolkit";
import { iconPath } from "../../rules/icons.ts";
import { attempt, InvalidInput, Refusal } from "../../rules/reason.ts";
import type { Icon } from "../../rules/rule-set.ts";
import { Explosive } from "../../rules/rulesets/gurps/figures.ts";
import { Notation } from "../../rules/rulesets/gurps/notation.ts";
import { LIMITS, parse } from "../../rules/schema.ts";
import type { Localizer } from "../localizer.ts";
import type { Blanks } from "../translator.ts";
import { nameFrom, numberIn, poundsIn, proseFrom, type Row, type Weapon } from "./file.ts";

/** The reading of one file. */
export interface Reading {
  localizer: Localizer;
  /** Where its figures come from, in words. */
  source: string;
  /** Notes something that was simplified or left out, by its key under `Gcs`. */
  remark(key: string, blanks?: Blanks): void;
}

/** An explosive, and the skill with which GCS says that its owner uses it. */
export interface Found {
  item: Explosive;
  level: number;
}

/** A weapon's mode with all that is linked to it, or damage that only the notes give. */
interface Attack {
  weapon?: Weapon;
  parts: string[];
}

const LINKED = /(?:linked|follow.?up)[^(]*/i;
const IN_NOTES = /\b\d{1,3}d[-+x×\d() ]{0,12}(?:\[[^\]]{1,20}] ?)?(?:(?:cr|burn) )?ex\b(?: ?\[[^\]]{1,20}])?/;
const MOST_MODES = 200;
const ICONS: Record<Explosive["delivery"], Icon> = {
  thrown: "game-icons:grenade",
  fired: "game-icons:rocket",
  cast: "game-icons:fireball",
  planted: "game-icons:dynamite",
};
const YARDS_IN_MILE = 1760;
/** A list has no owner, so its thrown weapons get the range that an ordinary human has. */
const USUAL_ST = 10;

/** GCS starts the id of a melee weapon with a small letter. */
const isMelee = ({ id, type }: Weapon): boolean => (type ? type.startsWith("melee") : id.startsWith("w"));
const damageOf = ({ calc, damage }: Weapon): string => nameFrom(calc.damage || damage.type);
const explodes = (damage: string): boolean => /\bex(?:p|plosive|plosion)?\b/i.test(damage);
const notesOf = (row: Row): string => row.calc.resolved_notes || row.local_notes || row.notes;
const faultIn = (damage: string): unknown => attempt(() => parse(Notation, damage));

/** `HE follow-up` and `Linked (HE)` go with the mode `HE`, and a bare `Linked` with every mode. */
function goesWith(link: Weapon, mode: Weapon): boolean {
  const stem = link.usage
    .replace(LINKED, "")
    .replace(/^\((.*)\)$/, "$1")
    .trim();
  return !stem || `${mode.usage} `.startsWith(`${stem} `);
}

function attacksOf(row: Row, weapons: Weapon[]): Attack[] {
  const noted = row.description && !row.weapons.length && IN_NOTES.exec(notesOf(row));
  if (noted) return [{ parts: [noted[0]] }];
  const forward = weapons.filter(({ usage }) => !/backblast/i.test(usage));
  // A later mode with no name, skill or range of its own can only be linked.
  const isLink = (each: Weapon): boolean =>
    each.usage ? LINKED.test(each.usage) : each !== forward[0] && !each.defaults.length && !each.range;
  const [links, modes] = partition(forward, isLink);
  return [...modes, ...links.filter((link) => !modes.some((mode) => goesWith(link, mode)))].flatMap((weapon) => {
    const parts = [weapon, ...links.filter((link) => link !== weapon && goesWith(link, weapon))].map(damageOf);
    // A venomous bite borrows the brackets of fragments.
    return parts.some((part) => explodes(part) || (part.includes("[") && !isMelee(weapon))) ? { weapon, parts } : [];
  });
}

function deliveryOf({ description }: Row, weapon: Weapon | undefined): Explosive["delivery"] {
  if (!description) return "cast";
  if (!weapon || isMelee(weapon)) return "planted";
  const skills = weapon.defaults.map(({ name }) => (typeof name === "string" ? name : name.qualifier)).join("");
  if (/throw|dropping/i.test(skills + weapon.usage)) return "thrown";
  if (/explosives|trap/i.test(skills)) return "planted";
  return skills || numberIn(weapon.range) ? "fired" : "thrown";
}

/** The last figure of `25/50`, `x3.5` or `1/3 mi`, in yards. */
function rangeOf(weapon: Weapon | undefined, st: number): number {
  const written = nameFrom(weapon?.calc.range || (weapon?.range ?? ""));
  const yards = numberIn(/([\d,.]+)\D*$/.exec(written)?.[1]) * (/mi\b/.test(written) ? YARDS_IN_MILE : 1);
  return Math.floor(/^(?:ST)? ?[x×]/i.test(written) ? yards * st : yards);
}

const held = (value: number, decimals = 0): number => clamp(round(value, decimals), 0, LIMITS.figure);

function explosivesOf(row: Row, reading: Reading, owner?: { st: number }): Found[] {
  const name = nameFrom(row.description || row.name);
  if (row.weapons.length > MOST_MODES) throw new InvalidInput("gcs.tooMuch");
  // A list hides the warheads that a buyer chooses from, and a sheet those that were not chosen.
  const shown = row.weapons.filter(({ hide }) => !hide || !owner);
  const attacks = uniqBy(attacksOf(row, shown), ({ parts }) => parts.join());
  if (!attacks.length && attacksOf(row, row.weapons).length) reading.remark("hidden", { name });
  return attacks.flatMap(({ weapon, parts }) => {
    const [unread, read] = partition(compact(parts), (part) => faultIn(part) instanceof Refusal);
    const damage = unread.find(explodes) ?? (read.length ? read : unread).join(", ");
    const fault = faultIn(damage);
    const title = nameFrom(attacks.length > 1 && weapon?.usage ? `${name}: ${weapon.usage}` : name);
    if (fault instanceof Refusal) {
      reading.remark("unread", { name: title, cause: reading.localizer.reason(fault.reason) });
      return [];
    }
    if (!weapon) reading.remark("fromNotes", { name });
    const shots = (owner && row.description && numberIn(weapon?.shots)) || 1;
    const others = unread.map((effect) => reading.localizer.say("Gcs.otherEffect", { effect }));
    const delivery = deliveryOf(row, weapon);
    const item = parse(Explosive, {
      type: "explosive",
      name: title || damage.slice(0, 50),
      damage,
      delivery,
      img: iconPath(ICONS[delivery]),
      range: held(rangeOf(weapon, owner?.st ?? USUAL_ST)),
      quantity: owner ? held(row.quantity * shots) : 1,
      weight: held(poundsIn(row.calc.weight ?? row.weight) / shots, 2),
      value: held(numberIn(row.calc.value ?? row.value) / shots),
      description: proseFrom([notesOf(row), ...others]),
      source: `${reading.source} ${nameFrom(row.reference)}`.trim(),
    });
    return { item, level: weapon?.calc.level ?? 0 };
  });
}

export function explosivesIn(rows: Row[], reading: Reading, owner?: { st: number }): Found[] {
  const found = rows.flatMap((row) => explosivesOf(row, reading, owner));
  if (found.length > LIMITS.entries) throw new InvalidInput("gcs.tooMany", { most: LIMITS.entries });
  return found;
}

/** One item for each name and set of figures, with their quantities added. Namesakes that differ are numbered. */
export function stacked(items: Explosive[]): Explosive[] {
  const stacks = new Map<string, Explosive>();
  const namesakes = new Map<string, number>();
  for (const item of items) {
    const name = item.name.toLowerCase();
    const key = [name, item.damage, item.delivery, item.range].join("\n");
    const stack = stacks.get(key);
    const nth = (namesakes.get(name) ?? 0) + (stack ? 0 : 1);
    namesakes.set(name, nth);
    if (stack) stack.quantity = held(stack.quantity + item.quantity);
    else stacks.set(key, { ...item, name: nth > 1 ? `${item.name} (${nth})` : item.name });
  }
  return [...stacks.values()];
}

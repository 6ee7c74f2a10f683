import { mapValues, pickBy, sumBy } from "es-toolkit";
import type { Icon } from "../../rule-set.ts";
import { own, parse } from "../../schema.ts";
import { hasBody, partState } from "./body.ts";
import { BodyPart, type Creature, CreatureFigures } from "./creature.ts";
import type { Edition } from "./edition.ts";

/** Each limb group's HP, in sevenths of the Base Limb Health. These are published. */
const SEVENTHS = { head: 1, body: 7, "upper-body": 4, "lower-body": 3, limb: 2, extremity: 1.5 };

/** Blood, likewise. The published creatures have about this much. */
const BLOOD_SEVENTHS = 2;

type Part = Partial<BodyPart>;

interface Preset {
  icon?: Icon;
  /** The Base Limb Health of a usual one. */
  health: number;
  /** With none, it has one HP pool as large as its Base Limb Health. */
  parts?: Record<string, Part>;
  weakPoints?: Creature["weakPoints"];
  /** The compendium's natural weapons, by name. */
  attacks: string[];
}

const HUMAN = parse(CreatureFigures, {});
const EYES = pickBy(HUMAN.weakPoints, ({ eye }) => eye) as Creature["weakPoints"];

const pair = (id: string, part: Part): Record<string, Part> =>
  Object.fromEntries(
    ["left", "right"].map((side) => [`${side}-${id}`, { ...part, on: part.on ? `${side}-${part.on}` : "" }]),
  );

const HEAD_AND_BODY: Record<string, Part> = { head: { group: "head" }, body: { group: "body" } };
const LEG = { leg: true };

/** The human is published. The others are our estimates, after the published wolf, birds, bee, blobs and golems. */
const PRESETS = {
  human: { health: 70, parts: HUMAN.parts, weakPoints: HUMAN.weakPoints, attacks: ["Punch", "Kick"] },
  quadruped: {
    icon: "game-icons:wolf-head",
    health: 28,
    parts: { ...HEAD_AND_BODY, ...pair("foreleg", LEG), ...pair("hind-leg", LEG), tail: {} },
    weakPoints: EYES,
    attacks: ["Bite", "Claws"],
  },
  bird: {
    icon: "game-icons:eagle-head",
    health: 42,
    parts: {
      ...HEAD_AND_BODY,
      ...pair("wing", { wing: true }),
      ...pair("leg", LEG),
      ...pair("talon", { ...LEG, group: "extremity", on: "leg" }),
    },
    weakPoints: EYES,
    attacks: ["Peck", "Claws"],
  },
  bug: {
    icon: "game-icons:ant",
    health: 49,
    parts: {
      head: { group: "head" },
      thorax: { group: "upper-body" },
      abdomen: { group: "lower-body" },
      ...pair("foreleg", LEG),
      ...pair("middle-leg", LEG),
      ...pair("hind-leg", LEG),
    },
    weakPoints: EYES,
    attacks: ["Bite"],
  },
  blob: { icon: "game-icons:slime", health: 30, attacks: ["Acid touch"] },
  construct: { icon: "game-icons:golem-head", health: 60, attacks: ["Heavy blow"] },
} satisfies Record<string, Preset>;

export type BodyPreset = keyof typeof PRESETS;
export const BODY_PRESETS: Record<BodyPreset, Preset> = PRESETS;
export const MOST_HEALTH = 10_000;

/** The figures that a change of body may write. */
export type Body = Partial<Creature> & Pick<Creature, "parts" | "weakPoints">;

/** It is not stored: the trunk's parts add up to it. */
export function baseLimbHealth(creature: Creature): number {
  if (!hasBody(creature)) return creature.maxPool || (creature.pool ?? 0);
  const parts = Object.values(creature.parts);
  const trunk = parts.filter(({ group }) => group.endsWith("body"));
  const counted = trunk.length ? trunk : parts;
  const total = sumBy(counted, ({ hp }) => hp);
  return trunk.length ? total : Math.round((total * 7) / (sumBy(counted, ({ group }) => SEVENTHS[group]) || 1));
}

const scaled = (value: number, factor: number): number => Math.max(1, Math.round(value * factor));

/** The same share of a new maximum. Rounding neither kills nor heals. */
export function shareOf(left: number, most: number, newMost: number): number {
  if (left >= most) return newMost;
  return left <= 0 ? 0 : Math.max(1, Math.floor((left * newMost) / most));
}

/** A part that is as badly hurt as the old one: by the same share of its HP, or as near as keeps its state. */
function hurtLike(old: BodyPart | undefined, part: BodyPart): BodyPart {
  if (!old) return part;
  const exact = (old.damage * part.hp) / old.hp;
  const hurt = (damage: number): BodyPart => ({ ...part, damage, fractured: old.fractured, severed: old.severed });
  const [near, low, high] = [hurt(Math.round(exact)), hurt(Math.floor(exact)), hurt(Math.ceil(exact))];
  return [near, low, high].find((each) => partState(each) === partState(old)) ?? low;
}

function withBlood({ blood, maxBlood: old }: Creature, most: number): Partial<Creature> {
  const maxBlood = Math.round(most * 10) / 10;
  return { maxBlood, blood: shareOf(blood * 10, old * 10, Math.round(most * 10)) / 10 };
}

function withPool({ pool, maxPool }: Creature, health: number): Partial<Creature> {
  return { maxPool: health, pool: shareOf(pool ?? maxPool, maxPool || (pool ?? 0), health) };
}

/** Its own body, made larger or smaller. */
export function resized(edition: Edition, creature: Creature, health: number): Body {
  const { parts, weakPoints } = creature;
  if (!hasBody(creature)) return { parts, weakPoints, ...withPool(creature, health) };
  const factor = health / (baseLimbHealth(creature) || health);
  const reserve = edition.reserve?.left(creature) === null ? undefined : edition.reserve;
  return {
    parts: mapValues(parts, (part) => hurtLike(part, { ...part, hp: scaled(part.hp, factor) })),
    weakPoints,
    ...withBlood(creature, creature.maxBlood * factor),
    ...reserve?.sized(creature, (most) => scaled(most, factor)),
  };
}

/** A preset's body. A part that the creature already has keeps its injuries and its natural armor. */
export function reshaped(edition: Edition, creature: Creature, preset: BodyPreset, health: number): Body {
  const { parts: plan, weakPoints = {} } = BODY_PRESETS[preset];
  const parts = mapValues(plan ?? {}, (written, id) => {
    const part = parse(BodyPart, written);
    return hurtLike(own(creature.parts, id), { ...part, hp: scaled(health, SEVENTHS[part.group] / 7) });
  });
  const isKept = (id: string): boolean => id in parts || id in weakPoints;
  const estimated = preset === "human" ? [] : plan ? ["parts", "maxBlood"] : ["maxPool"];
  const canFly = preset === "bird";
  return {
    parts,
    weakPoints: mapValues(weakPoints, (point, id) => own(creature.weakPoints, id) ?? point),
    armor: pickBy(creature.armor, (_armor, id) => isKept(id)) as Creature["armor"],
    fireRetardant: creature.fireRetardant.filter(isKept),
    ...(plan ? { pool: null, maxPool: 0 } : withPool(creature, health)),
    ...withBlood(creature, plan ? scaled(health, BLOOD_SEVENTHS / 7) : 0),
    ...edition.reserve?.sized(creature, () => (plan && preset !== "human" ? health : 0)),
    blob: preset === "blob",
    canFly,
    flying: creature.flying && canFly,
    estimates: [...creature.estimates.filter((key) => !["parts", "maxBlood", "maxPool"].includes(key)), ...estimated],
  };
}

/** What a creature has that a new body has no place for. */
export function lostTo(creature: Creature, body: Body) {
  const places = { ...body.parts, ...body.weakPoints };
  const gone = Object.keys({ ...creature.parts, ...creature.weakPoints }).filter((id) => !own(places, id));
  const isHurt = (id: string): boolean => {
    const part = own(creature.parts, id);
    return part ? part.damage > 0 || part.fractured || part.severed : !!own(creature.weakPoints, id)?.destroyed;
  };
  const after = { ...creature, ...body };
  const { pain, lightWounds, deepWounds, blood, maxBlood, pool, maxPool } = creature;
  const isHarmed = pool === null ? pain + lightWounds + deepWounds > 0 || blood < maxBlood : pool < maxPool;
  return {
    injuries: gone.filter(isHurt),
    hide: gone.filter((id) => own(creature.armor, id) ?? creature.fireRetardant.includes(id)),
    /** Parts that somebody named, and that no preset would bring back. */
    parts: gone.filter((id) => (own(creature.parts, id) ?? own(creature.weakPoints, id))?.name),
    /** The names of what it wears on parts that go. */
    clothes: Object.values(creature.items).flatMap((item) =>
      item.type === "armor" && item.worn && item.covers.some((id) => gone.includes(id)) ? item.name : [],
    ),
    harm: isHarmed && hasBody(creature) !== hasBody(after),
    flight: creature.canFly && !after.canFly,
  };
}

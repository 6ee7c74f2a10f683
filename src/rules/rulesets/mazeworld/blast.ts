import { scale } from "../../scale.ts";
import { hasBody, partName } from "./body.ts";
import type { BodyPart, Credit } from "./creature.ts";
import { befall } from "./criticals.ts";
import type { EventOf } from "./events.ts";
import { factors, FULL } from "./force.ts";
import { hasNightVision } from "./gear.ts";
import { blind, damageParts, damagePool, dealPain, ignite } from "./harm.ts";
import { type Hit, landHit } from "./hit.ts";
import type { Explosive } from "./items.ts";
import type { Play, Someone } from "./play.ts";
import { absorb, type Layer, markProtected, type Moment, stopsSplash } from "./protection.ts";
import type { Force, Place } from "./room.ts";
import type { Missile } from "./tables.ts";

/** One explosive going off. */
export interface Blast extends Place {
  explosive: Explosive;
  /** How Target damage spreads over a body. An explosive that only burns or flashes has `none`. */
  pattern: "standard" | "underfoot" | "localized" | "none";
  /** Who takes Target damage. Underfoot, everyone on the Side does. */
  target?: Someone | undefined;
  aim?: string | undefined;
  force: Force;
  credit: Credit | null;
  /** A directional mine, which reaches its target alone. */
  directed?: boolean;
  /** Its target carries it, inside every layer. */
  carried?: boolean;
}

const FLASH_TURNS = 2;
const STANDARD_SHARE = { body: 1, "upper-body": 1, "lower-body": 1, limb: 0.5, head: 0.25, extremity: 0.25 };

/** The share of Base Explosive Damage that reaches a body part. */
export function shareOfBlast(part: BodyPart, pattern: Blast["pattern"], struck: boolean): number {
  if (pattern === "standard") return STANDARD_SHARE[part.group];
  return (pattern === "underfoot" ? part.leg : struck) ? 1 : 0.25;
}

function rollBed(play: Play, { id }: Someone, { explosive, force }: Blast): number {
  const roll = play.dice.roll("limb", 1, play.tables.limbDie, id);
  const ldv = play.dice.rollFormula("ldv", explosive.ldv, id);
  const amount = scale(Math.max(0, roll + ldv), force.limb);
  play.tell({
    type: "bed",
    who: id,
    roll,
    ldv,
    formula: explosive.ldv,
    factors: factors({ why: force.why, by: force.limb }),
    amount,
  });
  return amount;
}

/** Deals each part of a body its share of an explosion. Returns what each took, by id. */
export function spreadOver(
  play: Play,
  victim: Someone,
  shareOf: (part: BodyPart, id: string) => { factor: number; amount: number },
): [string, number][] {
  const shares: EventOf<"spread">["shares"] = [];
  play.tell({ type: "spread", who: victim.id, shares });
  const taken = Object.entries(victim.creature.parts).map(([id, part]): [string, number] => {
    const { factor, amount } = shareOf(part, id);
    const share = shares.find((each) => each.factor === factor);
    if (share) share.parts.push(partName(victim.creature, id));
    else shares.push({ factor, amount, parts: [partName(victim.creature, id)] });
    return [id, amount];
  });
  damageParts(play, victim, taken);
  shares.sort((one, other) => other.factor - one.factor);
  return taken;
}

function dealBlastPain(play: Play, victim: Someone, { explosive, force }: Blast): void {
  dealPain(play, victim, explosive.pain, { why: force.why, by: force.pain }, play.sensitivity(victim));
}

function dealTargetDamage(play: Play, victim: Someone, blast: Blast): void {
  play.mark(victim, "target");
  dealBlastPain(play, victim, blast);
  const bed = rollBed(play, victim, blast);
  if (hasBody(victim.creature)) play.edition.dealBed(play, victim, blast, bed);
  else damagePool(play, victim, bed, true);
  if (blast.force.row) befall(play, victim, blast.force.row, blast.credit);
}

function dealPieces(play: Play, victim: Someone, why: "shrapnel" | "projectiles", formula: string, hit: Hit): void {
  if (!formula.trim()) return;
  const count = Math.max(0, play.dice.rollFormula("pieces", formula, victim.id));
  play.mark(victim, why);
  play.tell({ type: "pieces", who: victim.id, count, formula });
  for (let piece = 0; piece < count; piece++) landHit(play, victim, hit);
}

/** Shrapnel, fire and the flash. A poor throw weakens none of them. */
function dealEffects(play: Play, victim: Someone, { explosive, force, credit, directed }: Blast): void {
  const kept = force.why === "critical" || force.why === "careful" ? force : FULL;
  const pieceOf = (missile: Missile): Hit => ({ missile, force: kept, credit, piece: true });
  dealPieces(play, victim, "shrapnel", explosive.shrapnel, pieceOf(play.tables.shrapnel));
  const { projectiles } = explosive;
  if (!directed) dealPieces(play, victim, "projectiles", projectiles.count, pieceOf(projectiles));
  if (explosive.incendiary) ignite(play, victim, credit);
  if (!explosive.flashbang) return;
  const critical = { why: "critical", by: force.why === "critical" ? 2 : 1 };
  blind(play, victim, FLASH_TURNS, critical, { why: "nightVision", by: hasNightVision(victim.creature) ? 2 : 1 });
}

/** A directional mine's projectiles are ordinary hits, so any layer takes them. */
function fireProjectiles(play: Play, victim: Someone, { explosive, force, credit }: Blast, layer?: Layer): void {
  const { projectiles } = explosive;
  if (layer && projectiles.count) markProtected(play, victim, layer);
  dealPieces(play, victim, "projectiles", projectiles.count, {
    missile: projectiles,
    force,
    credit,
    piece: true,
    layer,
  });
}

/** Whether a blast can touch anyone but its target. */
export function reachesSide({ pattern, directed, carried, target }: Blast): boolean {
  return pattern !== "localized" && !directed && !(carried && target?.creature.escaped);
}

/** All that one blast does to one creature. */
export function landBlast(play: Play, moment: Moment, victim: Someone, blast: Blast): void {
  const { explosive, pattern } = blast;
  const around = blast.carried && victim.id === blast.target?.id ? [] : moment.layers(victim);
  const layers = around.filter(({ kind }) => kind === "special" || !explosive.bouncing);
  const [outermost] = layers;
  const targeted = pattern === "underfoot" || (pattern !== "none" && victim.id === blast.target?.id);
  if (blast.directed) fireProjectiles(play, victim, blast, outermost);

  if (targeted && !outermost) {
    dealTargetDamage(play, victim, blast);
    return dealEffects(play, victim, blast);
  }
  if (targeted && outermost) {
    markProtected(play, victim, outermost);
    absorb(play, victim, outermost, rollBed(play, victim, blast));
  }
  if (pattern === "localized") return;
  const shelter = layers.find(stopsSplash);
  if (shelter) return markProtected(play, victim, shelter);
  if (pattern !== "none") {
    play.mark(victim, "splash");
    dealBlastPain(play, victim, blast);
  }
  dealEffects(play, victim, blast);
}

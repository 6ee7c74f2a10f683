import { meanBy, sumBy } from "es-toolkit";
import { parseFormula } from "../../formula.ts";
import type { Term } from "../../shared/terms.ts";
import { accuracyOf } from "./accuracy.ts";
import type { Strike } from "./actions/plan.ts";
import { shareOfBlast } from "./blast.ts";
import { BLACKOUT_PAIN, canAct } from "./body.ts";
import { painOfCloud } from "./clouds.ts";
import type { Creature } from "./creature.ts";
import { isDrawnFor, kindOf, weightOf } from "./critical-tables.ts";
import { forceOf } from "./force.ts";
import { armorClassOf, isGasImmune } from "./gear.ts";
import { boostsOf, painFactor } from "./hit.ts";
import type { Explosive } from "./items.ts";
import type { Blow } from "./missiles.ts";
import type { Play, Someone } from "./play.ts";
import { Moment, stopsSplash } from "./protection.ts";
import { withRecoil } from "./recoil.ts";
import { hasBlood } from "./strains.ts";
import type { Missile } from "./tables.ts";
import { succeeds, TWO_DICE } from "./verdicts.ts";

/* The harm to expect of an attack. It is 1 for the Pain that blacks a creature out, or for all the HP of its body. */

/** What wearing down cover or a shield is worth, beside the same hit on whoever is behind it. */
const SHELTERED = 0.25;
/** The turns for which a creature is taken to burn. */
const BURNING_TURNS = 2;

export function harmLeftIn(creature: Creature): number {
  if (!canAct(creature)) return 0;
  return creature.pool === null ? 1 - creature.pain / BLACKOUT_PAIN : creature.pool / bulkOf(creature);
}

function bulkOf({ pool, maxPool, parts }: Creature): number {
  return Math.max(1, pool === null ? sumBy(Object.values(parts), ({ hp }) => hp) : Math.max(pool, maxPool));
}

function meanOf(formula: string): number {
  const { sign, count, faces, add } = parseFormula(formula);
  return (sign * count * (faces + 1)) / 2 + add;
}

/** The mean of the die for limb damage with something added, which cannot go below 0. */
function meanLimbDamage({ tables: { limbDie } }: Play, add: number): number {
  let total = 0;
  for (let face = 1; face <= limbDie; face++) total += Math.max(0, face + add);
  return total / limbDie;
}

const painful = (play: Play, victim: Someone, pain: number): number =>
  victim.creature.pool === null ? (pain * play.sensitivity(victim).by) / BLACKOUT_PAIN : 0;

const productOf = (terms: Term[] = []): number => terms.reduce((product, { by }) => product * by, 1);

/** One hit at full force, on a random part. */
function harmOfHit(play: Play, victim: Someone, missile: Missile): number {
  const { creature } = victim;
  const [ldv, bulk] = [meanOf(missile.ldv), bulkOf(creature)];
  const parts = creature.pool === null ? Object.entries(creature.parts) : [];
  const limbHarm = (armor: number): number =>
    (meanLimbDamage(play, ldv + armor) * productOf(boostsOf(missile, armor)?.limb)) / bulk;
  if (!parts.length) return limbHarm(creature.poolLdv);
  return meanBy(parts, ([id, part]) => {
    const armorClass = armorClassOf(creature, id, play.tables);
    const armor = play.tables.armorLdv[armorClass] ?? 0;
    const pain = (missile.pain[armorClass] ?? 0) * painFactor(part, play) * productOf(boostsOf(missile, armor)?.pain);
    return painful(play, victim, pain) + limbHarm(armor);
  });
}

function painOfFire({ house }: Play, { fireImmune, burning }: Creature): number {
  return fireImmune || burning ? 0 : house.burningPain * BURNING_TURNS;
}

function layersOn(play: Play, victim: Someone) {
  const moment = new Moment(play);
  moment.meet([victim]);
  return moment.layers(victim);
}

export function harmOfBlow(play: Play, victim: Someone, blow: Blow, melee: boolean): number {
  const { creature } = victim;
  const sheltered = layersOn(play, victim).some(({ kind }) => kind !== "cover" || !melee);
  const hits = harmOfHit(play, victim, blow) * (blow.pellets ? Math.max(0, meanOf(blow.pellets)) : 1);
  const venom = hasBlood(creature) ? blow.venom / creature.maxBlood : 0;
  const fire = blow.incendiary ? painful(play, victim, painOfFire(play, creature)) : 0;
  return sheltered ? hits * SHELTERED : hits + venom + fire;
}

/** What a blast does to one who is on its Side, or is its `target`. */
export function harmOfBlast(play: Play, victim: Someone, explosive: Explosive, target: boolean): number {
  const { creature } = victim;
  const { explosion: pattern, shrapnel, projectiles } = explosive;
  const gas = isGasImmune(creature) ? 0 : painful(play, victim, painOfCloud(explosive, play.house));
  if (pattern === "localized" && !target) return gas;
  const layers = layersOn(play, victim).filter(({ kind }) => kind === "special" || !explosive.bouncing);
  const pieces = (count: string, missile: Missile): number =>
    count.trim() ? Math.max(0, meanOf(count)) * harmOfHit(play, victim, missile) : 0;
  const pain = (pattern === "none" ? 0 : explosive.pain) + (explosive.incendiary ? painOfFire(play, creature) : 0);
  const splash =
    painful(play, victim, pain) + pieces(shrapnel, play.tables.shrapnel) + pieces(projectiles.count, projectiles);
  if (layers.some(stopsSplash) || (layers.length && pattern === "localized"))
    return gas + (target ? splash * SHELTERED : 0);
  if (!target || pattern === "none" || layers.length) return gas + splash;
  const shares =
    creature.pool === null ? sumBy(Object.values(creature.parts), (part) => shareOfBlast(part, pattern, false)) : 1;
  return gas + splash + (meanLimbDamage(play, meanOf(explosive.ldv)) * shares) / bulkOf(creature);
}

function meanCritical({ house }: Play, { attempt }: Strike): number {
  const rows = house.criticals.filter((row) => isDrawnFor("criticals", kindOf(attempt), row));
  return sumBy(rows, ({ weight, pain }) => weight * pain) / weightOf(rows) || 1;
}

/** The mean force of one attack roll, over all that two dice can show. A miss has none. */
export function meanForce(play: Play, creature: Creature, target: Creature, strike: Strike): number {
  const attempt = withRecoil(strike.attempt, play.house, strike.recoil ?? 0, strike.shots);
  const accuracy = accuracyOf(play.encounter, creature, { ...attempt, target }, play.tables);
  return sumBy(TWO_DICE, ({ total, ways }) => {
    const roll = play.tables.grade(total, accuracy, !!attempt.explosive);
    if (!succeeds(roll.verdict)) return 0;
    return (ways / 36) * (roll.verdict === "critical" ? meanCritical(play, strike) : forceOf(play, roll).pain);
  });
}

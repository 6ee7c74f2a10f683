import { meanBy, range, sortBy, sum } from "es-toolkit";
import { along, distance, distanceBetween, type Point } from "../../../shared/map.ts";
import { isAwake, isDead } from "../body.ts";
import type { CommandOf } from "../commands.ts";
import { type Hit, injure, withBlame } from "../injury.ts";
import type { Weapon, Zone } from "../items.ts";
import { stress } from "../minds.ts";
import type { Play, Someone } from "../play.ts";
import { POINT_BLANK, rangeDifficulty, SNIPER_RANGE, stepsIn, ZONE_DIFFICULTY, zoneAt } from "../ranges.ts";
import { type Check, edgeOf, marginOf, saves } from "../rolls.ts";
import { blind, stagger } from "../turn.ts";
import type { Term } from "../../../shared/terms.ts";
import { wallsTo } from "./plan.ts";

export const LEAST_BURST = 3;
const SUPPRESSING_BURST = 5;

export interface Shot extends CommandOf<"shoot"> {
  shooter: Someone;
  target: Someone;
  gun: Weapon;
  recoil: number;
  bonuses: Term[];
  /** What the way of firing adds to the difficulty, for everyone in the line. */
  handling: Term[];
  aimBonus: number;
}

/** How far a point lies from the ray that starts at `from` and runs through `to`. Behind it is infinitely far. */
export function offLine(from: Point, to: Point, point: Point): number {
  const reach = (axis: 0 | 1 | 2): number => (point[axis] - from[axis]) * (to[axis] - from[axis]);
  const share = (reach(0) + reach(1) + reach(2)) / distance(from, to) ** 2;
  return share > 0 ? distance(point, along(from, to, share)) : Infinity;
}

/** The target, and for a burst or buckshot everyone before and behind it, as listed. The senseless lie below it. */
function lineOfFire(play: Play, { shooter, target, gun, shots }: Shot): Someone[] {
  if (shots === 1 && !gun.buckshot) return [target];
  const from = shooter.creature;
  const walls = wallsTo(play, from, target.creature.position);
  return play.everyone(
    (creature) =>
      creature === target.creature ||
      (creature !== from &&
        creature.room === from.room &&
        isAwake(creature) &&
        offLine(from.position, target.creature.position, creature.position) <= play.house.lineWidth &&
        distanceBetween(from, creature) < SNIPER_RANGE &&
        wallsTo(play, from, creature.position) <= walls),
  );
}

interface Mark {
  victim: Someone;
  metres: number;
}

/** Those in the line whom a bullet can reach, nearest first. */
function marksIn(line: Someone[], { shooter, target, blind: unseen }: Shot): Mark[] {
  const exposed = line.filter(({ id, creature }) => id === target.id || unseen || !creature.inCover);
  const marks = exposed.map((victim) => ({ victim, metres: distanceBetween(shooter.creature, victim.creature) }));
  return sortBy(marks, ["metres"]);
}

function checkOn(shot: Shot, { victim, metres }: Mark): Check {
  const { shooter, gun } = shot;
  const meant = victim.id === shot.target.id;
  const easier = gun.buckshot ? -1 : 0;
  const ranged = rangeDifficulty(metres);
  const spread = rangeDifficulty(metres, easier);
  return {
    purpose: "attack",
    bonuses: [...shot.bonuses, { why: "aim", by: meant ? shot.aimBonus : 0 }],
    difficulty: [
      { why: ranged ? "range" : "pointBlank", by: ranged },
      { why: "buckshot", by: spread - ranged },
      { why: "blindness", by: shooter.creature.blind ? rangeDifficulty(metres, easier + 2) - spread : 0 },
      { why: "zone", by: meant ? ZONE_DIFFICULTY[shot.zone] : 0 },
      ...shot.handling,
    ],
    modifier: shot.modifier,
    against: victim,
  };
}

/** One bullet for a success, and one more for each full recoil of margin. At point blank the first always hits. */
function hitsBy(margin: number, { recoil }: Shot, metres: number, bullets: number): number {
  if (margin < 0) return metres <= POINT_BLANK ? 1 : 0;
  return Math.min(bullets, recoil ? 1 + Math.floor(margin / recoil) : bullets);
}

function hitsOn(play: Play, shot: Shot, mark: Mark, bullets: number): number {
  const { shooter, recoil } = shot;
  const margin = marginOf(play, shooter, checkOn(shot, mark));
  const hits = hitsBy(margin, shot, mark.metres, bullets);
  const seen = { type: "note", who: shooter.id, about: mark.victim.id } as const;
  play.tell({ ...seen, kind: "range", metres: Math.round(mark.metres * 10) / 10 });
  if (margin < 0 && hits) play.tell({ ...seen, kind: "pointBlank" });
  if (margin >= 0 && bullets > 1 && recoil) play.tell({ ...seen, kind: "margin", amount: margin, by: recoil });
  return hits;
}

/** Each one's exact chance of being hit, over every face of every d20 down the line. */
export function chancesOf(play: Play, shot: Shot): Map<string, number> {
  const chances = new Map<string, number>();
  /** By the number of bullets still flying: how likely that is. */
  let flying = new Map([[shot.shots, 1]]);
  for (const mark of marksIn(lineOfFire(play, shot), shot)) {
    const edge = edgeOf(checkOn(shot, mark));
    const onward = new Map<number, number>();
    const struck: number[] = [];
    for (const [bullets, share] of flying) {
      for (let die = 1; die <= 20; die++) {
        const hits = hitsBy(die + edge, shot, mark.metres, bullets);
        if (hits) struck.push(share / 20);
        if (hits < bullets) onward.set(bullets - hits, (onward.get(bullets - hits) ?? 0) + share / 20);
      }
    }
    chances.set(mark.victim.id, sum(struck));
    flying = onward;
  }
  return chances;
}

/** What each bullet does to the target, and how many to expect there if nobody else is in the line. */
export function expectedOf(play: Play, shot: Shot): { hit: Hit; count: number } {
  const { shooter, target: victim } = shot;
  const metres = distanceBetween(shooter.creature, victim.creature);
  const edge = edgeOf(checkOn(shot, { victim, metres }));
  const count = meanBy(range(1, 21), (die) => hitsBy(die + edge, shot, metres, shot.shots));
  return { hit: bulletOf(shot, shot.zone, keptAt(play, shot.gun, metres)), count };
}

/** The percentage of its damage that a gun has at this distance. */
function keptAt({ house }: Play, gun: Weapon, metres: number): number {
  return gun.buckshot ? Math.max(0, 100 - stepsIn(metres, house) * Math.round(house.buckshotLoss * 100)) : 100;
}

function bulletOf({ gun, shooter: by }: Shot, zone: Zone, kept: number): Hit {
  const damage = Math.floor((gun.damage * kept) / 100);
  return { ...hitWith(gun), cause: gun.morale ? "lessLethal" : "gunshot", zone, damage, by };
}

/** What a weapon's hit is, before armour. Less-lethal weapons leave no grave wounds. */
export function hitWith({ wound, penetration, morale }: Weapon): Pick<Hit, "wound" | "penetration" | "morale"> {
  return { penetration, morale, wound: morale && wound !== "none" && wound !== "light" ? "medium" : wound };
}

export function sideEffects(play: Play, victim: Someone, weapon: Weapon): void {
  if (!isAwake(victim.creature)) return;
  if (weapon.staggers) stagger(play, victim);
  if (weapon.blinds) blind(play, victim, weapon);
}

function zoneOf(play: Play, shot: Shot, victim: Someone): Zone {
  if (victim.id === shot.target.id && (!shot.stray || shot.zone !== "torso")) return shot.zone;
  const die = play.dice.roll("location", 1, 20, victim.id);
  play.work(victim, "location", { die, zone: zoneAt(die) });
  return zoneAt(die);
}

function land(play: Play, shot: Shot, victim: Someone, metres: number, hits: number): void {
  const { gun, shooter: by } = shot;
  const steps = gun.buckshot ? stepsIn(metres, play.house) : 0;
  const kept = keptAt(play, gun, metres);
  if (!kept) return play.mark(victim, "spent");
  const hit = bulletOf(shot, zoneOf(play, shot, victim), kept);
  if (steps) play.work(victim, "buckshot", { base: gun.damage, count: steps, amount: hit.damage });
  withBlame(victim, by, () => {
    for (let bullet = 0; bullet < hits; bullet++) injure(play, victim, hit);
  });
  sideEffects(play, victim, gun);
}

function suppress(play: Play, victim: Someone, needed: number): void {
  const { creature } = victim;
  if (isDead(creature)) return;
  const turns = 1 + play.house.suppressionTurns;
  play.mark(victim, "suppressed");
  creature.suppressed = Math.max(creature.suppressed, turns);
  creature.aim = null;
  if (!isAwake(creature) || saves(play, victim, "suppression", "psyche", needed)) return;
  play.mark(victim, "shaken");
  creature.shaken = Math.max(creature.shaken, turns);
}

/** The bullets go down the line, nearest first, until all have hit or nobody is left. */
export function fire(play: Play, shot: Shot): void {
  const { shooter, target, shots, gun } = shot;
  const line = lineOfFire(play, shot);
  let bullets = shots;
  for (const [place, mark] of marksIn(line, shot).entries()) {
    const { victim, metres } = mark;
    const meant = victim.id === target.id;
    if (meant || bullets) stress(play, victim, shots > 1 || gun.buckshot ? "burstAt" : "shotAt");
    if (!bullets) continue;
    if (!meant || place) play.does(shooter, meant ? "fliesOn" : "inLine", victim);
    const hits = hitsOn(play, shot, mark, bullets);
    play.verdict(shooter, !hits ? "miss" : shots > 1 ? "hits" : "hit", victim, { count: hits });
    if (hits) land(play, shot, victim, metres, hits);
    bullets -= hits;
  }
  if (shots < SUPPRESSING_BURST) return;
  for (const victim of line) suppress(play, victim, shot.suppression ?? play.house.suppression);
}

import { compact, sumBy } from "es-toolkit";
import type { Wall } from "../../rule-set.ts";
import { parse } from "../../schema.ts";
import {
  distance,
  distanceTo,
  isFloor,
  moved,
  nearestAlong,
  type Point,
  standsAt,
  wallsBetween,
} from "../../shared/map.ts";
import { isAwake, isDead, maxHp } from "./body.ts";
import { checkFooting, injure, loseHp, withBlame } from "./injury.ts";
import { Explosive, fragmentsOf } from "./items.ts";
import type { Play, Someone } from "./play.ts";
import { rangeDifficulty, stepsIn, zoneAt } from "./ranges.ts";
import { raiseAlarm, ratingOf, type Room } from "./room.ts";
import { blind, stagger, stun } from "./turn.ts";

export interface Explosion {
  item: Explosive;
  room: string;
  position: Point;
  by?: Someone | undefined;
}

/** Returns the most HP that any one fragment took. */
function throwFragments(play: Play, { item, by }: Explosion, victim: Someone, count: number, metres: number): number {
  const { damage } = fragmentsOf(item.fragments);
  const needed = rangeDifficulty(metres);
  let worst = 0;
  for (let thrown = 0; thrown < count; thrown++) {
    const die = play.dice.roll("fragment-attack", 1, 20, victim.id);
    if (die < needed) {
      play.work(victim, "fragmentMisses", { die, needed });
      continue;
    }
    const location = play.dice.roll("location", 1, 20, victim.id);
    const zone = zoneAt(location);
    const before = victim.creature.damage;
    play.work(victim, "fragment", { die, needed, by: location, zone });
    injure(play, victim, { cause: "fragment", zone, damage, wound: item.wound, by });
    worst = Math.max(worst, victim.creature.damage - before);
  }
  return worst;
}

function catchIn(play: Play, explosion: Explosion, room: Room, victim: Someone): void {
  const { item, position } = explosion;
  const { creature } = victim;
  const metres = distanceTo(creature, position);
  const steps = stepsIn(metres, play.house);
  const fading = (full: number): number =>
    steps < item.reach ? Math.floor((full * (item.reach - steps)) / item.reach) : 0;
  const blast = metres <= item.blastRadius ? item.blast : 0;
  if (!blast && steps >= item.reach) return;

  const walls = wallsBetween(room, position, creature.position);
  const less = sumBy(walls, (wall) => ratingOf(room, play.house, wall));
  const wave = fading(item.wave);
  const waved = item.wave > 0 && steps < item.reach && (!less || wave > less);
  const blasted = blast > less;
  const floors = walls.filter(isFloor);
  if (walls.length && !waved && !blasted) return play.work(victim, floors.length ? "floorShields" : "shielded");

  const awake = isAwake(creature);
  play.mark(victim, blasted ? "blast" : waved ? "wave" : "inReach");
  play.work(victim, "distance", { metres: Math.round(metres * 10) / 10, count: steps });
  if (waved && steps)
    play.work(victim, "waveFades", { base: item.wave, steps: item.reach - steps, by: item.reach, amount: wave });
  if (floors.length) play.work(victim, "floors", { less: sumBy(floors, (floor) => ratingOf(room, play.house, floor)) });
  const worst = withBlame(victim, explosion.by, () => {
    for (const [kind, base, lands] of [["blast", blast, blasted] as const, ["wave", wave, waved] as const]) {
      if (!lands) continue;
      play.work(victim, less ? `${kind}Shielded` : kind, { base, less, amount: base - less });
      play.dealings.deal(explosion.by?.id, victim, () => loseHp(play, victim, base - less));
    }
    const fragments = walls.length ? 0 : fading(fragmentsOf(item.fragments).count);
    return throwFragments(play, explosion, victim, fragments, metres);
  });
  if (isDead(creature)) return;
  if (waved) stun(play, victim, steps === 0);
  if (item.blinds && !walls.length) blind(play, victim, item);
  if (!awake || !(waved || blasted || worst * 2 >= maxHp(creature))) return;
  stagger(play, victim);
  checkFooting(play, victim);
}

const nearestOn = ({ from, to }: Wall, point: Point): Point =>
  nearestAlong(moved(point, ...from), moved(point, ...to), point);

/** A blast opens each door in its radius whose rating it reaches. The door has by then taken its share. */
function blowDoors(play: Play, { item, position, room: id }: Explosion, room: Room): void {
  const { debrisDamage, debrisCount, step } = play.house;
  let blown = false;
  for (const [door, wall] of Object.entries(item.blast ? (room.walls ?? {}) : {})) {
    if (!wall.door || wall.open || !standsAt(room, wall, position)) continue;
    if (distance(position, nearestOn(wall, position)) > item.blastRadius) continue;
    const gives = item.blast >= ratingOf(room, play.house, { id: door, wall });
    play.tell({ type: "happens", kind: gives ? "doorBlown" : "doorHolds", door });
    if (gives) play.breakOpen(id, door);
    blown ||= gives;
  }
  if (!blown || !debrisCount) return;
  const fragments = `(${debrisDamage})x${debrisCount}`;
  const reach = Math.max(1, item.reach, Math.ceil(item.blastRadius / step));
  const debris = { type: "explosive", name: item.name, fragments, reach } as const;
  play.tell({
    type: "offer",
    kind: "debris",
    text: fragments,
    command: { do: "explode", item: debris, room: id, position },
  });
}

function announce(play: Play, { item, room, position }: Explosion): void {
  const harms = item.blast > 0 || fragmentsOf(item.fragments).count > 0;
  const effects = compact([(harms || !item.blinds) && "blast", item.blinds && "flashbang"] as const);
  const radius = Math.max(item.blastRadius, item.reach * play.house.step);
  play.tell({ type: "detonated", item: item.name, effects, radius, roomId: room, position });
}

/** Blast, wave and fragments land at one moment, on all who were alive when it began. */
export function explode(play: Play, explosion: Explosion): void {
  const room = play.room(explosion.room);
  parse(Explosive.entries.fragments, explosion.item.fragments, [explosion.item.name]);
  announce(play, explosion);
  // The team has the next turn too, to follow a charge or a flashbang in.
  raiseAlarm(room, 2);
  for (const victim of play.everyone((creature) => creature.room === explosion.room && !isDead(creature))) {
    catchIn(play, explosion, room, victim);
  }
  blowDoors(play, explosion, room);
  if (explosion.item.blast) play.blasts.push(explosion);
}

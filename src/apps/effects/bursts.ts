import { clamp, range } from "es-toolkit";
import type { Point } from "../../referee/reading/sides.ts";
import {
  angleTo,
  type Brush,
  cooled,
  during,
  easeOut,
  lengthTo,
  scatter,
  swell,
  towards,
  TURN,
  WHITE,
} from "./brush.ts";
import type { Cue, Cues } from "./cue.ts";
import { paintSparks, paintTracer } from "./flights.ts";
import { paintFlames } from "./lasting.ts";
import { farthest, paintRing, reachAlong } from "./reach.ts";

/* What goes off: explosions, directional mines, flashbangs, incendiaries and gas. */

const EMBER = 0xff8a2a;
const DUST = 0xb9ad9c;
const GLARE = 0xcfe6ff;
/** The angle of a directional mine's fan. */
const FAN = TURN / 8;

/** The radius of a fireball, which grows with the reach but never hides much of the map. */
export const fireballOf = ({ at, reach }: Cues["fire"], unit: number): number =>
  clamp(farthest(at, reach) * 0.33, unit * 0.7, unit * 3);

function paintFlash(brush: Brush, at: Point, radius: number, age: number, color: number): void {
  if (!brush.flashes) return;
  const alpha = 1 - during(age, 40, 190);
  brush.dab({ shape: "glow", at, size: radius * 7, color, alpha: 0.8 * (1 - during(age, 60, 700)), low: true });
  brush.dab({ shape: "glow", at, size: radius * 4, color: WHITE, alpha });
  for (const angle of [0.2, 1.25, 2.3])
    brush.dab({ shape: "glow", at, size: radius * 0.4, length: radius * 7, angle, color: WHITE, alpha });
}

/** Billows that boil outwards. The outer ones cool first, and all end as smoke. */
function paintFireball(brush: Brush, at: Point, radius: number, age: number, angle = 0, fan = TURN): void {
  const random = scatter(at);
  const grown = easeOut(during(age, -20, 380)) + age / 5000;
  const billows = 36;
  for (const index of range(billows)) {
    const out = Math.sqrt(1 - index / billows);
    const way = angle + (((index * 0.382 + random() * 0.1) % 1) - 0.5) * fan;
    const cooling = out ** 2 * 0.3 + age / (1000 - out * 200 - random() * 480) + (brush.flashes ? -0.12 : 0.1);
    brush.dab({
      shape: "puff",
      at: towards(at, way, radius * out * grown * (fan < TURN ? 2 : 0.8) * (0.65 + random() * 0.55)),
      size: radius * grown * (0.5 + random() * 0.55),
      angle: (random() - 0.5) * (1 + age / 700),
      color: cooled(cooling),
      alpha: (1 - during(age, 330, 1000 + random() * 800)) ** 2,
    });
  }
  brush.dab({
    shape: "glow",
    at,
    size: radius * 2.4 * grown,
    color: cooled(0.2),
    alpha: 0.8 * (1 - during(age, 120, 520)),
  });
}

/** A low cloud that rolls out from a point. */
function paintHaze(brush: Brush, at: Point, radius: number, age: number, color: number, low: boolean): void {
  const random = scatter(at);
  const grown = easeOut(during(age, 0, 1300));
  for (const index of range(10))
    brush.dab({
      shape: "mist",
      at: towards(at, index * 2.4, radius * grown * (0.3 + random() * 0.7)),
      size: radius * (0.4 + grown * 1.2),
      angle: random() * TURN + age / 1500,
      color,
      alpha: 0.75 * swell(age, 100, 450, 1700),
      low,
    });
}

function paintFragments(brush: Brush, at: Point, hits: Point[], age: number): void {
  for (const hit of hits) paintTracer(brush, at, hit, age, clamp((lengthTo(at, hit) / brush.unit) * 70, 160, 320));
}

export function paintBlast(brush: Brush, cue: Cue<"blast">, age: number): void {
  const { at, reach, hits } = cue;
  const radius = fireballOf(cue, brush.unit);
  paintRing(brush, at, reach, age, EMBER);
  paintHaze(brush, at, radius * 1.5, age, DUST, true);
  paintSparks(brush, at, age, { count: 28, length: radius * 2.1, lasts: 1200 });
  paintFireball(brush, at, radius, age);
  paintFragments(brush, at, hits, age - 60);
  paintFlash(brush, at, radius, age, EMBER);
}

export function paintCone(brush: Brush, { from, to, hits }: Cue<"cone">, age: number): void {
  const { unit } = brush;
  const [angle, length] = [angleTo(from, to), Math.max(unit * 2, lengthTo(from, to) + unit / 2)];
  const arc = range(13).map((step) => towards(from, angle + (step / 12 - 0.5) * FAN, length));
  // The ring starts just inside the fan, since a ray from its corner would meet no side.
  paintRing(brush, towards(from, angle, 1), { outlines: [[from, ...arc]] }, age, EMBER);
  paintHaze(brush, from, unit * 1.5, age, DUST, true);
  paintSparks(brush, from, age, { count: 60, length, lasts: 800, angle, fan: FAN });
  paintFragments(brush, from, hits, age);
  paintFireball(brush, from, unit * 1.1, age, angle, FAN);
  paintFlash(brush, from, unit * 1.2, age, EMBER);
}

export function paintFlashbang(brush: Brush, cue: Cue<"flashbang">, age: number): void {
  const { at, reach } = cue;
  const radius = fireballOf(cue, brush.unit);
  paintRing(brush, at, reach, age, GLARE);
  paintHaze(brush, at, radius * 0.7, age, 0xc4cad2, false);
  paintSparks(brush, at, age, { count: 16, length: radius * 1.3, lasts: 900 });
  // Its light is larger than an explosion's, and lasts longer.
  paintFlash(brush, at, radius * 1.4, age / 2.2, GLARE);
}

export function paintFire(brush: Brush, cue: Cue<"fire">, age: number): void {
  const { at, reach } = cue;
  const random = scatter(at);
  paintRing(brush, at, reach, age, 0xff5a1f);
  for (const index of range(16)) {
    const [angle, out] = [index * 2.4, Math.sqrt((index + 0.5) / 16) * 0.85];
    const old = age - out * 380;
    const spot = towards(at, angle, reachAlong(at, reach, angle) * out);
    paintFlames(brush, spot, brush.unit * (0.9 + random() * 0.7), age, swell(old, 150, 850, 1450));
  }
  paintFireball(brush, at, fireballOf(cue, brush.unit) * 0.65, age);
}

export function paintRelease(brush: Brush, cue: Cue<"gas">, age: number): void {
  const radius = fireballOf(cue, brush.unit);
  for (const [index, wait] of [0, 160].entries())
    paintHaze(brush, towards(cue.at, index, index), radius * (1 - index * 0.45), age - wait, cue.color, false);
}

export function paintFizzle(brush: Brush, { at }: Cue<"fizzle">, age: number): void {
  paintHaze(brush, at, brush.unit * 0.7, age, DUST, false);
  paintSparks(brush, at, age, { count: 6, length: brush.unit * 0.8, lasts: 600 });
}

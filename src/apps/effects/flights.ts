import { clamp, range } from "es-toolkit";
import type { Point } from "../../referee/reading/sides.ts";
import {
  angleTo,
  between,
  type Brush,
  cooled,
  during,
  easeOut,
  lengthTo,
  scatter,
  shares,
  swell,
  towards,
  TURN,
  WHITE,
} from "./brush.ts";
import { type Cue, TRAVEL } from "./cue.ts";

/* What goes from one place to another: throws, shots and blows, and the sparks and fragments of explosions. */

const TRACER = 0xffb347;
const SMOKE = 0xc9c6c0;

/** A bright line, which is thickest at its head. */
function paintStreak(brush: Brush, tail: Point, head: Point, size: number, color: number, alpha: number): void {
  const [at, length, angle] = [between(tail, head, 0.5), lengthTo(tail, head), angleTo(tail, head)];
  if (length > 0) brush.dab({ shape: "streak", at, length, angle, size, color, alpha });
}

interface Spray {
  count: number;
  /** How far the farthest spark flies. */
  length: number;
  lasts: number;
  angle?: number;
  /** The angle over which they spread. */
  fan?: number;
}

export function paintSparks(brush: Brush, at: Point, age: number, spray: Spray): void {
  const { count, length, lasts, angle = 0, fan = TURN } = spray;
  const random = scatter(at);
  for (const index of range(count)) {
    const way = angle + ((index + random()) / count - 0.5) * fan;
    const [far, life] = [length * (0.4 + random() * 0.6), during(age, 0, lasts * (0.5 + random() * 0.5))];
    const along = (share: number): Point => towards(at, way, far * easeOut(Math.max(0, share)));
    paintStreak(brush, along(life - 0.2), along(life), brush.unit * 0.15, cooled(life * 0.5), 1 - life ** 3);
  }
}

function paintImpact(brush: Brush, at: Point, age: number): void {
  const alpha = swell(age, 20, 60, 320);
  brush.dab({ shape: "glow", at, size: brush.unit * 1.3, color: 0xff5a2a, alpha });
  if (brush.flashes) brush.dab({ shape: "glow", at, size: brush.unit * 0.6, color: cooled(0), alpha });
}

/** A tracer that takes so long to arrive, and the thin trail that it leaves. */
export function paintTracer(brush: Brush, from: Point, to: Point, age: number, takes: number, hit = true): void {
  if (age < 0) return;
  const [tail, head] = [
    between(from, to, during(age, takes * 0.6, takes * 1.7)),
    between(from, to, during(age, 0, takes)),
  ];
  paintStreak(brush, from, head, brush.unit * 0.17, TRACER, 0.9 * (1 - during(age, takes, takes + 480)));
  paintStreak(brush, tail, head, brush.unit * 0.36, TRACER, 0.8);
  paintStreak(brush, tail, head, brush.unit * 0.14, cooled(0), 1);
  if (hit) paintImpact(brush, to, age - takes);
}

export function paintShot(brush: Brush, { from, to, hit, heavy, start }: Cue<"shot">, age: number): void {
  const { unit } = brush;
  // The rounds of a burst differ by when they start.
  const random = scatter({ x: to.x + start, y: to.y });
  const [aim, stray] = [angleTo(from, to), random() - 0.5];
  const beside = towards(to, aim + TURN / 4, unit * (hit ? stray * 0.5 : stray + Math.sign(stray) * 0.55));
  const angle = angleTo(from, beside);
  const [muzzle, end] = [towards(from, angle, unit * 0.5), towards(beside, angle, hit ? 0 : unit * 2)];
  for (const share of heavy ? shares(20) : [0]) {
    const old = age - share * TRAVEL.shot;
    const [at, size] = [between(muzzle, end, share), unit * (0.5 + during(old, 0, 700) * 0.8)];
    brush.dab({ shape: "mist", at, size, angle: random() * TURN, color: SMOKE, alpha: 0.7 * swell(old, 40, 100, 700) });
  }
  paintTracer(brush, muzzle, end, age, TRAVEL.shot, hit);
  if (hit && age > TRAVEL.shot)
    paintSparks(brush, end, age - TRAVEL.shot, { count: 6, length: unit * 1.1, lasts: 380, angle, fan: 2.2 });
  const alpha = Number(brush.flashes) * (1 - during(age, 30, 110));
  brush.dab({ shape: "glow", at: muzzle, size: unit * 1.6, color: TRACER, alpha: alpha * 0.7 });
  const at = towards(muzzle, angle, unit * 0.4);
  brush.dab({ shape: "flame", at, size: unit * 0.6, length: unit * 1.1, angle, color: cooled(0.1), alpha });
}

/** A slash across the target, or short of it for a miss. On Sides the attacker's token may be far off. */
export function paintBlow(brush: Brush, { from, to, hit }: Cue<"blow">, age: number): void {
  const { unit } = brush;
  const angle = angleTo(from, to);
  const pivot = towards(to, angle, -unit * (hit ? 1.1 : 2));
  const alpha = 1 - during(age, 260, 560);
  paintStreak(brush, from, between(from, to, during(age, 0, TRAVEL.blow)), unit * 0.14, SMOKE, alpha * 0.6);
  const swing = easeOut(during(age, 40, TRAVEL.blow * 2));
  const edge = (share: number): Point => towards(pivot, angle + (share * swing - 0.5) * 2, unit * 1.3);
  for (const share of shares(20).slice(0, -2)) {
    const size = unit * 0.42 * Math.sin((share + 0.08) ** 1.6 * Math.PI);
    paintStreak(brush, edge(share), edge(share + 0.16), size, hit ? cooled(0) : SMOKE, alpha);
  }
  if (!hit || age < TRAVEL.blow) return;
  paintImpact(brush, to, age - TRAVEL.blow);
  paintSparks(brush, to, age - TRAVEL.blow, { count: 7, length: unit * 1.2, lasts: 400, angle, fan: 2 });
}

/** The grenade rises towards the viewer and up the screen, while its shadow keeps to the ground. */
export function paintThrow(brush: Brush, { from, to }: Cue<"throw">, age: number): void {
  const { unit } = brush;
  const peak = clamp(lengthTo(from, to) * 0.24, unit * 0.6, unit * 3);
  const heightAt = (share: number): number => 4 * share * (1 - share);
  const inAir = (share: number): Point => towards(between(from, to, share), -TURN / 4, peak * heightAt(share));
  const flown = during(age, 0, TRAVEL.throw);
  for (const share of shares(32).filter((each) => each < flown)) {
    const alpha = 0.9 * (1 - during(age - share * TRAVEL.throw, 0, 520));
    brush.dab({ shape: "glow", at: inAir(share), size: unit * 0.24, color: WHITE, alpha });
  }
  const [at, size, alpha] = [
    inAir(flown),
    unit * (0.55 + heightAt(flown) * 0.4),
    1 - during(age, TRAVEL.throw, TRAVEL.throw + 80),
  ];
  brush.dab({ shape: "glow", at: between(from, to, flown), size: size * 1.2, color: 0, alpha: alpha * 0.7, low: true });
  brush.dab({ shape: "glow", at, size: size * 2, color: WHITE, alpha: alpha * 0.45 });
  brush.dab({ shape: "grenade", at, size, angle: flown * 11, color: WHITE, alpha });
}

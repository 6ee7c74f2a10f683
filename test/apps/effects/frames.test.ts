import { maxBy, range } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lengthTo, WHITE } from "../../../src/apps/effects/brush.ts";
import { TONES, TRAVEL } from "../../../src/apps/effects/cue.ts";
import { lengthOf, paintCue, schedule } from "../../../src/apps/effects/frames.ts";
import { paintCloud } from "../../../src/apps/effects/lasting.ts";
import { isInside } from "../../../src/apps/effects/reach.ts";
import { Scenery } from "../../../src/apps/effects/scenery.ts";
import { SHOWN, spaceOut } from "../../../src/apps/effects/spacing.ts";

const point = (x, y) => ({ x, y });
const [from, at, victim] = [point(-700, 300), point(300, 200), point(800, 600)];
const SIDE = [point(0, 0), point(1000, 0), point(1000, 700), point(0, 700)];
const reach = { outlines: [SIDE] };
const blast = { kind: "blast", at, reach, hits: [victim] };

const cuesWith = (from, at, reach) =>
  [
    { kind: "throw", from, to: at },
    { kind: "shot", from, to: at, hit: true },
    { kind: "shot", from, to: at, hit: false, heavy: true },
    { kind: "blow", from, to: at, hit: true },
    { kind: "blast", at, reach, hits: [from, at] },
    { kind: "cone", from, to: at, hits: [at] },
    { kind: "flashbang", at, reach },
    { kind: "fire", at, reach },
    { kind: "gas", at, reach, color: 0x00ff00 },
    { kind: "fizzle", at },
  ].map((cue) => ({ ...cue, start: 0 }));
const CUES = cuesWith(from, at, reach);

/** What can be seen of one frame. */
function painted(paint, flashes = true) {
  const frame = { dabs: [], outlines: [] };
  const into = (list) => (mark) => mark.alpha <= 0.01 || list.push(mark);
  paint({ unit: 100, flashes, dab: into(frame.dabs), outline: into(frame.outlines) });
  return frame;
}
const frameOf = (cue, age, { moves = true, flashes = true } = {}) =>
  painted((brush) => paintCue(brush, cue, age, moves), flashes);
const marksOf = ({ dabs, outlines }) => [...dabs, ...outlines];

describe("a passing effect", () => {
  it.each(CUES)("of the kind $kind shows only in its time, and alike each time", (cue) => {
    expect(marksOf(frameOf(cue, 200))).not.toEqual([]);
    expect(frameOf(cue, 200)).toEqual(frameOf(cue, 200));
    expect([-1, lengthOf(cue)].flatMap((age) => marksOf(frameOf(cue, age)))).toEqual([]);
    // It has faded by then, and is not cut off.
    expect(marksOf(frameOf(cue, lengthOf(cue) - 1)).filter(({ alpha }) => alpha > 0.05)).toEqual([]);
  });

  it("paints only real numbers, even with no distance, no reach, or from outside its Side", () => {
    const odd = [{ radius: 0 }, { outlines: [] }, reach].flatMap((each) => cuesWith(from, from, each));
    const frames = odd.flatMap((cue) => [0, 150, 600].map((age) => frameOf(cue, age)));
    expect(JSON.stringify(frames)).not.toContain("null");
  });

  it("brings the grenade down where it lands, by an arc", () => {
    const grenadeAt = (age) => frameOf(CUES[0], age).dabs.find(({ shape }) => shape === "grenade").at;
    expect(lengthTo(grenadeAt(0), from)).toBeCloseTo(0);
    expect(grenadeAt(TRAVEL.throw / 2).y).toBeLessThan(at.y - 100);
    expect(lengthTo(grenadeAt(TRAVEL.throw), at)).toBeCloseTo(0);
  });

  it("spreads the ring to the true radius", () => {
    const { points } = frameOf({ ...blast, reach: { radius: 950 } }, 600).outlines[0];
    for (const each of points) expect(lengthTo(at, each)).toBeCloseTo(950);
  });

  it("keeps the ring within its Side, and ends with the Side's own outline", () => {
    const points = range(20, 520, 50).flatMap((age) => frameOf(blast, age).outlines[0].points);
    expect(points.filter(({ x, y }) => x < -0.01 || x > 1000.01 || y < -0.01 || y > 700.01)).toEqual([]);
    expect(frameOf(blast, 600).outlines[0].points).toEqual(SIDE);
  });

  it("lands a fragment only on those who are hit", () => {
    const isStruck = (cue) => frameOf(cue, 450).dabs.some((dab) => lengthTo(dab.at, victim) < 1);
    expect([isStruck(blast), isStruck({ ...blast, hits: [] })]).toEqual([true, false]);
  });

  it("has nothing white where flashes are not allowed", () => {
    const whites = (flashes) =>
      CUES.slice(1)
        .flatMap((cue) => range(0, 600, 40).flatMap((age) => marksOf(frameOf(cue, age, { flashes }))))
        .filter(({ color }) => color === WHITE);
    expect(whites(true)).not.toEqual([]);
    expect(whites(false)).toEqual([]);
  });

  it("flashes at most three times a second, however quick the chain", () => {
    const playing = [];
    for (const begins of range(0, 1200, 100)) schedule(playing, blast, begins);
    expect(playing.filter(({ flashes }) => flashes).map(({ begins }) => begins)).toEqual([0, 400, 800]);
  });

  it("with reduced motion has no arc, and only fades", () => {
    expect(marksOf(frameOf(CUES[0], 300, { moves: false }))).toEqual([]);
    for (const cue of CUES.filter(({ kind }) => kind !== "throw" && kind !== "gas")) {
      const [early, late] = [0.1, 0.4].map((share) => frameOf(cue, lengthOf(cue) * share, { moves: false }).dabs);
      const [faint, full] = [early, late].map((dabs) => maxBy(dabs, ({ alpha }) => alpha));
      expect(faint).toEqual({ ...full, alpha: expect.closeTo(full.alpha / 2) });
    }
  });
});

describe("a lasting thing", () => {
  const mark = (key) => ({
    key,
    at,
    moves: false,
    paint: (brush) => brush.dab({ shape: "scorch", at, size: 1, color: 0, alpha: 1 }),
  });
  function seen(scenery, now, moves = true) {
    let changing;
    const { dabs } = painted((brush) => (changing = scenery.paint(brush, now, moves)));
    return [dabs.length, changing];
  }

  it("is there at once on a reload, waits for its blast otherwise, and goes at once", () => {
    const scenery = new Scenery();
    scenery.set([mark("old")], 0);
    expect(seen(scenery, 0)).toEqual([1, false]);
    scenery.set([mark("old"), mark("new")], 5000);
    scenery.awaitCauses([{ at, begins: 6000 }], 5100);
    expect([5900, 7000].map((now) => seen(scenery, now))).toEqual([
      [1, true],
      [2, false],
    ]);
    expect(seen(scenery, 5100, false)).toEqual([2, false]);
    scenery.set([], 8000);
    expect(seen(scenery, 8000)).toEqual([0, false]);
  });

  it("of gas drifts within its Side, in its own colour", () => {
    const cloud = { points: SIDE, color: 0x9fe06a, density: 1 };
    const [first, later] = [0, 1000].map((time) => painted((brush) => paintCloud(brush, cloud, time, Infinity)).dabs);
    expect(first.length).toBeGreaterThan(20);
    expect(later).not.toEqual(first);
    expect([...first, ...later].every((dab) => dab.color === cloud.color && isInside(dab.at, SIDE))).toBe(true);
  });
});

describe("results", () => {
  const label = (x, y, tone, width = 200) => ({ cue: { at: point(x, y), tone }, begins: 0.1, width, height: 48 });

  it("stand over their token, the first on top", () => {
    const [first, second] = spaceOut([label(0, 0, "down"), label(0, 0, "harm")], [], 100);
    expect([first.x, second.x, first.cue.tone]).toEqual([0, 0, "down"]);
    expect(second.y - first.y).toBeCloseTo(48);
    expect(second.y).toBeLessThan(-50);
  });

  it("are all shown among sixty who stand shoulder to shoulder, and the dead first", () => {
    const crowd = range(60).map((n) => label((n % 10) * 100, Math.floor(n / 10) * 100, n === 35 ? "death" : "harm"));
    const placed = spaceOut(crowd, [], 100);
    expect(placed).toHaveLength(60);
    expect(placed.find(({ cue }) => cue.tone === "death").begins).toBe(0.1);
  });

  it("never cover one another, nor those of an earlier card", () => {
    const spot = fc.integer({ min: 0, max: 8 }).map((spaces) => spaces * 100);
    const one = fc.tuple(spot, spot, fc.constantFrom(...TONES), fc.integer({ min: 80, max: 400 }));
    const labels = fc.array(
      one.map((given) => label(...given)),
      { maxLength: 60, size: "max" },
    );
    const covers = (a, b) =>
      Math.abs(a.begins - b.begins) < SHOWN - 1 &&
      Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 1 &&
      Math.abs(a.y - b.y) < 47;
    const property = fc.property(labels, labels, (earlier, later) => {
      const shown = spaceOut(earlier, [], 100);
      const all = [...shown, ...spaceOut(later, shown, 100)];
      return all.every((a, index) => !all.slice(index + 1).some((b) => covers(a, b)));
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

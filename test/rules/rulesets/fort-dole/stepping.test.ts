import { describe, expect, it } from "vitest";
import { on, play } from "./game.ts";

const at = (position, more) => ({ position, footprint: [1, 1], ...more });
const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const cuff = (more) =>
  play(on("cuff"), { calm: true, a: at([0, 0]), z: at([4, 0], { surrendered: true }), ...more }).encounter.creatures;

describe("a step up to someone", () => {
  it("goes straight if the place is free", () => expect(cuff().a.position.slice(0, 2)).toEqual([3, 0]));

  it("ends beside a teammate who stands there, and still in reach", () => {
    const { a, b, z } = cuff({ b: at([3, 0]) });
    expect(apart(a.position, b.position)).toBeCloseTo(1);
    expect(apart(a.position, z.position)).toBeGreaterThan(0.97);
    expect(z.handsTied).toBe(true);
  });

  it("does not give away a hidden foe, nor go round the dead", () => {
    for (const y of [{ hidden: true }, { damage: 100 }])
      expect(cuff({ y: at([3, 0], y) }).a.position.slice(0, 2)).toEqual([3, 0]);
  });

  it("squeezes in where walls leave no other place", () => {
    const walls = { north: { from: [-1, -0.5], to: [6, -0.5] }, south: { from: [-1, 0.5], to: [6, 0.5] } };
    const { a } = cuff({ b: at([3, 0]), walls });
    expect(a.position[1]).toBeCloseTo(0);
  });
});

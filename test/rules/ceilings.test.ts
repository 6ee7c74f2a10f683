import { describe, expect, it } from "vitest";
import { atMost, countsKept, heldIn, upTo, withinCeilings } from "../../src/rules/ceilings.ts";
import { attempt } from "../../src/rules/reason.ts";
import { integer, maybe, whole } from "../../src/rules/schema.ts";

const entries = {
  blood: upTo(whole(20), "maxBlood"),
  maxBlood: whole(20),
  pool: upTo(maybe(integer(0)), "maxPool"),
  maxPool: whole(0),
  rounds: heldIn(maybe(integer(0)), "capacity"),
  capacity: whole(6),
  stress: atMost(whole(0), ({ maxBlood }) => maxBlood * 2),
};
const USUAL = { blood: 20, maxBlood: 20, pool: null, maxPool: 0, rounds: null, capacity: 6 };
const entered = (changes, before = {}) => attempt(() => withinCeilings(entries, { ...USUAL, ...before }, changes));

describe("a figure and its ceiling", () => {
  it.each([
    [{ blood: 35 }, {}, "blood", 20],
    [{ blood: 5 }, { blood: 0, maxBlood: 0 }, "blood", 0],
    [{ pool: 60 }, { pool: 30, maxPool: 50 }, "pool", 50],
    [{ stress: 41 }, {}, "stress", 40],
    [{ rounds: 7 }, {}, "rounds", 6],
    [{ capacity: 2 }, { rounds: 4 }, "capacity", 4],
  ])("refuses %j", (changes, before, field, expected) => {
    expect(entered(changes, before).reason).toMatchObject({ path: [field], data: { expected } });
  });

  it("takes a pool's first figure as its maximum", () => {
    expect(entered({ pool: 50 })).toEqual({ pool: 50, maxPool: 50 });
    expect(entered({ pool: 50 }, { pool: 30 })).toEqual({ pool: 50, maxPool: 50 });
    expect(entered({ pool: 30 }, { maxPool: 40 })).toEqual({ pool: 30 });
  });

  it("forgets the maximum of a pool that is emptied", () => {
    expect(entered({ pool: null }, { pool: 80, maxPool: 80 })).toEqual({ pool: null, maxPool: 0 });
  });

  it("spells out an empty count before its room changes", () => {
    const kept = (changes, before = {}) => countsKept(entries, { ...USUAL, ...before }, changes);
    expect([kept({ capacity: 8 }), kept({ capacity: 2 })]).toEqual([{ rounds: 6 }, { rounds: 6 }]);
    expect([kept({ capacity: 8 }, { capacity: 0 }), kept({ capacity: 8 }, { rounds: 1 }), kept({})]).toEqual([
      {},
      {},
      {},
    ]);
  });

  it("keeps a full gauge full, and a drained one as it is until its maximum falls below it", () => {
    expect(entered({ maxBlood: 30 })).toEqual({ maxBlood: 30, blood: 30 });
    expect(entered({ maxBlood: 30 }, { blood: 12 })).toEqual({ maxBlood: 30 });
    expect(entered({ maxBlood: 10 }, { blood: 12 })).toEqual({ maxBlood: 10, blood: 10 });
  });

  it("makes no rounds when a full weapon's capacity grows", () => {
    expect(entered({ capacity: 8 }, { rounds: 6 })).toEqual({ capacity: 8 });
  });

  it("lets other figures change while a stored one is over its ceiling", () => {
    expect(entered({ rounds: 1 }, { blood: 35 })).toEqual({ rounds: 1 });
  });
});

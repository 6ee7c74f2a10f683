import { describe, expect, it } from "vitest";
import { act, armed, boom, DOOR, END, play, refused, VEST } from "./game.ts";

/** An explosion this far east of `z`. */
const beside = (item, metres, dice) => boom(item, [5 + metres, 0], dice);

describe("an explosion", () => {
  it("adds blast within its radius to a wave that fades by steps, whatever the armour", () => {
    expect([2, 3, 5, 10, 15].map((metres) => play(beside("bomb", metres), { z: VEST }).z.hp)).toEqual([
      9, 21, 24, 27, 30,
    ]);
  });
  it("makes no wound, and costs morale", () =>
    expect(play(beside("bomb", 0)).z).toMatchObject({ wounds: 0, morale: 19 }));
  it("stuns heavily at step 0, and lightly as far as it reaches", () => {
    expect([4.9, 5, 14.9, 15].map((metres) => play(beside("bomb", metres)).z.stun)).toEqual([
      "heavy",
      "light",
      "light",
      undefined,
    ]);
  });
  it("knocks down on one failed check of Physical 12", () => {
    const blown = (knockdown) =>
      play(beside("bomb", 0, { knockdown }), { a: { position: [-20, 0] }, b: { position: [-20, 1] } });
    expect([blown(7), blown(6)]).toMatchObject([{ z: { prone: false }, rolls: ["knockdown"] }, { z: { prone: true } }]);
  });
  it("reaches those in cover", () => expect(play(beside("bomb", 3), { z: { inCover: true } }).z.hp).toBe(21));
  it("loses a barrier's rating from blast and wave", () => {
    const behind = (rating) => play(boom("bomb", [2, 0]), { walls: DOOR, barriers: { door: { rating } } }).a;
    expect([behind(4), behind(20)]).toMatchObject([
      { hp: 17, stun: "heavy" },
      { hp: 30, stun: undefined },
    ]);
  });
  it("blinds only those with no wall between", () => {
    expect(play(boom("flashbang", [3, 0]), { walls: DOOR })).toMatchObject({ a: { blind: 0 }, z: { blind: 2 } });
  });
});

describe("fragments", () => {
  it("are fewer with each step, and hit on a bare d20 against the range", () => {
    const hits = (metres, die) => play(beside("frag", metres, { "fragment-attack": die })).z.fragments;
    expect([hits(2, 1), hits(4, 7), hits(4, 8), hits(6, 8), hits(10, 11), hits(10, 12)]).toEqual([3, 0, 3, 2, 0, 1]);
  });
  const one = (location, dice, z) => play(beside("frag", 10, { "fragment-attack": 20, location, ...dice }), { z }).z;
  it("are no gunshots, but follow their zone", () => {
    expect([one(20), one(1), one(18), one(19), one(19, { pain: 1 })]).toMatchObject([
      { hp: 26, bleeding: 1 },
      { hp: 28, morale: 36 },
      { bleeding: 12 },
      { state: "ok" },
      { state: "unconscious" },
    ]);
  });
  it("are stopped whole by any armour, for 1 stress each", () => {
    expect(play(boom("frag", [0, -1]), { a: { armor: ["torso"] } }).a).toMatchObject({
      hp: 30,
      fragments: 3,
      stress: 3,
    });
  });
  it("do not stun without a wave", () => expect(one(10).stun).toBeUndefined());
});

describe("a grenade", () => {
  const a = { ...armed("flashbang"), holds: "flashbang" };
  const toss = (dice, more) => act("throw", "a", { with: "flashbang", position: [12, 0], dice, ...more });
  const z = { position: [12, 4] };
  it("must be in hand, and is spent", () => {
    expect(refused(toss({}), { a: armed("flashbang") })).toBe("notInHand");
    expect(play(toss({}), { a }).a.carries.flashbang).toBe(0);
  });
  it("lands by Reflexes against the range, or one step off", () => {
    expect(play(toss({ attack: 7 }), { a, z }).z.stun).toBe("heavy");
    expect(play(toss({ attack: 6, scatter: 1 }), { a, z }).z.stun).toBe("light");
  });
  it("needs no roll where accuracy does not matter", () => {
    expect(play(toss({ attack: 1 }, { lob: true }), { a, z }).z.stun).toBe("heavy");
  });
  it("goes through no shut door, and scatters through no wall", () => {
    expect(refused(toss({}), { a, walls: DOOR })).toBe("wallInTheWay");
    const walls = { wall: { from: [0, 3], to: [20, 3] } };
    expect(play(toss({ attack: 1, scatter: 5 }), { a, z, walls }).z.stun).toBeUndefined();
  });
});

describe("a door", () => {
  const tried = (how, check, { locked, ...door } = {}, a = {}) =>
    play(act("door", "a", { door: "door", how, dice: { check } }), {
      a,
      walls: { door: { ...DOOR.door, locked } },
      barriers: { door },
    }).walls.door.open;
  it("opens unless it is locked or barricaded", () => {
    expect([tried("open", 1), tried("open", 1, { locked: true }), tried("open", 1, { barricade: 1 })]).toEqual([
      true,
      false,
      false,
    ]);
  });
  it("is forced by Physical, with a ram's help, against its barricade too", () => {
    expect([tried("force", 7), tried("force", 6), tried("force", 2, {}, armed("ram"))]).toEqual([true, false, true]);
    expect([tried("force", 11, { barricade: 5 }), tried("force", 12, { barricade: 5 })]).toEqual([false, true]);
  });
  it("is picked by Tactics, which moves no barricade", () => {
    const a = { attributes: { tactics: 8 } };
    expect([tried("pick", 4, {}, a), tried("pick", 3, {}, a), tried("pick", 20, { barricade: 1 })]).toEqual([
      true,
      false,
      false,
    ]);
  });
  const breach = [act("plant", "a", { with: "charge", door: "door" }), END, act("detonate", "a")];
  const setup = { a: { ...armed("charge"), holds: "charge" }, walls: DOOR };
  it("is blown inwards by a charge that reaches its rating, and shields the team", () => {
    expect(play(breach, setup)).toMatchObject({
      walls: { door: { open: true } },
      a: { hp: 30 },
      z: { hp: 26, stun: "heavy" },
    });
    expect(play(breach, { ...setup, barriers: { door: { barricade: 1 } } }).walls.door.open).toBe(false);
  });
  it("is blown outwards by a charge that the GM has moved to its far side", () => {
    const moved = (more) => [breach[0], { do: "move-charge", thing: "#1", door: "door", ...more }, END, breach[2]];
    expect(play(moved(), setup)).toMatchObject({ a: { hp: 30 }, z: { hp: 26 } });
    const { a, z } = play(moved({ farSide: true }), setup);
    expect([a.hp < 30, z.hp]).toEqual([true, 30]);
  });
  it("offers the GM its debris", () => {
    const { command } = play(breach, setup).offers.find(({ kind }) => kind === "debris");
    expect(play([breach, { ...command, dice: { "fragment-attack": 20 } }], setup).z).toMatchObject({
      hp: 20,
      fragments: 3,
    });
  });
});

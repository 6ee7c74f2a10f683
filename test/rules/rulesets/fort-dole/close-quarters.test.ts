import { describe, expect, it } from "vitest";
import { act, aimed, armed, declare, END, idle, NEAR, on, play, refused, RESOLVE, shoot, VEST } from "./game.ts";

const near = (z, more) => ({ z: { ...NEAR, ...z }, ...more });
const blow = (more, dice) => on("melee", more, dice);
const hold = (attack = 20, more = {}) => on("arrest", more, { attack });
const cuff = on("cuff");

describe("a blow", () => {
  it("is Physical against 10 + Physical, or the GM's figure, and a tie hits", () => {
    expect([play(blow({}, { attack: 9 }), near()).z.hp, play(blow(), near()).z.hp]).toEqual([30, 25]);
    expect(play(blow(), near({ resistance: 3, ...armed("knife") })).difficulties).toEqual([3]);
  });
  it.each([{ damage: 30 }, { unconscious: true }, { heavyStun: 1 }, { surrendered: true }])(
    "needs no roll on %o",
    (z) => expect(play(blow({}, { attack: 1 }), near(z))).toMatchObject({ rolls: [], z: { hp: 25 - (z.damage ?? 0) } }),
  );
  it("makes no wound, and costs twice its damage in morale", () => {
    expect(play(blow(), near()).z).toMatchObject({ wounds: 0, morale: 30 });
  });
  it("adds the weight of a butt or a club", () => {
    expect(play(blow({ by: "b", with: "smg" }), near()).z).toMatchObject({ hp: 22, wounds: 0 });
    expect(play(blow({ with: "baton" }), near({}, { a: armed("baton") })).z.hp).toBe(23);
  });
  it("wounds with a blade, unless armour holds", () => {
    const cut = (z) => play(blow({ with: "knife" }), near(z, { a: armed("knife") })).z;
    expect([cut({}), cut(VEST)]).toMatchObject([
      { hp: 24, wounds: 1 },
      { hp: 29, wounds: 0 },
    ]);
  });
  it("to the head is +4, deals double, and knocks out on a failed Physical 12", () => {
    const club = (knockout) => play(blow({ knockout: true }, { attack: 14, knockout, pain: 1 }), near());
    expect([club(7), club(6)]).toMatchObject([
      { difficulties: [19], z: { hp: 20, state: "ok" } },
      { z: { state: "unconscious" } },
    ]);
  });
});

describe("a hold", () => {
  it("has to exceed its difficulty", () => {
    expect([play(hold(10), near()).z.custody, play(hold(11), near()).z.custody]).toEqual([undefined, "held"]);
  });
  it("is 4 harder on the armed", () => expect(play(hold(), near(armed("knife"))).difficulties).toEqual([19]));
  it("adds up the officers' Physical, and takes an action from each", () => {
    const together = hold(6, { helpers: ["b", "b", "a"] });
    expect(play(together, near())).toMatchObject({ totals: [16], z: { custody: "held" } });
    expect(refused([together, idle("b"), idle("b")], near())).toBe("noActions");
  });
  it.each([
    { lightStun: 1 },
    { heavyStun: 1 },
    { blind: 1 },
    { damage: 30 },
    { unconscious: true },
    { surrendered: true },
  ])("needs no roll on %o", (z) => expect(play(hold(1), near(z))).toMatchObject({ rolls: [], z: { custody: "held" } }));
  it("still needs a roll on the merely staggered", () => {
    expect(play([shoot({}, { pain: 1 }), hold(1)], near()).z.custody).toBeUndefined();
  });
  it("is at point blank as the first action, and within a move as the second or with a dash", () => {
    expect(refused(hold())).toBe("notPointBlank");
    expect(play([idle("a"), hold()])).toMatchObject({ a: { position: [4, 0, 0] }, z: { custody: "held" } });
    expect(play([hold(20, { dash: true }), cuff]).z.custody).toBe("cuffed");
    expect(refused([idle("a"), hold()], { z: { position: [6, 0] } })).toBe("outOfReach");
  });
  it("needs a free hand, which a gun leaves and a gun with a shield does not", () => {
    expect(refused(hold(), near({}, { a: armed("pistol", "shield") }))).toBe("noFreeHand");
  });
  it("offers the GM the suspect's blow when it fails", () => {
    const [{ command }] = play(hold(1), near(armed("knife"))).offers;
    expect(play([hold(1), command], near(armed("knife"))).a.hp).toBe(24);
  });
  it("keeps the suspect from fighting", () => {
    expect(refused([hold(), shoot({ by: "z", at: "a" })], near(armed("pistol")))).toBe("isHeld");
  });
  it("ends when the holder lets go, leaves or goes down", () => {
    const after = (step) => play([hold(), step], near()).z.custody;
    const ends = [on("release"), act("dash", "a", { to: [-5, 0] }), { do: "harm", at: ["a"], damage: 30 }, END];
    expect(ends.map(after)).toEqual([undefined, undefined, undefined, "held"]);
  });
});

describe("breaking free", () => {
  const struggle = (duel) => act("break-free", "z", { dice: { duel } });
  it("is a Physical duel", () => {
    const custody = (duel) => play([hold(), struggle(duel)], near()).z.custody;
    expect([custody([11, 10]), custody([10, 11]), custody(10)]).toEqual([undefined, "held", "held"]);
  });
  it("needs Physical at most 1 below the holders' total", () => {
    const physical = (value) => near({ attributes: { physical: value } });
    expect(play([hold(), struggle([20, 1])], physical(4)).z.custody).toBeUndefined();
    expect(refused([hold(), struggle(1)], physical(3))).toBe("tooWeak");
    expect(refused([hold(20, { helpers: ["b"] }), struggle(1)], physical(8))).toBe("tooWeak");
  });
  it("needs morale above 0", () => expect(refused([hold(), struggle(1)], near({ morale: 0 }))).toBe("hasSurrendered"));
});

describe("cuffs", () => {
  const stressed = { stress: 10 };
  const run = act("dash", "z", { to: [5, 0] });
  it("go only on one who is held or has given up", () => {
    expect([refused(cuff, near()), refused(cuff, near({ heavyStun: 1 }))]).toEqual(["notHeld", "notHeld"]);
    expect(play(cuff, near({ surrendered: true })).z.custody).toBe("cuffed");
  });
  it("take 4 stress off those who held or cuffed, once", () => {
    const { a, b } = play([hold(), on("cuff", { by: "b" }), cuff], near({}, { a: stressed, b: stressed }));
    expect([a.stress, b.stress]).toEqual([6, 6]);
  });
  it("take 8 for an important suspect, and nothing for a civilian", () => {
    const left = (z) => play([hold(), cuff], near(z, { a: stressed })).a.stress;
    expect([left({ important: true }), left({ role: "civilian" })]).toEqual([2, 10]);
  });
  it("on the hands alone leave one free to run", () => {
    expect(play([hold(), cuff, run], near()).z.position).toEqual([5, 0, 0]);
    expect(refused([hold(), cuff, END, cuff, run], near())).toBe("legsTied");
  });
});

describe("a suspect who has just been held", () => {
  const hold = on("arrest", {}, { attack: 20 });
  const struggle = (duel) => ({ do: "break-free", by: "z", dice: { duel } });
  const [WINS, LOSES] = [struggle([20, 1]), struggle([1, 20])];

  it("struggles only in the actions that follow the hold", () => {
    expect(play([hold, WINS], { z: NEAR }).z.custody).toBeFalsy();
    expect(refused([hold, LOSES, WINS], { z: NEAR })).toBe("noActions");
    expect(refused([idle("a"), hold, WINS], { z: NEAR })).toBe("noActions");
    expect(play([idle("a"), hold, END, LOSES, WINS], { z: NEAR }).z.custody).toBeFalsy();
  });

  it("is told to be held, not staggered, when a declared action is lost", () => {
    const steps = [declare(hold), declare(idle("z")), { ...RESOLVE, dice: { attack: 20, duel: [20, 1] } }];
    expect(play(steps, { z: NEAR }).story).toContain("z is being held");
  });
});

describe("a suspect with a grenade in hand", () => {
  it("is armed: harder to hold, and no wrongful killing", () => {
    const [draw, z] = [
      { do: "swap", by: "z", with: "frag" },
      { ...NEAR, ...armed("frag") },
    ];
    expect(play([draw, on("arrest")], { z }).difficulties).toEqual([19]);
    expect(play([draw, aimed("skull")], { z }).a.stress).toBe(3);
    expect(play(aimed("skull"), { z }).a.stress).toBe(5);
  });
});

describe("an officer who holds a suspect", () => {
  const [first, second] = ["z", "y"].map((at) => on("arrest", { at }, { attack: 20 }));
  const pair = { z: NEAR, y: { position: [0, -1] } };

  it("has no hand for a second, unless the other hand is empty", () => {
    expect(refused([first, second], pair)).toBe("noFreeHand");
    expect(play([first, second], { ...pair, a: { holds: "" } }).y.custody).toBe("held");
    expect(play([first, on("cuff"), END, second], pair).y.custody).toBe("held");
  });
});

import { describe, expect, it } from "vitest";
import { STRANGER, viewFor } from "../../../../src/rules/view.ts";
import { act, armed, boom, declare, DOOR, END, idle, NEAR, on, play, refused, RESOLVE, rules, shoot } from "./game.ts";

const check = (die, more) => act("check", "a", { attribute: "tactics", difficulty: 12, dice: { check: die }, ...more });
const doers = ({ events }) => events.filter((e) => e.type === "does" && e.kind !== "place").map(({ who }) => who);

describe("checks", () => {
  it("pass on a tie, with the attribute added", () => {
    expect([play(check(7)).a.checks, play(check(6)).a.checks]).toEqual([1, 0]);
  });
  it("give a natural 1 or 20 no meaning", () => {
    expect([play(check(1, { difficulty: 5 })).a.checks, play(check(20, { difficulty: 30 })).a.checks]).toEqual([1, 0]);
  });
  it("take the situation's modifier", () => expect(play(check(7, { modifier: 1 })).a.checks).toBe(0));
  it("cost no action", () => expect(play([idle("a"), idle("a"), check(20)]).a.checks).toBe(1));
  it("roll a tied duel again", () => {
    const { story, rolls } = play(on("duel", { attribute: "reflexes" }, { duel: [9, 9, 3, 4] }));
    expect([rolls.length, story]).toEqual([4, expect.stringContaining("z wins")]);
  });
});

describe("a turn", () => {
  it("has two actions", () => {
    expect(refused([idle("a"), idle("a"), idle("a")])).toBe("noActions");
    expect(doers(play([idle("a"), idle("a"), END, idle("a")]))).toHaveLength(3);
  });
  it("counts nothing outside combat", () => {
    expect(doers(play([idle("a"), idle("a"), idle("a")], { calm: true }))).toHaveLength(3);
  });
  it("lets the GM override the count", () => {
    expect(doers(play([idle("a"), idle("a"), idle("a")], { force: true }))).toHaveLength(3);
  });
  it("makes no card when nothing happens at its end", () => expect(play(END).quiet).toBe(true));
});

describe("moving", () => {
  const move = act("move", "a", { to: [-5, 0] });
  const dash = (x, more) => act("dash", "a", { to: [x, 0], ...more });
  it("arrives at the turn's end, beside both actions", () => {
    expect(play([move, idle("a"), idle("a")]).a.position).toEqual([0, 0, 0]);
    expect(play([move, END]).a.position).toEqual([-5, 0, 0]);
  });
  it("goes one step at most, once a turn, and through no wall", () => {
    expect(refused(act("move", "a", { to: [-5.5, 0] }))).toBe("tooFar");
    expect(play([move, act("move", "a", { to: [0, -5] }), END]).a.position).toEqual([0, -5, 0]);
    expect(refused(act("move", "a", { to: [3, 0] }), { walls: DOOR })).toBe("wallInTheWay");
  });
  it("lies down or stands up in place of a step", () => {
    expect(play([act("move", "a", { posture: "prone" }), END]).a.prone).toBe(true);
    expect(play([act("move", "a", { posture: "standing" }), END], { a: { prone: true } }).a.prone).toBe(false);
  });
  it("is not finished by one who goes down", () => {
    expect(play([move, { do: "harm", at: ["a"], damage: 30 }, END]).a.position).toEqual([0, 0, 0]);
  });
  it("dashes at once, for an action, twice at most", () => {
    expect(play([dash(-5), dash(-10)]).a.position).toEqual([-10, 0, 0]);
    expect(refused([dash(-5), dash(-10), dash(-15)])).toBe("noActions");
  });
  it("dashes in place of the move", () => {
    expect([refused([move, dash(-3)]), refused([dash(-3), move])]).toEqual(["alreadyMoved", "alreadyMoved"]);
  });
  it("hides after a dash to cover", () => expect(play(dash(-3, { cover: true })).a.inCover).toBe(true));
  it("stands up at once with a dash", () => expect(play(act("dash", "a"), { a: { prone: true } }).a.prone).toBe(false));
  it("cannot dash with more than 10 + 3 × Physical kg", () => {
    const carrying = (physical) => ({ a: { ...armed("ram"), attributes: { physical } } });
    expect(refused(dash(-3), carrying(1))).toBe("overloaded");
    expect(play(dash(-3), carrying(2)).a.position).toEqual([-3, 0, 0]);
  });
});

describe("stun", () => {
  const [light, heavy] = [boom("flashbang", [-6, 0]), boom("flashbang", [-1, 0])];
  it("leaves one action and the move when light, but no dash", () => {
    expect(play([light, idle("a"), act("move", "a", { to: [1, 0] })]).a.stun).toBe("light");
    expect(refused([light, idle("a"), idle("a")])).toBe("stunned");
    expect(refused([light, act("dash", "a", { to: [1, 0] })])).toBe("stunnedDash");
  });
  it("takes both actions and the move when heavy", () => {
    expect([refused([heavy, idle("a")]), refused([heavy, act("move", "a", { to: [1, 0] })])]).toEqual([
      "stunned",
      "stunned",
    ]);
  });
  it("lasts this turn, or the next as well for one who has acted", () => {
    const { a, b } = play([idle("a"), heavy, END]);
    expect([a.stun, b.stun, play([idle("a"), heavy, END, END]).a.stun]).toEqual(["heavy", undefined, undefined]);
  });
  it("keeps the heavier", () => expect(play([heavy, light]).a.stun).toBe("heavy"));
});

describe("stagger", () => {
  const staggering = shoot({}, { pain: 1 });
  it("cancels the action of this half of the turn", () => {
    expect(refused([staggering, idle("z"), idle("z")])).toBe("noActions");
    expect(doers(play([staggering, idle("z")]))).toContain("z");
  });
  it("costs nothing to one who has had that action", () => {
    expect(doers(play([idle("z"), staggering, idle("z")]))).toEqual(["z", "a", "z"]);
  });
  it("spoils an aim", () => {
    const steps = [on("aim", { by: "z", at: "a" }), staggering, shoot({ by: "z", at: "a", zone: "thigh" })];
    expect(refused(steps, { z: armed("pistol") })).toBe("needsAim");
  });
});

describe("declared actions", () => {
  const strike = (by, item) => declare(on("melee", { by, at: "b", with: item }, {}));
  const brawl = { z: { ...NEAR, ...armed("knife") }, y: { position: [-1, 1], ...armed("baton") } };
  it("plays everyone's first before anyone's second", () => {
    const steps = [shoot(), shoot(), idle("y"), idle("y")].map(declare);
    expect(doers(play([steps, RESOLVE]))).toEqual(["a", "y", "a", "y"]);
  });
  it("orders guns, long weapons, then short ones", () => {
    const steps = [declare(idle("b")), strike("z", "knife"), strike("y", "baton"), declare(shoot()), RESOLVE];
    expect(doers(play(steps, brawl))).toEqual(["a", "y", "z", "b"]);
  });
  it("puts one who lies in wait first", () => {
    const steps = [act("lie-in-wait", "z"), END, declare(shoot()), strike("z", "knife"), RESOLVE];
    expect(doers(play(steps, brawl))).toEqual(["z", "z", "a"]);
  });
  it("has equals duel on Reflexes, again on a tie", () => {
    const steps = [declare(shoot()), declare(shoot({ by: "b" })), { ...RESOLVE, dice: { duel: [5, 5, 3, 4] } }];
    expect(doers(play(steps))).toEqual(["b", "a"]);
  });
  it("takes the action from one who is staggered first, and leaves the second", () => {
    const steps = [declare(shoot()), declare(idle("z")), declare(idle("z")), { ...RESOLVE, dice: { pain: 1 } }];
    expect(play(steps).story).toMatch(/z loses the action[^]*staggered[^]*z: shouts/);
  });
  it("lets a gunman shoot before a hold", () => {
    const steps = [declare(on("arrest")), declare(shoot({ by: "z", at: "a" })), RESOLVE];
    expect(doers(play(steps, { z: { ...NEAR, ...armed("pistol") } }))).toEqual(["z", "a"]);
  });
  it("joins officers who go for one suspect", () => {
    const steps = [declare(on("arrest")), declare(on("arrest", { by: "b" })), { ...RESOLVE, dice: { attack: 6 } }];
    expect(play(steps, { z: NEAR }).encounter.creatures.z.heldBy).toHaveLength(2);
  });
  it("cuffs in the same action as a teammate's hold", () => {
    const steps = [declare(on("cuff", { by: "b" })), declare(on("arrest")), { ...RESOLVE, dice: { attack: 20 } }];
    expect(play(steps, { z: NEAR }).z.custody).toBe("cuffed");
  });
  it("refuses a third, and takes both back on request", () => {
    const two = [idle("a"), idle("a")].map(declare);
    expect(refused([two, declare(idle("a"))])).toBe("noActions");
    expect(doers(play([two, act("declare", "a", { action: null }), RESOLVE]))).toEqual([]);
  });
  it("tells nobody what has been declared", () => {
    const { events, quiet } = play(declare(idle("z")));
    expect([viewFor(STRANGER, rules, () => false).events(events), quiet]).toEqual([[], true]);
  });
  it("holds back actions, but no move or check, and only in combat", () => {
    const waits = (command, setup) => !!rules.turns.declare(play([], setup).encounter, command);
    expect([waits(shoot()), waits(check(1)), waits(act("move", "a")), waits(shoot(), { calm: true })]).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

describe("lying in wait", () => {
  it("takes eyes to see with", () => {
    expect(refused({ do: "lie-in-wait", by: "a" }, { a: { blind: 1 } })).toBe("blinded");
  });
});

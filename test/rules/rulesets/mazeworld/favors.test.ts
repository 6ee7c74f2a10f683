import { describe, expect, it } from "vitest";
import { ruleSet } from "../../../../src/rules/registry.ts";
import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { act, attack, gameOf, harm, ITEMS, plant, toss } from "./game.ts";

const GEAR = {
  ...ITEMS,
  pistol: { ...ITEMS.pistol, failure: "feed", dualWield: true },
  shotgun: { type: "weapon", calibre: "12" },
  buck: { type: "ammunition", calibre: "12", ldv: "+0", pain: { C1: 10 }, pellets: "1d8" },
  rag: { type: "gear", rag: true },
  kit: { type: "gear", healsLimb: 8 },
};
const { play, refused } = gameOf(mazeworld, GEAR, { attack: 9, limb: 1, "piece-limb": 1, pieces: 1, part: "torso" });

const REROLL = (dice) => ({ for: "reroll", dice });
const HIT = { for: "hit" };
const shoot = (rolls, ...favors) => attack("pistol", { attack: rolls }, { shots: rolls.length, favors });
const buttons = ({ favorable }) => favorable.filter(({ idle }) => !idle).map((each) => `${each.for} ${each.roll}`);

describe("a Favor that rerolls", () => {
  it("replaces the whole string, its hits included", () => {
    const { a, z } = play(shoot([9, 3, 4], REROLL({ attack: [3, 7, 4] })));
    expect([a.favors, z.pain]).toEqual([2, 14]);
  });

  it("rolls pellets and shrapnel afresh", () => {
    const favors = [REROLL({ attack: 9, pieces: 4, part: "torso" })];
    expect(play(attack("shotgun", {}, { ammo: "buck", favors })).z.pain).toBe(40);
    const { events } = play(toss("frag", {}, { favors }));
    expect(events.filter(({ type }) => type === "pieces").map(({ count }) => count)).toEqual([4, 4]);
  });

  it("leaves the other hand's string alone", () => {
    const favors = [{ ...REROLL({ attack: 10, part: "torso" }), roll: 2 }];
    const { z } = play(attack("pistol", { attack: [8, 3] }, { second: { with: "pistol" }, favors }));
    expect(z.pain).toBe(14 + 20);
  });

  it("does not give back one that was spent on the old rolls", () => {
    expect(play(shoot([3], HIT, REROLL({ attack: 4 })))).toMatchObject({ a: { favors: 1 }, z: { pain: 0 } });
  });
});

describe("a Favor that makes a full hit", () => {
  it.each([2, 3, 7])("does so of a %i", (roll) => {
    const { a, z, story } = play(shoot([roll], { ...HIT, dice: { part: "torso" } }));
    expect([a.favors, z.pain]).toEqual([2, 20]);
    expect(story).toContain(`the ${roll} is a full hit`);
  });

  it("leaves the later hits their own dice", () => {
    const favors = [{ ...HIT, dice: { part: "left-arm", limb: 1 } }];
    const { z } = play(attack("pistol", { attack: [3, 9], limb: 8 }, { shots: 2, favors }));
    expect(z.damage).toMatchObject({ "left-arm": 4, torso: 11 });
  });

  it("fires the shots that a jam had cancelled", () => {
    const { z, story } = play(shoot([2, 9], { ...HIT, dice: { part: "torso" } }));
    expect(z.pain).toBe(40);
    expect(story).not.toContain("jam");
  });

  it("sets off a dud, and plants a charge that was botched", () => {
    expect(play(toss("he", { attack: 2 }, { favors: [HIT] })).z.pain).toBe(20);
    expect(play(plant("c4", { dice: { attack: 4 }, favors: [HIT] })).devices.d.state).toBe("armed");
  });
});

describe("a Favor for a Dodge", () => {
  const dodging = (dodge, ...favors) => [act("dodge", "z"), attack("pistol", { dodge }, { favors })];

  it("turns the last failed check, at the dodger's cost", () => {
    expect(play(dodging(3, { for: "dodge" }))).toMatchObject({ a: { favors: 3 }, z: { favors: 2, pain: 0 } });
  });

  it("is of no use when a check passes", () => {
    expect(refused(dodging([3, 10], { for: "dodge" }))).toBe("favorUseless");
  });

  it("comes back if the attacker rerolls", () => {
    const { a, z } = play(dodging(3, { for: "dodge" }, REROLL({ attack: 3 })));
    expect([a.favors, z.favors]).toEqual([2, 3]);
  });
});

describe("a Favor in medicine", () => {
  it("spares a rag its check", () => {
    const tie = act("use", "a", { with: "rag", dice: { rag: 100 }, favors: [{ for: "rag" }] });
    expect(play(tie, { a: { lightWounds: 1 } }).a).toMatchObject({ wounds: 0, favors: 2 });
  });

  it("adds 1 HP to every part that a kit is used on", () => {
    const mend = act("use", "a", { with: "kit", part: "torso", favors: [{ for: "kit" }] });
    const { a } = play([harm("a", "torso", 12), harm("a", "head", 2), mend]);
    expect(a).toMatchObject({ damage: { torso: 3, head: 1 }, favors: 2 });
  });
});

describe("Favors", () => {
  it("run out after three", () => {
    const rerolls = (count) => shoot([3], ...Array.from({ length: count }, () => REROLL({ attack: 3 })));
    expect(play(rerolls(3)).a.favors).toBe(0);
    expect(refused(rerolls(4))).toBe("noFavors");
    expect(refused(shoot([3], HIT), { a: { favors: 0 } })).toBe("noFavors");
  });

  it("get a button only where there is something to gain", () => {
    expect(buttons(play(shoot([3, 4, 7])))).toEqual(["reroll 1", "hit 1", "hit 3"]);
    expect(buttons(play(shoot([9, 12])))).toEqual([]);
    expect(buttons(play(toss("smoke", { attack: 7 })))).toEqual([]);
  });

  it("are not for a skill check, or for classic", () => {
    expect(play(act("check", "a", { skill: "thrown", dice: { attack: 3 } })).favorable).toEqual([]);
    const classic = gameOf(ruleSet("mazeworld-classic"), { he: ITEMS.he }, {});
    expect(classic.refused(toss("he", { attack: 3 }, { favors: [HIT] }))).toBe("favorUseless");
  });
});

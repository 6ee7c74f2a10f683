import { describe, expect, it } from "vitest";
import { gurps } from "../../../../src/rules/rulesets/gurps/index.ts";
import { parse } from "../../../../src/rules/schema.ts";
import { at, boom, play, refused, wallAt } from "./game.ts";

const items = {
  grenade: { type: "explosive", damage: "4d cr ex nkb" },
  shell: { type: "explosive", damage: "4d cr ex nkb", delivery: "fired" },
};
const thrower = at(-10, { skills: { thrown: 18, fired: 18 }, carries: { grenade: 1, shell: 1 }, dr: 50 });

/** A throw from 10 yards, at an effective skill of 14. */
function throwAt(target, { dice, ...step } = {}, options = {}, others = {}) {
  const fixed = { attack: 10, dodge: 10, scatter: 1, damage: 24, ...dice };
  const command = { do: "throw", by: "thrower", with: "grenade", at: "target", ...step, dice: fixed };
  return play({ thrower, target: at(0, target), ...others }, command, { items, ...options });
}

/** Keeps the questions, and answers them by creature. */
function asking(answers = {}) {
  const asked = [];
  const ask = (questions) => {
    asked.push(...questions);
    return questions.map(({ who, fallback }) => answers[who] ?? fallback);
  };
  return { asked, ask };
}

describe("the Dodge of the one aimed at", () => {
  it.each([
    ["by its margin", 13, 10, 2],
    ["at least a yard", 10, 10, 8],
    ["at least a yard on a 4 above the Dodge", 2, 4, 8],
    ["at most half the range", 16, 3, 1],
  ])("scatters the attack %s", (_, dodge, roll, lost) => {
    expect(throwAt({ dodge }, { dodges: true, dice: { dodge: roll } }).target.lost).toBe(lost);
  });

  it("leaves one who fails it struck", () => {
    const { target, story } = throwAt({ dodge: 9 }, { dodges: true });
    expect(target.lost).toBe(24);
    expect(String(story)).toContain("fails to dodge");
  });

  it("is halved when reeling, and less for posture and stun", () => {
    const figures = { dodge: 15, hp: 100, maxHp: 1000, posture: "kneeling", stunned: true };
    const { events } = throwAt(figures, { dodges: true });
    expect(events.find(({ type }) => type === "dodgeRoll").skill).toBe(8 - 2 - 4);
  });

  it("takes the place of a dive, unless the attack missed anyway", () => {
    const step = { dodges: true, dive: ["target"] };
    expect(throwAt({ dodge: 12 }, step).target).toMatchObject({ posture: "standing", lost: 4 });
    expect(throwAt({ dodge: 12 }, { ...step, dice: { attack: 15 } }).target.posture).toBe("prone");
  });

  it.each([[{ unconscious: true }], [{ object: true }]])("is not for %o", (figures) => {
    expect(throwAt({ dodge: 16, ...figures }, { dodges: true }).target.lost).toBe(24);
  });

  it("is not tried in a scenario unless a step or the house says so", () => {
    expect(throwAt({ dodge: 16 }).target.lost).toBe(24);
    const house = { dodgeByDefault: true };
    expect(throwAt({ dodge: 12 }, {}, { house }).target.lost).toBe(4);
    expect(throwAt({ dodge: 12 }, { dodges: false }, { house }).target.lost).toBe(24);
  });

  it("is the default at a table, which an exported scenario keeps", () => {
    const { encounter } = play({ one: at(0) }, []);
    const written = gurps.scenario.write({ ...encounter, house: parse(gurps.house, {}) }, "room");
    expect(written.house).toEqual({ dodgeByDefault: true });
  });

  it("meets a critical hit, unless the house says otherwise", () => {
    const step = { dodges: true, dice: { attack: 4 } };
    expect(throwAt({ dodge: 12 }, step).target.lost).toBe(4);
    expect(throwAt({ dodge: 12 }, step, { house: { criticalsStrike: true } }).target.lost).toBe(24);
  });

  it("is asked only of one who would be hit, who is then not asked to dive", () => {
    const hit = asking({ target: "dodge" });
    expect(throwAt({ dodge: 12 }, {}, { ask: hit.ask }).target.lost).toBe(4);
    expect(hit.asked).toMatchObject([{ kind: "dodge", who: "target", askGm: false }]);
    const missed = asking();
    throwAt({}, { dice: { attack: 15 } }, { ask: missed.ask });
    expect(missed.asked).toMatchObject([{ kind: "dive", who: "target" }]);
  });

  it("is asked with the dice that a spell's energy has bought, and so is a dive", () => {
    const { ask, asked } = asking();
    const spell = { grenade: { type: "explosive", damage: "1d burn ex/2 points" }, shell: items.shell };
    throwAt({}, { energy: 8 }, { ask, items: spell }, { near: at(1) });
    expect(asked.map(({ data }) => data.damage)).toEqual(["4d burn ex", "4d burn ex"]);
  });

  it("is not the attacker's to settle, and nor is who lies on it", () => {
    const actorsOf = (more) => gurps.actorsOf(parse(gurps.command, { do: "throw", by: "a", with: "g", ...more }));
    expect(actorsOf({ at: "z" })).toEqual(["a"]);
    expect(actorsOf({ at: "z", dodges: false })).toEqual(["a", "z"]);
    expect(actorsOf({ position: [0, 0], smother: "z" })).toEqual(["a", "z"]);
  });
});

describe("lying on an explosive", () => {
  const hero = at(2, { hp: 20, dr: 3 });

  it("takes its greatest damage, prone on the spot, and stands as DR + HP before the rest", () => {
    const after = play({ hero, other: at(-1, { dr: 1 }) }, boom("6dx3 cr ex nkb", { damage: 30 }, { smother: "hero" }));
    expect(after.hero).toMatchObject({ lost: 108 - 3, posture: "prone", position: [0, 0, 0] });
    expect(after.other.lost).toBe(30 - 23 - 1);
    expect(String(after.story)).toContain("The body on it gives 23 of that DR");
  });

  it("takes one fragment at its greatest, and stops all the others", () => {
    const step = boom("1d cr ex nkb [2d]", { "fragment-attack": 3 }, { smother: "hero" });
    const after = play({ hero, other: at(-1) }, step);
    expect(after.hero).toMatchObject({ fragments: 1, lost: 6 - 3 + Math.floor((12 - 3) * 1.5) });
    expect(after.other).toMatchObject({ fragments: 0, lost: 0 });
  });

  it("still shields one who dives", () => {
    const step = boom("6dx6 cr ex nkb", { damage: 30, dodge: 3 }, { smother: "hero", dive: ["other"] });
    expect(play({ hero, other: at(-1) }, step).other.lost).toBe(30 - 23);
  });

  it("is offered to those within reach. The nearest gets there, and another who tries dives", () => {
    const { ask, asked } = asking({ hero: "smother", near: "smother", far: "smother" });
    const after = play({ hero, near: at(-1), far: at(3) }, boom("6d cr ex nkb", { dodge: 3 }), { ask });
    expect(asked.filter(({ options }) => options.includes("smother")).map(({ who }) => who)).toEqual(["hero", "near"]);
    expect(after.near.lost).toBe(36);
    expect([after.hero, after.far]).toMatchObject([3, 4].map((x) => ({ position: [x, 0, 0], lost: 0 })));
  });

  it.each([
    ["outOfReach", at(3), {}, {}],
    ["outOfReach", at(2), {}, { walls: { wall: wallAt(1) } }],
    ["notOnGround", at(1), { airburst: true }, {}],
    ["strikesAnother", at(1), { at: "other" }, {}],
    ["helpless", at(2, { unconscious: true }), {}, {}],
  ])("is refused as %s", (why, named, step, room) => {
    const refusal = refused({ hero: named, other: at(0) }, boom("6d", {}, { smother: "hero", ...step }), room);
    expect(JSON.stringify(refusal)).toContain(`cannotSmother.${why}`);
  });

  it("works on a thrown grenade that lands within reach, and never on a shell", () => {
    const step = { at: undefined, position: [1, 0], smother: "target" };
    expect(throwAt({}, { ...step, dice: { damage: 12 } }).target.lost).toBe(24);
    expect(throwAt({}, { ...step, with: "shell", dice: { damage: 12 } }).target.lost).toBe(4);
    expect(throwAt({}, { ...step, modifier: -8, dice: { attack: 13 } }).target.lost).toBe(1);
  });
});

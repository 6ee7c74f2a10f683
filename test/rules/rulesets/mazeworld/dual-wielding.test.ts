import { omit } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { accuracies, armed, eventsOf, fire, flat, play, refused } from "./arsenal.ts";
import { act, attack, harm, toss } from "./game.ts";

const pair = ({ gun, blade, ...more } = {}) =>
  armed({ gun: { dualWield: true, ...gun }, blade: { dualWield: true, ...blade }, ...more });
const both = (shots, second, dice = {}) => fire(shots, dice, { second: { with: "gun", ammo: "round", ...second } });

describe("dual wielding", () => {
  it("lets each weapon act at its own target, at FT +1", () => {
    const after = play(both(2, { at: "y", shots: 1 }, { attack: 11 }), pair());
    expect([after.z.pain, after.y.pain, after.a.carries.round]).toEqual([2, 1, 47]);
    expect(accuracies(after)).toEqual(Array(3).fill([7, 2]));
  });

  it("costs the ambidextrous nothing", () => {
    const setup = pair({ items: { deft: { type: "trait", ambidextrous: true } }, a: { carries: { deft: 1 } } });
    expect(accuracies(play(both(1, {}), setup))).toEqual(Array(2).fill([6, 2]));
  });

  it("gives each gun its own Recoil", () => {
    const all = accuracies(play(both(6, { shots: 7 }), pair({ round: { recoil: 4 } })));
    expect(all.map(([, ir]) => ir)).toEqual([...Array(6).fill(2), ...Array(7).fill(4)]);
  });

  it("gives two guns from one stack a magazine each", () => {
    const gun = { capacity: 5, rounds: 5, pain: flat(1), calibre: "" };
    const { encounter } = play(attack("gun", {}, { shots: 4, second: { with: "gun", shots: 3 } }), pair({ gun }));
    const guns = Object.values(encounter.creatures.a.items).filter(({ capacity }) => capacity);
    expect(guns.map(({ quantity, rounds }) => [quantity, rounds])).toEqual([
      [1, 1],
      [1, 2],
    ]);
    const { items, lastAttack } = encounter.creatures.a;
    expect([lastAttack.with, lastAttack.other].map((id) => items[id].rounds)).toEqual([1, 2]);
  });

  it("throws two hand grenades, or one beside a pistol", () => {
    const two = play(toss("he", { attack: 11 }, { second: { with: "he", side: 4 } }), pair());
    expect([two.z.pain, two.b.pain, two.a.carries.he ?? 0, accuracies(two)]).toEqual([
      20,
      20,
      0,
      [
        [7, 2],
        [7, 2],
      ],
    ]);
    expect(play(fire(2, { attack: 11 }, { second: { with: "he" } }), pair()).z.pain).toBe(22);
  });

  it("meets one set of Dodge checks for both hands", () => {
    const after = play([act("dodge", "z"), both(1, { shots: 3 }, { attack: 11, dodge: 7 })], pair());
    expect([eventsOf(after, "dodged").length, after.z.pain]).toEqual([2, 2]);
  });

  it("keeps the second hand's rounds if the first has killed their target", () => {
    const after = play(both(1, { shots: 5 }, { attack: 11 }), pair({ round: { pain: flat(150) } }));
    expect([after.a.carries.round, eventsOf(after, "holdsBack").length]).toEqual([49, 1]);
    expect(after.story).not.toContain("Choose another");
  });

  it("goes on with the second gun when the first jams", () => {
    const after = play(both(3, { shots: 2 }, { attack: [2, 11] }), pair({ gun: { failure: "feed" } }));
    expect([after.z.pain, after.a.carries.round]).toEqual([2, 47]);
  });

  it("is one action, as slow as the heavier weapon", () => {
    const setup = pair({ gun: { weight: 1 }, blade: { weight: 9 }, he: { weight: 5 } });
    const declare = (step) => act("declare", step.by, { action: omit(step, ["dice"]) });
    const order = (action) => {
      const { encounter } = play([action, toss("he", {}, { by: "b" })].map(declare), setup);
      return mazeworld.turns.declared(encounter, ["room"], []).map(({ by }) => by);
    };
    expect([order(fire()), order(fire(1, {}, { second: { with: "blade" } }))]).toEqual([
      ["a", "b"],
      ["b", "a"],
    ]);
    expect(refused([both(1, {}), fire()], setup)).toBe("alreadyActed");
  });

  it("fires 3 rounds in all from two single-shot guns", () => {
    const setup = pair({ gun: { fireMode: "single-shot" } });
    expect(play(both(2, { shots: 1 }, { attack: 11 }), setup).z.pain).toBe(3);
    expect(refused(both(2, { shots: 2 }), setup)).toBe("tooManyReloads");
  });

  it("is barred to other weapons and to planted explosives", () => {
    expect(refused(both(1, {}), armed())).toBe("cannotDualWield");
    const mines = pair({ he: { delivery: "planted", modes: ["pressure"] } });
    expect(refused(toss("he", {}, { second: { with: "he" } }), mines)).toBe("cannotDualWield");
  });

  it("needs two things, two hands, and melee targets on one Side", () => {
    expect(refused(both(1, {}), pair({ a: { carries: { gun: 1 } } }))).toBe("onlyOne");
    expect(refused([harm("a", "left-hand", 15), both(1, {})], pair())).toBe("needsBothHands");
    expect(refused(attack("blade", {}, { second: { with: "blade", at: "b" } }), pair())).toBe("meleeOnTwoSides");
  });
});

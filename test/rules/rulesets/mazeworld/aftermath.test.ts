import { sum } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { Dice, seededRandom } from "../../../../src/rules/dice.ts";
import { classic } from "../../../../src/rules/rulesets/mazeworld-classic/index.ts";
import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { STRANGER, viewFor } from "../../../../src/rules/view.ts";
import { countingIds, resolve } from "../../../../src/rules/resolve.ts";
import { parse } from "../../../../src/rules/schema.ts";
import { END, play, refusalOf, refused, told, toss, turns } from "./game.ts";

const end = (stress, more = {}) => ({ do: "end-combat", dice: { stress }, ...more });
const teams = (more = {}) => {
  const cast = { a: { team: "us" }, b: { team: "us" }, z: { team: "them" }, y: { team: "them" } };
  return { ...more, ...Object.fromEntries(Object.entries(cast).map(([id, own]) => [id, { ...own, ...more[id] }])) };
};

describe("Combat Stress", () => {
  it("is the total of the d4s × 0.1 × the enemies", () => {
    const { a, story } = play([...turns(2), end(7)], teams({ a: { stress: 10 } }));
    expect(a.stress).toBe(11.4);
    expect(story).toContain("The fight is over after 3 turns.");
    expect(story).toContain("3d4 gives 7, × 0.1 × 2 enemies = 1.4%");
  });

  it("has one d4 for each turn begun", () => {
    expect(play(end(4), teams()).a.stress).toBe(0.8);
    expect(refused(end(5), teams())).toBe("impossibleRoll");
    expect(refused([END, end(1)], teams())).toBe("impossibleRoll");
    expect(play(end(20), teams({ turn: 5 })).a.stress).toBe(4);
  });

  it("is rolled for each creature in the order listed, against its own enemies", () => {
    const { a, z, y, b } = play(end([1, 2, 3, 4]), teams({ y: { team: "us" } }));
    expect([a, z, y, b].map(({ stress }) => stress)).toEqual([0.1, 0.6, 0.3, 0.4]);
  });

  it("counts everyone else as an enemy of one who has no team", () => {
    expect(play(end(2)).a.stress).toBe(0.6);
  });

  it("counts those who have since died, escaped or been taken away, and spares the dead", () => {
    const steps = [toss("big"), { do: "take-away", at: ["y"] }, end(3)];
    const { a, z } = play(steps, teams());
    expect([a.stress, z.state, z.stress]).toEqual([0.6, "dead", 0]);
    expect(play([{ do: "escape", by: "z", dice: { agility: 12 } }, end(3)], teams()).a.stress).toBe(0.6);
  });

  it("does not count those who were dead at the start", () => {
    const { a, events } = play(end(3), teams({ y: { slain: true } }));
    expect(a.stress).toBe(0.3);
    expect(events.filter(({ type }) => type === "condition")).toEqual([]);
  });

  it.each([
    [0.5, 0.2],
    [2, 0.6],
  ])("is multiplied by a trait's %d, and rounded halves up", (combatStress, stress) => {
    const setup = teams({ items: { nerve: { type: "trait", combatStress } }, a: { carries: { nerve: 1 } } });
    expect(play(end(3), { ...setup, y: null }).a.stress).toBe(stress);
  });

  it("stops at 100%", () => expect(play(end(4), teams({ a: { stress: 99.7 } })).a.stress).toBe(100));

  it("is gathered once", () => expect(refused([end(1), end(1)], teams())).toBe("fightOver"));

  it("keeps from players a sum that counts a hidden enemy", () => {
    const { events } = play(end(3), teams({ y: { hidden: true } }));
    const view = viewFor({ ...STRANGER, observes: (id) => id === "a" }, mazeworld, (id) => id === "y");
    expect(told(mazeworld, events)).toContain("2 enemies");
    expect(told(mazeworld, view.events(events))).not.toContain("2 enemies");
  });
});

describe("a fight's summary", () => {
  it("says who fell, and the Skill Points and levels gained since its start", () => {
    const { events } = play([toss("big"), end(1)], teams({ a: { skillPoints: { thrown: 9, planted: 4 } } }));
    const summary = events.slice(events.findIndex(({ type }) => type === "fightEnds"));
    expect(summary.filter(({ type }) => type === "condition").map(({ who }) => who)).toEqual(["z", "y"]);
    expect(summary.filter(({ type }) => type === "skillPoints")).toMatchObject([
      { who: "a", skill: "thrown", amount: 2, level: "basic" },
    ]);
  });

  it("at a table, stresses only player characters, and names those who are gone", () => {
    const { encounter } = play([], teams({ calm: true }));
    const began = Object.entries(encounter.creatures).map(([id, each]) => mazeworld.afterFight.note(id, each));
    const { a, z } = encounter.creatures;
    const table = { ...encounter, creatures: { a: { ...a, team: "", npc: false }, z: { ...z, npc: true } } };
    const fought = { fight: { id: "combat", round: 1 }, rooms: ["room"], at: ["a", "z"], began };
    const command = parse(mazeworld.command, mazeworld.afterFight.command(fought));
    const tools = { dice: new Dice(seededRandom(1)), newId: countingIds() };
    const { after, events } = resolve(mazeworld, table, command, tools);
    expect([after.creatures.a.stress * 5, after.creatures.z.stress]).toEqual([tools.dice.log[0].total, 0]);
    expect(told(mazeworld, events)).toContain("y was taken away during the fight.");
    expect(refusalOf(mazeworld, () => resolve(mazeworld, after, command, tools))).toBe("fightOver");
  });

  it("is not classic's", () => {
    expect(classic.afterFight).toBeUndefined();
    expect(refusalOf(classic, () => parse(classic.command, { do: "end-combat" }))).toBe("oneOf");
  });
});

describe("looting every body", () => {
  const items = {
    rifle: { type: "weapon", calibre: "5.56", skill: "Rifles", weight: 8 },
    rounds: { type: "ammunition", calibre: "5.56", weight: 0.01 },
    claws: { type: "weapon", range: "melee", natural: true },
    vest: { type: "armor", worn: true, weight: 5 },
  };
  const setup = (more = {}) => {
    const { a, b, z, y, ...rest } = more;
    return teams({
      items,
      calm: true,
      a: { carries: {}, ...a },
      b: { carries: {}, ...b },
      z: { slain: true, money: 70, carries: { rounds: 30, rifle: 1, vest: 1, claws: 1 }, ...z },
      y: { pain: 110, money: 31, carries: { vest: 1, rounds: 5 }, ...y },
      ...rest,
    });
  };
  const loot = (more = {}) => ({ do: "loot-all", by: "a", ...more });
  const purses = ({ encounter }) => ["a", "b", "z", "y"].map((id) => encounter.creatures[id].money);

  it("gives a gun to the most skilled, its rounds after it, and each a vest, and leaves natural weapons", () => {
    const { a, b, z, y, story } = play(loot(), setup({ b: { skillPoints: { rifles: 3 } } }));
    expect([a.carries, b.carries]).toEqual([{ vest: 1 }, { rifle: 1, rounds: 35, vest: 1 }]);
    expect([z.carries, y.carries]).toEqual([{ claws: 1 }, {}]);
    expect(story).toContain("b gets rifle, rounds × 35, vest, 50 P$.");
  });

  it("shares like things evenly, whoever carries less", () => {
    const armed = { carries: { rifle: 1 } };
    const { a, b } = play(loot(), setup({ a: { carries: { rifle: 1, vest: 9 } }, b: armed, z: armed, y: armed }));
    expect([a.carries.rifle, b.carries.rifle]).toEqual([2, 2]);
  });

  it("loses no money to rounding, and gives what is over to the poorest", () => {
    const after = purses(play(loot(), setup({ a: { money: 5 } })));
    expect([after, sum(after)]).toEqual([[55, 51, 0, 0], 106]);
  });

  it("follows the party's own choices", () => {
    const shares = [
      { item: "vest", to: null },
      { item: "rounds", to: "b" },
    ];
    const result = play(loot({ shares, among: ["b"] }), setup());
    expect([result.a.carries, result.b.carries, result.y.carries]).toEqual([{ rifle: 1 }, { rounds: 35 }, { vest: 1 }]);
    expect(purses(result)).toEqual([0, 101, 0, 0]);
  });

  it.each([
    ["a hidden body", { hidden: true }],
    ["a fallen friend", { team: "us" }],
    ["one who can act", { slain: false }],
    ["one who is outside", { escaped: true }],
  ])("leaves %s alone", (_, z) => {
    const result = play(loot(), setup({ z }));
    expect([result.z.carries.rifle, purses(result)]).toEqual([1, [16, 15, 70, 0]]);
  });

  it("gives the blacked-out money but nothing to carry, and the dead nothing", () => {
    const out = play(loot(), setup({ b: { pain: 110 } }));
    expect([out.b.carries, purses(out)]).toEqual([{}, [51, 50, 0, 0]]);
    expect(purses(play(loot(), setup({ b: { slain: true } })))).toEqual([101, 0, 0, 0]);
  });

  it("is refused in combat, twice, and for one who is not of the party", () => {
    expect(refused(loot(), setup({ calm: false }))).toBe("notInCombat");
    expect(refused([loot(), loot()], setup())).toBe("noLoot");
    expect(refused(loot({ among: ["y"] }), setup())).toBe("notOfParty");
    expect(refused(loot({ shares: [{ item: "vest", to: "z" }] }), setup())).toBe("notOfParty");
  });

  it("follows the end of a scenario's fight", () => {
    expect(purses(play([end(1), loot()], setup({ calm: false })))).toEqual([51, 50, 0, 0]);
  });
});

import { describe, expect, it } from "vitest";
import { Command } from "../../../../src/rules/rulesets/gurps/commands.ts";
import { gurps } from "../../../../src/rules/rulesets/gurps/index.ts";
import { parse } from "../../../../src/rules/schema.ts";
import { STRANGER, viewFor } from "../../../../src/rules/view.ts";
import { at, boom, play, refused, wallAt } from "./game.ts";

const items = {
  c4: { type: "explosive", damage: "2d cr ex", delivery: "planted" },
  m67: { type: "explosive" },
  spell: { type: "explosive", delivery: "cast" },
  vest: { type: "armor", dr: 3 },
};
const sapper = (more) => at(0, { carries: { c4: 2, m67: 4, spell: 1, vest: 1 }, ...more });
const plant = (more) => ({ do: "plant", by: "a", with: "c4", ...more });
const detonate = { do: "detonate", by: "a", dice: { damage: 12 } };

describe("a planted charge", () => {
  it.each(["attack", "plant"])("must be within reach, and not behind a wall, for %s", (what) => {
    const tried = (yards, more) => [{ a: sapper(), z: at(yards) }, plant({ do: what, at: "z" }), { items, ...more }];
    expect(refused(...tried(28))).toBe("beyondReach");
    expect(refused(...tried(2, { walls: { w: wallAt(1) } }))).toBe("wallInTheWay");
    expect(play(...tried(2)).a.carries.c4).toBe(1);
    expect(play(...tried(28, { force: true })).a.carries.c4).toBe(1);
  });

  it("can be moved by the GM, and still answers to its planter", () => {
    const steps = [plant({ position: [2, 0] }), { do: "move-charge", position: [30, 0] }];
    const cast = { a: sapper(), z: at(30) };
    expect(play(cast, steps, { items }).charges).toEqual([{ item: "c4", position: [30, 0, 0] }]);
    const { a, z } = play(cast, [...steps, detonate], { items });
    expect([a.lost, z.lost > 0]).toEqual([0, true]);
  });

  it("lies where it was planted, and goes off there with no roll", () => {
    const cast = { a: sapper(), z: at(4) };
    const planted = play(cast, plant({ position: [2, 0] }), { items });
    expect([planted.charges, planted.z.lost]).toEqual([[{ item: "c4", position: [2, 0, 0] }], 0]);
    const blown = play(cast, [plant({ position: [2, 0] }), detonate], { items });
    expect([blown.charges, blown.z.lost, blown.rolls]).toEqual([[], 2, ["damage", "damage"]]);
    expect(refused(cast, [plant({ position: [2, 0] }), detonate, detonate], { items })).toBe("noCharge");
  });

  it("strikes the one that it is on, unless that one has been moved", () => {
    const cast = { a: sapper(), z: at(2, { st: 4 }) };
    expect(play(cast, [plant({ at: "z" }), detonate], { items }).z.lost).toBe(12);
    const shove = boom("1d", { damage: 6 }, { position: [1, 0] });
    expect(play(cast, [plant({ at: "z" }), shove, detonate], { items }).z.lost).toBe(2 + 4);
  });

  it("is set off by its planter or the GM, and by nobody else", () => {
    const tried = (step) => [{ a: sapper(), z: at(1) }, [plant({ position: [0, 0] }), step], { items }];
    expect(refused(...tried({ do: "detonate", by: "z" }))).toBe("noCharge");
    expect(refused(...tried({ do: "detonate", by: "z", charge: "#1" }))).toBe("notPlanter");
    expect(play(...tried({ do: "set-off", dice: { damage: 12 } })).z.lost).toBe(4);
    expect(gurps.actorsOf(parse(Command, { do: "set-off" }))).toEqual([]);
  });

  it("goes back on its stack when it is picked up, and an override makes none", () => {
    const steps = [plant({ position: [0, 0] }), { do: "pick-up", by: "a" }];
    expect(play({ a: sapper() }, steps, { items })).toMatchObject({ a: { carries: { c4: 2 } }, charges: [] });
    expect(play({ a: at(0, { carries: { c4: 0 } }) }, steps, { items, force: true }).a.carries).toEqual({ c4: 0 });
  });

  it("is unknown to players if a hidden creature planted it, unless that is their own", () => {
    const known = (hidden, user) => {
      const { encounter } = play({ a: sapper({ hidden }) }, plant({ position: [0, 0] }), { items });
      return Object.keys(viewFor(user, gurps, () => hidden).encounter(encounter).rooms.room.charges).length;
    };
    const owner = { gm: false, observes: (id) => id === "a" };
    expect([known(false, STRANGER), known(true, STRANGER), known(true, owner)]).toEqual([1, 0, 1]);
  });

  it("is written into a scenario, and reads back the same", () => {
    const { encounter } = play({ a: sapper(), z: at(1) }, plant({ at: "z" }), { items });
    // Who has had its turn is not exported.
    const creatures = { ...encounter.creatures, a: { ...encounter.creatures.a, acted: "" } };
    expect(gurps.scenario.read(structuredClone(gurps.scenario.write(encounter, "room"))).encounter).toEqual({
      ...encounter,
      creatures,
    });
  });
});

describe("giving", () => {
  const give = (yards, step, more) => [
    { a: sapper(), z: at(yards, { carries: { m67: 0 } }) },
    { do: "give", by: "a", with: "m67", at: "z", ...step },
    { items, ...more },
  ];

  it("moves items onto the receiver's stack, and makes none", () => {
    const { a, z } = play(...give(1, { count: 3 }));
    expect([a.carries.m67, z.carries]).toEqual([1, { m67: 3 }]);
    expect(refused(...give(1, { count: 5 }, { force: true }))).toBe("notThatMany");
  });

  it("needs reach in combat only", () => {
    expect(refused(...give(9))).toBe("beyondReach");
    expect(play(...give(9, {}, { calm: true })).z.carries.m67).toBe(4);
  });

  it("hands over armour unworn, and no spell", () => {
    expect(play(...give(1, { with: "vest" })).encounter.creatures.z.items["#1"]).toMatchObject({ dr: 3, worn: false });
    expect(refused(...give(1, { with: "spell" }))).toBe("cannotPart");
  });
});

it("puts out another's flames only within reach", () => {
  const tried = (yards) => [
    { a: at(0), z: at(yards, { burning: "all" }) },
    { do: "extinguish", by: "a", at: "z", water: true },
  ];
  expect([refused(...tried(28)), play(...tried(1)).z.burning]).toEqual(["beyondReach", false]);
});

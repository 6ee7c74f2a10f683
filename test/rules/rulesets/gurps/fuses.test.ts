import { describe, expect, it } from "vitest";
import { gurps } from "../../../../src/rules/rulesets/gurps/index.ts";
import { STRANGER, viewFor } from "../../../../src/rules/view.ts";
import { witness } from "../../../../src/rules/witness.ts";
import { planningTools, resolve } from "../../../../src/rules/resolve.ts";
import { at, play, refused, wallAt } from "./game.ts";

const items = { c4: { type: "explosive", damage: "2d cr ex", delivery: "planted" }, box: { type: "detonator" } };
const sapper = (carries = {}, more = {}) => at(0, { carries: { c4: 3, ...carries }, ...more });
const plant = (more = {}) => ({ do: "plant", by: "a", with: "c4", position: [2, 0], ...more });
const dice = { damage: 12 };
const ends = (count) => Array.from({ length: count }, () => ({ do: "end-turn", dice }));
const cast = { a: sapper(), z: at(3) };
const calm = { items, calm: true };

describe("a fuse", () => {
  it("gives everyone a turn for each of its seconds, and then goes off", () => {
    const after = (count) => play(cast, [plant({ timer: 2 }), ends(count)], { items });
    expect([0, 1, 2].map((count) => after(count).charges[0].timer)).toEqual([2, 1, 0]);
    expect([after(2).z.lost, after(3).z.lost, after(3).charges]).toEqual([0, 4, []]);
  });

  it("is heard in its last second", () => {
    const heard = (count) => gurps.spectaclesIn(play(cast, [plant({ timer: 2 }), ends(count)], { items }).events);
    expect([heard(1), heard(2)]).toEqual([[], [{ kind: "lastTurn", at: { roomId: "room" } }]]);
  });

  it("goes off outside combat when its seconds have passed, and time stops there", () => {
    const passed = (seconds) => play(cast, [plant({ timer: 5 }), { do: "pass", seconds, dice }], calm);
    expect(passed(4).events.filter(({ type }) => type === "countdown")).toMatchObject([{ count: 1 }]);
    expect([passed(4).z.lost, passed(5).z.lost, passed(5).turn, passed(60).turn]).toEqual([0, 4, 6, 6]);
  });

  it("lets those near it dive", () => {
    const ask = (questions) => questions.map(({ who }) => (who === "z" ? "dive" : "stay"));
    const { a, z } = play(cast, [plant({ timer: 1 }), ends(2)], { items, ask });
    expect([a.posture, z.posture]).toEqual(["standing", "prone"]);
  });

  it("is kept in range, and answers to nobody but the GM", () => {
    expect([0, 601].map((timer) => refused(cast, plant({ timer }), { items }))).toEqual(["timerRange", "timerRange"]);
    expect(play(cast, plant({ timer: 601 }), { items, force: true }).charges[0].timer).toBe(601);
    expect(refused({ a: sapper({ box: 1 }) }, plant({ timer: 1, detonator: "box" }), { items })).toBe(
      "fuseOrDetonator",
    );
    const lit = plant({ timer: 9 });
    expect(refused(cast, [lit, { do: "detonate", by: "a", charge: "#1" }], { items })).toBe("onlyItsFuse");
    expect(play(cast, [lit, { do: "set-off", dice }], { items }).z.lost).toBe(4);
  });

  it("does not hold up the round if its damage cannot be read", () => {
    const { encounter } = play(cast, [plant({ timer: 1 }), ends(1)], { items });
    const broken = structuredClone(encounter);
    broken.rooms.room.charges["#1"].item.damage = "2d brun";
    const { after, events } = resolve(gurps, broken, { do: "end-turn" }, planningTools());
    expect([after.rooms.room.charges["#1"].safe, events.at(-1).type]).toEqual([true, "unreadableCharge"]);
  });

  it.each([
    ["in plain sight", {}, {}, ["turnEnds", "countdown"]],
    ["hidden", { hidden: true }, {}, ["turnEnds"]],
    ["behind a wall", {}, { walls: { w: wallAt(10) } }, ["turnEnds"]],
  ])("is counted down to players, or not, when it is %s", (_, planter, more, told) => {
    const { encounter } = play({ a: sapper({}, planter), z: at(20) }, plant({ timer: 3 }), { items, ...more });
    const before = structuredClone(encounter);
    before.creatures.a.npc = true;
    Object.assign(before.creatures.z, { npc: false, character: true });
    const command = gurps.turns.end(["room"]);
    const { events, isHidden } = witness(gurps, before, command, resolve(gurps, before, command, planningTools()));
    const known = viewFor(STRANGER, gurps, isHidden).events(events);
    expect(known.map(({ type }) => type)).toEqual(told);
  });
});

describe("a detonator", () => {
  const crew = { a: sapper({ box: 1 }), z: at(1) };
  const press = (by, more = {}) => ({ do: "detonate", by, dice, ...more });
  const give = { do: "give", by: "a", with: "box", at: "z" };

  it("fires all its charges and no others, or the one that is named", () => {
    const three = [plant(), plant(), plant({ timer: 9 })];
    expect(play(crew, [three, press("a")], { items }).charges).toMatchObject([{ timer: 9 }]);
    expect(play(crew, [three, press("a", { with: "box" })], { items }).z.lost).toBe(8);
    expect(play(crew, [three, press("a", { charge: "#1" })], { items }).charges).toHaveLength(2);
  });

  it("works for whoever holds it", () => {
    expect(refused(crew, [plant(), give, press("a", { charge: "#1" })], { items })).toBe("notItsDetonator");
    expect(play(crew, [plant(), give, press("z")], { items }).charges).toEqual([]);
  });

  it("does not tell beforehand whether a charge is left", () => {
    const pressed = press("a", { with: "box" });
    expect(refused(crew, pressed, { items })).toBe("unpaired");
    expect(play(crew, [plant(), pressed, pressed], { items }).events.at(-1).type).toBe("nothingAnswers");
  });

  it("is still paired in an exported scenario, beside a fuse", () => {
    const { encounter } = play(crew, [plant(), plant({ timer: 4 })], { items });
    const { creatures, steps: _, ...written } = structuredClone(gurps.scenario.write(encounter, "room"));
    expect(play(creatures, press("a"), written).charges).toMatchObject([{ timer: 4 }]);
  });
});

describe("defusing", () => {
  const defuse = (by) => ({ do: "defuse", by });
  const pickUp = { do: "pick-up", by: "z", charge: "#1" };
  const lit = plant({ timer: 1 });

  it("takes two actions in combat, which two may share, and one outside it", () => {
    expect(play(cast, [lit, defuse("z"), ends(2)], { items }).z.lost).toBe(4);
    const shared = play(cast, [lit, defuse("z"), ends(1), defuse("a"), ends(1)], { items });
    expect([shared.z.lost, shared.charges[0].safe]).toEqual([0, true]);
    expect(play(cast, [lit, defuse("z")], calm).charges[0].safe).toBe(true);
  });

  it("takes a creature's whole turn, unless the GM overrides that", () => {
    const twice = [lit, defuse("z"), defuse("z")];
    expect(refused(cast, twice, { items })).toBe("alreadyActed");
    expect(play(cast, twice, { items, force: true }).charges[0].safe).toBe(true);
    expect(play(cast, [lit, defuse("z"), ends(1), defuse("z")], { items }).charges[0].safe).toBe(true);
  });

  it("needs reach, and comes before picking up", () => {
    expect(refused({ ...cast, z: at(9) }, [lit, defuse("z")], { items })).toBe("beyondReach");
    expect(refused(cast, [lit, pickUp], { items })).toBe("defuseFirst");
    expect(refused({ ...cast, a: sapper({ box: 1 }) }, [plant(), pickUp], { items })).toBe("defuseFirst");
    expect(Object.values(play(cast, [lit, defuse("z"), pickUp], calm).z.carries)).toEqual([1]);
  });

  it("leaves its planter nothing to set off", () => {
    expect(refused(cast, [plant(), defuse("z"), { do: "detonate", by: "a" }], calm)).toBe("noCharge");
  });
});

it("lets the GM change what sets a charge off, hide it, and remove it", () => {
  const crew = { a: sapper(), z: at(3, { carries: { box: 1 } }) };
  const after = (...steps) => play(crew, [plant({ timer: 9 }), steps], { items });
  const edit = (more) => ({ do: "edit-charge", ...more });
  expect(after(edit({ timer: 2 })).charges[0].timer).toBe(2);
  expect(after(edit({ hidden: true })).encounter.rooms.room.charges["#1"]).toMatchObject({ hidden: true, timer: 9 });
  expect(after(edit({ safe: true }), edit({ safe: false }), { do: "detonate", by: "a", dice }).z.lost).toBe(4);
  expect(after(edit({ pair: { holder: "z", detonator: "box" } }), { do: "detonate", by: "z", dice }).z.lost).toBe(4);
  expect(after({ do: "remove-charge" })).toMatchObject({ charges: [], z: { lost: 0 } });
});

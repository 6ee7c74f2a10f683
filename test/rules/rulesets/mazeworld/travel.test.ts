import { range, uniq } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { Dice, seededRandom } from "../../../../src/rules/dice.ts";
import { countingIds, resolve } from "../../../../src/rules/resolve.ts";
import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { rollEncounter } from "../../../../src/rules/rulesets/mazeworld/journey.ts";
import { laid, play, refused } from "./game.ts";

const calm = (more = {}) => ({ calm: true, ...more });
const setOut = (route = "safe", more = {}) => ({ do: "set-out", route, ...more });
const NEXT = { do: "next-room" };
const arrive = (fatigue, more = {}) => ({ do: "arrive", at: ["a", "b"], dice: { fatigue }, ...more });
const journeyAfter = (steps, setup) => play(steps, calm(setup)).encounter.world.journey;

describe("a journey", () => {
  it.each([
    ["fast", 25],
    ["safe", 30],
    ["deep", 35],
  ])("by the %s route has %d rooms", (route, rooms) => {
    expect(journeyAfter(setOut(route))).toMatchObject({ route, rooms, passed: 0 });
  });

  it.each([
    ["a player character's escape", 31, {}, {}],
    ["a group's escape", 31, { others: ["b"] }, {}],
    ["a failed escape", 30, { dice: { agility: 5 } }, {}],
    ["leaving a room with no fight", 30, {}, { calm: true }],
  ])("after %s has %i rooms", (_, rooms, more, setup) => {
    const escape = { do: "escape", by: "a", dice: { agility: 6 }, ...more };
    expect(play([setOut(), escape], setup).encounter.world.journey.rooms).toBe(rooms);
  });

  it("is no longer for an enemy's escape", () => {
    const { encounter } = play(setOut());
    const table = { ...encounter, creatures: { z: { ...encounter.creatures.z, npc: true, agility: 10 } } };
    const tools = { dice: new Dice(seededRandom(1)), newId: countingIds() };
    const { after } = resolve(mazeworld, table, { do: "escape", by: "z", others: [] }, tools);
    expect([after.creatures.z.escaped, after.world.journey.rooms]).toEqual([true, 30]);
  });

  it("takes its length from the house", () => {
    expect(journeyAfter(setOut("fast"), { house: { routeRooms: { fast: 20 } } }).rooms).toBe(20);
  });

  it("is shortened by a shortcut, but not below the rooms passed, and lengthened by a detour", () => {
    const after = (rooms) => journeyAfter([setOut(), NEXT, NEXT, { do: "detour", rooms }]).rooms;
    expect([-4, -99, 3].map(after)).toEqual([26, 2, 33]);
  });

  it("has no room after its last, and none in combat or before setting out", () => {
    expect(refused([setOut("safe", { rooms: 1 }), NEXT, NEXT], calm())).toBe("journeyOver");
    expect(refused([setOut(), { ...NEXT, at: ["a"] }])).toBe("notInCombat");
    expect([NEXT, arrive(1)].map((step) => refused(step, calm()))).toEqual(["noJourney", "noJourney"]);
  });
});

describe("travel fatigue", () => {
  it("is 1d8 × 0.1 × the rooms passed for each, taken once on arrival", () => {
    const walk = [setOut("fast"), { do: "detour", rooms: -2 }, range(23).map(() => NEXT)];
    expect(play(walk, calm()).a.fatigue).toBe(0);
    const { a, b, z, encounter } = play([walk, arrive([3, 8])], calm({ a: { fatigue: 1 } }));
    expect([a.fatigue, b.fatigue, z.fatigue, encounter.world.journey]).toEqual([7.9, 18.4, 0, null]);
  });

  it("is halved by a trait, and spares the dead", () => {
    const setup = { items: { roam: { type: "trait", travelFatigue: 0.5 } }, a: { carries: { roam: 1 } } };
    const { a, b } = play([setOut("safe", { passed: 25 }), arrive(3)], calm({ ...setup, b: { slain: true } }));
    expect([a.fatigue, b.fatigue]).toEqual([3.8, 0]);
  });

  it("is as for 30 rooms on a skipped trip, which takes one day period", () => {
    const { a, encounter } = play([setOut("deep"), NEXT, arrive(5, { skip: true })], calm());
    expect([a.fatigue, encounter.world]).toMatchObject([15, { day: 1, period: "day", journey: null }]);
  });

  it("comes after the Daily Reset of a trip that is skipped past midnight", () => {
    const { a, encounter } = play(arrive(1, { skip: true }), calm({ world: { period: "evening" }, a: { pain: 10 } }));
    expect([a.pain, a.fatigue, encounter.world]).toMatchObject([0, 4, { day: 2, period: "night" }]);
  });
});

describe("the next room", () => {
  const setup = calm({ cover: { 1: { hp: 10 } }, a: { inCover: true }, b: { slain: true } });
  const leave = [setOut(), laid("mine", 3), { ...NEXT, room: "room", at: ["a", "b"] }];

  it("is the last one emptied, with the living travellers at its door", () => {
    const { room, encounter } = play(leave, setup);
    expect(room).toMatchObject({ unknown: true, sides: { 1: { cover: null } } });
    expect([room.devices, Object.keys(encounter.rooms)]).toEqual([{}, ["room"]]);
    expect(encounter.creatures).toMatchObject({
      a: { room: "room", escaped: true, inCover: false },
      b: { room: "" },
      z: { room: "" },
    });
  });

  it("is entered by a party that arrives while it waits at the door", () => {
    const { a, room } = play([leave, arrive(1, { room: "room" })], setup);
    expect([a.escaped, room.unknown]).toEqual([false, false]);
  });

  it("is entered on arrival by the party's companions too", () => {
    const steps = [setOut(), { ...NEXT, room: "room", at: ["a", "z"] }, arrive(1, { at: ["a"], room: "room" })];
    expect(play(steps, calm()).z).toMatchObject({ escaped: false, fatigue: 0 });
  });
});

describe("filling a room", () => {
  const creatures = range(6).map((threat) => ({ threat }));
  const rolls = (route) => {
    const dice = new Dice(seededRandom(1));
    return range(500).map(() => rollEncounter(dice, route, creatures));
  };
  const values = (numbers) => uniq(numbers).sort((one, other) => one - other);

  it.each([
    ["safe", [1, 2, 3]],
    ["fast", [1, 2, 3, 4]],
    ["deep", [1, 2, 3, 4, 5]],
  ])("on the %s route draws the threat levels %j", (route, threats) => {
    expect(values(rolls(route).map(({ threat }) => threat))).toEqual(threats);
  });

  it("gives 1d5, 1d4, 1d3, 1d2 or 1 by threat level", () => {
    const counts = (level) => values(rolls("deep").flatMap(({ threat, count }) => (threat === level ? count : [])));
    expect([1, 2, 3, 4, 5].map(counts)).toEqual([[1, 2, 3, 4, 5], [1, 2, 3, 4], [1, 2, 3], [1, 2], [1]]);
  });

  it("finds nothing where the route allows nothing", () => {
    expect(rollEncounter(new Dice(seededRandom(1)), "safe", [{ threat: 0 }, { threat: 4 }])).toBeUndefined();
  });
});

import { describe, expect, it } from "vitest";
import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { STRANGER, viewFor } from "../../../../src/rules/view.ts";
import { act, END, harm, ITEMS, laid, move, play, refused, toss, turns } from "./game.ts";

const gm = (what, more = {}) => ({ do: what, ...more });
const calm = true;

describe("time", () => {
  it("ends a turn with what is due, clouds, burning, bleeding and then durations", () => {
    const setup = { clouds: { 2: { "tear-gas": 2 } }, z: { burning: true, lightWounds: 1, blind: 2 }, y: null };
    const { events } = play([laid("timed", 2, { timer: 0 }), END], setup);
    expect(events.flatMap(({ why }) => why ?? [])).toEqual(["splash", "tear-gas", "burning", "bleeding", "blinded"]);
  });
  it("bleeds 0.3 for a Light Wound and 1.2 for a Deep one, to death", () => {
    const { z, y } = play(turns(2), { z: { lightWounds: 2, deepWounds: 1 }, y: { blood: 0.5, lightWounds: 1 } });
    expect([z.blood, y.blood, y.state]).toEqual([16.4, 0, "dead"]);
  });
  it("recovers no Pain in combat, unless the house says so", () => {
    const z = { pain: 30 };
    expect([play(END, { z }).z.pain, play(END, { z, house: { combatRecovery: 2 } }).z.pain]).toEqual([30, 28]);
  });
  it("posts no card for a turn in which nothing happens", () =>
    expect(play(END)).toMatchObject({ quiet: true, turn: 2 }));
  it("sets the clock back to the start of a round", () => {
    const { room } = play([turns(3), gm("unwind", { rooms: ["room"], fight: "scenario", round: 2 })]);
    expect([room.turn, room.ticked.scenario]).toEqual([2, 1]);
  });
  it("ends a fight's round once, however often it is asked to", () => {
    const { encounter } = play(END, { z: { burning: true } });
    encounter.rooms.room.fight.round = 1;
    expect(mazeworld.play(encounter, END, {}).events).toEqual([]);
  });
  it("passes turns outside combat, while timers run", () => {
    expect(play([laid("timed", 2, { timer: 3 }), gm("pass", { turns: 100 })], { calm })).toMatchObject({
      z: { pain: 20 },
      turn: 101,
    });
    expect(refused(gm("pass"))).toBe("notInCombat");
  });
  it("stops passing turns before someone bleeds to death", () => {
    expect(play(gm("pass", { turns: 100 }), { calm, z: { deepWounds: 1 } }).z).toMatchObject({
      blood: 0.8,
      state: "ok",
    });
  });
});

describe("the GM and creatures", () => {
  const hurt = gm("harm", { at: ["z"], pain: 160, limb: 40, part: "left-arm", wounds: 2, fracture: true });

  it("deals damage as it is given", () => {
    const { z } = play(hurt, { z: { armorClass: "A5", painSensitivity: 50 } });
    expect(z).toMatchObject({ pain: 160, damage: { "left-arm": 40 }, wounds: 2, fractures: ["left-arm"] });
    expect(refused(harm("z", "tail", 1))).toBe("noSuchPart");
  });
  it("heals by figures, which bring back no severed part, or makes whole", () => {
    expect(play([hurt, gm("heal", { at: ["z"], pain: 150, limb: 40 })]).z).toMatchObject({
      pain: 10,
      severed: ["left-arm"],
    });
    expect(play([hurt, gm("heal", { at: ["z"], whole: true })]).z).toEqual(play([]).z);
  });
  it("applies an effect, which its like extends and which wears off", () => {
    const poison = gm("afflict", { at: ["z"], effect: { name: "Poison", turns: 1, ft: 1, pain: 4 } });
    expect(play([poison, poison]).z.ft).toBe(7);
    expect(play([poison, poison, turns(3)]).z).toMatchObject({ ft: 6, pain: 8 });
    expect(play(gm("afflict", { at: ["z"], blind: 3, burning: true })).z).toMatchObject({ blind: 3, burning: true });
    expect(refused(gm("afflict", { at: ["z"] }))).toBe("chooseEffect");
  });
  it("sets off an explosion with no attacker", () => {
    expect(play(gm("explode", { item: ITEMS.he, at: "z" }))).toMatchObject({
      z: { damage: { torso: 5 } },
      y: { pain: 20 },
    });
    expect(play(gm("explode", { item: ITEMS.he, side: 1 })).a.pain).toBe(20);
  });
  it("puts a creature on a Side, past directional mines and without taking its turn", () => {
    const steps = [laid("claymore", 3, { facing: 2 }), gm("put", { at: ["z"], room: "room", side: 3 }), move("z", 4)];
    expect(play(steps).z).toMatchObject({ pain: 0, side: 4 });
  });
});

describe("the GM and rooms", () => {
  const preparing = (value) => gm("edit-room", { room: "room", preparing: value });
  const edit = (more) => gm("edit-device", { device: "d", ...more });

  it("triggers nothing while a room is being prepared", () => {
    const steps = [preparing(true), laid("mine", 2), laid("timed", 2, { timer: 0, as: "e" }), END];
    expect([play(steps).z.pain, play([steps, preparing(false)]).z.pain]).toEqual([0, 40]);
  });
  it("sets and removes cover and clouds", () => {
    const { sides } = play([
      gm("set-cover", { side: 3, cover: { hp: 9 } }),
      gm("set-cloud", { side: 3, gas: "smoke", turns: 2 }),
    ]);
    expect(sides[3]).toMatchObject({ cover: { hp: 9 }, clouds: { smoke: 2 } });
    expect(play(gm("set-cover", { side: 2 }), { cover: { 2: {} }, z: { inCover: true } }).z.inCover).toBe(false);
  });
  it("resets a room but for its cover, and removes one", () => {
    const { room } = play([laid("c4", 3), toss("smoke"), END, gm("reset-room", { room: "room" })], {
      cover: { 2: {} },
    });
    expect([room.turn, room.devices, room.sides[2].clouds.smoke, room.sides[2].cover.hp]).toEqual([1, {}, 0, 40]);
    const hall = [gm("edit-room", { room: "hall" }), gm("put", { at: ["a"], room: "hall", side: 1 })];
    expect(refused([hall, gm("remove-room", { room: "hall" }), toss("he")])).toBe("notInRoom");
  });
  it("hides a device from players until it is revealed", () => {
    const known = (steps) => {
      const encounter = viewFor(STRANGER, mazeworld, () => false).encounter(play(steps).encounter);
      return Object.keys(encounter.rooms.room.devices);
    };
    const hidden = laid("c4", 3, { hidden: true });
    expect([known(hidden), known([hidden, edit({ hidden: false })])]).toEqual([[], ["d"]]);
  });
  it("primes a mine, changes a timer and pairs a charge", () => {
    expect(play([laid("mine", 2, { primed: false }), edit({ prime: true })]).z.pain).toBe(20);
    expect(play([laid("timed", 2, { timer: 9 }), edit({ timer: 0 }), END]).z.pain).toBe(20);
    const pair = edit({ pair: { holder: "a", detonator: "detonator" } });
    expect(play([laid("c4", 2), pair, act("detonate", "a")]).z.pain).toBe(20);
    expect(refused([laid("mine", 3), pair])).toBe("cannotPair");
  });
  it("lets a detonator reach its charge from another room", () => {
    const away = [gm("edit-room", { room: "hall" }), gm("put", { at: ["a"], room: "hall", side: 2 })];
    expect(play([toss("c4"), END, away, act("detonate", "a")])).toMatchObject({ z: { pain: 20 }, a: { pain: 0 } });
  });
  it("sets off or removes any device, and removes what was dropped", () => {
    expect(play([laid("c4", 2), gm("set-off", { device: "d" })]).z.pain).toBe(20);
    const { room } = play([
      laid("c4", 2),
      act("drop", "a", { with: "he" }),
      gm("remove", { thing: "d" }),
      gm("remove", { thing: "#1" }),
    ]);
    expect([room.devices, room.dropped]).toEqual([{}, {}]);
    expect(refused(gm("remove", { thing: "#9" }))).toBe("deviceGone");
    expect(refused(gm("remove", { thing: "d" }))).toBe("unknownName.device");
  });
});

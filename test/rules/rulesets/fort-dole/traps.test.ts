import { describe, expect, it } from "vitest";
import { Dice, seededRandom } from "../../../../src/rules/dice.ts";
import { countingIds, resolve } from "../../../../src/rules/resolve.ts";
import { sightIn } from "../../../../src/rules/sight.ts";
import { STRANGER, viewFor } from "../../../../src/rules/view.ts";
import { witness } from "../../../../src/rules/witness.ts";
import { armed, boom, declare, DOOR, END, ITEMS, play, refused, RESOLVE, rules, turns } from "./game.ts";

const item = { ...ITEMS.bomb, name: "Nail bomb" };
const onDoor = (more, walls = DOOR) => ({ walls, traps: { t: { item, door: "door", ...more } } });
const onSpot = (position, more) => ({ traps: { t: { item, position, ...more } } });
const by = (what, more, dice) => ({ do: what, by: "a", ...more, dice });
const search = (check, more) => by("search", more, { check });
const defuse = (check) => by("defuse", { thing: "t" }, { check });
const stateAfter = (steps, setup) => play(steps, setup).room.traps.t.state;

function playerOf(encounter) {
  const { isHidden, inSight } = sightIn(rules, encounter);
  return viewFor(STRANGER, rules, isHidden, inSight);
}

describe("a trap on a door", () => {
  it.each(["open", "force", "pick"])("goes off in the doorway when the door is opened by %s", (how) => {
    const { a, room } = play(by("door", { door: "door", how }, { check: 20 }), onDoor());
    expect([room.traps.t.state, a.hp]).toEqual(["exploded", 30 - 12 - 9]);
  });

  it("stays quiet while the door holds", () => {
    expect(stateAfter(by("door", { door: "door", how: "force" }, { check: 1 }), onDoor())).toBe("armed");
  });

  it("goes off when a charge blows the door in", () => {
    const steps = [by("plant", { with: "charge", door: "door" }), by("detonate")];
    expect(stateAfter(steps, { ...onDoor(), a: armed("charge"), calm: true })).toBe("exploded");
  });

  it("goes off when the GM opens the door, and only once", () => {
    const opened = { do: "door-opened", door: "door" };
    expect(play([opened, opened], onDoor()).a.hp).toBe(9);
  });

  it("waits for a declared action to be played", () => {
    const declared = declare(by("door", { door: "door", how: "open" }));
    expect([stateAfter(declared, onDoor()), stateAfter([declared, RESOLVE], onDoor())]).toEqual(["armed", "exploded"]);
  });

  it("is not put on an open door", () => {
    const walls = { door: { ...DOOR.door, open: true } };
    expect(refused({ do: "set-trap", with: "bomb", door: "door" }, { walls })).toBe("trapOnOpenDoor");
  });
});

describe("a trap on a spot", () => {
  const mine = onSpot([-3, 0]);

  it("stops a dash that crosses it", () => {
    const { a } = play(by("dash", { to: [-5, 0] }), mine);
    expect([a.position, a.hp]).toEqual([[-3, 0, 0], 9]);
  });

  it("goes off under a move at the turn's end, and its stun lasts through the next turn", () => {
    const move = by("move", { to: [-5, 0] });
    expect(stateAfter(move, mine)).toBe("armed");
    expect([play([move, END], mine).a.stun, play([move, END, END], mine).a.stun]).toEqual(["heavy", undefined]);
  });

  it("is passed at its radius, or by waypoints round it", () => {
    expect(stateAfter(by("dash", { by: "b", to: [-5, 1] }), mine)).toBe("armed");
    expect(
      stateAfter(
        by("move", {
          via: [
            [0, -2],
            [-5, -2],
          ],
          to: [-5, 0],
        }),
        { ...mine, calm: true },
      ),
    ).toBe("armed");
  });

  it("goes off under one who steps up to a target, or is put on it", () => {
    expect(stateAfter(by("melee", { at: "z", dash: true }), onSpot([3, 0]))).toBe("exploded");
    expect(stateAfter({ do: "displace", at: ["a"] }, onSpot([0.5, 0]))).toBe("exploded");
  });

  it("does not go off through a wall, or under one who walks off it", () => {
    expect(stateAfter(by("dash", { to: [1.3, 0] }), { ...onSpot([1.8, 0]), walls: DOOR })).toBe("armed");
    expect(stateAfter(by("dash", { to: [-4, 0] }), onSpot([0.5, 0]))).toBe("armed");
  });

  it("is the only thing that makes a card of a walk outside combat", () => {
    const walk = (to) => play(by("walk", { to }), { ...mine, calm: true }).quiet;
    expect([walk([0, -9]), walk([-9, 0])]).toEqual([true, false]);
    expect(refused(by("walk", { to: [0, -9] }))).toBe("walkInCombat");
  });

  it("catches a suspect only in combat", () => {
    const dash = by("dash", { by: "z", to: [9, 0] });
    expect([false, true].map((calm) => stateAfter(dash, { ...onSpot([7, 0]), calm }))).toEqual(["exploded", "armed"]);
  });

  it("is set off by a blast that reaches it, and sets off the next", () => {
    const traps = { t: { item, position: [-21, 0] }, u: { item, position: [-23, 0] }, v: { item, position: [-26, 0] } };
    const { room } = play(boom("bomb", [-20, 0]), { traps });
    expect(Object.values(room.traps).map(({ state }) => state)).toEqual(["exploded", "exploded", "armed"]);
  });
});

describe("a bomb on a timer", () => {
  const bomb = onSpot([-3, 0], { timer: 2 });

  it("counts down to its last turn, and goes off at that turn's end", () => {
    expect(play([END, END], bomb).room.traps.t).toMatchObject({ state: "armed", timer: 0 });
    expect(stateAfter([END, END, END], bomb)).toBe("exploded");
  });

  it("cuts passed time short", () => {
    const { room, events } = play({ do: "pass-time", turns: 50 }, { ...bomb, calm: true });
    expect([room.traps.t.state, room.turn, events[0].count]).toEqual(["exploded", 3, 2]);
    expect(refused({ do: "pass-time" })).toBe("timeInCombat");
  });

  it("is not set off by being walked over, and stops when defused", () => {
    expect(stateAfter(by("dash", { to: [-5, 0] }), bomb)).toBe("armed");
    expect(stateAfter([search(20), defuse(20), turns(5)], bomb)).toBe("defused");
  });
});

describe("searching", () => {
  const found = (steps, setup) => play(steps, setup).room.traps.t.found;

  it("holds Observation against the trap's own difficulty", () => {
    const setup = onDoor({ concealment: 18 });
    expect([found(search(12), setup), found(search(13), setup)]).toEqual([false, true]);
  });

  it("finds nothing beyond 10 m or behind a door", () => {
    expect([10, 11].map((x) => found(search(20), onSpot([-x, 0])))).toEqual([true, false]);
    expect(found(search(20), { ...onSpot([3, 0]), walls: DOOR })).toBe(false);
  });

  it("gives each officer one try a turn outside combat", () => {
    const setup = { ...onDoor(), calm: true };
    expect(found([search(1), search(20)], setup)).toBe(false);
    expect(found([search(1), search(20, { by: "b" })], setup)).toBe(true);
    expect(found([search(1), END, search(20)], setup)).toBe(true);
  });
});

describe("defusing", () => {
  it.each([
    [7, "defused"],
    [6, "armed"],
    [3, "armed"],
    [2, "exploded"],
  ])("with Tactics 5 and a %i against 12 leaves it %s", (die, state) => {
    expect(stateAfter([search(20), defuse(die)], onDoor())).toBe(state);
  });

  it("needs a trap that is found, armed and within a step", () => {
    expect(refused(defuse(20), onDoor())).toBe("trapNotFound");
    expect(refused(defuse(20), onDoor({ hidden: false, state: "defused" }))).toBe("trapSpent.defused");
    expect(refused(defuse(20), onSpot([-8, 0], { hidden: false }))).toBe("outOfReach");
  });

  it("steps into the trap's radius with care", () => {
    expect(stateAfter(defuse(20), onSpot([-4, 0], { hidden: false, radius: 3 }))).toBe("defused");
  });
});

describe("what a player knows", () => {
  it("is the same with a hidden trap as with none", () => {
    const [trapped, clear] = [onSpot([-3, 0], { timer: 5 }), {}].map((setup) => {
      const { encounter, events, rolls } = play([search(1), END], setup);
      const view = playerOf(encounter);
      return [view.encounter(encounter), view.events(events), rolls];
    });
    expect(trapped).toEqual(clear);
  });

  it("keeps a found trap out of sight, without its difficulties", () => {
    const { encounter } = play([], {
      ...onSpot([3, 0], { hidden: false, found: true, difficulty: 25 }),
      walls: DOOR,
      z: { position: [-5, 0] },
    });
    for (const creature of Object.values(encounter.creatures)) creature.npc = creature.role !== "officer";
    encounter.creatures.b.position = [0, 0.1, 0];
    const view = playerOf(encounter);
    expect([view.inSight("room", [3, 0]), view.encounter(encounter).rooms.room.traps.t.difficulty]).toEqual([
      false,
      12,
    ]);
  });
});

describe("the suspects' suggestions", () => {
  it.each([
    ["a lunge", [2.5, 0], [5, 0]],
    ["a long run", [9, 0], [12, 0]],
  ])("go round their own trap on %s", (_, trap, position) => {
    const setup = { ...onSpot(trap), z: { position, ...armed("knife") }, b: { position: [-30, 0] } };
    const { encounter } = play([], setup);
    const [{ commands }] = rules.tactics.choices(encounter, "z", []);
    const { room, z } = play(
      commands.map((command) => JSON.parse(JSON.stringify(command))),
      setup,
    );
    expect(room.traps.t.state).toBe("armed");
    expect(z.position[0]).toBeLessThan(position[0]);
  });
});

describe("traps in a scenario", () => {
  it("are written as they stand, and read back", () => {
    const { encounter } = play([search(20), END], {
      walls: DOOR,
      traps: { ...onDoor().traps, u: { item, position: [40, 0], timer: 4 } },
    });
    const written = JSON.parse(JSON.stringify(rules.scenario.write(encounter, "room")));
    expect(rules.scenario.read(written).encounter.rooms.room.traps).toEqual(encounter.rooms.room.traps);
  });

  it("name a door that is not there", () => {
    expect(() => play([], onDoor({ door: "gate" }))).toThrow(/unknownName.wall/);
  });

  it("are moved, and armed again, by setting them afresh", () => {
    const { room } = play({ do: "set-trap", thing: "t", position: [9, 9], timer: 3 }, onDoor({ state: "defused" }));
    expect(room.traps).toMatchObject({ t: { item, door: "", position: [9, 9, 0], timer: 3, state: "armed" } });
  });
});

it("keeps a hidden trap from the players who watch a suspect defuse it", () => {
  const { events, encounter, room } = play({ ...defuse(20), by: "z" }, onSpot([5, 2]));
  expect(room.traps.t.state).toBe("defused");
  expect(JSON.stringify(playerOf(encounter).events(events))).not.toMatch(/Nail bomb|defuse/);
});

it.each([
  ["in sight", {}, undefined],
  ["behind a wall", { wall: { from: [1, -9], to: [1, 9] } }, true],
])("tells the players that a bomb has blown a door in only if they see the door: %s", (_, more, hidden) => {
  const encounter = structuredClone(play([], { ...onSpot([2, 0]), walls: { ...DOOR, ...more } }).encounter);
  for (const creature of Object.values(encounter.creatures)) creature.npc = true;
  const command = { do: "spring-trap", thing: "t" };
  const resolution = resolve(rules, encounter, command, { dice: new Dice(seededRandom(1)), newId: countingIds() });
  const { events } = witness(rules, encounter, command, resolution);
  expect(events.filter(({ kind }) => kind === "doorBlown").map((event) => event.hidden)).toEqual([hidden]);
});

import { expect, it } from "vitest";
import { likelyAtDoor, likelyFor as inRaid } from "../../src/apps/rulesets/fort-dole/likely.ts";
import { likelyFor as inBattlespace } from "../../src/apps/rulesets/mazeworld/likely.ts";
import { turnOf } from "../../src/rules/shared/clock.ts";
import { playScenario } from "../../src/rules/scenario.ts";

it.each([
  ["in the open", {}, {}, ["demand", "shoot"]],
  ["behind cover", { inCover: true }, {}, ["demand"]],
  ["behind a wall", {}, { w: { from: [3, -5], to: [3, 5] } }, []],
])("Raid's row of a suspect %s shows what can be played", (_where, more, walls, likely) => {
  const creatures = { a: { like: "Rifle Officer" }, z: { like: "Enforcer", position: [6, 0], ...more } };
  const { rules, encounter } = playScenario({ rules: "fort-dole", creatures, walls });
  expect(inRaid({ rules, encounter, by: "a" }, "z", ["shoot", "aim", "demand"])).toEqual(likely);
});

it.each([
  [1, ["rescue"], ["door"]],
  [40, [], []],
])("Raid offers a rescue and a door only within reach: %i m", (x, rescue, door) => {
  const { rules, encounter } = playScenario({
    rules: "fort-dole",
    creatures: { a: { like: "Breacher" }, z: { like: "Hostage", position: [x, 0] } },
    walls: { d: { from: [-x, -1], to: [-x, 1], door: true } },
  });
  const here = { rules, encounter, by: "a", creature: encounter.creatures.a };
  expect(inRaid(here, "z", ["rescue"])).toEqual(rescue);
  expect(likelyAtDoor(here, "d").filter(Boolean)).toEqual(door);
});

it("the Battlespace's row offers no attack on a foe in stealth, nor to one who has acted", () => {
  const { encounter } = playScenario({ creatures: { a: {}, z: { side: 2 } } });
  const [room] = Object.values(encounter.rooms);
  room.fight ??= { id: "fight", round: 1 };
  const likely = (actor, other) =>
    inBattlespace(
      {
        creature: { ...encounter.creatures.a, npc: false, ...actor },
        encounter,
        view: { gm: true },
        reaches: () => false,
      },
      { ...encounter.creatures.z, npc: true, team: "-1", ...other },
      [],
    ).filter(Boolean);
  expect(likely()).toEqual(["attack", "throw"]);
  expect(likely({}, { stealthed: true })).toEqual([]);
  expect(likely({ acted: turnOf(room) })).toEqual([]);
});

import { describe, expect, it } from "vitest";
import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { parse } from "../../../../src/rules/schema.ts";
import { attack, gameOf, ITEMS, plant, toss } from "./game.ts";

const GEAR = {
  ...ITEMS,
  pistol: { ...ITEMS.pistol, failure: "fire" },
  claw: { ...ITEMS.knife, natural: true, attacks: 2 },
  shotgun: { type: "weapon", calibre: "12" },
  buck: { type: "ammunition", calibre: "12", ldv: "+0", pain: { C1: 10 }, pellets: "1d8" },
};
const { play } = gameOf(mazeworld, GEAR, { attack: 12, limb: 1, "piece-limb": 1, part: "torso" });
const hitting = (step, ...criticals) => play(step, { house: { criticals } });
const failing = (step, ...fumbles) => play(step, { house: { fumbles } });

describe("a row of the critical hit table", () => {
  it("puts its words on the card, and its effects on the part that is struck", () => {
    const effect = { name: "Dazed", turns: 2, ft: 1 };
    const row = { text: "Right there", pain: 2, limb: 1, extraPain: 5, fracture: true, blind: 3, effect };
    const { z, story, encounter } = hitting(attack("pistol"), row);
    expect(z).toMatchObject({ pain: 45, damage: { torso: 4 }, fractures: ["torso"], blind: 3 });
    expect(encounter.creatures.z.effects).toMatchObject([effect]);
    expect(story).toContain("“Right there”");
  });

  it("is drawn by weight among those for its kind of attack", () => {
    const rows = [
      { attack: "melee", pain: 4 },
      { weight: 2, pain: 1 },
      { attack: "ranged", pain: 3 },
    ];
    const pain = (item, critical) => hitting(attack(item, { critical }), ...rows).z.pain;
    expect([pain("pistol", 2), pain("pistol", 3), pain("knife", 1), pain("knife", 3)]).toEqual([20, 60, 80, 20]);
    expect(hitting(attack("pistol"), rows[0]).z.pain).toBe(30);
  });

  it("takes effect once for a shell, and only on an explosion's target", () => {
    const row = { pain: 1, extraPain: 7 };
    expect(hitting(attack("shotgun", { pieces: 3 }, { ammo: "buck" }), row).z.pain).toBe(37);
    const [plain, worse] = [hitting(toss("he"), { pain: 1 }), hitting(toss("he"), row)];
    expect([worse.z.pain - plain.z.pain, worse.y.pain - plain.y.pain]).toEqual([7, 0]);
  });

  it("keeps the figures that the first release saved", () => {
    const criticals = [{ weight: 100, pain: 2.5, limb: 0 }];
    expect(parse(mazeworld.house, { criticals })).toMatchObject({ criticals, fumbles: [] });
  });
});

describe("a row of the critical failure table", () => {
  const burst = (item = "pistol", dice = {}) => attack(item, { attack: [2, 9], ...dice }, { shots: 2 });

  it("befalls the attacker, whose string goes on", () => {
    const { a, z, story } = failing(burst("pistol", { fumble: 2 }), {}, { text: "Hot brass", extraPain: 5 });
    expect([a.pain, z.pain]).toEqual([5, 20]);
    expect(story).toContain("“Hot brass”");
  });

  it("ends the string with a jam, or with a blackout", () => {
    const { z, encounter } = failing(burst(), { malfunction: "feed" });
    expect([z.pain, encounter.creatures.a.items.pistol.jammed]).toEqual([0, true]);
    expect(failing(burst(), { extraPain: 150 }).z.pain).toBe(0);
  });

  it("drops one weapon on the attacker's Side, but never a claw", () => {
    const { a, z, room } = failing(burst(), { drop: true });
    expect([a.carries.pistol, z.pain]).toEqual([1, 0]);
    expect(Object.values(room.dropped)).toMatchObject([{ side: 1, item: { name: "pistol", quantity: 1 } }]);
    expect(failing(burst("claw"), { drop: true })).toMatchObject({ a: { carries: { claw: 2 } }, z: { pain: 20 } });
  });

  it("adds to a dud only if it is meant for explosives", () => {
    const rows = [{ extraPain: 5 }, { attack: "explosive", extraPain: 9 }];
    for (const step of [toss("he", { attack: 2 }, { as: "d" }), plant("c4", { dice: { attack: 2 } })])
      expect(failing(step, ...rows)).toMatchObject({ a: { pain: 9 }, devices: { d: { state: "dud" } } });
  });
});

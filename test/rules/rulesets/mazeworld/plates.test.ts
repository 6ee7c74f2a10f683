import { describe, expect, it } from "vitest";
import { armed, fire, flat, play, refused } from "./arsenal.ts";
import { act, END, toss } from "./game.ts";

const VEST = { type: "armor", slot: "body-armor", covers: ["torso"], armorClass: "C2", plateCarrier: true, worn: true };
const PLATE = { type: "armor", passThrough: 9, plateHp: 40, platePain: 0.5, worn: true };

const plated = ({ vest, plate, round, count = 1 } = {}) =>
  armed({
    round: { pain: flat(20), ldv: "+1", ...round },
    items: { vest: { ...VEST, ...vest }, plate: { ...PLATE, ...plate }, spare: { ...PLATE, worn: false } },
    z: { carries: { vest: 1, plate: count, spare: 1 } },
  });

/** The wearer's Pain, torso damage and wounds, and the plate's HP. */
const harmOf = ({ z, encounter }) => [z.pain, z.damage.torso, z.wounds, encounter.creatures.z.items.plate.plateHp];
const shot = (limb, setup, part = "torso") => harmOf(play(fire(1, { part, limb }), plated(setup)));
const wornBy = ({ encounter }) =>
  Object.entries(encounter.creatures.z.items).flatMap(([id, { worn }]) => (worn ? id : []));

describe("a trauma plate with a threshold of 9", () => {
  it.each([0, 1, 2, 3, 4, 5, 6, 7, 8])("stops %i damage, as in the wiki's example", (damage) =>
    expect(shot(1, { round: { ldv: String(damage - 1) } })).toEqual([10, 0, 0, 40 - damage]),
  );

  it("takes 9 along with its wearer, who is hit as if there were no plate", () =>
    expect(shot(8)).toEqual([20, 9, 1, 31]));

  it("goes by the damage that the vest lets through", () =>
    expect(shot(8, { vest: { armorClass: "A2" } })).toEqual([10, 0, 0, 33]));

  it("does nothing for another part, another damage type, or with no carrier", () => {
    expect(shot(4, {}, "hips")).toEqual([20, 0, 1, 40]);
    expect(shot(4, { round: { damageType: "piercing" } })).toEqual([20, 5, 1, 40]);
    expect(shot(4, { vest: { plateCarrier: false } })).toEqual([20, 5, 1, 40]);
  });

  it("stops the hit that breaks it, and no later one", () =>
    expect(harmOf(play(fire(2, { part: "torso" }), plated({ plate: { plateHp: 3 } })))).toEqual([30, 5, 1, 0]));

  it("stops shrapnel, but no blast", () => {
    const setup = plated();
    setup.items.he = { type: "explosive", pain: 0, shrapnel: "1" };
    setup.y = null;
    // The blast's BED is 2. The piece does 4 - 1, and half of its 23% Pain on C2.
    expect(harmOf(play(toss("he", { part: "torso", limb: 2, "piece-limb": 4 }), setup))).toEqual([12, 2, 0, 37]);
  });

  it("is damaged alone, and not with the others of its stack", () => {
    const { items } = play(fire(1, { part: "torso" }), plated({ count: 2 })).encounter.creatures.z;
    expect([items.plate, items["#1"]]).toMatchObject([
      { plateHp: 35, worn: true },
      { plateHp: 40, worn: false },
    ]);
  });
});

describe("wearing a plate", () => {
  const equip = (item) => act("equip", "z", { with: item });

  it("needs a carrier", () =>
    expect(refused(equip("spare"), plated({ vest: { worn: false } }))).toBe("noPlateCarrier"));

  it("takes the other plate out", () => expect(wornBy(play(equip("spare"), plated()))).toEqual(["vest", "spare"]));

  it("ends when the carrier comes off", () => {
    expect(wornBy(play(equip("vest"), plated()))).toEqual([]);
    expect(wornBy(play([equip("vest"), END, equip("vest")], plated()))).toEqual(["vest"]);
  });
});

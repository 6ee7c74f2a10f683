import { sumBy } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { act, armed, END, idle, play, refused, shoot } from "./game.ts";

const load = (gun, more) => act("load", "a", { with: gun, ...more });

/** Every round in the world: in guns, among spares and on the floor. */
function rounds({ encounter, room }) {
  const carried = Object.values(encounter.creatures).flatMap(({ items }) => Object.values(items));
  const items = [...carried, ...Object.values(room.floor).map(({ item }) => item)];
  return sumBy(items, (item) => item.quantity * (item.rounds ?? item.loaded ?? item.magazine ?? 0));
}

const used = (steps, setup) => rounds(play([], setup)) - rounds(play(steps, setup));

describe("rounds", () => {
  it("are not loaded into a full gun", () => {
    expect(refused(load("pistol", { drop: true }), { a: { carries: { pistol: 1, magazine: 1 } } })).toBe("full");
  });
  it("that a gun has no room for stay with its owner", () => {
    const items = { drum: { type: "ammunition", calibre: "9", rounds: 50 } };
    expect(used([shoot(), load("pistol", { drop: true })], { items, a: { carries: { pistol: 1, drum: 1 } } })).toBe(1);
  });
  it("come out of a box one by one", () => {
    const items = { box: { type: "ammunition", calibre: "12", rounds: 25 } };
    expect(used([shoot(), load("shotgun")], { items, a: { carries: { shotgun: 1, box: 2 } } })).toBe(1);
  });
  it("are fired from, and loaded into, only one gun of a stack", () => {
    const setup = { a: { carries: { pistol: 3, magazine: 1 } } };
    expect([used(shoot(), setup), used([shoot(), load("pistol", { drop: true })], setup)]).toEqual([1, 1]);
  });
});

describe("an item", () => {
  const give = (more) => act("give", "a", { with: "flashbang", at: "b", ...more });
  const both = (b) => ({ a: { carries: { flashbang: 4 } }, b: { carries: { flashbang: 1 }, ...b } });
  it("is given onto a stack of its like, for an action and within reach", () => {
    expect(play(give({ count: 3 }), both())).toMatchObject({
      a: { carries: { flashbang: 1 } },
      b: { carries: { flashbang: 4 } },
    });
    expect([refused([give(), idle("a"), idle("a")], both()), refused(give(), both({ position: [9, 0] }))]).toEqual([
      "noActions",
      "outOfReach",
    ]);
  });
  it("is not made by dropping one that is used up, even with the GM's override", () => {
    const steps = act("drop", "a", { with: "flashbang" });
    expect(play(steps, { force: true, a: { carries: { flashbang: 0 } } }).room.floor).toEqual({});
  });
  it("can be dropped whatever the length of its picture's path", () => {
    const items = { idol: { type: "gear", img: `${"folder/".repeat(40)}idol.png` } };
    const { room } = play([act("drop", "a", { with: "idol" }), END], { items, a: { carries: { idol: 1 } } });
    expect(Object.values(room.floor)).toMatchObject([{ item: { img: items.idol.img } }]);
  });
});

describe("a gun that was empty from the start", () => {
  it.each([false, true])("has to be readied once it is loaded (loose rounds: %s)", (looseRounds) => {
    const gun = { type: "weapon", damage: 8, magazine: 15, loaded: 0, calibre: "9", looseRounds };
    const setup = { items: { gun }, a: armed("gun", "magazine") };
    const load = { do: "load", by: "a", with: "gun", drop: true };
    expect(refused([load, shoot()], setup)).toBe("unready");
    expect(play([load, { do: "ready", by: "a", with: "gun" }, END, shoot()], setup).z.hp).toBe(22);
  });
});

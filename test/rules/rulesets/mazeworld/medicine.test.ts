import { describe, expect, it } from "vitest";
import { prognosisOf } from "../../../../src/rules/prognosis.ts";
import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { GM, viewFor } from "../../../../src/rules/view.ts";
import * as classic from "../mazeworld-classic/game.ts";
import { act, END, gameOf, harm } from "./game.ts";

const gear = (figures) => ({ type: "gear", ...figures });
const ITEMS = {
  rag: gear({ rag: true }),
  bandage: gear({ name: "Bandage", closesWounds: 1, value: 15 }),
  serum: gear({ removesVenom: 10 }),
  kit: gear({ healsLimb: 8 }),
  surgery: gear({ healsLimb: 20, surgery: true }),
  stocked: gear({
    healsLimb: 8,
    holds: [
      { name: "Bandage", quantity: 2, closesWounds: 1 },
      { name: "Paracetamol", quantity: 2, relievesPain: 10 },
    ],
  }),
  old: gear({ relievesPain: 20, closesWounds: 3 }),
};
const { play, refused } = gameOf(mazeworld, ITEMS, {});
const use = (item, more = {}) => act("use", "a", { with: item, ...more });
const LEVELS = [0, 100, 250, 500, 1000];
const healer = (level, more = {}) => ({ skillPoints: { healing: LEVELS[level] }, ...more });

describe("a rag", () => {
  it.each([0, 1, 2, 3, 4])("closes a Light Wound on a d100 up to 50, and 10 more at level %i", (level) => {
    const after = (rag) => play(use("rag", { dice: { rag } }), { a: healer(level, { lightWounds: 2 }) }).a;
    expect([after(50 + 10 * level), after(51 + 10 * level)]).toMatchObject([
      { wounds: 1, carries: { rag: 1 } },
      { wounds: 2, carries: { rag: 1 } },
    ]);
  });

  it("goes by the skill of whoever ties it", () => {
    const z = healer(4, { side: 1, lightWounds: 1 });
    expect(play(use("rag", { at: "z", dice: { rag: 51 } }), { z }).story).toContain("does not stop the bleeding");
  });

  it("does nothing for a Deep Wound", () => {
    expect(play(use("rag", { dice: { rag: 1 } }), { a: { deepWounds: 1 } }).a.wounds).toBe(1);
  });

  it("is offered against bleeding after a bandage, as a roll", () => {
    const { encounter } = play([], { a: { lightWounds: 1, carries: { rag: 1, bandage: 1 } }, b: null });
    const { dangers } = prognosisOf(
      mazeworld,
      encounter,
      "a",
      viewFor(GM, mazeworld, () => false),
    );
    expect(dangers[0].remedies).toMatchObject([
      { item: "bandage", rolls: false },
      { item: "rag", rolls: true },
    ]);
  });
});

describe("a kit", () => {
  const HURT = [harm("a", "torso", 12), harm("a", "left-arm", 10), harm("a", "head", 2)];
  const damageOf = ({ a: { damage } }) => [damage.torso, damage["left-arm"], damage.head];

  it.each([
    [0, [4, 10, 2]],
    [1, [4, 9, 1]],
    [4, [4, 6, 0]],
  ])("heals one part, and at level %i every other by as much", (level, damage) => {
    expect(damageOf(play([HURT, use("kit", { part: "torso" })], { a: healer(level) }))).toEqual(damage);
  });

  it("goes to the part with the least of its HP left, if none is named", () => {
    expect(damageOf(play([HURT, use("kit")]))).toEqual([12, 2, 2]);
  });

  it("heals a disabled part only if it is for surgery, and never a severed one", () => {
    const maimed = [harm("a", "left-leg", 22), harm("a", "right-leg", 30)];
    const legs = (item) => {
      const { damage } = play([maimed, use(item)], { a: healer(4) }).a;
      return [damage["left-leg"], damage["right-leg"]];
    };
    expect([legs("kit"), legs("surgery")]).toEqual([
      [22, 30],
      [2, 30],
    ]);
    expect(refused([maimed, use("kit", { part: "left-leg" })])).toBe("cannotMend.disabled");
    expect(refused([maimed, use("surgery", { part: "right-leg" })])).toBe("cannotMend.severed");
    expect(refused(use("kit", { part: "tail" }))).toBe("noSuchPart");
  });

  it("leaves Pain, wounds and fractures as they are", () => {
    const steps = [{ ...harm("a", "torso", 5), fracture: true, wounds: 1, pain: 30 }, use("surgery")];
    expect(play(steps).a).toMatchObject({ pain: 30, wounds: 1, fractures: ["torso"], damage: { torso: 0 } });
  });

  it("leaves what it holds to whoever uses it, on the stack of that name", () => {
    const { a, z } = play(use("stocked", { at: "z" }), { z: { side: 1 } });
    expect(a.carries).toMatchObject({ stocked: 1, bandage: 4, Paracetamol: 2 });
    expect(z.carries).toEqual({});
  });

  it("gives up a bandage in one turn, and keeps its own healing and the rest", () => {
    const { a, encounter } = play([harm("a", "torso", 12), use("stocked", { content: "Bandage" })], {
      a: { lightWounds: 2 },
    });
    expect(a).toMatchObject({ wounds: 1, damage: { torso: 12 }, skillPoints: { healing: 1 } });
    expect([encounter.creatures.a.items.stocked, encounter.creatures.a.items["#1"]]).toMatchObject([
      { quantity: 1, healsLimb: 8, holds: [{ quantity: 1 }, { quantity: 2 }] },
      { quantity: 1, holds: [{ quantity: 2 }, { quantity: 2 }] },
    ]);
  });

  it("runs out of what it holds", () => {
    const pill = [use("stocked", { content: "Paracetamol" }), END];
    expect(play([pill, pill], { a: { pain: 25 } }).a.pain).toBe(5);
    expect(refused([pill, pill, pill])).toBe("notInKit");
  });

  it("is gone when it is empty, if it has no healing of its own", () => {
    const items = { stocked: gear({ holds: [{ name: "Bandage", closesWounds: 1 }] }) };
    const { a } = play(use("stocked", { content: "Bandage" }), { items, a: { carries: { stocked: 1 } } });
    expect(a.carries.stocked ?? 0).toBe(0);
  });

  it("is pointed out to one who bleeds, for the bandages in it", () => {
    const { encounter } = play([], { a: { lightWounds: 1, carries: { stocked: 1, kit: 1 } }, b: null });
    const { dangers } = prognosisOf(
      mazeworld,
      encounter,
      "a",
      viewFor(GM, mazeworld, () => false),
    );
    expect(dangers[0].remedies).toMatchObject([{ item: "stocked", stops: true, command: { content: "Bandage" } }]);
  });

  it("of release 0.1.0 still relieves Pain and closes wounds", () => {
    expect(play(use("old"), { a: { pain: 30, lightWounds: 4 } }).a).toMatchObject({ pain: 10, wounds: 1 });
  });
});

it("antivenom removes its figure of Venom", () => {
  expect([12.5, 4].map((venom) => play(use("serum"), { a: { venom } }).a.venom)).toEqual([2.5, 0]);
});

it("no medicine brings back the dead", () => {
  expect(refused(use("serum", { at: "z" }), { z: { side: 1, venom: 20 } })).toBe("pastHelp");
});

describe("the Healing skill", () => {
  it.each(Object.keys(ITEMS))("gains 1 point for whoever uses %s", (item) => {
    const { a, z } = play(use(item, { at: "z" }), { z: { side: 1, lightWounds: 1 } });
    expect([a.skillPoints, z.skillPoints]).toEqual([{ healing: 1 }, {}]);
  });

  it("is Basic at 100", () => {
    const storyAt = (healing) => play(use("bandage"), { a: { skillPoints: { healing } } }).story;
    expect([98, 99].map((points) => storyAt(points).includes("now Basic"))).toEqual([false, true]);
  });

  it("is not in classic", () => {
    const setup = { items: { bandage: ITEMS.bandage }, a: { carries: { bandage: 1 }, lightWounds: 1 } };
    expect(classic.play(use("bandage"), setup).a).toEqual(expect.objectContaining({ wounds: 0, skillPoints: {} }));
  });
});

import { describe, expect, it } from "vitest";
import { outlookOf, prognosisOf } from "../../../../src/rules/prognosis.ts";
import { InvalidInput } from "../../../../src/rules/reason.ts";
import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { levelOf } from "../../../../src/rules/rulesets/mazeworld/strains.ts";
import { GM, STRANGER, viewFor } from "../../../../src/rules/view.ts";
import { localizerFor } from "../../../../src/text/formatters.ts";
import { prognosisText, remedyText } from "../../../../src/text/prognosis.ts";
import { reportOf } from "../../../../src/text/report/index.ts";
import * as classic from "../mazeworld-classic/game.ts";
import { act, attack, checkedSums, END, play, refused, told, toss, translator, turns } from "./game.ts";

const afflict = (who, figures) => ({ do: "harm", at: [who], ...figures });
const eventIn = ({ events }, type) => events.find((event) => event.type === type);
const victimIn = (events) => reportOf(mazeworld, { events, nameOf: (id) => id }, translator).victims[0];
const TRAITS = {
  agile: { type: "trait", agility: 1 },
  eyesight: { type: "trait", ft: 1 },
  brittle: { type: "trait", brittleBones: true },
};

/** What `a` comes to with these figures. Its pistol has Initiative Speed 3. */
function statsWith(figures) {
  const setup = { a: figures, items: TRAITS };
  const { ft, ir } = eventIn(play(toss("flash"), setup), "attackRoll");
  const { modifier } = eventIn(play(act("check", "a"), setup), "agilityRoll");
  const { a, encounter } = play([], setup);
  const speed = mazeworld.turns.initiative(
    { ...encounter.creatures.a, items: { pistol: encounter.creatures.b.items.pistol } },
    encounter.house,
  );
  return { ft, ir, agility: modifier, strength: a.strength, speed };
}
const FRESH = { ft: 6, ir: 2, agility: 0, strength: 100, speed: 3 };

describe("Venom", () => {
  it.each([
    [4.9, 100, 20],
    [5, 80, 24],
    [9.9, 80, 24],
    [10, 60, 28],
    [15, 40, 32],
    [19.9, 40, 32],
  ])("of %d in 20 Blood leaves %i%% Strength, and a 20%% blast does %i%%", (venom, strength, pain) => {
    expect(play(toss("he"), { z: { venom } }).z).toMatchObject({ venom, strength, pain, state: "ok" });
  });

  it("is 30.5% when there is 5.0 of it in 16.4 Blood", () => {
    const { encounter, story } = play(afflict("z", { venom: 5 }), { z: { blood: 16.4 } });
    expect(levelOf(encounter.creatures.z, "venom").toFixed(1)).toBe("30.5");
    expect(story).toContain("+5 Venom, Poisoned");
    expect(story).toContain("30.5% of its 16.4 Blood");
  });

  it("meets a band exactly, where floats fall short", () => {
    expect(play([], { z: { venom: 8.7, blood: 11.6 } }).z.strength).toBe(40);
  });

  it("adds the house's figure to Pain Sensitivity in its first band, as points", () => {
    expect(play(toss("he"), { z: { venom: 5, painSensitivity: 50 }, house: { venomSensitivity: 10 } }).z.pain).toBe(12);
  });

  it("kills when it equals the Blood that is left, and Blood may fall to meet it", () => {
    expect(play(afflict("z", { venom: 20 })).z.state).toBe("dead");
    const z = { venom: 17, deepWounds: 1 };
    expect(play(turns(2), { z }).z.state).toBe("ok");
    const end = play(turns(4), { z });
    expect(end.z).toMatchObject({ state: "dead", blood: 16.4 });
    expect(end.story).toContain("Death by Venom");
  });

  it("does not wear off", () => expect(play(turns(30), { z: { venom: 3 } }).z.venom).toBe(3));

  it.each([{ pool: 30 }, { blood: 0, maxBlood: 0 }])("does nothing to what has no Blood: %o", (z) => {
    expect(play(afflict("z", { venom: 50 }), { z }).z).toMatchObject({ venom: 0, state: "ok" });
  });

  it("shows to an onlooker with no figure and no band", () => {
    const { events } = play(afflict("z", { venom: 12 }));
    const seen = viewFor(STRANGER, mazeworld, () => false).events(events);
    expect(victimIn(seen)).toMatchObject({ fate: "hurt", results: [], notes: ["Envenomed"] });
    expect(told(mazeworld, seen)).not.toMatch(/12|poisoned/i);
  });

  it("has a prognosis that says when it kills, and what would stop it", () => {
    const items = { serum: { type: "gear", name: "Antivenom", removesVenom: 20 } };
    const { encounter } = play([], { a: { venom: 17, deepWounds: 1, carries: { serum: 1 } }, items });
    const [view, words] = [viewFor(GM, mazeworld, () => false), localizerFor(mazeworld, translator)];
    const prognosis = prognosisOf(mazeworld, encounter, "a", view);
    expect(prognosisText(words, prognosis)).toBe("Dies of venom in 3 turns");
    expect(remedyText(words, encounter, "a", prognosis.dangers[0].remedies[0])).toBe("To stop it: Antivenom.");
    const steady = play([], { a: { venom: 17 } }).encounter;
    expect(prognosisText(words, outlookOf(mazeworld, steady, "a", view))).toBe("Venom: no immediate danger");
  });
});

describe("Fatigue", () => {
  it.each([
    [49.9, {}],
    [50, { agility: -1 }],
    [69.9, { agility: -1 }],
    [70, { agility: -2, ir: 3 }],
    [99.9, { agility: -2, ir: 3 }],
    [100, { agility: -3, ft: 7, ir: 3 }],
    [199.9, { agility: -3, ft: 7, ir: 3 }],
  ])("of %d%% changes %o", (fatigue, changes) => expect(statsWith({ fatigue })).toEqual({ ...FRESH, ...changes }));

  it("exhausts at Endurance, and kills at twice that", () => {
    expect([110, 120].map((fatigue) => statsWith({ fatigue, endurance: 120 }).agility)).toEqual([-2, -3]);
    expect(statsWith({ fatigue: 75, endurance: 60 }).agility).toBe(-3);
    expect(play(afflict("z", { fatigue: 200 })).z.state).toBe("dead");
    expect(play(afflict("z", { fatigue: 200 }), { z: { endurance: 101 } }).z.state).toBe("ok");
  });

  it("is no injury on a card, which names the new band", () => {
    const victim = victimIn(play(afflict("z", { fatigue: 6.5 }), { z: { fatigue: 45 } }).events);
    expect(victim).toMatchObject({ fate: "other", results: ["+6.5% Fatigue (now 51.5%)"], notes: ["Tired"] });
  });
});

describe("Stress", () => {
  it.each([
    [19.9, {}],
    [20, { agility: 1, speed: 2 }],
    [50, { agility: 1, speed: 2, ft: 7 }],
    [75, { agility: 2, strength: 120, ft: 7 }],
    [99.9, { agility: 2, strength: 120, ft: 7 }],
    [100, { agility: -2, speed: 4, strength: 80, ft: 8 }],
  ])("of %d%% changes %o", (stress, changes) => expect(statsWith({ stress })).toEqual({ ...FRESH, ...changes }));

  it("stops at 100%", () => expect(play(afflict("z", { stress: 30 }), { z: { stress: 90 } }).z.stress).toBe(100));

  it("moves a declared attack by a tier, but never ahead of a non-combat action", () => {
    const declared = (by, action) => ({ do: "declare", by, action: { ...action, by } });
    const shoot = { do: "attack", with: "pistol", at: "z" };
    const orderWith = (b, house, first = shoot) => {
      const { encounter } = play([declared("a", first), declared("b", shoot)], { b, house });
      return mazeworld.turns
        .declared(encounter, ["room"], ["b", "a"].slice(first === shoot ? 1 : 0))
        .map(({ by }) => by);
    };
    expect([orderWith({}), orderWith({ stress: 20 })]).toEqual([
      ["a", "b"],
      ["b", "a"],
    ]);
    expect(orderWith({ stress: 20 }, { speedTier: 9 }, { do: "wait" })).toEqual(["a", "b"]);
  });
});

describe("together", () => {
  it("changes to Strength add as points, Blood loss among them, down to 0", () => {
    const strength = (z) => play([], { z }).z.strength;
    expect([10, 9.9, 4.9].map((blood) => strength({ blood }))).toEqual([100, 80, 60]);
    expect(strength({ strength: 150, blood: 8, venom: 4, stress: 80 })).toBe(110);
    expect(strength({ strength: 50, blood: 4, venom: 3 })).toBe(0);
  });

  it("changes keep Agility within 4 either way, unless its own figure is beyond", () => {
    const agility = (figures) => statsWith(figures).agility;
    expect([agility({ agility: 3, stress: 80 }), agility({ fatigue: 100, stress: 100 })]).toEqual([4, -4]);
    expect(agility({ agility: 6, stress: 80 })).toBe(6);
  });

  it("each is a named row of the working", () => {
    const a = { stress: 50, fatigue: 100, carries: { flash: 1, agile: 1, eyesight: 1 } };
    const rowsOf = (step) =>
      checkedSums(mazeworld, play(step, { a, items: TRAITS }).events)[0].rows.map(
        ({ label, value }) => `${label} ${value}`,
      );
    expect(rowsOf(toss("flash"))).toEqual(["base 6", "traits 1", "Fatigue 1", "Stress 1"]);
    expect(rowsOf(act("check", "a", { dice: { agility: 7 } }))).toEqual([
      "2d6 7",
      "traits 1",
      "Fatigue -3",
      "Stress 1",
    ]);
  });

  it("the GM takes some of each away, or all", () => {
    const z = { venom: 6, fatigue: 60, stress: 30 };
    const some = play({ do: "heal", at: ["z"], venom: 2.5, fatigue: 70, stress: 0.1 }, { z });
    expect(some.z).toMatchObject({ venom: 3.5, fatigue: 0, stress: 29.9 });
    const whole = play({ do: "heal", at: ["z"], whole: true }, { z: { ...z, venom: 25, fatigue: 300 } });
    expect(whole.z).toMatchObject({ venom: 0, fatigue: 0, stress: 0, state: "ok" });
  });

  it("two results add up on one card", () => {
    const results = play([afflict("z", { stress: 15 }), afflict("z", { stress: 10 }), END]).events.filter(
      ({ type }) => type === "result",
    );
    expect(mazeworld.netOf(...results).shifts).toEqual([
      { strain: "stress", by: 25, now: 25, band: "moderate-stress" },
    ]);
  });

  it("classic has none of them", () => {
    expect(() => classic.play(afflict("z", { stress: 5 }))).toThrow(InvalidInput);
    expect(classic.play([]).z).not.toHaveProperty("venom");
  });
});

describe("Brittle bones", () => {
  const setup = { items: TRAITS, a: { carries: { brittle: 1, pistol: 1 } } };
  const broken = (...parts) => parts.map((part) => afflict("a", { part, fracture: true }));

  it("make a fractured part count as disabled", () => {
    expect(play(broken("left-arm"), setup).story).toContain("Left arm is disabled");
    expect(refused([broken("left-arm", "right-hand"), attack("pistol")], setup)).toBe("noHands");
    expect(refused([broken("left-leg", "right-leg"), act("dodge", "a")], setup)).toBe("noLegs");
    expect(play([broken("left-arm", "right-hand"), attack("pistol")]).z.pain).toBeGreaterThan(0);
  });

  it("so a fractured head or torso kills, and fractured hips do not", () => {
    expect(["head", "torso", "hips"].map((part) => play(broken(part), setup).a.state)).toEqual(["dead", "dead", "ok"]);
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { HORIZON, prognosisOf } from "../../src/rules/prognosis.ts";
import { attempt, Refusal } from "../../src/rules/reason.ts";
import { countingIds, resolve } from "../../src/rules/resolve.ts";
import { fortDole } from "../../src/rules/rulesets/fort-dole/index.ts";
import { SEVERITIES, ZONES } from "../../src/rules/rulesets/fort-dole/items.ts";
import { gurps } from "../../src/rules/rulesets/gurps/index.ts";
import { classic } from "../../src/rules/rulesets/mazeworld-classic/index.ts";
import { mazeworld } from "../../src/rules/rulesets/mazeworld/index.ts";
import { parse } from "../../src/rules/schema.ts";
import { GM, viewFor } from "../../src/rules/view.ts";
import { localizerFor } from "../../src/text/formatters.ts";
import { dangerText, remedyText } from "../../src/text/prognosis.ts";
import { frozen, translator } from "../support/rules.ts";
import * as raid from "./rulesets/fort-dole/game.ts";

const MEDICINE = {
  bandage: { type: "gear", name: "Bandage", closesWounds: 1 },
  kit: { type: "gear", name: "Kit", closesWounds: 3 },
  mask: { type: "gear", name: "Mask", gasImmune: true, slot: "face" },
};
const RUNS = { seed: 14, numRuns: 60 };

/** The patient is `p`. Figures are set after the scenario is read, as they are stored. */
function stage(rules, creatures, figures = {}, more = {}) {
  const items = rules.space.kind === "sides" ? MEDICINE : {};
  const { encounter } = rules.scenario.read({ items, creatures, steps: [], ...more });
  for (const creature of Object.values(encounter.creatures)) creature.team = "1";
  for (const [id, each] of Object.entries(figures)) Object.assign(encounter.creatures[id], each);
  return encounter;
}

function prognosis(rules, encounter, user = GM, hidden = []) {
  const view = viewFor(user, rules, (id) => hidden.includes(id));
  return prognosisOf(rules, frozen(view.encounter(encounter)), "p", view);
}

function words(rules, encounter, ...viewer) {
  const [localizer, found] = [localizerFor(rules, translator), prognosis(rules, encounter, ...viewer)];
  return found?.dangers.flatMap((danger) => [
    dangerText(localizer, danger, found),
    ...danger.remedies.map((remedy) => remedyText(localizer, encounter, "p", remedy)),
  ]);
}

const play = (rules, encounter, command, random = seededRandom(1)) =>
  resolve(rules, encounter, parse(rules.command, command), { dice: new Dice(random), newId: countingIds() }).after;

/** Ends turns in the whole encounter, as the referee does. */
function played(rules, start, most, seed = 1) {
  const [course, random] = [{ out: undefined, dead: undefined }, seededRandom(seed)];
  let encounter = start;
  for (let turn = 1; turn <= most && !course.dead; turn++) {
    encounter = play(rules, encounter, rules.turns.end(["room"]), random);
    const { p } = encounter.creatures;
    if (rules.stateOf(p) === "dead") course.dead = turn;
    else if (rules.care.isOut(p) && !rules.care.isOut(start.creatures.p)) course.out ??= turn;
  }
  return course;
}

const foretold = (found) => ({
  out: found?.dangers.find(({ outIn }) => outIn)?.outIn,
  dead: found?.dangers.find(({ diesIn }) => diesIn)?.diesIn,
});

const between = (min, max) => fc.integer({ min, max });
const carries = fc.subarray(Object.keys(MEDICINE)).map((ids) => Object.fromEntries(ids.map((id) => [id, 1])));

const hurtInAMaze = (rules) =>
  fc
    .record({
      figures: fc.record({
        pain: between(0, 149),
        blood: between(1, 100).map((tenths) => tenths / 10),
        painSensitivity: between(0, 200),
        lightWounds: between(0, 3),
        deepWounds: between(0, 2),
        burning: fc.boolean(),
        effects: fc.array(
          fc.record({ name: fc.constant("Venom"), turns: between(1, 6), ft: fc.constant(0), pain: between(0, 20) }),
          { maxLength: 2 },
        ),
      }),
      gas: between(0, 4),
      combatRecovery: between(0, 3),
      own: carries,
      ally: fc.record({ side: between(1, 2), carries }),
    })
    .map(({ figures, gas, combatRecovery, own, ally }) => {
      const encounter = stage(rules, { p: { side: 1, carries: own }, ally }, { p: figures });
      encounter.rooms.room.sides[1].clouds["tear-gas"] = gas;
      return { ...encounter, house: { ...encounter.house, combatRecovery } };
    });

const wound = fc.record({
  zone: fc.constantFrom(...ZONES),
  severity: fc.constantFrom(...SEVERITIES),
  dressed: fc.boolean(),
});
const hurtInARaid = fc
  .tuple(between(0, 59), fc.array(wound, { maxLength: 3 }), between(1, 9))
  .map(([damage, wounds, x]) =>
    stage(fortDole, { p: { position: [0, 0] }, ally: { position: [x, 0] } }, { p: { damage, wounds } }),
  );

describe.each([
  ["mazeworld", mazeworld, hurtInAMaze(mazeworld)],
  ["mazeworld-classic", classic, hurtInAMaze(classic)],
  ["fort-dole", fortDole, hurtInARaid],
])("the prognosis in %s", (_id, rules, hurt) => {
  it("names the very turns in which the creature goes down and dies", () => {
    let deaths = 0;
    const property = fc.property(hurt, (encounter) => {
      const real = played(rules, encounter, 110);
      deaths += Number(!!real.dead);
      const told = foretold(prognosis(rules, encounter));
      expect(told).toEqual(real.dead || !told.dead ? real : played(rules, encounter, HORIZON.certain));
    });
    fc.assert(property, RUNS);
    expect(deaths).toBeGreaterThan(20);
  });

  it("offers remedies that the rules play if they are in reach, and that stop the danger if it says so", () => {
    let tried = 0;
    const property = fc.property(hurt, (encounter) => {
      const remedies = prognosis(rules, encounter)?.dangers.flatMap((danger) => danger.remedies) ?? [];
      for (const { command, danger, inReach, rolls, stops } of remedies) {
        const after = attempt(() => play(rules, encounter, command));
        expect(after instanceof Refusal).toBe(!inReach);
        if (!inReach || rolls) continue;
        tried++;
        expect(rules.care.dangersTo(after.creatures.p, after.rooms.room).includes(danger)).toBe(!stops);
      }
    });
    fc.assert(property, RUNS);
    expect(tried).toBeGreaterThan(20);
  });
});

it("gives a GURPS creature on fire about the middle of the turns that it really lasts", () => {
  const alight = fc.record({ hp: between(-5, 10), ht: between(8, 13), burning: fc.constantFrom("part", "all") });
  const property = fc.property(alight, (p) => {
    const encounter = stage(gurps, { p: { position: [0, 0] } }, { p }, { house: { rollAgainstDeath: true } });
    const found = prognosis(gurps, encounter);
    const real = Array.from({ length: 40 }, (_, seed) => played(gurps, encounter, HORIZON.rolled, 100 + seed));
    expect(found.certain).toBe(false);
    for (const [milestone, turns = Infinity] of Object.entries(foretold(found))) {
      const all = real.map((course) => course[milestone] ?? Infinity).toSorted((one, other) => one - other || 0);
      expect(turns).toBeGreaterThanOrEqual(all[6]);
      expect(turns).toBeLessThanOrEqual(all[33]);
    }
  });
  fc.assert(property, { ...RUNS, numRuns: 8 });
});

describe("what a hurt creature is told", () => {
  const BLEEDING = { blood: 3.6, deepWounds: 1 };
  const party = (p = {}) =>
    stage(
      mazeworld,
      {
        p: { side: 1 },
        near: { name: "Near", side: 1, carries: { bandage: 1 } },
        far: { name: "Far", side: 2, carries: { kit: 1 } },
        foe: { name: "Foe", side: 1, carries: { kit: 1 } },
      },
      { p: { ...BLEEDING, ...p }, foe: { team: "-1" } },
    );
  const observing = (...ids) => ({ gm: false, observes: (id) => ids.includes(id) });

  it("names the allies with medicine, the one in reach first, and no foe", () => {
    expect(words(mazeworld, party())).toEqual([
      "Bleeds to death in 3 turns",
      "Near can stop it: Bandage.",
      "Far can stop it: Kit. Not in reach yet.",
    ]);
  });

  it("names no item of an ally whose sheet the user cannot read, and no ally who is hidden", () => {
    expect(words(mazeworld, party(), observing("p"))).toEqual(["Bleeds to death in 3 turns"]);
    const alight = party({ deepWounds: 0, burning: true, pain: 90 });
    expect(words(mazeworld, alight, observing("p"), ["near"])).toEqual([
      "Burning: blacks out in 2 turns, and dies in 12 turns",
      "To stop it: Put out the fire.",
      "Far can stop it: Put out the fire. Not in reach yet.",
    ]);
  });

  it("tells nothing of a stranger, of the dead or of the unhurt", () => {
    expect(prognosis(mazeworld, party(), observing("near"))).toBeUndefined();
    expect(prognosis(mazeworld, party({ slain: true }))).toBeUndefined();
    expect(prognosis(mazeworld, party({ deepWounds: 0 }))).toBeUndefined();
  });

  it("does not let a hidden charge that is about to go off show in the count", () => {
    const encounter = party();
    const items = { c4: { type: "explosive", delivery: "planted", modes: ["timed"], pain: 500 } };
    const { rooms } = stage(mazeworld, { p: { side: 1 } }, {}, { items });
    const item = parse(mazeworld.edition.schemas.Item, { ...items.c4, name: "C4" });
    const command = { do: "place-device", item, room: "room", side: 1, mode: "timed", timer: 1, hidden: true };
    const mined = play(mazeworld, { ...encounter, rooms }, command);
    expect(played(mazeworld, mined, 3).dead).toBeLessThan(3);
    expect(words(mazeworld, mined)[0]).toBe("Bleeds to death in 3 turns");
  });

  it("counts for a creature in no room, and says when a fire does no harm", () => {
    expect(words(mazeworld, party({ room: "" }))).toEqual(["Bleeds to death in 3 turns"]);
    const armored = stage(gurps, { p: { position: [0, 0] } }, { p: { dr: 5, burning: "all" } });
    expect(words(gurps, armored)).toEqual(["Burning: no immediate danger", "To stop it, with a roll: Put out a fire."]);
  });

  it("sends Fort Dole's best medic to one who is down, until the one try has failed", () => {
    const team = (p) =>
      stage(
        fortDole,
        {
          p: { position: [0, 0] },
          a: { name: "Rookie", position: [1, 0] },
          b: { name: "Medic", position: [0, 1], attributes: { tactics: 9 } },
        },
        { p: { damage: 35, ...p } },
      );
    const fate = "Not stabilised: lives or dies by a Physical check when the mission ends";
    expect(words(fortDole, team({}))).toEqual([
      fate,
      "Medic may stop it, with a roll: First aid.",
      "Rookie may stop it, with a roll: First aid.",
    ]);
    expect(words(fortDole, team({ stabilising: "failed" }))).toEqual([fate]);
  });
});

it.each([
  [{ handsTied: true }, "handsTied", ["shoot", "aim", "melee", "aid", "swap", "lie-in-wait"]],
  [{ legsTied: true }, "legsTied", ["move"]],
  [{ heldBy: ["z"] }, "isHeld", ["shoot", "aim", "melee", "aid", "swap", "lie-in-wait", "move", "hide"]],
  [{ surrendered: true }, "hasSurrendered", ["shoot", "aim", "melee", "lie-in-wait"]],
])("withholds from a Fort Dole officer with %o just what the rules refuse", (figures, code, withheld) => {
  const { encounter } = raid.play([], { z: raid.NEAR, a: { wounds: [{ zone: "shin" }], carries: { pistol: 1 } } });
  const a = { ...encounter.creatures.a, ...figures };
  const restrained = { ...encounter, creatures: { ...encounter.creatures, a } };
  const commands = [
    ...["shoot", "aim", "melee", "observe"].map((name) => ({ do: name, at: "z" })),
    ...["aid", "swap", "lie-in-wait", "hide"].map((name) => ({ do: name })),
    { do: "move", to: [0, -2] },
    { do: "improvise", text: "shouts" },
  ];
  for (const command of commands) {
    const expected = withheld.includes(command.do) ? code : undefined;
    const refusal = attempt(() => play(fortDole, restrained, { ...command, by: "a" })).reason?.code;
    expect([command.do, fortDole.care.whyUnable(a, command.do)?.code, refusal]).toEqual([
      command.do,
      expected,
      expected,
    ]);
  }
});

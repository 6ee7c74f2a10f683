import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../../lang/index.ts";
import {
  attempt,
  compendiumOf,
  InvalidInput,
  loadScenario,
  playScenario,
  Refusal,
  RULE_SETS,
} from "../../src/rules/index.ts";
import { mazeworld, node, scratch } from "../support/command.ts";

const start = (scenario) => loadScenario({ creatures: {}, ...scenario }).encounter;
const creature = (given, more = {}) => start({ creatures: { a: given }, ...more }).creatures.a;
const item = (given, rules = "mazeworld") => creature({ carries: { it: 1 } }, { rules, items: { it: given } }).items.it;
const room = (scenario) => start(scenario).rooms.room;

function faultIn(work) {
  const fault = attempt(work);
  expect(fault).toBeInstanceOf(InvalidInput);
  return fault.reason;
}

describe.each(RULE_SETS)("every entry of $id", (rules) => {
  it("is found by its name, and arrives with its own figures", () => {
    expect(compendiumOf(rules).length).toBeGreaterThan(20);
    for (const { kind, name, lang, fields } of compendiumOf(rules)) {
      const like = `  ${name.toUpperCase()} `;
      const found = kind === "creature" ? creature({ like }, { rules: rules.id }) : item({ like }, rules.id);
      expect(found).toMatchObject({ ...fields, ...(kind !== "creature" && { quantity: 1 }) });
      expect(LANGUAGES).toHaveProperty(lang);
    }
  });
});

describe("an item that is like an entry", () => {
  it("has the figures of its rule set's entry, under those given", () => {
    expect(item({ like: "M67" })).toMatchObject({ name: "M67", pain: 125, ldv: "2d6+10" });
    expect(item({ like: "M67", pain: 5 }, "mazeworld-classic")).toMatchObject({ pain: 5, ldv: "+2d6" });
    expect(item({ like: "M67" }, "gurps")).toMatchObject({ name: "M67 grenade", damage: "9d cr ex [2d]" });
    expect(item({ like: "тяжелый пистолет" }, "fort-dole").name).toBe("Тяжёлый пистолет");
  });

  it("is loaded if it is a gun, with another round if one is named", () => {
    expect(item({ like: "glock17" })).toMatchObject({ rounds: 17, loadedWith: { name: "9x19mm rounds" } });
    expect(item({ like: "Glock", capacity: 10 }).rounds).toBe(10);
    const { loadedWith } = item({ like: "M79", loadedWith: { like: "40mm NATO smoke" } });
    expect(loadedWith).toEqual(item({ like: "40mm NATO smoke" }));
  });

  it("can be cover, a device, a charge, or part of a GM's step", () => {
    const { sides, devices } = room({
      cover: { 2: { like: "Wooden crate", hp: 3 } },
      devices: { mine: { like: "TS-50", side: 3, hidden: true, pain: 7 }, dud: { like: "M67", side: 1 } },
    });
    expect(sides[2].cover).toMatchObject({ name: "Wooden crate", hp: 3 });
    expect(devices.mine).toMatchObject({ state: "armed", mode: "pressure", hidden: true, item: { pain: 7 } });
    expect(devices.dud.state).toBe("dud");
    const { charges } = room({ rules: "gurps", charges: { c: { like: "TNT", position: [1, 2] } } });
    expect(charges.c.item.name).toBe("TNT, 1 lb");
    const steps = [
      { do: "set-cover", side: 2, cover: { like: "Fridge" } },
      { do: "roll-cover", from: [{ like: "Couch" }] },
      { do: "explode", item: { like: "TM-62" }, side: 1 },
    ];
    expect(playScenario({ seed: 1, creatures: { a: {} }, steps }).outcome.creatures.a.state).toBe("dead");
  });
});

describe("a creature that is like an entry", () => {
  it("keeps the rest of a group, and stays unhurt when a gauge or its maximum is given", () => {
    const rules = "fort-dole";
    const { attributes } = creature({ like: "Hostage", attributes: { shooting: 6 } }, { rules });
    expect(attributes).toMatchObject({ shooting: 6, physical: 3 });
    for (const given of [{ hp: 30 }, { maxHp: 30 }])
      expect(creature({ like: "Trooper", ...given }, { rules: "gurps" })).toMatchObject({ hp: 30, maxHp: 30 });
    expect(creature({ like: "Bandit", blood: 5 })).toMatchObject({ blood: 5, maxBlood: 20 });
  });

  it("carries its own items and those given, in the numbers given", () => {
    const carries = { frag: 2, "Baseball bat": 0 };
    const { items } = creature({ like: "Bandit", carries }, { items: { frag: { like: "M67" } } });
    const counts = Object.entries(items).map(([id, { quantity }]) => `${id} ${quantity}`);
    expect(counts).toEqual([
      "glock-17 1",
      "baseball-bat 0",
      "light-t-vest 1",
      "cowboy-hat 1",
      "punch 1",
      "kick 1",
      "frag 2",
    ]);
  });

  it("is told from its namesakes, and shares no item with them", () => {
    const creatures = { a: { like: "Bandit" }, b: { like: "Bandit", side: 2 }, c: { like: "Wolf" } };
    const steps = [{ do: "attack", by: "a", with: "Glock", at: "b", shots: 1, dice: { attack: 9 } }];
    const after = Object.values(playScenario({ seed: 1, creatures, steps }).encounter.creatures);
    expect(after.map(({ name }) => name)).toEqual(["Bandit (a)", "Bandit (b)", "Wolf"]);
    expect(after.map(({ items }) => items["glock-17"]?.rounds)).toEqual([16, 17, undefined]);
  });

  it("holds what it is told to in Fort Dole", () => {
    const held = (given) =>
      Object.values(creature(given, { rules: "fort-dole" }).items).flatMap(({ held, name }) => (held ? name : []));
    expect(held({ like: "Rifle Officer" })).toEqual(["Carbine"]);
    expect(held({ like: "Rifle Officer", holds: "Service pistol" })).toEqual(["Service pistol"]);
    expect(held({ like: "Rifle Officer", holds: "" })).toEqual([]);
  });
});

describe("a name that fits no one entry", () => {
  it.each([
    ["M76", "M67"],
    ["claymor", "M18A1 Claymore"],
    ["molotv coctail", "Molotov cocktail"],
  ])("%s is nearest to %s", (like, meant) => {
    const { code, data, path } = faultIn(() => item({ like }));
    expect([code, path, data.names.split("; ")]).toEqual([
      "like.unknown.item",
      ["items", "it", "like"],
      expect.arrayContaining([meant]),
    ]);
  });

  it("is refused with its cause", () => {
    expect(faultIn(() => creature({ like: "golem" }))).toMatchObject({
      code: "like.ambiguous",
      data: { name: "golem" },
    });
    expect(faultIn(() => creature({ like: "M67" })).code).toBe("like.not.creature");
    expect(faultIn(() => item({ like: 67 })).code).toBe("wrongType.string");
    expect(faultIn(() => item({ like: "M67", pian: 1 })).path).toEqual(["items", "it", "pian"]);
    expect(faultIn(() => room({ cover: { 1: { like: "M67" } } })).code).toBe("wrongItem");
    const lacking = (like, mode?) => faultIn(() => room({ devices: { d: { like, side: 1, mode } } })).path.at(-1);
    expect([lacking("SLAM"), lacking("SLAM", "timed"), lacking("Claymore", "directional")]).toEqual([
      "mode",
      "timer",
      "facing",
    ]);
    const steps = [{ do: "attack", by: "a", with: "gun", at: "a" }];
    expect(faultIn(() => creature({ like: "Wolf" }, { steps }))).toEqual({
      code: "like.notCarried",
      data: { name: "gun", names: "bite, claws" },
      path: ["steps", 0, "with"],
    });
  });
});

it("leaves an id “like” alone", () => {
  expect(creature({ carries: { like: 2 } }, { items: { like: { like: "M67" } } }).items.like.quantity).toBe(2);
});

it("refuses whatever is given beside `like` without crashing", () => {
  const field = fc.constantFrom(
    "like",
    "items",
    "carries",
    "holds",
    "name",
    "hp",
    "item",
    "mode",
    "loadedWith",
    "__proto__",
  );
  const given = fc.dictionary(field, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 });
  const places = [
    (fields) => ({ creatures: { a: { like: "Bandit", ...fields } } }),
    (fields) => ({ rules: "fort-dole", creatures: { a: { like: "Medic", ...fields } } }),
    (fields) => ({ devices: { a: { like: "SLAM", side: 1, ...fields } } }),
    (fields) => ({
      creatures: { a: { like: "Wolf" } },
      steps: [{ do: "attack", by: "a", with: fields.name, ...fields }],
    }),
  ];
  const isHandled = (fields, place) => {
    const result = attempt(() => start(place(fields)));
    return result instanceof Refusal || "creatures" in result;
  };
  fc.assert(fc.property(given, fc.constantFrom(...places), isHandled), { seed: 1, numRuns: 400 });
});

describe("the built package", () => {
  const scenario = { seed: 1, creatures: { b: { like: "Bandt" } } };

  it("names the nearest entries, and lists them all", () => {
    const { status, stderr } = mazeworld(["odds", "a.json"], scratch({ "a.json": JSON.stringify(scenario) }));
    expect([status, stderr]).toEqual([2, expect.stringContaining("no creature “Bandt”. Nearest: Bandit. ")]);
    expect(mazeworld(["names"]).stdout).toMatch(
      /\n {2}Bandit: glock-17, baseball-bat, light-t-vest, cowboy-hat, punch, kick\n[^]*\n {2}M67\n/,
    );
    const { creatures } = JSON.parse(mazeworld(["names", "--rules", "fort-dole", "--lang", "ru", "--json"]).stdout);
    expect(creatures.map(({ name }) => name)).toContain("Заложник");
  });

  it("gives the library the compendiums too", () => {
    const code = `import { loadScenario } from "mazeworld/rules";
      console.log(loadScenario({ creatures: { b: { like: "bandit" } } }).encounter.creatures.b.name)`;
    expect(node(["--input-type=module", "-e", code]).stdout).toBe("Bandit\n");
  });
});

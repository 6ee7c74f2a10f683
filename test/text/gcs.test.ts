import { describe, expect, it } from "vitest";
import { english } from "../../lang/index.ts";
import { attempt, Refusal } from "../../src/rules/reason.ts";
import { drAt } from "../../src/rules/rulesets/gurps/body.ts";
import { gurps } from "../../src/rules/rulesets/gurps/index.ts";
import { LOCATIONS } from "../../src/rules/rulesets/gurps/tables.ts";
import { planImport } from "../../src/text/csv/index.ts";
import { localizerFor } from "../../src/text/formatters.ts";
import { listsAsCsv, readGcs } from "../../src/text/gcs/index.ts";
import { dictionaryOf, translatorFrom } from "../../src/text/translator.ts";
import { attributes, body, gear, list, PORTRAIT, saved, sheet, weapon } from "../support/gcs.ts";

const localizer = localizerFor(gurps, translatorFrom(dictionaryOf("en", english)));
const open = (content) => readGcs("Mira.gcs", Buffer.from(content), localizer);
const read = (json) => open(saved(json));
const figuresOf = (more) => read(sheet(more)).character.figures;
const briefly = (items) => items.map((item) => [item.name, item.damage, item.delivery, item.range, item.quantity]);
const carried = (more) => briefly(read(sheet({ settings: body(), spells: [], ...more })).character.items);
const listed = (...rows) => briefly(read(list(...rows)).explosives);

function drOf({ character: { figures, items } }) {
  return Object.fromEntries(LOCATIONS.map((at) => [at, drAt({ ...figures, items: { ...items } }, at)]));
}

describe("a character", () => {
  it("has the values that GCS calculated, its portrait, and its notes as text", () => {
    const { character, remarks } = read(sheet());
    expect(character).toMatchObject({ name: "Mira Voss", portrait: `data:image/png;base64,${PORTRAIT}` });
    expect(character.figures).toEqual({
      hp: 14,
      maxHp: 14,
      dr: 0,
      sm: 0,
      st: 12,
      dx: 13,
      ht: 11,
      speed: 6.25,
      dodge: 10,
      skills: { thrown: 14, fired: 9, cast: 15 },
      notes: "Owes <b>Brandt</b> a favour.",
      source: "From the GCS file Mira.gcs.",
    });
    expect(briefly(character.items.slice(0, 2))).toEqual([
      ["Egg grenade", "5d cr ex [2d cut]", "thrown", 42, 3],
      ["Ember Burst", "1d burn ex/2 points", "cast", 50, 1],
    ]);
    expect(remarks).toEqual([]);
  });

  it("has GCS's DR at each location, with the skull's own counted once", () => {
    const dr = { skull: 6, torso: 5, groin: 5, foot: 2 };
    expect(drOf(read(sheet()))).toEqual(Object.fromEntries(LOCATIONS.map((at) => [at, dr[at] ?? 0])));
  });

  it("has its DR at each location under a GM's own names for them", () => {
    const ids = [
      "Skull",
      "face",
      "left_leg",
      "leftarm",
      "chest",
      "abdomen",
      "rightarm",
      "rightleg",
      "hand",
      "foot",
      "neck",
    ];
    const found = read(sheet({ settings: body({ Skull: 2, left_leg: 1, chest: 4, abdomen: 3 }, ids) }));
    expect(drOf(found)).toMatchObject({ skull: 2, "left-leg": 1, "right-leg": 0, torso: 4, groin: 3 });
    expect(found.remarks).toEqual([]);
  });

  it.each([
    [["leg", "chest"], "chest"],
    [["skull", "torso", "leg", "tail"], "torso"],
    [["slime"], "slime"],
  ])("with the locations %j has one DR all over, and says so", (ids, main) => {
    const found = read(sheet({ settings: body({ skull: 9, leg: 1, [main]: 4 }, ids, "Beast") }));
    expect(drOf(found)).toMatchObject({ torso: 4, "left-leg": 4, hand: 4 });
    expect(found.remarks).toEqual([expect.stringMatching(/\(Beast\) is simplified.*DR 4/)]);
    expect(found.character.figures.source).toContain(found.remarks[0]);
  });

  it.each([
    ["29 lb", 10],
    ["29.5 lb", 9],
    ["40 kg", 8],
    ["1,000 lb", 6],
  ])("who carries %s has Dodge %i", (weight, dodge) => {
    const pack = gear("Pack", [], { calc: { extended_weight: weight }, children: [gear("Rope", [])] });
    expect(figuresOf({ equipment: [pack] }).dodge).toBe(dodge);
  });

  it("who is reeling in GCS has those wounds, and a Dodge that is not yet halved", () => {
    const calc = { basic_lift: "29 lb", dodge: [5, 4, 3, 2, 1], dodge_bonus: 1 };
    expect(figuresOf({ attributes: attributes({}, 12), calc })).toMatchObject({ hp: 2, maxHp: 14, dodge: 10 });
  });

  it("with no ST, HP or name still comes in", () => {
    const { character, remarks } = read(sheet({ profile: {}, attributes: attributes({ st: 0, hp: 0 }) }));
    expect(character).toMatchObject({ name: "Mira", portrait: "", figures: { st: null, hp: 1, maxHp: 1 } });
    expect(remarks).toEqual(["It has no HP in GCS, and is given 1."]);
  });

  it("is as large as its enabled traits make it", () => {
    const big = { name: "Big", levels: 2, features: [{ attribute: "sm", amount: 1, per_level: true }] };
    expect(figuresOf({ profile: { SM: -1 }, traits: [big, { disabled: true, children: [big] }] }).sm).toBe(1);
  });

  it("uses the skill that GCS gives its explosive, then a fitting skill, then DX", () => {
    const skill = (name, specialization, level) => ({ name, specialization, calc: { level } });
    const skills = [skill("Guns", "Rifle", 16), skill("Innate Attack", "Breath", 15)];
    expect(figuresOf({ skills, spells: [] }).skills).toEqual({ thrown: 10, fired: 12, cast: 13 });
    const equipment = [gear("Tube", [weapon("4d cr ex", "Guns", { level: 11 })])];
    expect(figuresOf({ skills, equipment }).skills.fired).toBe(11);
  });

  it("counts explosives through containers, and a launcher's shots", () => {
    const egg = gear("Egg", [weapon("5d cr ex", "Throwing", { shots: "T" })], { quantity: 3 });
    const drum = gear("Drum", [weapon("4d cr ex", "Guns", { range: "30/1,440", shots: "6(3i)" })]);
    const equipment = [gear("Pouch", [], { quantity: 2, children: [egg] }), egg, drum];
    expect(carried({ equipment, other_equipment: [egg] })).toEqual([
      ["Egg", "5d cr ex", "thrown", 0, 9],
      ["Drum", "4d cr ex", "fired", 1440, 6],
    ]);
  });

  it("has no explosive for a hidden warhead or a venomous bite", () => {
    const equipment = [gear("Shell", [weapon("5d cr ex", "Throwing", { hide: true })])];
    const traits = [{ name: "Fangs", weapons: [weapon("1d cut [1d tox]", "Brawling", { id: "w1" })] }];
    expect(carried({ equipment, traits })).toEqual([]);
  });

  it("is read from the formats before version 5", () => {
    const settings = { hit_locations: body({ torso: 3 }).body_type };
    const mine = gear("Mine", [weapon("5d cr ex", "", { type: "melee_weapon" })], { weight: "3 lb", calc: {} });
    const old = read(sheet({ version: 2, settings, equipment: [mine], notes: [{ text: "Old" }] }));
    expect(drOf(old).torso).toBe(3);
    expect(old.character).toMatchObject({ figures: { notes: "Old" } });
    expect(old.character.items[0]).toMatchObject({ delivery: "planted", weight: 3 });
  });
});

describe("an equipment list", () => {
  it("joins each linked attack to its own mode, and leaves the backblast out", () => {
    const modes = [
      weapon("6dx4(10) cr ex", "Guns", { usage: "HEAT", range: "10/900" }),
      weapon("5d (+1 per die) cr ex [2d  cut]", "Guns", { usage: "HE", range: "1/2 mi", hide: true }),
      weapon("7d cr ex", "", { usage: "Linked (HEAT)" }),
      weapon("Smoke (5 yd.)", "", { usage: "HE follow-up" }),
      weapon("2d burn", "", { usage: "Backblast" }),
    ];
    expect(listed(gear("Tube", modes))).toEqual([
      ["Tube: HEAT", "6dx4(10) cr ex, 7d cr ex", "fired", 900, 1],
      ["Tube: HE", "5d (+1 per die) cr ex [2d cut]", "fired", 3520, 1],
    ]);
    expect(read(list(gear("Tube", modes))).explosives[1].description).toBe("Left to the GM: Smoke (5 yd.)");
  });

  it("reads damage that only the notes give, and names what it cannot read", () => {
    const stick = gear("Stick", [], { local_notes: "One stick. 8d+1 cr ex [1d] damage." });
    const found = read(list(stick, gear("Dud", [weapon("cr ex")]), gear("Knife", [weapon("1d cut")])));
    expect(briefly(found.explosives)).toEqual([["Stick", "8d+1 cr ex [1d]", "planted", 0, 1]]);
    expect(found.remarks).toEqual([expect.stringContaining("Stick has"), expect.stringContaining("Dud is left out")]);
  });

  it("changes only the figures that it has, and tells namesakes apart", () => {
    const egg = (damage) => gear("=Egg", [weapon(damage, "Throwing")]);
    const known = { id: "e", type: "explosive", name: "=Egg", damage: "1d cr ex", range: 20 };
    const csv = listsAsCsv([read(list(egg("5d cr ex"), egg("6d cr ex"))), read(list(egg("5d cr ex")))]);
    const { create, change, errors } = planImport(gurps, csv, [known], localizer);
    expect(errors).toEqual([]);
    expect(change.map(({ item }) => item)).toMatchObject([{ damage: "5d cr ex", range: 20, weight: 1, value: 30 }]);
    expect(create.map(({ item }) => item)).toMatchObject([{ name: "=Egg (2)", damage: "6d cr ex" }]);
  });
});

describe("a file", () => {
  const text = saved(sheet());
  const causeOf = (content) => {
    const refusal = attempt(() => open(content));
    return refusal instanceof Refusal && localizer.reason(refusal.reason);
  };

  it.each([
    ["a byte order mark and CRLF", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ])("with %s is read alike", (_, content) => expect(open(content)).toEqual(open(text)));

  it("that is cut short anywhere says so", () => {
    const causes = new Set(Array.from(text.slice(1), (_, at) => causeOf(text.slice(0, at + 1))));
    expect([...causes]).toEqual([expect.stringContaining("cut short")]);
  });

  it.each([
    ["is empty", " \n"],
    ["not from GCS", "name,damage"],
    ["not from GCS", '{"name":"app","version":5}'],
    ["old XML format", '<?xml version="1.0"?><character version="4">'],
    ["is damaged", text.replace('"id"', "id")],
    ["not in UTF-8", Buffer.from(text.replace("Mira", "Mïra"), "latin1")],
    ["version 6 of GCS's format", saved(sheet({ version: 6 }))],
    ["version 1 of GCS's format", saved({ version: 1, profile: {}, advantages: [] })],
    ["lacks the values", saved(sheet({ calc: undefined }))],
    ["attribute “st”", saved(sheet({ attributes: [] }))],
    ["neither a character nor", saved({ version: 5, traits: [] })],
    ["neither a character nor", saved(list({ name: "Stealth" }))],
    ["equipment.0.quantity", saved(sheet({ equipment: [{ quantity: "many" }] }))],
    ["nested too deep", `{"version":5,"rows":[${'{"children":['.repeat(9000)}${"]}".repeat(9000)}]}`],
  ])("is refused with “%s”", (cause, content) => expect(causeOf(content)).toContain(cause));
});

import { describe, expect, it } from "vitest";
import { english } from "../../lang/index.ts";
import { parse, RULE_SETS, ruleSet } from "../../src/rules/index.ts";
import { subtypeOf } from "../../src/rules/subtypes.ts";
import { Catalogue, itemsToCsv, readImport, Revisions } from "../../src/text/csv/index.ts";
import { localizerFor } from "../../src/text/formatters.ts";
import { dictionaryOf, translatorFrom } from "../../src/text/translator.ts";
import { readPacks } from "../../tools/packs/index.ts";

const translator = translatorFrom(dictionaryOf("en", english));
const PACKS = readPacks("packs");
const known = ({ _id, name, img, system, ...item }) => ({ id: _id, name, img, type: subtypeOf(item).kind, ...system });
const documents = (name) => PACKS.find((pack) => pack.name === name)?.documents ?? [];
const itemsIn = (name) =>
  documents(name)
    .filter(({ system }) => system)
    .map(known);

function shelf(id) {
  const rules = ruleSet(id);
  const packed = [...itemsIn(`${id}-items`), ...itemsIn(`${id}-items-ru`)];
  const entry = (name) => packed.find((item) => item.name === name);
  return {
    rules,
    packed,
    entry,
    copy: (name, figures = {}) => ({ ...entry(name), id: undefined, ...figures }),
    read: (text, world = []) =>
      readImport(rules, text, new Catalogue(rules, world, packed), localizerFor(rules, translator)),
  };
}

const { rules, packed, entry, copy, read } = shelf("mazeworld");
const after = (text, item, world?) => read(text, world).revisions.ofCopy(item).after;

describe.each(RULE_SETS.map(({ id }) => id))("under the rules %s", (id) => {
  const here = shelf(id);
  const entries = itemsIn(`${id}-items`);

  it("a row over a compendium entry changes only the figure that it gives", () => {
    for (const item of entries.filter((each) => "value" in each && each.type !== "trait")) {
      const { create, errors } = here.read(`name,type,value\n"${item.name}",${item.type},77777`).plan;
      expect(errors).toEqual([]);
      const estimates = item.estimates.filter((field) => field !== "value");
      expect(create[0].item).toEqual({ ...item, value: 77777, estimates });
    }
  });

  it("the compendium's export changes no copy that a compendium creature carries, in either language", () => {
    const { plan, revisions } = here.read(itemsToCsv(here.rules, entries));
    expect([plan.errors, plan.create.flatMap(({ fields }) => fields)]).toEqual([[], []]);
    const creatures = [...documents(`${id}-creatures`), ...documents(`${id}-creatures-ru`)];
    const carried = creatures.flatMap(({ items = [] }) => items.map(known));
    expect(carried.length).toBeGreaterThan(0);
    expect(carried.flatMap((item) => revisions.ofCopy(item).notes)).toEqual([]);
  });

  it("a row's quantity makes no items", () => {
    const [first] = entries;
    const { revisions } = here.read(`id,quantity\n${first.id},99`);
    expect(revisions.ofCopy(first).after.quantity).toBe(first.quantity);
  });
});

describe("a copy", () => {
  it("takes the new figure and loses its mark of an estimate, and keeps its number", () => {
    const changed = after("name,pain\nm67,200", copy("M67", { quantity: 4 }));
    expect(changed).toMatchObject({ name: "M67", pain: 200, quantity: 4, ldv: entry("M67").ldv });
    expect(changed.estimates).not.toContain("pain");
  });

  it("keeps a figure of its own, and says so", () => {
    const { after: kept, notes } = read("name,pain,ldv\nM67,200,+1").revisions.ofCopy(copy("M67", { pain: 81 }));
    expect(kept).toMatchObject({ pain: 81, ldv: "+1" });
    expect(notes[0].kept).toEqual([{ field: "pain", before: 81, after: 200 }]);
  });

  it("that was left behind catches up when the same file is run again, in the file's columns only", () => {
    const world = [{ ...entry("M67"), id: "mine", pain: 200, ldv: "+1" }];
    expect(read("name,pain\nM67,200", world).plan.unchanged).toBe(1);
    expect(after("name,pain\nM67,200", copy("M67"), world)).toMatchObject({ pain: 200, ldv: entry("M67").ldv });
  });

  it("is renamed with its item", () => {
    const world = [{ ...entry("M67"), id: "mine" }];
    expect(after("id,name\nmine,Frag", copy("M67"), world).name).toBe("Frag");
    expect(read(`id,name\n${entry("M67").id},Frag`, world).plan.change[0].id).toBe("mine");
  });

  it("follows the namesake that it is most like", () => {
    const world = [
      { ...entry("M67"), id: "plain" },
      { ...entry("M67"), id: "hot", incendiary: true },
    ];
    const pains = [copy("M67"), copy("M67", { incendiary: true })].map(
      (each) => after("id,pain\nhot,5", each, world).pain,
    );
    expect(pains).toEqual([entry("M67").pain, 5]);
  });

  it("in another language takes the figure and keeps its name", () => {
    const russian = packed.findLast(({ id }) => id === entry("Molotov cocktail").id);
    expect(after("name,pain\nMolotov cocktail,7", russian)).toMatchObject({ name: russian.name, pain: 7 });
  });

  it("is not loaded by a row, and keeps the rounds that a smaller magazine has no room for", () => {
    expect(after("name,rounds\nGlock 17,5", copy("Glock 17")).rounds).toBe(0);
    expect(after("name,capacity\nGlock 17,5", copy("Glock 17", { rounds: 17 }))).toMatchObject({
      capacity: 5,
      rounds: 17,
    });
  });
});

describe("an item inside another thing", () => {
  it("changes where it is loaded, also when it has no entry of its own", () => {
    const { plan, revisions } = read("name,pain\nM72A2 rocket,500");
    expect(plan.create[0].item.delivery).toBe("fired");
    expect(revisions.ofCopy(copy("M72A2 LAW")).after.loadedWith).toMatchObject({ pain: 500, ldv: "4d6+30" });
  });

  it("changes where it is placed, dropped or set up as cover", () => {
    const { id: _id, ...item } = entry("M67");
    const room = parse(rules.room, {
      devices: { a: { item, side: 1, state: "dud" } },
      dropped: { b: { item, side: 1 } },
      sides: { 2: { cover: { name: "Couch", hp: entry("Couch").hp } } },
    });
    const { after: now } = read("name,pain,hp\nM67,200,\nCouch,,5").revisions.within(rules.room, room);
    expect([now.devices.a.item.pain, now.dropped.b.item.pain, now.sides[2].cover.hp]).toEqual([200, 200, 5]);
  });

  it("changes where a GURPS charge is planted", () => {
    const gurps = shelf("gurps");
    const { id: _id, ...item } = gurps.packed.find(({ delivery }) => delivery === "planted");
    const room = parse(gurps.rules.room, { charges: { a: { item, position: [0, 0, 0] } } });
    const { revisions } = gurps.read(`name;damage\n${item.name};1d cr ex`);
    expect(revisions.within(gurps.rules.room, room).after.charges.a.item.damage).toBe("1d cr ex");
  });

  it("changes on Fort Dole's doors and floors", () => {
    const dole = shelf("fort-dole");
    const { id: _id, ...item } = dole.packed.find(({ breaching }) => breaching);
    const position = [0, 0, 0];
    const room = parse(dole.rules.room, {
      charges: { a: { item, position, by: "x" } },
      floor: { b: { item, position } },
    });
    const { after: now } = dole.read(`name,blast\n${item.name},321`).revisions.within(dole.rules.room, room);
    expect([now.charges.a.item.blast, now.floor.b.item.blast]).toEqual([321, 321]);
  });
});

it("what leaves the compendium later takes the figures and the name of the world's item", () => {
  const world = [{ ...entry("M67"), id: "mine", name: "Frag", pain: 200, quantity: 9 }];
  const catalogue = new Catalogue(rules, world, packed, new Map([["mine", entry("M67").id]]));
  const { after: arrived } = Revisions.since(rules, catalogue).ofCopy(copy("M67", { quantity: 4 }));
  expect(arrived).toMatchObject({ name: "Frag", pain: 200, quantity: 4 });
});

it("a larger magazine gives a carried gun no rounds, and one from the compendium comes full", () => {
  const dole = shelf("fort-dole");
  const pistol = dole.copy("Service pistol");
  const { plan, revisions } = dole.read("name,type,magazine\nService pistol,weapon,40");
  expect(revisions.ofCopy(pistol).after).toMatchObject({ magazine: 40, loaded: 17 });
  const catalogue = new Catalogue(dole.rules, [{ ...plan.create[0].item, id: "mine" }], dole.packed);
  expect(Revisions.since(dole.rules, catalogue).ofCopy(pistol).after).toMatchObject({ magazine: 40, loaded: null });
});

it("an empty picture cell leaves the picture", () => {
  expect(read("name,img\nM67,", [entry("M67")]).plan.unchanged).toBe(1);
});

it("a GURPS damage that cannot be read is an error of its row and column", () => {
  const { errors, create } = shelf("gurps").read("name,type,damage\nBang,explosive,12d cr exx [3d").plan;
  expect([errors, create]).toMatchObject([[{ row: 2, column: "damage" }], []]);
});

it("a weapon holds no more rounds than it has room for", () => {
  expect(read("name,rounds\nGlock 17,50").plan.errors).toMatchObject([{ row: 2, column: "rounds" }]);
});

describe("text that a spreadsheet takes for a number", () => {
  const dole = shelf("fort-dole");
  const round = dole.entry("Revolver round");

  it.each([".357", "1/2", "007", "1e5", "12%", "true", "'.45"])(
    "is exported as text, and comes back as %s",
    (calibre) => {
      const csv = itemsToCsv(dole.rules, [{ ...round, calibre }]);
      expect(csv).toContain(`,'${calibre},`);
      expect(dole.read(csv).plan.create[0].item.calibre).toBe(calibre);
    },
  );

  it.each(["0.357", "0,357"])("is unchanged when it comes back as %s", (calibre) => {
    expect(dole.read(`name;calibre\nRevolver round;${calibre}`, [round]).plan.unchanged).toBe(1);
  });
});

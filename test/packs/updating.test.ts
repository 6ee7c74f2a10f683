/** "Update from the compendium", on copies of what release 0.1.0 shipped. */
import { mapValues, omit } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../../lang/index.ts";
import { migrate } from "../../src/models/migrations.ts";
import { RULE_SETS, ruleSet } from "../../src/rules/registry.ts";
import { parse } from "../../src/rules/schema.ts";
import { alike } from "../../src/rules/shared/inventory.ts";
import { subtypeOf } from "../../src/rules/subtypes.ts";
import { planUpdate } from "../../src/rules/updating/plan.ts";
import { localizerFor } from "../../src/text/formatters.ts";
import { dictionaryOf, translatorFrom } from "../../src/text/translator.ts";
import { updateRows } from "../../src/text/updating.ts";
import { armed, fire, play, refused } from "../rules/rulesets/mazeworld/arsenal.ts";
import { readPacks } from "../../tools/packs/index.ts";
import { keptReleases, reissuesOf } from "../../tools/packs/reissues.ts";

const today = readPacks("packs");
const releases = keptReleases();
const [first] = releases;
const rules = ruleSet("mazeworld");
const reissues = reissuesOf(rules, today, releases);
const idOf = (name) => reissues.find(({ names }) => names.includes(name)).id;

const entryIn = (packs, name, id = rules.id) =>
  packs
    .filter((pack) => [`${id}-items`, `${id}-creatures`].includes(pack.name))
    .flatMap(({ documents }) => documents)
    .find((each) => each.system && each.name === name);

/** A document as a world of today holds it. */
function holding(document, edits = {}, more = {}) {
  const { kind, figures: schema } = subtypeOf(document);
  const heading = kind === "creature" ? {} : { type: kind, name: document.name, img: document.img };
  const figures = { ...heading, ...parse(schema, document.system), ...edits };
  return { type: kind, figures, origin: { name: figures.name ?? document.name }, holder: document.name, ...more };
}

const old = (name, edits?, more?) => holding(entryIn(first, name), edits, more);
const current = (name) => holding(entryIn(today, name)).figures;
const withItems = (actor) => [
  holding(actor),
  ...(actor.items ?? []).map((item) => holding(item, {}, { carrier: { name: actor.name } })),
];

/** Each holding's figures after the update. */
function updated(world, skipped = [], of = rules, known = reissues) {
  const { changed } = planUpdate(of, known, world, skipped);
  return world.map((each) => changed.find((change) => change.holding === each)?.after ?? each.figures);
}

function rowsFor(world, { lang = "en", of = rules, known = reissues, skipped = [] } = {}) {
  const localizer = localizerFor(of, translatorFrom(dictionaryOf(lang, LANGUAGES[lang])));
  const wording = { rules: of, localizer, labelledAs: { skillPoints: "skill" } };
  return updateRows(planUpdate(of, known, world, skipped).copies, wording);
}

const NO_PAIN = mapValues(old("Glock 17").figures.pain, () => 0);
const loadedGlock = (edits = {}) =>
  old("Glock 17", { rounds: 5, loadedWith: old("9x19mm rounds", { quantity: 1 }).figures, ...edits });

describe.each(RULE_SETS)("every entry that $id shipped", (of) => {
  const known = reissuesOf(of, today, releases);
  const ours = (packs) => packs.flatMap(({ documents }) => documents).filter((each) => subtypeOf(each)?.rules === of);
  const inEnglish = (packs) => ours(packs.filter(({ name }) => !name.endsWith("-ru")));
  const world = inEnglish(first).flatMap(withItems);
  const after = updated(world, [], of, known);

  it("becomes today's, but for its state", () => {
    const state = ["quantity", "money", "rounds", "loaded", "pool", "maxPool"];
    for (const entry of inEnglish(first)) {
      const now = inEnglish(today).find(({ _id }) => _id === entry._id);
      const at = world.findIndex(({ origin, carrier }) => !carrier && origin.name === entry.name);
      expect(omit(after[at], state), entry.name).toEqual(omit(holding(now).figures, state));
    }
  });

  it("is then up to date, as today's own entries are", () => {
    const again = world.map((each, index) => ({ ...each, figures: after[index] }));
    expect(planUpdate(of, known, again).changed).toEqual([]);
    expect(planUpdate(of, known, ours(today).flatMap(withItems)).changed).toEqual([]);
  });

  it.each(["en", "ru"])("is previewed in words, in %s", (lang) => {
    const rows = rowsFor(world, { lang, of, known });
    expect(JSON.stringify(rows)).not.toMatch(/MW\.|{\w+}|undefined|NaN|\[object/);
    expect(rows.flatMap(({ kept }) => kept)).toEqual([]);
  });
});

describe("an item", () => {
  it("keeps the GM's figure and its quantity, and takes the rest", () => {
    const world = [old("M67", { pain: 77, quantity: 3, estimates: ["ldv", "shrapnel"] })];
    expect(updated(world)[0]).toMatchObject({ pain: 77, quantity: 3, ldv: current("M67").ldv });
    expect(rowsFor(world)).toMatchObject([
      {
        name: "M67",
        changes: [`LDV: 2d6+8 → ${current("M67").ldv}`],
        kept: [expect.stringContaining(`stays 77 (the compendium has ${current("M67").pain})`)],
      },
    ]);
  });

  it("keeps a whole Pain table of which the GM changed one figure, and does not mark it as our estimate", () => {
    const pain = { ...old("Combat knife").figures.pain, A5: 9 };
    const [knife] = updated([old("Combat knife", { pain })]);
    expect(knife).toMatchObject({ pain, attacks: current("Combat knife").attacks });
    expect(knife.estimates).not.toContain("pain");
  });

  it("is found by its source whatever it is called, and so is its round in a gun", () => {
    const origin = { name: "Nines", source: `Compendium.mazeworld.${idOf("9x19mm rounds")}` };
    const nines = old("9x19mm rounds", { name: "Nines" }, { origin });
    const [stack, gun] = updated([nines, loadedGlock({ loadedWith: { ...nines.figures, quantity: 1 } })]);
    expect(stack).toMatchObject({ name: "Nines", pain: current("9x19mm rounds").pain });
    expect(alike(stack, gun.loadedWith)).toBe(true);
  });

  it.each([
    ["is unticked", old("M67"), [idOf("M67")]],
    ["is the GM's own, with an entry's name", old("M67", { source: "" }), []],
    ["came from another compendium", old("M67", {}, { origin: { name: "M67", source: "Compendium.a.b.Item.c" } }), []],
  ])("is left alone if it %s", (_, item, skipped) => {
    expect(updated([item], skipped)).toEqual([item.figures]);
  });

  it("takes today's figure from whichever release it was copied", () => {
    const second = structuredClone(first);
    entryIn(second, "M67").system.pain = 90;
    const known = reissuesOf(rules, today, [first, second]);
    const pains = updated(
      [60, 90, 91].map((pain) => old("M67", { pain })),
      [],
      rules,
      known,
    ).map(({ pain }) => pain);
    expect(pains).toEqual([current("M67").pain, current("M67").pain, 91]);
  });

  it("is updated where it lies in a room", () => {
    const figures = parse(rules.room, {
      devices: { d: { item: old("SLAM").figures, side: 2, state: "armed", timer: 3 } },
    });
    const [room] = updated([{ type: "room", figures, origin: { name: "" }, holder: "Cellar" }]);
    expect(room.devices.d).toMatchObject({ timer: 3, item: { pain: current("SLAM").pain } });
  });
});

describe("a gun", () => {
  const oldPain = old("Glock 17").figures.pain;

  it("hands its damage over to its rounds, and stays loaded", () => {
    const [gun, stack] = updated([loadedGlock(), old("9x19mm rounds", { quantity: 7 })]);
    expect(gun).toMatchObject({ pain: NO_PAIN, fireMode: "semi-automatic", rounds: 5 });
    expect(stack).toMatchObject({ quantity: 7, pain: { C1: 34 }, recoil: 2 });
    expect(gun.loadedWith).toEqual({ ...stack, quantity: 1 });
  });

  it.each([
    ["its rounds are unticked", [loadedGlock()], [idOf("9x19mm rounds")]],
    ["the GM has made rounds for it", [loadedGlock(), old("9x19mm rounds", { name: "Handloads" })], []],
    ["its rounds were only typed in", [loadedGlock({ loadedWith: null })], []],
  ])("keeps its damage if %s", (_, world, skipped) => {
    expect(updated(world, skipped)[0]).toMatchObject({ pain: oldPain, fireMode: "semi-automatic" });
    expect(rowsFor(world, { skipped }).flatMap(({ kept }) => kept)).toEqual([
      expect.stringContaining("counts only with rounds that have none"),
    ]);
  });

  it("does the old damage with old rounds, and the new with new ones, which alone a new gun fires", () => {
    const [oldGun, oldRound] = [old("Glock 17"), old("9x19mm rounds")];
    const [newGun, newRound] = updated([oldGun, oldRound]);
    const setup = (gun, round) => armed({ items: { gun: { ...gun, rounds: 9, loadedWith: round } } });
    const shot = fire(1, {}, { ammo: undefined });
    const pain = (gun, round) => play(shot, setup(gun, round)).z.pain;
    expect([pain(oldGun.figures, oldRound.figures), pain(oldGun.figures, newRound), pain(newGun, newRound)]).toEqual([
      28, 34, 34,
    ]);
    expect(refused(shot, setup(newGun, oldRound.figures))).toBe("noDamage");
  });

  it("of a world that is not updated has a round with every figure that the rules read", () => {
    const { system } = entryIn(first, "Bandit").items.find(({ name }) => name === "Glock 17");
    const { loadedWith } = migrate(structuredClone(system), { rules: rules.id, kind: "weapon" });
    expect(loadedWith).toEqual(old("9x19mm rounds", { quantity: 1 }).figures);
    const partial = { loadedWith: { type: "ammunition", name: "Other" } };
    expect(migrate(structuredClone(partial), { rules: rules.id, kind: "weapon" })).toEqual(partial);
  });
});

describe("a creature", () => {
  const hero = (skillPoints) => old("Grenadier", { skillPoints }, { origin: { name: "Ann" } });
  const pointsAfter = (world, skipped?) => updated(world, skipped)[0].skillPoints;

  it("takes its Skill Points to the weapons' new skills, whether or not it holds one", () => {
    const points = { pistols: 17, shotguns: 30, "pump-action": 40, thrown: 3 };
    expect(pointsAfter([hero(points), old("Glock 17")])).toEqual({
      "semi-auto-pistol": 17,
      "pump-action": 40,
      thrown: 3,
    });
  });

  it("keeps the points that it has earned, and not the compendium's", () => {
    expect(pointsAfter([old("Grenadier", { skillPoints: { pistols: 17 } })])).toEqual({ "semi-auto-pistol": 17 });
  });

  it("keeps an old skill too while a weapon still goes by it", () => {
    const homemade = old("Glock 17", { name: "Zip gun" });
    expect(pointsAfter([hero({ pistols: 17 }), homemade])).toEqual({ pistols: 17, "semi-auto-pistol": 17 });
    expect(pointsAfter([hero({ pistols: 17 }), old("Glock 17")], [idOf("Glock 17")])).toEqual({ pistols: 17 });
    expect(pointsAfter([old("Grenadier"), old("Glock 17")], [idOf("Glock 17")]).pistols).toBe(10);
  });

  it("follows its gun even if its own entry is unticked", () => {
    const points = pointsAfter([old("Grenadier"), old("Glock 17")], [idOf("Grenadier")]);
    expect(points).toEqual({ thrown: 25, "grenade-launchers": 10, "semi-auto-pistol": 10 });
  });

  it("keeps its wounds and its empty purse", () => {
    const wolf = old("Wolf", { pain: 40, blood: 3 });
    wolf.figures.parts["left-foreleg"].damage = 5;
    const [hurt, robbed] = updated([wolf, old("Bandit")]);
    expect(hurt).toMatchObject({ threat: 1, pain: 40, blood: 3, parts: { "left-foreleg": { damage: 5 } } });
    expect(robbed).toMatchObject({ threat: 3, money: 0 });
  });

  it("has its own attacks updated under its own tick", () => {
    const world = withItems(entryIn(first, "Giant scorpion"));
    const venom = (skipped) => updated(world, skipped).some((each) => each.type === "weapon" && each.venom > 0);
    expect([venom([]), venom([idOf("Giant scorpion")])]).toEqual([true, false]);
  });
});

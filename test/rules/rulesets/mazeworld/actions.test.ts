import { omit } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { act, attack, END, harm, ITEMS, laid, move, play, refused, toss } from "./game.ts";

const cover = { 2: { hp: 40 }, 3: { hp: 40 } };
const agility = (...scores) => ({ dice: { agility: scores } });
const itemsOf = (played, id = "a") => played.encounter.creatures[id].items;
const carrying = (items, more = {}) => ({
  items,
  a: { carries: Object.fromEntries(Object.keys(items).map((id) => [id, 1])), ...more },
});

describe("a turn", () => {
  it("gives each creature one action, and any number of free ones", () => {
    expect(refused([act("wait", "a"), toss("he")])).toBe("alreadyActed");
    expect(play([act("check", "a"), act("drop", "a", { with: "knife" }), toss("he"), END, toss("he")]).z.pain).toBe(40);
  });
  it("lets the GM override a refusal", () => expect(play([toss("he"), toss("he")], { force: true }).z.pain).toBe(40));
  it("counts no actions outside combat", () => expect(play([toss("he"), toss("he")], { calm: true }).z.pain).toBe(40));
  it("takes an action in the player's own words", () => {
    expect(play(act("improvise", "a", { text: "whistles" })).story).toBe("a: whistles");
    expect(refused(act("improvise", "a", { text: " " }))).toBe("sayWhat");
  });
  it("makes a bare check of Agility or a skill", () => {
    const check = (score) => play(act("check", "a", { difficulty: 8, ...agility(score) }), { a: { agility: 1 } }).story;
    expect([check(7), check(6)]).toEqual([expect.stringContaining("passes"), expect.stringContaining("fails")]);
    expect(play(act("check", "a", { skill: "Thrown" }), { a: { skillPoints: { thrown: 25 } } }).story).toContain(
      "FT 5",
    );
  });
});

describe("declaring", () => {
  const declare = (step) => act("declare", step.by, { action: omit(step, ["dice"]) });
  const order = (steps, ties = []) =>
    mazeworld.turns.declared(play(steps).encounter, ["room"], ties).map(({ by }) => by);

  it("spends nothing until the creature acts", () => {
    expect(play(declare(toss("he")))).toMatchObject({ a: { carries: { he: 2 } }, quiet: true });
    expect(play([declare(toss("he")), act("act", "a")]).z.pain).toBe(20);
  });
  it("resolves the lowest Initiative Speed first, and ties in the GM's order", () => {
    const all = [attack("pistol"), attack("knife", {}, { by: "b" }), move("z", 3), move("y", 3)].map(declare);
    expect([order(all), order(all, ["y"])]).toEqual([
      ["z", "y", "b", "a"],
      ["y", "z", "b", "a"],
    ]);
  });
  it("can be changed or withdrawn, and lapses at the turn's end", () => {
    expect(play([declare(toss("he")), declare(toss("frag")), act("act", "a")]).a.carries).toMatchObject({
      he: 2,
      frag: 1,
    });
    expect(order([declare(toss("he")), act("declare", "a", { action: null })])).toEqual([]);
    expect(order([declare(toss("he")), END])).toEqual([]);
  });
  it("voids an attack on one who has escaped", () => {
    expect(play([declare(toss("he")), act("escape", "z", agility(6)), act("act", "a")]).a.carries.he).toBe(2);
  });
  it("holds back only what takes the turn, and only in combat", () => {
    const held = (step, calm) => mazeworld.turns.declare(play([], { calm }).encounter, step)?.do;
    const wait = act("wait", "a");
    expect([held(wait, false), held(wait, true), held(act("leave-cover", "a"), false)]).toEqual([
      "declare",
      undefined,
      undefined,
    ]);
  });
  it("orders the tracker by a creature's quickest attack", () => {
    const { creatures, house } = play([], { a: { carries: { pistol: 1, knife: 1 } } }).encounter;
    expect([creatures.a, creatures.z].map((each) => mazeworld.turns.initiative(each, house))).toEqual([2, 0]);
  });
});

describe("movement", () => {
  const hide = (score) => act("take-cover", "z", { stealthy: true, ...agility(score) });

  it("reaches any other Side in one move", () => {
    expect([2, 3, 4].map((side) => play(move("a", side)).a.side)).toEqual([2, 3, 4]);
    expect(refused(move("a", 1))).toBe("alreadyThere");
  });
  it("takes and leaves cover with no roll, where there is some", () => {
    expect(play(act("take-cover", "z"), { cover }).z.inCover).toBe(true);
    expect(play([act("take-cover", "z"), act("leave-cover", "z")], { cover }).z.inCover).toBe(false);
    expect(refused(act("take-cover", "a"), { cover })).toBe("noCover");
    expect(refused(act("take-cover", "z"), { cover, z: { flying: true } })).toBe("coverInFlight");
  });
  it("gains stealth on 7, on the first turn only, and cover either way", () => {
    expect(play(hide(6), { cover }).z).toMatchObject({ inCover: true, stealthed: false });
    expect(refused([hide(7), toss("he")], { cover })).toBe("stealthed");
    expect(refused([END, hide(7)], { cover })).toBe("stealthTooLate");
  });
  it("keeps stealth by sneaking from cover to cover, and loses it by attacking", () => {
    const sneak = move("z", 3, { stealthy: true, ...agility(7) });
    expect(play([hide(7), END, sneak], { cover }).z).toMatchObject({ side: 3, inCover: true, stealthed: true });
    expect(refused(sneak, { cover })).toBe("notStealthed");
    expect(play(toss("he"), { a: { stealthed: true } }).a.stealthed).toBe(false);
  });
  it("dodges a hit on 7, and earns a free move", () => {
    const dodged = (dodge) => [act("dodge", "z"), attack("pistol", { dodge, part: "torso" })];
    expect(play(dodged(6)).z.pain).toBe(20);
    expect(play([dodged(7), move("z", 3)]).z).toMatchObject({ pain: 0, side: 3 });
    expect(refused(act("dodge", "z"), { calm: true })).toBe("onlyInCombat");
  });
  it("has two checks against each attacker, and none against a critical", () => {
    const shots = (dice) =>
      play([act("dodge", "z"), attack("pistol", { dodge: 7, part: "hips", ...dice }, { shots: 3 })]);
    expect([shots({}).z.wounds, shots({ attack: 12 }).z.wounds]).toEqual([1, 3]);
  });
  it("escapes on 6, or as a group on the average", () => {
    expect([5, 6].map((score) => play(act("escape", "z", agility(score))).z.escaped)).toEqual([false, true]);
    expect(play(act("escape", "z", { others: ["y"], ...agility(10, 2) })).y.escaped).toBe(true);
    expect(refused([act("escape", "z", agility(6)), toss("he")])).toBe("notHere");
  });
  it("enters another room only once it has escaped, and trips the mines where it enters", () => {
    const next = [{ do: "edit-room", room: "hall", name: "Hall" }, laid("mine", 1, { room: "hall" })];
    expect(refused([next, move("z", 1, { room: "hall" })])).toBe("mustEscape");
    expect(play([next, act("escape", "z", agility(6)), move("z", 1, { room: "hall" })]).z.pain).toBe(20);
  });
  it("switches Flight once a turn, and is grounded by half its wings", () => {
    const bird = {
      z: { canFly: true, parts: { body: { group: "body" }, left: { wing: true }, right: { wing: true } } },
    };
    expect(play(act("fly", "z"), bird).z.flying).toBe(true);
    expect(refused([act("fly", "z"), act("fly", "z")], bird)).toBe("onceATurn");
    expect(refused([harm("z", "left", 10), act("fly", "z")], bird)).toBe("cannotFly");
  });
});

describe("handling things", () => {
  const on = (what, item, more = {}) => act(what, "a", { with: item, ...more });
  const gun = { ...ITEMS.pistol, capacity: 2, calibre: "9mm" };
  const armed = (figures) => ({
    items: { gun: { ...gun, ...figures }, rounds: { type: "ammunition", calibre: "9MM" } },
    a: { carries: { gun: 1, rounds: 5, rocket: 1 } },
  });

  it("loads a magazine from a stack, and fires no more than it holds", () => {
    const played = play(
      [on("reload", "gun", { ammo: "rounds" }), END, attack("gun", { part: "hips" }, { shots: 3 })],
      armed({}),
    );
    expect([played.a.carries.rounds, played.z.wounds, itemsOf(played).gun.rounds]).toEqual([3, 2, 0]);
  });
  it("refuses what a weapon cannot do", () => {
    expect(refused(attack("gun"), armed({}))).toBe("unloaded");
    expect(refused(attack("gun", {}, { shots: 4 }), armed({ rounds: 2 }))).toBe("tooManyShots");
    expect(refused(attack("gun", {}, { ammo: "rocket" }), armed({ rounds: 2 }))).toBe("loadedOtherwise");
    expect(refused(on("reload", "gun"), armed({ singleUse: true }))).toBe("singleUse");
    expect(refused(on("reload", "knife"))).toBe("noMagazine");
  });
  it("clears a jam", () => {
    expect(refused(attack("gun"), armed({ jammed: true }))).toBe("jammed");
    expect(itemsOf(play(on("clear-jam", "gun"), armed({ jammed: true }))).gun.jammed).toBe(false);
    expect(refused(on("clear-jam", "pistol"))).toBe("notJammed");
  });
  it("wears one item to a slot, and no mask under a closed helmet", () => {
    const hats = {
      cap: { type: "armor", slot: "headgear", worn: true },
      helm: { type: "armor", slot: "headgear", blocksFace: true },
    };
    const setup = carrying({ ...hats, mask: { type: "gear", slot: "face" } });
    expect(itemsOf(play(on("equip", "helm"), setup))).toMatchObject({ cap: { worn: false }, helm: { worn: true } });
    expect(itemsOf(play(on("equip", "cap"), setup)).cap.worn).toBe(false);
    expect(refused([on("equip", "helm"), END, on("equip", "mask")], setup)).toBe("faceBlocked");
  });
  it("raises a shield as an action, lowers it for free, and casts a special one anew", () => {
    const setup = carrying({ light: { type: "shield", kind: "special", hp: 0 }, riot: { type: "shield", hp: 0 } });
    expect(itemsOf(play([on("equip", "light"), on("equip", "light")], setup)).light).toMatchObject({
      hp: 40,
      raised: false,
    });
    expect(refused(on("equip", "riot"), setup)).toBe("broken");
  });
  it("switches goggles off before a flash, once a turn", () => {
    const setup = carrying({ goggles: { type: "gear", nightVision: true, worn: true } });
    const flash = toss("flash", {}, { by: "b", at: "a" });
    expect([play(flash, setup).a.blind, play([on("switch", "goggles"), flash], setup).a.blind]).toEqual([4, 2]);
    expect(refused([on("switch", "goggles"), on("switch", "goggles")], setup)).toBe("onceATurn");
  });
  it("uses medicine up, on oneself or within reach", () => {
    const setup = carrying(
      { kit: { type: "gear", relievesPain: 30, closesWounds: 1 } },
      { pain: 50, deepWounds: 1, lightWounds: 1 },
    );
    expect(play([on("use", "kit"), END], setup).a).toMatchObject({ pain: 20, blood: 19.7, carries: { kit: 0 } });
    expect(refused(on("use", "kit", { at: "z" }), setup)).toBe("outOfReach");
  });
  it("gives, drops and picks up", () => {
    expect(play(on("give", "he", { at: "z", count: 1 }), { calm: true })).toMatchObject({
      a: { carries: { he: 1 } },
      z: { carries: { he: 1 } },
    });
    expect(play([on("drop", "he"), act("pick-up", "z", { thing: "#1" })], { z: { side: 1 } }).z.carries).toEqual({
      he: 2,
    });
    expect(refused(on("drop", "he", { count: 3 }))).toBe("notThatMany");
    expect(refused(on("drop", "bite"), carrying({ bite: { type: "weapon", natural: true } }))).toBe("cannotPart");
  });
  it("loots only the helpless", () => {
    const loot = act("loot", "z", { at: "y" });
    const { z, encounter } = play(loot, { y: { pain: 100, money: 7, carries: { he: 1 } } });
    expect([z.carries, encounter.creatures.z.money]).toEqual([{ he: 1 }, 7]);
    expect([refused(loot), refused(loot, { y: { pain: 150 } })]).toEqual(["notHelpless", "nothingToLoot"]);
  });
});

import { describe, expect, it } from "vitest";
import { STRANGER, viewFor } from "../../../../src/rules/view.ts";
import { told } from "../../../support/rules.ts";
import {
  act,
  aimed,
  armed,
  burst,
  DOOR,
  END,
  idle,
  NEAR,
  on,
  play,
  refused,
  rules,
  shoot,
  turns,
  VEST,
} from "./game.ts";

const fireAt = (dice, more) => shoot({ by: "z", at: "a", ...more }, dice);
const gunman = (item = "pistol") => ({ z: armed(item) });
const harm = (at, damage, more) => ({ do: "harm", at: [at], damage, ...more });
const surprise = on("surprise", { at: ["z"], helpers: ["b"] });
const publicly = ({ events }) => told(rules, viewFor(STRANGER, rules, () => false).events(events));

describe("stress", () => {
  it("is 1 for being shot at, and 2 for a burst or buckshot", () => {
    const missed = (item, more) => play(fireAt({ attack: 1 }, { modifier: 20, ...more }), gunman(item)).a.stress;
    expect([missed("pistol"), missed("smg", { shots: 3 }), missed("shotgun")]).toEqual([1, 2, 2]);
  });
  it("adds 1 for each hit that armour holds", () => {
    expect(play(fireAt({ attack: 20 }, { shots: 3 }), { ...gunman("smg"), a: VEST }).a.stress).toBe(5);
  });
  it.each([
    ["light", 2],
    ["medium", 3],
    ["heavy", 5],
    ["dangerous", 7],
    ["mortal", 10],
  ])("of a %s wound is %i", (wound, stress) => {
    expect(play(harm("a", 0, { wound })).a.stress).toBe(stress);
  });
  it("stays between 0 and 10 + 2 × Psyche", () => {
    const after = (change) =>
      play({ do: "stress", at: ["a"], change }, { a: { stress: 3, attributes: { psyche: 7 } } }).a.stress;
    expect([after(99), after(-99)]).toEqual([24, 0]);
  });
  it("is 3 for killing an armed suspect, and 5 for one who was no threat", () => {
    const killing = (z) => play(aimed("skull"), { z });
    expect(killing(armed("knife"))).toMatchObject({ a: { stress: 3 }, b: { stress: 0 } });
    expect([killing({}).a.stress, killing({ ...armed("knife"), surrendered: true }).a.stress]).toEqual([5, 5]);
  });
  it("falls on the shooter when the suspect bleeds to death", () => {
    expect(play([aimed("neck"), turns(5)], gunman())).toMatchObject({ z: { state: "dead" }, a: { stress: 3 } });
  });
  it("is 4 for a teammate down and 8 for one dead, but not 12 for one killed outright", () => {
    const stress = (...steps) => play(steps).a.stress;
    expect([stress(harm("b", 30)), stress(harm("b", 60)), stress(harm("b", 30), harm("b", 30))]).toEqual([4, 8, 12]);
    expect(play(harm("b", 30)).b.stress).toBe(0);
  });
  it("doubles a wound or a death by friendly fire, for both", () => {
    expect(play(shoot({ at: "b" }))).toMatchObject({ a: { stress: 6 }, b: { stress: 7 } });
    const setup = { a: { attributes: { psyche: 10 } }, creatures: { c: { position: [9, 9] } } };
    expect(play(aimed("skull", {}, { at: "b" }), setup)).toMatchObject({ a: { stress: 22 }, c: { stress: 8 } });
  });
  it("is 3 for a dead civilian, and 10 for the one at fault", () => {
    expect(play(aimed("skull"), { z: { role: "civilian" } })).toMatchObject({ a: { stress: 10 }, b: { stress: 3 } });
  });
  it("falls by 6 for the rescuers, once", () => {
    const [rescue, setup] = [on("rescue"), { a: { stress: 9 }, b: { stress: 9 }, z: { role: "civilian" } }];
    expect(play(rescue, setup)).toMatchObject({ a: { stress: 3 }, b: { stress: 9 } });
    expect(refused([rescue, rescue], setup)).toBe("alreadyRescued");
  });
});

describe("morale", () => {
  it("is the difficulty of a demand, which leaves it as it was", () => {
    const demand = (check) => play(on("demand", {}, { check }), { z: { morale: 12 } }).z;
    expect([demand(6), demand(7)]).toMatchObject([
      { custody: undefined, morale: 12 },
      { custody: "surrendered", morale: 12 },
    ]);
  });
  it("stops at 0, where the conscious surrender and stop fighting", () => {
    const z = { morale: 5, ...armed("pistol") };
    expect(play(shoot(), { z }).z).toMatchObject({ morale: 0, custody: "surrendered", holds: [] });
    expect(refused([shoot(), on("melee", { by: "z", at: "a" })], { z })).toBe("hasSurrendered");
    expect(play(harm("z", 30), { z }).z.custody).toBeUndefined();
  });
  it("can bleed away", () => expect(play([shoot(), END], { z: { morale: 11 } }).z.custody).toBe("surrendered"));
  it("falls by everyone's Negotiation on a surprise, once, and not for the forewarned", () => {
    expect([play([surprise, surprise]).z.morale, play(surprise, { z: { forewarned: true } }).z.morale]).toEqual([
      30, 40,
    ]);
  });
  it("is adjusted only by the GM, who is offered the figures", () => {
    const offered = (steps, setup) =>
      play(steps, setup).offers.map(({ kind, command }) => [kind, command.change, command.at]);
    expect(offered(shoot())).toEqual([["hurt", -2, ["z", "y"]]]);
    expect(offered(aimed("skull"))).toEqual([["killed", -5, ["y"]]]);
    expect(offered(on("cuff"), { z: { ...NEAR, surrendered: true } })).toEqual([["arrested", -3, ["y"]]]);
    expect(offered(harm("a", 30))).toEqual([["officerDown", 5, ["z", "y"]]]);
    expect(offered(surprise, { creatures: { x: { morale: 9 } } })).toEqual([["outnumbering", 5, ["z", "y", "x"]]]);
    expect([play(shoot()).y.morale, play({ do: "morale", at: ["y"], change: -2 }).y.morale]).toEqual([40, 38]);
  });
  it("is hidden with HP, until an Observation check", () => {
    const z = { morale: 37, concealment: 14, ...armed("knife") };
    const observe = (check) => on("observe", { by: "b" }, { check });
    expect(publicly(play([observe(8), on("demand"), shoot(), burst(5)], { z }))).not.toMatch(/morale|HP|37/);
    expect(publicly(play([observe(9), shoot()], { z }))).toMatch(
      /30 of 30 HP and morale 37. Arms: knife[^]*22 HP and morale 29/,
    );
  });
});

describe("the end of a mission", () => {
  const debrief = (more) => ({ do: "debrief", ...more });
  const next = { do: "next-mission", dice: { symptom: 2 } };
  const therapy = (at) => ({ do: "therapy", at, relief: 5 });
  const spent = { stress: 20 };
  it("has the unstabilised check Physical against their HP below 0 and their wounds", () => {
    const b = { damage: 38, wounds: [{ severity: "heavy" }, { severity: "light" }] };
    const after = (survival) => play(debrief({ dice: { survival } }), { b });
    expect([after(7), after(6)]).toMatchObject([
      { b: { hp: 0, bleeding: 0 } },
      { b: { state: "dead" }, a: { stress: 8 } },
    ]);
    expect(play(debrief(), { b: { damage: 30, stabilising: "stable" } }).rolls).toEqual([]);
  });
  it("adds the GM's figure, and stress carries over", () =>
    expect(play([debrief({ change: 4 }), next]).a.stress).toBe(4));
  it("gives a d20 symptom to one who is at the limit and stays there", () => {
    expect(play([debrief(), next], { a: spent, house: { symptoms: ["", "Tremor"] } })).toMatchObject({
      a: { symptoms: [2] },
      b: { symptoms: [] },
      story: expect.stringContaining("Tremor"),
    });
    expect(play([debrief(), therapy("a"), next], { a: spent }).a).toMatchObject({ stress: 15, symptoms: [] });
  });
  it("gives full PTSD in place of a fourth symptom", () => {
    const missions = (count) =>
      play(
        Array.from({ length: count }, () => [debrief(), next]),
        { a: spent },
      ).a;
    expect([missions(3), missions(4)]).toMatchObject([{ ptsd: false }, { ptsd: true, symptoms: [2, 2, 2] }]);
  });
  it("has one therapist for one officer, until funding adds more", () => {
    expect(refused([therapy("a"), therapy("b")])).toBe("noTherapist");
    expect(play([therapy("a"), therapy("b")], { b: spent, house: { therapists: 2 } }).b.stress).toBe(15);
    expect(play([therapy("a"), next, therapy("b")], { b: spent }).b.stress).toBe(15);
  });
  it("heals the living between missions if the GM says so", () => {
    expect(play([harm("a", 9, { wound: "light" }), { ...next, heal: true }]).a).toMatchObject({ hp: 30, wounds: 0 });
    expect(refused([harm("a", 60), { ...next, heal: true }, act("hide", "a")])).toBe("cannotAct.dead");
  });
});

describe("a civilian who bleeds to death", () => {
  const dying = { ...NEAR, ...VEST, role: "civilian", damage: 50, wounds: [{ severity: "mortal" }] };

  it.each([shoot(), on("melee")])(
    "is the fault of an officer whose $do hurt them, but not if it did no harm",
    (hit) => {
      expect(play([hit, END], { z: { ...dying, armorAbsorbs: 4 } }).a.stress).toBe(10);
      expect(play([hit, END], { z: { ...dying, armorAbsorbs: 8 } }).a.stress).toBe(3);
    },
  );
});

describe("a death behind a shut door", () => {
  const behind = (z) => ({ z, walls: DOOR, calm: true });
  const [kill, open] = [harm("z", 90), act("door", "a", { door: "door", how: "open" })];

  it("gives no stress until an officer sees the civilian, and then only once", () => {
    const setup = behind({ role: "civilian" });
    expect(play([kill, idle("a"), { do: "debrief" }], setup)).toMatchObject({ a: { stress: 0 }, b: { stress: 0 } });
    expect(play([kill, open, idle("a")], setup)).toMatchObject({ a: { stress: 3 }, b: { stress: 3 } });
  });

  it("gives none for one who has been brought back meanwhile", () => {
    expect(play([kill, { do: "heal", at: ["z"] }, open], behind({ role: "civilian" })).a.stress).toBe(0);
  });

  it("does not tell an officer that the suspect whom they wounded has bled to death", () => {
    const setup = behind({ damage: 45, wounds: [{ severity: "mortal" }] });
    const wounded = [open, shoot(), act("shut", "a", { door: "door" }), END];
    expect(play(wounded, setup)).toMatchObject({ a: { stress: 0 }, z: { state: "dead" } });
    expect(play([wounded, open], setup).a.stress).toBe(5);
  });
});

describe("an officer who is put out of action", () => {
  const offered = (steps) => play(steps).offers.map(({ kind, change }) => [kind, change]);

  it("heartens the suspects once, whether they die at once or later", () => {
    expect(offered([harm("a", 30), harm("a", 30)])).toEqual([["officerDown", 5]]);
    expect(offered(harm("a", 60))).toEqual([["officerDown", 5]]);
  });

  it("can be stabilised, though a try failed when they were last down", () => {
    const aid = on("aid", { by: "b", at: "a" }, { check: 20 });
    expect(play([harm("a", 35), aid], { a: { stabilising: "failed" } }).a.hp).toBe(0);
  });
});

describe("a scenario's civilian", () => {
  it("has morale 5 unless it says otherwise, and keeps any other when exported", () => {
    const creatures = { c: { role: "civilian" }, d: { role: "civilian", morale: 12 } };
    const { c, d, encounter } = play([], { creatures });
    const again = rules.scenario.read(JSON.parse(JSON.stringify(rules.scenario.write(encounter, "room")))).encounter
      .creatures;
    expect([c, d, again.c, again.d].map(({ morale }) => morale)).toEqual([5, 12, 5, 12]);
  });
});

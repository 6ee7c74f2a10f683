import { pickBy } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { reportOf } from "../../../../src/text/report/index.ts";
import * as classic from "../mazeworld-classic/game.ts";
import { accuracies, armed, DUMMY, eventsOf, fire, flat, NINE, play, refused } from "./arsenal.ts";
import { act, attack, translator } from "./game.ts";

const harmTo = ({ pain, damage }) => [pain, damage.body];
const woundsOf = ({ encounter }) => [encounter.creatures.z.lightWounds, encounter.creatures.z.deepWounds];
const OWN = { pain: flat(28), ldv: "+2" };

describe("a round", () => {
  it("carries the damage and its type, whatever the gun has", () => {
    const after = play(fire(), armed({ gun: OWN, round: { pain: NINE, ldv: "+1", damageType: "sharp" } }));
    expect([harmTo(after.z), woundsOf(after)]).toEqual([
      [34, 5],
      [1, 0],
    ]);
  });

  it("with no Pain table leaves the damage to the gun, as in release 0.1.0", () => {
    const after = play(fire(3), armed({ gun: OWN, round: { pain: {} } }));
    expect([harmTo(after.z), accuracies(after)[2]]).toEqual([
      [84, 18],
      [6, 2],
    ]);
  });

  it("is refused if the gun has no damage either", () =>
    expect(refused(fire(), armed({ round: { pain: {} } }))).toBe("noDamage"));

  it("is multiplied by the barrel, with one rounding", () => {
    const setup = armed({ gun: { power: 1.2 }, round: { pain: NINE, ldv: "+1" } });
    expect(harmTo(play(fire(), setup).z)).toEqual([41, 6]);
    // 34 × 1.2 × 0.7 is 28.56, and 5 × 1.2 × 0.7 is 4.2.
    expect(harmTo(play(fire(1, { attack: 7 }), setup).z)).toEqual([29, 4]);
  });

  it("changes FT and IR", () =>
    expect(accuracies(play(fire(), armed({ round: { ft: -1, ir: -1 } })))).toEqual([[5, 1]]));

  it.each([
    ["C1", 34, 6],
    ["C2", 31, 6],
    ["A1", 14, 2],
  ])("of lead, against %s, does %i Pain and %i limb damage", (armorClass, ...harm) => {
    const round = { pain: NINE, ldv: "+1", unarmored: { limb: 1.2 }, armored: { pain: 0.5, limb: 0.5 } };
    expect(harmTo(play(fire(), armed({ round, z: { ...DUMMY, armorClass } })).z)).toEqual(harm);
  });

  it("fits its own calibre, or one that the gun also fires", () => {
    expect(refused(fire(), armed({ gun: { calibre: ".357" } }))).toBe("wrongRound");
    expect(play(fire(), armed({ gun: { calibre: ".357", alsoFires: ["9"] } })).z.pain).toBe(1);
  });

  it("sets fire if it is incendiary, on a hit only", () => {
    const setup = armed({ round: { incendiary: true } });
    expect([9, 3].map((roll) => play(fire(1, { attack: roll }), setup).z.burning)).toEqual([true, false]);
  });

  it.each([
    ["always", 3],
    ["on-hit", 2],
    ["never", 0],
  ])("that is recovered %s leaves %i of four on the floor", (recovered, count) => {
    const { room } = play(fire(4, { attack: [9, 7, 3, 2] }), armed({ round: { recovered } }));
    expect(Object.values(room.dropped).map(({ side, item }) => [side, item.quantity])).toEqual(
      count ? [[2, count]] : [],
    );
  });

  it("adds its Venom for each hit that does limb damage", () =>
    expect(play(fire(3, { limb: [1, 2, 3] }), armed({ round: { venom: 0.5, ldv: "-1" } })).z.venom).toBe(1));
});

describe("fire modes", () => {
  it.each([
    ["bolt-action", 1, 3],
    ["single-action", 1, 3],
    ["lever-action", 1, 5],
    ["pump-action", 1, 5],
    ["pump-action", 2, 10],
    ["semi-automatic", 1, 10],
    ["double-action", 1, 10],
    ["single-shot", 1, 3],
    ["burst", 1, 15],
    ["full-auto", 1, 15],
  ])("%s × %i allows %i shots", (fireMode, multiplier, most) => {
    const setup = armed({ gun: { fireMode, multiplier, attacks: 15 } });
    expect(play(fire(most), setup).z.pain).toBe(most);
    expect(refused(fire(most + 1), setup)).toBe("tooManyShots");
  });

  describe("of launchers", () => {
    const shell = { type: "explosive", name: "HE", delivery: "fired", calibre: "40", pain: 10 };
    const launcher = (gun, spare = 5) =>
      armed({
        gun: { calibre: "40", attacks: 1, capacity: 1, rounds: 1, loadedWith: shell, ...gun },
        items: { shell },
        a: { carries: { gun: 1, shell: spare } },
      });
    const launch = (shots) => attack("gun", {}, { shots });
    const left = ({ z, encounter }) => {
      const { gun, shell: spare } = encounter.creatures.a.items;
      return [z.pain, gun.rounds, spare?.quantity ?? 0];
    };

    it("let a single-shot one reload within its string, up to 3 rounds", () => {
      expect(left(play(launch(3), launcher({})))).toEqual([30, 0, 3]);
      expect(left(play(launch(3), launcher({}, 1)))).toEqual([20, 0, 0]);
      expect(refused(launch(4), launcher({}))).toBe("tooManyShots");
    });

    it("do not reload one that is used once", () =>
      expect(refused(launch(2), launcher({ singleUse: true }))).toBe("tooManyShots"));

    it("let a revolver one empty its drum, with no Recoil", () => {
      const after = play(launch(10), launcher({ fireMode: "double-action", capacity: 6, rounds: 6 }));
      expect([left(after), accuracies(after)[5]]).toEqual([
        [60, 0, 5],
        [6, 2],
      ]);
    });
  });
});

describe("Recoil", () => {
  const penalty = (recoil, shots, more = {}) => {
    const all = accuracies(play(fire(shots), armed({ round: { recoil }, ...more })));
    expect(all).toEqual(Array(shots).fill(all[0]));
    return [all[0][0] - 6, all[0][1] - 2];
  };

  it.each([
    [1, 12, [0, 1], [0, 1]],
    [2, 10, [0, 1], [0, 2]],
    [3, 8, [0, 1], [0, 3]],
    [4, 6, [0, 2], [0, 3]],
    [5, 4, [0, 2], [0, 4]],
    [6, 3, [1, 2], [1, 4]],
    [7, 2, [1, 3], [1, 5]],
    [8, 1, [2, 4], [3, 6]],
  ])("%i is free for %i shots, then adds %j to FT and IR, then %j", (recoil, free, over, twice) => {
    const lengths = [free, free + 1, 2 * free, 2 * free + 1];
    expect(lengths.map((shots) => penalty(recoil, shots))).toEqual([[0, 0], over, over, twice]);
  });

  it("of 4 penalises all of 15 shots alike", () => expect(penalty(4, 15)).toEqual([0, 3]));
  it("of 0 never does", () => expect(penalty(0, 30)).toEqual([0, 0]));

  it("takes its last two rows from the house", () =>
    expect(penalty(7, 3, { house: { recoil7: { ft: 0, ir: 1 } } })).toEqual([0, 1]));

  it.each([
    [0, undefined],
    [4, 5],
    [8, 8],
  ])("of %i is %s in flight", (recoil, inFlight) => {
    const after = play(fire(), armed({ round: { recoil }, a: { flying: true } }));
    expect(eventsOf(after, "recoil")[0]?.recoil).toBe(inFlight);
  });

  it("counts only the rounds that there are", () => {
    const after = play(fire(10), armed({ round: { recoil: 4 }, a: { carries: { round: 6 } } }));
    expect(accuracies(after)).toEqual(Array(6).fill([6, 2]));
  });

  it.each([
    ["fire", 10, 9, 4, false],
    ["eject", 7, 6, 2, false],
    ["feed", 7, 6, 2, true],
  ])("after a failure to %s on the 7th of 10, %i are spent and %i count", (failure, spent, fired, ir, jammed) => {
    const dice = { attack: [9, 9, 9, 9, 9, 9, 2, 9] };
    const after = play(fire(10, dice), armed({ gun: { failure }, round: { recoil: 4 } }));
    expect(after.a.carries.round).toBe(50 - spent);
    expect([eventsOf(after, "recoil")[0].fired, accuracies(after)[0][1]]).toEqual([fired, ir]);
    expect(after.encounter.creatures.a.items.gun.jammed).toBe(jammed);
  });
});

describe("a string", () => {
  it("has all its attack dice rolled first", () =>
    expect(play(fire(3), armed()).rolls.filter((each) => /attack|limb/.test(each))).toEqual(
      ["attack", "limb"].flatMap((each) => Array(3).fill(each)),
    ));

  it("goes on after its target blacks out", () => {
    const shots = (count) =>
      play(fire(count, { part: "torso" }), armed({ round: { pain: flat(10) }, z: { pain: 95 } })).z;
    expect([shots(1), shots(3)]).toMatchObject([
      { state: "blacked-out", pain: 105 },
      { state: "blacked-out", pain: 125 },
    ]);
  });

  it("stops when its target dies, keeps the rounds left, and keeps its Recoil", () => {
    const after = play(fire(7, { attack: 11 }), armed({ round: { pain: flat(80), recoil: 4 } }));
    expect([after.z.state, after.a.carries.round, accuracies(after)]).toEqual([
      "dead",
      48,
      [
        [6, 4],
        [6, 4],
      ],
    ]);
    expect(after.story).toContain("rounds kept: 5");
  });

  it("does not jam on a shot that it never fires", () => {
    const after = play(fire(3, { attack: [9, 2] }), armed({ gun: { failure: "feed" }, round: { pain: flat(150) } }));
    expect([after.encounter.creatures.a.items.gun.jammed, after.a.carries.round]).toEqual([false, 49]);
  });
});

describe("pellets", () => {
  const buckshot = armed({ round: { pellets: "1d9", pain: flat(10) }, z: {} });

  it("are rolled for each hit, land on parts of their own with that hit's factor, and open Light Wounds", () => {
    const dice = { attack: [9, 3, 7], pieces: [2, 1], part: ["torso", "head", "hips"], limb: 8 };
    const after = play(fire(3, dice), buckshot);
    expect([after.z.pain, pickBy(after.z.damage, Boolean), woundsOf(after)]).toEqual([
      10 + 15 + 7,
      { torso: 4, head: 4, hips: 3 },
      [3, 0],
    ]);
  });

  it("cannot be aimed, and cost nothing for it", () => {
    const after = play(fire(1, { pieces: 1, part: "hips" }, { aim: "head" }), buckshot);
    expect([pickBy(after.z.damage, Boolean), accuracies(after)]).toEqual([{ hips: 4 }, [[6, 2]]]);
  });

  it("all strike cover, even once it has broken", () => {
    const after = play(fire(1, { pieces: 3 }), { ...buckshot, z: { inCover: true }, cover: { 2: { hp: 5 } } });
    expect([after.z.pain, after.sides[2].cover?.hp ?? 0]).toEqual([0, 0]);
  });
});

describe("melee", () => {
  const POINTS = [0, 10, 25, 50, 100];
  const cut = (shots = 1, dice = {}) => attack("blade", dice, { shots });

  it.each([0, 1, 2, 3, 4])("gives a knife 4 attacks, and %i more at that level of skill", (rank) => {
    const setup = armed({ blade: { attacksPerLevel: 1 }, a: { skillPoints: { knives: POINTS[rank] } } });
    expect(play(cut(4 + rank), setup).z.pain).toBe(10 * (4 + rank));
    expect(refused(cut(5 + rank), setup)).toBe("tooManyShots");
  });

  it("keeps a fixed limit at any skill", () =>
    expect(refused(cut(5), armed({ a: { skillPoints: { knives: 100 } } }))).toBe("tooManyShots"));

  it("goes on after a critical failure", () => expect(play(cut(3, { attack: [2, 9] }), armed()).z.pain).toBe(20));

  it.each([
    [{ strength: 150 }, {}, [15, 6]],
    [{ strength: 0 }, {}, [0, 0]],
    [{ strength: 150, venom: 5 }, {}, [13, 5]],
    [{ strength: 150 }, { power: 0.6 }, [9, 4]],
    [{ strength: 150 }, { usesStrength: false }, [10, 4]],
  ])("by %o with %o does %j", (a, blade, harm) => expect(harmTo(play(cut(), armed({ a, blade })).z)).toEqual(harm));

  it("lends Strength to a bow, which says so, and to no gun", () => {
    const harm = (gun) => harmTo(play(fire(), armed({ gun, round: { pain: flat(40) }, a: { strength: 150 } })).z);
    expect([harm({ usesStrength: true }), harm({})]).toEqual([
      [60, 6],
      [40, 4],
    ]);
  });

  it.each([
    ["sharp", 9, [1, 0]],
    ["sharp", 12, [1, 0]],
    ["piercing", 7, [1, 0]],
    ["piercing", 9, [0, 1]],
    ["bullet", 7, [1, 0]],
    ["bullet", 12, [0, 1]],
    ["blunt", 9, [0, 0]],
  ])("a %s hit on %i opens %j Light and Deep Wounds", (damageType, roll, wounds) =>
    expect(woundsOf(play(cut(1, { attack: roll }), armed({ blade: { damageType } })))).toEqual(wounds),
  );

  it("lets claws open several wounds", () =>
    expect(woundsOf(play(cut(1, { wounds: 3 }), armed({ blade: { wounds: "1d3" } })))).toEqual([3, 0]));

  it.each([0, 1, 2, 3, 4])("meets 2 Dodge checks, and %i more at that level of Evading", (rank) => {
    const setup = armed({ blade: { attacks: 8 }, z: { ...DUMMY, skillPoints: { evading: POINTS[rank] } } });
    expect(play([act("dodge", "z"), cut(8, { dodge: 7 })], setup).z.pain).toBe(10 * (6 - rank));
  });
});

describe("classic", () => {
  const pain = { unarmored: 10 };
  const items = {
    gun: { type: "weapon", pain, attacks: 3 },
    blade: { type: "weapon", range: "melee", damageType: "sharp", pain, attacks: 3 },
    musket: { type: "weapon", pain, capacity: 1, rounds: 1 },
  };
  const setup = (a) => ({ items, a: { carries: { gun: 2, blade: 1, musket: 1 }, ...a }, z: DUMMY });

  it("rolls each shot when its turn comes", () => {
    const { rolls } = classic.play(attack("gun", { attack: 9 }, { shots: 2 }), setup());
    expect(rolls.filter((each) => /attack|limb/.test(each))).toEqual(["attack", "limb", "attack", "limb"]);
  });

  it("has one Dodge check, and no Strength", () => {
    const steps = [act("dodge", "z"), attack("blade", { attack: 11, dodge: 7 }, { shots: 3 })];
    expect(classic.play(steps, setup({ blood: 4 })).z.pain).toBe(20);
  });

  it("has no dual wielding, and no reloading within a string", () => {
    expect(classic.refused(attack("gun", {}, { second: { with: "gun" } }), setup())).toBe("noDualWielding");
    expect(classic.refused(attack("musket", {}, { shots: 2 }), setup())).toBe("tooManyShots");
  });
});

describe("a suggested string", () => {
  const shotsFor = (round, z) => {
    const { encounter } = play([], armed({ round, z, a: { team: "1", carries: { blade: 0, he: 0 } } }));
    return mazeworld.tactics.plan(encounter, "a", "z").shots;
  };

  it("is as long as the gun allows where the extra shots outweigh their Recoil", () =>
    expect(shotsFor({ recoil: 1, pain: flat(2) })).toBe(30));

  it("stops at the free shots where those will do", () => expect(shotsFor({ recoil: 4, pain: flat(68) })).toBe(6));

  it("is shorter at a foe who is nearly down", () => {
    const round = { recoil: 5, pain: flat(20) };
    expect([shotsFor(round), shotsFor(round, { ...DUMMY, pain: 90 })]).toEqual([30, 4]);
  });
});

it("draws a tracer for each shot that leaves the gun", () => {
  const { events } = play(fire(4, { attack: [9, 3, 2, 7] }), armed({ round: { pellets: "1d9" } }));
  expect(mazeworld.spectaclesIn(events).map(({ kind, hit }) => [kind, hit])).toEqual([
    ["shot", true],
    ["shot", false],
    ["shot", true],
  ]);
});

it("shows a string as one row of dice, and each hand with its own", () => {
  const setup = armed({ gun: { dualWield: true }, round: { pain: flat(80) } });
  const second = { with: "gun", ammo: "round", at: "y", shots: 2 };
  const { events } = play(fire(4, { attack: [11, 11, 3, 3, 4, 5] }, { second }), setup);
  const { steps } = reportOf(mazeworld, { events, nameOf: (id) => id }, translator);
  expect(steps.map(({ rolls }) => rolls.map(({ total }) => total))).toEqual([
    [11, 11],
    [4, 5],
  ]);
});

describe("the wiki's worked examples", () => {
  const dose = (name, ft, turns) => ({ do: "afflict", at: ["a"], effect: { name, ft, turns } });
  const diazepam = dose("Diazepam", -2, 20);

  it("two Diazepam give FT -2 for 40 turns", () => {
    const { a, encounter } = play([diazepam, diazepam], armed());
    expect([a.ft, encounter.creatures.a.effects.map(({ turns }) => turns)]).toEqual([4, [40]]);
  });

  it("Diazepam and a cigarette give FT -3", () =>
    expect(play([diazepam, dose("Cigarette", -1, 10)], armed()).a.ft).toBe(3));

  it.each([
    ["Stun kick", { attacks: 1 }, 2, 20],
    ["Burst punch", { attacks: 2, multiplier: 2, power: 0.6 }, 6, 36],
  ])("%s, made as the weapon %o, has %i attacks at Basic", (_, figures, most, pain) => {
    const blade = { skill: "Martial arts", attacksPerLevel: 1, ...figures };
    const setup = armed({ blade, a: { skillPoints: { "martial-arts": 10 } } });
    expect(play(attack("blade", {}, { shots: most }), setup).z.pain).toBe(pain);
    expect(refused(attack("blade", {}, { shots: most + 1 }), setup)).toBe("tooManyShots");
  });
});

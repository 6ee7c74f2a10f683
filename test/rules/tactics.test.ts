import { mapValues, omit, pickBy, range } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { RULE_SETS } from "../../src/rules/registry.ts";
import { countingIds, resolve } from "../../src/rules/resolve.ts";
import { parse } from "../../src/rules/schema.ts";
import { wallsBetween } from "../../src/rules/shared/map.ts";
import { subtypeOf } from "../../src/rules/subtypes.ts";
import { readPacks } from "../../tools/packs/index.ts";
import { frozen } from "../support/rules.ts";

const packs = readPacks("packs").filter(({ name }) => !name.endsWith("-ru"));
const actors = packs.flatMap(({ documents }) => documents).filter((each) => each.items);
const castOf = (rules) => actors.filter((each) => subtypeOf(each)?.rules === rules);
const [mazeworld, classic, gurps, fortDole] = ["mazeworld", "mazeworld-classic", "gurps", "fort-dole"].map((id) =>
  RULE_SETS.find((rules) => rules.id === id),
);

/** A compendium's creature as the rules see it. Its items' ids are their names. */
function creatureOf(rules, actor, hero, figures = {}) {
  const items = actor.items.map((item) => {
    const { kind } = subtypeOf(item);
    return [item.name, { type: kind, name: item.name, img: "", ...parse(rules.items[kind], item.system) }];
  });
  const standing = { name: actor.name, team: hero ? "1" : "-1", npc: !hero, hidden: false, room: "room" };
  return { ...parse(rules.creature, actor.system), ...standing, items: Object.fromEntries(items), ...figures };
}

function fightOf(rules, creatures, room = {}) {
  const map = rules.space.kind === "map" && { walls: {} };
  const rooms = { room: { ...parse(rules.room, {}), fight: { id: "fight", round: 1 }, ...map, ...room } };
  return { creatures, rooms, house: parse(rules.house, {}) };
}

function readyFight(rules) {
  const [scene] = packs.find(({ name }) => name === `${rules.id}-scenes`).documents;
  const unit = scene.grid.size / (scene.grid.distance ?? 1);
  const at = (x, y) => [x / unit, y / unit];
  const [middleX, middleY] = [scene.width, scene.height].map(
    (length) => length / 2 + Math.ceil((length * scene.padding) / scene.grid.size) * scene.grid.size,
  );
  const creatures = scene.tokens.map(({ x, y, actorId, actorLink }, index) => {
    const half = scene.grid.size / 2;
    const place =
      rules.space.kind === "map"
        ? { position: [...at(x + half, y + half), 0] }
        : { side: (x < middleX ? 1 : 2) + (y < middleY ? 0 : 2) };
    const actor = actors.find(({ _id }) => _id === actorId);
    return [`c${index}`, creatureOf(rules, actor, actorLink, place)];
  });
  const walls = scene.walls.map(({ c, door }) => ({
    from: at(c[0], c[1]),
    to: at(c[2], c[3]),
    door: !!door,
    open: !!door,
  }));
  const room = parse(rules.room, scene.flags.mazeworld.rooms[rules.id].first);
  return fightOf(rules, Object.fromEntries(creatures), {
    ...room,
    ...(rules.space.kind === "map" && { walls: { ...walls } }),
  });
}

/** Some of the compendium's creatures in any places, a few of them hidden, and on a map a wall. */
function randomFight(rules, random, count = 9) {
  const pick = (list) => list[random(0, list.length - 1)];
  const cast = castOf(rules);
  const creatures = range(count).map((index) => {
    const hero = index % 3 === 0;
    const actor = pick(
      rules === fortDole ? cast.filter(({ system }) => ((system.role ?? "officer") === "officer") === hero) : cast,
    );
    const place =
      rules.space.kind === "map"
        ? { position: [random(0, 120) / 10 + (hero ? 0 : pick([0, 8, 35])), random(0, 200) / 10, 0] }
        : { side: random(1, 4), stealthed: !random(0, 7), burning: !random(0, 9) };
    return [`c${index}`, creatureOf(rules, actor, hero, { ...place, hidden: !random(0, 9) })];
  });
  const walls = { wall: { from: [10.05, 0], to: [10.05, 8], door: false, open: false } };
  return fightOf(rules, Object.fromEntries(creatures), rules.space.kind === "map" ? { walls } : {});
}

function player(rules, seed = 1) {
  const [random, newId] = [seededRandom(seed), countingIds()];
  return (encounter, command) =>
    resolve(rules, frozen(encounter), parse(rules.command, command), { dice: new Dice(random), newId });
}

const HARM = ["pain", "parts", "pool", "burning", "blind", "hp", "damage", "lightStun", "heavyStun", "suppressed"];
const isOwnSide = (rules, one, other) =>
  rules === fortDole ? one.role === other.role || other.role === "civilian" : one.team === other.team;

function checkTarget(rules, { creatures, rooms }, { by, at }) {
  if (!at) return;
  const [actor, target] = [creatures[by], creatures[at]];
  expect([target.hidden, !!target.stealthed, !!actor.blind, isOwnSide(rules, actor, target)]).not.toContain(true);
  expect(rules.stateOf(target)).not.toBe("dead");
  if (rules === fortDole) expect(target.inCover).toBe(false);
  if (target.position && !target.footprint[0])
    expect(wallsBetween(rooms.room, actor.position, target.position)).toEqual([]);
}

/** Everyone plays what is suggested, for three rounds. Returns the commands that were played. */
function playOut(rules, start, seed, declaring) {
  const { tactics, turns } = rules;
  const play = player(rules, seed);
  const played = [];
  let encounter = start;
  const act = (command) => {
    const { after, changes } = play(encounter, command);
    const actor = encounter.creatures[command.by];
    const hurt = changes.filter(
      ({ path: [group, id, field] }) =>
        group === "creatures" &&
        HARM.includes(field) &&
        !encounter.creatures[id].object &&
        isOwnSide(rules, actor, encounter.creatures[id]),
    );
    if (command.do !== "extinguish") expect(hurt, JSON.stringify(command)).toEqual([]);
    encounter = after;
  };
  for (let round = 0; round < 3; round++) {
    const ids = Object.keys(encounter.creatures);
    const together = declaring && tactics.planAll(frozen(encounter), ids);
    for (const id of ids) {
      const { commands } = together ? together[id] : tactics.plan(frozen(encounter), id);
      if (!tactics.hasYetToAct(encounter, id)) expect(commands).toEqual([]);
      for (const [place, command] of commands.entries()) {
        if (place && !declaring && !tactics.isSensible(encounter, command)) break;
        if (!place) {
          expect(tactics.isSensible(encounter, command), JSON.stringify(command)).toBe(true);
          checkTarget(rules, encounter, command);
        }
        played.push(command);
        act(declaring ? turns.declare(encounter, command) : command);
      }
    }
    for (const command of [...turns.declared(encounter, ["room"], []), turns.end(["room"])])
      encounter = play(encounter, command).after;
  }
  return played;
}

describe.each(RULE_SETS)("suggestions in $id", (rules) => {
  it.each(rules === gurps ? [false] : [false, true])(
    "are never refused, name only what is seen, and spare their own side (declaring: %s)",
    (declaring) => {
      const fights = [readyFight(rules), ...range(8).map((seed) => randomFight(rules, seededRandom(seed)))];
      const played = fights.flatMap((fight, seed) => playOut(rules, fight, seed, declaring));
      expect(played.filter(({ at }) => at).length).toBeGreaterThan(10);
    },
  );

  it("gives the ready fight's enemies something to attack with", () => {
    const fight = readyFight(rules);
    const enemies = Object.keys(pickBy(fight.creatures, ({ npc }) => npc));
    expect(Object.values(rules.tactics.planAll(fight, enemies)).filter(({ at }) => at).length).toBeGreaterThan(1);
  });

  it("offers no other choice that is refused", () => {
    const play = player(rules);
    const firsts = range(6).flatMap((seed) => {
      const fight = randomFight(rules, seededRandom(seed));
      const choices = Object.keys(fight.creatures).flatMap((id) => rules.tactics.choices(fight, id));
      return choices.flatMap(({ commands }) => commands.slice(0, 1).map((command) => play(fight, command)));
    });
    expect(firsts.length).toBeGreaterThan(3);
  });
});

const named = (rules, name, hero, figures) =>
  creatureOf(
    rules,
    castOf(rules).find((each) => each.name.toLowerCase() === name),
    hero,
    figures,
  );
const itemLike = (creature, pattern) => Object.keys(creature.items).find((name) => pattern.test(name));

describe.each([mazeworld, classic])("a bandit of $id", (rules) => {
  const { tactics } = rules;
  function ambush(change = () => {}) {
    const bandit = named(rules, "bandit", false, { side: 2 });
    const gun = Object.values(bandit.items).find(({ capacity }) => capacity);
    const creatures = {
      bandit,
      ann: named(rules, "sapper", true, { side: 1 }),
      bob: named(rules, "sapper", true, { side: 3 }),
    };
    const fight = fightOf(rules, creatures);
    change({ ...creatures, gun, creatures, room: fight.rooms.room });
    return { fight, gun, plan: tactics.plan(fight, "bandit") };
  }
  const withGrenade = ({ bandit }) => {
    const { items } = named(rules, "grenadier", true);
    bandit.items = { grenade: items[itemLike({ items }, /M67/)] };
  };

  it("fires its gun as often as it may", () => {
    const { plan, gun } = ambush();
    expect(plan).toMatchObject({
      why: "best",
      commands: [{ do: "attack", with: gun.name, at: "ann", shots: rules === classic ? gun.attacks : 10 }],
    });
  });

  it.each([
    [
      "reloads",
      ({ gun, bandit }) => (
        (gun.rounds = 0),
        (bandit.items = { ...omitMelee(bandit), spare: { ...gun.loadedWith, quantity: 9 } })
      ),
    ],
    ["clearsJam", ({ gun, bandit }) => ((gun.jammed = true), (bandit.items = omitMelee(bandit)))],
    ["putsOut", ({ bandit }) => (bandit.burning = true)],
    ["blind", ({ bandit }) => (bandit.blind = 2)],
    ["hidden", ({ bandit }) => (bandit.hidden = true)],
    ["seesNobody", ({ ann, bob }) => ((ann.hidden = true), (bob.stealthed = true))],
    ["foesDown", ({ ann, bob }) => (ann.pain = bob.pain = 100)],
    ["noAttack", ({ bandit }) => (bandit.items = {})],
    ["cannotAct", ({ bandit }) => (bandit.pain = 100)],
    ["endangersOwn", (all) => (withGrenade(all), (all.ann.side = all.bob.side = 2))],
  ])("says why: %s", (why, change) => expect(ambush(change).plan.why).toBe(why));

  const omitMelee = ({ items }) =>
    omit(
      items,
      Object.keys(items).filter((id) => items[id].range === "melee"),
    );

  it("does again what it did, and turns to one who stands when its target is down", () => {
    const { fight, gun } = ambush();
    const play = player(rules);
    const shot = play(fight, { do: "attack", by: "bandit", with: gun.name, at: "bob", shots: 2, modifier: 20 }).after;
    expect(tactics.plan(shot, "bandit").why).toBe("done");
    const next = play(shot, rules.turns.end(["room"])).after;
    expect(tactics.plan(next, "bandit")).toMatchObject({ why: "again", with: gun.name, at: "bob", shots: 2 });
    const down = { ...next, creatures: { ...next.creatures, bob: { ...next.creatures.bob, pain: 100 } } };
    expect(tactics.plan(down, "bandit")).toMatchObject({ why: "newTarget", at: "ann", shots: 2 });
    expect(tactics.plan(next, "bandit", "ann")).toMatchObject({ why: "told", at: "ann" });
    expect(JSON.stringify(rules.scenario.write(next, "room"))).not.toContain("lastAttack");
  });

  it.each([
    ["a primed mine", { mode: "pressure" }],
    ["a directional mine that faces it", { mode: "directional", facing: 2 }],
  ])("does not charge onto %s", (_, setting) => {
    const { plan } = ambush(({ bandit, gun, room }) => {
      delete bandit.items[gun.name];
      room.devices = { mine: { side: 1, state: "armed", ...setting } };
    });
    expect(plan.at).toBe("bob");
  });

  it("spreads its fire with its fellows", () => {
    const { fight } = ambush(({ creatures, bandit }) => (creatures.other = structuredClone(bandit)));
    expect(mapValues(tactics.planAll(fight, ["bandit", "other"]), ({ at }) => at)).toEqual({
      bandit: "ann",
      other: "bob",
    });
  });

  it("throws nothing where an ally is about to be, and the ally keeps out of a planned blast", () => {
    const { fight } = ambush((all) => {
      all.creatures.brawler = { ...structuredClone(all.bandit), items: omit(all.bandit.items, [all.gun.name]) };
      withGrenade(all);
      all.bob.hidden = true;
    });
    expect(tactics.planAll(fight, ["brawler", "bandit"]).bandit.why).toBe("endangersOwn");
    expect(tactics.planAll(fight, ["bandit", "brawler"]).brawler.why).toBe("endangersOwn");
    const byHand = tactics.plan(fight, "bandit").commands;
    expect(tactics.planAll(fight, ["brawler"], {}, byHand).brawler.why).toBe("endangersOwn");
  });
});

describe("a suspect of Fort Dole", () => {
  const { tactics } = fortDole;
  function raid(change = () => {}) {
    const suspect = named(fortDole, "street gangster", false, { position: [0, 0, 0] });
    const officer = named(fortDole, "team leader", true, { position: [12, 0, 0] });
    const gun = Object.values(suspect.items).find(({ range: kind }) => kind === "ranged");
    const fight = fightOf(fortDole, { suspect, officer });
    change({ suspect, officer, gun, creatures: fight.creatures });
    return fight;
  }
  const deeds = (fight) => tactics.plan(fight, "suspect").commands.map((command) => command.do);

  it("fills both actions, less what it has declared", () => {
    const fight = raid();
    expect(deeds(fight)).toEqual(["shoot", "shoot"]);
    const [first] = tactics.plan(fight, "suspect").commands;
    expect(deeds(player(fortDole)(fight, fortDole.turns.declare(fight, first)).after)).toEqual(["shoot"]);
  });

  it("readies its gun, and with none closes in", () => {
    expect(deeds(raid(({ gun }) => (gun.unready = true)))).toEqual(["ready", "shoot"]);
    expect(deeds(raid(({ suspect, officer }) => ((suspect.items = {}), (officer.position = [40, 0, 0]))))).toEqual([
      "dash",
      "dash",
    ]);
  });

  it("ends its dash beside a friend who stands in its place", () => {
    const unarmed = ({ suspect, officer }) => {
      Object.assign(suspect, { items: {}, footprint: [1, 1] });
      officer.position = [40, 0, 0];
    };
    const endOf = (fight) => tactics.plan(fight, "suspect").commands[0].to;
    const taken = endOf(raid(unarmed));
    const [x, y] = endOf(
      raid((all) => {
        unarmed(all);
        all.creatures.friend = { ...all.suspect, position: taken };
      }),
    );
    expect(Math.hypot(x - taken[0], y - taken[1])).toBeCloseTo(1);
  });

  it("takes a gun from the compendium in hand, unless its hand is full or tied", () => {
    const { suspect } = raid().creatures;
    const gun = { ...Object.values(suspect.items).find(({ range: kind }) => kind === "ranged"), held: false };
    const holders = [{ ...suspect, items: {} }, suspect, { ...suspect, items: {}, handsTied: true }];
    expect(holders.map((holder) => fortDole.readied(gun, holder, [])[0].held)).toEqual([true, false, false]);
  });

  it("fires no burst through a civilian", () => {
    const automatic = ({ gun }) => Object.assign(gun, { automatic: true, magazine: 30, loaded: 30, recoil: 2 });
    expect(tactics.plan(raid(automatic), "suspect").shots).toBeGreaterThan(1);
    const shielded = raid((all) => {
      automatic(all);
      all.creatures.hostage = { ...all.suspect, role: "civilian", position: [6, 0, 0] };
    });
    expect(tactics.plan(shielded, "suspect").shots).toBe(1);
  });

  it.each([{ surrendered: true }, { handsTied: true }, { heldBy: ["officer"] }])("does nothing when %o", (figures) => {
    expect(
      tactics.plan(
        raid(({ suspect }) => Object.assign(suspect, figures)),
        "suspect",
      ),
    ).toMatchObject({ why: "restrained", commands: [] });
  });
});

describe("a gangster of GURPS", () => {
  function street(yards, figures = {}) {
    const gangster = named(gurps, "gangster", false, { position: [0, 0, 0], ...figures });
    gangster.items = pickBy(gangster.items, (_, name) => name.startsWith("Fragmentation"));
    return fightOf(gurps, { gangster, trooper: named(gurps, "trooper", true, { position: [yards, 0, 0] }) });
  }

  it("holds a grenade whose fragments a miss could bring back to it", () => {
    expect(gurps.tactics.plan(street(12), "gangster")).toMatchObject({ why: "endangersOwn", commands: [] });
  });

  it("throws at a distant foe's feet, remembers whose, and has then had its turn", () => {
    const { commands, at } = gurps.tactics.plan(street(24), "gangster");
    expect([at, commands]).toMatchObject(["trooper", [{ do: "throw", position: [24, 0, 0] }]]);
    const { after } = player(gurps)(street(24), commands[0]);
    expect([after.creatures.gangster.lastAttack.at, gurps.tactics.hasYetToAct(after, "gangster")]).toEqual([
      "trooper",
      false,
    ]);
  });

  it.each([
    [{}, 5],
    [{ speed: 6.75 }, 6],
    [{ hp: 1 }, 3],
    [{ speed: 6, posture: "crouching" }, 4],
    [{ speed: 6, posture: "crawling" }, 2],
    [{ posture: "prone" }, 1],
    [{ crippled: ["left-leg"] }, 1],
  ])("spends its turn advancing on a foe who is out of range: %o", (figures, yards) => {
    const fight = street(60, { speed: 5, ...figures });
    const plan = gurps.tactics.plan(fight, "gangster");
    expect(plan).toMatchObject({ why: "getsInRange", commands: [{ do: "approach", at: "trooper" }] });
    const { after } = player(gurps)(fight, plan.commands[0]);
    expect(after.creatures.gangster.position).toEqual([yards, 0, 0]);
    expect(gurps.tactics.hasYetToAct(after, "gangster")).toBe(false);
  });

  it.each([
    [50, undefined, "approach", "other"],
    [50, "trooper", "approach", "trooper"],
    [24, undefined, "throw", "other"],
    [24, "trooper", "approach", "trooper"],
  ])("with a second foe %s yards off, and told to attack %s, would %s at %s", (yards, told, deed, at) => {
    const fight = street(60);
    fight.creatures.other = named(gurps, "trooper", true, { position: [0, yards, 0] });
    expect(gurps.tactics.plan(fight, "gangster", told)).toMatchObject({ at, commands: [{ do: deed }] });
  });

  it("drops an advance on a foe who has come into range", () => {
    const command = { do: "approach", by: "gangster", at: "trooper" };
    expect([60, 24].map((yards) => gurps.tactics.isSensible(street(yards), command))).toEqual([true, false]);
  });

  it("stops short of where another stands", () => {
    const fight = street(60, { speed: 5 });
    fight.creatures.mate = named(gurps, "gangster", false, { position: [5, 0, 0] });
    const { after } = player(gurps)(fight, { do: "approach", by: "gangster", at: "trooper" });
    expect(after.creatures.gangster.position).toEqual([4, 0, 0]);
  });

  it.each([
    [
      "squares of a yard",
      [1, 0],
      [0, 1],
      [
        [4, 3],
        [4, 2],
        [4, 1],
      ],
    ],
    [
      "squares of 2 yards",
      [2, 0],
      [0, 2],
      [
        [4, 2],
        [4, 0],
        [2, 2],
      ],
    ],
    ["hexes", [1, 0], [0.5, 0.866], [[4, 0.866 * 2]]],
  ])("ends on a space of its own, on %s", (_grid, across, down, places) => {
    let fight = street(60);
    fight.creatures.trooper.position = [60, 30, 0];
    Object.values(fight.rooms)[0].grid = { middle: [0, 0], across, down };
    for (const by of places.keys()) fight.creatures[`g${by}`] = named(gurps, "gangster", false, { speed: 5 });
    for (const by of places.keys()) fight = player(gurps)(fight, { do: "approach", by: `g${by}`, at: "trooper" }).after;
    expect(places.map((_, by) => fight.creatures[`g${by}`].position.slice(0, 2))).toEqual(places);
  });

  it.each([
    ["outOfRange", ({ gangster }) => (gangster.speed = 0)],
    ["noAttack", ({ gangster }) => (gangster.items = {})],
    ["hidden", ({ gangster }) => (gangster.hidden = true)],
    ["seesNobody", ({ trooper }) => (trooper.hidden = true)],
    ["outOfRange", ({ trooper }) => (trooper.unconscious = true)],
  ])("stays where it is: %s", (why, change) => {
    const fight = street(60);
    change(fight.creatures);
    expect(gurps.tactics.plan(fight, "gangster")).toMatchObject({ why, commands: [] });
  });

  it("beats out its flames first", () => {
    expect(gurps.tactics.plan(street(24, { burning: "part" }), "gangster").why).toBe("putsOut");
  });
});

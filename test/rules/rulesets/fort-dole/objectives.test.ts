import { describe, expect, it } from "vitest";
import { english, russian } from "../../../../lang/index.ts";
import { planningTools, resolve } from "../../../../src/rules/resolve.ts";
import { parse } from "../../../../src/rules/schema.ts";
import { STRANGER, viewFor } from "../../../../src/rules/view.ts";
import { actionsInMarkdown } from "../../../../src/text/markdown/actions.ts";
import { piecesOf } from "../../../../src/text/markdown/lines.ts";
import { dictionaryOf, translatorFrom } from "../../../../src/text/translator.ts";
import { frozen, refusalOf, told } from "../../../support/rules.ts";
import { act, aimed, armed, DOOR, END, idle, ITEMS, NEAR, on, play, refused, rules } from "./game.ts";

const [debrief, next, cuff] = [{ do: "debrief" }, { do: "next-mission" }, on("cuff")];
const kill = (id) => ({ do: "harm", at: [id], damage: 100 });
const GIVES_UP = { ...NEAR, surrendered: true };
const HOSTAGE = { role: "civilian", position: [0, -1] };
const BEHIND_THE_DOOR = { walls: DOOR, z: { position: [5, 0] }, b: { position: [0, 0.2] } };
const players = viewFor(STRANGER, rules, () => false);

const goal = (objective, setup = {}) => ({ ...setup, objectives: { it: objective } });
const progress = (steps, objective, setup) => play(steps, goal(objective, setup)).room.progress.it ?? "open";
const reported = ({ events }) =>
  events.filter(({ type }) => type === "reported").map(({ kind, name }) => `${kind} ${name}`);
const after = (encounter, ...commands) =>
  commands.reduce(
    (last, command) => resolve(rules, frozen(last.after), parse(rules.command, command), planningTools()),
    { after: encounter },
  );

describe("an objective", () => {
  const arrest = { goal: "arrest", at: "z" };
  it("to arrest is met by cuffs, and not by a surrender", () => {
    expect(progress(idle("a"), arrest, { z: GIVES_UP })).toBe("open");
    expect(play(cuff, goal(arrest, { z: GIVES_UP })).story).toContain("Objective met: Arrest z");
  });
  it("fails when its target dies, even after it was met", () =>
    expect(progress([cuff, kill("z")], arrest, { z: GIVES_UP })).toBe("failed"));
  it("does not tell of a death that nobody saw, until somebody does", () => {
    expect(progress(kill("z"), arrest, BEHIND_THE_DOOR)).toBe("open");
    expect(players.encounter(play(kill("z"), BEHIND_THE_DOOR).encounter).rooms.room.record).toEqual({});
    expect(progress([kill("z"), act("door", "a", { door: "door", how: "open" })], arrest, BEHIND_THE_DOOR)).toBe(
      "failed",
    );
  });
  it("to rescue is met by a rescue", () =>
    expect(progress(on("rescue"), { goal: "rescue", at: "z" }, { z: HOSTAGE })).toBe("met"));
  it("to find someone is met on sight, and stays met", () => {
    const [find, open] = [{ goal: "find", at: "z" }, act("door", "a", { door: "door", how: "open" })];
    expect(progress(idle("a"), find, BEHIND_THE_DOOR)).toBe("open");
    expect(progress(idle("a"), find, { z: { hidden: true } })).toBe("open");
    expect(progress([open, act("shut", "a", { door: "door" })], find, BEHIND_THE_DOOR)).toBe("met");
  });
  it("to find an item is met when an officer carries it", () => {
    const floor = { x: { item: { type: "gear", name: "Ledger" }, position: [0, 0] } };
    const find = { goal: "find", name: " ledger" };
    expect([idle("a"), act("pick-up", "a")].map((step) => progress(step, find, { floor }))).toEqual(["open", "met"]);
  });
  it("about a trap follows its fate", () => {
    const trap = (more) => ({ traps: { t: { item: ITEMS.bomb, position: [50, 50], ...more } } });
    const of = (what, more) => progress(idle("a"), { goal: what, thing: "t" }, trap(more));
    expect([of("defuse"), of("defuse", { state: "defused" }), of("defuse", { state: "exploded" })]).toEqual([
      "open",
      "met",
      "failed",
    ]);
    expect([of("find"), of("find", { found: true })]).toEqual(["open", "met"]);
    expect(
      progress([idle("a"), { do: "remove", thing: "t" }], { goal: "defuse", thing: "t" }, trap({ state: "defused" })),
    ).toBe("met");
  });
  it("about every suspect is judged at the end, so that the team cannot count them", () => {
    const of = (steps, y) => progress(steps, { goal: "arrest" }, { z: GIVES_UP, y });
    expect([of(cuff, HOSTAGE), of([cuff, debrief], HOSTAGE), of([cuff, debrief], {})]).toEqual([
      "open",
      "met",
      "failed",
    ]);
    expect(of(kill("y"), {})).toBe("failed");
  });
  it("that is secret is unknown to the players until it is met", () => {
    const known = (steps) => {
      const { encounter, events } = play([{ do: "brief" }, steps], goal({ ...arrest, secret: true }, { z: GIVES_UP }));
      return [
        Object.keys(players.encounter(encounter).rooms.room.objectives),
        told(rules, players.events(events)).includes("Arrest z"),
      ];
    };
    expect([known([]), known([kill("z"), debrief]), known(cuff)]).toEqual([
      [[], false],
      [[], false],
      [["it"], true],
    ]);
  });
  it("takes the GM's word until the GM takes it back", () => {
    const mark = (ruling) => ({ do: "mark-objective", objective: "it", ruling });
    const of = (...steps) => progress(steps, arrest, {});
    expect([of(mark("met"), kill("z")), of(mark("met"), kill("z"), mark("none")), of(debrief, mark("met"))]).toEqual([
      "met",
      "failed",
      "met",
    ]);
  });
  it("is refused if it makes no sense, or is there already", () => {
    const add = (more) => ({ do: "add-objective", ...more });
    const faults = [
      { goal: "arrest", at: "a" },
      { goal: "rescue", at: "z" },
      { goal: "defuse", at: "z" },
      { goal: "other", name: " " },
      arrest,
    ];
    expect(faults.map((each) => refused(add(each), goal(arrest)))).toEqual([
      "notSuspect",
      "notCivilian",
      "noGoal",
      "noGoal",
      "sameObjective",
    ]);
    expect([refused({ do: "brief" }), refused([], goal({ goal: "arrest", at: "nobody" }))]).toEqual([
      "noBriefing",
      "unknownName.creature",
    ]);
  });
});

describe("a debriefing", () => {
  const shot = aimed("skull", {}, { at: "y" });
  it("lists arrests, rescues, deaths and wrongful killings, with who answers for each", () => {
    const creatures = { h: HOSTAGE };
    const game = play([cuff, on("rescue", { at: "h", helpers: ["b"] }), END, shot, debrief], {
      z: GIVES_UP,
      y: { position: [0, -5] },
      creatures,
    });
    expect(reported(game)).toEqual(["arrested z", "rescued h", "dead y", "wrongful y"]);
    expect(game.story).toMatch(
      /Arrested: z \(by a\)[^]*Rescued: h \(by a, b\)[^]*Wrongful killing: y \(suspect; killed by a\)/,
    );
  });
  it("does not call the killing of an armed suspect wrongful", () =>
    expect(reported(play([shot, debrief], { y: { position: [0, -5], ...armed("pistol") } }))).toEqual(["dead y"]));
  it("counts those who die of their wounds as the mission ends", () => {
    const game = play(
      { ...debrief, dice: { survival: 1 } },
      goal({ goal: "arrest", at: "z" }, { z: { damage: 45, handsTied: true } }),
    );
    expect([reported(game), game.room.progress]).toEqual([["dead z"], { it: "failed" }]);
  });
  it("remembers one whose token is gone", () => {
    const { encounter } = play(cuff, goal({ goal: "arrest", at: "z" }, { z: GIVES_UP }));
    const { z: _gone, ...creatures } = encounter.creatures;
    const ended = after({ ...encounter, creatures }, debrief);
    expect([reported(ended), ended.after.rooms.room.progress]).toEqual([["arrested z"], { it: "met" }]);
  });
  it("keeps from the players a death that they never saw, and the stress of officers that are not theirs", () => {
    const { events } = play([kill("z"), debrief], BEHIND_THE_DOOR);
    const seen = viewFor({ gm: false, observes: (id) => id === "a" }, rules, () => false).events(events);
    expect([reported({ events }), reported({ events: seen })]).toEqual([["dead z"], []]);
    expect(seen.filter(({ type }) => type === "officer").map(({ who }) => who)).toEqual(["a"]);
  });
  it.each([
    [
      "en",
      english,
      [
        "Debriefing: Dawn",
        "**Objectives**: 1 of 1 met",
        "- Arrest z · met",
        "**Arrests**: 1",
        "- z · by a",
        "**Rescues**: 0",
        "- b · 20 of 20 · at the limit",
        "symptoms: Nightmares, no. 2",
      ],
    ],
    [
      "ru",
      russian,
      [
        "Итоги задания: Dawn",
        "**Задачи**: выполнено 1 из 1",
        "- Задержать: z · выполнена",
        "**Задержания**: 1",
        "- b · 20 из 20 · на пределе",
        "симптомы: Nightmares, № 2",
      ],
    ],
  ])("is copied as text in %s", (lang, strings, lines) => {
    const b = { stress: 20, symptoms: [{ roll: 1 }, { roll: 2 }] };
    const { encounter } = play(
      cuff,
      goal({ goal: "arrest", at: "z" }, { title: "Dawn", z: GIVES_UP, b, house: { symptoms: ["Nightmares"] } }),
    );
    const action = { events: after(encounter, debrief).events, nameOf: (id) => id };
    const [text] = piecesOf(actionsInMarkdown(rules, [action], translatorFrom(dictionaryOf(lang, strings))));
    for (const line of lines) expect(text).toContain(line);
  });
});

describe("a new mission", () => {
  const planned = goal({ goal: "arrest", at: "z" }, { title: "Dawn", briefing: "Go.", z: GIVES_UP });
  it("starts with no briefing, and does not count the last one's arrests and dead", () => {
    const { encounter, room } = play([cuff, kill("y"), debrief, next], planned);
    expect([room.title, room.briefing, room.objectives, room.progress, room.debriefed]).toEqual([
      "",
      "",
      {},
      {},
      false,
    ]);
    expect(reported(after(encounter, debrief))).toEqual([]);
    expect(reported(after(encounter, kill("z"), debrief))).toEqual(["dead z"]);
  });
  it("keeps a briefing that was written for it", () => {
    expect(play(next, planned).room.title).toBe("Dawn");
    const { room } = play([cuff, debrief, { do: "brief", title: "Dusk" }, next], planned);
    expect([room.title, room.briefing, room.objectives]).toEqual(["Dusk", "", {}]);
  });
  it("debriefs the last one if the GM has not", () => {
    const game = play([cuff, next], planned);
    expect([reported(game), game.room.title]).toEqual([["arrested z"], ""]);
  });
});

describe("a mission of several rooms", () => {
  const { encounter } = play([], { z: GIVES_UP });
  const { room } = encounter.rooms;
  const y = { ...encounter.creatures.y, room: "cellar" };
  const two = {
    ...encounter,
    rooms: { room, cellar: { ...room, name: "Cellar" } },
    creatures: { ...encounter.creatures, y },
  };
  const brief = {
    do: "brief",
    room: "room",
    title: "Dawn",
    rooms: ["cellar"],
    objectives: [{ goal: "arrest", at: "y" }],
  };
  it("keeps an objective with its target, and is debriefed whole from any of them", () => {
    const ended = after(two, brief, { do: "cuff", by: "a", at: "z" }, { ...debrief, room: "cellar" });
    expect(Object.values(ended.after.rooms.cellar.objectives)).toMatchObject([{ name: "y" }]);
    expect(told(rules, ended.events)).toMatch(
      /The mission is over: Dawn[^]*Objective \(failed\): Arrest y[^]*Arrested: z/,
    );
    expect(after(ended.after, next).after.rooms.cellar).toMatchObject({ partOf: "", debriefed: false });
  });
  it("does not take a room from another mission", () =>
    expect(refusalOf(rules, () => after(two, { do: "brief", room: "cellar", title: "Dusk" }, brief))).toBe(
      "otherMission",
    ));
});

it("exports a mission under way as a scenario that goes on from there", () => {
  const { encounter } = play(
    cuff,
    goal({ goal: "arrest", at: "z" }, { title: "Dawn", z: { ...GIVES_UP, name: "Boss" } }),
  );
  const read = rules.scenario.read(JSON.parse(JSON.stringify(rules.scenario.write(encounter, "room"))));
  const ended = after(read.encounter, debrief);
  expect(told(rules, ended.events)).toContain("Arrested: Boss (by a).");
  expect(rules.scenario.outcome(ended.after, []).objectives).toEqual({ it: "met" });
});

it("credits an arrest to officers alone", () => {
  const { room } = play(on("cuff", { by: "y" }), { z: GIVES_UP, y: { position: [2, 0] } });
  expect(Object.values(room.record)).toMatchObject([{ fate: "arrested", officers: [] }]);
});

it("counts a bomb that the team never found against them, since they heard it go off", () => {
  const setup = goal({ goal: "defuse" }, { traps: { t: { item: ITEMS.bomb, position: [50, 50] } } });
  const spring = { do: "spring-trap", thing: "t" };
  expect(play(spring, setup).room.progress.it).toBe("failed");
  const { events } = play([spring, debrief], setup);
  expect(reported({ events: players.events(events) })).toEqual([expect.stringMatching(/^exploded /)]);
});

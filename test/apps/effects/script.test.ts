import { maxBy, range } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { floatsOf } from "../../../src/apps/effects/floats.ts";
import { scriptOf } from "../../../src/apps/effects/script.ts";
import { mazeworld } from "../../../src/rules/rulesets/mazeworld/index.ts";
import { spectaclesSeen } from "../../../src/rules/spectators.ts";
import { outcomeOf } from "../../../src/text/report/index.ts";
import * as raid from "../../rules/rulesets/fort-dole/game.ts";
import { attack, END, laid, move, plant, play, toss, translator } from "../../rules/rulesets/mazeworld/game.ts";

const TOKENS = { a: { x: 1, y: 0 }, z: { x: 2, y: 0 }, y: { x: 2, y: 5 }, b: { x: 4, y: 0 } };
const middleOf = (side) => ({ x: side, y: 9 });

const MAP = {
  creature: (id) => TOKENS[id] && { at: TOKENS[id] },
  site: ({ creature, astray, side }) =>
    (creature || side) && { at: (!astray && TOKENS[creature]) || middleOf(side), reach: () => ({ radius: 3 }) },
  hears: ({ roomId, creature }) => !!(roomId ?? creature),
  colorOf: (gas) => ({ "tear-gas": 7 })[gas],
};

function actionOf(events, { rules = mazeworld, unseen = "", plays = "", stage = MAP } = {}) {
  const spectacles = spectaclesSeen(rules, { events, whole: true }, (id) => id !== unseen);
  const { victims } = outcomeOf(rules, [{ events, nameOf: String }], translator);
  return { spectacles, results: floatsOf(victims, spectacles, translator), stage, plays: (id) => id === plays };
}

const script = (steps, how?) => scriptOf([actionOf(play(steps).events, how)]);
const inBrief = (list) => list.map(({ kind, name, text, start }) => `${start} ${text ?? kind ?? name}`);
const drawn = (steps, how?) => script(steps, how).cues.filter(({ kind }) => kind !== "result");

describe("a grenade", () => {
  it("flies to its target, sends fragments at those whom they hit, and then shows the results", () => {
    const { cues, sounds } = script(toss("frag", { part: "torso" }));
    expect(cues).toMatchObject([
      { kind: "throw", start: 0, from: TOKENS.a, to: TOKENS.z },
      { kind: "blast", start: 650, at: TOKENS.z, hits: [TOKENS.z, TOKENS.y] },
      ...[0, 1].map(() => ({
        kind: "result",
        start: 1000,
        text: expect.stringMatching(/^\+\d+% Pain$/),
        tone: "harm",
      })),
    ]);
    expect(inBrief(sounds)).toEqual(["650 blast"]);
  });
  it("that misses comes down elsewhere, where only gas comes of it", () => {
    expect(inBrief(script(toss("he", { attack: 3 })).cues)).toEqual(["0 throw", "650 fizzle", "650 Miss"]);
    expect(drawn(toss("tear-gas", { attack: 3 }))).toMatchObject([
      { to: middleOf(2) },
      { kind: "gas", at: middleOf(2), color: 7 },
    ]);
  });
  it("has no arc from an unseen thrower", () =>
    expect(inBrief(drawn(toss("molotov"), { unseen: "a" }))).toEqual(["0 fire"]));
  it("whites out only the player whose creature it blinds", () => {
    const kinds = (plays) => drawn(toss("flash"), { plays }).map(({ kind }) => kind);
    expect([kinds("y"), kinds("a")]).toEqual([
      ["throw", "whiteOut", "flashbang"],
      ["throw", "flashbang"],
    ]);
  });
  it("is only heard with no map", () => {
    const { cues, sounds, explosions } = script(toss("he"), { stage: { ...MAP, creature: () => {}, site: () => {} } });
    expect([cues, inBrief(sounds)]).toEqual([[], ["0 blast"]]);
    expect(explosions).toMatchObject([{ burst: undefined, explosion: { item: "he", at: { side: 2 } } }]);
  });
});

describe("a device", () => {
  it("goes off after the link before it", () => {
    const steps = [laid("mine", 3), laid("mine", 3, { as: "e" }), toss("he", {}, { at: undefined, side: 3 })];
    expect(inBrief(drawn(steps))).toEqual(["0 throw", "650 blast", "1030 blast", "1410 blast"]);
  });
  it("fires its cone at the one who trips it", () =>
    expect(drawn([laid("claymore", 1, { facing: 2 }), move("z", 1, { dice: { part: "torso" } })])).toMatchObject([
      { kind: "cone", from: middleOf(1), to: TOKENS.z, hits: [TOKENS.z] },
    ]));
  it("ticks in its timer's last turn alone", () => {
    const heard = (...more) => inBrief(script([plant("timed", { timer: 2 }), END, ...more]).sounds);
    expect([heard(), heard(END)]).toEqual([[], ["0 timer"]]);
  });
});

describe("an attack", () => {
  const burst = attack("pistol", { attack: [9, 3, 9], part: "torso" }, { shots: 3 });

  it("has a tracer and a report for each round", () => {
    expect(drawn(burst)).toMatchObject([true, false, true].map((hit) => ({ kind: "shot", to: TOKENS.z, hit })));
    expect(inBrief(script(burst).sounds)).toEqual(["0 shot", "80 shot", "160 shot"]);
  });
  it.each(["a", "z"])("is only heard if %s is unseen", (unseen) =>
    expect([drawn(burst, { unseen }), script(burst, { unseen }).sounds.length]).toEqual([[], 3]),
  );
  it("in melee is a silent blow", () => {
    const { cues, sounds } = script(attack("knife", { attack: 3 }));
    expect([inBrief(cues), sounds]).toEqual([["0 blow", "140 Miss"], []]);
  });
  it("in Fort Dole hits with as many rounds as its verdict says", () => {
    const { events } = raid.play(raid.burst(5, { attack: 12 }));
    const { count } = events.find(({ kind }) => kind === "hits");
    const shots = scriptOf([actionOf(events, { rules: raid.rules })]).cues.filter(({ kind }) => kind === "shot");
    expect(shots.map(({ hit }) => hit)).toEqual(range(5).map((round) => round < count));
  });
});

describe("a card of several", () => {
  const [thrown, silent] = [actionOf(play(toss("he")).events), actionOf([])];
  const throwsOf = (actions) => scriptOf(actions).cues.flatMap(({ kind, start }) => (kind === "throw" ? start : []));

  it("plays them in turn, with no pause for one that shows nothing", () =>
    expect(throwsOf([silent, thrown, silent, thrown])).toEqual([0, 950]));
  it("plays sixty in a few seconds", () => {
    const sixty = range(60).map(() => thrown);
    expect(new Set(throwsOf(sixty)).size).toBe(60);
    expect(maxBy(scriptOf(sixty).cues, ({ start }) => start).start).toBe(7000);
  });
});

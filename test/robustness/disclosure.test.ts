import { omit, sumBy } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { illustrated } from "../../src/referee/cards/illustrating.ts";
import { isGlimpse } from "../../src/rules/glimpse.ts";
import { newsOf } from "../../src/rules/news.ts";
import { DISCLOSURES, roleOf, viewFor } from "../../src/rules/view.ts";
import { witness } from "../../src/rules/witness.ts";
import { actionsInMarkdown } from "../../src/text/markdown/actions.ts";
import { piecesOf } from "../../src/text/markdown/lines.ts";
import { outcomeOf } from "../../src/text/report/index.ts";
import { FULL_MATRIX } from "../support/matrix.ts";
import { translator } from "../support/rules.ts";
import { CASTS, FRIEND, HERO } from "./cast.ts";
import { playAll, startOf } from "./encounters.ts";
import { Secrets } from "./invariants.ts";
import { mazeOf } from "./maze.ts";

const SAMPLE = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? (FULL_MATRIX ? 20 : 5)) };
const sequences = fc.sample(fc.array(fc.nat(), { minLength: 50, maxLength: 50 }), SAMPLE);

const isCharacter = (id) => id === HERO || id === FRIEND;
const playerOf = (hero, disclosure) => {
  const owns = (id) => id === hero;
  return { gm: false, observes: owns, plays: owns, owns, disclosure };
};
const everyPlayer = (disclosure) => ({ ...playerOf("", disclosure), plays: isCharacter });

describe.each(CASTS.map((cast) => mazeOf(cast)))("what players are shown of any fight in $id", (cast) => {
  const { rules } = cast;
  const fights = sequences.map((seeds) =>
    playAll(cast, seeds).map(({ before, command, resolution }) => {
      const seen = witness(rules, before, command, resolution);
      const events = illustrated(rules, before, resolution.after, seen.events);
      return { ...seen, ...resolution, before, by: command.by, events, touched: [...seen.touched] };
    }),
  );
  const actions = fights.flat();

  function toldTo(action, user, shutOut = false) {
    const view = viewFor(user, rules, action.isHidden);
    const { events } = newsOf(rules, action, { view, owns: user.owns, shutOut });
    return { view, events, nameOf: (id) => (view.sees(id) && action.before.creatures[id]?.name) || "Someone" };
  }
  const glimpsesFor = (user) =>
    actions.flatMap((action) =>
      toldTo(action, user)
        .events.filter(isGlimpse)
        .map((glimpse) => ({ glimpse, action })),
    );

  it.each(DISCLOSURES)("names nothing hidden, with the setting at %s", (disclosure) => {
    for (const fight of fights) {
      const secrets = new Secrets(rules);
      secrets.follow(startOf(cast));
      for (const action of fight) {
        secrets.follow(action.after, action.events);
        for (const user of [playerOf(HERO, disclosure), everyPlayer(disclosure)]) {
          const told = toldTo(action, user);
          const text = piecesOf(actionsInMarkdown(rules, [told], translator, true)).join("\n");
          secrets.check(text);
          expect(text).not.toMatch(/MW\\?\.|{\w+}|undefined|NaN|\[object/);
          const unseen = told.events.filter(({ who, hidden }) => hidden || (who && !told.view.sees(who)));
          expect(unseen.filter((event) => event.hidden || roleOf(rules, event) !== "beat")).toEqual([]);
        }
      }
    }
  });

  it("gives a foe's true state in words, and by default no figure, bar or working", () => {
    const glimpses = glimpsesFor(playerOf(HERO, "looks"));
    expect(glimpses.filter(({ glimpse }) => glimpse.change === "harmed").length).toBeGreaterThan(3);
    for (const { glimpse, action } of glimpses) {
      const creature = action.after.creatures[glimpse.who];
      if (creature) expect(glimpse.state).toBe(rules.stateOf(creature));
      JSON.stringify(glimpse, (_, value) => (expect(value).not.toBeTypeOf("number"), value));
      // Its token's icon says the same.
      const icon = creature && rules.statuses.find(({ id }) => id === "bleeding");
      if (icon) expect(glimpse.signs.some(({ sign }) => sign.startsWith("bleeding"))).toBe(icon.holds(creature));
    }
    for (const action of actions) {
      const told = toldTo(action, playerOf(HERO, "looks"));
      // What a Fort Dole officer has observed is earned.
      const events = told.events.filter(({ type }) => type !== "seen");
      const foes = outcomeOf(rules, [{ ...told, events }], translator).victims.filter(({ id }) => id !== HERO);
      for (const { state, results, bar, working, prognosis } of foes)
        expect([`${state} ${results.join()}`.match(/\d/), bar, working, prognosis]).toEqual([
          null,
          undefined,
          undefined,
          "",
        ]);
    }
  });

  it("adds at the second level the damage that the player's own creature dealt, and nothing else", () => {
    const dealt = glimpsesFor(playerOf(HERO, "damage")).filter(({ glimpse }) => Object.keys(glimpse.damage).length);
    expect(dealt.length).toBeGreaterThan(0);
    for (const { glimpse, action } of dealt) {
      const result = action.events.find(({ type, who }) => type === "result" && who === glimpse.who);
      expect(glimpse.damage).toEqual(result.dealt.find(({ by }) => by === HERO).damage);
      for (const figure of Object.keys(glimpse.damage))
        expect(sumBy(result.dealt, ({ damage }) => damage[figure] ?? 0)).toBeLessThanOrEqual(
          rules.appearances.damageIn(result)[figure],
        );
    }
    for (const action of actions) {
      const [first, second] = ["looks", "damage"].map((disclosure) =>
        toldTo(action, playerOf(HERO, disclosure)).events.map((event) =>
          isGlimpse(event) ? omit(event, ["damage"]) : event,
        ),
      );
      expect(second).toEqual(first);
    }
  });

  it("gives at the third level the GM's results for those in sight", () => {
    expect(glimpsesFor(playerOf(HERO, "all"))).toEqual([]);
    for (const action of actions) {
      const { view } = toldTo(action, playerOf(HERO, "all"));
      const results = (events) => events.filter(({ type }) => type === "result");
      const inSight = results(action.events).filter(({ who, hidden }) => !hidden && view.sees(who));
      expect(results(view.events(action.events))).toEqual(inSight);
    }
  });

  it.each(DISCLOSURES)("tells of a private roll no more of a foe than what fell due, at %s", (disclosure) => {
    for (const action of actions.filter(({ events }) => !events.some(({ due }) => due))) {
      expect(toldTo(action, everyPlayer(disclosure), true).events).toEqual([]);
      const { events } = toldTo(action, playerOf(HERO, disclosure), true);
      expect(events.filter((event) => roleOf(rules, event) !== "beat" && event.who !== HERO)).toEqual([]);
    }
  });

  it.each(DISCLOSURES)("copies what each player knows, beside their characters' results, at %s", (disclosure) => {
    const isOwnResult = (event) => isCharacter(event.who) && !["beat", "tag"].includes(roleOf(rules, event));
    const common = (events) => events.filter((event) => !isOwnResult(event)).map((event) => omit(event, ["damage"]));
    for (const action of actions) {
      const copied = common(toldTo(action, everyPlayer(disclosure)).events).filter(({ minor }) => !minor);
      for (const hero of [HERO, FRIEND])
        expect(common(toldTo(action, playerOf(hero, disclosure)).events)).toEqual(expect.arrayContaining(copied));
    }
  });
});

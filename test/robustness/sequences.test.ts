import { range, without } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { countingIds, resolve } from "../../src/rules/resolve.ts";
import { parse } from "../../src/rules/schema.ts";
import { sightIn } from "../../src/rules/sight.ts";
import { viewFor } from "../../src/rules/view.ts";
import { newsOf } from "../../src/rules/news.ts";
import { witness } from "../../src/rules/witness.ts";
import { plainStory, storyOf } from "../../src/text/story.ts";
import { FULL_MATRIX } from "../support/matrix.ts";
import { refusalOf, told, translator } from "../support/rules.ts";
import { CASTS, HERO } from "./cast.ts";
import { playAll, startOf } from "./encounters.ts";
import { checkItems, checkStored, Secrets } from "./invariants.ts";
import { mazeOf } from "./maze.ts";

/** Each number chooses one legal command, and its dice. */
const sequences = fc.array(fc.nat(), { minLength: 1, maxLength: 60, size: "max" });
const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? (FULL_MATRIX ? 15 : 5)) };

/** Runs a check, and says in its failure which steps led there. */
function afterSteps(steps, check) {
  for (const [index, step] of steps.entries()) {
    try {
      check(step);
    } catch (error) {
      const commands = steps.slice(0, index + 1).map(({ command }) => JSON.stringify(command));
      throw new Error(commands.join("\n"), { cause: error });
    }
  }
}

const owns = (id) => id === HERO;
const PLAYER = { gm: false, observes: owns };

/** The card as the hero's player reads it, and the encounter that their windows are then drawn from. */
function shownOf(rules, { before, command, resolution }) {
  const seen = witness(rules, before, command, resolution);
  const view = viewFor(PLAYER, rules, seen.isHidden);
  const action = { ...seen, by: command.by, touched: [...seen.touched] };
  const { events } = newsOf(rules, action, { view, owns, shutOut: false });
  const story = storyOf(rules, events, translator, (id) => (view.sees(id) ? before.creatures[id]?.name : "Someone"));
  const { isHidden, inSight } = sightIn(rules, resolution.after);
  return JSON.stringify([
    plainStory(story, translator),
    viewFor(PLAYER, rules, isHidden, inSight).encounter(resolution.after),
  ]);
}

const MAZES = CASTS.map((cast) => mazeOf(cast));
/** On a map, time passes and moves arrive at once only outside combat. */
const CALM = MAZES.filter(({ rules }) => rules.space.kind === "map").map((cast) => ({
  ...cast,
  id: `${cast.id}, outside combat`,
  calm: true,
}));

it.each([
  ["fort-dole", "set-trap search defuse spring-trap reveal-trap door-opened pass-time"],
  ["fort-dole", "brief add-objective mark-objective drop-objective debrief next-mission"],
  ["gurps", "plant detonate defuse pick-up set-off move-charge edit-charge remove-charge pass"],
])("random play in %s reaches %s", (id, kinds) => {
  const played = [...MAZES, ...CALM]
    .filter(({ rules }) => rules.id === id)
    .flatMap((cast) => range(16).flatMap((fight) => playAll(cast, range(fight * 60, fight * 60 + 60))));
  expect(without(kinds.split(" "), ...played.map(({ command }) => command.do))).toEqual([]);
});

describe.each([...MAZES, ...CALM])("any legal sequence of actions in $id", (cast) => {
  const { rules } = cast;

  it("may begin with the hero's throw", () => {
    const tools = { dice: new Dice(seededRandom(1)), newId: countingIds() };
    expect(resolve(rules, startOf(cast), parse(rules.command, cast.toss()), tools).changes.length).toBeGreaterThan(1);
  });

  it("keeps figures that the schemas accept, and is told or refused in words", () => {
    const kinds = new Set();
    const refused = (refusal) =>
      refusalOf(rules, () => {
        throw refusal;
      });
    const property = fc.property(sequences, (seeds) => {
      for (const { command, resolution } of playAll(cast, seeds, refused)) {
        checkStored(rules, resolution.after);
        told(rules, resolution.events);
        kinds.add(command.do);
      }
    });
    fc.assert(property, RUNS);
    expect(kinds.size).toBeGreaterThan(rules.command.options.length / 2);
  });

  it("neither makes nor loses an item, but by use", () => {
    const property = fc.property(sequences, (seeds) =>
      afterSteps(playAll(cast, seeds), ({ before, command, resolution }) =>
        checkItems(before, resolution.after, [command]),
      ),
    );
    fc.assert(property, RUNS);
  });

  it("shows a player no name that their characters could not know", () => {
    const property = fc.property(sequences, (seeds) => {
      const secrets = new Secrets(rules);
      secrets.follow(startOf(cast));
      expect(secrets.names).toEqual(expect.arrayContaining(["Lurker 1", "Lurker 2"]));
      afterSteps(playAll(cast, seeds), (step) => {
        secrets.follow(step.resolution.after, step.resolution.events);
        secrets.check(shownOf(rules, step));
      });
    });
    fc.assert(property, RUNS);
  });

  it("refuses a player in words that name nothing hidden", () => {
    const refused = ({ reason }, command, encounter) => {
      const { isHidden, inSight } = sightIn(rules, encounter);
      if (
        command.by !== HERO ||
        !viewFor(PLAYER, rules, isHidden, inSight).mayName(Object.values(command).flat(), encounter)
      )
        return;
      const secrets = new Secrets(rules);
      secrets.follow(encounter);
      // One whom a wall hides may be aimed at, by a player who sees its token.
      const aimedAt = Object.values(command)
        .flat()
        .map((id) => encounter.creatures[id]?.name);
      secrets.check(JSON.stringify([command.do, without(Object.values(reason.data ?? {}), ...aimedAt)]));
    };
    fc.assert(
      fc.property(sequences, (seeds) => void playAll(cast, seeds, refused)),
      RUNS,
    );
  });

  it("is back at its start when its changes, stored as JSON, are taken back", () => {
    const property = fc.property(sequences, (seeds) => {
      const played = playAll(cast, seeds).map(({ resolution }) => JSON.parse(JSON.stringify(resolution)));
      const encounter = played.at(-1).after;
      for (const { path, before } of played.flatMap(({ changes }) => changes).toReversed())
        path.slice(0, -1).reduce((at, key) => at[key], encounter)[path.at(-1)] = before;
      expect(encounter).toEqual(startOf(cast));
    });
    fc.assert(property, RUNS);
  });
});

import { omit, pick } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/rules/dice.ts";
import { knownRolls } from "../../src/rules/given-dice.ts";
import { loadScenario } from "../../src/rules/scenario.ts";
import { mazeworld, scratch } from "../support/command.ts";
import { useArena } from "./arena.ts";
import { ROOM, sampledCasts } from "./cast.ts";
import { encounterOf, legalCommand, withoutClocks } from "./encounters.ts";

// With no player there, no question is waited for, as on the command line.
const arena = useArena({ seats: ["gm", "gm2", "player3"], witness: "player3" });
const STEPS = 12;

/** Swaps every key and string that `names` knows. */
const renamed = (value, names) =>
  JSON.parse(
    JSON.stringify(value).replaceAll(/"([^"\\]*)"/g, (all, text) => (names.has(text) ? `"${names.get(text)}"` : all)),
  );

/** The ids that a room's export gives to the host's creatures and items. */
function namesIn(scenario, { creatures }) {
  const names = new Map([[ROOM, "room"]]);
  for (const [id, exported] of Object.entries(loadScenario(scenario).encounter.creatures)) {
    const [uuid, creature] = Object.entries(creatures).find(([, { name }]) => name === exported.name);
    names.set(uuid, id);
    for (const [key, { name }] of Object.entries(creature.items))
      names.set(
        key,
        Object.keys(exported.items).find((each) => exported.items[each].name === name),
      );
  }
  return names;
}

/** A scene's edge stops whoever is knocked back, and a scenario has no edge. */
function inland(cast) {
  if (cast.rules.space.kind !== "map") return cast;
  const tokens = cast.scene.tokens.map((token) => ({ ...token, x: token.x + 5000, y: token.y + 5000 }));
  return { ...cast, scene: { ...cast.scene, width: 13_000, height: 12_000, tokens } };
}

/** At the host a foe is asked whether it will carry a charge, and the dice may call for a cover that was not offered. */
const mayBeRefused = (command) =>
  (command.do === "plant" && command.carried) || (command.do === "roll-cover" && !command.from);

describe.each(sampledCasts())("any legal sequence of actions at the host, in $id", (cast) => {
  const { rules } = cast;
  const now = async () => encounterOf(rules, await arena.look());

  /** Things made in play have other ids on the command line, and a command with no card has nothing to undo. */
  const suits =
    (names) =>
    (command, { quiet }) =>
      command.do === "end-turn" ||
      (!quiet && !mayBeRefused(command) && !/"[a-z\d]{16}"/i.test(JSON.stringify(renamed(command, names))));

  async function playOne(random, names) {
    const { command } = legalCommand(rules, await now(), random, { suits: suits(names) });
    // Beside a target a position counts for nothing, and a scenario refuses the two together.
    if (command.at) delete command.position;
    const known = (await arena.journal()).length;
    await arena.seed(random(1, 1e9));
    if (command.do === "end-turn") await arena.toRound((await arena.look()).round + 1);
    else {
      const answer = await arena.play("gm", command);
      expect(answer.status, JSON.stringify([command, answer])).toBe("done");
    }
    const dice = {};
    for (const card of (await arena.journal()).slice(known))
      for (const { purpose, value } of knownRolls(card.dice)) (dice[purpose] ??= []).push(value);
    return { ...renamed(command, names), dice };
  }

  /** A stack that was made in play is counted under its id. */
  const comparable = (outcome, gone, asPlace = (at) => at) => ({
    ...pick(outcome, ["turn", "sides"]),
    creatures: Object.entries(omit(outcome.creatures, gone)).map(([id, creature]) => [
      id,
      { ...omit(creature, ["carries", "loaded"]), position: creature.position?.map(asPlace) },
    ]),
  });

  it("ends as `mazeworld run` ends it, and is back at its start once it is all undone", () =>
    fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        await arena.stage(inland(cast));
        const [start, encounter, random] = [await arena.state(), await now(), seededRandom(seed)];
        const scenario = { rules: rules.id, ...rules.scenario.write(encounter, ROOM), steps: [] };
        const names = namesIn(scenario, encounter);
        while (scenario.steps.length < STEPS) scenario.steps.push(await playOne(random, names));

        const { stdout, stderr } = mazeworld(["run", "file", "--json"], scratch({ file: JSON.stringify(scenario) }));
        expect(stderr, JSON.stringify(scenario.steps)).toBe("");
        const events = (await arena.journal()).flatMap((card) => card.events);
        const atHost = rules.scenario.outcome(renamed(await now(), names), renamed(events, names));
        // At the host, the token of one who is taken away is deleted.
        const gone = scenario.steps.flatMap((step) => (step.do === "take-away" ? step.at : []));
        // A token stands on a whole pixel.
        const expected = comparable(JSON.parse(stdout), gone, (at) => expect.closeTo(at, 1));
        expect(comparable(JSON.parse(JSON.stringify(atHost)), gone)).toEqual(expected);

        expect(await arena.state()).not.toEqual(start);
        const [first] = await arena.journal();
        expect(await arena.ask({ kind: "undo", card: first.id, andLater: true })).toBe("done");
        expect(withoutClocks(rules, await arena.state())).toEqual(withoutClocks(rules, start));
      }),
      { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 1), endOnFailure: true },
    ));
});

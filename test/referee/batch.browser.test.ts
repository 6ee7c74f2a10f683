import { flattenObject, omit } from "es-toolkit";
import { beforeAll, describe, expect, it } from "vitest";
import { seededRandom } from "../../src/rules/dice.ts";
import { knownRolls } from "../../src/rules/given-dice.ts";
import { parse } from "../../src/rules/schema.ts";
import { useArena } from "../robustness/arena.ts";
import { CASTS, FOES, FRIEND, HERO, MAZEWORLD, SCENE } from "../robustness/cast.ts";
import { encounterOf, legalCommand, pickWith, withoutClocks } from "../robustness/encounters.ts";
import { mazeOf } from "../robustness/maze.ts";
import { seatStandIns } from "../robustness/random-fight.ts";
import { openAll } from "../support/cards.ts";
import { sampled } from "../support/matrix.ts";

const arena = useArena();
beforeAll(() => seatStandIns(arena));
const SEED = Number(process.env.SEED ?? 1);
const SEEDS = Array.from({ length: Number(process.env.RUNS ?? 1) }, (_, run) => SEED + run);

/** Things that are made in play get other ids each time. */
const STAGED = JSON.stringify(CASTS.map((cast) => omit(mazeOf(cast, {}), ["rules"])));
const isMade = (id) => /^[a-z\d]{16}$/i.test(id) && !STAGED.includes(id);
const anonymous = (value) =>
  Object.entries(flattenObject(value))
    .map((field) => field.join(" = ").replaceAll(/\b[a-z\d]{16}\b/gi, (id) => (isMade(id) ? "made" : id)))
    .toSorted();

/** Each action's story as the player's chat shows it, whether it has a card of its own or not. */
const STORIES = `
  const cards = [...document.querySelectorAll("#chat .chat-message .mw-card")];
  (${String(openAll)})(cards);
  const stories = cards.flatMap((card) => (card.querySelector(".mw-act") ? [...card.querySelectorAll(".mw-act")] : card));
  const ownText = ({ childNodes }) => [...childNodes].map(({ data }) => data ?? "").join("");
  return stories.map((story) => {
    const within = (selector) => [...story.querySelectorAll(selector)];
    // An action that is known only by what came of it has no sentence on a card of its own.
    const said = within(story.matches(".mw-act") ? ".mw-deed" : ".mw-sentence > span").map(ownText).join(" ");
    const lines = within(".mw-line");
    const isOfLines = lines.length && said.trim().startsWith(lines[0].querySelector("strong").textContent + ":");
    const shown = within(".mw-rolls, .mw-beat .mw-working, .mw-line").map(({ textContent }) => textContent);
    // A room is named once for several actions.
    return [isOfLines ? "" : said.replace(/^\\s*In [^:]+:/, ""), ...shown].join(" ").replaceAll(/[.\\s]+/g, " ").trim();
  }).filter(Boolean);`;

describe.each(sampled(CASTS, ({ id }) => ["mazeworld", "fort-dole"].includes(id)))(
  "many commands on one card, in $id",
  (cast) => {
    const { rules } = cast;
    const now = async () => encounterOf(rules, await arena.look());
    const outcome = async () => ({
      state: anonymous(withoutClocks(rules, await now())),
      stories: await arena.run("player1", STORIES),
    });
    const namesNothingMade = (command) =>
      !JSON.stringify(command)
        .match(/\b[a-z\d]{16}\b/gi)
        ?.some(isMade);

    async function stage(seed, turns = "at-once") {
      await arena.stage(mazeOf(cast, {}));
      await arena.set("turns", turns);
      await arena.seed(seed);
    }

    it.each(sampled(SEEDS, () => cast.id === "mazeworld"))(
      "do what they would do one by one, tell a player the same, and are undone together (seed %i)",
      async (seed) => {
        const random = seededRandom(seed);
        await stage(seed);
        const commands = [];
        while (commands.length < 8) {
          const encounter = await now();
          const isDead = (id) => encounter.creatures[id] && rules.stateOf(encounter.creatures[id]) === "dead";
          const suits = (command) => command.do !== "end-turn" && namesNothingMade(command) && !isDead(command.at);
          const { command } = legalCommand(rules, encounter, random, { suits });
          if ((await arena.outcome("gm", command)) === "done") commands.push(command);
        }
        const oneByOne = await outcome();

        await stage(seed);
        const start = await arena.state();
        await arena.resetCounts();
        expect(await arena.ask({ kind: "playMany", rules: rules.id, commands, mode: "public", scene: SCENE })).toBe(
          "done",
        );
        expect((await arena.counts()).roundTrips).toBe(3);
        expect(await outcome(), JSON.stringify(commands)).toEqual(oneByOne);

        const [card, ...more] = await arena.journal();
        expect(more).toEqual([]);
        expect(await arena.ask({ kind: "undo", card: card.id })).toBe("done");
        expect(withoutClocks(rules, await arena.state())).toEqual(withoutClocks(rules, start));
      },
    );

    it.runIf(cast.id !== "gurps").each(sampled(SEEDS, () => cast.id === "fort-dole"))(
      "resolve a declared turn as separate cards would, each in its own roll mode (seed %i)",
      async (seed) => {
        const random = seededRandom(seed);
        await stage(seed, "declare");
        const declarations = [];
        for (let tries = 0; tries < 8; tries++) {
          const encounter = await now();
          const suits = (command) =>
            !!rules.turns.declare(encounter, parse(rules.command, command)) &&
            !rules.turns.declaredBy(command.by, encounter.creatures[command.by]).length;
          if (
            Object.entries(encounter.creatures).filter(([id, each]) => !rules.turns.declaredBy(id, each).length)
              .length < 3
          )
            break;
          const { command } = legalCommand(rules, encounter, random, { suits });
          const mode = pickWith(random)(["public", "public", "gm", "blind"]);
          if ((await arena.outcome("gm", command, { mode })) === "declared") declarations.push({ command, mode });
        }
        const declared = await arena.state();
        await arena.resetCounts();
        await arena.toRound(2);
        expect((await arena.counts()).roundTrips).toBeLessThanOrEqual(5);
        const together = await outcome();
        const [{ acts }, ...more] = await arena.journal();
        expect(more).toEqual([]);

        await arena.toRound(1, "player1");
        await (await arena.seat("gm")).click("dialog [data-action=yes]");
        await arena.settled();
        expect(await arena.state()).toEqual(declared);

        await arena.run("gm", "await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))");
        for (const { command } of acts.slice(0, -1)) {
          const by = command.by ?? (command.do === "next" && (await now()).rooms[command.room].queue[command.place]);
          const { mode = "public" } = declarations.find((each) => each.command.by === by) ?? {};
          await arena.outcome("gm", command, { mode });
        }
        await arena.toRound(2);
        expect(await outcome(), JSON.stringify(declarations)).toEqual(together);
      },
    );
  },
);

describe("the GM's many commands", () => {
  const playAll = (commands, how = {}) =>
    arena.run("gm", "return game.mazeworld.playAll(...argument)", [commands, how]);
  const fire = (by) => ({ do: "attack", by, with: MAZEWORLD.itemId(2, "Glock"), at: HERO });
  const lastActs = async () => (await arena.journal()).at(-1).acts;
  const aimedAt = ({ events }) => events.find(({ type }) => type === "attacks")?.at;
  const suggested = [{ by: FOES[1] }];

  it("spare a target that has just died, and tell macros of each action", async () => {
    await arena.stage(MAZEWORLD);
    await arena.witness(`window.heard = []; Hooks.on("mazeworld.action", ({ command }) => heard.push(command.do))`);
    await playAll([{ ...MAZEWORLD.harming(HERO), pain: 900 }, fire(FOES[0]), fire(FOES[1])], { suggested });
    const [, passed, afresh] = await lastActs();
    expect([passed.untold.why, aimedAt(afresh)]).toEqual(["passedOver", FRIEND]);
    expect(await (await arena.lastCard("gm")).innerText()).toContain("Foe 1 is passed over");
    expect(await arena.shown()).not.toContain("passed over");
    expect(await arena.witness("return heard")).toEqual(["harm", "attack"]);
  });

  it("are declared in three round trips, taken back by one Undo, and suggested afresh in their turn", async () => {
    await arena.stage(MAZEWORLD);
    await arena.set("turns", "declare");
    const before = await arena.state();
    await arena.resetCounts();
    const { status, card } = await playAll(FOES.map(fire), { suggested });
    expect([status, (await arena.counts()).roundTrips]).toEqual(["declared", 3]);
    expect([await arena.notifications("gm"), await (await arena.lastCard("player1")).count()]).toEqual([[], 0]);
    expect(await arena.ask({ kind: "undo", card })).toBe("done");
    expect(await arena.state()).toEqual(before);

    const again = await playAll(FOES.map(fire), { suggested });
    await arena.edit(HERO, { "system.slain": true });
    await arena.toRound(2);
    expect((await lastActs()).flatMap((act) => aimedAt(act) ?? [])).toEqual([FRIEND]);
    expect(await arena.ask({ kind: "undo", card: again.card })).toBe("alreadyResolved");
  });

  it("give a private declaration its roll mode back when they are undone", async () => {
    await arena.stage(MAZEWORLD);
    await arena.set("turns", "declare");
    await arena.outcome("gm", { do: "wait", by: FOES[0] }, { mode: "gm" });
    const { card } = await playAll(FOES.map(fire));
    await arena.ask({ kind: "undo", card });
    await arena.outcome("gm", { do: "dodge", by: FRIEND });
    await arena.toRound(2);
    expect((await lastActs()).find(({ command }) => command.by === FOES[0]).sending.mode).toBe("gm");
    expect(await arena.shown()).not.toContain("waits");
  });

  it("do not make a private first action public by declaring a second", async () => {
    await arena.stage(CASTS.find(({ id }) => id === "fort-dole"));
    await arena.set("turns", "declare");
    await arena.outcome("gm", { do: "improvise", by: FOES[0], text: "Swallows the key" }, { mode: "gm" });
    await playAll([
      { do: "improvise", by: FOES[0], text: "Whistles" },
      { do: "improvise", by: FRIEND, text: "Knocks" },
    ]);
    await arena.toRound(2);
    expect(JSON.stringify(await lastActs())).toContain("Swallows");
    expect(await arena.shown()).not.toContain("Swallows");
  });

  it("ask the GM only once about the same creature", async () => {
    await arena.stage(CASTS.find(({ id }) => id === "gurps"));
    await arena.run(
      "gm",
      `window.polls = new Set(); Hooks.on("renderApplicationV2", (app) => app.element.matches(".mw-poll") && polls.add(app))`,
    );
    const blast = { do: "explode", damage: "1d-2 cr ex [1d-5]", room: `${SCENE}_first`, position: [1.5, 2] };
    await arena.disconnect("player1");
    await playAll([blast, blast, blast]);
    await arena.connect("player1");
    await seatStandIns(arena);
    expect([(await lastActs()).length, await arena.run("gm", "return polls.size")]).toEqual([3, 1]);
  });

  it("wait for Apply together, and keep their dice through a question in the middle", async () => {
    const gurps = CASTS.find(({ id }) => id === "gurps");
    await arena.stage(gurps);
    await arena.set("waitForApply", true);
    const before = await arena.state();
    const { card } = await playAll([
      gurps.toss(),
      gurps.harming(FRIEND),
      { do: "explode", damage: "1d cr ex", room: `${SCENE}_first`, position: [1.5, 2] },
    ]);
    const rolled = async () => (await lastActs()).map(({ dice }) => knownRolls(dice));
    const proposed = await rolled();
    expect((await lastActs()).at(-1).sending.answers).not.toEqual([]);
    expect(await arena.state()).toEqual(before);
    await arena.seed(77);
    expect(await arena.ask({ kind: "apply", card })).toBe("done");
    expect([await rolled(), await arena.grenades()]).toEqual([
      proposed,
      before.tokens[0].items.find(({ _id }) => _id === gurps.grenadeId).system.quantity - 1,
    ]);
  });

  it("lose only the action whose item a module vetoes, and the round still ends", async () => {
    await arena.stage(MAZEWORLD);
    await arena.set("turns", "declare");
    const grenades = await arena.grenades();
    await playAll([MAZEWORLD.toss(), { do: "wait", by: FRIEND }]);
    await arena.run("gm", `window.veto = Hooks.on("preUpdateItem", () => false)`);
    await arena.toRound(2);
    await arena.run("gm", `Hooks.off("preUpdateItem", veto)`);
    expect(await arena.lastWarning("gm")).toContain("passed over");
    expect(await arena.shown()).toContain("Friend waits");
    expect([await arena.grenades(), (await arena.state()).room.ended]).toEqual([grenades, 1]);
  });
});

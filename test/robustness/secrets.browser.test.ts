import { describe, expect, it } from "vitest";
import { useArena } from "./arena.ts";
import { BASE, EDITIONS, FOES, HERO, MAZEWORLD, sampledCasts, SCENE } from "./cast.ts";
import { wholeText } from "../support/cards.ts";

const arena = useArena();
const LURKER = FOES[0];
const hide = () => arena.edit(LURKER.split(".Actor.")[0], { hidden: true, name: "Lurker" });
const player = () => arena.client("player1");

const shown = () => arena.shown();

const diceShown = () =>
  arena.witness(
    "return game.messages.contents.flatMap(({ rolls }) => rolls.flatMap(({ dice }) => dice[0].results)).length",
  );

describe.each(sampledCasts())("in $id", (cast) => {
  it("shows a player nothing of a hidden token in a blast: no line, die, choice, warning or odds", async () => {
    await arena.stage(cast);
    await arena.set("playerOdds", true);
    await hide();
    await arena.run(
      "player1",
      `
      game.mazeworld.openBattlespace();
      await game.mazeworld.act("throw", { actor: await fromUuid(argument.by), with: argument.with, at: argument.at });`,
      cast.toss(),
    );
    await player().locator(".mw-odds :text('Foe 2')").first().waitFor({ state: "attached" });
    expect(await shown()).not.toMatch(/Lurker|Foe10/);
    await arena.closeWindows("player1");

    await arena.play("player1", cast.toss());
    const [{ events, dice }] = await arena.journal();
    expect(events.some(({ who }) => who === LURKER)).toBe(true);
    expect(await shown()).toContain("Foe 2");
    expect(await shown()).not.toMatch(/Lurker|Foe10|Someone/);
    // The dice that were rolled for it are left out of the rolls that dice modules show.
    expect(await diceShown()).toBeGreaterThan(0);
    expect(await diceShown()).toBeLessThan(dice.flatMap(({ results = [] }) => results).length);
  });

  it("shows no figure of a creature that the player cannot observe", async () => {
    await arena.stage(cast);
    await arena.play("gm", cast.harming(FOES[1], HERO));
    const lineOf = (seat, who) => wholeText(arena.client(seat).locator(`.mw-line[data-creature="${who}"]`));
    const figuresIn = async (seat) => new Set((await lineOf(seat, HERO)).match(/\d+/g));
    expect((await figuresIn("gm")).size).toBeGreaterThan(0);
    expect(await figuresIn("player1")).toEqual(await figuresIn("gm"));
    expect((await lineOf("gm", FOES[1])).replace("Foe 2", "")).toMatch(/\d/);
    expect((await lineOf("player1", FOES[1])).replace("Foe 2", "")).not.toMatch(/\d/);
  });

  it("shows no card for what befalls only the hidden, and does not let a player name them", async () => {
    await arena.stage(cast);
    await hide();
    await arena.edit(LURKER, { system: cast.ailing });
    await arena.toRound(2);
    expect(await arena.journal()).toHaveLength(1);
    expect(await arena.outcome("player1", cast.toss({ at: LURKER }))).toBe("targetGone");
    expect(await player().locator(".chat-message").count()).toBe(0);
  });

  it("shows the sender of a blind roll nothing of it", async () => {
    await arena.stage(cast);
    expect(await arena.outcome("player1", cast.toss(), { mode: "blind" })).toBe("done");
    expect(await arena.client("gm").locator(".mw-card").count()).toBe(1);
    expect(await wholeText(player().locator("#chat"))).not.toMatch(/Hero|Foe/);
  });
});

describe.each(sampledCasts(EDITIONS))("a hidden device in $id", (cast) => {
  it("is on no card, panel or marker, and cannot be named by a player", async () => {
    await arena.stage(cast);
    await arena.play(
      "gm",
      cast.laying({ mode: cast === MAZEWORLD ? "timed" : "command", timer: 3, side: 1, hidden: true }),
    );
    await arena.toRound(2);
    await arena.run("player1", "game.mazeworld.openBattlespace()");
    expect((await arena.markers("gm")).join()).toMatch(/C4|SLAM/);
    expect(await shown()).not.toMatch(/C4|SLAM/);
    await arena.closeWindows("player1");
    for (const command of [
      { do: "defuse", device: "charge" },
      { do: "pick-up", thing: "charge" },
      cast.toss({ at: "charge" }),
    ])
      expect(await arena.outcome("player1", { by: HERO, ...command })).toBe("targetGone");
  });
});

it("tells a player of no Skill Point for killing a hidden creature", async () => {
  await arena.stage(MAZEWORLD);
  await hide();
  await arena.edit(LURKER, { system: { pain: 149 } });
  await arena.edit(BASE, { system: { painSensitivity: 10 } });
  await arena.play("player1", MAZEWORLD.toss({ at: undefined, side: 2 }));
  const [{ events }] = await arena.journal();
  expect(events.filter(({ type }) => type === "skillPoints")).toMatchObject([{ about: LURKER }]);
  expect(await shown()).not.toMatch(/ SP in |Lurker/);
});

it("names a hidden thrower neither in a card's words nor as its speaker", async () => {
  await arena.stage(MAZEWORLD);
  await arena.edit(`Scene.${SCENE}.Token.${MAZEWORLD.scene.tokens[1]._id}`, { hidden: true, name: "Lurker" });
  await arena.play("gm", MAZEWORLD.toss({ by: `Actor.${MAZEWORLD.actors[1]._id}`, with: MAZEWORLD.itemId(1, "M67") }));
  expect(await shown()).toContain("Someone");
  expect(await shown()).not.toContain("Lurker");
});

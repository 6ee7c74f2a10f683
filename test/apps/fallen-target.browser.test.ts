import { describe, expect, it } from "vitest";
import { useArena } from "../robustness/arena.ts";
import { CASTS, FOES, HERO } from "../robustness/cast.ts";
import { encounterOf } from "../robustness/encounters.ts";

const arena = useArena();

/** What leaves the hero senseless and alive. In GURPS nobody faints in the middle of a turn. */
const FELLING = { mazeworld: { pain: 100 }, "mazeworld-classic": { pain: 100 }, "fort-dole": { damage: 35 } };

describe.each(CASTS.filter(({ id }) => id in FELLING))("an enemy who was told whom to attack, in $id", (cast) => {
  const { rules } = cast;
  const [by, felling] = [FOES[0], { do: "harm", ...FELLING[cast.id], at: [HERO] }];

  /** Stages the fight, and gives the enemy's suggested attack on the hero. */
  async function staged() {
    await arena.stage(cast);
    const { commands, at } = rules.tactics.plan(encounterOf(rules, await arena.look()), by, HERO);
    expect(at).toBe(HERO);
    return commands;
  }

  /** Whom its commands were aimed at, of those that were played. */
  async function aimedAt(commands) {
    const request = { ...arena.playing(undefined), kind: "playMany", commands, suggested: [{ by, against: HERO }] };
    await arena.post("gm2", request);
    const card = (await arena.journal()).at(-1);
    const acts = card.acts.length ? card.acts : [card];
    return acts.filter(({ command, untold }) => command.by === by && !untold).map(({ command }) => command.at);
  }

  it("spares one who falls on the same card", async () => {
    expect(await aimedAt([felling, ...(await staged())])).not.toContain(HERO);
    const hero = encounterOf(rules, await arena.look()).creatures[HERO];
    expect([rules.tactics.isDown(hero), rules.stateOf(hero) === "dead"]).toEqual([true, false]);
  });

  it("finishes off one who was down when the GM named them", async () => {
    const commands = await staged();
    await arena.play("gm", felling);
    expect(await aimedAt(commands)).toContain(HERO);
  });
});

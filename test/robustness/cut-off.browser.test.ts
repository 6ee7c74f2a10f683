import { describe, expect, it } from "vitest";
import { FULL_MATRIX, sampled, VERSIONS } from "../support/matrix.ts";
import { useArena } from "./arena.ts";
import { CASTS, COMBAT, FRIEND, HERO, MAZEWORLD } from "./cast.ts";

describe.each(VERSIONS)("as v%i", (version) => {
  const arena = useArena({ version });
  const start = (seat, source, argument?) => arena.run(seat, `void ${source}`, argument);
  const toss = (cast) => start("player1", "game.mazeworld.play(argument)", cast.toss());
  const endRound = () => start("player1", `game.combats.get("${COMBAT}").nextRound()`);

  /** `lasting` work is never dropped: once asked for, it is whole in the end. */
  const WORK = {
    "an action": { act: toss },
    "a round's end": {
      lasting: true,
      prepare: (cast) => arena.edit(FRIEND, { system: cast.ailing }),
      act: endRound,
    },
    "an Undo": { prepare: toss, act: () => start("gm2", "game.mazeworld.undo()") },
    "a round's end with no card": {
      lasting: true,
      prepare: () => arena.edit(HERO, { system: { declared: '{"do":"nothing"}' } }),
      act: endRound,
    },
    "a move with no card": {
      combat: false,
      prepare: () => arena.edit(HERO, { system: { stealthed: true, inCover: true } }),
      act: () => start("player1", "game.mazeworld.play(argument)", { do: "move", by: HERO, to: 3 }),
    },
    "a declared turn": {
      lasting: true,
      async prepare(cast) {
        await arena.set("turns", "declare");
        await arena.play("gm", { do: "dodge", by: FRIEND });
        await toss(cast);
      },
      act: endRound,
    },
  };

  /** Breaks the work at each of its writes in turn, until the fault is not reached; or `only` at that one. */
  async function breakEachWrite(cast, name, strike, mend, only?: number) {
    const { prepare, act, lasting, combat } = WORK[name];
    const begin = async () => {
      await arena.stage(cast, { combat });
      await prepare?.(cast);
      return arena.state();
    };
    const absent = await begin();
    await act(cast);
    const whole = await arena.state();
    expect(whole).not.toEqual(absent);
    for (let nth = only ?? 1; ; nth++) {
      await begin();
      // The player's own write to the combat comes first.
      await strike(nth + Number(act === endRound));
      await act(cast);
      if (!(await arena.struck())) return expect(nth).toBeGreaterThan(only ?? 1);
      await mend();
      const now = await arena.state();
      const isAbsent = !lasting && JSON.stringify(now) === JSON.stringify(absent);
      expect(now, `at write ${nth}`).toEqual(isAbsent ? absent : whole);
      for (const { state } of await arena.journal()) expect(state).toMatch(/applied|undone/);
      if (only) return;
    }
  }

  const resume = () => arena.ask({ kind: "resume" });
  const failTwice = (nth) => arena.fail(nth, 1);
  async function reconnect() {
    await arena.settled();
    const takenOver = await arena.state();
    await arena.connect("gm", { canvas: false });
    expect(await arena.state()).toEqual(takenOver);
  }

  // In the sample, the versions take turns with the kinds of work, and some are broken at one write.
  const onlyAt = { "a declared turn": 4, ...(FULL_MATRIX ? {} : { "an Undo": 2, "a round's end with no card": 2 }) };
  const failures = sampled(Object.keys(WORK), (_, index) => index % 2 === version % 2);
  it.each(failures)("%s is whole or absent, whichever write fails and fails again", (name) =>
    breakEachWrite(MAZEWORLD, name, failTwice, resume, onlyAt[name]),
  );

  const closings = sampled(
    ["an action", "a round's end", "an Undo", "a round's end with no card", "a move with no card"],
    (name) => version === 14 && name === "a round's end",
  );
  it.each(closings)(
    "%s is whole or absent, at whichever write the referee closes and the other GM takes over",
    (name) => breakEachWrite(MAZEWORLD, name, arena.cut, reconnect, FULL_MATRIX ? undefined : 2),
  );

  // Finishing is the same code for each rule set, so the others are broken at one write.
  const others = CASTS.slice(1).flatMap((cast, turn) =>
    sampled(["an Undo", "a round's end", "an action"], (_, index) => version === 13 && index === turn).map((name) => ({
      cast,
      name,
    })),
  );
  it.each(others)("$name is whole or absent when a write fails in $cast.id", ({ cast, name }) =>
    breakEachWrite(cast, name, failTwice, resume, 3),
  );

  it("finishes an action at the next connect, and tells its sender at once that it has a card", async () => {
    await arena.stage(MAZEWORLD);
    await arena.disconnect("gm2");
    const before = await arena.grenades();
    await arena.cut(2);
    expect((await arena.play("player1", MAZEWORLD.toss())).status).toBe("done");
    expect(await arena.journal()).toMatchObject([{ state: "applying" }]);
    expect((await arena.play("player1", { do: "dodge", by: HERO })).reason.code).toBe("noGm");
    await arena.connect("gm");
    expect(await arena.journal()).toMatchObject([{ state: "applied" }]);
    expect(await arena.grenades()).toBe(before - 1);
  });
});

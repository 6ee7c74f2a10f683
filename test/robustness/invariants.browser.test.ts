import { beforeAll, describe, it } from "vitest";
import { useArena } from "./arena.ts";
import { CASTS } from "./cast.ts";
import { RandomFight, seatStandIns } from "./random-fight.ts";

const arena = useArena();
beforeAll(() => seatStandIns(arena));

const SEED = Number(process.env.SEED ?? 1);
const STEPS = 12;
/** In each thousand steps. */
const SECOND_THOUGHTS = { undo: 100, redo: 150, copy: 80 };

describe.each(CASTS)(
  "any fight among hidden things in $id keeps its items, icons, Sides and secrets, and can be undone",
  (cast) => {
    it.each([
      ["with a linked foe, and cards that wait for Apply", { linked: true, waitForApply: true }],
      ["with declarations and rewinds", { turns: "declare" }],
    ])("%s", (_, way) => new RandomFight(arena, cast, SEED, way).play(STEPS, SECOND_THOUGHTS));
  },
);

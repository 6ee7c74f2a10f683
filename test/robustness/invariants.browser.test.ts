import { beforeAll, describe, it } from "vitest";
import { sampled } from "../support/matrix.ts";
import { useArena } from "./arena.ts";
import { CASTS, sampledCasts } from "./cast.ts";
import { RandomFight, seatStandIns } from "./random-fight.ts";

const arena = useArena();
beforeAll(() => seatStandIns(arena));

const SEED = Number(process.env.SEED ?? 1);
const STEPS = 12;
/** In each thousand steps. */
const SECOND_THOUGHTS = { undo: 100, redo: 150, copy: 80 };
const WAYS = [
  ["with a linked foe, and cards that wait for Apply", { linked: true, waitForApply: true }],
  ["with declarations and rewinds", { turns: "declare" }],
];

describe.each(sampledCasts())(
  "any fight among hidden things in $id keeps its items, icons, Sides and secrets, and can be undone",
  (cast) => {
    const ways = sampled(WAYS, (_, index) => index === CASTS.indexOf(cast) % WAYS.length);
    it.each(ways)("%s", (_, way) => new RandomFight(arena, cast, SEED, way).play(STEPS, SECOND_THOUGHTS));
  },
);

import { describe, expect, it } from "vitest";
import { harm } from "../mazeworld/game.ts";
import { play, refused } from "./game.ts";

const calm = true;
const rest = (hours = 1) => ({ do: "rest", at: ["z"], hours });

describe("the hourly rest", () => {
  it("heals by the hour, but not one who bleeds", () => {
    const { z } = play([harm("z", "hips", 5), rest(2)], { calm, z: { pain: 50, blood: 10 } });
    expect(z).toMatchObject({ pain: 10, blood: 12, damage: { hips: 3 } });
    expect(refused(rest(), { calm, z: { lightWounds: 1 } })).toBe("cannotRest");
  });

  it("goes by the house figures", () =>
    expect(play(rest(2), { calm, z: { pain: 50 }, house: { restPain: 5 } }).z.pain).toBe(40));

  it("does not rest anyone to death in gas", () => {
    const { z, story } = play(rest(), { calm, clouds: { 2: { chlorine: 100 } } });
    expect([z.state, story.includes("A rest of")]).toEqual(["blacked-out", false]);
  });

  it("counts 720 turns an hour for a bystander, with those in which a cloud ran out", () => {
    const setup = { calm, y: { blind: 10_000 }, clouds: { 3: { smoke: 5 } } };
    expect([play(rest(), setup).y.blind, play(rest(2), setup).y.blind]).toEqual([9280, 8560]);
  });

  it("tells of a bystander whose blindness it has outlasted", () => {
    const { y, story } = play(rest(), { calm, y: { blind: 3 } });
    expect([y.blind, story]).toEqual([0, expect.stringContaining("y: Conditions lifted")]);
  });
});

it.each(["new-day", "pass-time", "sleep", "feed", "set-clock", "eat", "lie-down"])("has no %s", (name) =>
  expect(refused({ do: name })).toBe("oneOf"),
);

it("has no Healing skill of its own, so one that a GM adds has the usual levels", () => {
  const { events } = play({ do: "check", by: "a", skill: "healing" }, { a: { skillPoints: { healing: 25 } } });
  expect(events.find(({ type }) => type === "attackRoll").ft).toBe(5);
});

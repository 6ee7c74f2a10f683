import { describe, expect, it } from "vitest";
import * as old from "../mazeworld-classic/game.ts";
import * as current from "./game.ts";

const { laid, play, turns } = current;
const pass = (count) => ({ do: "pass", turns: count });
const calm = true;
const chlorine = { 2: { chlorine: 100 } };

describe.each([
  ["mazeworld", current],
  ["mazeworld-classic", old],
])("passing turns in %s", (_, game) => {
  it.each([
    ["fire", { z: { burning: true } }],
    ["gas", { clouds: chlorine }],
    ["an effect", { z: { effects: [{ name: "Venom", turns: 99, pain: 30 }] } }],
  ])("stops before a death by %s", (_cause, setup) => {
    const { z, story, turn } = game.play(pass(60), { calm, y: null, ...setup });
    expect(z.state).not.toBe("dead");
    expect(story).toContain("z may not survive");
    expect(story).toContain(`Time passes: ${turn - 1} turns`);
  });

  it("lets a single turn kill", () =>
    expect(game.play([pass(60), pass(1)], { calm, z: { burning: true } }).z.state).toBe("dead"));

  it("tells a thousand turns in a few lines", () => {
    const lasting = { blind: 2000, effects: [{ name: "Dazed", turns: 2000 }] };
    const { events, story } = game.play(pass(1000), { calm, a: lasting, b: lasting, y: lasting, z: lasting });
    expect(events.length).toBeLessThan(30);
    expect(story).toContain("Dazed: 1000 turns left");
  });

  it("comes to what the same turns do one by one", () => {
    const setup = { calm, clouds: { 2: { "tear-gas": 3 } }, z: { burning: true, lightWounds: 2, blind: 4 } };
    expect(game.play(pass(8), setup).encounter).toEqual(game.play(turns(8), setup).encounter);
  });
});

describe("timers", () => {
  const charge = (more) => ({
    ...laid("timed", 2, { timer: 3, ...more }),
    item: { ...current.ITEMS.timed, pain: 200 },
  });

  it("stops before a charge that would kill, and keeps a hidden one's secret", () => {
    expect(play([charge(), pass(10)], { calm })).toMatchObject({ z: { pain: 0 }, devices: { d: { timer: 0 } } });
    const { events } = play([charge({ hidden: true }), pass(10)], { calm });
    expect(events.filter(({ hidden }) => !hidden).map(({ type }) => type)).toEqual(["timePasses"]);
  });

  it("keeps an explosion's working in the summary", () => {
    const { story } = play([laid("timed", 2, { timer: 3 }), pass(10)], { calm, z: { burning: true } });
    expect(story).toMatch(/The timer runs out.*z: .*\+70% Pain.*Pain: 20%\.\s+Burning: 10 turns in all/s);
  });
});

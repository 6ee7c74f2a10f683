import { describe, expect, it } from "vitest";
import { russian } from "../../../../lang/index.ts";
import { plainStory, storyOf } from "../../../../src/text/story.ts";
import { dictionaryOf, translatorFrom } from "../../../../src/text/translator.ts";
import { told } from "../../../support/rules.ts";
import { act, aimed, armed, boom, END, NEAR, on, play, rules, shoot } from "./game.ts";

const check = act("check", "a", { attribute: "tactics" });

describe("a card's working", () => {
  it("gives the change that stress really made", () => {
    const arrest = (stress) => play(on("cuff"), { a: { stress }, z: { ...NEAR, surrendered: true } }).story;
    expect(arrest(0)).toContain("Stress stays at 0: an arrest.");
    expect(arrest(1)).toContain("Stress −1, as it stops at 0: an arrest.");
    expect(arrest(9)).toContain("Stress −4: an arrest.");
  });
  it("says that morale stopped at 0", () =>
    expect(play(shoot(), { z: { morale: 5 } }).story).toContain("falls by only 5"));
  it("makes no sum of one figure", () => {
    expect(play(check).story).toContain("Difficulty 12.");
    expect(play(shoot()).story).toContain("Difficulty 8 (range).");
    expect(play({ ...check, modifier: 2 }).story).toContain("Difficulty 14 (12 base, +2 situation).");
  });
  it("shows each rounding and factor", () => {
    expect(play(aimed("shin"), { a: armed("rifle") }).story).toContain("15 ÷ 2, rounded down = 7");
    expect(play(on("melee"), { z: NEAR }).story).toContain("5 × 2 = 10 morale");
    expect(play(boom("bomb", [11, 0])).story).toContain("9 × 2 ÷ 3, rounded down = 6");
  });
  it("says why a failed roll hit, and why someone with HP left is dead", () => {
    expect(play(aimed("skull", { attack: 1 }), { z: NEAR }).story).toMatch(/whatever the roll[^]*kills outright/);
  });
});

describe("an explosion", () => {
  it("is a `detonated` event, thrown or set off", () => {
    const toss = act("throw", "a", { with: "flashbang", at: "y" });
    const { events } = play([toss, boom("bomb", [50, 50])], { a: { ...armed("flashbang"), holds: "flashbang" } });
    expect(events.filter(({ type }) => type === "detonated")).toMatchObject([{ item: "flashbang" }, { item: "bomb" }]);
  });
  it("on a card of format 1 is still told", () => {
    const event = { type: "happens", kind: "explodes", item: "C2" };
    rules.upgrade(event, "event");
    expect([event.type, told(rules, [event])]).toEqual(["detonated", "C2 goes off."]);
  });
});

describe("in Russian", () => {
  const translator = translatorFrom(dictionaryOf("ru", russian));
  const names = { a: "Командир", b: "Медик", z: "Громила", y: "Главарь" };
  const story = (...game) => storyOf(rules, play(...game).events, translator, (id) => names[id]);
  const text = (...game) => plainStory(story(...game), translator).join("\n");
  it("one dressed wound of three does not stop the bleeding", () => {
    const dressed = text(on("aid"), { z: { ...NEAR, wounds: [{}, {}, {}] } });
    expect(dressed).toContain("Рана перевязана");
    expect(dressed).not.toMatch(/остановлено/i);
  });
  it("a demand does not call a suspect by the name on the sheet", () => {
    expect(text(on("demand"))).toContain("Командир требует сдаться. Цель — Громила.");
  });
  it("a name and its tags make a sentence", () => {
    const steps = [on("surprise", { at: ["z"] }), boom("flashbang", [9.9, 0]), END];
    const { name, tags } = story(steps).lines.find(({ id }) => id === "z");
    expect(`${name} ${tags[0]}`).toBe("Громила теряется от неожиданности");
  });
});

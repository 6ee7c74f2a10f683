import { afterAll, beforeAll, expect, it } from "vitest";
import { type Fight, openFight } from "../../support/fight.ts";

let fight: Fight;
let player;

beforeAll(async () => {
  fight = await openFight({ motion: true, seats: ["gm", "player1"] });
  player = await fight.seat("player1");
  await player.evaluate(() => {
    globalThis.animated = [];
    const animate = Reflect.get(Element.prototype, "animate");
    Element.prototype.animate = function (...given) {
      animated.push(this.id === "board" ? "shake" : this.className.trim());
      return animate.apply(this, given);
    };
  });
});
afterAll(() => fight?.close());

/** Sets an explosive off beside the player's hero. It gives what then moved on their screen, and takes it back. */
async function explode(figures = {}) {
  const at = await player.evaluate("game.user.character.uuid");
  await player.evaluate(() => {
    globalThis.exploded = new Promise((resolve) => Hooks.once("mazeworld.explosion", () => setTimeout(resolve, 50)));
  });
  const item = { type: "explosive", name: "Bomb", ...figures };
  await fight.run("gm", "await game.mazeworld.play(argument)", { do: "explode", item, at });
  await player.evaluate("exploded");
  await fight.run("gm", "await game.mazeworld.undo()");
  return player.evaluate("animated.splice(0)");
}

async function choose(setting, choice) {
  await player.click("#sidebar-tabs [data-tab=settings]");
  const control = player.locator(`#settings [name="${setting}"]`);
  await (typeof choice === "boolean" ? control.setChecked(choice) : control.selectOption({ label: choice }));
}

it("saves no sound up while audio is locked or the tab is hidden, and plays at the user's volume", async () => {
  await player.evaluate(async () => {
    await game.settings.set("mazeworld", "motion", "off");
    // A sound that is late is dropped, and a busy computer would make every sound late.
    const stopped = performance.now();
    performance.now = () => stopped;
  });
  await explode();
  await choose("mazeworld.sound", "Off");
  await explode();
  await choose("mazeworld.sound", "Soft");
  await player.evaluate(() => Object.defineProperty(document, "hidden", { value: true, configurable: true }));
  await explode();
  await player.evaluate(() => delete document.hidden);
  await explode({ flashbang: true, explosion: "none" });
  await expect.poll(() => fight.sounds("player1")).toEqual([{ name: "flashbang", volume: 0.4 }]);
  expect(await fight.run("gm", "return game.settings.get('mazeworld', 'sound')")).toBe("full");
});

it("has no white flash and no shake once the user, Foundry or the computer asks for less", async () => {
  await player.evaluate(() => delete performance.now);
  await choose("mazeworld.motion", "Full");
  const flashbang = () => explode({ flashbang: true, explosion: "none" });
  expect([...(await flashbang()), ...(await explode())]).toEqual(["mw-blinded mw-white", "shake"]);

  await choose("core.photosensitiveMode", true);
  expect([...(await flashbang()), ...(await explode())]).toEqual(["mw-blinded"]);
  await choose("core.photosensitiveMode", false);

  await fight.page.emulateMedia({ reducedMotion: "reduce" });
  expect(await flashbang()).toEqual(["mw-blinded"]);

  await choose("mazeworld.motion", "Off");
  expect(await flashbang()).toEqual([]);
});

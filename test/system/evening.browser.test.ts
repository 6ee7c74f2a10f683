/** A GM's first evening, with real clicks, from the world that Foundry makes: paused, and with no user but the GM. */
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openFight } from "../support/fight.ts";
import { sampled, VERSIONS } from "../support/matrix.ts";

/** A grenade is thrown at a `foe`, or at the point of the map that is so many spaces `east` of the hero. */
const FIGHTS = [
  { rules: "gurps", hero: "Trooper", grenade: "M67 grenade", east: 11, sampledOn: 13 },
  { rules: "fort-dole", hero: "Breacher", grenade: "Flashbang", east: -6, sampledOn: 14 },
  { rules: "mazeworld", hero: "Grenadier", grenade: "M67", foe: "Bandit 2", sampledOn: 14 },
  { rules: "mazeworld-classic", hero: "Grenadier", grenade: "M67", foe: "Bandit 2" },
];
const EVENINGS = VERSIONS.flatMap((version) => FIGHTS.map((each) => ({ ...each, version })));

/**
 * Compares the board with the scene's picture, at points round the hero. Gives the share of points at which they are
 * alike, and how many colours those points have.
 */
const SEEN = `
  const scene = game.scenes.active;
  const image = Object.assign(new Image(), { src: scene.flags.mazeworld.picture });
  await image.decode();
  const board = document.querySelector("#board canvas");
  const blank = () => Object.assign(document.createElement("canvas"), { width: board.width, height: board.height }).getContext("2d");
  const [shown, wanted] = [blank(), blank()];
  shown.drawImage(board, 0, 0);
  const { x, y, scale } = canvas.stage;
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  wanted.drawImage(image, x + sceneX * scale.x, y + sceneY * scale.y, sceneWidth * scale.x, sceneHeight * scale.y);
  const centre = token(argument).getCenterPoint();
  const steps = [-1.3, -1, -0.7, -0.3, 0, 0.3, 0.7, 1, 1.3];
  const points = steps.flatMap((dx) => steps.map((dy) => [x + (centre.x + dx * size) * scale.x, y + (centre.y + dy * size) * scale.y]));
  const colourAt = (context, point) => [...context.getImageData(...point, 1, 1).data.slice(0, 3)];
  const alike = points.filter((point) => colourAt(shown, point).every((part, index) => Math.abs(part - colourAt(wanted, point)[index]) < 6));
  return { share: alike.length / points.length, colours: new Set(alike.map((point) => colourAt(shown, point).join())).size };`;

describe.each(sampled(EVENINGS, ({ version, sampledOn }) => version === sampledOn))(
  "as v$version, in $rules",
  ({ version, rules, hero, grenade, foe, east }) => {
    let fight, seat;
    beforeAll(async () => {
      fight = await openFight({ version, empty: true });
    });
    afterAll(() => fight.close());

    it("greets the GM until they answer", async () => {
      expect(await fight.run("gm", "return [game.paused, game.users.size]")).toEqual([true, 1]);
      await fight.client("gm").click(".mw-greeting [data-action=close]");
      await fight.reload();
      expect(await fight.client("gm").locator(".mw-greeting").count()).toBe(1);
    });

    it("starts the ready fight, unpauses, and says how to add players", async () => {
      const gm = await fight.seat("gm");
      await gm.selectOption(".mw-greeting [name=rules]", rules);
      await gm.selectOption(".mw-greeting [name=disclosure]", "damage");
      await gm.click(".mw-greeting [type=submit]");
      expect(await gm.locator(".mw-confirm").textContent()).toMatch(new RegExp(`token of ${hero}.*User Management`));
      await gm.click(".mw-confirm [data-action=ok]");
      expect(await fight.run("gm", "return [game.paused, game.combat.round]")).toEqual([false, 1]);
      expect(await fight.run("gm", 'return game.settings.get("mazeworld", "disclosure")')).toBe("damage");
    });

    it("deals a hero to the player who is added, and tells both of them", async () => {
      seat = await fight.addPlayer("Bea");
      expect(await fight.client("gm").locator(".mw-greeting").count()).toBe(0);
      expect((await fight.notifications("gm")).at(-1).message).toContain(`Bea plays ${hero}`);
      const player = await fight.seat(seat);
      expect(await player.locator(".notification.info").textContent()).toContain(`You play ${hero}`);
      expect(await fight.run(seat, "return [game.paused, game.user.character.name]")).toEqual([false, hero]);
    });

    it("shows the player the building", async () => {
      expect(await fight.run(seat, "return token(argument).sight.enabled", hero)).toBe(true);
      const { share, colours } = await fight.run(seat, SEEN, hero);
      expect(share).toBeGreaterThan(0.4);
      expect(colours).toBeGreaterThan(2);
    });

    it("lets the player throw", async () => {
      const player = fight.client(seat);
      const { quantity } = await fight.item(hero, grenade);
      const heroToken = player.locator(`#board [data-token-id="${await fight.tokenId(hero)}"]`);
      await heroToken.dblclick();
      await player.click(".mw-creature-sheet nav [data-tab=inventory]");
      const row = player.locator(".mw-item", { has: player.getByText(grenade, { exact: true }) });
      if (rules === "fort-dole") {
        await row.locator("[data-act=swap]").click();
        await fight.settled();
        await fight.tracker("nextRound");
        await fight.seat(seat);
      }
      await row.locator("[data-act=throw]").click();
      await fight.settled();
      expect(await player.locator(".notification").count()).toBe(0);
      if (foe) await fight.fill(seat, { target: foe });
      else {
        const { x, y, width, height } = await heroToken.boundingBox();
        await fight.page.mouse.click(x + east * width, y + height / 2);
        await fight.settled();
      }
      await fight.page.keyboard.press("Enter");
      await fight.settled();
      if (rules === "gurps") {
        // A question that is already asked may be answered during a pause.
        await fight.run("gm", "game.togglePause(true, { broadcast: true })");
        await player.click(".mw-poll [type=submit]");
        await fight.settled();
      }
      expect((await fight.cards()).at(-1).system).toMatchObject({ state: "applied", command: { do: "throw" } });
      expect((await fight.item(hero, grenade))?.quantity ?? 0).toBe(quantity - 1);
    });
  },
);

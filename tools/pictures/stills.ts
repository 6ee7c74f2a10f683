/** The manual's still pictures. */
import type { Frame } from "playwright-core";
import { pressInPanel } from "../../test/support/panel.ts";
import type { Table } from "../../test/support/table.ts";
import { closeWindows } from "../bench/in-page.ts";
import { photograph, type Pictures, quietSeat } from "./camera.ts";
import { throwTellingly } from "./grenade.ts";

/** Opens the Grenadier's sheet, and from it the dialog of a throw at a bandit. */
async function startThrow(table: Table, name: string): Promise<Frame> {
  const seat = await quietSeat(table, name);
  const bandit = await seat.evaluate(() => canvas?.scene?.tokens.getName("Bandit 2")?.id ?? "");
  await table.target(name, bandit);
  await seat.evaluate(() => void game.actors.getName("Grenadier")?.sheet?.render(true));
  await seat.locator(".mw-sheet li", { hasText: "M67" }).locator("[data-act=throw]").first().click();
  await seat.waitForSelector(".mw-action");
  return seat;
}

/** The newest card, whole. A long one needs a taller window than a laptop's. */
async function photographCard(table: Table, seat: Frame): Promise<Buffer> {
  const usual = table.page.viewportSize()!;
  await table.page.setViewportSize({ ...usual, height: 2 * usual.height });
  const picture = await photograph(table, seat.locator("#chat .chat-message").last());
  await table.page.setViewportSize(usual);
  return picture;
}

/** A round of MazeWorld's ready fight. */
export async function* fighting(table: Table): Pictures {
  const player = await startThrow(table, "player1");
  yield ["throwing", await photograph(table, player.locator("body"))];
  await player.evaluate(closeWindows);

  const gm = await startThrow(table, "gm");
  await gm.getByText("95% confidence").waitFor();
  yield ["odds", await photograph(table, gm.locator(".mw-action"))];
  await gm.evaluate(closeWindows);
  await gm.evaluate(() => game.user.targets.forEach((token) => token.setTarget(false)));

  await gm.click("[data-tool=mazeworld]");
  yield ["battlespace-gm", await photograph(table, gm.locator("body"))];
  await gm.evaluate(closeWindows);

  await gm.click("[data-tool=mazeworldEnemies]");
  yield ["enemies", await photograph(table, gm.locator(".mw-enemies"))];
  await gm.evaluate(closeWindows);

  await throwTellingly(table);
  yield ["card", await photographCard(table, gm)];

  await gm.click("[data-tool=mazeworldEnemies]");
  await gm.click(".mw-enemies [data-action=play]");
  await gm.waitForSelector(".mw-enemies [data-action=play]", { state: "detached" });
  await gm.evaluate(closeWindows);
  yield ["card-enemies", await photographCard(table, gm)];

  await table.seat("player1");
  await player.click("[data-tool=mazeworld]");
  yield ["battlespace", await photograph(table, player.locator(".mw-panel"))];
  await player.evaluate(closeWindows);
  await player.evaluate(() => void game.actors.getName("Grenadier")?.sheet?.render(true));
  yield ["sheet", await photograph(table, player.locator(".mw-sheet"))];
}

/** A new character, a new enemy and a new room. */
export async function* preparing(table: Table): Pictures {
  const gm = await quietSeat(table, "gm");
  await gm.click("#sidebar-tabs [data-tab=actors]");
  await gm.click("#actors [data-mw=character]");
  await gm.fill("[name=characterName]", "Ada");
  await gm.click(".mw-creation nav [data-id=traits]");
  for (const trait of ["Agile 1", "Ambidextrous", "Big eater 1"]) await gm.check(`.mw-creation [value="${trait}"]`);
  yield ["creation", await photograph(table, gm.locator(".mw-creation"))];
  await gm.evaluate(closeWindows);

  await gm.click("#actors .create-entry");
  await gm.waitForSelector(".mw-create-actor");
  await table.page.keyboard.type("Cave spider");
  await gm.selectOption("[name=actorKind]", "enemy");
  await gm.selectOption("[name=bodyPreset]", "bug");
  yield ["create-actor", await photograph(table, gm.locator(".mw-create-actor"))];
  await gm.evaluate(closeWindows);

  await gm.evaluate(() => void game.combat?.delete());
  await gm.click("[data-tool=mazeworld]");
  await pressInPanel(gm.locator(".mw-panel"), "addRoom");
  await gm.fill(".mw-action [data-field=name] input", "Armoury");
  await gm.fill(".mw-action [data-field=notes] textarea", "The key to the vault is behind the rifle rack.");
  for (const side of [1, 2]) await gm.check(`.mw-action [name=coverSides][value="${side}"]`);
  await gm.check('.mw-action [name=trapSides][value="4"]');
  yield ["add-room", await photograph(table, gm.locator(".mw-action"))];
  await gm.click(".mw-action [type=submit]");
  await gm.waitForSelector(".mw-action", { state: "detached" });
  yield ["room", await photograph(table, gm.locator(".mw-panel"))];
}

/** Runs in the GM's page. The heroes are the worse for their fight, and have its loot. */
async function wearHeroes(): Promise<void> {
  const figures = {
    Grenadier: { pain: 55, blood: 17, fatigue: 58, stress: 24, money: 400 },
    Sapper: { pain: 12, fatigue: 31 },
  };
  await game.combat?.delete();
  for (const [name, system] of Object.entries(figures)) await game.actors.getName(name)?.update({ system });
}

/** Runs in the GM's page. Gives the UUIDs of the compendium's folders with these names. */
function foldersNamed(names: string[]): string[] {
  const folders = game.packs.get("mazeworld.mazeworld-items")?.folders.contents ?? [];
  return folders.filter(({ name }) => names.includes(name)).map(({ uuid }) => uuid);
}

/** The party between fights, and a shop. */
export async function* campaigning(table: Table): Pictures {
  const gm = await quietSeat(table, "gm");
  await gm.evaluate(wearHeroes);
  await table.settled();
  await gm.evaluate(() => game.mazeworld.openCampaign());
  await gm.click(".mw-campaign [data-action=createShop]");
  for (const uuid of await gm.evaluate(foldersNamed, ["Medicine"])) {
    await gm.locator(".mw-shop").evaluate(
      (shop, text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", text);
        shop.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      JSON.stringify({ type: "Folder", uuid }),
    );
    await table.settled();
  }
  await gm.evaluate(() => void game.actors.getName("New shop")?.update({ name: "Pharmacy" }));
  await gm.click(".mw-shop [data-action=show]");
  await table.settled();
  await gm.evaluate(closeWindows);
  await gm.evaluate(() => game.mazeworld.openCampaign());
  yield ["campaign", await photograph(table, gm.locator(".mw-campaign"))];

  const player = await quietSeat(table, "player1");
  await player.locator(".mw-shop [data-choice=count]").first().fill("1");
  await table.page.keyboard.press("Tab");
  yield ["shop", await photograph(table, player.locator(".mw-shop"))];
}

/** Runs in the GM's page. Out of combat, the team comes in, cuffs two suspects and brings the hostage out. */
async function finishRaid(): Promise<void> {
  const tokens = canvas?.scene?.tokens;
  const uuidOf = (name: string) => tokens?.getName(name)?.actor?.uuid;
  async function stepUp(officer: string, to: string): Promise<{ by?: string; at?: string }> {
    const { x, y } = tokens!.getName(to)!;
    await tokens?.getName(officer)?.move({ x: x - 100, y, action: "displace" });
    return { by: uuidOf(officer), at: uuidOf(to) };
  }
  await game.combat?.delete();
  for (const [officer, suspect] of [
    ["Team Leader", "Gang boss"],
    ["Breacher", "Enforcer"],
    ["Point Officer", "Street gangster 1"],
  ] as const) {
    await game.mazeworld.play({ do: "morale", at: [uuidOf(suspect)], change: -100 });
    await game.mazeworld.play({ do: "cuff", ...(await stepUp(officer, suspect)) });
  }
  const { by, at } = await stepUp("Medic", "Hostage");
  await game.mazeworld.play({ do: "rescue", by, at });
  await game.mazeworld.play({ do: "debrief", change: 3 });
}

/** Fort Dole's ready raid, from its start to its debriefing. */
export async function* raiding(table: Table): Pictures {
  const gm = await quietSeat(table, "gm");
  await gm.click("[data-tool=mazeworld]");
  yield ["raid", await photograph(table, gm.locator("body"))];
  await gm.evaluate(closeWindows);

  await gm.evaluate(finishRaid);
  yield ["debriefing", await photographCard(table, gm)];
}

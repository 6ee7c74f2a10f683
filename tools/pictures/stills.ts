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

/** Fort Dole's ready raid. */
export async function* raiding(table: Table): Pictures {
  const gm = await quietSeat(table, "gm");
  await gm.click("[data-tool=mazeworld]");
  yield ["raid", await photograph(table, gm.locator("body"))];
}

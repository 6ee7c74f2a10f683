/** Plays the ready fight through its interface, for the tests of the whole system. */
import type { Frame } from "playwright-core";
import { expect } from "vitest";
import { openTable, type TableOptions } from "./table.ts";

/** What the game sees of a stored document, without Foundry's bookkeeping. */
const withoutStats = (value) =>
  JSON.parse(JSON.stringify(value, (key, inner) => (key === "_stats" ? undefined : inner)));

/**
 * Runs in the GM's page. It makes MazeWorld's ready fight a plain room, so that a test of something else does not hang
 * on that fight's balance: no devices, the heroes in the open, and all six bandits on Side 2.
 */
const MAKE_PLAIN = `
  const scene = game.scenes.active;
  const rooms = scene?.flags.mazeworld?.rooms?.mazeworld;
  if (!rooms?.first.devices.mine) return;
  for (const id of Object.keys(rooms.first.devices)) await scene.unsetFlag("mazeworld", "rooms.mazeworld.first.devices." + id);
  const { sceneX, sceneY, size } = scene.dimensions;
  await scene.tokens.contents[7].update({ x: sceneX + 16 * size, y: sceneY + 5 * size }, { animate: false });
  await Actor.updateDocuments(scene.flags.mazeworld.heroes.map((_id) => ({ _id, "system.inCover": false })));`;

/** `asShipped` leaves MazeWorld's ready fight as users get it. */
export async function openFight({ asShipped, ...options }: TableOptions & { asShipped?: boolean } = {}) {
  const table = await openTable(options);
  const gm = () => table.client("gm");
  const ask = (frame: Frame, source: string, argument?) =>
    frame.evaluate(`(async (argument) => {
      const token = (name) => game.scenes.active?.tokens.getName(name);
      const actor = (name) => token(name)?.actor ?? game.actors.getName(name);
      ${source}
    })(${JSON.stringify(argument)})`);

  const fight = Object.assign(table, {
    /** Runs statements in a client, where `token(name)` and `actor(name)` find things. */
    async run(seat: string, source: string, argument?) {
      const result = await ask(table.client(seat), source, argument);
      await table.settled();
      return result;
    },
    set: (key: string, value) => fight.run("gm", `await game.settings.set("mazeworld", "${key}", argument)`, value),
    uuid: (name: string) => ask(gm(), "return actor(argument).uuid", name) as Promise<string>,
    tokenId: (name: string) => ask(gm(), "return token(argument).id", name) as Promise<string>,
    figures: (name: string) => ask(gm(), "return actor(argument).system.toObject()", name),
    item: (name: string, item: string) =>
      ask(gm(), "return actor(argument[0]).items.getName(argument[1])?.system.toObject()", [name, item]),
    room: (key = "first") => ask(gm(), "return game.scenes.active.flags.mazeworld.rooms.mazeworld[argument]", key),
    devices: async () => Object.values((await fight.room()).devices ?? {}),
    cards: () => ask(gm(), "return game.messages.map((message) => message.toObject())"),

    /** Every actor, with its items and icons, every token's place, and the rooms. */
    async snapshot() {
      const seen = await ask(
        gm(),
        `const sorted = (documents) => documents.map((each) => each.toObject()).sort((one, other) => one._id.localeCompare(other._id));
        const whole = (each) => ({ system: each.system.toObject(), items: sorted(each.items), effects: sorted(each.effects) });
        return {
          actors: game.actors.map(whole),
          tokens: game.scenes.active.tokens.map((each) => ({ x: each._source.x, y: each._source.y, ...whole(each.actor) })),
          rooms: game.scenes.active.flags.mazeworld?.rooms,
        };`,
      );
      return withoutStats(seen);
    },

    async closeWindows(seat: string) {
      await fight.run(
        seat,
        `for (const open of [...foundry.applications.instances.values()]) if (open.element?.matches(".mazeworld")) await open.close()`,
      );
    },

    async openSheet(seat: string, name: string, tab?: string) {
      const frame = await table.seat(seat);
      await fight.closeWindows(seat);
      await fight.run(seat, "await actor(argument).sheet.render(true)", name);
      const sheet = frame.locator(".mw-creature-sheet");
      if (tab) await sheet.locator(`nav [data-tab=${tab}]`).click();
      return sheet;
    },

    /** Presses a button on an inventory row. */
    async press(seat: string, name: string, item: string, action: string) {
      const sheet = await fight.openSheet(seat, name, "inventory");
      const row = sheet.locator(".mw-item", { has: table.client(seat).getByText(item, { exact: true }) });
      await row.locator(`[data-act=${action}]`).first().click();
      await table.settled();
    },

    async openPanel(seat: string, actingAs?: string) {
      const frame = await table.seat(seat);
      await fight.closeWindows(seat);
      await frame.click("[data-tool=mazeworld]");
      const panel = frame.locator(".mw-panel");
      if (actingAs) await panel.locator("[name=by]").selectOption({ label: actingAs });
      await table.settled();
      return panel;
    },

    /** Fills in the open action dialog. A select takes an option's label. */
    async fill(seat: string, values: Record<string, unknown>) {
      const dialog = table.client(seat).locator(".mw-action");
      for (const [name, value] of Object.entries(values)) {
        const input = dialog.locator(`[name="${name}"], [name="mw:${name}"]`).first();
        if (typeof value === "boolean") await input.setChecked(value);
        else if ((await input.getAttribute("data-kind")) === "select")
          await input.selectOption({ label: String(value) });
        else await input.fill(String(value));
        await table.settled();
      }
      return dialog;
    },

    /** Confirms the open action dialog. `attack` types that roll in, for which the setting `realDice` must be on. */
    async confirm(seat: string, values: Record<string, unknown> = {}, attack?: number) {
      const frame = table.client(seat);
      const dialog = await fight.fill(seat, attack ? { ...values, realDice: true } : values);
      await dialog.locator("[type=submit]").click();
      if (attack) {
        await frame.fill(".mw-dice [name=roll0]", String(attack));
        await frame.check(".mw-dice [name=rest]");
        await frame.click(".mw-dice [type=submit]");
      }
      await table.settled();
      expect(await dialog.count(), JSON.stringify(await table.notifications(seat))).toBe(0);
    },

    async tracker(action: string, seat = "gm") {
      const frame = await table.seat(seat);
      await fight.closeWindows(seat);
      await frame.click("#sidebar-tabs [data-tab=combat]");
      await frame.click(`#combat [data-action=${action}]`);
      await table.settled();
    },

    async lastCard(seat: string) {
      const frame = await table.seat(seat);
      await fight.closeWindows(seat);
      await frame.click("#sidebar-tabs [data-tab=chat]");
      return frame.locator(".chat-message").last();
    },

    async undoLast() {
      await (await fight.lastCard("gm")).locator("[data-card=undo]").click();
      await table.settled();
    },

    async lastWarning(seat: string) {
      return (await table.notifications(seat)).findLast(({ type }) => type !== "info")?.message;
    },
  });
  if (!asShipped && !options.empty) await fight.run("gm", MAKE_PLAIN);
  return fight;
}

export type Fight = Awaited<ReturnType<typeof openFight>>;

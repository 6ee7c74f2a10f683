/** Opens the built system on the stand-in host, in Chromium. See docs/practice-table.md. */
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import type { Frame } from "playwright-core";
import { openPage } from "./browser.ts";

export interface TableOptions {
  version?: 13 | 14;
  /** A new world as Foundry makes it: paused, with no user but the GM and those in `seats`. */
  empty?: boolean;
  theme?: "light" | "dark";
  /** Milliseconds for one round trip. */
  latency?: number;
  dist?: string;
  seats?: string[];
  /** The rule set whose ready fight it opens on. */
  rules?: string;
  /** Which of its ready fights, counted from 1. */
  fight?: number;
  lang?: "en" | "ru";
  /** Leaves motion and sound on, as users have them. They cost time, so other tests start with both off. */
  motion?: boolean;
}

type Point = { x: number; y: number };

export type Table = Awaited<ReturnType<typeof openTable>>;

/** The referee seeds each action's dice with one random 32-bit number. Counting those makes a test roll alike each run. */
function countSeeds(): void {
  const random = crypto.getRandomValues.bind(crypto);
  const table = window.top as Window & { seeds?: number };
  crypto.getRandomValues = (values) =>
    values instanceof Int32Array && values.length === 1
      ? values.fill((table.seeds = (table.seeds ?? 0) + 1))
      : random(values);
}

/** Each client starts as if its user had turned motion and sound off. */
function startStill(): void {
  Storage.prototype.getItem = new Proxy(Reflect.get(Storage.prototype, "getItem"), {
    apply: (read, storage, [key]) =>
      read.call(storage, key) ?? (/\.mazeworld\.(motion|sound)$/.test(key) ? '"off"' : null),
  });
}

export async function openTable(options: TableOptions = {}) {
  const { version = 14, empty, theme = "dark", latency = 0, seats } = options;
  const dist = options.dist ?? process.env.DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));
  const { page, url, close: shutDown } = await openPage(dist);
  page.setDefaultTimeout(20_000);

  await page.addInitScript(countSeeds);
  if (!options.motion) await page.addInitScript(startStill);

  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(`page error: ${error.stack || error.message}`));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`console error: ${message.text()} (${message.location().url})`);
  });

  /** Evaluates an expression on the top page's `table`. */
  const ask = <T = void>(expression: string) => page.evaluate<T>(`table.${expression}`);
  const call = <T = void>(method: string, ...args: unknown[]) => ask<T>(`${method}(...${JSON.stringify(args)})`);
  const started = () => page.evaluate("tableReady.then((table) => table.settled())");

  const table = {
    page,

    client(name: string): Frame {
      const frame = page.frames().find((held) => held.name() === name && !held.isDetached());
      if (!frame) throw new Error(`No client "${name}" is connected.`);
      return frame;
    },

    /** Shows a seat, connecting it first if need be. */
    async seat(name: string): Promise<Frame> {
      if (!(await call<boolean>("clients.has", name))) await table.connect(name);
      await call("show", name);
      return table.client(name);
    },

    /** A second tab of a connected user is named `gm#2`, which is also its `frame.name()`. */
    async connect(user: string, how: { canvas?: boolean } = {}): Promise<Frame> {
      const name = await call<string>("connect", user, how);
      await table.settled();
      return table.client(name);
    },

    async disconnect(name: string): Promise<void> {
      await call("disconnect", name);
      await table.settled();
    },

    /** Reloads the page on the stored world, with the seats it was opened with. Earlier Frames are then dead. */
    async reload(): Promise<void> {
      await table.settled();
      errors.push(...(await ask<string[]>("faults")));
      await page.reload();
      await started();
    },

    settled: () => call("settled"),
    counts: () => ask<{ requests: number; roundTrips: number }>("server.counts"),
    resetCounts: () => call("server.resetCounts"),

    /** Fails the nth write from now. Each operation of a batch counts as one. */
    async failWrite(nth: number): Promise<void> {
      await ask(`server.failIn = ${nth}`);
    },

    /** Every stored document, by document name: `Actor`, `Scene`, `ChatMessage` and so on. */
    world: async () => JSON.parse(await page.evaluate<string>("JSON.stringify(table.server.world)")),

    /** The faults since the last call. */
    async faults(): Promise<string[]> {
      const reported = await page.evaluate<string[]>("window.table?.faults?.splice(0) ?? []");
      return [...reported, ...errors.splice(0)];
    },

    async notifications(seat: string): Promise<{ type: string; message: string }[]> {
      const all = await ask<{ seat: string; type: string; message: string }[]>("notifications");
      return all.filter((entry) => entry.seat === seat).map(({ type, message }) => ({ type, message }));
    },

    /** Shows a seat and presses a key in it. As in Foundry, a client is silent until its user has done so. */
    async unlockAudio(seat: string): Promise<void> {
      await (await table.seat(seat)).press("body", "Shift");
    },

    /** The sounds that a client has played since the last call. Silence proves nothing while its audio is locked. */
    async sounds(seat: string): Promise<{ name: string; volume: number }[]> {
      const client = table.client(seat);
      if (await client.evaluate("game.audio.locked")) throw new Error(`Call unlockAudio("${seat}") first.`);
      const played = await client.evaluate<{ src: string; volume: number }[]>("soundsPlayed.splice(0)");
      return played.map(({ src, volume }) => ({ name: basename(src, ".wav"), volume }));
    },

    async screenshot(path: string): Promise<void> {
      await table.settled();
      await page.screenshot({ path });
    },

    /** Unpauses the game for everyone, as the GM's Space key does. */
    async unpause(): Promise<void> {
      await table.client("gm").evaluate("game.togglePause(false, { broadcast: true })");
      await table.settled();
    },

    /** Adds a player in User Management, and gives their seat. The GM's client is reloaded, so its old Frame is dead. */
    async addPlayer(name?: string): Promise<string> {
      const gm = await table.seat("gm");
      await gm.click("#sidebar-tabs [data-tab=settings]");
      await gm.click("#settings [data-app=players]");
      await page.click("#manage-players [data-action=createUser]");
      if (name) await page.locator("#manage-players input").last().fill(name);
      await page.click("#manage-players [type=submit]");
      await table.settled();
      return (await ask<string[]>("seats.keys().toArray()")).at(-1)!;
    },

    /** Targets a token with the mouse: by its HUD if the seat owns it, and by a double right-click if not. */
    async target(seat: string, tokenId: string): Promise<void> {
      const frame = await table.seat(seat);
      const owned = await frame.evaluate(`canvas.tokens.get("${tokenId}").isOwner`);
      await frame.click(`#board [data-token-id="${tokenId}"]`, { button: "right", clickCount: owned ? 1 : 2 });
      if (owned) await frame.click("#token-hud [data-action=target]");
      // Opening the HUD took control of the token.
      if (owned) await frame.evaluate("canvas.tokens.releaseAll()");
      await table.settled();
    },

    /** Turns pixels from the corner of the active scene's picture into those of the canvas, which has padding. */
    async onCanvas({ x, y }: { x: number; y: number }): Promise<{ x: number; y: number }> {
      const client = page.frames().find((frame) => frame.parentFrame() && !frame.isDetached())!;
      return client.evaluate(
        `(({ sceneX, sceneY }) => ({ x: sceneX + ${x}, y: sceneY + ${y} }))(game.scenes.active.dimensions)`,
      );
    },

    /**
     * Drags with the mouse until the token's top-left corner is at a point of the picture. It snaps to the grid.
     * Of several points, all but the last are waypoints, placed with Ctrl.
     */
    async dragToken(seat: string, tokenId: string, path: Point | Point[]): Promise<void> {
      const points = await Promise.all([path].flat().map((point) => table.onCanvas(point)));
      const frame = await table.seat(seat);
      const token = frame.locator(`#board [data-token-id="${tokenId}"]`);
      await token.hover();
      const box = (await token.boundingBox())!;
      const from = await frame.evaluate<Point & { scale: number }>(
        `({ ...canvas.tokens.get("${tokenId}").document._source, scale: canvas.stage.scale.x })`,
      );
      for (const [index, to] of points.entries()) {
        if (index === 0) await page.mouse.down();
        await page.mouse.move(
          box.x + box.width / 2 + (to.x - from.x) * from.scale,
          box.y + box.height / 2 + (to.y - from.y) * from.scale,
          { steps: 3 },
        );
        await page.keyboard[index < points.length - 1 ? "down" : "up"]("Control");
        if (index > 0) await page.mouse.down();
        await page.mouse.up();
      }
      await table.settled();
    },

    async clickDoor(seat: string, wallId: string, button: "left" | "right" = "left"): Promise<void> {
      await (await table.seat(seat)).click(`#board [data-wall-id="${wallId}"]`, { button });
      await table.settled();
    },

    /** Throws if any fault is still unread. */
    async close(): Promise<void> {
      const unread = await table
        .settled()
        .then(() => table.faults())
        .finally(shutDown);
      if (unread.length > 0) throw new Error(`The table has unread faults:\n${unread.join("\n")}`);
    },
  };

  const query = new URLSearchParams({ v: String(version), theme, latency: String(latency) });
  if (empty) query.set("empty", "1");
  if (options.rules) query.set("rules", options.rules);
  if (options.fight) query.set("fight", String(options.fight));
  if (options.lang) query.set("lang", options.lang);
  if (seats) query.set("seats", seats.join(","));
  try {
    await page.goto(`${url}?${query.toString()}`);
    await started();
  } catch (error) {
    const faults = await table.faults().finally(shutDown);
    throw new Error([`The table did not open: ${(error as Error).message}`, ...faults].join("\n"), { cause: error });
  }
  return table;
}

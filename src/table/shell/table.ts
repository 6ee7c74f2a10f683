/** The clients of one world, each in a frame with globals of its own. Tests drive it as `window.table`. */
import { delay } from "es-toolkit";
import type { Server } from "../server/server.ts";
import type { WorldStorage } from "../server/storage.ts";
import { h } from "../shared/dom.ts";
import type { Generation, Link, Peer, Welcome } from "../shared/protocol.ts";
import { byId } from "../shared/store.ts";
import { userFor } from "./seats.ts";

interface Client {
  frame: HTMLIFrameElement;
  canvas: boolean;
  started(error?: string): void;
}

const SETTLE_TIMEOUT = 30_000;
const QUIET_CHECKS = 3;

export class Table extends EventTarget {
  readonly element = h("main");
  readonly clients = new Map<string, Client>();
  readonly faults: string[] = [];
  readonly notifications: { seat: string; type: string; message: string }[] = [];
  shown = "";

  constructor(
    readonly server: Server,
    readonly storage: WorldStorage,
    readonly generation: Generation,
    public theme: string,
  ) {
    super();
  }

  /** Opens a client and waits for its `ready` hook. Returns its name: `gm`, or `gm#2` for a second tab. */
  async connect(seat: string, { canvas = true } = {}): Promise<string> {
    const user = userFor(seat);
    if (!byId(this.server.world.User, user._id)) this.server.addUser(user);
    let name = seat;
    for (let tab = 2; this.clients.has(name); tab += 1) name = `${seat}#${tab}`;
    const frame = h("iframe", { name, title: user.name, src: "client.html", inert: true });
    await new Promise<void>((resolve, reject) => {
      this.clients.set(name, { frame, canvas, started: (error) => (error ? reject(new Error(error)) : resolve()) });
      this.element.append(frame);
      this.show(this.shown || name);
    });
    return name;
  }

  disconnect(name: string): void {
    this.server.leave(name);
    this.clients.get(name)?.frame.remove();
    this.clients.delete(name);
    this.show(name === this.shown ? ([...this.clients.keys()][0] ?? "") : this.shown);
  }

  show(name: string): void {
    this.shown = name;
    for (const [held, { frame }] of this.clients) frame.inert = held !== name;
    this.clients.get(name)?.frame.contentWindow?.dispatchEvent(new Event("resize"));
    this.dispatchEvent(new Event("change"));
  }

  setTheme(theme: string): void {
    this.theme = theme;
    for (const { frame } of this.clients.values()) {
      frame.contentWindow?.dispatchEvent(new CustomEvent("theme", { detail: theme }));
    }
    this.dispatchEvent(new Event("change"));
  }

  join(name: string, peer: Peer): Link {
    const client = this.clients.get(name);
    if (!client) throw new Error(`No client "${name}" is expected.`);
    const { server, generation, theme } = this;
    const userId = userFor(name)._id;
    server.join(name, userId, peer);
    const { manifest, world, activeUsers } = server;
    const welcome: Welcome = { userId, generation, theme, canvas: client.canvas, manifest, world, activeUsers };
    return {
      welcome: JSON.stringify(welcome),
      send: (message) => server.accept(name, message),
      fault: (message) => this.faults.push(`${name}: ${message}`),
      notified: (type, message) => this.notifications.push({ seat: name, type, message }),
      started: (error) => client.started(error),
    };
  }

  /** Resolves when no write, socket message or render is in flight. */
  async settled(): Promise<void> {
    const deadline = performance.now() + SETTLE_TIMEOUT;
    for (let quiet = 0; quiet < QUIET_CHECKS;) {
      if (performance.now() > deadline) throw new Error("The table did not settle.");
      await delay(8);
      quiet = this.server.busy || this.storage.busy ? 0 : quiet + 1;
    }
  }
}

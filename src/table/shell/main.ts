import { Server } from "../server/server.ts";
import { WorldStorage } from "../server/storage.ts";
import { h } from "../shared/dom.ts";
import { fetchJson } from "../shared/fetch.ts";
import { strings } from "../shared/language.ts";
import { worldFor } from "../shared/levels.ts";
import { SYSTEM_PATH, type Manifest, type Peer } from "../shared/protocol.ts";
import { buildBar } from "./bar.ts";
import { importFight } from "./fights.ts";
import { ALL_SEATS, DEFAULT_SEATS, translateUsers, userFor } from "./seats.ts";
import { Table } from "./table.ts";

async function start(parameters: URLSearchParams): Promise<Table> {
  const manifest = await fetchJson<Manifest>(`${SYSTEM_PATH}/system.json`);
  const storage = await WorldStorage.open();
  const stored = await storage.load();
  const generation = parameters.get("v") === "13" ? 13 : 14;
  const empty = parameters.get("empty") === "1";
  const seats = parameters.get("seats")?.split(",") ?? (empty ? ["gm"] : DEFAULT_SEATS);
  // A new world has one user, the GM (foundryvtt#8269).
  const world = stored
    ? { ...worldFor(generation, stored), User: translateUsers(stored.User ?? []) }
    : { User: (empty ? [...new Set(["gm", ...seats])] : ALL_SEATS).map((seat) => userFor(seat)) };
  const server = new Server(world, manifest, Number(parameters.get("latency")) || 0, (next) => {
    storage.save(next);
    table.dispatchEvent(new Event("write"));
  });
  if (!stored) server.paused = true;
  const table: Table = new Table(server, storage, generation, parameters.get("theme") === "light" ? "light" : "dark");
  Object.assign(window, { table, joinTable: (name: string, peer: Peer) => table.join(name, peer) });
  document.body.append(buildBar(table), table.element);

  const fight = !stored && !empty;
  const wanted = { rules: parameters.get("rules") ?? undefined, fight: Number(parameters.get("fight") ?? 1) };
  const first = parameters.get("seat") ?? seats[0] ?? "gm";
  table.show(first);
  await Promise.all([...new Set([...(fight ? ["gm"] : []), ...seats, first])].map((seat) => table.connect(seat)));
  if (fight) await importFight(table, wanted);
  table.dispatchEvent(new Event("ready"));
  return table;
}

document.title = strings.TABLE.Shell.Title;
const tableReady = start(new URLSearchParams(location.search));
Object.assign(window, { tableReady });
tableReady.catch((error: Error) => {
  document.body.append(h("p", { role: "alert" }, `${strings.TABLE.Shell.Failed} ${error.message}`));
});

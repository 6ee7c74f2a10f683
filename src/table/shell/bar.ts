/** The strip above the clients: what this is, the seats, and the switches. */
import strings from "../../../lang/table/en.json";
import { fill, h, select } from "../shared/dom.ts";
import { ALL_SEATS, userFor } from "./seats.ts";
import type { Table } from "./table.ts";

const text = strings.TABLE.Shell;

function remember(name: string, value: string): void {
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  history.replaceState(null, "", url);
}

function seatButton(table: Table, seat: string): HTMLElement {
  const onclick = async (): Promise<void> => {
    remember("seat", seat);
    table.show(seat);
    if (!table.clients.has(seat)) await table.connect(seat);
  };
  const state = { class: table.clients.has(seat) ? "connected" : "", "aria-pressed": String(seat === table.shown) };
  return h("button", { type: "button", "data-seat": seat, ...state, onclick }, userFor(seat).name);
}

async function startAgain(table: Table): Promise<void> {
  if (!confirm(text.StartAgainQuestion)) return;
  for (const name of table.clients.keys()) table.disconnect(name);
  await table.settled();
  await table.storage.clear();
  location.reload();
}

export function buildBar(table: Table): HTMLElement {
  const seats = h("nav", { "aria-label": text.Seats });
  table.addEventListener("change", () => {
    const focused = seats.contains(document.activeElement);
    const names = new Set([...ALL_SEATS, ...table.clients.keys()]);
    fill(seats, ...[...names].map((seat) => seatButton(table, seat)));
    if (focused) seats.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    document.body.className = `theme-${table.theme}`;
  });
  const version = select({ 13: text.V13, 14: text.V14 }, String(table.generation), {
    name: "version",
    "aria-label": text.Version,
    onchange: () => {
      remember("v", version.value);
      location.reload();
    },
  });
  const theme = select({ dark: text.Dark, light: text.Light }, table.theme, {
    name: "theme",
    "aria-label": text.Theme,
    onchange: () => {
      remember("theme", theme.value);
      table.setTheme(theme.value);
    },
  });
  const again = h("button", { type: "button", name: "again", onclick: () => startAgain(table) }, text.StartAgain);
  return h("header", {}, h("h1", {}, text.Title), h("p", {}, text.NotFoundry), seats, version, theme, again);
}

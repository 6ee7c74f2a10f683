/** The bar above the clients: the title, the seats, and the switches. */
import { fill, h, select } from "../shared/dom.ts";
import { lang, LANGUAGES, strings } from "../shared/language.ts";
import { importFight, readyFights } from "./fights.ts";
import type { Table } from "./table.ts";

const text = strings.TABLE.Shell;
/** The last choice in the menu of ready fights. */
const EMPTY = "(empty)";

function remember(name: string, value: string | null): void {
  const url = new URL(location.href);
  if (value === null) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  history.replaceState(null, "", url);
}

function seatButton(table: Table, seat: string): HTMLElement {
  const onclick = async (): Promise<void> => {
    remember("seat", seat);
    table.show(seat);
    if (!table.clients.has(seat)) await table.connect(seat);
  };
  const state = { class: table.clients.has(seat) ? "connected" : "", "aria-pressed": String(seat === table.shown) };
  return h("button", { type: "button", "data-seat": seat, ...state, onclick }, String(table.userIn(seat)?.name));
}

async function startAgain(table: Table, { empty = false } = {}): Promise<void> {
  if (!confirm(text.StartAgainQuestion)) return;
  remember("seat", null);
  remember("empty", empty ? "1" : null);
  for (const name of table.clients.keys()) table.disconnect(name);
  await table.settled();
  await table.storage.clear();
  location.reload();
}

/** A select that puts its choice in the URL and reloads the page. */
function reloading(
  parameter: string,
  name: string,
  label: string,
  options: Record<string, string>,
  now: string,
): HTMLElement {
  const onchange = (): void => {
    remember(parameter, element.value);
    location.reload();
  };
  const element = select(options, now, { name, "aria-label": label, onchange });
  return element;
}

/** The menu does not show the rule set in play, because the GM can also change that in the settings. */
function fightMenu(table: Table): HTMLElement {
  const onchange = async (): Promise<void> => {
    const [rules = "", fight = null] = menu.value.split(" ");
    menu.value = "";
    if (rules === EMPTY) return startAgain(table, { empty: true });
    remember("rules", rules);
    remember("fight", fight);
    await importFight(table, { rules, fight: Number(fight ?? 1) });
  };
  const menu = select({ "": text.Fight }, "", { name: "fight", "aria-label": text.FightHint, onchange });
  table.addEventListener("ready", () => {
    for (const { rules, fight, label } of readyFights(table))
      menu.append(new Option(label, fight > 1 ? `${rules} ${fight}` : rules));
    menu.append(new Option(text.Empty, EMPTY));
  });
  return menu;
}

export function buildBar(table: Table): HTMLElement {
  const seats = h("nav", { "aria-label": text.Seats });
  let drawnUsers: unknown;
  const draw = (): void => {
    drawnUsers = table.server.world.User;
    const focused = seats.contains(document.activeElement);
    const names = new Set([...table.seats.keys(), ...table.clients.keys()]);
    fill(seats, ...[...names].map((seat) => seatButton(table, seat)));
    if (focused) seats.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    document.body.className = `theme-${table.theme}`;
  };
  table.addEventListener("change", draw);
  table.addEventListener("write", () => drawnUsers === table.server.world.User || draw());
  const version = reloading("v", "version", text.Version, { 13: text.V13, 14: text.V14 }, String(table.generation));
  const language = reloading("lang", "lang", text.Language, LANGUAGES, lang);
  const theme = select({ dark: text.Dark, light: text.Light }, table.theme, {
    name: "theme",
    "aria-label": text.Theme,
    onchange: () => {
      remember("theme", theme.value);
      table.setTheme(theme.value);
    },
  });
  const again = h("button", { type: "button", name: "again", onclick: () => startAgain(table) }, text.StartAgain);
  const switches = [fightMenu(table), language, version, theme, again];
  return h("header", {}, h("h1", {}, text.Title), h("p", {}, text.NotFoundry), seats, ...switches);
}

import { get } from "es-toolkit/compat";
import { parseFormula } from "../../formula.ts";
import { readingOf, Refusal } from "../../reason.ts";
import { parse } from "../../schema.ts";
import { timerWithin } from "../../shared/devices.ts";
import { pathsWith } from "../../traits.ts";
import { Explosive, type Mode } from "./items.ts";
import { named, type Placed, type Play } from "./play.ts";
import type { Device, Place } from "./room.ts";

const LONGEST_TIMER = 9;
const PRIMING_TURNS = 2;
const FORMULAS = pathsWith("formula", Explosive);

/** How a planted explosive is set. */
export interface Setting {
  mode: Mode;
  timer: number | null;
  facing: number | null;
}

interface Wishes {
  mode?: Mode | undefined;
  timer?: number | undefined;
  facing?: number | undefined;
}

/** Refuses an explosive with a malformed figure before anything is rolled or spent. */
export function checkFigures(item: Explosive): void {
  for (const path of FORMULAS) readingOf(item, () => parseFormula(get(item, path)));
}

export function checkTimer(play: Play, timer: number | undefined, least: number): number {
  return timerWithin(play, timer, { least, most: LONGEST_TIMER });
}

export function settingFor(play: Play, explosive: Explosive, side: number, wishes: Wishes): Setting {
  const item = explosive.name;
  const modes = explosive.modes.filter((each) => play.tables.modes.includes(each));
  const mode = wishes.mode ?? (modes.length === 1 ? modes[0] : undefined);
  if (!mode) throw new Refusal(modes.length ? "chooseMode" : "noModes", { item });
  if (!play.tables.modes.includes(mode)) throw new Refusal("noSuchMode", { item });
  if (!modes.includes(mode)) play.forbid("noSuchMode", { item });
  const setting: Setting = { mode, timer: null, facing: null };
  if (mode === "timed") setting.timer = checkTimer(play, wishes.timer, 0);
  if (mode === "pressure") {
    setting.timer = checkTimer(play, wishes.timer ?? PRIMING_TURNS, 1);
    if (setting.timer !== PRIMING_TURNS && !explosive.manualPriming) play.forbid("fixedPriming", { item });
  }
  if (mode === "directional") {
    if (!wishes.facing || wishes.facing === side) throw new Refusal("chooseFacing", { item });
    setting.facing = wishes.facing;
  }
  return setting;
}

/** Refuses a name for a new device or treasure that one still in play has, or that every object has. */
export function checkDeviceName(play: Play, id: string | undefined): void {
  if (id === undefined) return;
  // `in` also finds what every object has.
  if (Object.values(play.encounter.rooms).some(({ devices, dropped }) => id in devices || id in dropped))
    throw new Refusal("nameTaken", { name: id });
}

export function layDevice(
  play: Play,
  { room, side }: Place,
  figures: Pick<Device, "item" | "state"> & Partial<Device>,
  id = play.tools.newId(),
): Placed {
  const device = parse(play.edition.schemas.Device, { ...figures, side });
  play.room(room).devices[id] = device;
  return { id, device, room, side };
}

export function layDud(play: Play, place: Place, item: Explosive, id: string | undefined, hidden = false): void {
  const placed = layDevice(play, place, { item, state: "dud", hidden }, id);
  play.tell({ type: "dud", ...named(placed) });
}

export function tellPlaced(play: Play, placed: Placed, { mode, timer, facing }: Setting): void {
  if (placed.device.state === "harmless") play.tell({ type: "harmless", ...named(placed) });
  else play.tell({ type: "placed", mode, turns: timer, facing, ...named(placed) });
}

import { strings } from "../shared/language.ts";
import { ROLES } from "../shared/permissions.ts";
import type { Data } from "../shared/protocol.ts";

const COLOURS = ["#e08a3c", "#4fa3e0", "#66bb6a", "#c77dde", "#e06c75", "#d9c04a"];

export const DEFAULT_SEATS = ["gm", "player1", "player2"];
export const ALL_SEATS = ["gm", "gm2", "player1", "player2"];

/** The user behind a seat: `gm`, `gm2`, `player1`, `player2` and so on. A second tab is `gm#2`. */
export function userFor(seat: string): Data & { _id: string; name: string } {
  const [, kind, digits] = /^(gm|player)(\d*)(?:#\d+)?$/.exec(seat) ?? [];
  if (!kind) throw new Error(`There is no seat "${seat}".`);
  const number = Number(digits || 1);
  const gm = kind === "gm";
  const { Gamemaster, Player } = strings.TABLE.Shell;
  return {
    _id: kind + String(number).padStart(16 - kind.length, "0"),
    name: gm && number === 1 ? Gamemaster : `${gm ? Gamemaster : Player} ${number}`,
    role: gm ? ROLES.GAMEMASTER : ROLES.PLAYER,
    color: COLOURS[gm ? 0 : number % COLOURS.length],
  };
}

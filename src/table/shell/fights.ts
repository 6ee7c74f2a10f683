/** The system's ready fights, reached through a client as a macro would reach them. */
import { SYSTEM_ID } from "../shared/protocol.ts";
import type { Table } from "./table.ts";

export interface Fight {
  rules?: string | undefined;
  /** Which of that rule set's, counted from 1. */
  fight?: number | undefined;
}

interface Api {
  importFight(wanted: Fight): Promise<unknown>;
  readyFights(wanted: Fight): string[];
}

type Game = Record<typeof SYSTEM_ID, Api> & {
  settings: { settings: Map<string, { choices?: Record<string, string> }> };
  i18n: { localize(key: string): string };
};

const gameOf = (table: Table, seat: string): Game =>
  (table.clients.get(seat)!.frame.contentWindow as unknown as { game: Game }).game;

/** A rule set's only fight goes by the name of the rule set. */
export function readyFights(table: Table): (Required<Fight> & { label: string })[] {
  const { settings, i18n, [SYSTEM_ID]: api } = gameOf(table, table.shown);
  const choices = settings.settings.get(`${SYSTEM_ID}.rules`)?.choices ?? {};
  return Object.entries(choices).flatMap(([rules, key]) => {
    const [group, names] = [i18n.localize(key), api.readyFights({ rules })];
    return names.map((name, at) => ({ rules, fight: at + 1, label: names.length > 1 ? `${group}: ${name}` : group }));
  });
}

export async function importFight(table: Table, wanted: Fight): Promise<void> {
  if (!table.clients.has("gm")) await table.connect("gm");
  await gameOf(table, "gm")[SYSTEM_ID].importFight(wanted);
}

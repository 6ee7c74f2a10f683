import { median, range } from "es-toolkit";
import { gear, saved, sheet, weapon } from "../../test/support/gcs.ts";
import type { Seats } from "./playing.ts";

/** A character with so many pieces of equipment, of which one in twenty explodes. */
function fileOf(name: string, rows: number): Buffer {
  const equipment = range(rows).map((nth) =>
    gear(`Gear ${nth}`, [weapon(nth % 20 ? "1d+2 cut" : "5d cr ex [2d]", "Throwing", { range: "x3.5" })], {
      local_notes: "A line of notes. ".repeat(30),
    }),
  );
  return Buffer.from(saved(sheet({ id: name, profile: { ...sheet().profile, name }, equipment })));
}

/** The milliseconds from choosing a character's file until its new creature's sheet is open. */
async function timeImport({ table, gm }: Seats, name: string, rows: number): Promise<number> {
  const buffer = fileOf(name, rows);
  const [chooser] = await Promise.all([table.page.waitForEvent("filechooser"), gm.click("[data-mw=gcs]")]);
  const began = performance.now();
  await chooser.setFiles({ name: `${name}.gcs`, mimeType: "", buffer });
  await gm.waitForFunction("!!document.querySelector('.mw-creature-sheet')");
  const taken = performance.now() - began;
  await gm.click(".mw-confirm [data-action=ok]");
  await gm.click(".mw-creature-sheet [data-action=close]");
  await gm.waitForSelector(".mw-creature-sheet", { state: "detached" });
  return taken;
}

export async function timeGcs(seats: Seats): Promise<{ gcsMs: number; gcsLargeMs: number }> {
  const { table, gm } = seats;
  await table.seat("gm");
  await gm.evaluate('void game.settings.set("mazeworld", "rules", "gurps")');
  await gm.click("#sidebar-tabs [data-tab=actors]");
  const medianOf = async (rows: number): Promise<number> => {
    const times: number[] = [];
    for (const nth of range(3)) times.push(await timeImport(seats, `Hero ${rows}-${nth}`, rows));
    return median(times);
  };
  return { gcsMs: await medianOf(60), gcsLargeMs: await medianOf(6000) };
}

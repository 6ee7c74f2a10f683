import type { Frame, Locator } from "playwright-core";
import sharp from "sharp";
import type { Table } from "../../test/support/table.ts";

/** WebP files by name, each given as soon as it is made. */
export type Pictures = AsyncGenerator<[name: string, picture: Buffer]>;

const QUALITY = 85;

/** Shows a seat, with no notices and none of the table's tips. */
export async function quietSeat(table: Table, name: string): Promise<Frame> {
  const seat = await table.seat(name);
  await seat.addStyleTag({ content: ".notification, .chat-top { display: none } * { caret-color: transparent }" });
  return seat;
}

/** A WebP of one element, with nothing hovered over. */
export async function photograph(table: Table, subject: Locator): Promise<Buffer> {
  await table.page.mouse.move(0, 0);
  await table.settled();
  return sharp(await subject.screenshot({ animations: "disabled" }))
    .webp({ quality: QUALITY, smartSubsample: true, effort: 6 })
    .toBuffer();
}

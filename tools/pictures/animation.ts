/** The animation that opens the README: a player throws an M67 in MazeWorld's ready fight, as the GM sees it. */
import sharp from "sharp";
import { film } from "../../test/support/film.ts";
import type { Table } from "../../test/support/table.ts";
import { type Pictures, quietSeat } from "./camera.ts";
import { throwTellingly } from "./grenade.ts";

const WIDTH = 1024;
const FRAME = 40;
const LASTS = 3200;
/** How long the first and the last frame are held. */
const PAUSES = { before: 700, after: 2200 };
const MOST_BYTES = 2_000_000;

async function filmThrow(table: Table): Promise<Buffer[]> {
  const gm = await quietSeat(table, "gm");
  const step = await film(gm);
  const clip = (await (await gm.frameElement()).boundingBox()) ?? undefined;
  const shoot = async (): Promise<Buffer> =>
    sharp(await table.page.screenshot({ clip }))
      .resize(WIDTH)
      .toBuffer();

  const frames: Buffer[] = [];
  await throwTellingly(table, async () => {
    await step(60_000);
    frames[0] = await shoot();
  });
  while (frames.length <= LASTS / FRAME) {
    await step(FRAME);
    frames.push(await shoot());
  }
  return frames;
}

/** At this quality, the encoder takes a colour that has changed by no more than `UNSEEN` for unchanged. */
const QUALITY = 90;
const UNSEEN = 3;

/** Saves up small changes until the encoder will notice them. Otherwise whatever fades slowly would leave a stain. */
async function withoutSlowChanges(frames: Buffer[]): Promise<Buffer[]> {
  const stepped: Buffer[] = [];
  let shown: Buffer | undefined;
  for (const frame of frames) {
    const { data, info } = await sharp(frame).raw().toBuffer({ resolveWithObject: true });
    shown ??= data;
    for (let at = 0; at < data.length; at++) if (Math.abs(data[at]! - shown[at]!) > UNSEEN) shown[at] = data[at]!;
    stepped.push(await sharp(shown, { raw: info }).png().toBuffer());
  }
  return stepped;
}

/** An animated WebP. */
export async function* throwAnimation(table: Table): Pictures {
  const frames = await filmThrow(table);
  const delay = frames
    .map(() => FRAME)
    .with(0, PAUSES.before)
    .with(-1, PAUSES.after);
  const animation = await sharp(await withoutSlowChanges(frames), { join: { animated: true } })
    .webp({ delay, loop: 0, quality: QUALITY, smartSubsample: true })
    .toBuffer();
  if (animation.length > MOST_BYTES) throw new Error(`The animation has ${animation.length} bytes, which is too many.`);
  yield ["throw", animation];
}

/** The animation that opens the README: a player throws an M67 in MazeWorld's ready fight, as the GM sees it. */
import sharp from "sharp";
import { film } from "../../test/support/film.ts";
import { openTable, type Table } from "../../test/support/table.ts";

const WIDTH = 1024;
const FRAME = 40;
const LASTS = 3200;
/** How long the first and the last frame are held. */
const PAUSES = { before: 700, after: 2200 };
const MOST_BYTES = 2_000_000;
const MOST_THROWS = 30;

/** Runs in the player's page. */
async function throwGrenade(): Promise<void> {
  const thrower = game.actors.getName("Grenadier");
  const target = canvas?.scene?.tokens.getName("Bandit 2")?.actor;
  await game.mazeworld.play({
    do: "throw",
    by: thrower?.uuid,
    with: thrower?.items.getName("M67")?.id,
    at: target?.uuid,
  });
}

/** Runs in the GM's page. A throw that kills fewer than two, or spares fewer, is taken back without a trace. */
async function keepIfTelling(): Promise<boolean> {
  const dead = canvas?.scene?.tokens.filter(({ actor }) => !!actor?.statuses.has("dead")).length ?? 0;
  if (dead >= 2 && dead <= 4) return true;
  await game.mazeworld.undo();
  await Promise.all(game.messages.map((message) => message.delete()));
  return false;
}

async function filmThrow(table: Table): Promise<Buffer[]> {
  const gm = await table.seat("gm");
  await gm.addStyleTag({ content: ".notification { display: none }" });
  const step = await film(gm);
  const clip = (await (await gm.frameElement()).boundingBox()) ?? undefined;
  const shoot = async (): Promise<Buffer> =>
    sharp(await table.page.screenshot({ clip }))
      .resize(WIDTH)
      .toBuffer();

  for (let thrown = 0; thrown < MOST_THROWS; thrown++) {
    await step(60_000);
    const frames = [await shoot()];
    await table.client("player1").evaluate(throwGrenade);
    await table.settled();
    const kept = await gm.evaluate(keepIfTelling);
    await table.settled();
    if (!kept) continue;
    while (frames.length <= LASTS / FRAME) {
      await step(FRAME);
      frames.push(await shoot());
    }
    return frames;
  }
  throw new Error(`None of ${MOST_THROWS} throws was worth showing.`);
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
export async function throwAnimation(): Promise<Buffer> {
  const table = await openTable({ seats: ["gm", "player1"], motion: true });
  const frames = await filmThrow(table).finally(() => table.close());
  const delay = frames
    .map(() => FRAME)
    .with(0, PAUSES.before)
    .with(-1, PAUSES.after);
  const animation = await sharp(await withoutSlowChanges(frames), { join: { animated: true } })
    .webp({ delay, loop: 0, quality: QUALITY, smartSubsample: true })
    .toBuffer();
  if (animation.length > MOST_BYTES) throw new Error(`The animation has ${animation.length} bytes, which is too many.`);
  return animation;
}

/**
 * Times each frame of a grenade among sixty, from the throw until the smoke has cleared.
 *
 * `frameMs` and `worstFrameMs` are the system's own work, which is the same in Foundry: working out the frame, and
 * setting its sprites. The worst frame also makes textures and text. Foundry then draws the sprites on the GPU, which
 * is not measured. `paintMs` is the practice table's painting of them without one, which Foundry does not do.
 */
import { median } from "es-toolkit";
import { film, type FrameTime } from "../../test/support/film.ts";
import { playJob, type Seats } from "./playing.ts";

const FRAME = 1000 / 60;
const FRAMES = 150;

export async function timeFrames(seats: Seats): Promise<Record<string, number>> {
  const { table, gm } = seats;
  const step = await film(gm);
  await playJob(seats, 60, () => step(60_000));
  await table.seat("gm");
  const times: FrameTime[] = [];
  while (times.length < FRAMES) times.push(await step(FRAME));
  const system = times.map((time) => time.system);
  return {
    frameMs: median(system),
    worstFrameMs: Math.max(...system),
    paintMs: median(times.map(({ painting }) => painting)),
  };
}

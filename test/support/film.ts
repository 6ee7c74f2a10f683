/** Steps the map's effects frame by frame, for tests, the bench and the README's animation. */
import type { Frame } from "playwright-core";

/** The real milliseconds that one frame took: in the system's ticker callback, and then in the table's painting. */
export interface FrameTime {
  system: number;
  painting: number;
}

/** Runs in the page. It stops the clock, the ticker and the browser's animations, and gives a way to move them on. */
function stopClock(): (milliseconds: number) => FrameTime {
  const { ticker } = (canvas as { app: PIXI.Application }).app;
  const realTime = performance.now.bind(performance);
  let now = realTime();
  performance.now = () => now;
  ticker.autoStart = false;
  ticker.stop();

  const began = new Map<Animation, number>();
  const animate = Reflect.get(Element.prototype, "animate");
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    animation.pause();
    began.set(animation, now);
    return animation;
  };

  return (milliseconds) => {
    now += milliseconds;
    for (const [animation, time] of began) {
      animation.currentTime = now - time;
      if (now - time >= Number(animation.effect?.getComputedTiming().endTime)) animation.finish();
    }
    const start = realTime();
    let drawn = start;
    ticker.addOnce(() => (drawn = realTime()), undefined, PIXI.UPDATE_PRIORITY.UTILITY);
    ticker.update(Math.max(now, ticker.lastTime + 1));
    // A canvas puts off its painting until its pixels are wanted.
    for (const picture of document.querySelectorAll<HTMLCanvasElement>("#board canvas"))
      picture.getContext("2d")?.getImageData(0, 0, 1, 1);
    return { system: drawn - start, painting: realTime() - drawn };
  };
}

/** Holds time still for a seat that is shown. The function that it gives moves time on, and draws a frame. */
export async function film(seat: Frame): Promise<(milliseconds: number) => Promise<FrameTime>> {
  const clock = await seat.evaluateHandle(stopClock);
  return (milliseconds) => clock.evaluate((step, by) => step(by), milliseconds);
}

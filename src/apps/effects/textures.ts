import { memoize, range } from "es-toolkit";
import { scatter, type Shape, shares, towards, TURN } from "./brush.ts";

/* The few pictures that effects are made of. Most are white, to be tinted. Each is painted from -1 to 1. */

type Context = CanvasRenderingContext2D;

const CENTRE = { x: 0, y: 0 };

/** A round patch of one grey, whose opacity goes through `alphas` from its middle outwards. */
function blob(context: Context, { x, y }: typeof CENTRE, radius: number, grey: number, alphas: number[]): void {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  for (const [index, alpha] of [...alphas, 0].entries())
    gradient.addColorStop(index / alphas.length, `rgb(${grey} ${grey} ${grey} / ${alpha})`);
  context.fillStyle = gradient;
  context.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}

const PAINTERS: Record<Shape, (context: Context, random: () => number) => void> = {
  glow: (context) => blob(context, CENTRE, 1, 255, [1, 0.85, 0.45, 0.18, 0.05]),
  /** Lumps that are lit from above. */
  puff(context, random) {
    for (const index of range(46)) {
      const out = Math.sqrt(1 - index / 46);
      const [at, radius] = [towards(CENTRE, index * 2.4, out * (0.45 + random() * 0.22)), 0.17 + random() * 0.15];
      blob(context, at, radius, 190, [0.8, 0.7, 0.5]);
      blob(context, towards(at, -2, radius * 0.25), radius * 0.85, 255, [1, 0.7, 0.3]);
    }
  },
  /** A soft body, with wisps that curl round it. */
  mist(context, random) {
    blob(context, CENTRE, 0.95, 215, [0.4, 0.34, 0.2, 0.07]);
    for (const wisp of shares(14)) {
      const [out, curl, girth] = [0.15 + random() * 0.45, 1 + random() * 1.6, 0.07 + random() * 0.16];
      const grey = 190 + random() * 65;
      for (const share of shares(24)) {
        const at = towards(CENTRE, wisp * TURN * 3 + share * curl, out + share * 0.22 + Math.sin(share * 7) * 0.04);
        const thick = Math.sin((share * 0.9 + 0.1) * Math.PI);
        blob(context, at, girth * (0.4 + thick * 0.6), grey, [0.1 * thick, 0.05 * thick]);
      }
    }
  },
  /** It flies to the right. */
  streak(context) {
    for (const x of shares(90).map((share) => share * 1.8 - 0.9)) {
      context.save();
      context.transform(0.09, 0, 0, 0.65 + x * 0.35, x, 0);
      blob(context, CENTRE, 1, 255, [(x + 1) * 0.4, (x + 1) * 0.15, 0.02]);
      context.restore();
    }
  },
  /** Its tip is at the right. */
  flame(context) {
    context.scale(1, 1.5);
    for (const share of shares(25))
      blob(
        context,
        { x: share * 1.4 - 0.45, y: Math.sin(share * 6) * 0.1 * share },
        0.55 - share * 0.5,
        255,
        [0.6, 0.5, 0.2],
      );
  },
  scorch(context, random) {
    blob(context, CENTRE, 0.85, 12, [0.75, 0.6, 0.35, 0.12]);
    for (const index of range(70)) {
      const length = 0.2 + random() * 0.3;
      blob(context, towards(CENTRE, index, 0.2 + random() * 0.7), 0.008 + random() * 0.02, 8, [0.8, 0.6]);
      blob(context, towards(CENTRE, index, random() * 0.55), random() * 0.16, 8, [0.3, 0.2]);
      context.save();
      context.rotate(random() * TURN);
      context.transform(length, 0, 0, 0.02 + random() * 0.09, length, 0);
      blob(context, CENTRE, 1, 8, [0.22, 0.16]);
      context.restore();
    }
  },
  grenade(context) {
    const body = new Path2D("M0-.5A.62.7 0 1 0 .01-.5Z");
    const fuse = new Path2D("M-.2-.45V-.85H.25L.7-.45.8.2H.66L.52-.35.2-.6V-.45Z");
    Object.assign(context, { lineWidth: 0.12, lineJoin: "round", strokeStyle: "#11150c" });
    for (const [path, color] of [
      [body, "#66803a"],
      [fuse, "#d5d9dc"],
    ] as const) {
      context.fillStyle = color;
      context.stroke(path);
      context.fill(path);
    }
    blob(context, { x: -0.2, y: 0 }, 0.4, 255, [0.6, 0.25]);
  },
};

export const textureOf = memoize((shape: Shape): PIXI.Texture => {
  const half = shape === "scorch" || shape === "mist" ? 128 : 64;
  const picture = Object.assign(document.createElement("canvas"), { width: half * 2, height: half * 2 });
  const context = picture.getContext("2d") as Context;
  context.setTransform(half, 0, 0, half, half, half);
  PAINTERS[shape](context, scatter(CENTRE));
  return PIXI.Texture.from(picture);
});

/** Puts the scene and what a system draws on two canvases, one under the tokens' elements and one over them. */
import { partition, sortBy } from "es-toolkit";
import type { DisplayObject } from "pixi.js";
import { h } from "../../shared/dom.ts";
import { canvas, primary } from "../canvas.ts";
import { paint } from "./paint.ts";
import { onMap, paintDarkness, paintFloor, paintGuides } from "./scenery.ts";

type Context = CanvasRenderingContext2D;

/**
 * The primary group sorts tokens at 700. In the interface group, what has a `zIndex` of 750 is over them (Sequencer 4,
 * canvas-effect.js). Elevation is not modelled.
 */
const TOKENS = 700;

const blank = (): HTMLCanvasElement => h("canvas", { "aria-hidden": "true" });
export const [underTokens, overTokens] = [blank(), blank()];
/** These two are kept from frame to frame of an animation. */
const [floor, darkness] = [blank(), blank()];
let isDark = false;

const sortLayerOf = (object: DisplayObject): number => Number(Reflect.get(object, "sortLayer") ?? 0);

function cleared(picture: HTMLCanvasElement): Context {
  const { clientWidth, clientHeight } = underTokens;
  const [width, height] = [Math.floor(clientWidth * devicePixelRatio), Math.floor(clientHeight * devicePixelRatio)];
  if (picture.width !== width || picture.height !== height) Object.assign(picture, { width, height });
  const context = picture.getContext("2d") as Context;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

function copy(context: Context, picture: HTMLCanvasElement, how: GlobalCompositeOperation = "source-over"): void {
  context.save();
  context.resetTransform();
  context.globalCompositeOperation = how;
  if (picture.width > 0 && picture.height > 0) context.drawImage(picture, 0, 0);
  context.restore();
}

const paintAll = (context: Context, objects: DisplayObject[]): void =>
  onMap(context, () => objects.forEach((object) => paint(context, object)));

/** `sceneChanged` is false if only what a system draws has changed. */
export function paintLayers(sceneChanged: boolean): void {
  const { scene } = canvas;
  const [under, over] = [cleared(underTokens), cleared(overTokens)];
  if (!scene) return;
  if (sceneChanged) {
    paintFloor(cleared(floor), scene);
    isDark = paintDarkness(cleared(darkness));
  }
  const [low, high] = partition(sortBy(primary.children, [sortLayerOf]), (each) => sortLayerOf(each) < TOKENS);
  const shown = canvas.interface?.visible ? canvas.interface.children : [];
  const [marks, labels] = partition(shown, ({ zIndex }) => zIndex < TOKENS);
  copy(under, floor);
  paintAll(under, low);
  if (isDark) copy(under, darkness);
  paintGuides(under, scene);
  paintAll(under, marks);
  paintAll(over, high);
  if (isDark) copy(over, darkness, "destination-out");
  paintAll(over, labels);
}

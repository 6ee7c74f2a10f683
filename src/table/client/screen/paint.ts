/** Paints a PIXI display list on a 2D canvas, so that the board needs no WebGL. */
import { memoize } from "es-toolkit";
import {
  BLEND_MODES,
  CanvasResource,
  Color,
  Graphics,
  SHAPES,
  Sprite,
  Text,
  type Container,
  type DisplayObject,
  type IShape,
  type Matrix,
} from "pixi.js";
import { violation } from "../session.ts";

export function pathOf(shape: IShape): Path2D {
  const path = new Path2D();
  if (shape.type === SHAPES.RECT) path.rect(shape.x, shape.y, shape.width, shape.height);
  else if (shape.type === SHAPES.RREC) path.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius);
  else if (shape.type === SHAPES.CIRC) path.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
  else if (shape.type === SHAPES.ELIP) path.ellipse(shape.x, shape.y, shape.width, shape.height, 0, 0, 2 * Math.PI);
  else {
    for (let at = 0; at < shape.points.length; at += 2) path.lineTo(shape.points[at] ?? 0, shape.points[at + 1] ?? 0);
    if (shape.closeStroke) path.closePath();
  }
  return path;
}

const css = ({ color, alpha }: { color: number; alpha: number }): string =>
  new Color(color).setAlpha(alpha).toRgbaString();
const transform = (context: CanvasRenderingContext2D, { a, b, c, d, tx, ty }: Matrix): void =>
  context.transform(a, b, c, d, tx, ty);

function paintGraphics(context: CanvasRenderingContext2D, graphics: Graphics): void {
  // Measuring makes PIXI finish a line that is still being drawn.
  graphics.getLocalBounds();
  for (const { shape, holes, fillStyle, lineStyle, matrix } of graphics.geometry.graphicsData) {
    const path = pathOf(shape);
    for (const hole of holes) path.addPath(pathOf(hole.shape));
    context.save();
    if (matrix) transform(context, matrix);
    Object.assign(context, { fillStyle: css(fillStyle), strokeStyle: css(lineStyle), lineWidth: lineStyle.width });
    context.miterLimit = lineStyle.miterLimit;
    if (fillStyle.visible) context.fill(path, "evenodd");
    if (lineStyle.visible) context.stroke(path);
    context.restore();
  }
}

function paintText(context: CanvasRenderingContext2D, text: Text): void {
  const { x, y } = text.getLocalBounds();
  const { canvas, resolution, style } = text;
  const image = canvas as HTMLCanvasElement;
  context.drawImage(image, x - style.padding, y - style.padding, image.width / resolution, image.height / resolution);
}

/** A picture with each pixel multiplied by a colour, as PIXI's shader does. */
const tinted = memoize((picture: HTMLCanvasElement) =>
  memoize((tint: number): HTMLCanvasElement => {
    const { width, height } = picture;
    const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
    context.drawImage(picture, 0, 0);
    const pixels = context.getImageData(0, 0, width, height);
    const factors = new Color(tint).toArray();
    for (let at = 0; at < pixels.data.length; at++) pixels.data[at]! *= factors[at % 4]!;
    context.putImageData(pixels, 0, 0);
    return context.canvas;
  }),
);

function paintSprite(context: CanvasRenderingContext2D, { texture, anchor, tintValue, blendMode }: Sprite): void {
  const { baseTexture, width, height } = texture;
  if (!(baseTexture.resource instanceof CanvasResource) || blendMode !== BLEND_MODES.NORMAL)
    violation("The board paints a Sprite only from a canvas, and with the normal blend mode.");
  const picture = tinted(baseTexture.resource.source as HTMLCanvasElement)(tintValue);
  context.drawImage(picture, -anchor.x * width, -anchor.y * height, width, height);
}

export function paint(context: CanvasRenderingContext2D, object: DisplayObject): void {
  if (!object.visible || !object.renderable) return;
  context.save();
  object.transform.updateLocalTransform();
  transform(context, object.localTransform);
  context.globalAlpha *= object.alpha;
  if (object instanceof Graphics) paintGraphics(context, object);
  else if (object instanceof Text) paintText(context, object);
  else if (object instanceof Sprite) paintSprite(context, object);
  const container = object as Container;
  if (container.sortableChildren) container.sortChildren();
  for (const child of container.children) paint(context, child);
  context.restore();
}

/** Paints the scene itself. */
import { chunk, range } from "es-toolkit";
import { Circle, Ellipse, Rectangle, type IPointData } from "pixi.js";
import { eyes, isInView, stage } from "../canvas.ts";
import type { DrawingDocument } from "../entities/drawing.ts";
import type { Scene } from "../entities/scene.ts";
import { pictureAt, rasterOf } from "../pictures.ts";
import { me } from "../world.ts";
import { route } from "./moving.ts";
import { pathOf } from "./paint.ts";
import { active } from "./tools.ts";

type Context = CanvasRenderingContext2D;

const REGION_VISIBILITY = { GAMEMASTER: 1, ALWAYS: 2 };
const HIGHLIGHT = "#ff9829";
/** By a wall's `door`: none, a door, a secret door. */
const WALL_COLOURS = ["#ffffbb", "#6666ee", "#a612d4"];
/** How dark the GM sees what a controlled token cannot. */
const GM_DARKNESS = 0.55;

function line(numbers: number[], path = new Path2D()): Path2D {
  for (const [index, [x = 0, y = 0]] of chunk(numbers, 2).entries()) path[index === 0 ? "moveTo" : "lineTo"](x, y);
  return path;
}

const flat = (points: IPointData[]): number[] => points.flatMap(({ x, y }) => [x, y]);

/** The scene's pixels in so many of the screen's. */
const onScreen = (pixels: number): number => pixels / stage.scale.x;

function within(context: Context, alpha: number, work: () => void): void {
  context.save();
  context.globalAlpha *= alpha;
  work();
  context.restore();
}

/** Paints in the scene's pixels. */
export const onMap = (context: Context, work: () => void): void =>
  within(context, 1, () => {
    context.translate(stage.x, stage.y);
    context.scale(stage.scale.x, stage.scale.y);
    Object.assign(context, { lineCap: "round", lineJoin: "round" });
    work();
  });

const stroke = (context: Context, path: Path2D, strokeStyle: string, lineWidth: number, alpha = 1): void =>
  within(context, alpha, () => Object.assign(context, { strokeStyle, lineWidth }).stroke(path));

const fill = (context: Context, path: Path2D, fillStyle: string, alpha = 1): void =>
  within(context, alpha, () => Object.assign(context, { fillStyle }).fill(path));

function paintPicture(context: Context, src: string | null, box: IPointData & { width: number; height: number }): void {
  const image = pictureAt(src);
  const pixels = box.width * stage.scale.x * devicePixelRatio;
  if (image && pixels > 0) context.drawImage(rasterOf(image, pixels), box.x, box.y, box.width, box.height);
}

function paintDrawing(context: Context, drawing: DrawingDocument): void {
  const { type, width, height, points } = drawing.shape;
  const [x, y] = [width / 2, height / 2];
  const path =
    type === "p" ? line(points) : pathOf(type === "e" ? new Ellipse(x, y, x, y) : new Rectangle(0, 0, width, height));
  context.translate(drawing.x, drawing.y);
  if (drawing.fillType) fill(context, path, drawing.fillColor, drawing.fillAlpha);
  if (drawing.strokeWidth) stroke(context, path, drawing.strokeColor, drawing.strokeWidth, drawing.strokeAlpha);
  const font = `${drawing.fontSize}px sans-serif`;
  Object.assign(context, { font, fillStyle: drawing.textColor, textAlign: "center", textBaseline: "middle" });
  context.fillText(drawing.text, x, y);
}

/** A hidden Tile or Drawing is faint for a GM, and absent for a player. */
function paintPlaced(context: Context, { tiles, drawings }: Scene): void {
  const alphaOf = ({ hidden }: { hidden: boolean }): number => (hidden ? Number(me().isGM) / 2 : 1);
  for (const tile of tiles.filter(isInView))
    within(context, alphaOf(tile), () => paintPicture(context, tile.texture.src, tile));
  for (const drawing of drawings.filter(isInView))
    within(context, alphaOf(drawing), () => paintDrawing(context, drawing));
}

function paintGrid(context: Context, { grid, dimensions: { width, height, size } }: Scene): void {
  const path = new Path2D();
  if (grid.isSquare) {
    for (const x of range(0, width + 1, size)) line([x, 0, x, height], path);
    for (const y of range(0, height + 1, size)) line([0, y, width, y], path);
  } else if (grid.isHexagonal) {
    const last = grid.getOffset({ x: width, y: height });
    // Each hex draws three of its sides, and its neighbours draw the rest.
    for (const i of range(-1, last.i + 2))
      for (const j of range(-1, last.j + 2)) line(flat(grid.getVertices({ i, j }).slice(0, 4)), path);
  }
  stroke(context, path, grid.color, onScreen(1), grid.alpha);
}

/** Black wherever the user's tokens cannot see. Returns false if they see everything. */
export function paintDarkness(context: Context): boolean {
  const through = eyes();
  if (!through) return false;
  context.fillStyle = `rgb(0 0 0 / ${me().isGM ? GM_DARKNESS : 1})`;
  context.fillRect(0, 0, innerWidth, innerHeight);
  onMap(context, () => {
    Object.assign(context, { globalCompositeOperation: "destination-out", fillStyle: "#000" });
    for (const { centre, reach, polygon } of through) {
      within(context, 1, () => {
        if (reach < Infinity) context.clip(pathOf(new Circle(centre.x, centre.y, reach)));
        context.fill(pathOf(polygon));
      });
    }
  });
  return true;
}

function paintRegions(context: Context, scene: Scene): void {
  for (const { color, polygons, visibility } of scene.regions.filter(isInView)) {
    const shownToGM = active.control === "regions" || visibility === REGION_VISIBILITY.GAMEMASTER;
    if (visibility !== REGION_VISIBILITY.ALWAYS && !(me().isGM && shownToGM)) continue;
    for (const path of polygons.map(pathOf)) {
      fill(context, path, color, 0.15);
      stroke(context, path, color, onScreen(2), 0.7);
    }
  }
}

/** Walls show only on the Walls layer, which only a GM has (kb:walls). */
function paintWalls(context: Context, scene: Scene): void {
  if (active.control !== "walls") return;
  for (const { id, c, _source } of scene.walls.filter(isInView)) {
    stroke(context, line(c), "#000000", onScreen(6));
    stroke(context, line(c), id === active.wallId ? HIGHLIGHT : WALL_COLOURS[Number(_source.door)]!, onScreen(3));
  }
}

function paintSketch(context: Context): void {
  stroke(context, line(flat(route)), HIGHLIGHT, onScreen(3));
  if (!active.sketch) return;
  const { from, to } = active.sketch;
  const box = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from];
  stroke(context, line(flat(active.control === "walls" ? [from, to] : box)), HIGHLIGHT, onScreen(3));
}

/** What lies under all that a system draws. */
export function paintFloor(context: Context, scene: Scene): void {
  fill(context, pathOf(new Rectangle(0, 0, innerWidth, innerHeight)), scene.backgroundColor);
  onMap(context, () => {
    paintPicture(context, scene._picture, scene.dimensions.sceneRect);
    for (const paintLayer of [paintPlaced, paintGrid]) paintLayer(context, scene);
  });
}

/** What lies over the darkness. */
export function paintGuides(context: Context, scene: Scene): void {
  onMap(context, () => {
    for (const paintLayer of [paintRegions, paintWalls, paintSketch]) paintLayer(context, scene);
  });
}

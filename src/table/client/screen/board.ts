/** The board: the scene's picture, and panning, zooming and dropping on it. */
import { clamp } from "es-toolkit";
import { Container, Graphics } from "pixi.js";
import { followPointer, h } from "../../shared/dom.ts";
import type { Data } from "../../shared/protocol.ts";
import { getDragEventData } from "../applications/ux.ts";
import { canvas, isShown, stage } from "../canvas.ts";
import { classOf } from "../config.ts";
import type { Actor } from "../entities/actor.ts";
import type { TokenDocument } from "../entities/token.ts";
import { Hooks, watch } from "../hooks.ts";
import { t } from "../i18n.ts";
import { fromUuid, me, world } from "../world.ts";
import { doorLayer, drawDoors } from "./doors.ts";
import { closeHud, hudLayer } from "./hud.ts";
import { overTokens, paintLayers, underTokens } from "./layers.ts";
import { snapToken } from "./points.ts";
import { keepDrawn } from "./redraw.ts";
import { drawTokens, tokenLayer } from "./tokens.ts";
import { active, useTool } from "./tools.ts";

/** Room left around a fitted scene for the controls and the hotbar. */
const MARGIN = { left: 52, right: 12, top: 12, bottom: 68 };

const empty = h("p", { class: "empty" });
const board = h("section", { id: "board" }, underTokens, empty, tokenLayer, overTokens, doorLayer);
let frame = 0;
let sceneChanged = true;
let fitted = true;

function paintNow(): void {
  paintLayers(sceneChanged);
  cancelAnimationFrame(frame);
  [frame, sceneChanged] = [0, false];
}

/** Paints once, on the next frame, and only if this seat is the one that is shown. */
function paintSoon(): void {
  if (!frame && isShown()) frame = requestAnimationFrame(paintNow);
}

function repaint(): void {
  sceneChanged = true;
  paintSoon();
}

/** The board is not painted in each frame, but after a system calls a PIXI method that changes the picture. */
function repaintAfter(prototype: object, method: string): void {
  const original = Reflect.get(prototype, method) as (...args: unknown[]) => unknown;
  Reflect.set(prototype, method, function (this: unknown, ...args: unknown[]) {
    paintSoon();
    return original.apply(this, args);
  });
}

function look(x: number, y: number, scale: number): void {
  stage.position.set(x, y);
  stage.scale.set(scale);
  for (const layer of [tokenLayer, doorLayer, hudLayer])
    layer.style.cssText = `translate: ${x}px ${y}px; --scale: ${scale}`;
  repaint();
}

function fit(): void {
  const area = canvas.dimensions?.sceneRect;
  if (!area || !fitted) return repaint();
  const width = board.clientWidth - MARGIN.left - MARGIN.right;
  const height = board.clientHeight - MARGIN.top - MARGIN.bottom;
  const scale = Math.max(0.02, Math.min(width / area.width, height / area.height));
  const x = MARGIN.left + width / 2 - (area.x + area.width / 2) * scale;
  look(x, MARGIN.top + height / 2 - (area.y + area.height / 2) * scale, scale);
}

function zoom(event: WheelEvent): void {
  const under = canvas.canvasCoordinatesFromClient(event);
  const scale = clamp(stage.scale.x * (event.deltaY < 0 ? 1.1 : 1 / 1.1), 0.05, 3);
  fitted = false;
  look(event.clientX - under.x * scale, event.clientY - under.y * scale, scale);
}

function press(event: PointerEvent): void {
  if (!canvas.scene) return;
  closeHud();
  if (active.tool && event.button === 0) return useTool(event, canvas.scene);
  const { x, y } = stage;
  const pan = (dx: number, dy: number): void => {
    fitted = false;
    look(x + dx, y + dy, stage.scale.x);
  };
  followPointer(event, pan, (dx, dy) => dx === 0 && dy === 0 && canvas.tokens.releaseAll());
}

async function drop(event: DragEvent): Promise<void> {
  event.preventDefault();
  const { scene } = canvas;
  const { x, y } = canvas.canvasCoordinatesFromClient(event);
  const data = getDragEventData(event);
  if (!scene || !Hooks.call("dropCanvasData", canvas, { ...data, x, y }, event) || data.type !== "Actor" || !me().isGM)
    return;
  const dropped = (await fromUuid(data.uuid as string)) as Actor;
  const actor = dropped.pack
    ? ((await classOf("Actor").create(world.actors.fromCompendium(dropped))) as Actor)
    : dropped;
  const level = scene._level && {
    level: scene._level.id,
    elevation: (scene._level._source.elevation as Data).bottom ?? 0,
  };
  const token = (await actor.getTokenDocument(level, { parent: scene })) as TokenDocument;
  const { width, height } = token.getSize();
  token.updateSource(snapToken(token, { x: x - width / 2, y: y - height / 2 }));
  await scene.createEmbeddedDocuments("Token", [token]);
}

export function buildBoard(): HTMLElement {
  board.ariaLabel = t("Board.Title");
  for (const method of ["addChild", "removeChild", "removeChildren"]) repaintAfter(Container.prototype, method);
  repaintAfter(Graphics.prototype, "clear");
  underTokens.addEventListener("pointerdown", press);
  board.addEventListener("wheel", zoom, { passive: true });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("dragover", (event) => event.preventDefault());
  board.addEventListener("drop", (event) => void drop(event));
  addEventListener("resize", fit);
  watch(["canvas"], () => {
    fitted = true;
    fit();
  });
  watch(["paint"], repaint);
  watch(["frame"], paintNow);
  const topics = [
    "canvas",
    "selection",
    "controls",
    "Scene",
    "Token",
    "Level",
    "Tile",
    "Drawing",
    "Region",
    "Wall",
    "Actor",
    "Item",
    "ActiveEffect",
    "Combat",
    "Combatant",
  ];
  keepDrawn(topics, board, () => {
    empty.textContent = canvas.scene ? "" : t("Board.Empty");
    board.dataset.layer = active.control;
    drawTokens();
    drawDoors();
    repaint();
  });
  return board;
}

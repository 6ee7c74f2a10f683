import { isOnViewedLevel } from "../../models/levels.ts";
import { rulesInPlay } from "../../models/settings.ts";
import { translator } from "../../models/system.ts";
import { userOf, viewOf } from "../../referee/reading/knowledge.ts";
import { readEncounter } from "../../referee/reading/encounter.ts";
import { unlessRefused } from "../../rules/reason.ts";
import { localizerFor } from "../../text/formatters.ts";
import { onWorldChange, worldChanged } from "../base.ts";
import { showClouds } from "../effects/aftermath.ts";
import { uiOf, type Marker } from "../rule-set-ui.ts";

/* Markers are drawn by each client for its own user. They are never documents. */

/** Over tokens, and under the results that float. */
const WORDS_Z_INDEX = 740;

let layers: Record<"shapes" | "words", PIXI.Container> | undefined;
let drawn = "";
let preview: Marker[] = [];

/** The markers of a scene, from what this user may know. */
export function markersOf(scene: Scene.Implementation): Marker[] {
  const rules = rulesInPlay();
  const ruleSetUi = uiOf(rules);
  const markers = unlessRefused(() => {
    if (!ruleSetUi.markers) return [];
    const { encounter, placement } = readEncounter(rules, { scene: scene.id ?? "" });
    const view = viewOf(userOf(game.user), rules, encounter);
    const known = { encounter: view.encounter(encounter), placement, view };
    return ruleSetUi.markers(known, scene, localizerFor(rules, translator()));
  });
  return markers ?? [];
}

function shapeOf(marker: Exclude<Marker, { kind: "cloud" }>): PIXI.DisplayObject {
  if (marker.kind === "text") {
    const { at, size, color, anchor = { x: 0.5, y: 0.5 } } = marker;
    const style = {
      fontFamily: "Signika, sans-serif",
      fontSize: size,
      fill: color,
      stroke: 0,
      strokeThickness: size / 6,
    };
    const text = new PIXI.Text(marker.text, style);
    text.anchor.set(anchor.x, anchor.y);
    text.position.set(at.x, at.y);
    return text;
  }
  const shape = new PIXI.Graphics().lineStyle(marker.line, marker.color, 0.7).beginFill(marker.color, marker.fill);
  if (marker.kind === "circle") shape.drawCircle(marker.at.x, marker.at.y, marker.radius);
  else shape.drawPolygon(marker.points.flatMap(({ x, y }) => [x, y]));
  return shape.endFill();
}

function redraw(): void {
  const scene = layers && canvas?.scene;
  if (!layers || !scene) return;
  const markers = [...markersOf(scene), ...preview].filter(isOnViewedLevel);
  const picture = JSON.stringify(markers);
  if (picture === drawn) return;
  drawn = picture;
  const { shapes, words } = layers;
  for (const child of [...shapes.removeChildren(), ...words.removeChildren()]) child.destroy();
  for (const marker of markers)
    if (marker.kind !== "cloud") (marker.kind === "text" ? words : shapes).addChild(shapeOf(marker));
  showClouds(markers.filter((marker) => marker.kind === "cloud"));
}

/** Shows extra markers to this user, such as a blast's radius before it is confirmed. Each call replaces the last. */
export function showPreview(markers: Marker[]): void {
  preview = markers;
  redraw();
}

const layerAt = (zIndex: number): PIXI.Container => Object.assign(new PIXI.Container(), { zIndex, eventMode: "none" });

export function drawMarkers(): void {
  Hooks.on("canvasReady", () => {
    const group = canvas?.interface;
    layers = group
      ? { shapes: group.addChildAt(layerAt(0), 0), words: group.addChild(layerAt(WORDS_Z_INDEX)) }
      : undefined;
    drawn = "";
    redraw();
  });
  Hooks.on("canvasTearDown", () => {
    for (const layer of Object.values(layers ?? {})) layer.destroy({ children: true });
    layers = undefined;
  });
  for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}Level`, worldChanged);
  onWorldChange(redraw);
}

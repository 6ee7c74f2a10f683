import { creatureRules } from "../../models/piles.ts";
import { SYSTEM } from "../../models/system.ts";
import { type Allegiance, allegianceOf } from "../../rules/shared/camps.ts";
import { onWorldChange, worldChanged } from "../base.ts";
import { shares, towards, TURN } from "./brush.ts";

/*
 * A mark on each token that this user sees says, by its shape, whether it is a friend or a foe, down or dead. It shows
 * only what Foundry already does: the disposition, unless that is secret, and the status icons.
 */

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "mazeworld.tokenMarks": boolean;
  }
}

type Token = foundry.canvas.placeables.Token.Implementation;
type Fate = "standing" | "down" | "dead";

const COLORS = { friends: 0x4fd8ff, foes: 0xff4538, others: 0xe8dfc0, down: 0xffb52e, dead: 0xf4f0ea, edge: 0x0c0a08 };
/** Over the tokens, and under the results that float over them. */
const Z_INDEX = 740;
/** A mark is drawn for a token this wide, and scaled. */
const SIZE = 100;
const MIDDLE = { x: 0, y: 0 };

const around = (share: number, radius: number) => towards(MIDDLE, share * TURN, radius);

/** Each line has a dark edge, so that it shows on any map. */
function stroke(mark: PIXI.Graphics, color: number, width: number, trace: () => unknown): void {
  for (const [ink, wider] of [
    [COLORS.edge, 4],
    [color, 0],
  ] as const) {
    mark.lineStyle({ color: ink, width: width + wider, miterLimit: 4 });
    trace();
  }
}

function line(mark: PIXI.Graphics, [first = MIDDLE, ...rest]: { x: number; y: number }[]): void {
  mark.moveTo(first.x, first.y);
  for (const { x, y } of rest) mark.lineTo(x, y);
}

/** A friend has a smooth ring, a foe a spiked one, and anyone else a broken one. */
const RINGS: Record<Allegiance, (mark: PIXI.Graphics) => unknown> = {
  friends: (mark) => mark.drawCircle(0, 0, 48),
  foes: (mark) => mark.drawPolygon(shares(24).map((share, index) => around(share, index % 6 === 3 ? 63 : 46))),
  others(mark) {
    for (const dash of shares(6))
      line(
        mark,
        shares(4).map((share) => around(dash + share / 8, 48)),
      );
  },
};

/** The down are dimmed under an arrow, and the dead are darkened and crossed out. */
function draw(mark: PIXI.Graphics, allegiance: Allegiance, fate: Fate): void {
  mark.clear();
  if (fate !== "standing")
    mark
      .beginFill(COLORS.edge, fate === "dead" ? 0.55 : 0.35)
      .drawCircle(0, 0, 50)
      .endFill();
  if (fate === "dead")
    return stroke(mark, COLORS.dead, 7, () => mark.moveTo(-34, -34).lineTo(34, 34).moveTo(34, -34).lineTo(-34, 34));
  stroke(mark, COLORS[allegiance], 6, () => RINGS[allegiance](mark));
  if (fate === "down") stroke(mark, COLORS.down, 11, () => mark.moveTo(-26, -6).lineTo(0, 22).lineTo(26, -6));
}

function lookOf({ actor, document, isVisible }: Token): [Allegiance, Fate] | undefined {
  if (!actor || !isVisible || !creatureRules(actor)) return undefined;
  const isDown = actor.statuses.has("unconscious") || actor.statuses.has("outOfAction");
  return [
    allegianceOf({ npc: !actor.hasPlayerOwner, team: String(document.disposition) }, game.user.isGM),
    actor.statuses.has("dead") ? "dead" : isDown ? "down" : "standing",
  ];
}

let layer: PIXI.Container | undefined;
const marks = new Map<Token, PIXI.Graphics>();

function remove(token: Token): void {
  marks.get(token)?.destroy();
  marks.delete(token);
}

function refresh(token: Token): void {
  const look = layer && game.settings.get(SYSTEM, "tokenMarks") && lookOf(token);
  if (!layer || !look) return remove(token);
  const mark = marks.get(token) ?? layer.addChild(new PIXI.Graphics());
  marks.set(token, mark);
  if (mark.name !== look.join(" ")) draw(mark, ...look);
  mark.name = look.join(" ");
  const { width, height } = token.document.getSize();
  mark.position.copyFrom(token.center);
  mark.scale.set(width / SIZE, height / SIZE);
  mark.alpha = token.document.hidden ? 0.5 : 1;
}

function refreshAll(): void {
  const tokens = (layer && canvas?.tokens?.placeables) ?? [];
  for (const token of marks.keys()) if (!tokens.includes(token)) remove(token);
  for (const token of tokens) refresh(token);
}

export function drawStandings(): void {
  game.settings.register(SYSTEM, "tokenMarks", {
    name: "MW.Setting.tokenMarks.name",
    hint: "MW.Setting.tokenMarks.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
    onChange: worldChanged,
  });
  Hooks.on("canvasReady", () => {
    layer = canvas?.interface?.addChild(Object.assign(new PIXI.Container(), { zIndex: Z_INDEX, eventMode: "none" }));
  });
  Hooks.on("canvasTearDown", () => {
    layer?.destroy({ children: true });
    layer = undefined;
    marks.clear();
  });
  // A mark goes with a walking token. The copy that a drag shows is not among the placeables, and gets none.
  Hooks.on("refreshToken", (token) => void (canvas?.tokens?.get(token.id) === token && refresh(token)));
  for (const hook of ["createActiveEffect", "deleteActiveEffect", "controlToken", "sightRefresh"] as const)
    Hooks.on(hook, refreshAll);
  onWorldChange(refreshAll);
}

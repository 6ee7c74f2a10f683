import { isEqual } from "es-toolkit";
import { creatureRules } from "../../models/piles.ts";
import { SYSTEM } from "../../models/system.ts";
import { centreOf, type Point } from "../../referee/reading/sides.ts";
import { type Allegiance, allegianceOf } from "../../rules/shared/camps.ts";
import { onWorldChange, worldChanged } from "../base.ts";
import { shares, towards, TURN } from "./brush.ts";
import { isSuspended, onRelease } from "./suspense.ts";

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

interface Look {
  allegiance: Allegiance;
  fate: "standing" | "down" | "dead";
  /** The primary group sorts a mark by it when the mark is added. */
  elevation: number;
}

const COLORS = { friends: 0x4fd8ff, foes: 0xff4538, down: 0xffb52e, dead: 0xf4f0ea, edge: 0x0c0a08 };
/** In Foundry's primary group: over the tokens' pictures, and under their bars, their icons and any fire. */
const SORT_LAYER = 750;
/** A mark is drawn for a token this wide, and scaled. */
const SIZE = 100;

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

/** A friend's ring is smooth, and a foe's has four spikes. Anyone else has none. */
function drawRing(mark: PIXI.Graphics, allegiance: Allegiance): void {
  const spiked = shares(24).map((share, index) => towards({ x: 0, y: 0 }, share * TURN, index % 6 === 3 ? 63 : 46));
  if (allegiance === "friends") stroke(mark, COLORS.friends, 6, () => mark.drawCircle(0, 0, 48));
  if (allegiance === "foes") stroke(mark, COLORS.foes, 6, () => mark.drawPolygon(spiked));
}

/** The down are dimmed under an arrow, and the dead are darkened and crossed out. */
function draw(mark: PIXI.Graphics, { allegiance, fate }: Look): void {
  mark.clear();
  if (fate !== "standing")
    mark
      .beginFill(COLORS.edge, fate === "dead" ? 0.55 : 0.35)
      .drawCircle(0, 0, 50)
      .endFill();
  if (fate === "dead")
    return stroke(mark, COLORS.dead, 7, () => mark.moveTo(-34, -34).lineTo(34, 34).moveTo(34, -34).lineTo(-34, 34));
  drawRing(mark, allegiance);
  if (fate === "down") stroke(mark, COLORS.down, 11, () => mark.moveTo(-26, -6).lineTo(0, 22).lineTo(26, -6));
}

function lookOf({ actor, document, isVisible }: Token): Look | undefined {
  if (!actor || !isVisible || !creatureRules(actor)) return undefined;
  const isDown = actor.statuses.has("unconscious") || actor.statuses.has("outOfAction");
  return {
    allegiance: allegianceOf({ npc: !actor.hasPlayerOwner, team: String(document.disposition) }, game.user.isGM),
    fate: actor.statuses.has("dead") ? "dead" : isDown ? "down" : "standing",
    elevation: document.elevation,
  };
}

const marks = new Map<Token, { mark: PIXI.Graphics; look?: Look }>();

function remove(token: Token): void {
  marks.get(token)?.mark.destroy();
  marks.delete(token);
}

/** A mark that is already shown moves only if it is told where to. */
function refresh(token: Token, at?: Point): void {
  const look = game.settings.get(SYSTEM, "tokenMarks") && lookOf(token);
  if (!look) return remove(token);
  const { mark, look: shown } = marks.get(token) ?? { mark: new PIXI.Graphics() };
  if (shown && isSuspended(centreOf(token.document))) look.fate = shown.fate;
  marks.set(token, { mark, look });
  if (!isEqual(look, shown)) draw(mark, look);
  const { elevation } = look;
  const { width, height } = token.document.getSize();
  Object.assign(mark, {
    elevation,
    sortLayer: SORT_LAYER,
    sort: 0,
    eventMode: "none",
    alpha: token.document.hidden ? 0.5 : 1,
  });
  if (at || !shown) mark.position.copyFrom(at ?? centreOf(token.document));
  mark.scale.set(width / SIZE, height / SIZE);
  if (!shown || elevation !== shown.elevation) canvas?.primary?.addChild(mark);
}

function refreshAll(placeOf?: (token: Token) => Point): void {
  const tokens = (canvas?.ready && canvas.tokens?.placeables) || [];
  for (const token of marks.keys()) if (!tokens.includes(token)) remove(token);
  for (const token of tokens) refresh(token, placeOf?.(token));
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
  Hooks.on("canvasTearDown", () => [...marks.keys()].forEach(remove));
  // A mark goes with a walking token. The copy that a drag shows is not among the placeables, and gets none.
  Hooks.on("refreshToken", (token) => {
    if (canvas?.tokens?.get(token.id) === token) refresh(token, token.center);
  });
  Hooks.on("sightRefresh", () => refreshAll());
  // These fire once for each token, and a blast or a selection may take in hundreds.
  const refreshSoon = foundry.utils.debounce(() => refreshAll(), 0);
  for (const hook of ["createActiveEffect", "deleteActiveEffect", "controlToken"] as const) Hooks.on(hook, refreshSoon);
  // Each mark is put where its token will stop. While the token walks, the next frame takes the mark back to it.
  onWorldChange(() => refreshAll(({ document }) => centreOf(document)));
  onRelease(refreshAll);
}

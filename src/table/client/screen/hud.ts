/** The token HUD, which a right click opens on a token of one's own (kb:tokens). */
import { fill, h, iconButton, type Child } from "../../shared/dom.ts";
import { configureToken } from "../applications/config-dialogs.ts";
import { canvas, type Token } from "../canvas.ts";
import { CONFIG } from "../config.ts";
import type { Actor } from "../entities/actor.ts";
import { raise } from "../entities/gestures.ts";
import type { TokenDocument } from "../entities/token.ts";
import { announce, Hooks } from "../hooks.ts";
import { label, t } from "../i18n.ts";
import { strict } from "../session.ts";
import { me } from "../world.ts";
import { addToCombat } from "./combat.ts";
import { placeAt } from "./points.ts";
import { keepDrawn } from "./redraw.ts";

/** `-5` changes the value by 5, and `=-5` sets it to -5. Foundry has both kinds (api:hookEvents.modifyTokenAttribute). */
const TYPED = /^(?<exactly>=)?(?<number>(?<sign>[+-])?\d+(?:\.\d+)?)$/;

const hud = h("div", { id: "token-hud", onclick: () => announce("selection") });
/** It lies over the board and not in it, so a click on the HUD is not a click on the canvas. */
export const hudLayer = h("div", { id: "hud" });
let bound: Token | undefined;
let paletteOpen = false;

/** Says whether it was open. */
export function closeHud(): boolean {
  const id = bound?.id;
  bound = undefined;
  if (hud.matches(":focus-within")) document.querySelector<HTMLElement>(`#board [data-token-id="${id}"]`)?.focus();
  hud.remove();
  return id !== undefined;
}

function numberBox(
  name: string,
  value: number,
  apply: (number: number, isDelta: boolean) => unknown,
): HTMLInputElement {
  const onchange = (): void => {
    const { exactly, sign, number } = TYPED.exec(box.value.trim())?.groups ?? {};
    if (number) void apply(Number(number), !!sign && !exactly);
  };
  const onkeydown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    if (event.key === "Escape") box.value = box.defaultValue;
    event.stopPropagation();
    closeHud();
  };
  const names = { name, "aria-label": t(`Hud.${name}`), "data-tooltip-text": t(`Hud.${name}`) };
  const box: HTMLInputElement = h("input", {
    type: "text",
    value,
    ...names,
    onchange,
    onkeydown,
    onfocus: () => box.select(),
  });
  return box;
}

function barBox(token: TokenDocument, name: "bar1" | "bar2"): Child {
  const bar = token.getBarAttribute(name);
  if (!bar) return null;
  const box = numberBox(name, bar.value, (number, isDelta) =>
    token.actor?.modifyTokenAttribute(bar.attribute, number, isDelta, true),
  );
  return Object.assign(box, { disabled: !bar.editable });
}

const underWay = new Set<string>();

/** A second click on a button does nothing until the first one's write is done. */
async function unlessUnderWay(name: string, work: () => unknown): Promise<void> {
  if (underWay.has(name)) return;
  underWay.add(name);
  try {
    await work();
  } finally {
    underWay.delete(name);
  }
}

function button(action: string, icon: string, pressed: boolean | null, work: () => unknown): HTMLElement {
  const state = { "data-action": action, "data-focus": action, "aria-pressed": pressed !== null && String(pressed) };
  return iconButton(`fa-solid fa-${icon}`, t(`Hud.${action}`), {
    ...state,
    onclick: () => unlessUnderWay(action, work),
  });
}

function palette(actor: Actor): HTMLElement {
  const buttons = CONFIG.statusEffects
    .filter((status) => status.hud !== false)
    .map(({ id, name, img }) => {
      const names = {
        "data-status-id": id,
        "data-focus": id,
        "aria-label": label(name),
        "data-tooltip-text": label(name),
      };
      const state = { class: "icon effect-control", "aria-pressed": String(actor.statuses.has(id)) };
      const onclick = (): unknown => unlessUnderWay(id, () => actor.toggleStatusEffect(id));
      return h("button", { type: "button", ...names, ...state, onclick }, h("img", { src: img, alt: "" }));
    });
  return h("div", { class: "status-effects" }, ...buttons);
}

function columns(token: Token): Child[] {
  const { document, actor, isTargeted } = token;
  const { elevation, hidden, combatant } = document;
  const left = [
    numberBox("elevation", elevation, (number, isDelta) => raise(document, isDelta ? elevation + number : number)),
    me().can("TOKEN_CONFIGURE") && button("config", "gear", null, () => void (closeHud(), configureToken(document))),
    button("target", "bullseye", isTargeted, () => token.setTarget(!isTargeted, { releaseOthers: false })),
  ];
  const right = [
    me().isGM && button("visibility", "user-secret", hidden, () => document.update({ hidden: !hidden })),
    actor && button("effects", "heart-pulse", paletteOpen, () => (paletteOpen = !paletteOpen)),
    button("combat", "shield-halved", !!combatant, () => (combatant ? combatant.delete() : addToCombat([document]))),
    paletteOpen && actor && palette(actor),
  ];
  return [
    h("div", { class: "col left" }, ...left),
    barBox(document, "bar2"),
    barBox(document, "bar1"),
    h("div", { class: "col right" }, ...right),
  ];
}

function drawHud(): void {
  if (!bound) return;
  const { document } = bound;
  if (!canvas.tokens.controlled.includes(bound) || !bound.isOwner || !bound.visible) return void closeHud();
  placeAt(hud, { x: document._source.x, y: document._source.y, ...document.getSize() });
  // Drawing would lose what is being typed, or a click that has begun.
  if (hud.querySelector("input:focus, button:active")) return;
  fill(hud, ...columns(bound));
  // dnd5e's module/documents/active-effect.mjs takes the token from the first argument, and the element as the second.
  Hooks.callAll("renderTokenHUD", tokenHud, hud, {}, {});
}

/** With `typing`, the box of the first bar takes the focus. */
export function toggleHud(token: Token, { typing = false } = {}): void {
  const wasOpen = bound === token && !typing;
  closeHud();
  if (wasOpen || !token.control({ releaseOthers: !token.controlled })) return;
  bound = token;
  paletteOpen = false;
  hudLayer.append(hud);
  drawHud();
  if (typing) (hud.querySelector<HTMLElement>("[name=bar1]:enabled") ?? hud.querySelector("input"))?.focus();
}

/** `canvas.tokens.hud` (api:TokenHUD). */
const tokenHud = strict("canvas.tokens.hud", {
  element: hud,
  get object(): Token | undefined {
    return bound;
  },
  bind: async (token: Token): Promise<void> => (closeHud(), toggleHud(token)),
  close: async (): Promise<void> => void closeHud(),
});

export function buildHud(): HTMLElement {
  Object.assign(canvas.tokens, { hud: tokenHud });
  keepDrawn(["canvas", "selection", "Token", "Actor", "ActiveEffect", "Combat", "Combatant"], hudLayer, drawHud);
  return hudLayer;
}

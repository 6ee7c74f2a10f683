import { sharedLocalizer, SYSTEM } from "../../models/system.ts";
import { onWorldChange } from "../base.ts";
import { ignoreSecondClicks } from "../clicks.ts";
import type { ListedAction } from "../modules/action-list.ts";
import { mainActionsOf } from "./main-actions.ts";

interface Hud {
  object?: { actor: Actor.Implementation | null } | null | undefined;
  close(): unknown;
}

/** The foot of the screen belongs to Foundry's hotbar. */
const HOTBAR_PX = 80;

/** It has no `data-action`, which Foundry's HUD would take for one of its own. */
function buttonFor(hud: Hud, action: ListedAction): HTMLElement {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "mw-button",
    title: action.tooltip,
  });
  button.dataset.act = action.action;
  button.append(Object.assign(document.createElement("i"), { className: action.icon, inert: true }), action.name);
  button.addEventListener("click", () => {
    void action.start();
    // The action may have to be aimed on the map beneath.
    void hud.close();
  });
  return button;
}

/** Sets the list clear of all that the HUD has, modules' buttons included: below it, or above if there is no room. */
function place(list: HTMLElement, root: HTMLElement): void {
  const frame = root.getBoundingClientRect();
  const boxes = [...root.querySelectorAll(".col, input")].map((each) => each.getBoundingClientRect());
  const top = Math.min(frame.top, ...boxes.filter(({ height }) => height).map((box) => box.top));
  const bottom = Math.max(frame.bottom, ...boxes.map((box) => box.bottom));
  const { height } = list.getBoundingClientRect();
  const isAbove = bottom + height > innerHeight - HOTBAR_PX && top > height;
  // Foundry scales the HUD with the map.
  const scale = frame.height / root.offsetHeight || 1;
  list.classList.toggle("mw-above", isAbove);
  list.style.setProperty("--mw-clear", `${(isAbove ? frame.top - top : bottom - frame.bottom) / scale}px`);
}

function draw(hud: Hud, root: HTMLElement): void {
  const actor = hud.object?.actor;
  const actions = actor ? mainActionsOf(actor) : [];
  const old = root.querySelector<HTMLElement>(".mw-hud");
  const likeness = JSON.stringify([actor?.uuid, ...actions.map(({ id, name }) => id + name)]);
  // Drawing the same buttons again would lose the focus, or a click that has begun.
  if (old?.dataset.likeness === likeness) return;
  old?.remove();
  if (!actions.length) return;
  const list = Object.assign(document.createElement("div"), {
    className: `${SYSTEM} mw-hud theme-dark`,
    role: "group",
    ariaLabel: sharedLocalizer().say("Actors.mainActions"),
  });
  list.dataset.likeness = likeness;
  list.append(...actions.map((action) => buttonFor(hud, action)));
  ignoreSecondClicks(list);
  root.append(list);
  // Foundry gives the HUD its size after this hook.
  requestAnimationFrame(() => place(list, root));
}

/** Gives a token's HUD its creature's main actions, and keeps them up to date while it is open. */
export function addHudActions(): void {
  let open: [Hud, HTMLElement] | undefined;
  Hooks.on("renderTokenHUD", (hud, root) => draw(...(open = [hud, root])));
  onWorldChange(() => open?.[1].isConnected && draw(...open));
}

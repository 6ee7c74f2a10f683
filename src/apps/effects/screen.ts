import { range } from "es-toolkit";

/* What happens to the whole screen. The browser plays these, and leaves nothing behind. */

const SHAKES = 10;

/** Moves the board's element, and not the view, so the user's panning is left alone. */
export function shake(delay: number): void {
  const translate = range(SHAKES + 1).map((step) => {
    const pixels = step && 9 * (1 - step / SHAKES) ** 2;
    return `${Math.cos(step * 2.6) * pixels}px ${Math.sin(step * 2.6) * pixels}px`;
  });
  document.querySelector("#board")?.animate({ translate }, { delay, duration: 420 });
}

/** Ends both, and any that are still to come. */
export function clearScreen(): void {
  for (const shaking of document.querySelector("#board")?.getAnimations() ?? []) shaking.cancel();
  for (const veil of document.querySelectorAll(".mw-blinded")) veil.remove();
}

/** Whites the screen out. Where flashes are not allowed, it dims slowly instead. Clicks go through it. */
export function blind(delay: number, flashes: boolean): void {
  const veil = document.body.appendChild(document.createElement("div"));
  veil.className = `mw-blinded ${flashes ? "mw-white" : ""}`;
  const frames = flashes
    ? { opacity: [0, 1, 1, 0.45, 0], offset: [0, 0.02, 0.25, 0.55, 1] }
    : { opacity: [0, 0.6, 0.6, 0], offset: [0, 0.3, 0.5, 1] };
  veil.animate(frames, { delay, duration: 2600 }).onfinish = () => veil.remove();
}

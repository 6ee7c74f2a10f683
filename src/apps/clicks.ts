/** The wait for a press ends after this long, since its `pointerup` may never come. */
const LONGEST_PRESS_MS = 1000;

/** The second half of a double click does nothing, even on a button that has only just come under the pointer. */
export function ignoreSecondClicks(element: HTMLElement): void {
  let openBefore = new Set<string>();
  const ignore = (event: MouseEvent): void => {
    const { instances } = foundry.applications;
    if (event.detail < 2) {
      openBefore = new Set(instances.keys());
      return;
    }
    if (!(event.target as Element).closest("button:not([data-repeats])")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!openBefore.size) return;
    // The second press has raised this window over the one that the first click opened, so raise that again.
    for (const [id, opened] of instances) if (!openBefore.has(id)) opened.bringToFront();
  };
  element.addEventListener("click", ignore, { capture: true });
}

/**
 * A button that a redraw moves while it is held down misses its click.
 * Returns a function that waits for that click.
 */
export function watchClicks(element: HTMLElement): () => Promise<unknown> | undefined {
  let press: Promise<unknown> | undefined;
  element.addEventListener("pointerdown", ({ target }) => {
    if (!(target as Element).closest("button, a, summary, [type=checkbox], label:has([type=checkbox])")) return;
    press = new Promise((resolve) => {
      const signal = AbortSignal.timeout(LONGEST_PRESS_MS);
      signal.addEventListener("abort", resolve);
      for (const type of ["pointerup", "pointercancel"])
        element.ownerDocument.addEventListener(type, () => setTimeout(resolve), { capture: true, signal });
    });
  });
  return () => press;
}

let shiftClicked = false;

/** Whether the last click was made with Shift, which is still held. A hotbar's macro or a HUD hands us no event. */
export const isShiftClick = (): boolean => shiftClicked;

export function watchShift(): void {
  addEventListener("click", ({ shiftKey }) => (shiftClicked = shiftKey), { capture: true });
  addEventListener("keyup", () => (shiftClicked = false), { capture: true });
  addEventListener("blur", () => (shiftClicked = false));
}

/** Runs what a window's buttons write to the world. A click while that is under way does nothing. */
export class ClickGuard {
  busy = false;

  async run(work: () => Promise<unknown> | undefined): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      await work();
    } finally {
      this.busy = false;
    }
  }
}

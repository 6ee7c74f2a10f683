import { remove } from "es-toolkit";
import { isOnViewedLevel } from "../../models/levels.ts";
import { onWorldChange } from "../base.ts";
import type { Cue } from "./cue.ts";
import { Easel } from "./easel.ts";
import { lengthOf, paintCue, schedule, type Timed } from "./frames.ts";
import { preferences } from "./preferences.ts";
import { Results } from "./results.ts";
import { type Lasting, Scenery } from "./scenery.ts";
import { blind, clearScreen, shake } from "./screen.ts";
import { endSuspense } from "./suspense.ts";
import { dropPending } from "./timers.ts";

/* Each client draws effects for its own user. They write nothing, and nothing waits for them. */

/** The kinds of lasting things, the lowest first. */
const LASTING = ["scorches", "clouds", "flames"] as const;

/** The effects of the scene in view. It is called for each frame only while something moves. */
class Show {
  readonly #easel: Easel;
  readonly #results = new Results();
  readonly #scenery = new Map(LASTING.map((kind) => [kind, new Scenery()]));
  readonly #playing: Timed[] = [];
  #preferences = preferences();
  #ticking = false;

  constructor(scene: Scene.Implementation) {
    this.#easel = new Easel(scene);
  }

  play(cues: Cue[]): void {
    const now = performance.now();
    for (const cue of cues)
      if (cue.kind !== "result" && cue.kind !== "whiteOut") schedule(this.#playing, cue, now + cue.start);
    this.#results.add(
      cues.filter((cue) => cue.kind === "result"),
      now,
      this.#easel.unit,
    );
    this.refresh();
  }

  stop(): void {
    this.#playing.length = 0;
    this.#results.clear();
    this.refresh();
  }

  keep(kind: (typeof LASTING)[number], things: Lasting[]): void {
    this.#scenery.get(kind)?.set(things, performance.now());
    this.refresh();
  }

  refresh(): void {
    this.#preferences = preferences();
    const causes = this.#playing.flatMap(({ cue, begins }) =>
      "reach" in cue || cue.kind === "cone" ? { at: "at" in cue ? cue.at : cue.from, begins } : [],
    );
    for (const scenery of this.#scenery.values()) scenery.awaitCauses(causes, performance.now());
    this.#draw();
  }

  /** It goes by the clock and not by frames, so a hidden tab does not save effects up. */
  readonly #draw = (): void => {
    try {
      this.#tick(this.#drawAt(performance.now()));
    } catch (error) {
      // An error that reached PIXI's ticker would stop all of Foundry's drawing.
      this.#tick(false);
      console.error(error);
    }
  };

  /** Returns whether there is more to come. */
  #drawAt(now: number): boolean {
    const { motion, flashes } = this.#preferences;
    const moves = motion === "full";
    remove(this.#playing, ({ cue, begins }) => now >= begins + lengthOf(cue));
    let busy = this.#results.show(now, moves) || this.#playing.length > 0;
    this.#easel.show(flashes, (brush) => {
      for (const scenery of this.#scenery.values()) busy = scenery.paint(brush, now, moves) || busy;
      for (const each of this.#playing)
        paintCue({ ...brush, flashes: flashes && each.flashes }, each.cue, now - each.begins, moves);
    });
    return busy;
  }

  #tick(wanted: boolean): void {
    if (wanted !== this.#ticking) canvas?.app?.ticker[wanted ? "add" : "remove"](this.#draw);
    this.#ticking = wanted;
  }

  destroy(): void {
    this.#tick(false);
    this.#easel.destroy();
    this.#results.destroy();
  }
}

let show: Show | undefined;

/** Shows cues on the scene in view, as far as this user's preferences allow. It returns at once. */
export function playCues(cues: Cue[]): void {
  const { motion, flashes } = preferences();
  // A hidden tab might hold its animations back, and play them on the user's return.
  if (motion === "off" || document.hidden) return;
  const blinding = cues.find(({ kind }) => kind === "whiteOut");
  if (blinding) blind(blinding.start, flashes && motion === "full");
  const here = show ? cues.filter(isOnViewedLevel) : [];
  show?.play(here);
  if (motion === "full") for (const { kind, start } of here) if (kind === "blast" || kind === "cone") shake(start);
}

/** Cuts short all that is playing, with the sounds and hooks that are still to come. */
export function stopPlaying(): void {
  show?.stop();
  clearScreen();
  dropPending();
  endSuspense();
}

/** Replaces the lasting things of one kind. */
export const showLasting: Show["keep"] = (kind, things) => show?.keep(kind, things);

/** It must come before whatever calls `showLasting` when the canvas is ready. */
export function drawEffects(): void {
  const end = (): void => {
    show?.destroy();
    show = undefined;
  };
  Hooks.on("canvasReady", () => {
    end();
    if (canvas?.scene) show = new Show(canvas.scene);
  });
  Hooks.on("canvasTearDown", () => {
    end();
    stopPlaying();
  });
  onWorldChange(() => show?.refresh());
}

import { remove } from "es-toolkit";
import type { Point } from "../../referee/reading/sides.ts";
import type { Cue } from "./cue.ts";
import { preferences } from "./preferences.ts";

/* A creature is dead in the world before the grenade has landed on screen. Its token's mark waits for the blast. */

let isWriting = (): boolean => false;
let release = (): void => undefined;
/** The tokens' centres, each with the time at which its fate is shown. */
const waiting: { at: Point; until: number }[] = [];

function tick(): void {
  if (remove(waiting, ({ until }) => until <= performance.now()).length) release();
  if (!waiting.length) canvas?.app?.ticker.remove(tick);
}

/** Holds every token's fate while a card is being written, since its cues are not known yet. */
export function suspendWhile(condition: () => boolean): void {
  if (preferences().motion !== "off") isWriting = condition;
}

/** Holds each victim's fate until its result floats. */
export function suspendUntilShown(cues: Cue[]): void {
  const results = preferences().motion === "off" ? [] : cues.filter((cue) => cue.kind === "result");
  if (results.length && !waiting.length) canvas?.app?.ticker.add(tick);
  waiting.push(...results.map(({ at, start }) => ({ at, until: performance.now() + start })));
  release();
}

export const isSuspended = ({ x, y }: Point): boolean =>
  isWriting() || waiting.some(({ at }) => at.x === x && at.y === y);

/** Calls back whenever a fate is no longer held. */
export function onRelease(callback: () => void): void {
  release = callback;
}

export function endSuspense(): void {
  waiting.length = 0;
  tick();
}

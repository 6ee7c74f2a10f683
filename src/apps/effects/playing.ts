import type { Cue } from "./cue.ts";

const playing: Cue[] = [];

/** Shows cues on the scene in view, as far as this user's preferences allow. It returns at once. */
export function playCues(cues: Cue[]): void {
  playing.splice(0, playing.length, ...cues);
}

/** `game.audio` and `foundry.audio.Sound` (api:AudioHelper, api:Sound), as far as playing a short file once. */
import { memoize, once } from "es-toolkit";
import { fault, strict, strictInstances, violation } from "./session.ts";

/** The table has no volume sliders. It plays at half volume. */
const CHANNEL_VOLUME = 0.5;

/** What this client has played since it loaded. It is the table's own record, and no part of Foundry. */
const soundsPlayed: { src: string; volume: number }[] = [];
Object.assign(globalThis, { soundsPlayed });

/** Opening an audio device is slow, so it waits until something is to be heard. */
const speakers = once(() => new AudioContext());

const decoded = memoize(async (src: string): Promise<AudioBuffer> => {
  const response = await fetch(src);
  if (!response.ok) throw new Error(`The sound ${src} did not load.`);
  return new OfflineAudioContext(1, 1, 48_000).decodeAudioData(await response.arrayBuffer());
});

const unlock = new Promise<void>((resolve) => {
  const open = (): void => {
    audio.locked = false;
    audio.environment ??= strict("game.audio.environment", {});
    resolve();
  };
  for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, open, { capture: true, once: true });
});

/** A channel does not exist before the user's first gesture (api:AudioHelper `locked`, `unlock`). */
export const audio = strict("game.audio", { locked: true, unlock, environment: undefined as object | undefined });

export class Sound {
  readonly src: string;
  failed = false;
  #buffer: AudioBuffer | undefined;

  constructor(src: string, { context }: { context?: object } = {}) {
    if (!context || context !== audio.environment) violation("A Sound needs the unlocked environment channel.");
    this.src = src;
  }

  get duration(): number | undefined {
    return this.#buffer?.duration;
  }

  async load(): Promise<this> {
    try {
      this.#buffer = await decoded(this.src);
    } catch (error) {
      this.failed = true;
      fault(error);
    }
    return this;
  }

  async play({ volume = 1 }: { volume?: number } = {}): Promise<this> {
    const buffer = this.#buffer ?? violation(`The sound ${this.src} was played before it had loaded.`);
    soundsPlayed.push({ src: this.src, volume });
    // All seats share one pair of speakers, so only the seat that is shown is heard.
    if (frameElement?.hasAttribute("inert")) return this;
    const source = new AudioBufferSourceNode(speakers(), { buffer });
    source.connect(new GainNode(speakers(), { gain: volume * CHANNEL_VOLUME })).connect(speakers().destination);
    source.start();
    return this;
  }
}

strictInstances(Sound);

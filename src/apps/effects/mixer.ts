import { sumBy } from "es-toolkit";

/**
 * The sounds that `tools/sounds/` makes, with times in milliseconds. A sound is not repeated within its `gap`, and
 * `fade` is about how long it stays loud.
 */
export const SOUNDS = {
  blast: { gap: 150, fade: 450 },
  flashbang: { gap: 300, fade: 450 },
  gas: { gap: 700, fade: 900 },
  shot: { gap: 55, fade: 90 },
  timer: { gap: 1000, fade: 400 },
};

export type SoundName = keyof typeof SOUNDS;

/** A sound that would be quieter than this is drowned out anyway. */
const LEAST_GAIN = 0.2;

/** Keeps many sounds together about as loud as one. */
export class Mixer {
  #sounding: { name: SoundName; began: number; gain: number }[] = [];

  /** How loud a sound may be that begins `now`, from 1 down to 0 for one to leave out. */
  admit(name: SoundName, now: number): number {
    this.#sounding = this.#sounding.filter((each) => now - each.began < 5 * SOUNDS[each.name].fade);
    if (this.#sounding.some((each) => each.name === name && now - each.began < SOUNDS[name].gap)) return 0;
    // Unrelated sounds add up by their power, which is the square of the gain.
    const power = sumBy(
      this.#sounding,
      (each) => each.gain ** 2 * Math.exp((each.began - now) / SOUNDS[each.name].fade),
    );
    const gain = 1 / (1 + power);
    if (gain < LEAST_GAIN) return 0;
    this.#sounding.push({ name, began: now, gain });
    return gain;
  }
}

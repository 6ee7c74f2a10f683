import { seededRandom } from "../../src/rules/dice.ts";

/** Samples a second. It carries pitches up to 12 kHz, above which these sounds have little. */
export const RATE = 24_000;

/** A value for each moment, in seconds. Noise, tones and filters have a memory, so ask once for each sample, in order. */
export type Signal = (time: number) => number;

const signalOf = (value: Signal | number): Signal => (typeof value === "number" ? () => value : value);

export const sum =
  (...layers: Signal[]): Signal =>
  (time) =>
    layers.reduce((total, layer) => total + layer(time), 0);

export function product(...factors: (Signal | number)[]): Signal {
  const signals = factors.map(signalOf);
  return (time) => signals.reduce((total, factor) => total * factor(time), 1);
}

export const after =
  (delay: number, signal: Signal): Signal =>
  (time) =>
    time < delay ? 0 : signal(time - delay);

/** Rises smoothly to 1 in `rise` seconds, and falls to about a third in each `fall`. */
export const envelope =
  (rise: number, fall: number): Signal =>
  (time) =>
    time < rise ? Math.sin((Math.PI / 2) * (time / rise)) ** 2 : Math.exp((rise - time) / fall);

/** Goes from one value towards another, two thirds of the way in each `pace` seconds. */
export const glide =
  (from: number, to: number, pace: number): Signal =>
  (time) =>
    to + (from - to) * Math.exp(-time / pace);

export function noise(seed: number): Signal {
  const random = seededRandom(seed);
  return () => random(-0x8000, 0x7fff) / 0x8000;
}

/** Single specks at random, `density` of them in a second. Filtered, they sound like falling grit. */
export function specks(seed: number, density: Signal): Signal {
  const next = noise(seed);
  return (time) => (Math.abs(next(time)) < density(time) / RATE ? next(time) : 0);
}

export function tone(pitch: Signal | number): Signal {
  const hertz = signalOf(pitch);
  let phase = 0;
  return (time) => Math.sin((phase += (2 * Math.PI * hertz(time)) / RATE));
}

/** A two-pole state-variable filter, which stays stable while its `corner` (in hertz) sweeps. */
export function filter(pass: "low" | "band" | "high", corner: Signal | number, input: Signal, resonance = 0.7): Signal {
  const hertz = signalOf(corner);
  let [first, second] = [0, 0];
  return (time) => {
    const step = Math.tan((Math.PI * hertz(time)) / RATE);
    const damping = step + 1 / resonance;
    const high = (input(time) - damping * first - second) / (1 + step * damping);
    const band = first + step * high;
    const low = second + step * band;
    first = 2 * band - first;
    second = 2 * low - second;
    return pass === "low" ? low : pass === "band" ? band : high;
  };
}

/** Rounds off the peaks. That adds overtones, by which small speakers suggest a bass that they cannot play. */
export const driven =
  (drive: number, input: Signal): Signal =>
  (time) =>
    Math.tanh(drive * input(time));

/** Adds the dull echoes of a room, which die away to a thousandth in `decay` seconds. */
export function inRoom(decay: number, wet: number, input: Signal): Signal {
  // The delays share no factor, so that the echoes do not ring at one pitch.
  const walls = [557, 743, 911, 1103, 1327, 1601].map((length) => ({
    echoes: new Float64Array(length),
    kept: 0.001 ** (length / RATE / decay),
    dulled: 0,
  }));
  let sample = 0;
  return (time) => {
    const dry = input(time);
    let total = 0;
    for (const wall of walls) total += wall.dulled += 0.45 * (wall.echoes[sample % wall.echoes.length]! - wall.dulled);
    const mean = total / walls.length;
    // Each wall also hears the others, which makes the echoes denser as they go on.
    for (const { echoes, kept, dulled } of walls) echoes[sample % echoes.length] = dry + kept * (dulled - 2 * mean);
    sample++;
    return dry + wet * mean;
  };
}

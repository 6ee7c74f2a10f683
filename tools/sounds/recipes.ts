import type { SoundName } from "../../src/apps/effects/mixer.ts";
import {
  after,
  driven,
  envelope,
  filter,
  glide,
  inRoom,
  noise,
  product,
  type Signal,
  specks,
  sum,
  tone,
} from "./signal.ts";

export interface Recipe {
  seconds: number;
  /** In decibels below full scale, as `loudnessOf` measures it. */
  loudness: number;
  signal: () => Signal;
}

/** An uneven swell around 1, which changes about `pace` times in a second. */
function flutter(seed: number, pace: number, depth: number): Signal {
  const wander = filter("low", pace, noise(seed));
  return (time) => 1 + depth * Math.tanh((wander(time) * 150) / Math.sqrt(pace));
}

function blast(): Signal {
  const crack = product(filter("high", 900, noise(1)), envelope(0.001, 0.014), 0.8);
  const roar = product(filter("low", glide(4200, 330, 0.12), noise(2)), envelope(0.004, 0.3), flutter(3, 28, 0.4), 2.2);
  const thump = product(tone(glide(135, 40, 0.07)), envelope(0.004, 0.2), 0.8);
  const rumble = product(filter("low", 130, noise(4)), envelope(0.08, 0.55), flutter(5, 7, 0.5), 3);
  const grit = (seed: number, pitch: number): Signal => filter("band", pitch, specks(seed, glide(110, 0, 0.4)), 3);
  const debris = after(0.22, product(sum(grit(6, 1300), grit(7, 3100)), envelope(0.12, 0.6), 0.6));
  return driven(1.3, inRoom(1.5, 0.7, sum(crack, roar, thump, rumble, debris)));
}

function flashbang(): Signal {
  const crack = product(filter("high", 1200, noise(11)), envelope(0.0008, 0.02));
  const bang = product(filter("low", glide(6500, 900, 0.05), noise(12)), envelope(0.002, 0.085), 1.9);
  const thump = product(tone(glide(220, 70, 0.03)), envelope(0.002, 0.06), 0.7);
  // The ring is faint, swells slowly, and stays below the 3 to 4 kHz at which the ear hurts most.
  const ring = product(sum(tone(glide(2150, 2050, 1)), product(tone(glide(2154, 2054, 1)), 0.3)), envelope(0.3, 0.55));
  return sum(driven(1.6, inRoom(0.9, 0.8, sum(crack, bang, thump))), after(0.06, product(ring, 0.06)));
}

function gas(): Signal {
  const pop = product(sum(tone(glide(420, 120, 0.018)), filter("band", 1100, noise(21))), envelope(0.002, 0.028), 0.9);
  const jet = filter("low", 7500, filter("band", glide(5600, 2600, 0.7), noise(22), 0.9));
  const billow = product(filter("band", glide(900, 380, 0.6), noise(23)), 0.7);
  const hiss = product(sum(jet, billow), envelope(0.14, 0.75), flutter(24, 11, 0.25), 0.7);
  return inRoom(0.5, 0.3, sum(pop, after(0.03, hiss)));
}

function shot(): Signal {
  const crack = product(filter("high", 1800, noise(31)), envelope(0.0005, 0.005), 1.2);
  const report = product(filter("low", glide(5500, 750, 0.018), noise(32), 1), envelope(0.001, 0.032), 2);
  const thump = product(tone(glide(260, 75, 0.014)), envelope(0.001, 0.028), 0.8);
  const action = after(0.045, product(filter("band", 2700, noise(33), 6), envelope(0.001, 0.008), 0.08));
  return driven(1.5, inRoom(0.55, 0.55, sum(crack, report, thump, action)));
}

/** Three beeps that come ever sooner, and a longer, higher one. */
function timer(): Signal {
  const beep = (start: number, pitch: number, seconds: number): Signal => {
    const held = product(envelope(0.005, 1), (time) => Math.exp(Math.min(0, seconds - time) / 0.012));
    return after(start, product(sum(tone(pitch), product(tone(2 * pitch), 0.15)), held));
  };
  return inRoom(
    0.25,
    0.2,
    sum(beep(0, 988, 0.05), beep(0.22, 988, 0.05), beep(0.39, 988, 0.05), beep(0.52, 1319, 0.2)),
  );
}

/** The bangs are equally loud, and a shot, which comes in bursts, a little less. The others only draw attention. */
export const RECIPES: Record<SoundName, Recipe> = {
  blast: { seconds: 2.2, loudness: -15, signal: blast },
  flashbang: { seconds: 2, loudness: -15, signal: flashbang },
  gas: { seconds: 1.9, loudness: -20, signal: gas },
  shot: { seconds: 0.5, loudness: -19, signal: shot },
  timer: { seconds: 0.95, loudness: -21, signal: timer },
};

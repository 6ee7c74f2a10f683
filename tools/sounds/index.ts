import { type Recipe, RECIPES } from "./recipes.ts";
import { filter, RATE, type Signal } from "./signal.ts";

const samplesOf = (signal: Signal, length: number): Float64Array =>
  Float64Array.from({ length }, (_, at) => signal(at / RATE));

/** The level of the loudest fifth of a second in decibels, less the deep bass that the ear hardly counts. */
export function loudnessOf(samples: Float64Array): number {
  const span = RATE / 5;
  const heard = samplesOf(
    filter("high", 120, (time) => samples[Math.round(time * RATE)]!),
    samples.length,
  );
  let [power, most] = [0, 0];
  for (let at = 0; at < heard.length; at++) {
    power += heard[at]! ** 2 - (at < span ? 0 : heard[at - span]! ** 2);
    most = Math.max(most, power);
  }
  return 10 * Math.log10(most / span);
}

/** A sound at its loudness. It has no offset and ends in silence, so that it does not click. */
export function render({ seconds, loudness, signal }: Recipe): Float64Array {
  const centred = filter("high", 28, signal());
  const fade: Signal = (time) => Math.sin((Math.PI / 2) * Math.min(1, (4 * (seconds - time)) / seconds)) ** 2;
  const samples = samplesOf((time) => centred(time) * fade(time), Math.round(seconds * RATE));
  const gain = 10 ** ((loudness - loudnessOf(samples)) / 20);
  return samples.map((sample) => sample * gain);
}

/** A mono WAV file of 16-bit samples, which every browser plays. A sample that would clip throws. */
function wavOf(samples: Float64Array): Buffer {
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write("RIFF", 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write("WAVEfmt ", 8);
  file.writeUInt32LE(16, 16); // The length of the format, which follows
  file.writeUInt16LE(1, 20); // Uncompressed
  file.writeUInt16LE(1, 22); // Channels
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(2 * RATE, 28); // Bytes a second
  file.writeUInt16LE(2, 32); // Bytes a sample
  file.writeUInt16LE(16, 34); // Bits a sample
  file.write("data", 36);
  file.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, at) => file.writeInt16LE(Math.round(sample * 0x7fff), 44 + 2 * at));
  return file;
}

/** Each sound's path in the system, with its file. */
export function soundFiles(): [string, Buffer][] {
  return Object.entries(RECIPES).map(([name, recipe]) => [`sounds/${name}.wav`, wavOf(render(recipe))]);
}

import { mapValues, range } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { Mixer } from "../../../src/apps/effects/mixer.ts";
import { loudnessOf, render } from "../../../tools/sounds/index.ts";
import { RECIPES } from "../../../tools/sounds/recipes.ts";
import { RATE } from "../../../tools/sounds/signal.ts";

const SAMPLES = mapValues(RECIPES, render);
const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** What the speakers get when these sounds are asked for, each at its millisecond. */
function mixed(asked) {
  const mixer = new Mixer();
  const all = new Float64Array((Math.ceil(asked.at(-1)[1] / 1000) + 3) * RATE);
  for (const [name, time] of asked) {
    const gain = mixer.admit(name, time);
    SAMPLES[name].forEach((sample, at) => (all[(time * RATE) / 1000 + at] += gain * sample));
  }
  return all;
}

describe("a sound", () => {
  it.each(Object.keys(RECIPES))("%s is far from clipping, and starts and ends in silence", (name) => {
    const samples = SAMPLES[name];
    expect(peakOf(samples)).toBeLessThan(0.6);
    expect(peakOf([samples[0], ...samples.slice(-50)])).toBeLessThan(0.001);
  });

  it("is the same in every build", () => {
    expect(Buffer.from(render(RECIPES.shot).buffer).equals(Buffer.from(SAMPLES.shot.buffer))).toBe(true);
  });

  it("of a flashbang rings far more softly than it bangs", () => {
    expect(loudnessOf(SAMPLES.flashbang.slice(RATE / 2))).toBeLessThan(loudnessOf(SAMPLES.flashbang) - 15);
  });
});

describe("many sounds", () => {
  const row = (name, count, gap) => range(count).map((index) => [name, index * gap]);

  it.each([
    ["eighty shots at once", row("shot", 80, 0)],
    ["eighty shots in a burst", row("shot", 80, 70)],
    ["eighty shots in a second", row("shot", 80, 12)],
    ["a chain of sixty", row("blast", 60, 380)],
    ["a hurried chain of sixty", row("blast", 60, 50)],
    ["every sound at once", Object.keys(RECIPES).map((name) => [name, 0])],
  ])("do not clip or roar: %s", (_title, asked) => {
    const all = mixed(asked);
    expect(peakOf(all)).toBeLessThan(1);
    expect(loudnessOf(all)).toBeLessThan(RECIPES.blast.loudness + 2);
  });

  it("leave each link of a chain to be heard, and a later blast as loud as the first", () => {
    const mixer = new Mixer();
    expect(Math.min(...row("blast", 60, 380).map(([name, time]) => mixer.admit(name, time)))).toBeGreaterThan(0.6);
    expect(mixer.admit("blast", 30_000)).toBe(1);
  });
});

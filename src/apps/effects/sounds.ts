import { SYSTEM } from "../../models/system.ts";
import { Mixer, type SoundName, SOUNDS } from "./mixer.ts";
import { preferences } from "./preferences.ts";
import { later } from "./timers.ts";

/** A sound that is more milliseconds late than this would no longer belong to what the user sees. */
const MOST_LATE = 400;

const mixer = new Mixer();

/** A sound of its own each time, so that two can overlap. Foundry keeps the decoded file. */
export async function loadSound(name: string): Promise<foundry.audio.Sound> {
  const sound = new foundry.audio.Sound(`systems/${SYSTEM}/sounds/${name}.wav`, { context: game.audio.environment });
  await sound.load();
  return sound;
}

/** Until the user's first click or key, Foundry would save sounds up and then play them all at once. */
const isAudible = (): boolean => !game.audio.locked && !document.hidden && preferences().volume > 0;

async function playAt(name: SoundName, due: number): Promise<void> {
  if (!isAudible()) return;
  const sound = await loadSound(name);
  const now = performance.now();
  if (sound.failed || now - due > MOST_LATE) return;
  const volume = mixer.admit(name, now) * preferences().volume;
  if (volume) await sound.play({ volume });
}

/**
 * Plays a sound for this user alone, `delay` milliseconds from now, under Foundry's Environment volume. It returns at
 * once. A sound that cannot be played on time is left out.
 */
export function playSound(name: SoundName, delay = 0): void {
  const due = performance.now() + delay;
  if (isAudible()) later(delay, () => playAt(name, due));
}

/** Fetches the sounds as soon as Foundry allows, so that the first is not late. */
export async function preloadSounds(): Promise<void> {
  await game.audio.unlock;
  if (preferences().volume) await Promise.all(Object.keys(SOUNDS).map(loadSound));
}

/** Tests that repeat over a matrix: `npm run soak` runs every case, and `npm test` runs a sample. */

/** True in the soak. A test of random cases reads it to choose how many to try. */
export const FULL_MATRIX = Boolean(process.env.FULL_MATRIX);

export const VERSIONS = [13, 14] as const;

/** The cases to run now. `inSample` picks those that `npm test` runs. */
export function sampled<T>(cases: readonly T[], inSample: (each: T, index: number) => boolean): T[] {
  return FULL_MATRIX ? [...cases] : cases.filter(inSample);
}

/** In the soak, every case. In `npm test`, only this one. */
export const sampledAs = <T>(cases: readonly T[], sample: T) => sampled(cases, (each) => each === sample);

/** For a test of something that both Foundry versions do alike. `npm test` runs it as this version only. */
export const sampledVersions = (version: 13 | 14) => sampledAs(VERSIONS, version);

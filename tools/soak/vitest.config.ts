import { defineConfig } from "vitest/config";

/** The long runs, and whatever else is run by hand. `npm test` leaves them out. */
export default defineConfig({
  test: {
    include: ["test/**/*.manual.ts"],
    fileParallelism: false,
    disableConsoleIntercept: true,
    testTimeout: 3_600_000,
    hookTimeout: 120_000,
  },
});

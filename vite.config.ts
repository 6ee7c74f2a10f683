import { defineConfig } from "vite";
import { namedFunctions } from "./tools/system/named-functions.ts";
import { systemFiles } from "./tools/system/plugin.ts";
import { withoutScenarioReaders } from "./tools/system/scenario-readers.ts";
import { projectPath } from "./tools/system/source-maps.ts";

/** Render hooks and sheet ids are named after classes, and a bug report's stack trace names functions. */
const keepNames = { class: true, function: true };

/** Leaves in `dist/mazeworld/` exactly the folder that Foundry loads. */
export default defineConfig({
  base: "/systems/mazeworld/",
  logLevel: "warn",
  publicDir: false,
  plugins: [systemFiles(), withoutScenarioReaders(), namedFunctions()],
  build: {
    outDir: "dist/mazeworld",
    target: "es2023",
    sourcemap: true,
    modulePreload: false,
    license: { fileName: "LIBRARIES.md" },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1100,
    // Library mode would leave the whitespace in.
    rolldownOptions: {
      checks: { pluginTimings: false },
      input: "src/main.ts",
      output: {
        format: "es",
        entryFileNames: "mazeworld.js",
        assetFileNames: "mazeworld[extname]",
        // Foundry does not wait for a second script before `init`.
        codeSplitting: false,
        sourcemapPathTransform: projectPath,
        minify: { compress: { keepNames }, mangle: { keepNames } },
      },
    },
  },
});

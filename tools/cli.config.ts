import { defineConfig } from "vite";

/** The `mazeworld` command, with the libraries that it needs bundled in so that it starts quickly. */
export default defineConfig({
  logLevel: "warn",
  // The full build would bring the tables of every East Asian encoding with it.
  resolve: { alias: { "@exodus/bytes/encoding-browser.js": "@exodus/bytes/encoding-lite.js" } },
  ssr: { noExternal: true, external: ["@foundryvtt/foundryvtt-cli"] },
  build: {
    ssr: "src/cli/main.ts",
    outDir: "dist/cli",
    target: "node20",
    rolldownOptions: { output: { entryFileNames: "mazeworld.js", chunkFileNames: "[name].js" } },
  },
});

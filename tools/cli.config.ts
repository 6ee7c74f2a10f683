import { defineConfig } from "vite";

/** The `mazeworld` command, with the libraries that it needs bundled in so that it starts quickly. */
export default defineConfig({
  logLevel: "warn",
  ssr: { noExternal: true, external: ["@foundryvtt/foundryvtt-cli"] },
  build: {
    ssr: "src/cli/main.ts",
    outDir: "dist/cli",
    target: "node20",
    rolldownOptions: { output: { entryFileNames: "mazeworld.js", chunkFileNames: "[name].js" } },
  },
});

import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const path = (relative: string): string => fileURLToPath(new URL(`../${relative}`, import.meta.url));

export default defineConfig({
  root: path("src/table"),
  logLevel: "warn",
  build: {
    outDir: path("dist/table"),
    emptyOutDir: true,
    target: "esnext",
    chunkSizeWarningLimit: 1500,
    // Render hooks are named after classes, and stack traces should be readable.
    minify: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: [path("src/table/index.html"), path("src/table/client.html")],
      output: { keepNames: true },
    },
  },
});

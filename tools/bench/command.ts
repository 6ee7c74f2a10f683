import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, range } from "es-toolkit";
import { type Built, castOf, fightOf } from "./fights.ts";

/** The milliseconds that `mazeworld run` takes to start, play a turn's end and print, Node's own start included. */
export function timeCommand(built: Built, id: string, size: number): number {
  const { rules, encounter, room } = fightOf(built, castOf(id, size));
  const folder = mkdtempSync(join(tmpdir(), "mazeworld-bench-"));
  const file = join(folder, "scenario.json");
  const run = (): number => {
    const began = performance.now();
    execFileSync(process.execPath, ["dist/cli/mazeworld.js", "run", file]);
    return performance.now() - began;
  };
  try {
    const scenario = { rules: id, seed: 1, ...rules.scenario.write(encounter, room), steps: [{ do: "end-turn" }] };
    writeFileSync(file, JSON.stringify(scenario));
    return median(range(5).map(run));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

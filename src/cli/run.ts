import { attempt, Refusal } from "../rules/reason.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { playScenario } from "../rules/scenario.ts";
import { own } from "../rules/schema.ts";
import { plainStory, storyOf } from "../text/story.ts";
import { voiceFor } from "../text/tellers.ts";
import type { Voice } from "../text/voice.ts";
import { failureOf } from "./failure.ts";
import { readJson } from "./files.ts";
import { print, printJson, printLines, type Subcommand } from "./subcommand.ts";

/** Works on a scenario file, and ends the command in its rule set's words if it is refused. */
export function withScenario<T>(file: string, voice: Voice, work: (scenario: unknown) => T): T {
  const scenario = readJson(file, voice);
  const result = attempt(() => work(scenario));
  if (!(result instanceof Refusal)) return result;
  const rules = RULE_SETS.find(({ id }) => id === (scenario as { rules?: unknown } | null)?.rules) ?? RULE_SETS[0];
  throw failureOf(result, voiceFor(rules, voice.words), file);
}

export const run: Subcommand = {
  takesFile: true,
  options: { json: { type: "boolean" } },
  run({ file, options, voice }) {
    const { rules, encounter, steps, outcome } = withScenario(file, voice, playScenario);
    if (options.json) return printJson(outcome);
    const nameOf = (id: string): string => own(encounter.creatures, id)?.name ?? id;
    let told = false;
    for (const events of steps) {
      const lines = plainStory(storyOf(rules, events, voice.words, nameOf), voice.words);
      if (!lines.length) continue;
      printLines(told ? ["", ...lines] : lines);
      told = true;
    }
    if (!told) print(voice.say("Cli.nothingHappens"));
  },
};

import { attempt, Refusal } from "../rules/reason.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { playScenario } from "../rules/scenario.ts";
import { own } from "../rules/schema.ts";
import { plainStory, storyOf } from "../text/story.ts";
import { localizerFor } from "../text/formatters.ts";
import type { Localizer } from "../text/localizer.ts";
import { actionsInMarkdown } from "../text/markdown/actions.ts";
import { piecesOf } from "../text/markdown/lines.ts";
import { failureOf } from "./failure.ts";
import { readJson } from "./files.ts";
import { print, printJson, printLines, type Subcommand } from "./subcommand.ts";

const BETWEEN_MESSAGES = "\n\n---\n\n";

/** Works on a scenario file, and ends the command in its rule set's words if it is refused. */
export function withScenario<T>(file: string, localizer: Localizer, work: (scenario: unknown) => T): T {
  const scenario = readJson(file, localizer);
  const result = attempt(() => work(scenario));
  if (!(result instanceof Refusal)) return result;
  const rules = RULE_SETS.find(({ id }) => id === (scenario as { rules?: unknown } | null)?.rules) ?? RULE_SETS[0];
  throw failureOf(result, localizerFor(rules, localizer.translator), file);
}

export const run: Subcommand = {
  takesFile: true,
  options: { json: { type: "boolean" }, markdown: { type: "boolean" } },
  run({ file, options, localizer }) {
    const { rules, encounter, steps, outcome } = withScenario(file, localizer, playScenario);
    if (options.json) return printJson(outcome);
    const nameOf = (id: string): string => own(encounter.creatures, id)?.name ?? id;
    if (options.markdown) {
      const actions = steps.map((events) => ({ events, nameOf }));
      const pieces = piecesOf(actionsInMarkdown(rules, actions, localizer.translator));
      return print(pieces.join(BETWEEN_MESSAGES) || localizer.say("Cli.nothingHappens"));
    }
    let told = false;
    for (const events of steps) {
      const lines = plainStory(storyOf(rules, events, localizer.translator, nameOf), localizer.translator);
      if (!lines.length) continue;
      printLines(told ? ["", ...lines] : lines);
      told = true;
    }
    if (!told) print(localizer.say("Cli.nothingHappens"));
  },
};

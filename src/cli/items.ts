import { attempt, Refusal } from "../rules/reason.ts";
import { RULE_SETS, ruleSet } from "../rules/registry.ts";
import { decodeText, errorText, planImport } from "../text/csv/index.ts";
import { voiceFor } from "../text/tellers.ts";
import { Failure } from "./failure.ts";
import { readBytes } from "./files.ts";
import { print, printJson, type Subcommand } from "./subcommand.ts";

export const items: Subcommand = {
  takesFile: true,
  options: { json: { type: "boolean" }, rules: { type: "string" } },
  run({ file, options, voice }) {
    const rules = attempt(() => ruleSet((options.rules as string | undefined) ?? RULE_SETS[0].id));
    if (rules instanceof Refusal) throw new Failure(voice.reason({ ...rules.reason, path: ["--rules"] }));
    const { create, errors } = planImport(rules, decodeText(readBytes(file, voice)), [], voiceFor(rules, voice.words));
    const found = create.map(({ item }) => item);

    if (options.json) printJson({ rules: rules.id, items: found, errors });
    if (errors.length) {
      const heading = voice.say("Cli.Items.errors", { file, count: errors.length, rules: rules.id });
      throw new Failure([heading, ...errors.map((error) => `  ${errorText(error, voice)}`)].join("\n"));
    }
    if (options.json) return;
    const lines = found.map(({ name, type }) => `  ${voice.say("Cli.Items.item", { name, type })}`);
    print([voice.say("Cli.Items.valid", { count: found.length }), ...lines].join("\n"));
  },
};

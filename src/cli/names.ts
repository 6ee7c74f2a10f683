import { groupBy } from "es-toolkit";
import { compendiumOf } from "../rules/compendium.ts";
import { subtypeName } from "../rules/subtypes.ts";
import { print, printJson, rulesOption, type Subcommand } from "./subcommand.ts";

export const names: Subcommand = {
  takesFile: false,
  options: { json: { type: "boolean" }, rules: { type: "string" } },
  run({ options, localizer }) {
    const rules = rulesOption(options.rules, localizer);
    const inLanguage = groupBy(compendiumOf(rules), ({ lang }) => lang);
    const entries = (inLanguage[String(options.lang)] ?? inLanguage.en ?? []).toSorted((one, other) =>
      one.name.localeCompare(other.name),
    );
    const { creature = [], ...items } = groupBy(entries, ({ kind }) => kind);
    if (options.json) {
      const fieldsOf = (list: typeof entries) => list.map(({ fields }) => fields);
      return printJson({
        rules: rules.id,
        creatures: fieldsOf(creature),
        items: fieldsOf(Object.values(items).flat()),
      });
    }
    const creatures = creature.map(({ name, fields }) => {
      const text = Object.keys(Object(fields.items)).join(", ");
      return text ? localizer.say("Card.line", { name, text }) : name;
    });
    const sections = Object.keys(rules.items).flatMap((kind) =>
      items[kind]
        ? [[localizer.translator(`TYPES.Item.${subtypeName(rules, kind)}`), ...items[kind].map(({ name }) => name)]]
        : [],
    );
    print(
      [[localizer.say("Cli.Names.creatures"), ...creatures], ...sections]
        .map((lines) => lines.join("\n  "))
        .join("\n\n"),
    );
  },
};

import { basename } from "node:path";
import { isEqual, omit, omitBy } from "es-toolkit";
import { attempt, Refusal } from "../rules/reason.ts";
import type { Item } from "../rules/rulesets/gurps/figures.ts";
import { gurps } from "../rules/rulesets/gurps/index.ts";
import { loadScenario } from "../rules/scenario.ts";
import { localizerFor } from "../text/formatters.ts";
import { explosivesListed, type GcsFile, readGcs } from "../text/gcs/index.ts";
import { Failure, failureOf } from "./failure.ts";
import { readBytes } from "./files.ts";
import { print, printJson, type Subcommand } from "./subcommand.ts";

/** Files an entry under an id made from its name, such as `m67-grenade`. An equal entry's id is used again if `shares`. */
function enter(entries: Record<string, object>, entry: { name: string }, shares: boolean): string {
  const words = entry.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["x"];
  const stem = words.join("-").slice(0, 60);
  const figures = (each: object | undefined): object => omit({ source: "", ...each }, ["source"]);
  let id = stem;
  for (let nth = 2; id in entries && !(shares && isEqual(figures(entries[id]), figures(entry))); nth++)
    id = `${stem}-${nth}`;
  entries[id] ??= entry;
  return id;
}

function scenarioOf(files: GcsFile[]): object {
  const [items, creatures] = [{}, {}];
  const stock = (item: Item): string => {
    const stated = omitBy(omit(item, ["quantity", "img"]), (value) => value === "" || isEqual(value, []));
    return enter(items, { name: item.name, ...stated }, true);
  };
  for (const item of explosivesListed(files)) stock(item);
  for (const { name, figures, items: own } of files.flatMap(({ character }) => character ?? [])) {
    const creature = { name, ...figures, carries: Object.fromEntries(own.map((item) => [stock(item), item.quantity])) };
    enter(creatures, creature, false);
  }
  return { rules: gurps.id, items, creatures };
}

export const gcs: Subcommand = {
  takesFile: "several",
  options: {},
  run({ files, localizer: shared }) {
    const localizer = localizerFor(gurps, shared.translator);
    const faults: string[] = [];
    const read = files.flatMap((file) => {
      const result = attempt(() => readGcs(basename(file), readBytes(file, localizer), localizer));
      if (!(result instanceof Refusal)) return result;
      faults.push(failureOf(result, localizer, file).message);
      return [];
    });
    if (faults.length) throw new Failure(faults.join("\nmazeworld: "));
    const scenario = scenarioOf(read);
    // Files that each fit may together pass the limits of a scenario.
    const loaded = attempt(() => loadScenario(scenario));
    if (loaded instanceof Refusal) throw new Failure(localizer.reason(loaded.reason));
    for (const { file, remarks } of read)
      for (const cause of remarks) print(localizer.say("Place.at", { place: file, cause }), process.stderr);
    printJson(scenario);
  },
};

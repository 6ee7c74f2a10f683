import { isEqual, isPlainObject, pickBy } from "es-toolkit";
import { fieldWord } from "../text/field-labels.ts";
import { localizerFor } from "../text/formatters.ts";
import { Refusal } from "../rules/reason.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { type Fault, salvage } from "../rules/salvage.ts";
import { parse } from "../rules/schema.ts";
import { migrate } from "./migrations.ts";
import { isNewerWorld, setting } from "./settings.ts";
import { objectIn } from "./stored-text.ts";
import { notify, SYSTEM, translator } from "./system.ts";

/** By rule set. Nothing, if the setting cannot be read. */
const houseRules = (): Record<string, unknown> | undefined => objectIn(setting("house") || "{}");

/** The house figures, with the default in place of each that cannot be read, and what is wrong with those. */
export function readHouse(rules: RuleSet): { value: Record<string, unknown>; faults: Fault[] } {
  const all = houseRules();
  const stored = all && (all[rules.id] ?? {});
  const read = salvage(
    rules.house,
    isPlainObject(stored) ? migrate(stored, { rules: rules.id, kind: "house" }) : stored,
  );
  return { ...read, faults: read.faults.filter(({ dropped }) => dropped) };
}

/** The faulty settings that this GM has been warned of. */
const told = new Set<string>();

/** Play goes on past a bad figure, of which each GM is told once. */
export function houseOf(rules: RuleSet): object {
  const { value, faults } = readHouse(rules);
  const trouble = faults.length ? rules.id + setting("house") : "";
  if (trouble && game.user.isGM && !told.has(trouble)) {
    told.add(trouble);
    const localizer = localizerFor(rules, translator());
    const causes = faults.slice(0, 3).map((fault) => faultText(rules, fault));
    notify("warn", [...causes, localizer.say("House.mendIt")].join(" "));
  }
  return value;
}

export function faultText(rules: RuleSet, { path, reason }: Fault): string {
  const localizer = localizerFor(rules, translator());
  if (!path.length) return localizer.say("House.unreadable");
  if (reason.code === "unknownField") return localizer.say("House.unknown", { field: path.join(".") });
  const key = String(path[0]);
  return localizer.say("House.bad", {
    field: fieldWord(localizer, "Field", "house", key) ?? key,
    cause: localizer.reason(reason),
  });
}

/** Only those that differ from their defaults are stored. */
export async function saveHouse(rules: RuleSet, figures: Record<string, unknown>): Promise<void> {
  if (isNewerWorld()) throw new Refusal("newerData");
  const defaults = parse(rules.house, {});
  const changed = pickBy(figures, (value, key) => !isEqual(value, defaults[key]));
  await game.settings.set(SYSTEM, "house", JSON.stringify({ ...houseRules(), [rules.id]: changed }));
}

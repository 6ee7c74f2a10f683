import { compact, isEqual, uniq } from "es-toolkit";
import type { Command } from "../../rules/rule-set.ts";
import { own } from "../../rules/schema.ts";
import type { Situation } from "../rule-set-ui.ts";
import { declaredNames } from "../summaries.ts";

/** The fields that the commands of several rule sets have. */
type Worded = Command & { with?: string; shots?: number; side?: number; to?: unknown };

/** The item says what these do. */
const NAMED_BY_ITEM = ["attack", "shoot"];

/** What a command does, less its target: "Glock 17, 3 shots". */
export function deedText(here: Situation, command: Worded): string {
  const { localizer, creature } = here;
  if (!creature) return "";
  const { action, item } = declaredNames(here, creature, command);
  const deed = item && NAMED_BY_ITEM.includes(command.do) ? item : compact([action, item]).join(": ");
  const { shots: count = 1 } = command;
  const weapon: Record<string, unknown> = { ...own(creature.items, command.with) };
  const shots =
    count > 1 && localizer.say(weapon.calibre || weapon.automatic ? "Enemies.shots" : "Enemies.attacks", { count });
  const move = typeof command.to === "number" && localizer.say("Mark.side", { side: command.to });
  return compact([deed, shots, move]).join(", ");
}

/** Where a command is aimed: "at Sapper". */
export function aimText({ localizer, encounter }: Situation, { at, side, position }: Worded): string {
  const name = own(encounter.creatures, at?.toString())?.name ?? (side && localizer.say("Mark.side", { side }));
  if (name) return localizer.say("Enemies.at", { name });
  if (!position) return "";
  const standing = Object.values(encounter.creatures).find(
    (each) => "position" in each && isEqual(each.position, position),
  );
  return localizer.say(standing ? "Enemies.atFeet" : "Enemies.atPoint", { name: standing?.name ?? "" });
}

export function commandText(here: Situation, command: Command): string {
  return compact([deedText(here, command), aimText(here, command)]).join(", ");
}

/** A turn's commands in order. */
export function planText(here: Situation, commands: Command[], word = commandText): string {
  const steps = commands.map((command) => word(here, command));
  return steps.length > 1 && uniq(steps).length === 1 ? `${steps.length} × ${steps[0]}` : steps.join(" → ");
}

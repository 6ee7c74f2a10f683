import { clamp } from "es-toolkit";
import type { Bleeding } from "../rules/glimpse.ts";
import type { Command, Creature, Encounter } from "../rules/rule-set.ts";
import { own } from "../rules/schema.ts";
import type { Localizer } from "../text/localizer.ts";
import type { Blanks } from "../text/translator.ts";

/* The short wordings that the sheets and panels of every rule set are made of. */

/** One of a creature's conditions. */
export interface Chip {
  id: string;
  text: string;
}

/** Makes the chip `Chip.<id>`, if its condition holds. */
export function chipMaker(localizer: Localizer): (id: string, holds: unknown, blanks?: Blanks) => Chip[] {
  return (id, holds, blanks) => (holds ? [{ id, text: localizer.say(`Chip.${id}`, blanks) }] : []);
}

/** In the words that a card has for it. */
export function signChip(localizer: Localizer, sign: Bleeding | undefined): Chip[] {
  return sign ? [{ id: sign, text: localizer.say(`Sign.${sign}`) }] : [];
}

/** The width of a bar, in percent. */
export function barWidth(value: number, most: number): number {
  return Math.round(clamp(value / most || 0, 0, 1) * 1000) / 10;
}

/** The first lines of a long list, and then how many more there are. */
export function shortened(localizer: Localizer, lines: string[], most: number): string[] {
  if (lines.length <= most) return lines;
  return [...lines.slice(0, most), localizer.say("Obstacle.more", { count: lines.length - most })];
}

/** The names in a declared action: its own, its item's, and that of the creature that it is aimed at. */
export function declaredNames(
  { localizer, encounter }: { localizer: Localizer; encounter: Encounter },
  actor: Creature,
  declared: Command & {
    with?: string | undefined;
    at?: string | readonly string[] | undefined;
    second?: { with: string } | undefined;
  },
): { action: string; item: string | undefined; target: string | undefined } {
  const items = [declared.with, declared.second?.with].flatMap((id) => own(actor.items, id)?.name ?? []);
  return {
    action: localizer.say(`Action.${declared.do}`),
    item: items.join(" + ") || undefined,
    target: own(encounter.creatures, declared.at?.toString())?.name,
  };
}

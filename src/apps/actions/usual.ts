import { mapValues } from "es-toolkit";
import type { Encounter } from "../../rules/rule-set.ts";
import { own } from "../../rules/schema.ts";
import type { UsualAttack } from "../../rules/tactics.ts";
import type { Form, Option } from "../forms/form.ts";
import type { Situation } from "../rule-set-ui.ts";

/** A player's defaults rest on no figure that they may not read. Who is a player's character is no secret. */
export function asKnown<E extends Encounter>({ view, encounter }: Situation<E>): E {
  if (view.gm) return encounter;
  const guessed = view.guess(encounter);
  const creatures = mapValues(guessed.creatures, (each, id) => ({ ...each, npc: encounter.creatures[id]?.npc }));
  return { ...guessed, creatures };
}

/**
 * What an attack's form starts from, among these items. Its target is the one that is `chosen` or that the action was
 * started on, else the token that the user has targeted, else the last one, else a sensible foe.
 */
export function usualAttack<E extends Encounter>(
  form: Form,
  here: Situation<E>,
  items: readonly string[],
  chosen?: string,
): UsualAttack {
  const { rules, by, targets, encounter } = here;
  const at = chosen ?? form.given("at") ?? targets.find((id) => id !== by);
  const usual = rules.tactics.usual(asKnown(here), by, items, own(encounter.creatures, at) && at);
  return { ...usual, at: at ?? usual.at };
}

/** The item that an attack's form starts from, if it has a choice to make. */
export function usualItem<E extends Encounter>(form: Form, here: Situation<E>, options: Option[]): string | undefined {
  const items = options.map(({ value }) => value);
  return items.length > 1 ? usualAttack(form, here, items).with : undefined;
}

import { sortBy } from "es-toolkit";
import { setting } from "../../models/settings.ts";
import type { Queue, Slot } from "../../rules/action-order.ts";
import type { Command } from "../../rules/rule-set.ts";
import { playCommands } from "../actions/sending.ts";
import type { Situation } from "../rule-set-ui.ts";
import { isDeclaring } from "../turns.ts";

/* "Everyone's first action first", when actions are taken at once. The windows follow it, and nothing enforces it. */

type Here = Pick<Situation, "rules" | "encounter">;

export const keepsOrder = ({ rules }: Pick<Here, "rules">): boolean =>
  !!rules.turns.order && !isDeclaring() && setting("actionOrder");

/** There are none unless the order is kept. */
export const slotsOf = (here: Here, id: string): Slot[] =>
  (keepsOrder(here) && here.rules.turns.order?.slotsOf(here.encounter, id)) || [];

export const passesOf = ({ rules }: Pick<Here, "rules">, ids: string[]): Command[] =>
  ids.flatMap((id) => rules.turns.order?.pass(id) ?? []);

/** Several creatures' turns as one list. What takes no action goes with the action that follows it. */
export function interleaved(here: Here, turns: { id: string; commands: Command[] }[]): Command[] {
  const placed = turns.flatMap(({ id, commands }) => {
    const slots = slotsOf(here, id);
    let used = 0;
    return commands.map((command) => {
      const { action = 0, rank = 0, cutsIn } = slots[used] ?? slots.at(-1) ?? {};
      if (slots.length && here.rules.turns.declare(here.encounter, command)) used++;
      return { command, action, rank: cutsIn ? 0 : rank };
    });
  });
  return sortBy(placed, ["action", "rank"]).map(({ command }) => command);
}

/** Those whose action it is all pass, on one card. */
export function skip(here: Pick<Here, "rules">, queue: Queue | undefined): Promise<unknown> | undefined {
  const ids = queue?.now.map(({ id }) => id);
  return ids && playCommands(here.rules, passesOf(here, ids));
}

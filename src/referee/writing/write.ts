import type { Entry } from "../../models/card.ts";
import { sharedLocalizer } from "../../models/system.ts";
import { sideBySide, writeApart, writeTogether } from "../../models/versions.ts";
import { Refusal } from "../../rules/reason.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { type Direction, type Obstacle, type Pending, WritePlan } from "./planning.ts";

const TRIES = 2;

/** Foundry may fail halfway or skip a write without a word, so each is read back, and tried once more if need be. */
export async function persist(
  send: () => Promise<unknown>,
  isDone: () => boolean,
  what: "combat" | "world" = "world",
): Promise<void> {
  let cause = sharedLocalizer().say(`Veto.${what}`);
  for (let tries = 0; !isDone(); tries++) {
    if (tries === TRIES) throw new Refusal("writeFailed", { cause });
    await send().catch((error: Error) => (cause = error.message));
  }
}

const keyOf = ({ uuid, path }: Pending): string => `${uuid} ${path}`;

/**
 * Writes what is left, reads it back, and returns what was in the way. One veto cancels a whole batch, so whatever
 * remains is sent again in separate calls. A change that such a call skips without an error has been vetoed.
 */
export async function write(
  rules: RuleSet,
  entries: readonly Entry[],
  direction: Direction,
  force = false,
): Promise<Obstacle[]> {
  const failures: string[] = [];
  const sentAlone = new Set<string>();
  for (let send = writeTogether; ; send = writeApart) {
    const plan = new WritePlan(rules, entries, direction, force);
    const { pending, obstacles } = plan;
    if (pending.every((change) => sentAlone.has(keyOf(change)))) {
      const vetoed = pending.filter(({ loose }) => !loose);
      return [...obstacles, ...vetoed.map(({ uuid, name, path }): Obstacle => ({ uuid, name, path, why: "vetoed" }))];
    }
    if (failures.length === TRIES) throw new Refusal("writeFailed", { cause: failures.at(-1) ?? "" });
    try {
      await sideBySide([send(plan.operations()), plan.writeWorld()]);
      if (send === writeApart) for (const change of pending) sentAlone.add(keyOf(change));
    } catch (error) {
      failures.push((error as Error).message);
    }
  }
}

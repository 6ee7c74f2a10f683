import { memoize, uniq } from "es-toolkit";
import { SYSTEM } from "../../models/system.ts";
import { Refusal } from "../../rules/reason.ts";
import { ruleSet } from "../../rules/registry.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { planUpdate, type UpdatePlan } from "../../rules/updating/plan.ts";
import type { Reissue } from "../../rules/updating/reissue.ts";
import type { Updated } from "../../text/updating.ts";
import { writeInParts } from "../importing/parts.ts";
import type { Reply, RequestOf } from "../requests.ts";
import { inWriteQueue } from "../writing/write-queue.ts";
import { entriesFor, holdingsOf, type StoredHolding } from "./holdings.ts";

/** The build's file. Its `stamp` changes whenever its entries do. */
export const reissuesOf = memoize(async (rules: RuleSet): Promise<{ stamp: string; entries: Reissue[] }> => {
  const file = `systems/${SYSTEM}/reissues/${rules.id}.json`;
  try {
    return await (await fetch(file)).json();
  } catch {
    reissuesOf.cache.delete(rules);
    throw new Refusal("reissuesUnread", { file });
  }
});

export async function planUpdateHere(rules: RuleSet, skipped: string[] = []): Promise<UpdatePlan<StoredHolding>> {
  return planUpdate(rules, (await reissuesOf(rules)).entries, holdingsOf(rules), skipped);
}

/** Plans afresh, so that whatever has been edited or played since the preview is kept too. */
export function updateWorld(request: RequestOf<"update">): Promise<Reply> {
  const rules = ruleSet(request.rules);
  return inWriteQueue(async () => {
    const plan = await planUpdateHere(rules, request.skipped);
    const entries = entriesFor(plan.changed);
    if (!entries.length) throw new Refusal("upToDate");
    const taken = plan.copies.filter(
      (copy) => copy.taken.length && !request.skipped.includes(copy.match?.entry.id ?? ""),
    );
    const names = uniq(taken.flatMap(({ match }) => match?.entry.names[0] ?? []));
    const told = (continued: boolean): Updated => ({ type: "updated", hidden: true, names, continued });
    const card = await writeInParts(rules, entries, (continued) => ({
      command: { do: "update" },
      event: told(continued),
    }));
    return { status: "done", card };
  });
}

import { chunk } from "es-toolkit";
import type { Card, Entry } from "../../models/card.ts";
import { FORMAT } from "../../models/migrations.ts";
import { Refusal } from "../../rules/reason.ts";
import type { Command, GameEvent, RuleSet } from "../../rules/rule-set.ts";
import { allCards, postCard, type PostedCard } from "../cards/posting.ts";
import { undoCard } from "../cards/undoing.ts";
import { apply } from "../writing/applying.ts";

/* A change to the whole world, such as an import, may be too large for one card. Its cards are undone together. */

/** A card holds this many documents' changes, unless they do not fit. */
const MOST_ENTRIES = 4000;

/** The cards of one change share it. */
const batchOf = ({ command }: Pick<Card, "command">): string | undefined => (command as { batch?: string }).batch;

export const isPart = (card: Pick<Card, "command">): boolean => !!batchOf(card);

/**
 * Writes through cards for the GMs, and gives the first one's id. Call it in the write queue. All the cards are posted
 * first, so that a cut leaves the whole of it to be finished.
 */
export async function writeInParts(
  rules: RuleSet,
  all: Entry[],
  describe: (continued: boolean) => { command: Command; event: GameEvent },
): Promise<string> {
  const batch = foundry.utils.randomID();
  const posted: PostedCard[] = [];
  const post = async (entries: Entry[]): Promise<void> => {
    const told = describe(posted.length > 0);
    const command = { ...told.command, batch };
    const sending = { user: game.user.id, mode: "gm" } as const;
    const card = { version: FORMAT, rules: rules.id, command, sending, clock: null, dice: [], cast: [], taken: [] };
    try {
      const id = foundry.utils.randomID();
      posted.push(await postCard(id, { ...card, state: "applying", events: [told.event], entries }));
    } catch (error) {
      if (!(error instanceof Refusal) || error.reason.code !== "cardTooLarge" || entries.length < 2) throw error;
      for (const half of chunk(entries, Math.ceil(entries.length / 2))) await post(half);
    }
  };
  for (const entries of chunk(all, MOST_ENTRIES)) await post(entries);
  for (const each of posted) await apply(each);
  return posted[0]?.message.id ?? "";
}

/** Undoes all the cards of the change that this one is part of, and gives them. */
export async function undoParts({ card }: PostedCard, force: boolean): Promise<PostedCard[]> {
  const parts = allCards((each) => batchOf(each) === batchOf(card) && each.state !== "undone");
  if (!parts.length) throw new Refusal("alreadyUndone");
  for (const part of parts.toReversed()) await undoCard(part, force);
  return parts;
}

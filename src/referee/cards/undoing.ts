import { groupBy } from "es-toolkit";
import { type Card, type CardState, type Entry, type FieldChange, onlyDeclares } from "../../models/card.ts";
import { FORMAT } from "../../models/migrations.ts";
import { sideBySide } from "../../models/versions.ts";
import { Refusal } from "../../rules/reason.ts";
import { ruleSet } from "../../rules/registry.ts";
import { finish } from "../writing/applying.ts";
import { takeBackTraces } from "./combat-traces.ts";
import { allCards, type PostedCard } from "./posting.ts";
import { creaturesMadeBy, hasPassed } from "../writing/entries.ts";
import { obstaclesText } from "../writing/obstacles.ts";
import { type Obstacle, WritePlan } from "../writing/planning.ts";

/** A card that waits for Apply has written nothing, so an older one can still be played or discarded. */
export function needThisFormat({ version, state }: Card): void {
  if (version > FORMAT) throw new Refusal("newerData");
  if (version < FORMAT && state !== "proposed") throw new Refusal("cardTooOld");
}

/** Once its turn is resolved, a card of declarations has nothing left to take back. */
export function needUnresolved(card: Card): void {
  if (onlyDeclares(card) && card.state === "applied" && hasPassed(card.clock)) throw new Refusal("alreadyResolved");
}

function overlap(one: FieldChange, other: FieldChange): boolean {
  const holds = (outer: string, inner: string): boolean => !outer || `${inner}.`.startsWith(`${outer}.`);
  return !one.loose && !other.loose && (holds(one.path, other.path) || holds(other.path, one.path));
}

/**
 * The card's changes that a later card has touched. Comparing values would miss a field that the later card put back:
 * a charge that has gone off is as absent as one that was never laid.
 */
function changedByLaterCards(posted: PostedCard): Obstacle[] {
  const later = allCards(({ played, state }) => played > posted.card.played && state === "applied");
  const touched = groupBy(
    later.flatMap(({ card }) => card.entries),
    ({ uuid }) => uuid,
  );
  const inUse = creaturesMadeBy(posted.card.entries).filter((made) =>
    Object.keys(touched).some((uuid) => uuid.startsWith(made)),
  );
  const isTouched = (uuid: string, change: FieldChange): boolean =>
    inUse.includes(uuid) || !!touched[uuid]?.some(({ changes }) => changes.some((other) => overlap(change, other)));
  return posted.card.entries.flatMap(({ uuid, name, changes }) =>
    changes
      .filter((change) => isTouched(uuid, change))
      .map(({ path }) => ({ uuid, name, path, why: "changed" as const })),
  );
}

/** Refuses a card that cannot be undone as things stand. */
export function checkUndo(posted: PostedCard, force: boolean): void {
  const { state, rules, entries } = posted.card;
  needThisFormat(posted.card);
  if (state === "proposed") return;
  if (state === "undone") throw new Refusal("alreadyUndone");
  const obstacles = force
    ? []
    : [...new WritePlan(ruleSet(rules), entries, "undo").obstacles, ...changedByLaterCards(posted)];
  if (obstacles.length)
    throw new Refusal("inTheWay", { what: obstaclesText(ruleSet(rules), obstacles) }, { overridable: true });
}

/** Takes the creatures that these entries made out of every combat, before they are deleted. */
async function leaveCombats(entries: readonly Entry[]): Promise<void> {
  const made = creaturesMadeBy(entries);
  for (const combat of game.combats) {
    const leaving = combat.combatants.filter(({ actor }) => !!actor && made.includes((actor.token ?? actor).uuid));
    const ids = leaving.map(({ id }) => id ?? "");
    if (ids.length) await combat.deleteEmbeddedDocuments("Combatant", ids);
  }
}

export async function undoCard(posted: PostedCard, force: boolean, { keepTraces = false } = {}): Promise<void> {
  checkUndo(posted, force);
  const mark = (state: CardState) =>
    sideBySide([posted.mark(state), ...(keepTraces ? [] : [takeBackTraces(posted.message)])]);
  if (posted.card.state === "proposed") return mark("undone");
  await leaveCombats(posted.card.entries);
  await mark("undoing");
  await finish(posted, force);
}

/** Newest first. It stops at the first card that cannot be undone. */
export async function undoCards(cards: PostedCard[], force: boolean, undo = undoCard): Promise<void> {
  for (const posted of cards.toReversed()) if (posted.card.state !== "undone") await undo(posted, force);
}

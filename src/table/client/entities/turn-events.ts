export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export type TurnEvent =
  | { method: "_onStartRound" | "_onEndRound"; context: { round: number; skipped: boolean } }
  | { method: "_onStartTurn" | "_onEndTurn"; context: { round: number; turn: number; skipped: boolean } };

/**
 * The events between two states of a combat with `count` turns. Rewinding has none (foundryvtt#11988), round 0 never
 * ends (foundryvtt#11238), and turns that are passed over are marked as skipped (foundryvtt#11998).
 */
export function* turnEvents(from: TurnState, to: TurnState, count: number): Generator<TurnEvent> {
  const [first, last] = [from.turn ?? -1, to.turn ?? -1];
  if (to.round < from.round || (to.round === from.round && last <= first)) return;
  for (let round = Math.max(from.round, 1); round <= to.round; round += 1) {
    const [leaving, arriving] = [round === from.round, round === to.round];
    if (!leaving) yield { method: "_onStartRound", context: { round, skipped: !arriving } };
    for (
      let turn = leaving ? Math.max(first, 0) : 0;
      turn < (arriving ? Math.min(last + 1, count) : count);
      turn += 1
    ) {
      const [left, reached] = [leaving && turn === first, arriving && turn === last];
      if (!left) yield { method: "_onStartTurn", context: { round, turn, skipped: !reached } };
      if (!reached) yield { method: "_onEndTurn", context: { round, turn, skipped: !left } };
    }
    if (!arriving) yield { method: "_onEndRound", context: { round, skipped: !leaving } };
  }
}

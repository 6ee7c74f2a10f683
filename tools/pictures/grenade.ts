/** The throw that the pictures show: the Grenadier's M67 among the bandits of MazeWorld's ready fight. */
import type { Table } from "../../test/support/table.ts";

const MOST_THROWS = 30;

/** Runs in the player's page. */
async function throwGrenade(): Promise<void> {
  const thrower = game.actors.getName("Grenadier");
  const target = canvas?.scene?.tokens.getName("Bandit 2")?.actor;
  await game.mazeworld.play({
    do: "throw",
    by: thrower?.uuid,
    with: thrower?.items.getName("M67")?.id,
    at: target?.uuid,
  });
}

/** Runs in the GM's page. A throw that kills fewer than two, or spares fewer, is taken back without a trace. */
async function keepIfTelling(): Promise<boolean> {
  const dead = canvas?.scene?.tokens.filter(({ actor }) => !!actor?.statuses.has("dead")).length ?? 0;
  if (dead >= 2 && dead <= 4) return true;
  await game.mazeworld.undo();
  await Promise.all(game.messages.map((message) => message.delete()));
  return false;
}

/** Throws until the result is worth showing. */
export async function throwTellingly(table: Table, beforeEach?: () => Promise<void>): Promise<void> {
  for (let thrown = 0; thrown < MOST_THROWS; thrown++) {
    await beforeEach?.();
    await table.client("player1").evaluate(throwGrenade);
    await table.settled();
    const kept = await table.client("gm").evaluate(keepIfTelling);
    await table.settled();
    if (kept) return;
  }
  throw new Error(`None of ${MOST_THROWS} throws was worth showing.`);
}

import { omit, pick } from "es-toolkit";
import { cardOf } from "../../models/card.ts";
import type { Command } from "../../rules/rule-set.ts";
import { own } from "../../rules/schema.ts";
import { areFoes } from "../../rules/shared/camps.ts";
import type { Change, Row } from "./rows.ts";

/** What the GM has changed in the rows of one round, and what they have played. */
export class Changes {
  #round = "";
  #byRow: Record<string, Change> = {};
  /** The cards that stand, the latest last, each with the changes of its rows, which an Undo brings back. */
  #played: { card: string; rows: string[]; changes: Record<string, Change> }[] = [];

  /** Keeps up with the combat and with what has been undone. A new round starts from the suggestions. */
  follow(combat: Combat.Implementation | undefined): void {
    const round = `${combat?.id} ${combat?.round}`;
    if (combat && round !== this.#round) [this.#round, this.#byRow, this.#played] = [round, {}, []];
    const isGone = ({ card }: { card: string }): boolean => (stateOf(card) ?? "undone") === "undone";
    for (const { changes } of this.#played.filter(isGone)) this.#byRow = { ...changes, ...this.#byRow };
    this.#played = this.#played.filter((each) => !isGone(each));
  }

  of(id: string): Change {
    return own(this.#byRow, id) ?? {};
  }

  set(id: string, change: Change): void {
    this.#byRow[id] = { ...this.of(id), ...change };
  }

  /** Gives a row a turn of the GM's choice, which also puts the row in. With none, it goes back to the suggestion. */
  plan(id: string, commands: Command[] | undefined): void {
    this.set(id, { commands, against: undefined, ...(commands?.length && { included: true }) });
  }

  /** Tells a row to attack a creature, or with none to pick its own. An attack that the GM has set keeps its weapon. */
  aim({ id, here, commands, at, why }: Row, against: string | undefined): void {
    const target = own(here.encounter.creatures, at);
    const isOwnAttack = !why && target && here.creature && areFoes(here.creature, target);
    const aimed = commands.map((command) => (command.at === at ? { ...command, at: against } : command));
    if (against && against !== id) this.set(id, { against, commands: isOwnAttack ? aimed : undefined });
    else this.set(id, { against: undefined });
  }

  played(card: string, rows: string[]): void {
    this.#played.push({ card, rows, changes: pick(this.#byRow, rows) });
    this.#byRow = omit(this.#byRow, rows);
  }

  /** The last card that can be undone. */
  get undoable(): string | undefined {
    return this.#played.findLast(({ card }) => stateOf(card) === "applied")?.card;
  }

  /** The creatures whose card waits for Apply. They have not acted yet, but must not be played twice. */
  get awaitingApply(): string[] {
    return this.#played.flatMap(({ card, rows }) => (stateOf(card) === "proposed" ? rows : []));
  }
}

function stateOf(card: string): string | undefined {
  const message = game.messages.get(card);
  return message && cardOf(message)?.state;
}

import { get } from "es-toolkit/compat";
import { namedByCommand } from "../../rules/named.ts";
import { idsIn } from "../../rules/references.ts";
import type { Resolution } from "../../rules/resolve.ts";
import type { Command, Encounter, Fight, Room, RuleSet } from "../../rules/rule-set.ts";
import { own } from "../../rules/schema.ts";
import { turnOf } from "../../rules/shared/clock.ts";
import { fieldsWith } from "../../rules/traits.ts";
import type { Outcome } from "../writing/journal.ts";

/* Which round of which combat a card belongs to. */

/** The combat whose turns an actor follows. The GM's own commands follow that of their scene. */
export function fightOf({ by = "" }: Command, { creatures, rooms }: Encounter): Fight | null {
  return rooms[creatures[by]?.room ?? ""]?.fight ?? Object.values(rooms).find((room) => room.fight)?.fight ?? null;
}

/** Setting up an undiscovered room that is in no fight is part of no round, so a rewind leaves it alone. */
export function isPartOfRound(
  rules: RuleSet,
  command: Command,
  before: Encounter,
  { after, changes }: Resolution,
): boolean {
  const discoveredRoomOf = ({ rooms, creatures }: Encounter, id: string): Room | undefined => {
    const room = own(rooms, own(creatures, id)?.room ?? id);
    return room && (rules.isDiscovered?.(room) ?? true) ? room : undefined;
  };
  const concerned = changes.length ? changes.map(({ path }) => path[1] ?? "") : namedByCommand(rules, command);
  return concerned.some((id) => discoveredRoomOf(after, id) ?? discoveredRoomOf(before, id)?.fight);
}

/** A rewind can set clocks back by itself. For any other change at a round's end, it needs a card to undo. */
export function changesMoreThanClocks(rules: RuleSet, { changes }: Outcome): boolean {
  const clocks = ["fight", ...fieldsWith("clock", rules.creature, rules.room)];
  return changes.some(({ path: [, , field = ""] }) => !clocks.includes(field));
}

/** Puts the rooms that are in the combat `now` into the round `then`. A `null` stands for no combat. */
export function setClock({ rooms }: Encounter, now: Pick<Fight, "id"> | null, then: Fight | null): void {
  for (const room of Object.values(rooms))
    if (room.fight?.id === now?.id) room.fight = then && { id: then.id, round: then.round };
}

/**
 * An action that is played for an earlier round must not change what creatures have used or declared in the round
 * `now`.
 */
export function withoutChangesToRound(
  rules: RuleSet,
  { creatures }: Encounter,
  resolution: Outcome,
  now: Fight | null,
): Outcome {
  const [clocks, declared] = [fieldsWith("clock", rules.creature), fieldsWith("declared", rules.creature)];
  const turn = turnOf({ fight: now });
  const namesThisTurn = (id: string, field: string): boolean =>
    idsIn(rules.creature, { [field]: get(creatures[id], field) }, "turn").includes(turn);
  const belongsToNow = ([id = "", field = ""]: string[]): boolean =>
    declared.includes(field) || (clocks.includes(field) && namesThisTurn(id, field));
  const changes = resolution.changes.filter(({ path: [group, ...path] }) => group === "rooms" || !belongsToNow(path));
  return { ...resolution, changes };
}

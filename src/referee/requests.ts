import * as v from "valibot";
import { ROLL_MODES } from "../models/card.ts";
import { Suggested } from "../models/combat-notes.ts";
import { Drop } from "../models/drop.ts";
import type { Offer } from "../rules/creation.ts";
import type { Reason } from "../rules/reason.ts";
import { flag, integer, list, name, text } from "../rules/schema.ts";

const request = <const K extends string, T extends v.ObjectEntries>(kind: K, entries: T) =>
  v.strictObject({ kind: v.literal(kind), ...entries });

const TypedRoll = v.strictObject({ purpose: name, who: v.optional(name), value: v.nullable(v.number()) });

const HOW = {
  rules: name,
  mode: v.picklist(ROLL_MODES),
  scene: v.optional(name),
  force: flag(),
  /** Act now, although the table declares its actions. */
  now: flag(),
};

/** All that can be asked of the referee. Only `play`, `favor` and the making of a character are open to players. */
export const Request = v.variant("kind", [
  request("play", {
    ...HOW,
    command: v.unknown(),
    drop: v.optional(Drop),
    /** The table's real dice so far, with no value for an empty box. With `more`, the referee asks for the next ones in place of rolling them. */
    typed: v.optional(v.strictObject({ rolls: v.pipe(v.array(TypedRoll), v.maxLength(10_000)), more: v.boolean() })),
  }),
  request("playMany", {
    ...HOW,
    commands: v.pipe(v.array(v.unknown()), v.maxLength(1000)),
    suggested: v.optional(v.array(v.strictObject({ by: name, ...Suggested.entries })), []),
  }),
  request("apply", { card: name }),
  request("undo", { card: name, andLater: flag(), force: flag() }),
  request("redo", { card: name, command: v.unknown(), force: flag() }),
  request("offer", { card: name, event: integer(0) }),
  /** Spends a Favor: one `option` of one `act` of a card. `typed` has the table's real dice for a reroll. */
  request("favor", {
    card: name,
    act: integer(0),
    option: integer(0),
    typed: list(v.nullable(v.number())),
    force: flag(),
  }),
  request("unfavor", { card: name, force: flag() }),
  /** A combat has gone from the round `from` to the round `to`. */
  request("tick", { combat: name, from: integer(0), to: integer(0) }),
  request("rewind", { combat: name, round: integer(0), force: flag() }),
  request("creationOffer", {}),
  /** Makes a character. A GM may name the `player` who is to own it. */
  request("character", { choices: v.unknown(), player: text(), force: flag() }),
  /** Updates the world from the compendium, except for the entries with these ids. */
  request("update", { rules: name, skipped: v.array(v.string()) }),
  request("resume", {}),
]);

export type TypedRoll = v.InferOutput<typeof TypedRoll>;
export type Request = v.InferOutput<typeof Request>;
export type RequestInput = v.InferInput<typeof Request>;
export type RequestOf<K extends Request["kind"]> = Extract<Request, { kind: K }>;

/** A roll that the sender is to make with real dice. */
export interface DiceWanted {
  purpose: string;
  who: string | undefined;
  name: string;
  count: number;
  faces: number;
}

export type Reply =
  | { status: "done"; card?: string; offer?: Offer; actor?: string }
  | { status: "declared"; card?: string }
  | { status: "dice"; wanted: DiceWanted[] }
  | { status: "refused"; reason: Reason };

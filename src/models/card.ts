import type { DiceRecord } from "../rules/dice.ts";
import type { Favor, FavorOption } from "../rules/favors.ts";
import { ANYONE } from "../rules/given-dice.ts";
import type { Reason } from "../rules/reason.ts";
import { RULE_SETS } from "../rules/registry.ts";
import type { Command, Fight, GameEvent } from "../rules/rule-set.ts";
import { CARD_TYPE } from "../rules/subtypes.ts";
import type { Drop } from "./drop.ts";
import { statesKeptApart } from "./marks.ts";
import { FORMAT, migrate } from "./migrations.ts";
import { unpack } from "./packing.ts";

const CARD_STATES = ["proposed", "applying", "applied", "undoing", "undone"] as const;
export type CardState = (typeof CARD_STATES)[number];

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

/** One field's before and after. An empty path stands for a whole embedded document. */
export interface FieldChange {
  path: string;
  before?: unknown;
  after?: unknown;
  /** It is skipped without a word if its field holds another value, as a clock is. So it never blocks an Undo. */
  loose?: true;
}

/** What a card does to one document. */
export interface Entry {
  uuid: string;
  name: string;
  changes: FieldChange[];
  /** It takes back what an unlinked token would inherit from a write to its base actor, in this direction only. */
  inherited?: "apply" | "undo";
}

/** A creature that a card names, as it was then. */
export interface CastMember {
  id: string;
  name: string;
  img: string;
  /** The player characters could see it neither before the action nor after it. */
  hidden: boolean;
  /** On Sides, where its token's centre was. */
  spot?: { x: number; y: number };
  /** It acted unseen, but they saw something come of it. */
  noticed?: boolean;
  /** Another's action changed it, which its player is told whatever the roll mode. */
  touched?: boolean;
}

/** How a command was sent: all that is needed to play it again. */
export interface Sending {
  user: string;
  mode: RollMode;
  scene?: string | undefined;
  force?: boolean | undefined;
  /** Where a dragged token was let go. */
  drop?: Drop | undefined;
  /** The answers to its questions, by `answerKey`. */
  answers?: [key: string, answer: string][] | undefined;
  /** Its dice were typed in at the table. */
  typed?: boolean | undefined;
  /** The card that it redoes, or the card and event of the offer that it takes. */
  origin?: string | undefined;
  /** The Favors that have been spent on it. */
  favors?: Favor[] | undefined;
  /**
   * The card that a Favor undid to play this one, and whether that was still `proposed`. If it resolved a turn,
   * `declared` has the figures in which each creature had declared its action.
   */
  replaces?:
    { card: string; proposed: boolean; declared?: [creature: string, figures: object][] | undefined } | undefined;
  /** The GM left it as `RuleSet.tactics` suggested it, `against` this target if one was named. */
  suggested?: { against?: string | undefined } | undefined;
}

/** Why one of a card's several commands has no story. Only the GM is told. */
export type Untold =
  { why: "quiet" } | { why: "declared"; item?: string | undefined } | { why: "passedOver"; reason: Reason };

/** One command on a card: what was asked, what was rolled and what happened. */
export interface Act {
  command: Command;
  sending: Sending;
  dice: DiceRecord[];
  events: GameEvent[];
  cast: CastMember[];
  /** The Favors that could be spent on it. */
  favorable?: FavorOption[];
  untold?: Untold;
}

/**
 * What was played and what was written. A card of one command is itself that act. A card of several has them in `acts`,
 * and no dice or events of its own. `actionsOn` reads both alike.
 */
export interface Card extends Act {
  version: number;
  state: CardState;
  rules: string;
  /** The round that it belongs to. `closing` marks the cards that the round's end played. */
  clock: (Fight & { closing: boolean }) | null;
  acts: Act[];
  entries: Entry[];
  /** The offers that the GM has taken, by their event's index, counted through all its acts. */
  taken: number[];
  /** When its changes were written. A card that waited for Apply was posted before that. */
  played: number;
  /** What a module's veto kept it from changing, in words. */
  left: string;
}

export class CardModel extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  ChatMessage.Implementation
> {
  static override defineSchema(): foundry.data.fields.DataSchema {
    const { ArrayField, NumberField, ObjectField, StringField } = foundry.data.fields;
    const records = () => new ArrayField(new ObjectField());
    const whole = () => new NumberField({ required: true, nullable: false, integer: true, initial: 0 });
    const text = () => new StringField({ required: true, nullable: false, blank: true, initial: "" });
    return {
      version: whole(),
      state: new StringField({ required: true, nullable: false, initial: "applied" }),
      rules: new StringField({ required: true, nullable: false, initial: "" }),
      command: new ObjectField(),
      sending: new ObjectField(),
      clock: new ObjectField({ required: true, nullable: true, initial: null }),
      dice: records(),
      events: records(),
      cast: records(),
      favorable: records(),
      acts: records(),
      entries: records(),
      taken: new ArrayField(whole()),
      played: whole(),
      left: text(),
      packed: text(),
    };
  }

  /** An older card is still told in words, and one that waits for Apply keeps its dice. */
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    const { version = FORMAT, rules, command, events = [], dice = [] } = source as Partial<Card>;
    if (version < FORMAT && rules && RULE_SETS.some(({ id }) => id === rules)) {
      migrate(command, { rules, kind: "command" });
      for (const event of events) migrate(event, { rules, kind: "event" });
      for (const roll of dice) roll.who ??= ANYONE;
    }
    return source;
  }
}

/** The card that a message holds. A player can post a message of any type, so only a GM's counts. */
export function cardOf(message: ChatMessage.Implementation | undefined): Readonly<Card> | undefined {
  if (message?.type !== CARD_TYPE || message.author?.isGM === false) return undefined;
  const card = unpack(message._source.system as object as Card, message);
  const state = statesKeptApart()[message.id ?? ""];
  return card && state ? { ...card, state } : card;
}

/** Its changes are in the world, or on their way there. */
export const stands = ({ state }: Card): boolean => state === "applied" || state === "applying";

/** One from a later release, or of a rule set that is gone, cannot be put into words. */
export const canBeTold = ({ version, rules }: Card): boolean =>
  version <= FORMAT && RULE_SETS.some(({ id }) => id === rules);

/** Whether a card of several does nothing but declare actions. */
export const onlyDeclares = ({ acts }: Card): boolean =>
  acts.some(({ untold }) => untold?.why === "declared") && acts.every(({ untold }) => untold);

/** Each action that a card tells of, as a card of its own. They share its state and its journal. */
export function actionsOn(card: Readonly<Card>): Readonly<Card>[] {
  if (!card.acts.length) return [card];
  return card.acts.flatMap((act) => (act.untold ? [] : { ...card, ...act, acts: [] }));
}

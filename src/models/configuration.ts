import type { CardModel } from "./card.ts";
import type { CombatNotes } from "./combat-notes.ts";
import type { CreatureModel, ItemModel } from "./figures.ts";

/* What the compiler needs to know of this system. */
declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: { mazeworldCreature: typeof CreatureModel };
    Item: { mazeworldExplosive: typeof ItemModel };
    ChatMessage: { card: typeof CardModel };
  }

  interface FlagConfig {
    /** The Side whose cover the Tile shows. */
    Tile: { mazeworld?: { coverOf?: number } };
    /** A ready fight's scene has the time at which it was `imported`, and the actor ids of its `heroes`. */
    Scene: {
      mazeworld: {
        version: number;
        rooms: Record<string, Record<string, object>>;
        imported: number;
        heroes: string[];
      };
    };
    /** The ownership levels that a ready fight has given, by user. A creature with no token is `made` from a pattern. */
    Actor: {
      mazeworld: {
        dealt: Record<string, number>;
        made: boolean;
        /** What the last import from GCS brought: the length of its `portrait`, and the ids of its `items`. */
        gcs?: Record<"id" | "name" | "file" | "notes" | "brought", string> & { portrait: number };
      };
    };
    /** The language of a guide in the compendiums. */
    JournalEntry: { mazeworld?: { lang?: string } };
    /** The heroes that a player was last told are theirs. */
    User: { mazeworld: { introduced: string } };
    /** `began` is a time. `ended` is the last round that the referee has ended, even if the combat was in no room. */
    Combat: {
      mazeworld: {
        ties: string[];
        modes: CombatNotes["modes"];
        moves: CombatNotes["moves"];
        opening: Record<string, object[]>;
        began: number;
        ended: number;
        /** By round, when the last card was played that a rewind to that round has taken back. */
        rewound: Record<number, number>;
      };
    };
  }
}

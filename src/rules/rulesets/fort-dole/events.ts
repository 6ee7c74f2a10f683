import type { Reason } from "../../reason.ts";
import type { EventRole } from "../../rule-set.ts";
import { type EventsOf, having } from "../../shared/events.ts";
import type { Term } from "../../shared/terms.ts";
import type { Detonated } from "../../spectacle.ts";
import type { State } from "./body.ts";
import type { CommandInput } from "./commands.ts";
import type { Attribute } from "./creature.ts";
import type { Severity, Zone } from "./items.ts";
import type { MissionBeats, MissionDetails } from "./mission-events.ts";

/** `kind` picks one of an event's strings, and the other fields fill its blanks. */
export interface Told {
  kind: string;
  item?: string | undefined;
  text?: string;
  zone?: Zone;
  severity?: Severity;
  attribute?: Attribute;
  count?: number;
  /** Of a d8, from north clockwise. */
  direction?: number;
  /** Creatures that it names together. */
  names?: string[];
}

/** The figures of a working, by the names of their blanks. */
export type Figures = Partial<
  Record<"base" | "less" | "by" | "amount" | "die" | "steps" | "metres" | "needed", number>
>;

interface Beats extends MissionBeats {
  does: Told;
  verdict: Told;
  /** One that names a `door` is told only to those who see that. */
  happens: Told & { door?: string };
  takenAway: Partial<Told>;
  detonated: Detonated;
  /** It names its `trap` until that has been found. */
  countdown: Told & { trap?: string };
  /** The one beat with a creature's figures: an officer has earned them for the team. */
  observed: { hp: number; max: number; morale: number; state: State; arms: string[] };
}

interface Details extends MissionDetails {
  roll: { die: number; terms: Term[]; total: number };
  difficulty: { terms: Term[]; total: number };
  note: Told & Figures;
  because: { reason: Reason };
}

interface Tags {
  tag: Told;
  /** Only for a creature that has been observed. */
  seen: { hp: number; morale: number };
}

interface Workings {
  work: Told & Figures;
  save: { save: string; attribute: Attribute; die: number; bonus: number; needed: number; passed: boolean };
  /** With `stopsAt`, the limit or 0 has cut `change` short. */
  stress: { cause: string; change: number; stopsAt?: number };
}

/** What the figures that changed have come to. */
interface Results {
  result: {
    changes: { figure: "hp" | "morale" | "stress" | "bleeding"; change: number; now: number }[];
    /** Cards of the first release have none. */
    state?: State;
  };
}

interface Offers {
  offer: Told & { change?: number; command: CommandInput };
}

export type Event = EventsOf<Beats & Details & Tags & Workings & Results & Offers>;

export const EVENT_ROLES: Record<string, EventRole> = {
  ...having<Details>("detail", { roll: 0, difficulty: 0, note: 0, because: 0, officer: 0 }),
  ...having<Tags>("tag", { tag: 0, seen: 0 }),
  ...having<Workings>("working", { work: 0, save: 0, stress: 0 }),
  ...having<Results>("result", { result: 0 }),
  ...having<Offers>("offer", { offer: 0 }),
};

import type { State } from "./body.ts";
import type { Creature } from "./creature.ts";
import type { Entry, Goal, Progress } from "./mission-figures.ts";

/** A mission names people in words, as its briefing and its record do, so that it can name one who is out of sight. */
export interface MissionBeats {
  briefing: { title: string; text: string };
  debriefing: { title: string };
  /** It is `listed` under a briefing or a debriefing. Otherwise it is news. */
  objective: {
    kind: "listed" | "added" | "removed" | "concealed" | Progress;
    goal: Goal;
    name: string;
    progress: Progress;
  };
  reported: Partial<Pick<Entry, "role" | "officers">> & {
    kind: Entry["fate"] | "wrongful" | "defused" | "exploded";
    name: string;
  };
}

export interface MissionDetails {
  officer: Pick<Creature, "stress" | "symptoms" | "ptsd" | "breaking"> & { limit: number; state: State };
}

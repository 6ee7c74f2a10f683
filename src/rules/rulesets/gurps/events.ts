import type { Reason } from "../../reason.ts";
import type { EventRole, Room } from "../../rule-set.ts";
import { type EventsOf, having } from "../../shared/events.ts";
import type { Point } from "../../shared/map.ts";
import type { Detonated } from "../../spectacle.ts";
import type { State } from "./body.ts";
import type { Debris, Rolled } from "./damage.ts";
import type { Explosive } from "./figures.ts";
import type { SuccessRoll, Verdict } from "./success.ts";
import type { Location } from "./tables.ts";

type Nothing = object;

/** Lines of the story. `who` acts, `about` is the target, and `item` is a name. */
interface Beats {
  attacks: { item: string; delivery: Explosive["delivery"]; yards: number };
  approaches: { yards: number };
  plants: { item: string };
  setsOff: { item: string };
  picksUp: { item: string };
  lightsFuse: { count: number };
  pairs: Nothing;
  /** `count` is the seconds that are left. `charge` is an id. */
  countdown: { item: string; charge: string; count: number };
  fuseEnds: { item: string };
  unreadableCharge: { item: string; reason: Reason };
  nothingAnswers: Nothing;
  defusing: { item: string; done: number; needed: number };
  defuses: { item: string };
  movesCharge: { item: string };
  editsCharge: { item: string };
  removesCharge: { item: string };
  gives: { item: string; count: number };
  verdict: { verdict: Verdict };
  dodges: { success: boolean };
  smothers: Nothing;
  scatters: { yards: number; direction: number; stopped: boolean };
  explodes: { item: string; damage: string; blast: number; fragments: number; airburst: boolean; position: Point };
  debris: { debris: Debris; dice: string };
  nobody: Nothing;
  doorOpens: Nothing;
  opensDoor: Nothing;
  shutsDoor: Nothing;
  doorHolds: Nothing;
  extinguishes: { how: "water" | "part" | "all" };
  turnEnds: { turn: number };
  timePasses: { count: number };
  timeStops: Nothing;
  /** A hot fragment's damage cannot be read. */
  unreadable: { reason: Reason };
  byTheGm: { deed: "harm" | "heal" | "survive" };
}

interface Details {
  attackRoll: SuccessRoll;
  dodgeRoll: SuccessRoll;
  /** Every rule set tells of an explosion by this name, which macros listen for. */
  detonated: Detonated & { position: Point } & Pick<Room, "corner">;
}

export type Why =
  | "struck"
  | "blast"
  | "fragments"
  | "missed"
  | "walled"
  | "floored"
  | "covered"
  | "shielded"
  | "dodges"
  | "smothers"
  | "dives"
  | "divesLate"
  | "knockedBack"
  | "knockedDown"
  | "alight"
  | "burning"
  | "hot"
  | "putOut"
  | "stillBurning"
  | "stunned"
  | "recovers"
  | "awake"
  | "faints"
  | "survives"
  | "harmed"
  | "healed";

interface Tags {
  hit: { why: Why };
  condition: { state: State; object: boolean };
}

/** How damage became injury. `dr` is what was left of it after any divisor. */
export interface Wound {
  damage: number;
  dr: number;
  factor: number;
  injury: number;
  /** A limb took no more than cripples it. */
  capped: boolean;
}

/** The DR that stood between a blast and a creature. `wallDr` is all of it, and the others are parts of that. */
export interface Screened {
  wallDr: number;
  floorDr?: number;
  bodyDr?: number;
}

export type Test = "dodge" | "knockdown" | "death" | "consciousness" | "recovery" | "extinguish";

interface Workings {
  distance: { yards: number };
  test: SuccessRoll & { test: Test };
  direct: Rolled & Wound;
  collateral: Rolled & Wound & { rolled: number; yards: number; shared: boolean } & Screened;
  fragmentRoll: SuccessRoll & { count: number };
  outOfReach: { skill: number };
  fragment: Rolled & Wound & { location: Location | "object" };
  hitsCover: { location: Location };
  lodges: { count: number };
  burns: Rolled & Wound & { location: Location | "object"; left: number };
  flames: Rolled & Wound;
  /** The rolls of several seconds, in all. */
  repeated: {
    what: "flames" | "burns" | "consciousness" | "recovery";
    count: number;
    injury: number;
    successes: number;
  };
  dealt: Wound & { location: Location | "object" };
  crippled: { location: Location };
  knockback: { damage: number; per: number; yards: number; moved: number };
  shock: { penalty: number };
  mustSurvive: { count: number };
}

interface Results {
  result: {
    lost: number;
    hp: number;
    maxHp: number;
    fragments: number;
    state: State;
    object: boolean;
    attacked?: boolean;
    /** It was at 0 HP or less beforehand. */
    wasDown?: boolean | undefined;
  };
}

interface Offers {
  deathRoll: { command: object };
}

export type Event = EventsOf<Beats & Details & Tags & Workings & Results & Offers>;
export type EventOf<T extends Event["type"]> = Extract<Event, { type: T }>;

export const EVENT_ROLES: Record<string, EventRole> = {
  ...having<Details>("detail", { attackRoll: 0, dodgeRoll: 0, detonated: 0 }),
  ...having<Tags>("tag", { hit: 0, condition: 0 }),
  ...having<Results>("result", { result: 0 }),
  ...having<Offers>("offer", { deathRoll: 0 }),
  // prettier-ignore
  ...having<Workings>("working", {
    distance: 0, test: 0, direct: 0, collateral: 0, fragmentRoll: 0, outOfReach: 0, fragment: 0, hitsCover: 0,
    lodges: 0, burns: 0, flames: 0, dealt: 0, crippled: 0, knockback: 0, shock: 0, mustSurvive: 0, repeated: 0,
  }),
};

import { toTenths } from "../../scale.ts";
import type { Reason } from "../../reason.ts";
import type { EventRole } from "../../rule-set.ts";
import { type EventsOf, having } from "../../shared/events.ts";
import type { Term } from "../../shared/terms.ts";
import type { Detonated, Flight } from "../../spectacle.ts";
import { AFTERMATH_ROLES, type AftermathEvents } from "./aftermath-events.ts";
import type { PartState, State } from "./body.ts";
import { DAY_ROLES, type DayEvents } from "./day-events.ts";
import type { FavorUse } from "./favors.ts";
import type { ArmorClass, Mode, Weapon } from "./items.ts";
import type { Gas } from "./room.ts";
import type { Level } from "./skills.ts";
import type { Shift } from "./strains.ts";
import { TRADE_ROLES, type TradeEvents } from "./trade/events.ts";
import type { Verdict } from "./verdicts.ts";

/** What an action is aimed at: a creature, a device, or just the Side. */
export interface Mark {
  at?: string | undefined;
  atDevice?: string | undefined;
  side: number;
  roomId?: string;
}

type Nothing = object;
type OfItem = { item: string };
type OfDevice = { device: string; item: string; side: number };
/** `ldv` is what `formula` came to. Cards of the first release have no formula. */
export type LimbRoll = { roll: number; ldv: number; formula?: string };
type Check = { roll: number; modifier: number; total: number };

/** Lines of the story. `by` is who acts, and `item`, `part`, `room` and `layer` are names. */
interface Beats {
  throws: { by: string } & OfItem & Mark;
  plants: { by: string } & OfItem & Mark;
  attacks: { by: string; round?: string | undefined; aim?: string | undefined; flight?: Flight["kind"] } & OfItem &
    Mark;
  verdict: { verdict: Verdict; band?: string | undefined };
  noRoll: Nothing;
  dodged: Nothing;
  /** `total` is the attack roll that it made a full hit. */
  favor: { use: FavorUse; total: number };
  /** The GM's own words for a row of a critical table. */
  criticalRow: { text: string };
  malfunction: { failure: Weapon["failure"] } & OfItem;
  /** The shots whose dice were rolled, and that a malfunction or the target's death made needless. */
  unfired: { by: string; count: number; melee: boolean };
  holdsBack: { by: string } & OfItem;
  dud: OfDevice;
  notPlanted: OfItem;
  placed: { mode: Mode; turns: number | null; facing: number | null } & OfDevice;
  harmless: OfDevice;
  primed: OfDevice;
  countdown: { turns: number; mode: Mode } & OfDevice;
  /** A grenade or a round goes off with no `device`. `at` is its target, and `facing` the Side that a cone fires at. */
  detonated: Detonated & {
    cause: Cause;
    harmless: boolean;
    device?: string | undefined;
    side: number;
    at?: string | undefined;
    facing?: number | undefined;
    localized?: boolean;
  };
  destroyed: OfDevice;
  /** Only on cards of the first release. */
  explodes: OfItem & { side: number };
  race: { by: string; winner: "creature" | "device" } & OfItem;
  cloud: { gas: Gas; turns: number; side: number };
  cloudThins: { gas: Gas; turns: number; side: number };
  cloudGone: { gas: Gas; side: number };
  coverGone: { layer: string; side: number };
  moves: { by: string; side: number };
  approaches: { by: string; side: number };
  enters: { by: string; room: string; side: number };
  cancelled: { by: string };
  impossible: { by: string };
  detonates: { by: string } & OfItem;
  defusing: { by: string; done: number; needed: number } & OfDevice;
  defused: { by: string } & OfDevice;
  repairs: { by: string; device?: string | undefined } & OfItem;
  takes: { by: string; count: number; device?: string | undefined } & OfItem;
  gives: { by: string; at: string; count: number } & OfItem;
  loots: { by: string; at: string; count: number } & OfItem;
  takenAway: Nothing;
  lootsMoney: { by: string; at: string; count: number };
  drops: { by: string; count: number; side: number } & OfItem;
  handles: { by: string; deed: Handling } & OfItem;
  uses: { by: string; at: string } & OfItem;
  ragFails: { by: string } & OfItem;
  unpacks: { by: string; count: number; content: string } & OfItem;
  deed: { by: string; deed: Deed };
  extinguishes: { by: string; at: string };
  improvises: { by: string; text: string };
  checks: { by: string; skill: string; passed: boolean | null };
  searches: { by: string };
  finds: { by: string; device?: string | undefined; side: number } & OfItem;
  findsNothing: { by: string };
  /** For the GM, since the players must not learn whether there was anything to find. */
  overlooks: { by: string; count: number; needed: number };
  staysBehind: { by: string };
  turnEnds: { turn: number; room: string };
  inRoom: { room: string };
  discovered: { room: string };
  passedOver: Nothing;
  timePasses: { turns: number };
  timeStops: Nothing;
  rests: { hours: number };
  byTheGm: { deed: string; room?: string; item?: string; side?: number };
}

/** `fuse` is for a grenade or round that only burns, flashes or lets out a cloud. */
export type Cause = "command" | "timer" | "pressure" | "tripped" | "chain" | "shot" | "impact" | "fuse" | "gm";
export type Handling = "reloads" | "clears" | "wears" | "removes" | "raises" | "lowers" | "switchesOn" | "switchesOff";
export type Deed =
  "waits" | "dodges" | "covers" | "uncovers" | "hides" | "spotted" | "escapes" | "staysPut" | "flies" | "lands";

interface Details {
  attackRoll: {
    roll: number;
    score?: number | undefined;
    ft: number;
    ir: number;
    ftFrom: Term[];
    irFrom: Term[];
  };
  /** `from` is how its Agility adds up, if anything changes it. */
  agilityRoll: Check & { bonus?: number; needed: number | null; from?: Term[] };
  ragRoll: { roll: number; needed: number; from: Term[] };
  recoil: { recoil: number; fired: number; free: number };
  because: { reason: Reason };
  criticalEffect: { painFactor: number; limbFactor: number };
}

interface Tags {
  /** It is `still` so if an earlier turn made it so. */
  hit: { why: Why; still?: true | undefined };
  condition: { state: State };
}

export type Why =
  | "target"
  | "splash"
  | "struck"
  | "mishap"
  | "shrapnel"
  | "projectiles"
  | "covered"
  | "shielded"
  | "alight"
  | "unburnt"
  | "blinded"
  | "burning"
  | "bleeding"
  | "masked"
  | "affected"
  | "recovers"
  | "eases"
  | "healed"
  | "cured"
  | "envenomed"
  | "tires"
  | "stressed"
  | "inebriated"
  | "reset"
  | "asleep"
  | "fed"
  | Exclude<Gas, "smoke">;

/** What a figure that stops at 0 would lose. If it `had` less than that, it lost only so much. */
export interface Loss {
  amount: number;
  left: number;
  had?: number;
}

export const lossOf = (had: number, amount: number): Loss => ({
  amount,
  left: Math.max(0, toTenths(had - amount)),
  ...(amount > had && { had }),
});

interface Workings {
  pain: { base: number; factors: Term[]; amount: number };
  bed: LimbRoll & { factors: Term[]; amount: number };
  spread: { shares: { factor: number; amount: number; parts: string[] }[] };
  pieces: { count: number; formula: string };
  pellets: { count: number; formula: string };
  piece: {
    part: string;
    armorClass: ArmorClass;
    base: number;
    factors: Term[];
    pain: number;
    armor: number;
    factor: number;
    limbFactors?: Term[] | undefined;
    amount: number;
  } & LimbRoll;
  bodilessHit: LimbRoll & { armor: number; factor: number; limbFactors?: Term[] | undefined; amount: number };
  limb: { part: string; amount: number };
  poolLoss: Loss;
  absorbed: { layer: string; amount: number; left: number };
  fracture: { part: string };
  wound: { deep: boolean };
  partLost: { part: string; partState: PartState };
  eyeLost: { part: string };
  fireRoll: { part: string; retardant: boolean };
  fireImmune: Nothing;
  blindness: { turns: number; factors: Term[] };
  eased: { amount: number };
  /** `share` is the percentage of its Blood that the Venom `now` comes to. */
  venom: { amount: number; now: number; blood: number; share: number };
  mended: { part: string; amount: number; from: Term[] };
  bled: Loss;
  filter: { turns: number } & OfItem;
  lasts: { effect: string; turns: number };
  endured: { why: Why; turns: number };
  skillPoints: { skill: string; amount: number; level: Level | null };
}

interface Results {
  result: {
    pain: number;
    limb: number;
    blood: number;
    fractures: number;
    severed: number;
    wounds: number;
    total: number;
    state: State;
    whys?: Why[];
    shifts?: Shift[];
  };
}

interface Offers {
  smallDamage: { amount: number; command: object };
}

/** An edition adds the events that only it has. */
export interface EditionEvents {}

export type Event = EventsOf<
  Beats & Details & Tags & Workings & Results & Offers & AftermathEvents & TradeEvents & DayEvents & EditionEvents
>;
export type EventOf<T extends Event["type"]> = Extract<Event, { type: T }>;

/** A type that is not listed is a beat. */
export const EVENT_ROLES: Record<string, EventRole> = {
  ...having<Details>("detail", { attackRoll: 0, agilityRoll: 0, ragRoll: 0, criticalEffect: 0, because: 0, recoil: 0 }),
  ...AFTERMATH_ROLES,
  ...TRADE_ROLES,
  ...DAY_ROLES,
  ...having<Tags>("tag", { hit: 0, condition: 0 }),
  ...having<Results>("result", { result: 0 }),
  ...having<Offers>("offer", { smallDamage: 0 }),
  // prettier-ignore
  ...having<Workings>("working", {
    pain: 0, bed: 0, spread: 0, pieces: 0, pellets: 0, piece: 0, bodilessHit: 0, limb: 0, poolLoss: 0, absorbed: 0, fracture: 0,
    wound: 0, partLost: 0, eyeLost: 0, fireRoll: 0, fireImmune: 0, blindness: 0, bled: 0, filter: 0, lasts: 0,
    skillPoints: 0, endured: 0, eased: 0, venom: 0, mended: 0,
  }),
};

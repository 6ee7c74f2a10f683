import { difference, isEqual } from "es-toolkit";
import * as v from "valibot";
import { id, storedId } from "../../references.ts";
import { atMost } from "../../ceilings.ts";
import type { Creature as AnyCreature } from "../../rule-set.ts";
import { choice, flag, group, integer, list, maybe, prose, text, whole } from "../../schema.ts";
import { countdown } from "../../shared/clock.ts";
import { CREATURE_BASICS } from "../../shared/items.ts";
import { lastAttack } from "../../shared/last-attack.ts";
import { PLACE, Point, type WrittenPoint } from "../../shared/map.ts";
import type { Assignable, Frozen } from "../../state.ts";
import { withRefund, withTraits } from "../../traits.ts";
import { stressLimit } from "./body.ts";
import { type Item, SEVERITIES, Zone, ZONES } from "./items.ts";

export const ATTRIBUTES = [
  "physical",
  "psyche",
  "reflexes",
  "shooting",
  "tactics",
  "negotiation",
  "observation",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const ROLES = ["officer", "suspect", "civilian"] as const;

/** A turn has two halves, one for each action. */
export const HALVES = [1, 2] as const;
const Half = integer(1, 2);

export const MOST_WAYPOINTS = 100;

/** The corners of a path, between its start and its end. */
export const Waypoints: v.GenericSchema<readonly WrittenPoint[], readonly Point[]> = v.pipe(
  v.array(Point),
  v.maxLength(MOST_WAYPOINTS),
);

const attributes = Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, whole(5, 0, 100)]));

const Wound = v.strictObject({
  zone: choice(ZONES, "torso"),
  severity: choice(SEVERITIES, "light"),
  dressed: flag(),
});

/**
 * What a creature has used of one turn: the halves in which it acted, those that it passed, those lost to a stagger
 * or a hold, and its move.
 * One who has shot with the bonus of a long aim was `steady`, and cannot have been on the move.
 */
const Spent = group({
  turn: storedId("turn"),
  taken: list(Half),
  passed: list(Half),
  lost: list(Half),
  pace: choice(["still", "steady", "move", "dash"], "still"),
});
type Spent = Frozen<v.InferOutput<typeof Spent>>;

/** An action that is undone gives back what it used, and only in its own turn. */
function refund(now: Spent, before: Spent, after: Spent): Spent {
  if (isEqual(now, after)) return before;
  if (now.turn !== after.turn) return now;
  const was = before.turn === after.turn ? before : v.parse(Spent, {});
  const kept = (how: "taken" | "passed" | "lost") => difference(now[how], difference(after[how], was[how]));
  return {
    turn: now.turn,
    taken: kept("taken"),
    passed: kept("passed"),
    lost: kept("lost"),
    pace: now.pace === after.pace ? was.pace : now.pace,
  };
}

/** The defaults make an average officer. A number of turns counts the turn ends that are left. */
export const CreatureFigures = v.strictObject({
  ...PLACE,
  role: withTraits(choice(ROLES, "officer"), "public"),
  attributes: group(attributes as Record<Attribute, ReturnType<typeof whole>>),

  damage: whole(0),
  wounds: list(Wound),
  stabilising: choice(["untried", "stable", "failed"], "untried"),
  unconscious: withTraits(flag(), "public"),
  /** Dead whatever its HP. */
  slain: flag(),
  /** The officer who last hurt it, and whether it was then a threat. */
  blame: withTraits(maybe(v.strictObject({ by: id("creature"), threat: flag() })), "tie"),

  /** Armour that is no item. */
  armor: list(Zone),
  armorLevel: whole(0),
  armorAbsorbs: whole(0),

  lightStun: withTraits(countdown(), "public"),
  heavyStun: withTraits(countdown(), "public"),
  blind: withTraits(countdown(), "public"),
  suppressed: withTraits(countdown(), "public"),
  /** It failed its check against suppression. */
  shaken: countdown(),
  prone: withTraits(flag(), "public"),
  inCover: withTraits(flag(), "public"),
  waiting: withTraits(flag(), "tie"),
  aim: withTraits(maybe(v.strictObject({ at: id("creature"), actions: whole(1, 1, 3) })), "tie"),
  /** The bursts that it has fired in a row. */
  bursts: withTraits(whole(0), "tie"),

  stress: atMost(whole(0), stressLimit),
  /** How far an officer's mission has got. It is only `begun` until something happens in it. */
  mission: choice(["begun", "underway", "ended"], "underway"),
  /** Its stress was at the limit when the last mission ended. */
  breaking: flag(),
  /** It has seen a therapist since the last mission. */
  treated: withTraits(flag(), "tie"),
  symptoms: list(v.strictObject({ roll: whole(1, 1, 20), name: text() })),
  ptsd: flag(),

  morale: whole(12),
  resistance: maybe(integer(0, 1000)),
  /** The difficulty of observing it. */
  concealment: whole(12, 0, 100),
  important: flag(),
  painless: flag(),
  forewarned: flag(),
  surprised: flag(),
  revealed: flag(),
  /** It has died, and no officer has seen the body yet. */
  unnoticed: withTraits(flag(), "tie"),
  rescued: withTraits(flag(), "public"),

  surrendered: withTraits(flag(), "public"),
  heldBy: withTraits(list(id("creature")), "public", "tie"),
  handsTied: withTraits(flag(), "public"),
  legsTied: withTraits(flag(), "public"),

  spent: withTraits(withRefund(Spent, refund), "clock", "tie", "unexported"),
  /** Where its move leaves it at the turn's end, and by what way. Format 1 stored no `via`. */
  heading: withTraits(maybe(v.strictObject({ to: maybe(Point), via: v.optional(Waypoints), prone: flag() })), "tie"),
  lastAttack,
  /** Its declared actions, each as JSON. */
  declared: withTraits(list(v.strictObject({ half: Half, action: prose() })), "clock", "tie", "declared", "unexported"),

  ...CREATURE_BASICS,
});

export type Wound = Frozen<v.InferOutput<typeof Wound>>;
export type Creature = Assignable<v.InferOutput<typeof CreatureFigures>> & AnyCreature<Item>;

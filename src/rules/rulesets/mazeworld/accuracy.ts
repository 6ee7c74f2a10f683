import { own } from "../../schema.ts";
import { type Term, termsOf, totalOf } from "../../shared/terms.ts";
import { isBlind, isFlying, painBand, stateOfPart } from "./body.ts";
import type { Creature } from "./creature.ts";
import { isGasImmune } from "./gear.ts";
import type { Play, Someone } from "./play.ts";
import { type Encounter, type SideState, sideOf } from "./room.ts";
import { levelAt, rankIn } from "./skills.ts";
import { agilityTerms, bloodLoss, changesTo, keptWithin } from "./stats.ts";
import type { Tables } from "./tables.ts";
import type { Roll } from "./verdicts.ts";

export interface Accuracy {
  ft: number;
  ir: number;
  ftFrom: Term[];
  irFrom: Term[];
}

/** What bears on one roll, beside the state of the one who makes it. */
export interface Attempt {
  skill: string;
  modifier: number;
  target?: Creature | undefined;
  melee?: boolean;
  explosive?: boolean;
  aim?: string | undefined;
  weapon?: { ft: number; ir: number };
  /** Whatever else the attack adds, each by its name under `Label.term`. */
  more?: Partial<Record<"ft" | "ir", Record<string, number | false | undefined>>>;
}

const FT_RANGE = [3, 10] as const;
const NO_CLOUDS: SideState["clouds"] = { smoke: 0, "tear-gas": 0, chlorine: 0 };

function cloudsAround(encounter: Encounter, creature: Creature): SideState["clouds"] {
  const room = own(encounter.rooms, creature.room);
  return room && !creature.escaped ? sideOf(room, creature.side).clouds : NO_CLOUDS;
}

function armPenalty({ house }: Encounter, creature: Creature): number {
  const cost = { whole: 0, damaged: house.damagedArmFt, disabled: house.disabledArmFt, severed: house.disabledArmFt };
  return Object.values(creature.parts).reduce(
    (sum, part) => sum + (part.arm ? cost[stateOfPart(creature, part)] : 0),
    0,
  );
}

function aimPenalty(target: Creature | undefined, aim: string | undefined, tables: Tables): number {
  if (!target) return 0;
  if (own(target.weakPoints, aim)) return tables.weakPoint.ft;
  const group = own(target.parts, aim)?.group;
  return group === "head" || group === "extremity" ? 1 : 0;
}

/** A creature's FT and IR as it stands, or for one attempt, with where each point comes from. */
export function accuracyOf(
  encounter: Encounter,
  creature: Creature,
  attempt: Attempt | undefined,
  tables: Tables,
): Accuracy {
  const clouds = cloudsAround(encounter, creature);
  const breathes = !isGasImmune(creature);
  const target = attempt?.target;
  const level = attempt && encounter.house.skillLevels[levelAt(rankIn(creature, attempt.skill, tables.skillSteps))];
  const intoSmoke = !!target && target.side !== creature.side && cloudsAround(encounter, target).smoke > 0;

  const ftFrom = termsOf({
    base: creature.ft,
    skill: level?.ft,
    weapon: attempt?.weapon?.ft,
    ...attempt?.more?.ft,
    pain: painBand(creature).ft,
    blood: bloodLoss(creature),
    ...changesTo(creature, "ft"),
    arms: armPenalty(encounter, creature),
    fractures: tables.fractureCosts(creature).ft,
    effects: creature.effects.reduce((sum, effect) => sum + effect.ft, 0),
    smoke: clouds.smoke && 2,
    "tear-gas": breathes && clouds["tear-gas"] && 1,
    chlorine: breathes && clouds.chlorine && 2,
    flying: isFlying(creature) && 1,
    flyingTarget: target && isFlying(target) && (attempt.melee ? 2 : 1),
    aim: aimPenalty(target, attempt?.aim, tables),
    situation: attempt?.modifier,
  });
  const irFrom = termsOf({
    base: creature.ir,
    skill: level?.ir,
    weapon: attempt?.weapon?.ir,
    ...attempt?.more?.ir,
    ...changesTo(creature, "ir"),
    smoke: intoSmoke && 2,
  });
  const ir = totalOf(irFrom);
  const { blindFt } = encounter.house;
  if (isBlind(creature)) return { ft: blindFt, ir, ftFrom: [{ why: "blind", by: blindFt }], irFrom };
  const kept = keptWithin(ftFrom, ...FT_RANGE);
  return { ft: totalOf(kept), ir, ftFrom: kept, irFrom };
}

export function tellAttackRoll(play: Play, who: string, roll: number, accuracy: Accuracy, graded: Roll): void {
  play.tell({ type: "verdict", verdict: graded.verdict, band: graded.band });
  play.tell({ type: "attackRoll", who, roll, score: graded.score, ...accuracy });
}

export function rollAttack(play: Play, { id, creature }: Someone, attempt: Attempt): Roll {
  const accuracy = accuracyOf(play.encounter, creature, attempt, play.tables);
  const roll = play.dice.roll("attack", 2, 6, id);
  const graded = play.tables.grade(roll, accuracy, !!attempt.explosive);
  tellAttackRoll(play, id, roll, accuracy, graded);
  return graded;
}

/** Rolls 2d6 + Agility. `needed` is only for the card. */
export function rollAgility(
  play: Play,
  someone: Someone,
  needed: number | null,
  purpose = "agility",
  bonus = 0,
): number {
  const roll = play.dice.roll(purpose, 2, 6, someone.id);
  const from = agilityTerms(someone.creature);
  const modifier = totalOf(from) + bonus;
  const total = roll + modifier;
  play.tell({
    type: "agilityRoll",
    who: someone.id,
    roll,
    modifier,
    bonus,
    total,
    needed,
    ...(from.length > 1 && { from }),
  });
  return total;
}

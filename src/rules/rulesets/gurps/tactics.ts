import { maxBy, sortBy, sumBy } from "es-toolkit";
import { unlessRefused } from "../../reason.ts";
import { planningTools } from "../../resolve.ts";
import { own } from "../../schema.ts";
import { areFoes, inOneCamp, isNeutral } from "../../shared/camps.ts";
import { turnOf } from "../../shared/clock.ts";
import { distanceBetween, distanceTo, isFloor } from "../../shared/map.ts";
import { type Mind, tacticsOf } from "../../shared/tactics.ts";
import { totalOf } from "../../shared/terms.ts";
import type { Motive, Suggestion } from "../../tactics.ts";
import { carriedExplosive, hasActed } from "./acting.ts";
import { planApproach } from "./approach.ts";
import { type Aim, planAttack, yardsWide } from "./attack.ts";
import { collateralThreatens } from "./blast.ts";
import { helplessness, isDead } from "./body.ts";
import type { Attack, Command } from "./commands.ts";
import { blastRadius, type Damage, damageFrom, type DamageRoll, fragmentRadius, radiiOf } from "./damage.ts";
import { dodgesUnasked, effectiveDodge } from "./dodge.ts";
import { damageOf } from "./explosion.ts";
import type { Creature, Encounter } from "./figures.ts";
import { FRAGMENT_SKILL, fragmentsReach } from "./fragments.ts";
import { woundFrom } from "./injury.ts";
import { Play, type Someone } from "./play.ts";
import { wallsBefore, within } from "./reach.ts";
import { chanceAt } from "./success.ts";
import { rangeModifier } from "./tables.ts";

const BEST_ROLL = 3;
const WORST_ROLL = 18;

/** A Dodge that succeeds does so by about this much. */
const USUAL_MARGIN = 2;

interface Planned {
  command: Attack;
  damage: Damage;
  aim: Aim;
  /** The effective Dodge of a target who is expected to try it. */
  dodge: number | undefined;
}

const meanOf = (figure: DamageRoll): number => damageFrom(figure, figure.count * 3.5);

const TAKES_TURN: readonly Command["do"][] = [
  "attack",
  "throw",
  "plant",
  "detonate",
  "defuse",
  "pick-up",
  "approach",
  "extinguish",
];

/** Notes that a creature has had its turn. */
export function noteTurn(play: Play, command: Command): void {
  if (!("by" in command) || !TAKES_TURN.includes(command.do)) return;
  const { creature } = play.someone(command.by);
  creature.acted = turnOf(own(play.encounter.rooms, creature.room)) || creature.acted;
}

function idleness({ rooms }: Encounter, creature: Creature): Motive | undefined {
  const room = own(rooms, creature.room);
  if (!room || helplessness(creature) || creature.stunned) return "cannotAct";
  return hasActed(room, creature) ? "done" : undefined;
}

/** One who is at 0 HP or less may fight on, so only the senseless are down. */
const harmLeftIn = ({ hp, maxHp, unconscious }: Creature): number => (unconscious ? 0 : Math.max(1, hp) / maxHp);

/** What a mean roll does to the torso of one who is struck, or who stands so many yards off. */
function harmAt(creature: Creature, { blasts, fragments }: Damage, yards: number): number {
  const injury = (figure: DamageRoll, damage: number): number =>
    woundFrom(creature, { type: figure.type, damage, location: "torso", divisor: yards ? 1 : figure.divisor }).injury;
  const blasted = sumBy(blasts, (blast) =>
    within(yards, blastRadius(blast)) ? injury(blast, Math.floor(meanOf(blast) / (3 * yards || 1))) : 0,
  );
  const hits = yards ? chanceAt(FRAGMENT_SKILL + rangeModifier(yards) + creature.sm) : 1;
  const cut = sumBy(fragments, (each) => (within(yards, fragmentRadius(each)) ? hits * injury(each, meanOf(each)) : 0));
  return (blasted + cut) / creature.maxHp;
}

/** Whether an attack could hurt a creature, if it went as wide as a miss or a Dodge can send it, and so came round any wall. */
function endangers(play: Play, creature: Creature, { damage, aim, dodge }: Planned): boolean {
  const margin = Math.max(WORST_ROLL - totalOf(aim.terms ?? []), (dodge ?? 0) - BEST_ROLL);
  const wide = aim.terms ? yardsWide(aim, margin) : 0;
  const yards = Math.max(1, distanceTo(creature, aim.point) - wide);
  const radii = radiiOf(damage);
  if (!within(yards, Math.max(radii.blast, radii.fragments))) return false;
  const walls = wallsBefore(play.roomOf(creature), creature, aim.point).filter(isFloor);
  const explosion = { damage, room: creature.room, centre: aim.point, struck: undefined, airburst: false };
  const exposure = { id: "", creature, struck: false, yards, walls };
  return collateralThreatens(play.house, explosion, exposure) || fragmentsReach(explosion, exposure);
}

const isMissile = (item: Creature["items"][string]): boolean =>
  item.type === "explosive" && item.delivery !== "planted" && item.quantity > 0;

function mindOf(encounter: Encounter, by: string): Mind<Command> {
  const play = new Play(encounter, planningTools());
  const actor = play.someone(by);
  const { creature } = actor;
  const room = own(encounter.rooms, creature.room);
  const present = play.everyone((each) => !!room && each.room === creature.room && !each.object && !isDead(each));
  const seen = present.filter(
    ({ creature: other }) =>
      !inOneCamp(creature, other) && !other.hidden && !wallsBefore(room, other, creature.position).length,
  );
  const spared = present.filter((each) => !areFoes(creature, each.creature));
  const planOf = (command: Attack): Planned | undefined => {
    const plan = unlessRefused(() => planAttack(play, actor, command));
    const target = own(encounter.creatures, command.at);
    const tries = target && dodgesUnasked(play.house, creature, target, command);
    return plan && { command, ...plan, dodge: tries ? effectiveDodge(target) : undefined };
  };
  const plansFor = (id: string, at: string): Planned[] => {
    const item = own(creature.items, id);
    if (item?.type !== "explosive" || item.delivery === "planted") return [];
    const how = item.delivery === "thrown" ? "throw" : "attack";
    const { position } = play.someone(at).creature;
    // The ground at a foe's feet is easier to hit.
    return [{ at }, { position }].flatMap((mark) => {
      const command: Attack = { do: how, by, with: id, ...mark, airburst: false, dive: [], modifier: 0 };
      return planOf(command) ?? [];
    });
  };
  const arms = Object.keys(creature.items);
  const isArmed = Object.values(creature.items).some(isMissile);
  const isWorthNearing = ({ id: at }: Someone): boolean =>
    isArmed && !arms.some((id) => plansFor(id, at).length) && !!unlessRefused(() => planApproach(play, actor, at));
  const isSafe = (plan: Planned, at: string | undefined): boolean =>
    !spared.some((each) => each.id !== at && endangers(play, each.creature, plan));
  const harmTo = ({ id, creature: other }: Someone, { command, damage, aim, dodge }: Planned): number => {
    const from = (yards: number): number => Math.min(harmLeftIn(other), harmAt(other, damage, Math.max(1, yards)));
    if (id !== command.at) return from(distanceTo(other, aim.point));
    const escapes = dodge === undefined ? 0 : chanceAt(dodge);
    return (1 - escapes) * harmAt(other, damage, 0) + escapes * from(yardsWide(aim, USUAL_MARGIN));
  };

  return {
    idle: idleness(encounter, creature),
    last: creature.lastAttack,
    seen: seen.map(({ id, creature: other }) => ({ id, foe: areFoes(creature, other), left: harmLeftIn(other) })),
    unseeing: isNeutral(creature) ? "bystander" : "seesNobody",
    thwarted: isArmed ? "outOfRange" : undefined,
    arms,
    approach(among) {
      const foes = seen.filter(({ id }) => among.includes(id));
      const at = sortBy(foes, [(foe) => distanceBetween(creature, foe.creature)]).find(isWorthNearing)?.id;
      return at ? [{ commands: [{ do: "approach", by, at }], why: "getsInRange", at, harm: 0 }] : [];
    },
    attack(id, at) {
      const plans = plansFor(id, at);
      const weighed = plans
        .filter((plan) => isSafe(plan, at))
        .map((plan): Suggestion<Command> => {
          const harm = chanceAt(totalOf(plan.aim.terms ?? [])) * sumBy(seen, (each) => harmTo(each, plan));
          return { commands: [plan.command], why: "best", with: id, at, harm };
        });
      return maxBy(weighed, ({ harm }) => harm) ?? (plans.length ? "unsafe" : undefined);
    },
    power(id) {
      const damage = unlessRefused(() => damageOf(carriedExplosive(play, creature, id).damage, {}, play.house));
      return damage ? sumBy([...damage.blasts, ...damage.fragments], meanOf) : 0;
    },
    accepts(command) {
      if (command.do === "extinguish") return own(encounter.creatures, command.at ?? by)?.burning !== "none";
      if (command.do === "approach")
        return seen.some((each) => each.id === command.at && !each.creature.unconscious && isWorthNearing(each));
      if (command.do !== "attack" && command.do !== "throw") return true;
      const plan = planOf(command);
      if (!plan || !isSafe(plan, command.at)) return false;
      // The ground is worth hitting only while someone stands near it.
      return !!command.at || seen.some((each) => harmTo(each, plan) > 0);
    },
    urgent:
      creature.burning === "none"
        ? []
        : [{ commands: [{ do: "extinguish", by, water: false }], why: "putsOut", harm: 0 }],
    chores: () => [],
    waiting: [],
  };
}

export const tactics = tacticsOf<Encounter, Command>({
  attacks: ["attack", "throw"],
  hasYetToAct: (encounter, creature) => !idleness(encounter, creature),
  harmLeftIn,
  declaredBy: () => [],
  undeclared: {},
  mindOf,
  areAllies: inOneCamp,
});

import { Refusal } from "../../../reason.ts";
import { held, singleOut } from "../../../shared/inventory.ts";
import { remember } from "../../../shared/last-attack.ts";
import { distanceBetween } from "../../../shared/map.ts";
import type { CommandOf } from "../commands.ts";
import type { Creature } from "../creature.ts";
import { inHands, roundsIn, takeInHand } from "../gear.ts";
import type { Weapon } from "../items.ts";
import type { Play, Someone } from "../play.ts";
import { SNIPER_RANGE } from "../ranges.ts";
import { bonusOf } from "../rolls.ts";
import { raiseAlarm } from "../room.ts";
import { spend, spentBy } from "../turn.ts";
import type { Term } from "../../../shared/terms.ts";
import { chancesOf, expectedOf, fire, LEAST_BURST } from "./firing.ts";
import { needFight, needInHand, type Planner, targetOf, wallsTo } from "./plan.ts";

const MOST_AIM = 3;
const AIM_BONUS = 3;
const QUICK_SHOT = -4;

const isMoving = (play: Play, creature: Creature): boolean => spentBy(play, creature).pace === "move";

function needSight(play: Play, creature: Creature, { creature: target }: Someone): void {
  if (target.inCover || wallsTo(play, creature, target.position)) play.forbid("unseen", { name: target.name });
}

/** The actions that a creature has spent aiming at this target. On the move only the first counts. */
function aimAt(play: Play, creature: Creature, target: string): number {
  const actions = creature.aim?.at === target ? creature.aim.actions : 0;
  return isMoving(play, creature) ? Math.min(1, actions) : actions;
}

const aim: Planner<"aim"> = (play, actor, { at }) => {
  const { creature } = actor;
  const target = targetOf(play, actor, at);
  needFight(play, creature);
  if (creature.suppressed) play.forbid("suppressed", { name: creature.name });
  if (creature.blind) play.forbid("blinded", { name: creature.name });
  needSight(play, creature, target);
  const actions = isMoving(play, creature) ? 1 : Math.min(MOST_AIM, aimAt(play, creature, at) + 1);
  return {
    perform() {
      creature.aim = { at, actions };
      creature.inCover = false;
      play.does(actor, actions > 1 ? "keepsAiming" : "aims", target, { count: (actions - 1) * AIM_BONUS });
    },
  };
};

function gunOf(play: Play, creature: Creature, id: string | undefined): Weapon {
  const gun = id === undefined ? inHands(creature).find(({ type }) => type === "weapon") : held(play, creature, id);
  if (!gun) throw new Refusal("noGun", { name: creature.name });
  if (gun.type !== "weapon" || gun.range !== "ranged") throw new Refusal("wrongItem", { item: gun.name });
  return gun;
}

function needRounds(play: Play, gun: Weapon, shots: number): void {
  const item = gun.name;
  if (shots > 1 && !gun.automatic) play.forbid("notAutomatic", { item });
  if (shots > 1 && shots < LEAST_BURST) play.forbid("shortBurst");
  const count = roundsIn(gun);
  if (gun.magazine && count < shots) play.forbid(count ? "fewRounds" : "empty", { item, count });
  if (gun.unready) play.forbid("unready", { item });
}

function spendRounds(gun: Weapon, shots: number): void {
  if (gun.magazine) gun.loaded = Math.max(0, roundsIn(gun) - shots);
  gun.unready = gun.pump || (gun.magazine > 0 && gun.loaded === 0);
}

/** Why a shooter rolls a bare d20, if it does. */
function bareBecause(creature: Creature, { blind }: CommandOf<"shoot">): string | undefined {
  if (creature.blind) return "blinded";
  if (creature.shaken) return "shaken";
  return blind ? "blindFire" : undefined;
}

const shoot: Planner<"shoot"> = (play, actor, command) => {
  const { creature } = actor;
  const { shots, zone, blind } = command;
  const target = targetOf(play, actor, command.at);
  const gun = gunOf(play, creature, command.with);
  const quick = !gun.held && gun.slot === "holster" && !!play.turnOf(creature);
  needFight(play, creature);
  if (!quick) needInHand(play, creature, gun);
  needRounds(play, gun, shots);
  if (distanceBetween(creature, target.creature) >= SNIPER_RANGE) play.forbid("sniperRange");
  if (!blind) needSight(play, creature, target);
  const bare = bareBecause(creature, command);
  const aimed = quick || bare || creature.suppressed ? 0 : aimAt(play, creature, target.id);
  if (zone !== "torso" && !aimed) play.forbid("needsAim", { name: creature.name, zone });

  const burst = shots > 1;
  const recoil = gun.recoil * (quick ? 2 : 1);
  const bonuses: Term[] = [
    bare ? { why: bare, by: 0 } : bonusOf(actor, "shooting"),
    { why: "quickShot", by: quick ? QUICK_SHOT : 0 },
  ];
  const handling: Term[] = [
    { why: "burst", by: burst ? -1 - shots : 0 },
    { why: "recoil", by: burst ? creature.bursts * recoil : 0 },
  ];
  const bursts = burst && play.turnOf(creature) ? creature.bursts + 1 : 0;
  const aimBonus = Math.max(0, aimed - 1) * AIM_BONUS;
  const shot = { ...command, shooter: actor, target, gun, recoil, bonuses, handling, aimBonus };
  const expend = (): void => {
    takeInHand(creature, gun);
    singleOut(play, creature, gun);
    spendRounds(gun, shots);
    creature.bursts = bursts;
  };
  return {
    chances: () => chancesOf(play, shot),
    expects: () => expectedOf(play, shot),
    expend,
    perform() {
      const manner = blind ? "Blind" : quick ? "Quick" : zone === "torso" ? "" : "Aimed";
      play.does(actor, `${burst ? "bursts" : "shoots"}${manner}`, target, { item: gun.name, count: shots, zone });
      const id = Object.keys(creature.items).find((each) => creature.items[each] === gun);
      remember(creature, { ...command, with: id }, gun.magazine ? roundsIn(gun) : Infinity);
      expend();
      creature.inCover &&= blind;
      if (aimBonus) spend(play, creature, ({ pace }) => (pace === "still" ? { pace: "steady" } : {}));
      // All that is done in one turn is done at once, so a shot spoils no surprise until that turn ends.
      raiseAlarm(play.roomOf(creature), play.turnOf(creature) ? 1 : 0);
      fire(play, shot);
    },
  };
};

export const SHOOTING_ACTIONS = { aim, shoot };

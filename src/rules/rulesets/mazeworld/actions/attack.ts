import { parseFormula } from "../../../formula.ts";
import { readingOf, Refusal } from "../../../reason.ts";
import { held, singleOut } from "../../../shared/inventory.ts";
import { remember } from "../../../shared/last-attack.ts";
import { isDead, partName } from "../body.ts";
import type { Creature, Credit } from "../creature.ts";
import { destroyDevice, setOff } from "../explosion.ts";
import { forceOf } from "../force.ts";
import { landHit } from "../hit.ts";
import type { House } from "../house.ts";
import type { Weapon } from "../items.ts";
import { checkFigures } from "../placing.ts";
import type { Placed, Play, Someone } from "../play.ts";
import { markProtected, Moment } from "../protection.ts";
import { isLauncher, supplyOf } from "../rounds.ts";
import { skillOf } from "../skills.ts";
import { type Roll, succeeds } from "../verdicts.ts";
import { markOf, needHands, needSkill, type Planner, speedOfWeight, type Target, targetOf } from "./plan.ts";
import { attackRoller, checkAim, closeIn, landExplosive, withoutRoll } from "./strike.ts";

export function speedOf(weapon: Weapon, house: House): number {
  return weapon.speed ?? speedOfWeight({ house }, weapon.weight);
}

/** Of devices, a weapon's own hit disposes only of mines. */
function checkShootable({ device }: Placed): void {
  const isMine = device.mode === "pressure" || device.mode === "directional";
  if (!isMine || device.state === "defused") throw new Refusal("cannotShoot", { item: device.item.name });
}

function landOnCreature(play: Play, victim: Someone, weapon: Weapon, roll: Roll, credit: Credit, aim?: string): void {
  const moment = new Moment(play);
  moment.meet([victim]);
  const layer = moment.layers(victim).find(({ kind }) => kind !== "cover" || weapon.range === "ranged");
  const force = forceOf(play, roll);
  if (layer) markProtected(play, victim, layer);
  else play.mark(victim, "struck");
  const hit = { missile: weapon, force, credit, piece: false, aim, layer };
  play.dealings.deal(credit.by, victim, () => landHit(play, victim, hit));
  moment.credit(victim, credit);
  moment.end();
}

function landOnMine(play: Play, placed: Placed): void {
  if (placed.device.mode === "pressure") setOff(play, [placed], "shot");
  else destroyDevice(play, placed);
}

function stillThere(play: Play, { victim, placed }: Target): boolean {
  if (placed) return Object.hasOwn(play.room(placed.room).devices, placed.id);
  return !victim || !isDead(victim.creature);
}

export const attack: Planner<"attack"> = (play, actor, command) => {
  const { id: by, creature } = actor;
  const { aim } = command;
  const weapon = held(play, creature, command.with, "weapon");
  const item = weapon.name;
  const skill = skillOf(weapon);
  const melee = weapon.range !== "ranged";
  if (!weapon.natural) needHands(play, creature);
  needSkill(play, creature, skill, weapon);
  if (weapon.jammed) play.forbid("jammed", { item });
  if (command.shots > weapon.attacks) play.forbid("tooManyShots", { item, most: weapon.attacks });

  const supply = supplyOf(play, creature, weapon, command.ammo);
  const explosive = supply.round?.type === "explosive" ? supply.round : undefined;
  if (!explosive && isLauncher(weapon) && weapon.damageType !== "special")
    throw new Refusal(weapon.rounds ? "unknownRounds" : "chooseRound", { item });
  if (explosive) checkFigures(explosive);
  else readingOf(weapon, () => parseFormula(weapon.ldv));

  const target = targetOf(play, actor, command);
  const { victim, placed } = target;
  if (!explosive && !victim && !placed) throw new Refusal("noTarget");
  if (!explosive && placed) checkShootable(placed);
  if (weapon.range === "charge" && target.side === creature.side) play.forbid("chargeTooClose", { item });
  checkAim(target, aim, explosive);

  const land = (roll: Roll): void => {
    if (explosive) return landExplosive(play, explosive, target, roll, { by, skill }, aim);
    if (victim && succeeds(roll.verdict)) landOnCreature(play, victim, weapon, roll, { by, skill }, aim);
    if (placed && succeeds(roll.verdict)) landOnMine(play, placed);
  };

  const attempt = { skill, modifier: command.modifier, melee, aim, weapon, explosive: !!explosive };
  const shots = Math.min(command.shots, Math.max(1, supply.left));
  return {
    kind: "combat",
    speed: speedOf(weapon, play.house),
    strike: { attempt, explosive, missile: weapon, shots },
    perform() {
      remember(creature, { ...command, at: victim?.id }, supply.left);
      const aimed = victim && aim && partName(victim.creature, aim);
      const flight = melee ? "blow" : explosive ? "shell" : "shot";
      play.tell({ type: "attacks", by, item, round: supply.round?.name, aim: aimed, flight, ...markOf(target) });
      if (melee && !closeIn(play, actor, target.side)) return;
      const roller = attackRoller(play, actor, target, attempt);
      for (let shot = 0; shot < shots && stillThere(play, target) && !isDead(creature); shot++) {
        const roll = withoutRoll(play, target, explosive) ?? roller();
        supply.spend();
        if (roll.verdict !== "fumble") land(roll);
        else if (!melee && !weapon.natural && malfunction(play, creature, weapon)) break;
      }
    },
  };
};

/** A critical failure always loses the round. Returns whether it loses the later shots too. */
function malfunction(play: Play, creature: Creature, weapon: Weapon): boolean {
  const { failure } = weapon;
  play.tell({ type: "malfunction", failure, item: weapon.name });
  if (failure === "feed") {
    singleOut(play, creature, weapon);
    weapon.jammed = true;
  }
  return failure === "feed" || failure === "eject";
}

export const ATTACK_ACTIONS = { attack };

import { parseFormula } from "../../../formula.ts";
import { readingOf, Refusal } from "../../../reason.ts";
import { alike, held, singleOut, takeFrom } from "../../../shared/inventory.ts";
import { remember } from "../../../shared/last-attack.ts";
import { partName } from "../body.ts";
import type { CommandOf } from "../commands.ts";
import type { Creature } from "../creature.ts";
import { destroyDevice, setOff } from "../explosion.ts";
import { mostAttacks } from "../fire-modes.ts";
import type { House } from "../house.ts";
import type { Round, Weapon } from "../items.ts";
import { blowOf, landBlow } from "../missiles.ts";
import { checkFigures } from "../placing.ts";
import type { Placed, Play, Someone } from "../play.ts";
import { recoilOf } from "../recoil.ts";
import { carriesDamage, needsRound, supplyOf } from "../rounds.ts";
import { skillOf } from "../skills.ts";
import { type Roll, succeeds } from "../verdicts.ts";
import { markOf, needHands, needSkill, speedOfWeight, type Strike, type Target, targetOf } from "./plan.ts";
import { checkAim, closeIn, type Grip, type Hand, landExplosive, type Landing, playString } from "./strike.ts";

export function speedOf(weapon: Weapon, house: House): number {
  return weapon.speed ?? speedOfWeight({ house }, weapon.weight);
}

/** Of devices, a weapon's own hit disposes only of mines. */
function checkShootable({ device }: Placed): void {
  const isMine = device.mode === "pressure" || device.mode === "directional";
  if (!isMine || device.state === "defused") throw new Refusal("cannotShoot", { item: device.item.name });
}

function landOnMine(play: Play, placed: Placed): void {
  if (placed.device.mode === "pressure") setOff(play, [placed], "shot");
  else destroyDevice(play, placed);
}

/** A critical failure always loses the round. */
function malfunction(play: Play, creature: Creature, weapon: Weapon, failure: Weapon["failure"]): void {
  play.tell({ type: "malfunction", failure, item: weapon.name });
  if (failure !== "feed") return;
  singleOut(play, creature, weapon);
  weapon.jammed = true;
}

function letFall(play: Play, { id: by, creature }: Someone, weapon: Weapon): void {
  const { room, side } = play.placeOf(creature);
  play.room(room).dropped[play.tools.newId()] = { side, item: takeFrom(weapon), hidden: false };
  play.tell({ type: "drops", by, item: weapon.name, count: 1, side });
}

/** An arrow that has not broken lies on its target's Side, with any others like it. */
function leaveLying(play: Play, { room, side }: Target, round: Round | null, { verdict }: Roll): void {
  if (round?.type !== "ammunition" || round.recovered === "never" || verdict === "fumble") return;
  if (round.recovered === "on-hit" && verdict === "miss") return;
  const { dropped } = play.room(room);
  const pile = Object.values(dropped).find((each) => each.side === side && !each.hidden && alike(each.item, round));
  if (pile) pile.item = { ...pile.item, quantity: pile.item.quantity + 1 };
  else dropped[play.tools.newId()] = { side, item: { ...round, quantity: 1 }, hidden: false };
}

function checkDamage(play: Play, weapon: Weapon, round: Round | null): void {
  if (!needsRound(weapon) || (round && carriesDamage(round))) return;
  const item = weapon.name;
  if (round && play.tables.gunfights) throw new Refusal("noDamage", { item, round: round.name });
  throw new Refusal(weapon.rounds ? "unknownRounds" : "chooseRound", { item });
}

export function attackWith(play: Play, actor: Someone, command: CommandOf<"attack">, grip: Grip): Hand {
  const { id: by, creature } = actor;
  const weapon = held(play, creature, command.with, "weapon");
  const item = weapon.name;
  const skill = skillOf(weapon);
  const melee = weapon.range !== "ranged";
  if (!weapon.natural) needHands(play, creature);
  needSkill(play, creature, skill, weapon);
  if (weapon.jammed) play.forbid("jammed", { item });
  const most = mostAttacks(creature, weapon, play.tables);
  if (command.shots > most) play.forbid("tooManyShots", { item, most });

  const { round, left, spend } = supplyOf(play, creature, weapon, command.ammo);
  const explosive = round?.type === "explosive" ? round : undefined;
  const plain = round?.type === "ammunition" ? round : undefined;
  checkDamage(play, weapon, round);
  const missile = blowOf(creature, weapon, plain, play.tables);
  if (explosive) checkFigures(explosive);
  else readingOf(weapon, () => parseFormula(missile.ldv));

  const target = targetOf(play, actor, command);
  const { victim, placed } = target;
  if (!explosive && !victim && !placed) throw new Refusal("noTarget");
  if (!explosive && placed) checkShootable(placed);
  if (weapon.range === "charge" && target.side === creature.side) play.forbid("chargeTooClose", { item });
  checkAim(target, command.aim, explosive);
  // Each pellet finds a part of its own.
  const aim = missile.pellets ? undefined : command.aim;

  const land = (shot: Landing): void => {
    spend();
    leaveLying(play, target, round, shot);
    if (shot.failure) malfunction(play, creature, weapon, shot.failure);
    if (shot.drops) letFall(play, actor, weapon);
    if (shot.verdict === "fumble") return;
    if (explosive) return landExplosive(play, explosive, target, shot, { by, skill }, aim);
    if (victim && succeeds(shot.verdict)) landBlow(play, victim, missile, shot, { credit: { by, skill }, aim, melee });
    if (placed && succeeds(shot.verdict)) landOnMine(play, placed);
  };

  const more = { ft: { round: plain?.ft, dual: grip.ft }, ir: { round: plain?.ir } };
  const strike: Strike = {
    attempt: { skill, modifier: command.modifier, melee, aim, weapon, explosive: !!explosive, more },
    explosive,
    missile,
    shots: Math.min(command.shots, Math.max(1, left)),
    recoil: recoilOf(creature, round),
    failure: melee || weapon.natural ? undefined : weapon.failure,
    droppable: !weapon.natural,
  };
  return {
    kind: "combat",
    speed: speedOf(weapon, play.house),
    side: target.side,
    strike,
    perform() {
      remember(creature, { ...command, at: victim?.id }, left);
      const aimed = victim && aim && partName(victim.creature, aim);
      const flight = melee ? "blow" : explosive ? "shell" : "shot";
      play.tell({ type: "attacks", by, item, round: round?.name, aim: aimed, flight, ...markOf(target) });
      if (melee && !closeIn(play, actor, target.side)) return false;
      playString(play, actor, target, { strike, grip }, land);
      return true;
    },
  };
}

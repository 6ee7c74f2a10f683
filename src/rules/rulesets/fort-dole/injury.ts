import { LIMITS } from "../../schema.ts";
import { custodyOf, hpOf, isArm, isAwake, isDead, isLeg, isOfficer, maxHp, WOUND } from "./body.ts";
import { armorOn, inHands, isArmed, isShield, takeOne } from "./gear.ts";
import type { Item, Severity, Zone } from "./items.ts";
import { changeMorale, changeStress, stress } from "./minds.ts";
import type { Play, Someone } from "./play.ts";
import { saves } from "./rolls.ts";
import { fall, stagger } from "./turn.ts";

/** One bullet, blow or fragment that lands. */
export interface Hit {
  cause: "gunshot" | "lessLethal" | "blow" | "knockout" | "fragment" | "other";
  zone: Zone;
  damage: number;
  wound: Severity | "none";
  penetration?: number;
  /** A less-lethal weapon's own figure. */
  morale?: number;
  by?: Someone | undefined;
}

/** Takes HP, and with it as much morale unless told otherwise. */
export function loseHp(play: Play, victim: Someone, amount: number, morale = amount): void {
  const { creature } = victim;
  play.mark(victim);
  // Each time that it goes down, there is one try at stabilising it.
  if (amount && (creature.stabilising === "stable" || hpOf(creature) > 0)) creature.stabilising = "untried";
  creature.damage = Math.min(LIMITS.figure, creature.damage + amount);
  if (!creature.painless) changeMorale(play, victim, -morale);
}

/** Lands an attack. If it does harm, notes who is to answer for a death, and whether the victim had been a threat. */
export function withBlame<T>({ creature }: Someone, by: Someone | undefined, land: () => T): T {
  const { damage, wounds, slain } = creature;
  const threat = isArmed(creature) && isAwake(creature) && !custodyOf(creature);
  const landed = land();
  if (creature.damage !== damage || creature.wounds !== wounds || creature.slain !== slain)
    creature.blame = by && isOfficer(by.creature) ? { by: by.id, threat } : null;
  return landed;
}

export function dropItem(play: Play, { creature }: Someone, stack: Item, position = creature.position): void {
  const room = play.roomOf(creature);
  if (room && stack.quantity) room.floor[play.tools.newId()] = { item: takeOne(stack), position };
  else stack.held = false;
}

export function checkFooting(play: Play, victim: Someone): void {
  if (!victim.creature.prone && !saves(play, victim, "knockdown", "physical", play.house.knockdown)) fall(play, victim);
}

function givesIn(play: Play, victim: Someone, zone: Zone): void {
  if (zone === "skull" || zone === "neck") victim.creature.unconscious = true;
  else if (isLeg(zone)) fall(play, victim);
  else if (!isArm(zone)) stagger(play, victim);
  else {
    const item = inHands(victim.creature).find((each) => !isShield(each));
    if (!item) return;
    play.mark(victim, "drops", { item: item.name });
    dropItem(play, victim, item);
  }
}

function checkPain(play: Play, victim: Someone, { cause, zone }: Hit, amount: number, wound?: Severity): void {
  if (cause === "knockout") {
    if (!saves(play, victim, "knockout", "physical", play.house.knockout)) victim.creature.unconscious = true;
    return;
  }
  const skull = zone === "skull" && (amount || wound) ? play.house.skullPain : undefined;
  const needed = (wound && WOUND[wound].pain) ?? skull;
  if (needed === undefined || victim.creature.painless) return;
  if (!saves(play, victim, "pain", "psyche", needed)) givesIn(play, victim, zone);
}

function inflictWound(play: Play, victim: Someone, { zone, by }: Hit, severity: Severity): void {
  const { wounds } = victim.creature;
  if (wounds.length < LIMITS.entries) victim.creature.wounds = [...wounds, { zone, severity, dressed: false }];
  play.work(victim, "wound", { zone, severity });
  const friendly = by && by.id !== victim.id && isOfficer(by.creature) && isOfficer(victim.creature);
  if (!friendly) return changeStress(play, victim, "wound", WOUND[severity].stress);
  for (const side of [victim, by]) changeStress(play, side, "friendlyFire", 2 * WOUND[severity].stress);
}

/** Armour, then the zone's factor, then the wound and its pain. */
export function injure(play: Play, victim: Someone, hit: Hit): void {
  const { creature } = victim;
  const { cause, zone } = hit;
  const awake = isAwake(creature);
  const armor = cause === "other" ? undefined : armorOn(creature, zone);
  const held = !!armor && (cause === "fragment" || (hit.penetration ?? 0) <= armor.armorLevel);
  const wound = held || hit.wound === "none" ? undefined : hit.wound;
  play.mark(victim, held ? "armorHolds" : wound ? "wounded" : "struck", { zone });
  if (held) stress(play, victim, "armorHit");
  if (held && cause === "fragment") return;

  const bullet = cause === "gunshot" && !held;
  const less = Math.min(hit.damage, armor?.armorAbsorbs ?? 0);
  const factor = cause === "knockout" ? 2 : bullet && zone === "face" ? 3 : 1;
  const whole = (hit.damage - less) * factor;
  const limb = isArm(zone) || isLeg(zone);
  const amount = limb ? Math.floor(whole / 2) : whole;
  const morale = hit.morale || whole * (cause === "blow" || cause === "knockout" ? play.house.blowMorale : 1);
  const scaling = limb ? "Halved" : factor > 1 ? "Scaled" : "";
  play.work(victim, `damage${armor ? "Armored" : ""}${scaling}`, { zone, base: hit.damage, less, by: factor, amount });
  if (morale !== amount && !isOfficer(creature) && !creature.painless) {
    const kind = hit.morale || morale === whole ? "morale" : "blowMorale";
    play.work(victim, kind, { base: whole, by: play.house.blowMorale, amount: morale });
  }
  if (wound) inflictWound(play, victim, hit, wound);
  play.dealings.deal(hit.by?.id, victim, () => loseHp(play, victim, amount, morale));
  if (bullet && zone === "skull") {
    play.work(victim, "killsOutright");
    creature.slain = true;
  }
  if (!awake || isDead(creature)) return;

  checkPain(play, victim, hit, amount, wound);
  // An explosion makes one check against falling, for everything that it does.
  if (amount * 2 < maxHp(creature) || cause === "fragment") return;
  stagger(play, victim);
  checkFooting(play, victim);
}

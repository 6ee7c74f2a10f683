import { scale, toTenths } from "../../scale.ts";
import { own } from "../../schema.ts";
import type { Term } from "../../shared/terms.ts";
import { changed, changePart, hasBody, isDisabled, partName, partState } from "./body.ts";
import { fromTraits } from "./character-traits.ts";
import type { Creature, Credit } from "./creature.ts";
import { lossOf } from "./events.ts";
import { factors } from "./force.ts";
import { isFireRetardant } from "./gear.ts";
import type { Play, Someone } from "./play.ts";

export function scaleBy(base: number, all: Term[]): number {
  return all.length ? scale(base, ...all.map(({ by }) => by)) : base;
}

/** Pain that no body part scales. */
export function dealPain(play: Play, { id, creature }: Someone, base: number, ...by: Term[]): void {
  if (!hasBody(creature) || base === 0) return;
  const applied = factors(...by);
  const amount = scaleBy(base, applied);
  creature.pain += amount;
  play.tell({ type: "pain", who: id, base, factors: applied, amount });
}

/** Any part but a weak point, all equally likely. A creature with no parts has none. */
export function randomPart(play: Play, { id, creature }: Someone, purpose = "part"): string | undefined {
  const parts = hasBody(creature) ? Object.keys(creature.parts) : [];
  return parts.length ? play.dice.pick(purpose, parts, id) : undefined;
}

/** Deals limb damage to parts, each named once. */
export function damageParts(play: Play, victim: Someone, hits: [part: string, amount: number][]): void {
  const { id: who, creature } = victim;
  const { reserve } = play.edition;
  if (reserve && reserve.left(creature) !== null)
    return hits.forEach(([, amount]) => reserve.take(play, victim, amount));
  const parts = { ...creature.parts };
  for (const [id, amount] of hits) {
    const part = own(parts, id);
    if (!part) continue;
    const damaged = changed(part, { damage: part.damage + amount });
    parts[id] = damaged;
    const now = partState(damaged);
    if (now !== partState(part) && now !== "damaged")
      play.tell({ type: "partLost", who, part: partName(creature, id), partState: now });
  }
  creature.parts = parts;
}

/** Takes HP from a construct or blob. Only an explosion takes more than 1 from a blob. */
export function damagePool(play: Play, { id, creature }: Someone, damage: number, explosion = false): void {
  const amount = creature.blob && !explosion ? Math.min(damage, 1) : damage;
  creature.maxPool ||= creature.pool ?? 0;
  const loss = lossOf(creature.pool ?? 0, amount);
  creature.pool = loss.left;
  play.tell({ type: "poolLoss", who: id, ...loss });
}

/** A fixed amount of limb damage, which armour does not lessen. */
export function dealLimbDamage(play: Play, victim: Someone, amount: number, part: string | undefined): void {
  if (!hasBody(victim.creature)) return damagePool(play, victim, amount);
  if (!part) return;
  play.tell({ type: "limb", who: victim.id, part: partName(victim.creature, part), amount });
  damageParts(play, victim, [[part, amount]]);
}

export function fracture(play: Play, { id, creature }: Someone, partId: string | undefined): void {
  const part = own(creature.parts, partId);
  if (!part || !partId) return;
  changePart(creature, partId, { fractured: true });
  play.tell({ type: "fracture", who: id, part: partName(creature, partId) });
  if (!isDisabled(creature, part) && fromTraits(creature).brittleBones)
    play.tell({ type: "partLost", who: id, part: partName(creature, partId), partState: "disabled" });
}

export function openWound(play: Play, creature: Creature, deep: boolean, credit: Credit | null): void {
  creature.blood = Math.max(0, toTenths(creature.blood - play.tables.wounds.opening));
  creature[deep ? "deepWounds" : "lightWounds"]++;
  creature.blame = credit && { ...credit };
}

export function wound(play: Play, { id, creature }: Someone, deep: boolean, credit: Credit | null): void {
  openWound(play, creature, deep, credit);
  play.tell({ type: "wound", who: id, deep });
}

/** Sets a creature alight, unless it is immune or the part that the fire finds is fire-retardant. */
export function ignite(play: Play, victim: Someone, credit: Credit | null, struck?: string): void {
  const { id, creature } = victim;
  const found = (): string | undefined => (play.tables.fireFindsPart ? randomPart(play, victim) : undefined);
  const part = creature.fireImmune ? undefined : (struck ?? found());
  const retardant = !!part && isFireRetardant(creature, part);
  const catches = !creature.fireImmune && !retardant;
  play.mark(victim, catches ? "alight" : "unburnt");
  if (creature.fireImmune) play.tell({ type: "fireImmune", who: id });
  if (part) play.tell({ type: "fireRoll", who: id, part: partName(creature, part), retardant });
  if (!catches) return;
  creature.burning = true;
  creature.blame = credit && { ...credit };
}

/** The longer blindness stands. */
export function blind(play: Play, victim: Someone, base: number, ...by: Term[]): void {
  const applied = factors(...by);
  const turns = scaleBy(base, applied);
  play.mark(victim, "blinded");
  victim.creature.blind = Math.max(victim.creature.blind, turns);
  play.tell({ type: "blindness", who: victim.id, turns, factors: applied });
}

/** An effect of the same name is extended; effects of different names stack. */
export function addEffect(play: Play, victim: Someone, effect: Creature["effects"][number]): void {
  const { creature } = victim;
  play.mark(victim, "affected");
  const same = creature.effects.find(({ name }) => name === effect.name);
  const lasting = same ? { ...same, turns: same.turns + effect.turns } : { ...effect };
  creature.effects = same
    ? creature.effects.with(creature.effects.indexOf(same), lasting)
    : [...creature.effects, lasting];
  play.tell({ type: "lasts", who: victim.id, effect: effect.name, turns: lasting.turns });
}

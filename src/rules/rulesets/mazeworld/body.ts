import { own } from "../../schema.ts";
import { fromTraits } from "./character-traits.ts";
import type { BodyPart, Creature } from "./creature.ts";
import { diesOfDrink, diesOfFatigue, diesOfVenom } from "./strains.ts";
import type { Tables } from "./tables.ts";

export type PartState = "whole" | "damaged" | "disabled" | "severed";
export type State = "ok" | "hurting" | "agonizing" | "blacked-out" | "dead";

/** Each band of Pain, from the figure at which it starts, and what it adds to FT. */
export const PAIN_BANDS = [
  { state: "ok", from: 0, ft: 0 },
  { state: "hurting", from: 40, ft: 1 },
  { state: "agonizing", from: 70, ft: 2 },
  { state: "blacked-out", from: 100, ft: 2 },
  { state: "dead", from: 150, ft: 2 },
] as const;

export const BLACKOUT_PAIN = PAIN_BANDS[3].from;
export const DEADLY_PAIN = PAIN_BANDS[4].from;

export function painBand(creature: Creature): (typeof PAIN_BANDS)[number] {
  return (hasBody(creature) && PAIN_BANDS.findLast(({ from }) => creature.pain >= from)) || PAIN_BANDS[0];
}

/** A creature without a body has one HP pool in its place. */
export function hasBody(creature: Creature): boolean {
  return creature.pool === null;
}

export function partState({ hp, damage, fractured, severed }: BodyPart): PartState {
  if (severed || damage >= hp * 1.5) return "severed";
  if (damage >= hp) return "disabled";
  return fractured || damage > hp / 2 ? "damaged" : "whole";
}

/** A part as it is after a change. Spelling its fields out, in place of a spread, makes an explosion a sixth faster. */
export function changed(part: BodyPart, change: Partial<Pick<BodyPart, "damage" | "fractured" | "severed">>): BodyPart {
  const { name, group, hp, leg, arm, wing, on } = part;
  const { damage = part.damage, fractured = part.fractured, severed = part.severed } = change;
  return { name, group, hp, damage, fractured, severed, leg, arm, wing, on };
}

export function changePart(creature: Creature, id: string, change: Parameters<typeof changed>[1]): void {
  const parts = { ...creature.parts };
  parts[id] = changed(parts[id] as BodyPart, change);
  creature.parts = parts;
}

/** With Brittle bones, a fracture is enough. */
export function isDisabled(creature: Creature, part: BodyPart): boolean {
  return part.severed || part.damage >= part.hp || (part.fractured && fromTraits(creature).brittleBones);
}

/** Its `partState`, with what its owner's traits make of a fracture. */
export function stateOfPart(creature: Creature, part: BodyPart): PartState {
  const state = partState(part);
  return state === "damaged" && isDisabled(creature, part) ? "disabled" : state;
}

function isFatal(creature: Creature, part: BodyPart): boolean {
  if (part.group === "limb" || part.group === "extremity") return false;
  return part.group === "lower-body" ? partState(part) === "severed" : isDisabled(creature, part);
}

const otherDeaths: ((creature: Creature) => boolean)[] = [];

/** An edition adds a way to die by a figure that only its own creatures have. */
export function addWayToDie(test: (creature: Creature) => boolean): void {
  otherDeaths.push(test);
}

export function isDead(creature: Creature): boolean {
  if (creature.slain || otherDeaths.some((dies) => dies(creature))) return true;
  if (diesOfVenom(creature) || diesOfFatigue(creature) || diesOfDrink(creature)) return true;
  if (!hasBody(creature)) return creature.pool === 0;
  if (creature.pain >= DEADLY_PAIN || (creature.maxBlood > 0 && creature.blood <= 0)) return true;
  return Object.values(creature.parts).some((part) => isFatal(creature, part));
}

export function stateOf(creature: Creature): State {
  return isDead(creature) ? "dead" : painBand(creature).state;
}

export function canAct(creature: Creature): boolean {
  const state = stateOf(creature);
  return state !== "dead" && state !== "blacked-out";
}

function partsOf(creature: Creature): BodyPart[] {
  return hasBody(creature) ? Object.values(creature.parts) : [];
}

/** It has no hands to lose, or so many that work, arm and all. */
export function canHandle(creature: Creature, needed = 1): boolean {
  const arms = partsOf(creature).filter((part) => part.arm);
  const parentOf = (part: BodyPart): BodyPart | undefined => own(creature.parts, part.on);
  const hands = arms.filter((part) => !arms.some((other) => parentOf(other) === part));
  const works = (hand: BodyPart): boolean =>
    [hand, parentOf(hand)].every((part) => !part || !isDisabled(creature, part));
  return hands.length === 0 || hands.filter(works).length >= needed;
}

/** It flies, has no legs to lose, or has one that works. */
export function canRun(creature: Creature): boolean {
  const legs = partsOf(creature).filter((part) => part.leg && !own(creature.parts, part.on)?.leg);
  return isFlying(creature) || legs.length === 0 || !legs.every((leg) => isDisabled(creature, leg));
}

/** Fewer than half of its wings are disabled. */
export function wingsHold(creature: Creature): boolean {
  const wings = partsOf(creature).filter((part) => part.wing);
  return wings.length === 0 || wings.filter((wing) => isDisabled(creature, wing)).length < wings.length / 2;
}

export function isFlying(creature: Creature): boolean {
  return creature.flying && canAct(creature) && wingsHold(creature);
}

export function isBlind(creature: Creature): boolean {
  if (creature.blind > 0) return true;
  const eyes = Object.values(creature.weakPoints).filter((point) => point.eye);
  return eyes.length > 0 && eyes.every((eye) => eye.destroyed);
}

export function isBleeding(creature: Creature): boolean {
  return hasBody(creature) && creature.maxBlood > 0 && creature.lightWounds + creature.deepWounds > 0;
}

/** The Blood that its wounds drain each turn. */
export function bleeding(creature: Creature, { wounds }: Tables): number {
  const tenths = creature.lightWounds * wounds.light + creature.deepWounds * (wounds.deep ?? wounds.light);
  return isBleeding(creature) ? tenths / 10 : 0;
}

/** What to call a part or weak point: its own name, or else its id, which `lang/` may know. */
export function partName(creature: Creature, id: string): string {
  return (own(creature.parts, id) ?? own(creature.weakPoints, id))?.name || id;
}

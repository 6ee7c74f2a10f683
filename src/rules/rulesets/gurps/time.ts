import { sumBy } from "es-toolkit";
import { attempt, Refusal } from "../../reason.ts";
import { countDown, endRounds, type EndTurn } from "../../shared/clock.ts";
import { assign } from "../../state.ts";
import { isDead, multiplesBelowZero } from "./body.ts";
import { damageFrom, type DamageRoll, rollDamage } from "./damage.ts";
import { type Creature, CreatureFigures } from "./figures.ts";
import { HOT } from "./fragments.ts";
import { burnFuses } from "./fuses.ts";
import { ignite, injure, woundFrom } from "./injury.ts";
import { parseDamage } from "./notation.ts";
import type { Play, Someone } from "./play.ts";

const flames = (add: number): DamageRoll => ({ count: 1, add, multiplier: 1, divisor: 1, type: "burn" });
const FLAMES = { part: flames(-4), all: flames(-1) };

function burn(play: Play, victim: Someone): void {
  const { id: who, creature } = victim;
  if (creature.burning === "none") return;
  play.mark(victim, "burning");
  const rolled = rollDamage(play.dice, "fire", FLAMES[creature.burning], who);
  const wound = woundFrom(creature, { damage: rolled.damage, type: "burn", location: "torso" });
  play.tell({ type: "flames", who, ...rolled, ...wound });
  injure(play, victim, wound, "torso");
}

type HotFragment = Creature["hotFragments"][number];

/** A fragment that is due more than one interval from now lodged on another scene, so it burns at once. */
const isDue = ({ due }: HotFragment, turn: number): boolean => due <= turn || due > turn + HOT.seconds;

/** Stored damage may have been written by a macro, or before it was checked. */
function figureOf({ damage }: HotFragment): DamageRoll | Refusal {
  const read = attempt(() => parseDamage(damage));
  return read instanceof Refusal ? read : ((read.blasts[0] ?? read.fragments[0]) as DamageRoll);
}

/** Burns with a fragment that is due, and returns it as it then is. */
function burnWith(play: Play, victim: Someone, fragment: HotFragment, turn: number): HotFragment {
  const { id: who, creature } = victim;
  const { location } = fragment;
  const due = turn + HOT.seconds;
  const figure = figureOf(fragment);
  if (figure instanceof Refusal) {
    play.tell({ type: "unreadable", who, reason: figure.reason, hidden: true });
    return { ...fragment, due };
  }
  play.mark(victim, "hot");
  const rolled = rollDamage(play.dice, "fragment-damage", figure, who);
  const wound = woundFrom(creature, { ...figure, damage: rolled.damage, location });
  const left = fragment.burnsLeft - 1;
  play.tell({ type: "burns", who, location: creature.object ? "object" : location, left, ...rolled, ...wound });
  injure(play, victim, wound, location);
  ignite(play, victim, rolled.damage);
  return { ...fragment, due, burnsLeft: left };
}

function burnHotFragments(play: Play, victim: Someone, turn: number): void {
  const { creature } = victim;
  if (!creature.hotFragments.length) return;
  creature.hotFragments = creature.hotFragments
    .map((fragment) => (isDue(fragment, turn) ? burnWith(play, victim, fragment, turn) : fragment))
    .filter(({ burnsLeft }) => burnsLeft > 0);
}

/** At 0 HP or less it takes a roll each second to stay awake, and a stun lasts until a roll shakes it off. */
function endure(play: Play, someone: Someone): void {
  const { creature } = someone;
  if (creature.object || creature.unconscious) return;
  if (creature.hp <= 0) {
    const awake = play.test(someone, "consciousness", {
      ht: creature.ht,
      injury: -multiplesBelowZero(creature.hp, creature.maxHp),
    });
    play.mark(someone, awake ? "awake" : "faints");
    if (!awake) assign(creature, { unconscious: true, stunned: false, posture: "prone" });
  }
  if (!creature.stunned) return;
  creature.stunned = !play.test(someone, "recovery", { ht: creature.ht });
  play.mark(someone, creature.stunned ? "stunned" : "recovers");
}

/** Whether the highest rolls of that second would kill a creature, or bring it to a roll against death. */
export function couldDie(creature: Creature, turn: number): boolean {
  const { hp, maxHp, burning, hotFragments, object } = creature;
  const worst = (figure: DamageRoll | Refusal, location: HotFragment["location"]): number =>
    figure instanceof Refusal
      ? 0
      : woundFrom(creature, { ...figure, damage: damageFrom(figure, figure.count * 6), location }).injury;
  const injury =
    (burning === "none" ? 0 : worst(FLAMES[burning], "torso")) +
    sumBy(hotFragments, (each) => (isDue(each, turn) ? worst(figureOf(each), each.location) : 0));
  return !object && multiplesBelowZero(hp - injury, maxHp) > multiplesBelowZero(hp, maxHp);
}

export const livingIn = (play: Play, room: string): Someone[] =>
  play.everyone((creature) => creature.room === room && !isDead(creature));

/** A turn is one second. */
export function passSecond(play: Play, room: string): void {
  const turn = ++play.room(room).turn;
  for (const someone of livingIn(play, room)) {
    endure(play, someone);
    burn(play, someone);
    burnHotFragments(play, someone, turn);
    countDown(CreatureFigures, someone.creature, 1);
  }
  burnFuses(play, room);
}

export function endTurn(play: Play, command: EndTurn): void {
  endRounds(play, command, (id, { turn, fight }) => {
    play.mention({ type: "turnEnds", turn: fight?.round ?? turn });
    passSecond(play, id);
  });
}

import { isDead, multiplesBelowZero } from "./body.ts";
import type { CommandOf } from "./commands.ts";
import { type DamageRoll, rollDamage } from "./damage.ts";
import { HOT } from "./fragments.ts";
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

function burnHotFragments(play: Play, victim: Someone, turn: number): void {
  const { id: who, creature } = victim;
  if (!creature.hotFragments.length) return;
  for (const fragment of creature.hotFragments) {
    // One that is due later than it could be was set by another scene's clock.
    if (fragment.due > turn && fragment.due <= turn + HOT.seconds) continue;
    const { blasts, fragments } = parseDamage(fragment.damage);
    const figure = (blasts[0] ?? fragments[0]) as DamageRoll;
    const { location } = fragment;
    fragment.burnsLeft--;
    fragment.due = turn + HOT.seconds;
    play.mark(victim, "hot");
    const rolled = rollDamage(play.dice, "fragment-damage", figure, who);
    const wound = woundFrom(creature, { ...figure, damage: rolled.damage, location });
    const left = fragment.burnsLeft;
    play.tell({ type: "burns", who, location: creature.object ? "object" : location, left, ...rolled, ...wound });
    injure(play, victim, wound, location);
    ignite(play, victim, rolled.damage);
  }
  creature.hotFragments = creature.hotFragments.filter(({ burnsLeft }) => burnsLeft > 0);
}

/** At 0 HP or less it takes a roll each second to stay awake, and a stun lasts until a roll shakes it off. */
function endure(play: Play, someone: Someone): void {
  const { creature } = someone;
  if (creature.object || creature.unconscious) return;
  if (creature.hp <= 0) {
    const awake = play.test(someone, "consciousness", [
      ["ht", creature.ht],
      ["injury", -multiplesBelowZero(creature.hp, creature.maxHp)],
    ]);
    play.mark(someone, awake ? "awake" : "faints");
    if (!awake) Object.assign(creature, { unconscious: true, stunned: false, posture: "prone" });
  }
  if (!creature.stunned) return;
  creature.stunned = !play.test(someone, "recovery", [["ht", creature.ht]]);
  play.mark(someone, creature.stunned ? "stunned" : "recovers");
}

/** A turn is one second. */
export function passSecond(play: Play, room: string): void {
  const turn = ++play.room(room).turn;
  for (const someone of play.everyone((creature) => creature.room === room && !isDead(creature))) {
    endure(play, someone);
    burn(play, someone);
    burnHotFragments(play, someone, turn);
  }
}

export function pass(play: Play, { room, seconds }: CommandOf<"pass">): void {
  const id = play.roomId(room);
  if (play.room(id).fight) play.forbid("notInCombat");
  play.tell({ type: "timePasses", count: seconds });
  for (let passed = 0; passed < seconds; passed++) passSecond(play, id);
}

import { Refusal } from "../../reason.ts";
import { own } from "../../schema.ts";
import { arrive } from "../actions/movement.ts";
import { hasBody, isBleeding, isDead } from "../body.ts";
import { explode } from "../explosion.ts";
import { FULL } from "../force.ts";
import { blind, damagePool, dealLimbDamage, dealPain, fracture, randomPart, wound } from "../harm.ts";
import { heal, makeWhole } from "../healing.ts";
import { checkFigures } from "../placing.ts";
import type { Play, Someone } from "../play.ts";
import { inCombat } from "../room.ts";
import type { Ruler } from "./ruler.ts";

function chosen(play: Play, ids: string[]): Someone[] {
  return [...new Set(ids)].map((id) => play.someone(id));
}

/** The figures are dealt as they are given: no armour, layer or Pain Sensitivity changes them. */
export const harm: Ruler<"harm"> = (play, command) => {
  play.tell({ type: "byTheGm", deed: "harm" });
  for (const victim of chosen(play, command.at)) {
    const { creature } = victim;
    play.mark(victim, "struck");
    if (!hasBody(creature)) {
      damagePool(play, victim, command.limb, true);
      continue;
    }
    if (command.part !== undefined && !own(creature.parts, command.part))
      throw new Refusal("noSuchPart", { part: command.part });
    const part = command.part ?? (command.limb || command.fracture ? randomPart(play, victim) : undefined);
    dealPain(play, victim, command.pain);
    if (command.limb) dealLimbDamage(play, victim, command.limb, part);
    if (command.fracture) fracture(play, victim, part);
    for (let made = 0; made < command.wounds; made++) wound(play, victim, false, null);
  }
};

export const healCreatures: Ruler<"heal"> = (play, { at, whole, pain, limb }) => {
  play.tell({ type: "byTheGm", deed: "heal" });
  for (const patient of chosen(play, at)) {
    if (whole) makeWhole(play, patient);
    else heal(play, patient, { pain, limb });
  }
};

/** An effect of the same name is extended; effects of different names stack. */
export const afflict: Ruler<"afflict"> = (play, command) => {
  const { effect } = command;
  if (!command.blind && !command.burning && !effect) throw new Refusal("chooseEffect");
  play.tell({ type: "byTheGm", deed: "afflict" });
  for (const victim of chosen(play, command.at)) {
    const { creature } = victim;
    if (command.blind) blind(play, victim, command.blind);
    if (command.burning) {
      play.mark(victim, "alight");
      Object.assign(creature, { burning: true, blame: null });
    }
    if (!effect) continue;
    play.mark(victim, "affected");
    const same = creature.effects.find(({ name }) => name === effect.name);
    const lasting = same ? { ...same, turns: same.turns + effect.turns } : { ...effect };
    creature.effects = same
      ? creature.effects.with(creature.effects.indexOf(same), lasting)
      : [...creature.effects, lasting];
    play.tell({ type: "lasts", who: victim.id, effect: effect.name, turns: lasting.turns });
  }
};

/** An explosion with no attacker and no roll. */
export const explodeAt: Ruler<"explode"> = (play, { item: explosive, at, room, side }) => {
  checkFigures(explosive);
  const target = at === undefined ? undefined : play.someone(at);
  if (!target && side === undefined) throw new Refusal("noTarget");
  const place = target ? play.placeOf(target.creature) : { room: play.roomId(room), side: side as number };
  play.tell({ type: "explodes", item: explosive.name, side: place.side });
  explode(play, [{ blast: { explosive, pattern: explosive.explosion, ...place, target, force: FULL, credit: null } }]);
};

/** Puts creatures on a Side. It takes no turn and passes no directional mine. */
export const put: Ruler<"put"> = (play, { at, room, side }) => {
  const { name } = play.room(room);
  for (const { id, creature } of chosen(play, at)) {
    arrive(creature, { room, side });
    play.mention({ type: "enters", by: id, room: name, side });
  }
};

export const rest: Ruler<"rest"> = (play, { at, hours }) => {
  const resting = chosen(play, at).filter(({ creature }) => !isDead(creature));
  for (const { creature } of resting) {
    if (inCombat(play.roomOf(creature))) play.forbid("notInCombat");
    if (hasBody(creature) && (creature.burning || isBleeding(creature)))
      play.forbid("cannotRest", { name: creature.name });
  }
  const { restPain, restBlood, restLimb } = play.house;
  play.tell({ type: "rests", hours });
  for (const patient of resting) {
    heal(play, patient, { pain: restPain * hours, blood: restBlood * hours, limb: restLimb * hours });
    Object.assign(patient.creature, { blind: 0, effects: [] });
  }
};

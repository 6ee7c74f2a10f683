import { Refusal } from "../../../reason.ts";
import { own } from "../../../schema.ts";
import { canChangeHands, parting, receive } from "../../../shared/inventory.ts";
import { assign } from "../../../state.ts";
import { arrive } from "../actions/movement.ts";
import { hasBody } from "../body.ts";
import { explode } from "../explosion.ts";
import { FULL } from "../force.ts";
import { addEffect, blind, damagePool, dealLimbDamage, dealPain, fracture, randomPart, wound } from "../harm.ts";
import { heal, makeWhole } from "../healing.ts";
import { checkFigures } from "../placing.ts";
import type { Play, Someone } from "../play.ts";
import { inCombat, isAt } from "../room.ts";
import { addFatigue, addInebriation, addStress, envenom } from "../straining.ts";
import type { GmHandler } from "./handler.ts";

/** Says what the GM does to these creatures. It is no news to players if they know of none of them. */
function dealtWith(play: Play, deed: string, ids: string[]): Someone[] {
  const all = play.eachOf(ids);
  play.tell({
    type: "byTheGm",
    deed,
    hidden: all.every(({ creature }) => creature.hidden || play.isOffStage(creature)),
  });
  return all;
}

/** The figures are dealt as they are given: no armour, layer or Pain Sensitivity changes them. */
const harm: GmHandler<"harm"> = (play, command) => {
  for (const victim of dealtWith(play, "harm", command.at)) {
    const { creature } = victim;
    const { pain, limb, wounds, venom, fatigue, stress, inebriation } = command;
    envenom(play, victim, venom);
    addFatigue(play, victim, fatigue);
    addStress(play, victim, stress);
    addInebriation(play, victim, inebriation);
    if (venom + fatigue + stress + inebriation && !(pain + limb + wounds || command.fracture)) continue;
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

const healCreatures: GmHandler<"heal"> = (play, { at, whole, ...relief }) => {
  for (const patient of dealtWith(play, "heal", at)) {
    if (whole) makeWhole(play, patient);
    else heal(play, patient, relief);
  }
};

const afflict: GmHandler<"afflict"> = (play, command) => {
  const { effect } = command;
  if (!command.blind && !command.burning && !effect) throw new Refusal("chooseEffect");
  for (const victim of dealtWith(play, "afflict", command.at)) {
    const { creature } = victim;
    if (command.blind) blind(play, victim, command.blind);
    if (command.burning) {
      play.mark(victim, "alight");
      assign(creature, { burning: true, blame: null });
    }
    if (effect) addEffect(play, victim, effect);
  }
};

/** An explosion with no attacker and no roll. */
const explodeAt: GmHandler<"explode"> = (play, { item: explosive, at, room, side }) => {
  checkFigures(explosive);
  const target = at === undefined ? undefined : play.someone(at);
  if (!target && side === undefined) throw new Refusal("noTarget");
  const place = target ? play.placeOf(target.creature) : { room: play.roomId(room), side: side as number };
  play.turnTo(place.room);
  const blast = { explosive, pattern: explosive.explosion, ...place, target, force: FULL, credit: null };
  explode(play, [{ blast, cause: "gm" }]);
};

/**
 * Puts creatures on a Side. It takes no turn and passes no directional mine. Outside combat players are told only of
 * their own characters changing rooms.
 */
const put: GmHandler<"put"> = (play, { at, room: id, side }) => {
  const room = play.room(id);
  for (const { id: by, creature } of play.eachOf(at)) {
    const event = { type: "enters" as const, by, room: room.name, side, hidden: room.preparing };
    const moved = !isAt(creature, { room: id, side }) || creature.inCover;
    const minor = (creature.npc || creature.room === id) && ![play.roomOf(creature), room].some(inCombat);
    if (moved) arrive(creature, { room: id, side });
    play.turnTo(id);
    if (moved) play.tell({ ...event, minor });
    else play.mention(event);
  }
};

export const NOWHERE = { room: "", escaped: false, inCover: false, stealthed: false, declared: "" };

/** An `heir` gets all that they carry, and their money, which cannot lie on a floor. */
const takeAway: GmHandler<"take-away"> = (play, command) => {
  const heir = command.heir === undefined ? undefined : play.someone(command.heir);
  if (heir && command.at.includes(heir.id)) throw new Refusal("noTarget");
  for (const { id, creature } of play.eachOf(command.at)) {
    const room = play.roomOf(creature);
    const { side, money } = creature;
    play.tell({ type: "takenAway", who: id, hidden: play.isOffStage(creature) });
    for (const [key, stack] of Object.entries(creature.items)) {
      if (!canChangeHands(stack)) continue;
      const spoil = parting(play, creature, key);
      if (heir) {
        receive(play, heir.creature, spoil.take());
        play.tell({ type: "loots", by: heir.id, at: id, item: spoil.name, count: spoil.count });
      } else if (command.leave && room) room.dropped[play.tools.newId()] = { side, item: spoil.take(), hidden: false };
    }
    if (heir && money) {
      heir.creature.money += money;
      creature.money = 0;
      play.tell({ type: "lootsMoney", by: heir.id, at: id, count: money });
    }
    assign(creature, NOWHERE);
  }
};

export const CREATURE_HANDLERS = { harm, heal: healCreatures, afflict, explode: explodeAt, put, "take-away": takeAway };

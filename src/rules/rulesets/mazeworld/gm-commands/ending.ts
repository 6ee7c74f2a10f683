import { uniq } from "es-toolkit";
import type { AfterFight } from "../../../after-fight.ts";
import { Refusal } from "../../../reason.ts";
import { list, own, parse } from "../../../schema.ts";
import { campOf } from "../../../shared/camps.ts";
import { assign } from "../../../state.ts";
import { bodiesFor } from "../actions/looting.ts";
import { Fighter } from "../aftermath-commands.ts";
import { canAct, isDead, stateOf } from "../body.ts";
import type { Command } from "../commands.ts";
import type { Creature } from "../creature.ts";
import { isPlayerCharacter } from "../needs.ts";
import type { Play, Someone } from "../play.ts";
import { levelAt, rankIn } from "../skills.ts";
import { rollStrain } from "../strain-rolls.ts";
import type { GmHandler } from "./handler.ts";

/* The summary of a fight: who fell, what was learnt, and Combat Stress. */

/** A tracker whose round was typed in may be at any number. */
const MOST_STRESS_DICE = 1000;

export function fighterOf(who: string, creature: Creature): Fighter {
  const { name, hidden, skillPoints } = creature;
  return { who, name: name.slice(0, 200), team: campOf(creature), state: stateOf(creature), hidden, skillPoints };
}

function tellLessons(play: Play, { id: who, creature }: Someone, { skillPoints }: Fighter): void {
  for (const [skill, points] of Object.entries(creature.skillPoints)) {
    const amount = points - (own(skillPoints, skill) ?? 0);
    const rank = rankIn(creature, skill);
    const level = rank > rankIn({ ...creature, skillPoints }, skill) ? levelAt(rank) : null;
    if (amount > 0) play.lessons.push({ type: "skillPoints", who, skill, amount, level });
  }
}

function gatherStress(play: Play, someone: Someone, turns: number, began: readonly Fighter[]): void {
  const team = began.find(({ who }) => who === someone.id)?.team ?? campOf(someone.creature);
  const enemies = began.filter(
    (each) => each.who !== someone.id && each.state !== "dead" && (!team || each.team !== team),
  );
  // The sum would give away an enemy that never showed itself.
  const about = enemies.find(({ who }) => own(play.encounter.creatures, who)?.hidden)?.who;
  rollStrain(play, someone, "combatStress", Math.min(turns, MOST_STRESS_DICE), enemies.length, about);
}

/** With no record of the start, all who are in the fight now count as having been there, unhurt. */
export const endCombat: GmHandler<"end-combat"> = (play, command) => {
  const named = command.rooms ?? Object.keys(play.encounter.rooms);
  const fight = command.fight ?? named.map((id) => play.room(id).fight).find(Boolean);
  const ids = named.filter((id) => command.fight ?? play.room(id).fight?.id === fight?.id);
  if (!fight || ids.some((id) => play.room(id).lastFight === fight.id)) throw new Refusal("fightOver");
  const present = command.at ?? play.everyone(({ room }) => ids.includes(room)).map(({ id }) => id);
  const began =
    command.began ?? play.eachOf(present).map(({ id, creature }) => ({ ...fighterOf(id, creature), state: "ok" }));
  const everyone = uniq([...began.map(({ who }) => who), ...present]);

  play.tell({ type: "fightEnds", count: fight.round });
  const party: Creature[] = [];
  for (const who of everyone) {
    const [creature, start] = [own(play.encounter.creatures, who), began.find((each) => each.who === who)];
    if (!creature) {
      if (start && start.state !== "dead") play.tell({ type: "leftEarly", name: start.name, hidden: start.hidden });
      continue;
    }
    const state = stateOf(creature);
    if (!canAct(creature) && state !== start?.state) play.tell({ type: "condition", who, state });
    if (isDead(creature) || !isPlayerCharacter(creature)) continue;
    party.push(creature);
    if (start) tellLessons(play, { id: who, creature }, start);
    gatherStress(play, { id: who, creature }, fight.round, began);
  }

  const looters = party.filter((each) => canAct(each) && !each.escaped);
  const count = uniq(looters.flatMap((each) => bodiesFor(play.encounter, each).map(({ id }) => id))).length;
  if (count) play.tell({ type: "lootLies", count });
  for (const room of ids.map((id) => play.room(id)))
    assign(room, { lastFight: fight.id, fight: room.fight?.id === fight.id ? null : room.fight });
};

export const AFTER_FIGHT: AfterFight<Creature, Command> = {
  note: fighterOf,
  command: ({ began, ...fought }) => ({
    do: "end-combat",
    ...fought,
    began: began && parse(list(Fighter), began),
  }),
};

import { own } from "../../schema.ts";
import { assign } from "../../state.ts";
import { fromTraits } from "./character-traits.ts";
import type { Creature, Credit } from "./creature.ts";
import type { Play, Someone } from "./play.ts";
import { levelAt, pointsIn, rankIn } from "./skills.ts";

export function areAllies(one: Creature, other: Creature): boolean {
  return one === other || (one.team !== "" && one.team === other.team);
}

export function gainSkillPoints(play: Play, learner: Someone, skill: string, amount: number, about?: string): void {
  const { id, creature } = learner;
  const before = rankIn(creature, skill, play.tables.skillSteps);
  creature.skillPoints = { ...creature.skillPoints, [skill]: pointsIn(creature, skill) + amount };
  const rank = rankIn(creature, skill, play.tables.skillSteps);
  const level = rank > before ? levelAt(rank) : null;
  const earlier = play.lessons.find((each) => each.who === id && each.skill === skill && each.about === about);
  if (earlier) assign(earlier, { amount: earlier.amount + amount, level: level ?? earlier.level });
  else play.lessons.push({ type: "skillPoints", who: id, about, skill, amount, level });
}

/** A kill is worth 1 Skill Point, unless it is of oneself or one's own team. */
export function creditKill(play: Play, credit: Credit | null, victim: Someone): void {
  const creature = own(play.encounter.creatures, credit?.by);
  if (!credit || !creature || areAllies(creature, victim.creature)) return;
  if (fromTraits(creature).reliefPerKill) creature.kills++;
  // The point for a hidden victim is told apart, so that the total does not give it away.
  const unseen = victim.creature.hidden || play.isOffStage(victim.creature);
  gainSkillPoints(play, { id: credit.by, creature }, credit.skill, 1, unseen ? victim.id : undefined);
}

import { omit, uniqBy } from "es-toolkit";
import { own } from "../../schema.ts";
import type { Consistency, Reissue } from "../../updating/reissue.ts";
import type { Item } from "./items.ts";
import { carriesDamage, fits, hasNoDamage, needsRound } from "./rounds.ts";
import { skillId, skillOf } from "./skills.ts";

type SkillPoints = Record<string, number>;

/** The skill that each weapon was used with, and the one that it is used with now. */
function skillsMovedBy(reissues: Reissue[]): [from: string, to: string][] {
  return reissues.flatMap(({ now, was }) =>
    was.flatMap(({ skill: from }): [string, string][] =>
      from && now.skill && from !== now.skill ? [[skillId(from as string), skillId(now.skill as string)]] : [],
    ),
  );
}

/** An update leaves no gun without damage, and nobody less skilled with a weapon than they were. */
export function consistencyIn(items: Item[], reissues: Reissue[]): Consistency<Item> {
  const rounds = items.filter((item) => item.type === "ammunition");
  const harmless = uniqBy(
    rounds.filter((round) => !carriesDamage(round)),
    ({ calibre }) => calibre,
  );
  const inUse = new Set(items.flatMap((item) => (item.type === "weapon" ? skillOf(item) : [])));
  const moved = skillsMovedBy(reissues);
  return {
    stillNeeded(before, after) {
      if (before.type !== "weapon" || after.type !== "weapon" || hasNoDamage(before) || !needsRound(after)) return [];
      const holdsUnknownRounds = after.rounds > 0 && !after.loadedWith;
      return holdsUnknownRounds || harmless.some((round) => fits(after, round)) ? ["pain", "ldv", "damageType"] : [];
    },
    following(before, after) {
      const earned = before.skillPoints as SkillPoints;
      let points = { ...(after.skillPoints as SkillPoints) };
      for (const [from, to] of moved) {
        const had = own(earned, from);
        if (had === undefined) continue;
        points = { ...omit(points, [from]), [to]: Math.max(had, own(points, to) ?? 0) };
      }
      // A weapon that is not updated, such as one of the GM's own, still goes by the old skill.
      for (const [skill, had] of Object.entries(earned)) if (inUse.has(skill)) points[skill] ??= had;
      return { skillPoints: points };
    },
  };
}

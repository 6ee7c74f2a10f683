import { compact } from "es-toolkit";
import type { Care } from "../../care.ts";
import { own } from "../../schema.ts";
import { helplessness } from "./body.ts";
import type { CommandInput } from "./commands.ts";
import type { Encounter } from "./figures.ts";

export const CARE: Care<Encounter, CommandInput> = {
  whyUnable(creature) {
    const why = helplessness(creature) ?? (creature.stunned ? "stunned" : undefined);
    return why && { code: `cannotAct.${why}`, data: { name: creature.name } };
  },
  dangersTo: ({ burning, hotFragments, hp, object, unconscious }) =>
    compact(
      object
        ? []
        : [
            burning !== "none" && "burning",
            hotFragments.length > 0 && "hotFragments",
            hp <= 0 && !unconscious && "faint",
          ],
    ),
  isOut: ({ unconscious }) => unconscious,
  unattended: (house) => ({ ...house, rollAgainstDeath: true }),
  treatments: ({ creatures }, by, at) => [
    { danger: "burning", command: { do: "extinguish", by, at }, stops: true, skill: own(creatures, by)?.dx },
  ],
};

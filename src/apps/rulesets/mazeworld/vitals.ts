import { compact } from "es-toolkit";
import type { RuleSet } from "../../../rules/rule-set.ts";
import { isEnvenomed } from "../../../rules/rulesets/mazeworld/appearances.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { daysLeft, isPlayerCharacter, NEEDS, supplyOf } from "../../../rules/rulesets/mazeworld/needs.ts";
import { agilityTerms, sensitivityIn, strengthTerms } from "../../../rules/rulesets/mazeworld/stats.ts";
import {
  type Band,
  bandOf,
  bandsOf,
  hasBlood,
  levelOf,
  type Strain,
  STRAINS,
  venomShare,
} from "../../../rules/rulesets/mazeworld/strains.ts";
import { type Term, totalOf } from "../../../rules/shared/terms.ts";
import { sumOf } from "../../../text/terms.ts";
import { signed } from "../../../text/translator.ts";
import { shapesOf } from "../../forms/figures.ts";
import { barWidth, type Chip } from "../../summaries.ts";
import type { Situation } from "./form-fields.ts";

/* What sheets and panels show of Venom, Fatigue, Stress, Strength, Favors, food and water. */

/** Classic has none of these. */
export const hasStrains = ({ creature }: Pick<RuleSet, "creature">): boolean => !shapesOf(creature).venom?.unused;

/** Such as "Tired: Agility −1". */
function bandText({ localizer, encounter }: Situation, band: Band): string {
  const name = localizer.label("strainBand", band.id);
  if (band.fatal) return name;
  const { agility, strength, ft, ir, speed } = band;
  const sensitivity = sensitivityIn(band, encounter.house);
  const effects = Object.entries({ agility, strength, ft, ir, speed, sensitivity }).flatMap(([stat, by]) =>
    by ? localizer.say(`Vitals.effect.${stat}`, { by: signed(localizer, by) }) : [],
  );
  return localizer.say("Vitals.band", { name, effects: localizer.list(effects) });
}

/** One who does not know its figures sees only that it is envenomed. A sheet has room to say what each band does. */
export function strainChips(here: Situation, creature: Creature, known: boolean, inFull: boolean): Chip[] {
  const { localizer } = here;
  return STRAINS.flatMap((id) => {
    const band = known && bandOf(creature, id);
    if (band) return { id, text: inFull ? bandText(here, band) : localizer.label("strainBand", band.id) };
    return id === "venom" && isEnvenomed(creature) ? { id, text: localizer.say("Status.poison") } : [];
  });
}

/** A bar ends where its last band starts. */
function gaugeOf(here: Situation, creature: Creature, strain: Strain): object {
  const { localizer } = here;
  const bands = bandsOf(creature, strain);
  const most = bands.at(-1)?.from ?? 0;
  return {
    name: strain,
    label: localizer.say(`Vitals.${strain}`),
    value: creature[strain],
    unit: strain === "venom" ? localizer.say("Vitals.share", { share: venomShare(creature) }) : "%",
    share: barWidth(levelOf(creature, strain), most),
    bands: bands.map(({ from }, index) => barWidth(from - (bands[index - 1]?.from ?? 0), most)),
    scale: bands
      .map((band) => localizer.say("Vitals.from", { from: band.from, band: bandText(here, band) }))
      .join("\n"),
  };
}

/** Each has a bar while there is any. A player character, who gathers Stress and Fatigue, always has those two. */
export function strainsWithBars(creature: Creature): Strain[] {
  const { stress, fatigue, inebriation, venom } = creature;
  const gathers = isPlayerCharacter(creature);
  return compact<Strain | false | 0>([
    (stress || gathers) && "stress",
    (fatigue || gathers) && "fatigue",
    inebriation && "inebriation",
    venom && hasBlood(creature) && "venom",
  ]);
}

export function vitalsOf(here: Situation, creature: Creature): object {
  const { localizer, rules } = here;
  const sum = (terms: Term[]) => ({ total: totalOf(terms), from: sumOf(localizer, terms) });
  const agility = sum(agilityTerms(creature));
  if (!hasStrains(rules)) return { agility };
  const days = daysLeft(creature);
  return {
    agility,
    strength: sum(strengthTerms(creature)),
    strains: strainsWithBars(creature).map((strain) => gaugeOf(here, creature, strain)),
    needs:
      isPlayerCharacter(creature) &&
      NEEDS.map((name) => ({
        name,
        label: localizer.say(`Vitals.${name}`),
        value: supplyOf(creature, name),
        days: days[name] < 0 ? localizer.label("lacking", name) : localizer.say("Count.days", { count: days[name] }),
        short: days[name] < 1,
      })),
  };
}

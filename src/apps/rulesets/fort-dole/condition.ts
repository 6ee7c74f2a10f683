import { compact } from "es-toolkit";
import { bleedingSeen } from "../../../rules/rulesets/fort-dole/appearances.ts";
import { bleeding, custodyOf, isAwake, isDead, stateOf, stunOf } from "../../../rules/rulesets/fort-dole/body.ts";
import type { Creature } from "../../../rules/rulesets/fort-dole/creature.ts";
import { symptomsOf } from "../../../rules/rulesets/fort-dole/debriefing.ts";
import { declaredAction, hasDeclaredDash } from "../../../rules/rulesets/fort-dole/declarations.ts";
import { isOverloaded } from "../../../rules/rulesets/fort-dole/gear.ts";
import { turnOf } from "../../../rules/shared/clock.ts";
import { actionsLeft, spentIn } from "../../../rules/rulesets/fort-dole/turn.ts";
import { own } from "../../../rules/schema.ts";
import { symptomNames } from "../../../text/rulesets/fort-dole/missions.ts";
import { type Chip, chipMaker, declaredNames, signChip } from "../../summaries.ts";
import type { Situation } from "./form-fields.ts";

/** The figures that are each a chip while they hold: those that anyone sees, and those that only an observer knows. */
const SEEN = ["handsTied", "legsTied", "rescued", "prone", "inCover", "blind", "suppressed"] as const;
const KNOWN = ["shaken", "waiting", "heading", "breaking", "ptsd"] as const;

/** A creature's condition in a few words: what anyone sees, and the rest for those who may know it. */
export function chipsOf({ localizer, view, encounter }: Situation, id: string, creature: Creature): Chip[] {
  const chip = chipMaker(localizer);
  const state = stateOf(creature);
  const fallen = state === "ok" ? [] : [{ id: state, text: localizer.label("state", state) }];
  if (isDead(creature)) return fallen;
  const seen = [
    ...fallen,
    ...chip("surrendered", custodyOf(creature) === "surrendered"),
    ...chip("held", creature.heldBy.length),
    ...SEEN.flatMap((key) => chip(key, creature[key])),
    ...chip(`${stunOf(creature)}Stun`, stunOf(creature)),
  ];
  if (!view.knowsFigures(id)) return [...seen, ...signChip(localizer, bleedingSeen(bleeding(creature)))];
  const hurt = [
    ...chip("bleeding", bleeding(creature), { count: bleeding(creature) }),
    ...chip(creature.stabilising, state === "down"),
  ];
  if (!view.observes(id)) return [...seen, ...hurt];
  const { aim } = creature;
  const names = localizer.list(symptomNames(localizer, symptomsOf(creature, encounter.house)));
  const name = own(encounter.creatures, aim?.at)?.name ?? "";
  return [
    ...seen,
    ...hurt,
    ...chip("aim", name, { name, count: aim?.actions ?? 0 }),
    ...KNOWN.flatMap((key) => chip(key, creature[key])),
    ...chip("symptoms", names, { names }),
    ...chip("overloaded", isOverloaded(creature, encounter.house)),
  ];
}

/** What is left of a creature's turn. It is empty outside combat, and with `onlyIfUsed` until some of it is spent. */
export function turnLeft(here: Situation, creature: Creature, onlyIfUsed = false): string {
  const turn = turnOf(own(here.encounter.rooms, creature.room));
  if (!turn || !isAwake(creature)) return "";
  const count = Math.max(0, actionsLeft(turn, creature) - creature.declared.length);
  const mayMove = spentIn(turn, creature).pace === "still" && !creature.heavyStun && !hasDeclaredDash(creature);
  if (onlyIfUsed && mayMove && count === 2) return "";
  if (!count) return here.localizer.say(mayMove ? "Sheet.onlyMove" : "Sheet.nothingLeft");
  return here.localizer.say(mayMove ? "Sheet.leftAndMove" : "Sheet.left", { count });
}

export function declarationsOf(here: Situation, id: string, creature: Creature): string[] {
  const { localizer } = here;
  return creature.declared.map(({ half }) => {
    const declared = declaredAction(id, creature, half);
    if (!declared) return localizer.say("Sheet.unreadable", { half });
    const { action, item, target } = declaredNames(here, creature, declared);
    const named = compact([item, target]);
    const blanks = { half, action, what: localizer.list(named) };
    return localizer.say(named.length ? "Sheet.declaredWith" : "Sheet.declared", blanks);
  });
}

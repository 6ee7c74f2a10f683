import { isEqual } from "es-toolkit";
import { Refusal } from "../../rules/reason.ts";
import type { Command } from "../../rules/rule-set.ts";
import { own } from "../../rules/schema.ts";
import type { Motive, Suggestion } from "../../rules/tactics.ts";
import { rehearse } from "../actions/situation.ts";
import type { Note } from "../forms/form.ts";
import { type Situation, uiOf } from "../rule-set-ui.ts";
import { isDeclaring } from "../turns.ts";
import { keepsOrder, passesOf } from "./action-order.ts";
import { actionsDue, hasYetToAct, type Hold, queuedIn, whyHeldBack } from "./roster.ts";

/** What the GM has changed in a row. */
export interface Change {
  included?: boolean | undefined;
  /** The creature that it was told to attack. */
  against?: string | undefined;
  /** Its turn as the GM has set it, in place of a suggestion. */
  commands?: Command[] | undefined;
}

/** One creature, and what it is about to do. */
export interface Row {
  id: string;
  /** The situation in which it acts. */
  here: Situation;
  commands: Command[];
  /** Why they are suggested. There is no why for what the GM has set. */
  why: Motive | undefined;
  /** Whom they are aimed at. */
  at: string | undefined;
  against: string | undefined;
  included: boolean;
  held: Hold | "notDue" | undefined;
  /** How many actions a suggestion may have. */
  most: number;
}

export const isPlayed = ({ included, commands }: Row): boolean => included && commands.length > 0;

export const targetOf = (commands: Command[]): string | undefined => commands.findLast(({ at }) => at)?.at?.toString();

/** All that a row's creature could sensibly do. That it lurks is said by the row, which is then left out. */
export function choicesFor({ id, here, at, most }: Pick<Row, "id" | "here" | "at" | "most">): Suggestion[] {
  return here.rules.tactics
    .choices(here.encounter, id, at)
    .filter(({ why }) => why !== "hidden")
    .map((choice) => ({ ...choice, commands: choice.commands.slice(0, most) }));
}

/** Those that will be played as suggested are planned together, around what the GM has set for the others. */
function rowsOf(fight: Situation, ids: string[], changeOf: (id: string) => Change): Row[] {
  const { rules, encounter } = fight;
  const [due, queued] = [actionsDue(fight), queuedIn(fight)];
  const rows = ids.map((id) => {
    const held = whyHeldBack(fight, id) ?? (due(id) ? undefined : ("notDue" as const));
    const { included = !held, against, commands } = changeOf(id);
    const creature = own(encounter.creatures, id);
    const here = { ...fight, by: id, creature, room: creature?.room ?? "" };
    return { id, here, held, included, against, commands, most: Math.max(1, due(id)) };
  });
  const together = rows.filter(({ included, commands }) => included && !commands);
  const told = Object.fromEntries(together.flatMap(({ id, against }) => (against ? [[id, against]] : [])));
  const settled = rows.flatMap(({ included, commands = [] }) => (included ? commands : []));
  const plans = rules.tactics.planAll(
    encounter,
    together.map(({ id }) => id),
    told,
    settled,
  );
  return rows.map((row): Row => {
    if (row.commands) return { ...row, commands: row.commands, why: undefined, at: targetOf(row.commands) };
    const planned = own(plans, row.id);
    const plan = planned && planned.why !== "hidden" ? planned : choicesFor({ ...row, at: row.against })[0];
    // One who has nothing to do would keep the rest waiting.
    const idle = queued.some(({ id }) => id === row.id) ? passesOf(fight, Array(row.most).fill(row.id)) : [];
    const commands = plan?.commands.length ? plan.commands.slice(0, row.most) : idle;
    return { ...row, commands, why: plan?.why, at: plan?.at };
  });
}

/** Planning a crowd is slow, so this gives the same rows again while nothing that they rest on has changed. */
export function rowsRemembered(): typeof rowsOf {
  let last: { basis: unknown; rows: Row[] } | undefined;
  return (fight, ids, changeOf) => {
    const ofRows = ids.map((id) => [id, whyHeldBack(fight, id), changeOf(id)]);
    const basis = [fight.rules.id, fight.encounter, isDeclaring(), keepsOrder(fight), ofRows];
    if (!last || !isEqual(last.basis, basis)) last = { basis, rows: rowsOf(fight, ids, changeOf) };
    return last.rows;
  };
}

/** What its dialogs would say of a row's commands, and whether its turn has room for one more. */
export function forecastOf({ id, here: now, commands }: Row): { notes: Note[]; hasRoom: boolean } {
  const ruleSetUi = uiOf(now.rules);
  const notes: Note[] = [];
  let here = ruleSetUi.afterDeclared?.(now) ?? now;
  for (const command of commands) {
    const played = rehearse(here, command);
    if (played instanceof Refusal) {
      const text = here.localizer.reason({ ...played.reason, path: [] });
      return { notes: [...notes, { level: "warning", text }], hasRoom: false };
    }
    notes.push(...(ruleSetUi.forecast?.(command, here) ?? []));
    // What a step does to others is up to the dice, so the next step finds them as they are now.
    const creature = own(played.after.creatures, id);
    const creatures = { ...here.encounter.creatures, ...(creature && { [id]: creature }) };
    here = { ...here, encounter: { ...played.after, creatures }, creature };
  }
  return { notes, hasRoom: hasYetToAct(here, id) };
}

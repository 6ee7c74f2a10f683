import { mapValues, pick } from "es-toolkit";
import { setting } from "../../models/settings.ts";
import { actorOf } from "../../referee/reading/placement.ts";
import { namedByCommand } from "../../rules/named.ts";
import { Refusal } from "../../rules/reason.ts";
import type { Command, Encounter, RuleSet } from "../../rules/rule-set.ts";
import { own, parse } from "../../rules/schema.ts";
import { fieldsWith } from "../../rules/traits.ts";
import { actionsOf, type Situation, uiOf } from "../rule-set-ui.ts";
import { Form, type Note, type Values } from "../forms/form.ts";
import type { ActionForm } from "./action-form.ts";
import { roomIn } from "./fields.ts";
import { rehearse, situationOf } from "./situation.ts";

/** An action that a user has begun. */
export interface Intent {
  rules: RuleSet;
  id: string;
  /** The creature that acts. */
  by?: string | undefined;
  preset?: Values | undefined;
  /** The card that it is to replace, with the same dice. */
  redo?: string;
  /** Takes the command in place of the referee, for a window that sends it later. */
  handBack?: ((command: Command) => void) | undefined;
}

/** An action's form as it now stands, and what would come of confirming it. */
export interface Draft {
  situation: Situation;
  form: Form;
  command: Command | Refusal;
  notes: Note[];
  /** The encounter that its odds are counted in. */
  playedOn: Encounter;
  /** The rules would refuse it, so far as this user can know. */
  refused: boolean;
  /** It would roll dice. */
  rolls: boolean;
  /** The referee would hold it until the turn is resolved, unless the GM has it done now. */
  waits: boolean;
}

/** A required box is empty. */
export function isUnfinished({ form }: Draft): boolean {
  return form.fields.some(({ required, value }) => required && value === undefined);
}

export function actionOf({ rules, id }: Pick<Intent, "rules" | "id">): ActionForm {
  const actions = actionsOf(rules);
  const action = own(actions, id);
  if (!action) throw new Refusal("oneOf", { received: id, expected: Object.keys(actions).join(", ") });
  return action;
}

/** The situation with nothing declared. An action that the GM has done at once comes before all declarations. */
function withoutDeclarations(situation: Situation): Situation {
  const { rules, encounter, by } = situation;
  const none = pick(parse(rules.creature, {}), fieldsWith("declared", rules.creature));
  const creatures = mapValues(encounter.creatures, (creature) => ({ ...creature, ...none }));
  return { ...situation, encounter: { ...encounter, creatures }, creature: own(creatures, by) };
}

/** The options that the user has chosen in a form, some of which are creatures and rooms. Typed text is left out. */
function chosenIn(form: Form, entered: Values): string[] {
  const choices = form.fields.filter(({ options }) => options);
  return choices.flatMap(({ name }) => entered[name] ?? []).map(String);
}

/** `shown` is the form that the values were `entered` in. */
export async function draftOf(intent: Intent, entered: Values = {}, shown?: Form): Promise<Draft> {
  const chosen = shown ? chosenIn(shown, entered) : [];
  const draft = await draftAmong(intent, entered, chosen);
  if (intent.by || draft.command instanceof Refusal) return draft;
  // A GM's form may name a creature that is on no scene, such as a new character. It must be read to be rehearsed.
  const { creatures } = draft.situation.encounter;
  const unread = namedByCommand(intent.rules, draft.command).filter((id) => actorOf(id) && !own(creatures, id));
  return unread.length ? draftAmong(intent, entered, [...chosen, ...unread]) : draft;
}

/** `named` are the creatures and rooms to read, beside those of the intent. */
async function draftAmong(intent: Intent, entered: Values, named: string[]): Promise<Draft> {
  const { rules, id, by, preset = {} } = intent;
  const redoing = !!intent.redo;
  const room = !by && typeof preset.room === "string" ? preset.room : undefined;
  const current = situationOf(rules, {
    by,
    room,
    named: [...namedByCommand(rules, { ...preset, do: id }), ...named],
    redoing,
    everyRoom: rules.reachesEveryRoom({ do: id, by }),
  });
  const ruleSetUi = uiOf(rules);
  const declaring = !redoing && !!by && setting("turns") === "declare";
  const wouldWait = (command: Command): boolean => declaring && !!rules.turns.declare(current.encounter, command);
  // The form must know whether the action will wait before it has a command. A rule set with `afterDeclared` can tell
  // from the action's name. For any other, assume that it waits if there is a fight.
  const likelyWaits = ruleSetUi.afterDeclared ? wouldWait({ do: id, by }) : declaring && !!roomIn(current)?.fight;
  const later = (likelyWaits && ruleSetUi.afterDeclared?.(current, id)) || current;
  const situation = entered.now ? withoutDeclarations(current) : later;
  const form = new Form(situation.localizer, preset, entered);
  const draft = { situation, form, playedOn: situation.encounter, notes: [], refused: false, rolls: false };
  const refusing = ({ reason }: Refusal) => ({
    ...draft,
    notes: [...form.notes, { level: "warning" as const, text: situation.localizer.reason({ ...reason, path: [] }) }],
    refused: true,
  });
  try {
    const written = await actionOf(intent).ask(form, situation);
    if (form.refusal) throw form.refusal;
    // It is checked as the referee will get it, with no undefined fields.
    const command = parse(rules.command, JSON.parse(JSON.stringify(written)));
    const waits = wouldWait(command);
    if (redoing || form.supposed) return { ...draft, command, waits, playedOn: form.supposed ?? draft.playedOn };
    const rehearsal = rehearse(situation, command);
    if (rehearsal instanceof Refusal) return { ...refusing(rehearsal), command, waits };
    const notes = [...form.notes, ...(ruleSetUi.forecast?.(command, situation) ?? [])];
    const playedOn = ruleSetUi.whenPlayed?.(situation, command).encounter ?? draft.playedOn;
    return { ...draft, command, waits, playedOn, notes, rolls: rehearsal.dice > 0 };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...refusing(error), command: error, waits: likelyWaits };
  }
}

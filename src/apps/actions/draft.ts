import { Refusal } from "../../rules/reason.ts";
import type { Command, RuleSet } from "../../rules/rule-set.ts";
import { parse } from "../../rules/schema.ts";
import { type ActionForm, faceOf, type Situation } from "../face.ts";
import { Form, type Note, type Values } from "../forms/form.ts";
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
}

/** An action's form as it now stands, and what would come of confirming it. */
export interface Draft {
  situation: Situation;
  form: Form;
  command: Command | Refusal;
  notes: Note[];
  /** The rules would refuse it, so far as this user can know. */
  refused: boolean;
  /** It would roll dice. */
  rolls: boolean;
}

export function actionOf({ rules, id }: Pick<Intent, "rules" | "id">): ActionForm {
  const { actions } = faceOf(rules);
  const action = Object.hasOwn(actions, id) ? actions[id] : undefined;
  if (!action) throw new Refusal("oneOf", { received: id, expected: Object.keys(actions).join(", ") });
  return action;
}

export async function draftOf(intent: Intent, entered: Values = {}): Promise<Draft> {
  const { rules, id, by, preset = {} } = intent;
  const redoing = !!intent.redo;
  const room = !by && typeof preset.room === "string" ? preset.room : undefined;
  const now = situationOf(rules, {
    by,
    room,
    about: [preset, entered],
    redoing,
    everyRoom: rules.reachesEveryRoom({ do: id, by }),
  });
  const situation = (!redoing && faceOf(rules).ahead?.(now)) || now;
  const form = new Form(situation.voice, preset, entered);
  const refusing = (refusal: Refusal): Note => ({
    level: "warning",
    text: situation.voice.reason({ ...refusal.reason, path: [] }),
  });
  try {
    const command = parse(rules.command, JSON.parse(JSON.stringify(await actionOf(intent).ask(form, situation))));
    if (redoing || form.supposed) return { situation, form, command, notes: [], refused: false, rolls: false };
    const rehearsal = rehearse(situation, command);
    if (rehearsal instanceof Refusal)
      return { situation, form, command, notes: [...form.notes, refusing(rehearsal)], refused: true, rolls: false };
    const notes = [...form.notes, ...(faceOf(rules).forecast?.(command, situation) ?? [])];
    return { situation, form, command, notes, refused: false, rolls: rehearsal.dice > 0 };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { situation, form, command: error, notes: [...form.notes, refusing(error)], refused: true, rolls: false };
  }
}

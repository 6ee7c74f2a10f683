import { compact, omit } from "es-toolkit";
import { type Danger, prognosisOf, type Remedy } from "../../rules/prognosis.ts";
import { dangerText, remedyName, remedyText } from "../../text/prognosis.ts";
import { type ButtonView, viewsOf } from "../actions/buttons.ts";
import { isWaived, whyUnable } from "../actions/unable.ts";
import { actionsOf, type Situation } from "../rule-set-ui.ts";

/* What stands at the top of a creature's sheet: what will kill it and what would help, and why it cannot act. */

interface Help {
  text: string;
  buttons: ButtonView[];
}

export interface DangerView {
  id: string;
  text: string;
  help: Help[];
}

/** What the creature can do itself, and the best of its allies unless its own remedy is a sure one. */
function worthTelling(remedies: Remedy[], patient: string): Remedy[] {
  const own = remedies.find(({ by }) => by === patient);
  const ally = remedies.find(({ by }) => by !== patient);
  const addsNothing = own && ally && ((own.stops && !own.rolls) || !ally.inReach);
  return compact([own, !addsNothing && ally]);
}

/** It has a button if the helper is in reach, and this user may act for them. */
function helpBy(here: Situation, remedy: Remedy): Help {
  const { rules, localizer, encounter } = here;
  const { by, command, inReach } = remedy;
  const action = inReach && actionsOf(rules)[command.do];
  const offered = action ? [{ id: command.do, action, order: 0, preset: omit(command, ["do", "by"]) }] : [];
  const label = remedyName(localizer, encounter, remedy);
  return {
    text: remedyText(localizer, encounter, here.by, remedy),
    buttons: viewsOf({ rules, by }, offered).map((button) => ({ ...button, id: "remedy", label })),
  };
}

function helpAgainst(here: Situation, { id, remedies }: Danger): Help[] {
  const { localizer, view } = here;
  if (remedies.length) return worthTelling(remedies, here.by).map((remedy) => helpBy(here, remedy));
  const nobody = view.gm ? "Danger.nobody" : "Danger.nobodyKnown";
  return [{ text: localizer.say(localizer.has(`Danger.advice.${id}`) ? `Danger.advice.${id}` : nobody), buttons: [] }];
}

/** The dangers to the creature `by`, the most pressing first. */
export function dangerViews(here: Situation): DangerView[] {
  const prognosis = prognosisOf(here.rules, here.encounter, here.by, here.view);
  if (!prognosis) return [];
  return prognosis.dangers.map((danger) => ({
    id: danger.id,
    text: dangerText(here.localizer, danger, prognosis),
    help: helpAgainst(here, danger),
  }));
}

/** A door needs no telling that it cannot act. */
export function unableView(
  { rules, localizer, creature, view }: Situation,
  actor: Actor.Implementation,
): object | null {
  const reason = creature && !rules.turns.inert?.(creature) && whyUnable(rules, actor);
  if (!reason) return null;
  const waiver = view.gm && localizer.say(isWaived(rules, actor) ? "Sheet.hideAgain" : "Sheet.showAnyway");
  return { text: localizer.reason(reason), waiver };
}

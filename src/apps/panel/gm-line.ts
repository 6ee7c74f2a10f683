import { compact, uniq } from "es-toolkit";
import { roomIn } from "../actions/fields.ts";
import { countEnemies } from "../enemies/roster.ts";
import type { Situation } from "../rule-set-ui.ts";
import { isDeclaring } from "../turns.ts";
import { type Controls, controlsOf, type PanelButton, type RoomView, windowButton } from "./view.ts";

/** The GM's line of buttons. It starts with the next thing to do. */
export function gmLine(
  here: Situation,
  { playing, firstSteps = [], betweenFights, nextStep, won }: RoomView,
  empty: boolean,
): Controls {
  const { localizer } = here;
  const fighting = !!roomIn(here)?.fight;
  const button = (action: string, icon: string): PanelButton => windowButton(localizer, action, icon);
  const endTurn = button("endTurn", "forward");
  if (isDeclaring()) endTurn.label = localizer.say("Button.resolve");
  const count = fighting ? countEnemies(here) : 0;
  const buttons = compact([
    count > 0 && { ...button("playEnemies", "users"), label: localizer.say("Button.playEnemies", { count }) },
    fighting ? endTurn : !empty && button("startCombat", "flag"),
    button("addCreatures", "user-plus"),
    ...playing,
    fighting && button("endCombat", "flag-checkered"),
  ]);
  const likely = fighting
    ? ["playEnemies", "endTurn", won && "endCombat"]
    : uniq([...firstSteps, empty && "addCreatures", nextStep, "startCombat", ...betweenFights]);
  const controls = controlsOf("gm", buttons, likely, 3);
  const shown = controls.shown.map((each, index) => ({ ...each, primary: !index }));
  return { ...controls, shown, label: localizer.say("Panel.gm") };
}

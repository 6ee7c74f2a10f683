import type { ButtonGroup } from "../../actions/buttons.ts";
import { roomIn } from "../../actions/fields.ts";
import { actorIn } from "../../actions/situation.ts";
import { buttonsAt } from "./button-places.ts";
import type { Situation } from "./form-fields.ts";
import { skillsOf } from "./turn-forms.ts";

export function buttonGroups(here: Situation): ButtonGroup[] {
  const { localizer } = here;
  const creature = actorIn(here);
  const turn = buttonsAt("turn", { ...here, creature, room: roomIn(here), onSheet: true });
  const skills = skillsOf(creature, here).flatMap((skill) =>
    buttonsAt("skill", here, { skill }).map((button) => ({ ...button, label: localizer.label("skill", skill) })),
  );
  return [
    { id: "turn", label: localizer.say("Group.turn"), buttons: turn },
    { id: "skill", label: localizer.say("Tab.skills"), buttons: skills },
  ];
}

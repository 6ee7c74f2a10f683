import { remediesBy } from "../../../rules/prognosis.ts";
import { isMedicine } from "../../../rules/rulesets/mazeworld/actions/handling.ts";
import { mendable, ragTerms, worstPart } from "../../../rules/rulesets/mazeworld/actions/medicine.ts";
import { isEnvenomed } from "../../../rules/rulesets/mazeworld/appearances.ts";
import { isBleeding, isDead } from "../../../rules/rulesets/mazeworld/body.ts";
import type { ItemOf } from "../../../rules/rulesets/mazeworld/items.ts";
import { isFood } from "../../../rules/rulesets/mazeworld/needs.ts";
import { rankIn } from "../../../rules/rulesets/mazeworld/skills.ts";
import { own } from "../../../rules/schema.ts";
import { totalOf } from "../../../rules/shared/terms.ts";
import type { ActionButton } from "../../actions/action-form.ts";
import { roomIn } from "../../actions/fields.ts";
import { actorIn } from "../../actions/situation.ts";
import type { Form } from "../../forms/form.ts";
import type { Forms, Places } from "./button-places.ts";
import { aimOptions, askItem, creatureOptions, type Situation } from "./form-fields.ts";
import { isPortable, receivers } from "./item-forms.ts";

/** With the actor's best medicine for its wounds or its Venom. It is judged by what this user may know of them. */
function firstAid({ rules, view, encounter, by, id }: Places["self"]): ActionButton | undefined {
  const patient = own(encounter.creatures, id);
  if (!patient || !(isBleeding(patient) || isEnvenomed(patient))) return undefined;
  // Anyone can see that it bleeds or is envenomed, though not how much.
  const guessed = view.guess(encounter);
  const signs = { lightWounds: +isBleeding(patient), venom: +isEnvenomed(patient) };
  const seen = view.knowsFigures(id) ? patient : { ...(guessed.creatures[id] ?? patient), ...signs };
  const known = { ...guessed, creatures: { ...guessed.creatures, [id]: seen } };
  const remedy = remediesBy(rules, known, by, id).find(({ item, inReach }) => item && inReach);
  if (!remedy) return undefined;
  const { item, content } = remedy;
  return { order: 45, label: "firstAid", icon: "kit-medical", preset: { with: item, ...(content && { content }) } };
}

/** One who is in no room, as between fights with no map, can treat the rest of the party. */
function askPatient(form: Form, here: Situation): string | undefined {
  const patients = roomIn(here)
    ? creatureOptions(here, (each) => !isDead(each))
    : [{ value: here.by, label: actorIn(here).name }, ...receivers(here)];
  return patients.length > 1 ? form.select("patient", patients, form.given("at") ?? here.by) : undefined;
}

/** Which medicine from a kit's pockets is used, if not the kit itself. */
function askContent(form: Form, { redoing }: Situation, { name: kit, holds }: ItemOf<"gear">): string | undefined {
  const given = form.given("content");
  if (given || redoing || !holds.length) return given;
  const options = holds.map(({ name }) => ({ value: name, label: name }));
  return form.selectOrNone("content", kit, options);
}

/** Says what a kit, a rag or antivenom will do, as far as this user may know, and asks which part a kit is for. */
function askTreatment(form: Form, here: Situation, item: ItemOf<"gear">, at: string): string | undefined {
  const { localizer, encounter, view } = here;
  const healer = actorIn(here);
  const patient = view.knowsFigures(at) ? own(encounter.creatures, at) : undefined;
  const warn = (of: string): void => {
    if (patient && !here.redoing) form.note(localizer.say(`Warning.${of}`, { name: patient.name }), "warning");
  };
  if (item.removesVenom && !patient?.venom) warn("noVenom");
  if (item.rag && !patient?.lightWounds) warn("noLightWound");
  if (item.rag) form.note(localizer.say("Dialog.chance", { chance: totalOf(ragTerms(healer)) }), "chance");
  if (!item.healsLimb) return undefined;
  const others = rankIn(healer, "healing");
  form.note(localizer.say(others ? "Dialog.kitAndSkill" : "Dialog.kit", { hp: item.healsLimb, others }));
  if (!patient || here.redoing) return form.given("part");
  const hurt = mendable(item, patient).map(([id]) => id);
  const parts = aimOptions(here, at).filter(({ value }) => hurt.includes(value));
  if (parts.length) return form.select("part", parts, worstPart(item, patient));
  warn("nothingToMend");
  return undefined;
}

export const MEDICINE_FORMS = {
  use: {
    icon: "hand-holding-medical",
    buttons: {
      item: ({ item }) => (item.type === "item" ? !isFood(item) : isMedicine(item)) && { order: 10 },
      creature: firstAid,
      self: firstAid,
    },
    ask(form, here) {
      const { by } = here;
      const [id, item] = askItem(form, here, isPortable);
      const given = here.redoing ? undefined : form.given("at");
      if (!isMedicine(item)) return { do: "use", by, with: id, at: given };
      const at = given ?? askPatient(form, here);
      const content = askContent(form, here, item);
      if (content) return { do: "use", by, with: id, at, content };
      return { do: "use", by, with: id, at, part: askTreatment(form, here, item, at ?? by) };
    },
  },
} satisfies Forms;

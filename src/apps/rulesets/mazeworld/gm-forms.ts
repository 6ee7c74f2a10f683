import { sumBy } from "es-toolkit";
import { isDead } from "../../../rules/rulesets/mazeworld/body.ts";
import { inCombat } from "../../../rules/rulesets/mazeworld/room.ts";
import { type Strain, STRAINS } from "../../../rules/rulesets/mazeworld/strains.ts";
import { own } from "../../../rules/schema.ts";
import { askWho, idsOf } from "../../actions/fields.ts";
import type { Form } from "../../forms/form.ts";
import { belongingsOf, vanishing } from "../../panel/belongings.ts";
import type { Forms } from "./button-places.ts";
import { creatureOptions, type Input, partOptions, present, type Situation } from "./form-fields.ts";
import { bandOf } from "./panel-creatures.ts";
import { hasStrains } from "./vitals.ts";

/* The GM's forms for what befalls creatures. */

/** The targeted are ticked, or else those whose tokens are selected. */
function askCreatures(form: Form, here: Situation): string[] {
  const selected = canvas?.ready ? (canvas.tokens?.controlled ?? []).flatMap(({ actor }) => actor?.uuid ?? []) : [];
  return askWho(form, here, creatureOptions(here), { ticked: here.targets.length ? here.targets : selected });
}

/** From a creature's row it is that one. The GM's menu lists all but the characters, and ticks the dead. */
function askTakeAway(form: Form, here: Situation): Input<"take-away"> {
  const { localizer, encounter } = here;
  const listed = creatureOptions(here, (_each, id) => vanishing(encounter.creatures, [id]).length > 0);
  const at = askWho(form, here, listed, { ticked: idsOf(present(here, isDead)) });
  const carried = belongingsOf(here, at);
  const money = sumBy(vanishing(encounter.creatures, at), (each) => each.money);
  const heirs = present(here, (each, id) => !isDead(each) && !at.includes(id) && bandOf(each) === "friends");
  const options = [
    { value: "floor", label: localizer.say("TakeAway.floor") },
    ...heirs.map(([value, { name }]) => ({ value, label: localizer.say("TakeAway.give", { name }) })),
    { value: "gone", label: localizer.say("TakeAway.gone") },
  ];
  const before = form.given("heir") ?? (form.given<boolean>("leave") === false ? "gone" : undefined);
  const choice = carried || money ? form.select("belongings", options, before) : "gone";
  const heir = heirs.find(([id]) => id === choice)?.[0];
  if (carried && choice === "gone") form.note(localizer.say("TakeAway.goes", { carried }), "warning");
  else if (carried) form.note(localizer.say("TakeAway.stays", { carried }));
  if (money && !heir) form.note(localizer.say("TakeAway.money", { money }), "warning");
  form.note(localizer.say("TakeAway.note"));
  return { do: "take-away", at, leave: choice === "floor", heir };
}

function askStrains(form: Form, { rules }: Situation, verb: "more" | "less"): Partial<Record<Strain, number>> {
  const asked = hasStrains(rules) ? STRAINS : [];
  return Object.fromEntries(
    asked.map((strain) => [strain, form.number(`${verb}-${strain}`, 0, { min: 0, step: "any" })]),
  );
}

export const GM_FORMS = {
  "take-away": {
    icon: "user-minus",
    gm: true,
    buttons: {
      gmCreature: { order: 90 },
      gmPlay: (place) => present(place, isDead).length && { order: 80, label: "takeAwayDead" },
    },
    ask: askTakeAway,
  },
  harm: {
    icon: "burst",
    gm: true,
    buttons: { gmSheet: { order: 10 }, gmPlay: { order: 50 }, gmCreature: { order: 10 } },
    ask(form, here) {
      const at = askCreatures(form, here);
      const [pain, limb] = [form.number("pain", 0, { min: 0 }), form.number("limb", 0, { min: 0 })];
      const only = at.length === 1 ? own(here.encounter.creatures, at[0]) : undefined;
      const parts = only ? partOptions(only, here.localizer, false) : [];
      const part = parts.length ? form.selectOrNone("part", here.localizer.say("Dialog.anyPart"), parts) : undefined;
      const wounds = form.number("wounds", 0, { min: 0, max: 100 });
      const fracture = form.flag("fracture");
      return { do: "harm", at, pain, limb, part, wounds, fracture, ...askStrains(form, here, "more") };
    },
  },
  heal: {
    icon: "heart-pulse",
    gm: true,
    buttons: { gmSheet: { order: 20 }, gmPlay: { order: 60 }, gmCreature: { order: 20 } },
    ask(form, here) {
      const at = askCreatures(form, here);
      const whole = form.flag("whole", true);
      if (whole) return { do: "heal", at, whole };
      const [pain, limb] = [form.number("relief", 0, { min: 0 }), form.number("mend", 0, { min: 0 })];
      return { do: "heal", at, pain, limb, ...askStrains(form, here, "less") };
    },
  },
  afflict: {
    icon: "hourglass-start",
    gm: true,
    buttons: { gmSheet: { order: 30 }, gmPlay: { order: 70 }, gmCreature: { order: 30 } },
    ask(form, here) {
      const at = askCreatures(form, here);
      const kind = form.oneOf("affliction", ["own", "blind", "burning"]);
      if (kind === "burning") return { do: "afflict", at, burning: true };
      const turns = form.number("turns", 3, { min: 1 });
      if (kind === "blind") return { do: "afflict", at, blind: turns };
      const effect = {
        name: form.text("name", here.localizer.say("Dialog.effect")),
        turns,
        ft: form.number("ft", 0, { min: -10, max: 10 }),
        pain: form.number("turnPain", 0, { min: 0 }),
      };
      return { do: "afflict", at, effect };
    },
  },
  rest: {
    icon: "bed",
    gm: true,
    buttons: { gmPlay: ({ shown }) => !inCombat(shown) && { order: 40 } },
    ask(form, here) {
      const living = idsOf(present(here, (each) => !isDead(each)));
      const at = askWho(form, here, creatureOptions(here), { ticked: living });
      form.note(here.localizer.say("Dialog.rest"));
      return { do: "rest", at, hours: form.number("hours", 8, { min: 1 }) };
    },
  },
} satisfies Forms;

import { MOST_SECONDS } from "../../../rules/rulesets/gurps/commands.ts";
import { DAMAGE_TYPES } from "../../../rules/rulesets/gurps/damage.ts";
import { LOCATIONS } from "../../../rules/rulesets/gurps/tables.ts";
import type { Item } from "../../../rules/rulesets/gurps/figures.ts";
import { Refusal } from "../../../rules/reason.ts";
import type { ActionButton } from "../../actions/action-form.ts";
import { askWho, creaturesIn, nameOptions } from "../../actions/fields.ts";
import type { Form } from "../../forms/form.ts";
import type { Situation } from "./aim.ts";
import type { Forms } from "./button-places.ts";
import { nextFuse } from "./charges.ts";
import { askExplosion } from "./form-fields.ts";

const askCreatures = (form: Form, here: Situation): string[] => askWho(form, here, nameOptions(creaturesIn(here)));

const explodeItem = ({ item }: { item: Item }): ActionButton | false =>
  item.type === "explosive" && { order: 40, preset: { damage: item.damage, name: item.name } };

export const GM_FORMS = {
  explode: {
    icon: "explosion",
    gm: true,
    buttons: {
      gmScene: { order: 10 },
      calculated: { order: 10, label: "setOff" },
      item: explodeItem,
      looseItem: explodeItem,
    },
    ask(form, here) {
      if (!here.room) throw new Refusal("noScene");
      const damage = form.text("damage", "6d cr ex");
      const asked = askExplosion(form, here, damage, () => ({ ask: form.flag("ask", true) }));
      return { do: "explode", damage, name: form.given("name"), ...asked };
    },
  },
  harm: {
    icon: "heart-crack",
    gm: true,
    buttons: { gmSheet: { order: 10 }, gmScene: { order: 30 } },
    ask: (form, here) => ({
      do: "harm",
      amount: form.number("amount", 1, { min: 0 }),
      type: form.oneOf("type", DAMAGE_TYPES),
      location: form.oneOf("location", LOCATIONS, "torso"),
      ignoresDr: form.flag("ignoresDr"),
      at: askCreatures(form, here),
    }),
  },
  heal: {
    icon: "kit-medical",
    gm: true,
    buttons: { gmSheet: { order: 20 }, gmScene: { order: 40 } },
    ask(form, here) {
      const whole = form.flag("whole", true);
      const amount = whole ? 0 : form.number("restore", 1, { min: 0 });
      return { do: "heal", whole, amount, at: askCreatures(form, here) };
    },
  },
  pass: {
    icon: "hourglass-half",
    gm: true,
    buttons: { gmScene: { order: 50 } },
    ask(form, here) {
      const usual = Math.min(nextFuse(here)?.seconds ?? 10, MOST_SECONDS);
      return { do: "pass", room: here.room, seconds: form.number("seconds", usual, { min: 1, max: MOST_SECONDS }) };
    },
  },
} satisfies Forms;

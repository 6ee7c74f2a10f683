import { detonatorsOf, FUSE } from "../../../rules/rulesets/gurps/charges.ts";
import { damageOf } from "../../../rules/rulesets/gurps/explosion.ts";
import type { Charge, Detonator } from "../../../rules/rulesets/gurps/figures.ts";
import { Refusal } from "../../../rules/reason.ts";
import { own } from "../../../rules/schema.ts";
import { creaturesIn } from "../../actions/fields.ts";
import { actorIn } from "../../actions/situation.ts";
import type { Form, Option } from "../../forms/form.ts";
import { aimedAt, askSpot, markersOf, type Situation } from "./aim.ts";
import type { Forms } from "./button-places.ts";
import { askCharge, canFire, chargeLabel, chargesIn, chargesOn, explosionOf, isAtHand, mustDefuse } from "./charges.ts";
import { askFiring, askGm, type Input, showAim } from "./form-fields.ts";
import { askExplosive, isDelivered, mainButtonIf } from "./turn-forms.ts";

/* The forms for planting a charge, and for one that has been planted. */

const USUAL_FUSE = 5;

const askFuse = (form: Form, seconds = USUAL_FUSE): number =>
  form.number("timer", seconds, { min: FUSE.least, max: FUSE.most });

const triggerOption = ({ localizer }: Situation, value: string, name = ""): Option => ({
  value,
  label: localizer.say(`Trigger.${value}`, { name }),
});

/** One who carries no detonator can still set a charge off. */
function askTrigger(form: Form, here: Situation): Pick<Input<"plant">, "timer" | "detonator"> {
  const planter = actorIn(here);
  const carried = detonatorsOf(planter).map(([value, { name }]) => ({ value, label: name }));
  const remote = carried.length ? carried : [triggerOption(here, "planter", planter.name)];
  const given = form.given<number>("timer") === undefined ? form.given("detonator") : "fuse";
  const trigger = form.select("trigger", [...remote, triggerOption(here, "fuse")], given);
  if (trigger === "fuse") return { timer: askFuse(form) };
  return carried.length ? { detonator: trigger } : {};
}

/** A detonator fires all its charges, or one that its holder knows of. */
function askDetonation(form: Form, here: Situation, id: string, { channel }: Detonator): Input<"detonate"> {
  const { localizer, by } = here;
  const paired = chargesOn(here, channel);
  const options = paired.map(([value, charge]) => ({ value, label: chargeLabel(here, charge) }));
  const charge = paired.length > 1 ? form.selectOrNone("charge", localizer.say("Trigger.all"), options) : undefined;
  const explosions = paired.flatMap(
    ([each]) => (each === (charge ?? each) && explosionOf(here, each, { debris: "none" })) || [],
  );
  if (channel && !paired.length) form.note(localizer.say("Dialog.noKnownCharge"), "warning");
  form.onMap = { markers: explosions.flatMap((each) => markersOf(here, each)), clicked: () => ({}) };
  const choices = askGm(
    form,
    here,
    explosions.every(({ damage }) => damage.fragments.length > 0),
  );
  return { do: "detonate", by, with: id, charge, ...choices };
}

function askChange(form: Form, here: Situation): Input<"edit-charge"> {
  const id = askCharge(form, here, () => true);
  const [, charge] = chargesIn(here).find(([each]) => each === id) ?? [];
  if (!charge) throw new Refusal("chargeGone");
  const detonators = creaturesIn(here).flatMap(([holder, creature]) =>
    detonatorsOf(creature).map(([item, { name }]) => ({
      value: `${holder} ${item}`,
      label: name,
      group: creature.name,
    })),
  );
  const planter = own(here.encounter.creatures, charge.by);
  const options = [
    ...["same", "fuse", "safe"].map((value) => triggerOption(here, value)),
    ...(planter ? [triggerOption(here, "planter", planter.name)] : []),
    ...detonators,
  ];
  const [trigger = "", detonator] = form.select("trigger", options, charge.timer ? "fuse" : "same").split(" ");
  return {
    do: "edit-charge",
    room: here.room,
    charge: id,
    timer: trigger === "fuse" ? askFuse(form, charge.timer || undefined) : undefined,
    pair: detonator ? { holder: trigger, detonator } : undefined,
    safe: own({ safe: true, planter: false }, trigger),
    hidden: form.flag("hiddenCharge", charge.hidden),
  };
}

const canPickUp = (here: Situation, charge: Charge): boolean => isAtHand(here, charge) && !mustDefuse(here, charge);
const canDefuse = (here: Situation, charge: Charge): boolean => isAtHand(here, charge) && mustDefuse(here, charge);

export const CHARGE_FORMS = {
  plant: {
    icon: "box",
    buttons: mainButtonIf("planted"),
    ask(form, here) {
      const [id, item] = askExplosive(form, here, ({ delivery }) => delivery === "planted");
      const spot = askSpot(form, here, true);
      const trigger = askTrigger(form, here);
      showAim(form, here, aimedAt(here, spot, damageOf(item.damage, {}, here.encounter.house), false));
      return { do: "plant", by: here.by, with: id, ...spot, room: here.room, ...trigger };
    },
  },
  detonate: {
    icon: "bomb",
    risky: true,
    buttons: {
      item: ({ item, holder }) =>
        !holder.object && (item.type === "detonator" || isDelivered(item, "planted")) && { order: 20 },
      charge: (place) => canFire(place, place.charge) && { order: 10 },
    },
    ask(form, here) {
      const used = form.given("with");
      const item = own(actorIn(here).items, used);
      if (used && item?.type === "detonator" && !form.given("charge")) return askDetonation(form, here, used, item);
      // An explosive's button is for the charges that came off that stack.
      const fits = (_: Situation, charge: Charge): boolean =>
        canFire(here, charge) && (!item || item.name === charge.item.name);
      return { do: "detonate", by: here.by, ...askFiring(form, here, fits) };
    },
  },
  defuse: {
    icon: "scissors",
    buttons: { charge: (place) => canDefuse(place, place.charge) && { order: 15 } },
    ask: (form, here) => ({
      do: "defuse",
      by: here.by,
      charge: form.given("charge") ?? askCharge(form, here, canDefuse),
    }),
  },
  "pick-up": {
    icon: "hand-holding",
    buttons: { charge: (place) => canPickUp(place, place.charge) && { order: 20 } },
    ask: (form, here) => ({
      do: "pick-up",
      by: here.by,
      charge: form.given("charge") ?? askCharge(form, here, isAtHand),
    }),
  },
  "set-off": {
    icon: "bomb",
    gm: true,
    buttons: { gmScene: { order: 20 }, gmCharge: { order: 10 } },
    ask: (form, here) => ({
      do: "set-off",
      room: here.room,
      ...askFiring(form, here, () => true),
      ask: form.flag("ask", true),
    }),
  },
  "edit-charge": { icon: "sliders", gm: true, buttons: { gmCharge: { order: 20 } }, ask: askChange },
  "move-charge": {
    icon: "up-down-left-right",
    gm: true,
    buttons: { gmCharge: { order: 30 } },
    ask(form, here) {
      const charge = askCharge(form, here, () => true);
      const explosion = explosionOf(here, charge, {});
      if (!explosion) throw new Refusal("chargeGone");
      const spot = askSpot(form, here);
      showAim(form, here, aimedAt(here, spot, explosion.damage, false));
      return { do: "move-charge", charge, room: here.room, ...spot };
    },
  },
  "remove-charge": {
    icon: "trash",
    gm: true,
    buttons: { gmCharge: { order: 40 } },
    ask: (form, here) => ({
      do: "remove-charge",
      room: here.room,
      charge: form.given("charge") ?? askCharge(form, here, () => true),
    }),
  },
} satisfies Forms;

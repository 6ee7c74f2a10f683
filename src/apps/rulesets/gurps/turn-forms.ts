import { burstsOnImpact } from "../../../rules/rulesets/gurps/attack.ts";
import type { Explosive, Item } from "../../../rules/rulesets/gurps/figures.ts";
import { Refusal } from "../../../rules/reason.ts";
import { own } from "../../../rules/schema.ts";
import { canChangeHands } from "../../../rules/shared/inventory.ts";
import { askCount, creaturesIn, nameOptions } from "../../actions/fields.ts";
import { actorIn } from "../../actions/situation.ts";
import { usualAttack, usualItem } from "../../actions/usual.ts";
import type { Form } from "../../forms/form.ts";
import type { Situation, Spot } from "./aim.ts";
import type { Forms, GurpsForm } from "./button-places.ts";
import { askDodges } from "./defences.ts";
import { askExplosion, type Input } from "./form-fields.ts";

/* The forms for what a creature does. */

export const isDelivered = (item: Item, how: Explosive["delivery"]): boolean =>
  item.type === "explosive" && item.delivery === how;

/** An explosive's main button, which depends on how it is delivered. An object cannot use what it holds. */
export const mainButtonIf = (how: Explosive["delivery"]): GurpsForm["buttons"] => ({
  item: ({ item, holder }) => isDelivered(item, how) && !holder.object && { order: 10 },
});

function askItem(
  form: Form,
  here: Situation,
  test: (item: Item) => boolean,
  attacks = false,
): [id: string, item: Item] {
  const { items, name } = actorIn(here);
  const options = nameOptions(Object.entries(items).filter(([, item]) => test(item)));
  const id = form.choose("with", options, attacks ? usualItem(form, here, options) : undefined);
  const item = own(items, id);
  if (id === undefined || !item) throw new Refusal("nothingForIt", { name });
  return [id, item];
}

export function askExplosive(
  form: Form,
  here: Situation,
  test: (item: Explosive) => boolean,
): [id: string, item: Explosive] {
  const { room, name } = actorIn(here);
  if (!room) throw new Refusal("notInRoom", { name });
  const [id, item] = askItem(form, here, (each) => each.type === "explosive" && test(each), true);
  if (item.type !== "explosive") throw new Refusal("wrongItem", { item: item.name });
  return [id, item];
}

function askAttack(form: Form, here: Situation): Input<"attack"> {
  const [id, item] = askExplosive(form, here, () => true);
  const isRolled = item.delivery !== "planted";
  const askRolls = ({ at }: Spot) =>
    isRolled ? { modifier: form.number("modifier", 0, { min: -30, max: 30 }), dodges: askDodges(form, here, at) } : {};
  const how = { usualTarget: isRolled ? usualAttack(form, here, [id]).at : undefined, impact: burstsOnImpact(item) };
  return { do: "attack", by: here.by, with: id, ...askExplosion(form, here, item.damage, askRolls, how) };
}

export const TURN_FORMS = {
  throw: {
    icon: "hand",
    buttons: mainButtonIf("thrown"),
    ask: (form, here) => ({ ...askAttack(form, here), do: "throw" }),
  },
  /** It serves macros and Redo. An item's button is `fire` or `cast`. */
  attack: { icon: "crosshairs", buttons: {}, ask: askAttack },
  fire: { icon: "rocket", sends: "attack", buttons: mainButtonIf("fired"), ask: askAttack },
  cast: { icon: "wand-sparkles", sends: "attack", buttons: mainButtonIf("cast"), ask: askAttack },
  /** It serves Play the enemies and Redo. A user drags the token. */
  approach: {
    icon: "person-running",
    buttons: {},
    ask(form, here) {
      const others = nameOptions(creaturesIn(here, (_, each) => each !== here.by));
      const at = form.given("at") ?? form.choose("goal", others, here.targets[0]);
      if (at === undefined) throw new Refusal("noTarget");
      return { do: "approach", by: here.by, at };
    },
  },
  /** A click on a door's icon starts it. */
  door: {
    icon: "door-open",
    buttons: {},
    ask: (form, { by }) => ({ do: "door", by, door: form.needed("door"), shut: form.given<boolean>("shut") }),
  },
  give: {
    icon: "handshake",
    buttons: { item: ({ item }) => !isDelivered(item, "cast") && canChangeHands(item) && { order: 30 } },
    ask(form, here) {
      const [id, { quantity }] = askItem(form, here, canChangeHands);
      const others = nameOptions(creaturesIn(here, (_, each) => each !== here.by));
      const at = form.given("at") ?? (others.length ? form.select("receiver", others, here.targets[0]) : undefined);
      if (at === undefined) throw new Refusal("nobodyToGive");
      const given = own(here.encounter.creatures, form.given("at"));
      if (given) form.note(here.localizer.say("Dialog.receiver", { name: given.name }));
      return { do: "give", by: here.by, with: id, at, count: askCount(form, quantity) };
    },
  },
  extinguish: {
    icon: "fire-extinguisher",
    buttons: { turn: { order: 10 } },
    ask(form, here) {
      const burning = nameOptions(creaturesIn(here, (creature) => creature.burning !== "none"));
      const at = form.given("at") ?? form.choose("victim", burning, here.by);
      return { do: "extinguish", by: here.by, at, water: form.flag("water") };
    },
  },
} satisfies Forms;

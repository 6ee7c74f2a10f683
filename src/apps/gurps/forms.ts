import { MOST_ENERGY, MOST_SECONDS } from "../../rules/gurps/commands.ts";
import { DAMAGE_TYPES, DEBRIS, type Debris } from "../../rules/gurps/damage.ts";
import { damageOf } from "../../rules/gurps/explosion.ts";
import type { Encounter } from "../../rules/gurps/figures.ts";
import { parseDamage } from "../../rules/gurps/notation.ts";
import { LOCATIONS } from "../../rules/gurps/tables.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import { own } from "../../rules/schema.ts";
import { scaleInView } from "../canvas/aiming.ts";
import type { ActionForm } from "../face.ts";
import type { Form, Option } from "../forms/form.ts";
import { aimedAt, aimOnMap, askSpot, type Here, present } from "./aim.ts";

const labelled = ({ voice }: Here, field: string, values: readonly string[]): Option[] =>
  values.map((value) => ({ value, label: voice.label(field, value) }));

/** The GM's choices are sent only where they differ from the house figures. */
function askGm(form: Form, here: Here, hasFragments: boolean): { debris?: Debris; oneRoll?: boolean } {
  if (!here.view.gm) return {};
  const { house } = here.encounter;
  const debris = hasFragments ? house.debris : form.select("debris", labelled(here, "debris", DEBRIS), house.debris);
  const oneRoll = form.flag("oneRoll", house.oneRoll);
  return {
    ...(debris !== house.debris && { debris: debris as Debris }),
    ...(oneRoll !== house.oneRoll && { oneRoll }),
  };
}

/** Where and how written damage goes off. `more` asks for what belongs between the place and the circumstances. */
function askExplosion(form: Form, here: Here, written: string, more: () => object): object {
  const read = attempt(() => parseDamage(written));
  const listed = read instanceof Refusal ? undefined : read;
  const spot = askSpot(form, here);
  const least = listed?.perEnergy;
  const energy = least ? form.number("energy", least, { min: least, max: MOST_ENERGY }) : undefined;
  const asked = {
    ...more(),
    energy,
    airburst: form.flag("airburst"),
    ...askGm(form, here, !!listed?.fragments.length),
  };
  const damage = attempt(() => damageOf(written, asked, here.encounter.house));
  const explosion = damage instanceof Refusal ? undefined : aimedAt(here, spot, damage, asked.airburst);
  aimOnMap(form, here, explosion);
  if (damage instanceof Refusal) throw damage;
  if (!explosion) throw new Refusal(scaleInView(here) ? "clickToAim" : "chooseToAim");
  return { ...spot, room: here.room, ...asked };
}

const attack = (icon: string, what: "attack" | "throw"): ActionForm<Encounter> => ({
  icon,
  ask(form, here) {
    const { by, creature } = here;
    if (!creature?.room) throw new Refusal("notInRoom", { name: creature?.name ?? "" });
    const explosives = Object.entries(creature.items).filter(([, { type }]) => type === "explosive");
    const id = form.choose(
      "with",
      explosives.map(([value, { name }]) => ({ value, label: name })),
    );
    const item = own(creature.items, id);
    if (item?.type !== "explosive") throw new Refusal("nothingForIt", { name: creature.name });
    const modifier = () =>
      item.delivery === "planted" ? {} : { modifier: form.number("modifier", 0, { min: -30, max: 30 }) };
    return { do: what, by, with: id, ...askExplosion(form, here, item.damage, modifier) };
  },
});

function askCreatures(form: Form, here: Here): string[] {
  const options = present(here).map(([value, { name }]) => ({ value, label: name }));
  const chosen = (!here.redoing && form.given<string[]>("at")) || form.checks("at", options, here.targets);
  if (!chosen.length) throw new Refusal("chooseCreatures");
  return chosen;
}

const gm = (icon: string, ask: (form: Form, here: Here) => object): ActionForm<Encounter> => ({ icon, gm: true, ask });

export const FORMS: Record<string, ActionForm<Encounter>> = {
  throw: attack("hand", "throw"),
  attack: attack("crosshairs", "attack"),
  fire: attack("rocket", "attack"),
  cast: attack("wand-sparkles", "attack"),
  detonate: attack("bomb", "attack"),
  extinguish: {
    icon: "fire-extinguisher",
    ask(form, here) {
      const burning = present(here).filter(([, creature]) => creature.burning !== "none");
      const options = burning.map(([value, { name }]) => ({ value, label: name }));
      return { do: "extinguish", by: here.by, at: form.choose("victim", options, here.by), water: form.flag("water") };
    },
  },
  explode: gm("explosion", (form, here) => {
    if (!here.room) throw new Refusal("noScene");
    const damage = form.text("damage", "6d cr ex");
    const asked = askExplosion(form, here, damage, () => ({ ask: form.flag("ask", true) }));
    return { do: "explode", damage, name: form.given("name"), ...asked };
  }),
  harm: gm("heart-crack", (form, here) => {
    const figures = {
      amount: form.number("amount", 1, { min: 0 }),
      type: form.select("type", labelled(here, "type", DAMAGE_TYPES)),
      location: form.select("location", labelled(here, "location", LOCATIONS), "torso"),
      ignoresDr: form.flag("ignoresDr"),
    };
    return { do: "harm", ...figures, at: askCreatures(form, here) };
  }),
  heal: gm("kit-medical", (form, here) => {
    const whole = form.flag("whole", true);
    const amount = whole ? 0 : form.number("restore", 1, { min: 0 });
    return { do: "heal", whole, amount, at: askCreatures(form, here) };
  }),
  pass: gm("hourglass-half", (form, { room }) => ({
    do: "pass",
    room,
    seconds: form.number("seconds", 10, { min: 1, max: MOST_SECONDS }),
  })),
};

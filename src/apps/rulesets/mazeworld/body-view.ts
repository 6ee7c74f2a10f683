import { partName, stateOfPart } from "../../../rules/rulesets/mazeworld/body.ts";
import { type Creature, PART_GROUPS } from "../../../rules/rulesets/mazeworld/creature.ts";
import { armorClassOf } from "../../../rules/rulesets/mazeworld/gear.ts";
import { own } from "../../../rules/schema.ts";
import { pictureOf } from "./body-picture.ts";
import { partOptions, type Situation, tablesIn } from "./form-fields.ts";

/** How an edition shows a creature's parts. */
export interface PartsShown {
  /** Each part keeps its own count of damage. */
  counted: boolean;
  /** The section of `lang/` that has the tooltips `part` and `fracturedPart`. */
  tips: string;
}

/** The sheet's picture of a body, and its tables of parts and weak points. */
export function bodyView(here: Situation, creature: Creature, { counted, tips }: PartsShown): object {
  const { localizer } = here;
  const tables = tablesIn(here);
  const nameOf = (id: string): string => localizer.label("part", partName(creature, id));
  const options = (values: readonly string[], field: string) =>
    values.map((value) => ({ value, label: localizer.label(field, value) }));
  const rows = Object.entries(creature.parts).map(([id, part]) => {
    const state = stateOfPart(creature, part);
    const stateLabel = localizer.label("partState", state);
    const armor = armorClassOf(creature, id, tables);
    const left = part.hp - part.damage;
    const health = counted && !part.severed ? `${localizer.number(left)} / ${localizer.number(part.hp)}` : "";
    const blanks = {
      name: nameOf(id),
      left,
      hp: part.hp,
      armor: localizer.label("armorClass", armor),
      state: stateLabel,
    };
    return {
      ...part,
      id,
      label: nameOf(id),
      state,
      stateLabel,
      health,
      long: health.length > "12 / 15".length,
      badge: localizer.label("armorBadge", armor),
      natural: own(creature.armor, id) ?? creature.armorClass,
      tip: localizer.say(`${tips}.${part.fractured ? "fracturedPart" : "part"}`, blanks),
    };
  });
  const { viewBox, shapes } = pictureOf(creature.parts);
  return {
    rows,
    counted,
    viewBox,
    shapes: shapes.map((shape) => ({
      ...rows.find(({ id }) => id === shape.id),
      ...shape,
      boxX: -shape.length / 2,
      boxY: -shape.width / 2,
    })),
    weakPoints: Object.entries(creature.weakPoints).map(([id, point]) => ({ ...point, id, label: nameOf(id) })),
    groups: options(PART_GROUPS, "group"),
    classes: options(tables.armorClasses, "armorClass"),
    hosts: [{ value: "", label: "" }, ...partOptions(creature, localizer, false)],
  };
}

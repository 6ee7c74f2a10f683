import { mapValues } from "es-toolkit";
import type { Shape } from "../rules/describe.ts";

type Field = foundry.data.fields.DataField.Any;

/** The data model's field for a figure that a rule set has declared. */
export function fieldFor(shape: Shape): Field {
  const { fields } = foundry.data;
  const { nullable } = shape;
  const common = { required: true, nullable };
  const initial =
    <T>(empty: T): (() => T) =>
    () =>
      structuredClone(shape.initial === undefined ? empty : (shape.initial as T));
  switch (shape.kind) {
    case "number":
      return new fields.NumberField({
        ...common,
        initial: initial(shape.min ?? 0),
        integer: shape.integer,
        min: shape.min,
        max: shape.max,
      });
    case "flag":
      return new fields.BooleanField({ ...common, initial: initial(false) });
    case "choice":
      return new fields.StringField({
        ...common,
        initial: initial(shape.options[0]),
        blank: false,
        choices: [...shape.options],
      });
    // A malformed formula is refused when it is typed or used. Refusing it here would hide its whole item.
    case "formula":
    case "text":
    case "prose":
      return new fields.StringField({ ...common, initial: initial(""), blank: true });
    case "list":
      return new fields.ArrayField(fieldFor(shape.entry), { ...common, initial: initial([]) });
    case "map":
      return new fields.TypedObjectField(fieldFor(shape.entry), { ...common, initial: initial({}) });
    case "group":
      if (!nullable) return new fields.SchemaField(fieldsFor(shape.entries));
      return new fields.ObjectField({ ...common, initial: initial(null) });
    case "opaque":
      return new fields.ObjectField({ ...common, initial: initial({}) });
  }
}

export function fieldsFor(shapes: Record<string, Shape>): foundry.data.fields.DataSchema {
  return mapValues(shapes, fieldFor);
}

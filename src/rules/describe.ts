import * as v from "valibot";
import { asSchema, type SchemaNode, stepOf } from "./schema-node.ts";
import { LIMITS } from "./schema.ts";
import { traitsOf } from "./traits.ts";

/** What kind of value a schema holds, in terms that a data model, a form or a spreadsheet can use. */
export type Shape = { initial: unknown; nullable: boolean; unused?: true } & (
  | { kind: "number"; integer: boolean; min: number | undefined; max: number | undefined }
  | { kind: "flag" | "text" | "prose" | "formula" | "opaque" }
  | { kind: "choice"; options: readonly string[] }
  | { kind: "list" | "map"; entry: Shape }
  | { kind: "group"; entries: Record<string, Shape> }
);

export function describe(schema: v.GenericSchema): Shape {
  let node: SchemaNode = schema;
  let nullable = false;
  for (; node.wrapped; node = node.wrapped) nullable ||= node.type === "nullable";
  const filled = v.safeParse(schema, undefined);
  const unused = traitsOf(schema).includes("unused") || undefined;
  const common = { initial: filled.success ? filled.output : undefined, nullable, ...(unused && { unused }) };
  const step = (type: string): SchemaNode | undefined => stepOf(node, type);
  const bound = (type: string): number | undefined => step(type)?.requirement as number | undefined;
  const inner = (child: SchemaNode | undefined): Shape => describe(asSchema(child));

  if (traitsOf(schema).includes("formula")) return { ...common, kind: "formula" };
  if (step("record")) return { ...common, kind: "map", entry: inner(step("record")?.value) };
  switch (node.type) {
    case "number":
      return {
        ...common,
        kind: "number",
        integer: !!step("integer"),
        min: bound("min_value"),
        max: bound("max_value"),
      };
    case "boolean":
      return { ...common, kind: "flag" };
    case "string":
      return { ...common, kind: bound("max_length") === LIMITS.prose ? "prose" : "text" };
    case "picklist":
      return { ...common, kind: "choice", options: node.options as string[] };
    case "array":
      return { ...common, kind: "list", entry: inner(node.item) };
    // The only tuple is a point on a map. An actor stores just its numbers, since a Level comes from a token.
    case "strict_tuple":
      return { ...common, kind: "list", entry: inner(node.items?.[0]) };
    case "strict_object":
      return { ...common, kind: "group", entries: describeEntries(node.entries as v.ObjectEntries) };
    default:
      return { ...common, kind: "opaque" };
  }
}

export function describeEntries(entries: v.ObjectEntries): Record<string, Shape> {
  return Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, describe(entry)]));
}

import * as v from "valibot";
import { LIMITS } from "./schema.ts";

/** What kind of value a schema holds, in terms that a data model, a form or a spreadsheet can use. */
export type Shape = { initial: unknown; nullable: boolean } & (
  | { kind: "number"; integer: boolean; min: number | undefined; max: number | undefined }
  | { kind: "flag" | "text" | "prose" | "formula" | "opaque" }
  | { kind: "choice"; options: readonly string[] }
  | { kind: "list" | "map"; entry: Shape }
  | { kind: "group"; entries: Record<string, Shape> }
);

/** The members of valibot's schemas and actions that say what they hold. */
interface Node {
  type: string;
  wrapped?: Node;
  pipe?: Node[];
  requirement?: unknown;
  options?: unknown;
  item?: Node;
  value?: Node;
  entries?: Record<string, Node>;
}

export function describe(schema: v.GenericSchema): Shape {
  let node: Node = schema;
  let nullable = false;
  for (; node.wrapped; node = node.wrapped) nullable ||= node.type === "nullable";
  const filled = v.safeParse(schema, undefined);
  const common = { initial: filled.success ? filled.output : undefined, nullable };
  const steps = flatten(node);
  const step = (type: string): Node | undefined => steps.find((each) => each.type === type);
  const bound = (type: string): number | undefined => step(type)?.requirement as number | undefined;
  const inner = (child: Node | undefined): Shape => describe(child as v.GenericSchema);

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
    case "union":
      return { ...common, kind: "formula" };
    case "picklist":
      return { ...common, kind: "choice", options: node.options as string[] };
    case "array":
      return { ...common, kind: "list", entry: inner(node.item) };
    case "strict_object":
      return { ...common, kind: "group", entries: describeEntries(node.entries as v.ObjectEntries) };
    default:
      return { ...common, kind: "opaque" };
  }
}

export function describeEntries(entries: v.ObjectEntries): Record<string, Shape> {
  return Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, describe(entry)]));
}

function flatten(node: Node): Node[] {
  return node.pipe ? node.pipe.flatMap(flatten) : [node];
}

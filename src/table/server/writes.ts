/** What the server does to a write before storing it. It runs none of the system's models. */
import DOMPurify from "dompurify";
import { isData } from "../shared/changes.ts";
import { isGM, mayWrite } from "../shared/permissions.ts";
import type { Data, Manifest, Operation, World } from "../shared/protocol.ts";
import { trace } from "../shared/store.ts";

/** Calls `visit` for each key that a path names. `*` is a wildcard. */
function visitPath(holder: unknown, [head, ...rest]: string[], visit: (holder: Data, key: string) => void): void {
  if (!isData(holder) && !Array.isArray(holder)) return;
  for (const key of Object.keys(holder).filter((held) => head === "*" || held === head)) {
    if (rest.length > 0) visitPath((holder as Data)[key], rest, visit);
    else visit(holder as Data, key);
  }
}

function sanitize(holder: Data, key: string): void {
  const html = holder[key];
  if (typeof html === "string") holder[key] = DOMPurify.sanitize(html);
}

/** Throws if the user may not make this write, and cleans its HTML fields in place. */
export function vet(world: World, manifest: Manifest, user: Data, operation: Operation): void {
  const { action, documentName: name, parentUuid, entries } = operation;
  for (const entry of entries) {
    const uuid = [parentUuid, name, entry._id].filter(Boolean).join(".");
    const steps = action === "create" ? [...trace(world, parentUuid), { name, data: entry }] : trace(world, uuid);
    const refuse = (): never => {
      throw new Error(`User ${String(user.name)} lacks permission to ${action} ${uuid}.`);
    };
    if (!mayWrite(world, user, action, steps, entry)) refuse();
    // Foundry saves a picture in Base64 as a file, which takes FILES_UPLOAD (foundryvtt#8744, foundryvtt#11582).
    if (!isGM(user) && String(entry.img).startsWith("data:")) refuse();

    const subtype = manifest.documentTypes?.[name]?.[String(steps.at(-1)?.data.type)];
    if (action === "update" && !isGM(user)) {
      for (const path of subtype?.gmOnlyFields ?? []) visitPath(entry.system, path.split("."), refuse);
    }
    for (const path of subtype?.htmlFields ?? []) visitPath(entry.system, path.split("."), sanitize);
    if (name === "ChatMessage") for (const key of ["content", "flavor"]) sanitize(entry, key);
  }
}

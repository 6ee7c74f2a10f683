import type { Parent } from "../../models/versions.ts";
import { actorOf } from "../reading/placement.ts";

export interface Located {
  documentName: string;
  id: string;
  parent: Parent;
  document: { _source: object } | undefined;
  /** The actor that it is, or that carries it. */
  actor?: Actor.Implementation;
}

/** Where a UUID points, whether or not the document is there. Nothing, if its parent is gone. */
export function locate(uuid: string): Located | undefined {
  const steps = uuid.split(".");
  const [documentName = "", id = ""] = steps.slice(-2);
  const at = { documentName, id };
  if (documentName === "Actor") {
    const actor = actorOf(uuid);
    if (actor) return { ...at, parent: actor.token, document: actor, actor };
    return steps.length === 2 ? { ...at, parent: null, document: undefined } : undefined;
  }
  if (steps.length === 2)
    return { ...at, parent: null, document: (documentName === "Scene" ? game.scenes : game.items).get(id) };
  const combat = game.combats.get(steps[1] ?? "");
  if (documentName === "Combatant") return combat && { ...at, parent: combat, document: combat.combatants.get(id) };
  const scene = game.scenes.get(steps[1] ?? "");
  if (documentName === "Token") return scene && { ...at, parent: scene, document: scene.tokens.get(id) };
  if (documentName === "Wall") return scene && { ...at, parent: scene, document: scene.walls.get(id) };
  if (documentName === "Tile") return scene && { ...at, parent: scene, document: scene.tiles.get(id) };
  const actor = actorOf(steps.slice(0, -2).join("."));
  return (
    actor && { ...at, parent: actor, actor, document: (documentName === "Item" ? actor.items : actor.effects).get(id) }
  );
}

import type { RollMode } from "./card.ts";
import { OWN_WRITE } from "./system.ts";

/* All that differs between Foundry v13 and v14. The types are v13's, so this file declares what v14 adds. */

export type Parent = Actor.Implementation | TokenDocument.Implementation | Scene.Implementation | null;

/** Writes of one kind to documents of one type and parent. */
export type Operation = { documentName: string; parent: Parent } & (
  { action: "create"; data: object[] } | { action: "update"; updates: object[] } | { action: "delete"; ids: string[] }
);

interface V14 {
  documents: { modifyBatch(operations: object[]): Promise<unknown> };
  data: { operators: { ForcedDeletion: new () => object } };
  CONST: { ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: number } };
}

interface Writable {
  createDocuments(data: object[], options: object): Promise<unknown>;
  updateDocuments(updates: object[], options: object): Promise<unknown>;
  deleteDocuments(ids: string[], options: object): Promise<unknown>;
}

const v14 = (): V14 | undefined => (game.release.generation >= 14 ? (foundry as unknown as V14) : undefined);

/** The key and value that delete an entry in an update. */
export function deletion(path: string): [key: string, value: unknown] {
  const Deletion = v14()?.data.operators.ForcedDeletion;
  return Deletion ? [path, new Deletion()] : [path.replace(/[^.]*$/, "-=$&"), null];
}

/** Foundry takes a token's new position for a walk, which walls would cut short. */
const DISPLACEMENT = { animate: false, constrainOptions: { ignoreWalls: true, ignoreCost: true } };

function optionsFor({ action, documentName }: Operation): object {
  return {
    ...OWN_WRITE,
    ...(action === "create" && { keepId: true }),
    ...(documentName === "Token" && structuredClone(DISPLACEMENT)),
  };
}

function writeAlone(operation: Operation): Promise<unknown> {
  const { documentName, parent } = operation;
  const { documentClass } = (CONFIG as unknown as Record<string, { documentClass: Writable }>)[documentName] as {
    documentClass: Writable;
  };
  const options = { ...optionsFor(operation), parent };
  if (operation.action === "create") return documentClass.createDocuments(operation.data, options);
  if (operation.action === "delete") return documentClass.deleteDocuments(operation.ids, options);
  if (parent?.documentName !== "Token") return documentClass.updateDocuments(operation.updates, options);
  // An unlinked token's actor is written through itself, never through the token's delta.
  const actor = parent.actor as unknown as { update(data: unknown, options: object): Promise<unknown> };
  return actor.update(operation.updates[0], { ...OWN_WRITE });
}

/** Writes everything in one round trip: one batch on v14, and calls side by side on v13. */
export async function writeTogether(operations: Operation[]): Promise<void> {
  if (!operations.length) return;
  const documents = v14()?.documents;
  if (documents) {
    await documents.modifyBatch(operations.map((each) => ({ ...each, ...optionsFor(each) })));
    return;
  }
  const results = await Promise.allSettled(operations.map(writeAlone));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/** The roll mode that this user has chosen. */
export function chosenRollMode(): RollMode {
  const settings = game.settings as unknown as { get(scope: string, key: string): string };
  const mode = settings.get("core", v14() ? "messageMode" : "rollMode").replace(/roll$/, "");
  return mode === "gm" || mode === "blind" || mode === "self" ? mode : "public";
}

/** What an effect needs to show on its token. By default, v14 draws only effects that have a duration. */
export function shownOnToken(): object {
  const always = v14()?.CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS;
  return always === undefined ? {} : { showIcon: always };
}

/** Replaces the status icons. Assigning a whole list works in both versions, where `splice` does not. */
export function setStatusEffects(effects: typeof CONFIG.statusEffects): void {
  CONFIG.statusEffects = effects;
}

import { OWN_WRITE, sharedLocalizer } from "../../models/system.ts";
import { isThisTab, refereeTab } from "../../referee/network/tabs.ts";
import { tileChanges } from "../../referee/writing/cover-tiles.ts";
import { inWriteQueue } from "../../referee/writing/write-queue.ts";
import { reporting } from "../actions/sending.ts";

async function updateTiles(scene: Scene.Implementation): Promise<void> {
  // The room may have changed again while this waited its turn.
  const changes = tileChanges(scene);
  if (changes.length > 0) await scene.updateEmbeddedDocuments("Tile", changes, { ...OWN_WRITE });
}

/** A command writes the Tiles with its other changes. This follows a room that anything else has changed. */
export function watchCover(): void {
  Hooks.on("updateScene", (scene, changed) => {
    if (!changed.flags || !isThisTab(refereeTab()) || tileChanges(scene).length === 0) return;
    reporting(sharedLocalizer(), () => inWriteQueue(() => updateTiles(scene))).catch(console.error);
  });
}

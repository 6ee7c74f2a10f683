import { locateRoom } from "../referee/rooms.ts";
import { actorOf, Survey } from "../referee/survey.ts";
import type { Situation } from "./face.ts";

/** Begins a combat of these creatures, tokens or not: the one that waits in the tracker, or else a new one. */
export async function startCombat({ rules, room, encounter }: Situation, fighters: string[]): Promise<void> {
  const scene = locateRoom(room)?.scene;
  const survey = new Survey(rules, scene?.id ?? undefined);
  if (!scene || survey.fightIn(room)) return;
  const waiting = game.combats.filter((each) => !each.round && (each.scene ?? scene) === scene);
  const combat =
    waiting.find(({ active }) => active) ?? waiting[0] ?? (await Combat.create({ scene: scene.id, active: true }));
  if (!combat) return;
  const joining = fighters.flatMap((id) => {
    const actor = actorOf(id);
    if (!actor || combat.combatants.some((combatant) => combatant.actor?.uuid === id)) return [];
    const token = actor.token ?? scene.tokens.find(({ actorLink, actorId }) => actorLink && actorId === actor.id);
    const hidden = encounter.creatures[id]?.hidden;
    return [{ actorId: actor.id, hidden, ...(token && { tokenId: token.id, sceneId: scene.id }) }];
  });
  if (joining.length) await combat.createEmbeddedDocuments("Combatant", joining);
  if (!combat.active) await combat.activate();
  await combat.startCombat();
}

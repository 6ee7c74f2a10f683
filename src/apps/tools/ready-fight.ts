import { uniq } from "es-toolkit";
import { creatureOf } from "../../models/figures.ts";
import { rulesInPlay } from "../../models/settings.ts";
import { sharedVoice, SYSTEM } from "../../models/system.ts";
import { Refusal } from "../../rules/reason.ts";
import { ruleSet } from "../../rules/registry.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { packed } from "../../referee/compendiums.ts";
import { reporting } from "../actions/sending.ts";

/** Imports the scene's actors, and deals its player characters to the players. What is there already is kept. */
async function importCast(rules: RuleSet, scene: Scene.Implementation): Promise<void> {
  const needed = uniq(scene.tokens.map(({ actorId }) => actorId));
  const cast = await packed(rules, "creatures", Actor);
  const missing = needed.flatMap((id) => cast.find((actor) => actor.id === id && !game.actors.has(id ?? "")) ?? []);
  const heroes = missing.filter(({ id }) => scene.tokens.some((token) => token.actorLink && token.actorId === id));
  const players = game.users.filter(({ isGM }) => !isGM).sort((one, other) => one.name.localeCompare(other.name));
  // Each player gets a character and each character a player, shared where the numbers differ.
  const playersOf = (hero: number) =>
    players.filter((_, index) => index % heroes.length === hero || index === hero % players.length);
  const data = missing.map((actor) => {
    const owners = playersOf(heroes.indexOf(actor)).map(({ id }) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]);
    return {
      ...game.actors.fromCompendium(actor, { keepId: true, clearFolder: true }),
      ownership: { default: 0, ...Object.fromEntries(owners) },
    };
  });
  if (data.length) await Actor.createDocuments(data, { keepId: true });
  for (const [index, player] of players.entries()) {
    const hero = heroes[index % heroes.length];
    if (hero && !(player.character && game.actors.get(player.character.id ?? "")?.type === hero.type))
      await player.update({ character: hero.id });
  }
}

async function startCombat(rules: RuleSet, scene: Scene.Implementation): Promise<void> {
  if (game.combats.some((combat) => combat.scene === scene)) return;
  const combat = await Combat.create({ scene: scene.id, active: true });
  const fighters = scene.tokens.filter(({ actor }) => !actor || !rules.turns.inert?.(creatureOf(actor)));
  const combatants = fighters.map(({ id, actorId, hidden }) => ({
    tokenId: id,
    sceneId: scene.id,
    actorId,
    hidden,
  }));
  await combat?.createEmbeddedDocuments("Combatant", combatants);
  await combat?.startCombat();
}

/** Imports a rule set's ready scene, puts that rule set in play, and starts the fight. */
export async function importFight({ rules: id = rulesInPlay().id }: { rules?: string } = {}): Promise<void> {
  await reporting(sharedVoice(), async () => {
    if (!game.user.isGM) throw new Refusal("gmOnly");
    const rules = ruleSet(id);
    const [ready] = await packed(rules, "scenes", Scene);
    if (!ready) throw new Refusal("noReadyScene");
    await game.settings.set(SYSTEM, "rules", rules.id);
    await importCast(rules, ready);
    const scene =
      game.scenes.get(ready.id ?? "") ??
      (await Scene.create(game.scenes.fromCompendium(ready, { keepId: true }), { keepId: true }));
    if (!scene) return;
    await scene.activate();
    await startCombat(rules, scene);
  });
}

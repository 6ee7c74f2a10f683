import { isEqual, sortBy, toMerged, uniq } from "es-toolkit";
import { creatureOf, figuresOf } from "../../models/figures.ts";
import { withLevel } from "../../models/levels.ts";
import { isPile } from "../../models/piles.ts";
import { rulesInPlay, setting } from "../../models/settings.ts";
import { sharedLocalizer, SYSTEM } from "../../models/system.ts";
import { allCards } from "../../referee/cards/posting.ts";
import { compendiumDocuments } from "../../referee/reading/compendiums.ts";
import { roomId } from "../../referee/reading/rooms.ts";
import { giveSight } from "../../referee/upkeep/sight.ts";
import { Refusal } from "../../rules/reason.ts";
import { ruleSet } from "../../rules/registry.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { REPLACING } from "../canvas/new-tokens.ts";
import { playCommand, reporting } from "../actions/sending.ts";
import { plainDialog } from "../base.ts";
import { uiOf } from "../rule-set-ui.ts";
import { dealtOn, heroesOf, players } from "./assign-characters.ts";
import { deal, explainNoPlayers, oneAtATime } from "./welcoming.ts";

/** A ready fight as the compendiums hold it. Its documents keep their ids in the world. */
interface Ready {
  rules: RuleSet;
  scene: Scene.Implementation;
  cast: Actor.Implementation[];
}

/** A rule set's ready scenes, in the compendium's order. */
async function readyScenes(rules: RuleSet): Promise<Scene.Implementation[]> {
  return sortBy(await compendiumDocuments(rules, "scenes", Scene), ["sort"]);
}

async function readyFight(rules: RuleSet, fight: number): Promise<Ready> {
  const scene = (await readyScenes(rules))[fight - 1];
  if (!scene) throw new Refusal("noReadyScene");
  const creatures = await compendiumDocuments(rules, "creatures", Actor);
  return { rules, scene, cast: creatures.filter(({ id }) => scene.tokens.some(({ actorId }) => actorId === id)) };
}

/** An actor's figures as the fight starts. A hero's token may change some, as when it starts in cover. */
function startingFigures({ tokens }: Scene.Implementation, actor: Actor.Implementation): object {
  const flags = tokens.find(({ actorId }) => actorId === actor.id)?._source.flags as {
    [SYSTEM]?: { figures?: object };
  };
  return toMerged(figuresOf(actor), flags?.[SYSTEM]?.figures ?? {});
}

const combatsOn = (scene: Scene.Implementation) => game.combats.filter((combat) => combat.scene === scene);

/** A round has passed, something has been done, or some creature is not as it started. */
function wasPlayed({ rules, scene: start, cast }: Ready): boolean {
  const scene = game.scenes.get(start.id ?? "");
  const stacks = ({ items }: Actor.Implementation) =>
    new Map(items.map((item) => [item.id, figuresOf(item).quantity] as const));
  const hasChanged = ({ id, actorId, _source: { delta } }: TokenDocument.Implementation): boolean => {
    const fresh = cast.find((actor) => actor.id === actorId);
    const now = scene ? scene.tokens.get(id ?? "")?.actor : game.actors.get(actorId ?? "");
    if (!fresh || !now) return !!scene;
    const figures = toMerged(
      startingFigures(start, fresh),
      (scene && (delta as { system?: object } | null)?.system) ?? {},
    );
    return !isEqual(figuresOf(now), figures) || !isEqual(stacks(now), stacks(fresh));
  };
  // The chat may still hold the cards of a fight that was cleared away.
  const since = scene?.flags[SYSTEM]?.imported ?? 0;
  const opening = uiOf(rules).opening?.(roomId(start));
  const cards = allCards(
    ({ sending, state, command }) => sending.scene === start.id && state === "applied" && command.do !== opening?.do,
  );
  return (
    start.tokens.contents.some(hasChanged) ||
    (!!scene &&
      (combatsOn(scene).some(({ round }) => round > 1) || cards.some(({ message }) => message.timestamp > since)))
  );
}

async function askHowToStart({ scene, cast }: Ready): Promise<unknown> {
  const localizer = sharedLocalizer();
  // A new scene's heroes may come from another ready fight.
  const words = game.scenes.has(scene.id ?? "") ? "Greeting" : "Greeting.veterans";
  const present = cast.filter(({ id }) => game.actors.has(id ?? ""));
  const lines = [
    localizer.say(`${words}.played`, { scene: scene.name }),
    localizer.say(`${words}.afreshHint`, { names: localizer.list(present.map(({ name }) => name)) }),
  ];
  return foundry.applications.api.DialogV2.wait({
    ...plainDialog(`MW.${words}.playedTitle`, lines),
    buttons: [
      { action: "yes", label: "MW.Greeting.afresh", callback: () => "afresh" },
      { action: "no", label: `MW.${words}.goOn`, callback: () => "goOn", default: true },
    ],
  });
}

async function clearAway({ scene: start, cast }: Ready): Promise<void> {
  const scene = game.scenes.get(start.id ?? "");
  for (const combat of scene ? combatsOn(scene) : []) await combat.delete();
  await scene?.delete();
  const ids = cast.flatMap(({ id }) => game.actors.get(id ?? "")?.id ?? []);
  await Actor.deleteDocuments(ids, { ...REPLACING });
}

/** A creature that is replaced keeps its owners. */
function worldCopyOf({ scene }: Ready, packedActor: Actor.Implementation): Actor.CreateData {
  const replaced = game.actors.get(packedActor.id ?? "");
  const data = game.actors.fromCompendium(packedActor, { keepId: true, clearFolder: true });
  foundry.utils.setProperty(data, "system", startingFigures(scene, packedActor));
  foundry.utils.setProperty(data, `flags.${SYSTEM}.dealt`, { ...dealtOn(replaced) });
  return { ...data, ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE, ...replaced?._source.ownership } };
}

function importScene({ scene }: Ready): Promise<Scene.Implementation | undefined> {
  const data = game.scenes.fromCompendium(scene, { keepId: true });
  foundry.utils.setProperty(data, `flags.${SYSTEM}.imported`, Date.now());
  return Scene.create(withLevel(data), { keepId: true });
}

/** Starts the combat, or finishes starting one that an earlier try left half made. */
async function startCombat(rules: RuleSet, scene: Scene.Implementation): Promise<void> {
  const combats = combatsOn(scene);
  if (combats.some(({ started }) => started)) return;
  const combat = combats[0] ?? (await Combat.create({ scene: scene.id, active: true }));
  if (!combat) return;
  const combatants = scene.tokens
    .filter(({ actor }) => !actor || !(isPile(actor) || rules.turns.inert?.(creatureOf(actor))))
    .filter(({ id }) => !combat.combatants.some(({ tokenId }) => tokenId === id))
    .map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
}

/** What is in the world already is kept, unless the GM chooses to start afresh. */
async function start(rules: RuleSet, fight: number): Promise<void> {
  const ready = await readyFight(rules, fight);
  const choice = wasPlayed(ready) ? await askHowToStart(ready) : "goOn";
  if (!choice) return;
  const missing = ready.cast
    .filter(({ id }) => choice === "afresh" || !game.actors.has(id ?? ""))
    .map((actor) => worldCopyOf(ready, actor));
  if (choice === "afresh") await clearAway(ready);
  await game.settings.set(SYSTEM, "rules", rules.id);

  if (missing.length) await Actor.createDocuments(missing, { keepId: true });
  const kept = game.scenes.get(ready.scene.id ?? "");
  const scene = kept ?? (await importScene(ready));
  if (!scene) return;
  const heroes = uniq(ready.scene.tokens.contents.flatMap(({ actorLink, actorId }) => (actorLink && actorId) || []));
  if (!isEqual(scene.flags[SYSTEM]?.heroes, heroes)) await scene.setFlag(SYSTEM, "heroes", heroes);
  await deal(heroesOf(scene), { everyone: true });
  await giveSight();
  await scene.activate();
  await startCombat(rules, scene);
  // Without `broadcast`, only this client would be unpaused.
  if (game.paused) game.togglePause(false, { broadcast: true });
  const opening = !kept && uiOf(rules).opening?.(roomId(scene));
  if (opening) await playCommand(rules, opening, { scene: scene.id ?? undefined });
  if (!setting("greeted")) await game.settings.set(SYSTEM, "greeted", true);
  if (!players().length) void explainNoPlayers(heroesOf(scene));
}

interface Wanted {
  rules?: string;
  /** Which of the rule set's ready fights, counted from 1. */
  fight?: number;
}

const starting = new Map<string, Promise<void>>();

/**
 * Imports a rule set's ready scene, puts that rule set in play, and starts the fight.
 * A second click joins the first.
 */
export async function importFight({ rules: id = rulesInPlay().id, fight = 1 }: Wanted = {}): Promise<void> {
  const work = async (): Promise<void> => {
    if (!game.user.isGM) throw new Refusal("gmOnly");
    await oneAtATime(() => start(ruleSet(id), fight));
  };
  const key = `${id} ${fight}`;
  const started = starting.get(key) ?? reporting(sharedLocalizer(), work).finally(() => starting.delete(key));
  starting.set(key, started);
  await started;
}

import "../styles/mazeworld.scss";
import "./models/configuration.ts";
import { askToCreateActor } from "./apps/actors/creating.ts";
import { offerCreation } from "./apps/actors/inviting.ts";
import { addHudActions } from "./apps/actors/token-hud.ts";
import { announceCards, api } from "./apps/api.ts";
import { onWorldChange, preloadTemplates, watchWorld, worldChanged } from "./apps/base.ts";
import { watchDoors } from "./apps/canvas/doors.ts";
import { watchNewTokens } from "./apps/canvas/new-tokens.ts";
import { watchCover } from "./apps/canvas/cover-tiles.ts";
import { drawMarkers } from "./apps/canvas/markers.ts";
import { watchTokens } from "./apps/canvas/tokens.ts";
import { watchCardButtons } from "./apps/cards/buttons.ts";
import { cardDrawing, drawCards } from "./apps/cards/draw.ts";
import { watchFavors } from "./apps/cards/favors.ts";
import { redrawCards, watchChatLog } from "./apps/chat-log.ts";
import { watchShift } from "./apps/clicks.ts";
import { shelveCompendiums } from "./apps/compendium-sidebar.ts";
import { drawAftermath } from "./apps/effects/aftermath.ts";
import { playCards } from "./apps/effects/cards.ts";
import { drawScorches } from "./apps/effects/scorches.ts";
import { drawEffects } from "./apps/effects/playing.ts";
import { registerPreferences } from "./apps/effects/preferences.ts";
import { preloadSounds } from "./apps/effects/sounds.ts";
import { drawStandings } from "./apps/effects/standings.ts";
import { addInterfaceButtons } from "./apps/interface-buttons.ts";
import { directAnimations } from "./apps/modules/animations.ts";
import { followRulesInPiles, integrateItemPiles } from "./apps/modules/item-piles.ts";
import { shareKeys } from "./apps/keys.ts";
import { watchPause } from "./apps/pause.ts";
import { type RuleSetUi, uiOf, registerUis } from "./apps/rule-set-ui.ts";
import { showPoll } from "./apps/poll.ts";
import { watchRooms } from "./apps/repairs.ts";
import { clearInterruptedRun } from "./apps/self-check/run.ts";
import { SelfCheck } from "./apps/self-check/window.ts";
import { watchDangers } from "./apps/sheets/danger-notices.ts";
import { ItemSheet } from "./apps/sheets/item.ts";
import { greet, Greeting } from "./apps/tools/greeting.ts";
import { HouseFigures } from "./apps/tools/house.ts";
import { Spreadsheets } from "./apps/tools/spreadsheets.ts";
import { CompendiumUpdate, offerUpdate } from "./apps/tools/updating.ts";
import { welcomePlayers } from "./apps/tools/welcoming.ts";
import { resume, watchTurns } from "./apps/turns.ts";
import { MazeWorldActor } from "./documents/actor.ts";
import { MazeWorldCombat } from "./documents/combat.ts";
import { MazeWorldCombatant, refreshTracker } from "./documents/combatant.ts";
import { MazeWorldEffect } from "./documents/effect.ts";
import { MazeWorldItem } from "./documents/item.ts";
import { MazeWorldMessage } from "./documents/message.ts";
import { MazeWorldToken } from "./documents/token.ts";
import { barAttributes } from "./models/bars.ts";
import { followRenames } from "./documents/renaming.ts";
import { CardModel } from "./models/card.ts";
import { creatureModels, itemModels } from "./models/figures.ts";
import { registerSettings } from "./models/settings.ts";
import { SYSTEM } from "./models/system.ts";
import { setStatusEffects } from "./models/versions.ts";
import { watchDice } from "./referee/cards/rolling-dice.ts";
import { guardWorld } from "./referee/upkeep/guards.ts";
import { promptWith } from "./referee/network/questions.ts";
import { openSocket } from "./referee/network/socket.ts";
import { statusEffects } from "./referee/writing/statuses.ts";
import { joinTabs } from "./referee/network/tabs.ts";
import { RULE_SETS } from "./rules/registry.ts";
import { ACTOR_SUBTYPES, CARD_TYPE, ITEM_SUBTYPES } from "./rules/subtypes.ts";

registerUis(import.meta.glob<RuleSetUi>("./apps/rulesets/*/index.ts", { eager: true, import: "ruleSetUi" }));
drawCards();

function registerDocuments(): void {
  CONFIG.Actor.documentClass = MazeWorldActor;
  CONFIG.ActiveEffect.documentClass = MazeWorldEffect;
  CONFIG.Item.documentClass = MazeWorldItem;
  CONFIG.Token.documentClass = MazeWorldToken;
  CONFIG.Combat.documentClass = MazeWorldCombat;
  CONFIG.Combatant.documentClass = MazeWorldCombatant;
  CONFIG.ChatMessage.documentClass = MazeWorldMessage;
  Object.assign(CONFIG.Actor.dataModels, creatureModels(ACTOR_SUBTYPES));
  Object.assign(CONFIG.Item.dataModels, itemModels(ITEM_SUBTYPES));
  Object.assign(CONFIG.ChatMessage.dataModels, { [CARD_TYPE]: CardModel });
  // The bars are derived, so a token's settings would not list them, and saving those would take them off.
  const bars = ACTOR_SUBTYPES.map(({ name, rules }) => [name, { bar: barAttributes(rules), value: [] }]);
  CONFIG.Actor.trackableAttributes = Object.fromEntries(bars);
  setStatusEffects(statusEffects());
}

function registerSheets(): void {
  const sheets = foundry.applications.apps.DocumentSheetConfig;
  const options = (types: string[]) => ({ types, makeDefault: true, label: "MW.Sheet.name" });
  for (const { name, rules } of ACTOR_SUBTYPES)
    sheets.registerSheet(Actor, rules.id, uiOf(rules).creatureSheet, options([name]));
  sheets.registerSheet(Item, SYSTEM, ItemSheet, options(ITEM_SUBTYPES.map(({ name }) => name)));
  MazeWorldActor.askToCreate = askToCreateActor;
  MazeWorldMessage.drawing = cardDrawing;
}

function registerMenu(key: string, icon: string, type: new () => foundry.applications.api.ApplicationV2.Any): void {
  const strings = { name: `MW.Setting.${key}.name`, label: `MW.Setting.${key}.label`, hint: `MW.Setting.${key}.hint` };
  game.settings.registerMenu(SYSTEM, `${key}Menu`, { ...strings, icon: `fa-solid fa-${icon}`, type, restricted: true });
}

Hooks.once("init", () => {
  Object.assign(game, { mazeworld: api });
  registerDocuments();
  registerSheets();
  registerSettings(() => {
    worldChanged();
    void followRulesInPiles();
    void ui.combat?.render();
    void ui.controls?.render({ reset: true });
  }, redrawCards);
  registerPreferences();
  registerMenu("house", "house", HouseFigures);
  registerMenu("spreadsheets", "file-csv", Spreadsheets);
  registerMenu("update", "rotate", CompendiumUpdate);
  registerMenu("greeting", "flag", Greeting);
  registerMenu("selfCheck", "stethoscope", SelfCheck);
  promptWith(showPoll);
  guardWorld();
  onWorldChange(refreshTracker);
  followRenames();
  for (const register of [
    watchWorld,
    // It comes before `watchTokens` and `watchDoors`, so that what it holds is not also sent to the referee.
    watchPause,
    watchTokens,
    watchNewTokens,
    watchDoors,
    watchRooms,
    watchCover,
    watchDangers,
    watchTurns,
    drawEffects,
    drawAftermath,
    drawScorches,
    drawMarkers,
    drawStandings,
    addInterfaceButtons,
    shelveCompendiums,
    offerCreation,
    addHudActions,
    announceCards,
    watchChatLog,
    watchFavors,
    watchCardButtons,
    playCards,
    watchDice,
    directAnimations,
    integrateItemPiles,
    shareKeys,
    watchShift,
  ])
    register();
  for (const rules of RULE_SETS) uiOf(rules).setUp?.();
});

Hooks.once("ready", () => {
  openSocket();
  joinTabs();
  resume();
  void clearInterruptedRun();
  void preloadTemplates();
  void preloadSounds();
  welcomePlayers();
  void greet();
  void offerUpdate();
});

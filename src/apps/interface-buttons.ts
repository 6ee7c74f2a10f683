import { localizerInPlay, rulesInPlay } from "../models/settings.ts";
import { notify, SYSTEM, translator } from "../models/system.ts";
import { subtypeOf } from "../rules/subtypes.ts";
import type { Blanks } from "../text/translator.ts";
import { api } from "./api.ts";
import { onWorldChange } from "./base.ts";
import { copyRoom } from "./copying/copy.ts";
import { uiOf } from "./rule-set-ui.ts";
import { Spreadsheets } from "./tools/spreadsheets.ts";
import { openUpdate } from "./tools/updating.ts";
import { isDeclaring } from "./turns.ts";

/* The system's buttons in Foundry's own interface. */

export function addButton(
  parent: Element | null,
  name: string,
  label: string,
  icon: string,
  onClick: () => unknown,
): void {
  parent?.querySelector(`[data-mw="${name}"]`)?.remove();
  const button = Object.assign(document.createElement("button"), { type: "button", className: "mw-entrance" });
  const picture = Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}`, inert: true });
  button.dataset.mw = name;
  button.append(picture, ` ${label}`);
  button.addEventListener("click", ({ detail }) => {
    // The second click of a double click does nothing.
    if (detail < 2) onClick();
  });
  parent?.append(button);
}

function panelName(): string | undefined {
  return "openPanel" in uiOf(rulesInPlay()) ? sayInPlay("panel") : undefined;
}

const sayInPlay = (key: string, blanks?: Blanks): string => localizerInPlay().say(key, blanks);

/** A button at the top of Actors, which shows everyone the day and its period. */
function addCampaignButton(): void {
  let header: Element | null = null;
  const draw = (): void => {
    const time = uiOf(rulesInPlay()).campaign?.time();
    const label = time && sayInPlay("Campaign.button", { time });
    const shown = header?.querySelector('[data-mw="campaign"]');
    if (!label) shown?.remove();
    else if (shown?.textContent?.trim() !== label)
      addButton(header, "campaign", label, "calendar-days", () => api.openCampaign());
  };
  Hooks.on("renderActorDirectory", (_directory, element) => {
    header = element.querySelector(".header-actions");
    draw();
  });
  onWorldChange(draw);
}

async function makeMacro(uuid: string, slot: number): Promise<void> {
  const item = await fromUuid(uuid);
  if (!(item instanceof Item) || !subtypeOf(item)) return;
  if (!game.user.can("MACRO_SCRIPT")) return notify("warn", translator()("MW.Refusal.noMacros"));
  const command = `game.mazeworld.use(${JSON.stringify(uuid)}, undefined, ${JSON.stringify(item.name)});`;
  const existing = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const macro = existing ?? (await Macro.create({ name: item.name, type: "script", img: item.img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function addInterfaceButtons(): void {
  addCampaignButton();
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools ?? {};
    const addTool = (name: string, title: string, icon: string, onChange: () => void): void => {
      const order = Object.keys(tools).length;
      tools[name] = { name, title, icon: `fa-solid fa-${icon}`, order, button: true, visible: true, onChange };
    };
    const title = panelName();
    if (title) addTool(SYSTEM, title, "table-cells-large", () => api.openBattlespace());
    if (uiOf(rulesInPlay()).campaign)
      addTool(`${SYSTEM}Campaign`, sayInPlay("Campaign.title"), "calendar-days", () => api.openCampaign());
    if (game.user.isGM) addTool(`${SYSTEM}Enemies`, translator()("MW.Enemies.title"), "users", api.openEnemies);
    addTool(`${SYSTEM}Copy`, translator()("MW.Copy.title"), "copy", () => void copyRoom());
  });

  Hooks.on("renderCombatTracker", (_tracker, element) => {
    const header = element.querySelector(".combat-tracker-header");
    const title = panelName();
    header?.querySelectorAll("[data-mw]").forEach((button) => button.remove());
    if (title) addButton(header, "panel", title, "table-cells-large", () => api.openBattlespace());
    const { combat } = game;
    if (game.user.isGM && combat?.started)
      addButton(header, "enemies", translator()("MW.Enemies.title"), "users", api.openEnemies);
    if (game.user.isGM && isDeclaring() && combat?.started)
      addButton(header, "resolve", translator()("MW.Button.resolve"), "forward", () => combat.nextRound());
  });

  Hooks.on("renderItemDirectory", (_directory, element) => {
    const open = (): unknown => new Spreadsheets().render({ force: true });
    const header = element.querySelector(".header-actions");
    if (!game.user.isGM) return;
    addButton(header, "spreadsheets", translator()("MW.Setting.spreadsheets.label"), "file-csv", open);
    addButton(header, "update", translator()("MW.Setting.update.label"), "rotate", openUpdate);
  });

  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const { type, uuid } = data as { type?: string; uuid?: string };
    // Only a carried item gets our macro. Foundry makes its own for any other.
    if (type !== "Item" || !uuid?.includes("Actor.") || uuid.startsWith("Compendium.")) return true;
    void makeMacro(uuid, slot);
    return false;
  });
}

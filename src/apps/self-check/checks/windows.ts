import { offering } from "../../../documents/creating.ts";
import { figuresOf } from "../../../models/figures.ts";
import { RULE_SETS } from "../../../rules/registry.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import { parse } from "../../../rules/schema.ts";
import { ITEM_SUBTYPES, type Subtype, subtypeOf } from "../../../rules/subtypes.ts";
import { ActionDialog } from "../../actions/dialog.ts";
import { draftOf } from "../../actions/draft.ts";
import { SOUNDS } from "../../effects/mixer.ts";
import { loadSound } from "../../effects/sounds.ts";
import { comesTrue, holds, same, skip } from "../checking.ts";
import { type Checks, makeCreature, type Stage } from "../stage.ts";

type Window = foundry.applications.api.ApplicationV2.Any;

const MARKUP = "<i>&amp;</i>";

export async function whileOpen(window: Window, look: (element: HTMLElement) => unknown): Promise<void> {
  try {
    await window.render({ force: true });
    await look(window.element);
  } finally {
    await window.close({ animate: false });
  }
}

/** A new creature and a new item of each kind have the rules' own defaults, and their sheets open. */
async function checkSheets(rules: RuleSet): Promise<void> {
  const actor = await makeCreature(rules);
  for (const document of [actor, ...actor.items]) {
    const { name, figures } = subtypeOf(document) as Subtype;
    same({ ...figuresOf(document) }, parse(figures, {}), ["defaults", name]);
    await whileOpen(document.sheet as Window, (element) => {
      const pages = [...element.querySelectorAll<HTMLElement>(".mw-page")].filter(({ offsetHeight }) => offsetHeight);
      same(pages.length, 1, ["pages", name]);
      const fields = [...element.querySelectorAll<HTMLInputElement>("input, select, textarea")];
      same(fields.find((field) => field.name in HTMLFormElement.prototype)?.name ?? "", "", ["shadows", name]);
    });
  }
}

/** A sheet saves the field that was changed, and of a whole form only the picture. */
async function checkEditing({ twin: { actor } }: Stage): Promise<void> {
  const sheet = actor.sheet as Window;
  await whileOpen(sheet, async (element) => {
    const money = (): HTMLInputElement => element.querySelector("[name='system.money']") as HTMLInputElement;
    money().value = "1";
    money().dispatchEvent(new Event("change", { bubbles: true }));
    await comesTrue(() => ({ saved: figuresOf(actor).money === 1, redrawn: money().defaultValue === "1" }));
    money().value = "2";
    element.querySelector("img[data-edit]")?.setAttribute("src", CONST.DEFAULT_TOKEN);
    await sheet.submit();
    same({ img: actor.img, money: figuresOf(actor).money }, { img: CONST.DEFAULT_TOKEN, money: 1 });
  });
}

/** An action's dialog opens, and a name in its list stays text. */
async function checkDialog({ rules, hero, foe }: Stage): Promise<void> {
  await foe.update({ name: MARKUP });
  const intent = { rules, id: "give", by: hero.actor.uuid, preset: { with: hero.actor.items.getName("item")?.id } };
  await whileOpen(new ActionDialog(intent, await draftOf(intent)), (element) =>
    holds({ option: [...element.querySelectorAll("option")].some(({ text }) => text.includes(MARKUP)) }),
  );
}

/** A sheet keeps its elements, and what is open in it, when its document changes. */
async function checkRedrawing({ hero }: Stage): Promise<void> {
  const item = hero.actor.items.getName("item") as Item.Implementation;
  await whileOpen(item.sheet as Window, async (element) => {
    const tray = element.querySelector("details") as HTMLDetailsElement;
    tray.open = true;
    await item.update({ name: MARKUP });
    await comesTrue(() => ({ redrawn: element.querySelector<HTMLInputElement>(".mw-title input")?.value === MARKUP }));
    holds({
      kept: tray.isConnected,
      open: tray.open,
      title: element.querySelector(".window-title")?.textContent.includes(MARKUP),
    });
    await item.update({ name: "item" });
  });
}

async function checkCreating({ rules, hero }: Stage): Promise<void> {
  const { instances } = foundry.applications;
  const before = new Set(instances.values());
  const dialog = (): Window | undefined =>
    [...instances.values()].find((open) => !before.has(open) && open.element?.querySelector("[name=type]"));
  void Item.implementation.createDialog({}, { parent: hero.actor }, offering(ITEM_SUBTYPES, rules));
  try {
    await comesTrue(() => ({ opens: dialog() }));
    const options = dialog()?.element.querySelectorAll<HTMLOptionElement>("[name=type] option") ?? [];
    const ours = ITEM_SUBTYPES.filter((subtype) => subtype.rules === rules).map(({ name }) => name);
    same([...options].map(({ value }) => value).toSorted(), ours.toSorted(), ["types"]);
  } finally {
    await dialog()?.close({ animate: false });
  }
}

export const checks: Checks = {
  redrawing: checkRedrawing,
  creating: checkCreating,
  async sidebar() {
    await comesTrue(() => ({ header: document.querySelector(".combat-tracker-header") }));
    holds({ directory: document.querySelector(".header-actions [data-mw=spreadsheets]") });
    // A card has dark ink. So has the message around it, unless the chat log has gone dark.
    for (const message of document.querySelectorAll(".chat-message:has(.mw-card)"))
      holds({ lightChat: Number(/\d+/.exec(getComputedStyle(message).color)?.[0]) < 128 });
  },
  async sounds() {
    if (game.audio.locked) skip("audio");
    for (const name of Object.keys(SOUNDS)) same(Number((await loadSound(name)).duration) > 0, true, ["loaded", name]);
  },
  editing: checkEditing,
  dialog: checkDialog,
  async sheets() {
    for (const rules of RULE_SETS) await checkSheets(rules);
  },
};

import { SYSTEM } from "../models/system.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

/* The mixin's own type is deeper than the compiler follows, so each base is cast once, here. */
export const Application = HandlebarsApplicationMixin(ApplicationV2) as unknown as typeof ApplicationV2;
export const ActorSheetBase = HandlebarsApplicationMixin(ActorSheetV2) as unknown as typeof ActorSheetV2;
export const ItemSheetBase = HandlebarsApplicationMixin(ItemSheetV2) as unknown as typeof ItemSheetV2;

export type Parts = Record<string, { template: string; scrollable?: string[] }>;

export function template(name: string): string {
  return `systems/${SYSTEM}/templates/${name}.hbs`;
}

/** Parts whose templates are named after them, each keeping its scroll position. */
export function partsIn(folder: string, ...names: string[]): Parts {
  return Object.fromEntries(names.map((name) => [name, { template: template(`${folder}/${name}`), scrollable: [""] }]));
}

const PARTIALS = ["field", "buttons", "inventory", "notes"];
let partials: Promise<unknown> | undefined;

/** Each file of `templates/parts` named above is the partial `mw.<name>`. Wait for this before rendering. */
export function loadPartials(): Promise<unknown> {
  partials ??= foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(PARTIALS.map((name) => [`mw.${name}`, template(`parts/${name}`)])),
  );
  return partials;
}

/** Fetches what the first action needs, which would otherwise wait for the server three times in a row. */
export async function preloadTemplates(): Promise<void> {
  const names = ["card", "dialogs/fields", "dialogs/forecast", "dialogs/footer", "dialogs/odds"];
  await Promise.all([loadPartials(), foundry.applications.handlebars.loadTemplates(names.map(template))]);
}

/** Renders only some parts of a window. */
export function renderParts(
  application: foundry.applications.api.ApplicationV2.Any,
  ...parts: string[]
): Promise<unknown> {
  return application.render({ parts });
}

/** Asks a yes-or-no question. The lines are text. */
export async function confirm(title: string, lines: string[], yes: string): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title },
    classes: [SYSTEM, "mw-confirm"],
    position: { width: 420 },
    content: lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join(""),
    yes: { label: yes },
    no: { label: "MW.Button.cancel" },
  });
  return answer === true;
}

const watchers = new Set<() => void>();

/** Calls back, a moment after anything that an encounter is read from has changed. Returns the way to stop. */
export function onWorldChange(callback: () => void): () => void {
  watchers.add(callback);
  return () => watchers.delete(callback);
}

let announce: (() => void) | undefined;

export function worldChanged(): void {
  announce ??= foundry.utils.debounce(() => watchers.forEach((callback) => callback()), 20);
  announce();
}

export function watchWorld(): void {
  for (const name of ["Actor", "Item", "Token", "Scene", "Region", "Wall", "Combat", "Combatant"] as const) {
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${name}`, worldChanged);
  }
  Hooks.on("canvasReady", worldChanged);
}

import { SYSTEM } from "../models/system.ts";
import { watchInputs } from "./forms/inputs.ts";
import { renameShadowing } from "./forms/names.ts";
import { confirmOnEnter } from "./keys.ts";
import { ignoreSecondClicks, watchClicks } from "./clicks.ts";
import { identify, redraw } from "./redraw.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

type Base = foundry.applications.api.ApplicationV2;
type RenderOptions = Parameters<Base["_configureRenderOptions"]>[0];
type Drawn = Record<string, HTMLElement>;

/** The mixin's own type is deeper than the compiler follows, so these are the members that are used here. */
declare class Templated extends ApplicationV2 {
  readonly parts: Drawn;
  protected override _renderHTML(context: object, options: object): Promise<Drawn>;
  protected override _replaceHTML(result: Drawn, content: HTMLElement, options: object): void;
}

/**
 * A window of Handlebars parts that a redraw changes in place, where Foundry would replace them. Its elements last,
 * so add listeners in `_onFirstRender`, never in `_onRender`.
 */
function redrawnInPlace<T>(Plain: T): T {
  const Parent = HandlebarsApplicationMixin(Plain as typeof ApplicationV2) as unknown as typeof Templated;
  class InPlaceApplication extends Parent {
    #pendingClick: (() => Promise<unknown> | undefined) | undefined;

    /** Foundry keeps the first title unless it is given another. */
    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      options.window = { title: this.title, ...options.window };
    }

    protected override async _renderHTML(context: object, options: RenderOptions): Promise<Drawn> {
      const result = await super._renderHTML(context, options);
      await this.#pendingClick?.();
      return result;
    }

    protected override _replaceHTML(result: Drawn, content: HTMLElement, options: RenderOptions): void {
      if (options.isFirstRender) {
        watchInputs(content);
        ignoreSecondClicks(content);
        this.#pendingClick = watchClicks(content);
      }
      const added: Drawn = {};
      for (const [id, fresh] of Object.entries(result)) {
        const [shown, scope] = [this.parts[id], `${this.id} ${id}`];
        renameShadowing(fresh);
        if (shown && content.contains(shown)) redraw(shown, fresh, scope);
        else {
          identify(fresh, scope);
          added[id] = fresh;
        }
      }
      super._replaceHTML(added, content, options);
    }
  }
  return InPlaceApplication as T;
}

export const Application = redrawnInPlace(ApplicationV2);
export const ActorSheetBase = redrawnInPlace(ActorSheetV2);
export const ItemSheetBase = redrawnInPlace(ItemSheetV2);

export type Parts = Record<string, { template: string; scrollable?: string[] }>;

export function template(name: string): string {
  return `systems/${SYSTEM}/templates/${name}.hbs`;
}

/** Parts whose templates are named after them, each keeping its scroll position. */
export function partsIn(folder: string, ...names: string[]): Parts {
  return Object.fromEntries(names.map((name) => [name, { template: template(`${folder}/${name}`), scrollable: [""] }]));
}

const PARTIALS = ["room-notes", "field", "buttons", "inventory", "attacks", "attack-rows", "kind", "notes", "charges"];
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

/** Shows the window with this id, making it if it is not open. */
export function openOnce(id: string, make: () => foundry.applications.api.ApplicationV2.Any, focus?: string): void {
  const shown = (foundry.applications.instances.get(id) ?? make()).render({ force: true });
  if (focus) void shown.then(({ element }) => element.querySelector<HTMLElement>(focus)?.focus());
}

/** Renders only some parts of a window. */
export function renderParts(
  application: foundry.applications.api.ApplicationV2.Any,
  ...parts: string[]
): Promise<unknown> {
  return application.render({ parts });
}

/** The options of a `DialogV2` that shows lines of text. Enter presses its default button, and `signal` closes it. */
export function plainDialog(title: string, lines: string[], signal?: AbortSignal) {
  return {
    window: { title },
    classes: [SYSTEM, "mw-confirm"],
    position: { width: 420 },
    content: lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join(""),
    render: (_event: Event, dialog: Base) => {
      ignoreSecondClicks(dialog.element);
      // Foundry would focus the default button next (foundryvtt#12895).
      const preferred = dialog.element.querySelector("[autofocus]");
      preferred?.removeAttribute("autofocus");
      preferred?.classList.add("mw-default");
      confirmOnEnter(dialog.element, ".mw-default");
      dialog.element.focus();
      signal?.addEventListener("abort", () => void dialog.close());
    },
  };
}

const asking = new Set<string>();

/** Shows lines of text until they are dismissed, unless they are already shown. */
export async function inform(title: string, lines: string[]): Promise<void> {
  if (asking.has(title)) return;
  asking.add(title);
  await foundry.applications.api.DialogV2.prompt({
    ...plainDialog(title, lines),
    ok: { label: "MW.Button.ok" },
  }).finally(() => asking.delete(title));
}

interface ConfirmOptions {
  /** What the other button says. */
  no?: string;
  /** Closes it with a no. */
  signal?: AbortSignal;
}

/** Asks a yes-or-no question. The lines are text. If the same question is already open, the answer is no. */
export async function confirm(
  title: string,
  lines: string[],
  yes: string,
  { no = "MW.Button.cancel", signal }: ConfirmOptions = {},
): Promise<boolean> {
  const question = JSON.stringify([title, lines]);
  if (asking.has(question)) return false;
  asking.add(question);
  const answer = await foundry.applications.api.DialogV2.confirm({
    ...plainDialog(title, lines, signal),
    yes: { label: yes },
    no: { label: no },
  }).finally(() => asking.delete(question));
  return answer === true;
}

const watchers = new Set<() => unknown>();

/**
 * Calls back a moment after any document that an encounter is read from has changed.
 * Returns a function that stops it.
 */
export function onWorldChange(callback: () => unknown): () => void {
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
  Hooks.on("pauseGame", worldChanged);
  Hooks.on("mazeworld.ownership", worldChanged);
}

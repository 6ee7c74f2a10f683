import { h, parseHTML } from "../../shared/dom.ts";
import type { Data } from "../../shared/protocol.ts";
import { strict } from "../session.ts";
import { fromUuid } from "../world.ts";

export function getDragEventData(event: DragEvent): Data {
  try {
    return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data;
  } catch {
    return {};
  }
}

export function setDragData(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** Turns `@UUID[…]{…}` into links and drops secrets. As in Foundry, it does not sanitise. */
export async function enrichHTML(content: string | null, { secrets = false } = {}): Promise<string> {
  let html = content ?? "";
  for (const [match, uuid, text] of html.matchAll(/@UUID\[([^\]]+)\](?:{([^}]+)})?/g)) {
    const target = await fromUuid(uuid);
    const attributes = { class: target ? "content-link" : "content-link broken", "data-uuid": uuid, draggable: "true" };
    html = html.replace(match, () => h("a", attributes, text ? parseHTML(text) : (target?.name ?? uuid)).outerHTML);
  }
  const root = h("div", {}, parseHTML(html));
  if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return root.innerHTML;
}

export const TextEditor = strict("TextEditor", {
  implementation: strict("TextEditor.implementation", { getDragEventData, enrichHTML }),
});

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Record<string, (selector?: string | null) => boolean>;
  callbacks?: Record<string, (event: DragEvent) => unknown>;
}

export class DragDrop {
  static implementation = DragDrop;

  constructor(readonly config: DragDropConfig = {}) {}

  /** Handlers are assigned rather than added, so binding again does not pile them up. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.config;
    const canDrag = permissions.dragstart?.(dragSelector) ?? true;
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragstart = (event) => {
        callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const canDrop = permissions.drop?.(dropSelector) ?? true;
    const targets =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    const handle = (event: DragEvent): void => {
      event.preventDefault();
      callbacks[event.type]?.(event);
    };
    for (const element of targets) element.ondragover = element.ondrop = canDrop ? handle : null;
    return this;
  }
}

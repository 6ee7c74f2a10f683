export type Child = Node | string | false | null | undefined;
type Attribute = string | number | boolean | null | undefined | ((event: never) => unknown);

/** Builds an element. Strings become text, never markup; an `on…` attribute becomes a listener. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export const icon = (classes: string): HTMLElement => h("i", { class: classes, "aria-hidden": "true" });

export function iconButton(
  classes: string,
  label: string,
  attributes: Record<string, Attribute> = {},
): HTMLButtonElement {
  const labelled = { type: "button", class: "icon", "aria-label": label, "data-tooltip-text": label };
  return h("button", { ...labelled, ...attributes }, icon(classes));
}

export function select(
  choices: Record<string, string>,
  chosen: string,
  attributes: Record<string, Attribute>,
): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  return h("select", attributes, ...options);
}

export function parseHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

/** Follows one press of the pointer, giving how far it has moved since it went down. */
export function followPointer(
  start: PointerEvent,
  onMove: (dx: number, dy: number) => void,
  onEnd?: (dx: number, dy: number) => void,
): void {
  const listening = new AbortController();
  const { signal } = listening;
  const offset = (event: PointerEvent) => [event.clientX - start.clientX, event.clientY - start.clientY] as const;
  addEventListener("pointermove", (event) => onMove(...offset(event)), { signal });
  addEventListener("pointercancel", () => (listening.abort(), onEnd?.(0, 0)), { signal });
  addEventListener("pointerup", (event) => (listening.abort(), onEnd?.(...offset(event))), { signal });
}

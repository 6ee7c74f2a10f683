import { memoize } from "es-toolkit";
import { Idiomorph } from "idiomorph";
import { isInUse, showFault, takeSaved } from "./forms/inputs.ts";

/* A window is drawn again by changing its elements in place, so that focus, caret, scrolling and presses go on. */

type TextBox = HTMLInputElement | HTMLTextAreaElement;

const TEXT_BOX = "input:not([type=checkbox], [type=radio], [type=file]), textarea";
/** What the user changes in these is in no attribute. */
const CONTROL = "input, select, option, textarea";
/** These `data-*` attributes change between drawings. All others identify their element. */
const CHANGING_DATA = ["data-intent", "data-row", "data-label"];
/** Foundry, the sheets or the user set these after a part is drawn. */
const SET_LATER = ["data-application-part", "draggable", "tabindex", "role"];

let lastId = 0;
const idFor = memoize((_key: string) => `mw-${++lastId}`);

/** The elements that came from our templates. */
const drawn = new WeakSet<Element>();
const elementsIn = (parent: Element): Element[] => [...parent.querySelectorAll("*")];

/** Modules add their elements after each render. If one stayed, the redraw could reuse it, with its listeners, as ours. */
function removeAdded(part: Element): void {
  for (const element of elementsIn(part))
    if (!drawn.has(element) && !elementsIn(element).some((inner) => drawn.has(inner))) element.remove();
}

/** What tells an element from its like, if anything does. */
function marksOf(element: Element): string {
  let marks = element.getAttribute("name") ?? "";
  if (/^(checkbox|radio|submit)$/.test(element.getAttribute("type") ?? ""))
    marks += `=${element.getAttribute("value")}`;
  for (const name of element.getAttributeNames())
    if (name.startsWith("data-") && !CHANGING_DATA.includes(name)) marks += ` ${name}=${element.getAttribute(name)}`;
  return marks;
}

/** Gives each input, button and row an id that it keeps from one drawing to the next. */
export function identify(part: Element, scope: string): void {
  const seen = new Map<string, number>();
  const visit = (parent: Element, within: string): void => {
    for (let element = parent.firstElementChild; element; element = element.nextElementSibling) {
      drawn.add(element);
      const own = marksOf(element);
      if (own && (!element.id || element.id.startsWith("mw-"))) {
        const key = `${scope} ${within} ${element.tagName} ${own}`;
        seen.set(key, (seen.get(key) ?? 0) + 1);
        element.id = idFor(`${key} ${seen.get(key)}`);
      }
      visit(element, own || within);
    }
  };
  visit(part, "");
}

/**
 * A list's inputs are named by row number.
 * When rows go, this renumbers the rest, so that each keeps what is typed in it.
 */
function followRows(shown: HTMLElement, fresh: HTMLElement, scope: string): void {
  const rowsOf = (list: Element | null) => [...(list?.querySelectorAll<HTMLElement>(":scope > * > [data-row]") ?? [])];
  for (const list of shown.querySelectorAll<HTMLElement>("fieldset[data-field]")) {
    const rows = rowsOf(list);
    const remaining = rowsOf(fresh.querySelector(`[data-field="${CSS.escape(list.dataset.field ?? "")}"]`));
    if (rows.length <= remaining.length) continue;
    for (const row of rows) {
      const [from = "", to = ""] = [row.dataset.field, remaining[0]?.dataset.field];
      if (row.dataset.row === remaining[0]?.dataset.row) remaining.shift();
      else row.remove();
      for (const element of [row, ...row.querySelectorAll("*")]) {
        for (const attribute of element.attributes)
          if (attribute.value.startsWith(from)) attribute.value = attribute.value.replace(from, to);
      }
    }
    identify(shown, scope);
  }
}

/** Updates a text box. Its value changes only if the drawn value has changed or a save has ended. The caret stays. */
function redrawText(box: TextBox, fresh: TextBox): void {
  const { value, selectionStart, selectionEnd } = box;
  const hasNewValue = takeSaved(box) || box.defaultValue !== fresh.defaultValue;
  if (!hasNewValue && box.isEqualNode(fresh)) return;
  for (const name of box.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "style") box.removeAttribute(name);
  }
  for (const { name, value: wanted } of fresh.attributes) {
    if (box.getAttribute(name) !== wanted) box.setAttribute(name, wanted);
  }
  if (box.defaultValue !== fresh.defaultValue) box.defaultValue = fresh.defaultValue;
  if (!hasNewValue || value === fresh.value) return;
  box.value = fresh.value;
  if (box.ownerDocument.activeElement !== box) return;
  // A number box does not tell where its caret is.
  if (selectionEnd === null || (selectionStart === 0 && selectionEnd === value.length)) box.select();
  else box.setSelectionRange(selectionStart, selectionEnd);
}

const callbacks = {
  beforeNodeMorphed(shown: Element, fresh: Node): boolean {
    if (shown.nodeType !== Node.ELEMENT_NODE) return true;
    if (isInUse(shown)) return false;
    if (!shown.matches(CONTROL)) return !!shown.querySelector(CONTROL) || !shown.isEqualNode(fresh);
    if (!shown.matches(TEXT_BOX)) return true;
    redrawText(shown as TextBox, fresh as TextBox);
    return false;
  },
  afterNodeMorphed(shown: Element, fresh: Node): void {
    const [select, { value }] = [shown, fresh] as [HTMLSelectElement, HTMLSelectElement];
    if (select.nodeName === "SELECT" && select.value !== value) select.value = value;
  },
  beforeAttributeUpdated: (name: string, _element: Element, change: string): boolean =>
    name !== "open" && !(change === "remove" && SET_LATER.includes(name)),
};

/** Makes a part that is on screen look like its fresh drawing. */
export function redraw(shown: HTMLElement, fresh: HTMLElement, scope: string): void {
  const focused = shown.ownerDocument.activeElement as HTMLElement;
  const hadFocus = shown.contains(focused);
  // Moving or removing a focused input fires `change` and `focusout`, which must not save it.
  const listening = new AbortController();
  for (const type of ["change", "focusout"])
    shown.ownerDocument.addEventListener(type, (event) => event.stopPropagation(), {
      capture: true,
      signal: listening.signal,
    });
  try {
    removeAdded(shown);
    followRows(shown, fresh, scope);
    identify(fresh, scope);
    void Idiomorph.morph(shown, fresh, { restoreFocus: false, callbacks });
    for (const element of elementsIn(shown)) drawn.add(element);
    shown.querySelectorAll("input, select, textarea").forEach(showFault);
    if (hadFocus) focused.focus({ preventScroll: true });
  } finally {
    listening.abort();
  }
}

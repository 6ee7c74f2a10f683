import { sharedLocalizer } from "../../models/system.ts";
import type { Reason } from "../../rules/reason.ts";

/* Which inputs a person is using, and why what one holds is refused. `redraw.ts` goes by both. */

const typedIn = new WeakSet<Element>();
const saving = new WeakMap<Element, number>();
const saved = new WeakSet<Element>();
const unsaved = new WeakSet<Element>();
const faults = new WeakMap<Element, string>();

/** It holds something that has not been saved yet. */
export function isInUse(input: Element): boolean {
  return typedIn.has(input) || unsaved.has(input) || !!saving.get(input);
}

/** Keeps redraws off an input until its save is over. The next one then shows what is stored. */
export async function whileSaving<T>(input: Element, save: Promise<T>): Promise<T> {
  saving.set(input, (saving.get(input) ?? 0) + 1);
  try {
    return await save;
  } finally {
    saving.set(input, (saving.get(input) ?? 1) - 1);
    saved.add(input);
  }
}

/** Whether a save of this input has ended since the last call. */
export const takeSaved = (input: Element): boolean => saved.delete(input);

/** Leaves a text in its box, to be saved again when the box is next left. */
export const keepTyped = (input: Element): void => void unsaved.add(input);

/** Puts back what a box held before it was typed in, so that leaving it saves nothing. */
export function discardTyped(input: HTMLInputElement): void {
  typedIn.delete(input);
  input.value = input.defaultValue;
  refuse(input, undefined);
}

/** Resets every input to what was last drawn. Call it when code, and not the user, has changed the values. */
export function showAsDrawn(form: HTMLElement): void {
  HTMLFormElement.prototype.reset.call(form);
  checkNumbers(form);
}

/** Shows beside an input why it is refused, until it is typed in again. With no text, removes the message. */
export function refuse(input: Element, text: string | undefined): void {
  if (text) faults.set(input, text);
  else faults.delete(input);
  showFault(input);
}

export function showFault(input: Element): void {
  const [text, id] = [faults.get(input), `${input.id}-fault`];
  input.parentElement?.querySelector(`#${CSS.escape(id)}`)?.remove();
  for (const [name, value] of Object.entries({ "aria-invalid": "true", "aria-describedby": id })) {
    if (text) input.setAttribute(name, value);
    else input.removeAttribute(name);
  }
  const note = text && Object.assign(document.createElement("span"), { id, className: "mw-fault", textContent: text });
  if (note) input.parentElement?.append(note);
}

function reasonIn({ validity, valueAsNumber: received, min, max, step }: HTMLInputElement): Reason | undefined {
  if (validity.badInput) return { code: "notNumber" };
  if (validity.valueMissing) return { code: "emptyField" };
  if (validity.rangeUnderflow) return { code: "outOfRange.min_value", data: { received, expected: Number(min) } };
  if (validity.rangeOverflow) return { code: "outOfRange.max_value", data: { received, expected: Number(max) } };
  if (!validity.stepMismatch) return undefined;
  const size = Number(step || 1);
  return { code: size === 1 ? "outOfRange.integer" : "offStep", data: { received, step: size } };
}

/** Refuses each number that is missing or out of its box's range, and returns those boxes. */
export function checkNumbers(element: HTMLElement): HTMLInputElement[] {
  return [...element.querySelectorAll<HTMLInputElement>("input[type=number]")].filter((input) => {
    const reason = reasonIn(input);
    refuse(input, reason && sharedLocalizer().reason(reason));
    return reason;
  });
}

/** A browser set to English drops a decimal comma, so that 1,5 would become 15. */
function typeCommaAsPoint(event: InputEvent): void {
  const input = event.target as HTMLInputElement;
  if (input.type !== "number" || !event.data?.includes(",")) return;
  if (!(0.5).toLocaleString(game.i18n.lang).includes(",")) return;
  event.preventDefault();
  input.ownerDocument.execCommand("insertText", false, event.data.replace(",", "."));
}

/** Follows what is typed in one window. */
export function watchInputs(content: HTMLElement): void {
  const on = (type: string, listener: (input: HTMLInputElement, event: Event) => unknown): void =>
    content.addEventListener(type, (event) => listener(event.target as HTMLInputElement, event), { capture: true });
  content.addEventListener("beforeinput", typeCommaAsPoint);
  on("input", (input) => {
    typedIn.add(input);
    refuse(input, undefined);
  });
  on("focusin", (input) => unsaved.has(input) && typedIn.add(input));
  on("change", (input) => [typedIn, unsaved].forEach((inputs) => inputs.delete(input)));
  // Retyping the old text fires no `change`, but it must be saved: the stored figure may have changed meanwhile.
  on("focusout", (input) => {
    if (typedIn.has(input) && input.ownerDocument.activeElement !== input)
      input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  // The browser's own message would be in the browser's language.
  on("invalid", (_input, event) => {
    event.preventDefault();
    checkNumbers(content)[0]?.focus();
  });
}

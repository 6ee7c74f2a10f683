import { h } from "../../shared/dom.ts";
import type { Data } from "../../shared/protocol.ts";
import { randomID } from "../utils.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function cast(value: string, type: string | undefined): unknown {
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

/** A cleared number input gives `null` (foundryvtt#13804). */
function valueOf(control: Control): unknown {
  const type = control.dataset.dtype ?? (["number", "range"].includes(control.type) ? "Number" : undefined);
  if (control instanceof HTMLSelectElement && control.multiple) {
    return [...control.selectedOptions].map(({ value }) => cast(value, type));
  }
  if (control.type !== "checkbox") return cast(control.value, type);
  const { checked } = control as HTMLInputElement;
  if (!control.hasAttribute("value") || type === "Boolean") return checked;
  return checked ? cast(control.value, type) : null;
}

/** Every enabled, named control of a form, as a flat object. Controls that share a name give an array. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super(form);
    const controls = [...form.querySelectorAll<Control>(":is(input, select, textarea)[name]:not([name=''])")].filter(
      (control) => (disabled || !control.matches(":disabled")) && (readonly || !control.hasAttribute("readonly")),
    );
    for (const name of new Set(controls.map((control) => control.name))) {
      const named = controls.filter((control) => control.name === name);
      const radio = named[0]?.type === "radio";
      const values = named.filter((control) => !radio || control.matches(":checked")).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    }
  }
}

export function formGroup(label: string, control: HTMLElement, hint?: string): HTMLElement {
  control.id ||= randomID();
  return h(
    "div",
    { class: "form-group" },
    h("label", { for: control.id }, label),
    h("div", { class: "form-fields" }, control),
    hint && h("p", { class: "hint" }, hint),
  );
}

import { h, select } from "../../shared/dom.ts";
import type { Data } from "../../shared/protocol.ts";
import { configOf } from "../config.ts";
import type { WriteOptions } from "../entities/database.ts";
import type { Document } from "../entities/document.ts";
import { i18n, t } from "../i18n.ts";
import { DialogV2 } from "./dialog.ts";
import { formGroup } from "./form.ts";

export async function askToCreate(
  Class: typeof Document,
  data: Data,
  options: WriteOptions,
  types = Class.TYPES.filter((type) => type !== "base"),
): Promise<Document | null | undefined> {
  const { typeLabels } = configOf(Class.documentName);
  const choices = Object.fromEntries(types.map((type) => [type, i18n.localize(typeLabels[type] ?? type)]));
  const kind = i18n.localize(`DOCUMENT.${Class.documentName}`);
  const content = h(
    "div",
    {},
    formGroup(t("Name"), h("input", { type: "text", name: "name", value: data.name as string, autofocus: true })),
    types.length > 0 && formGroup(t("Type"), select(choices, String(data.type), { name: "type" })),
  );
  const title = t("Create", { kind });
  const answer = (await DialogV2.input({ window: { title }, content, ok: { label: title } })) as Data | null;
  if (!answer) return null;
  const name = answer.name || choices[String(answer.type)] || kind;
  return Class.create({ ...data, ...answer, name }, { renderSheet: true, ...options });
}

export async function askToDelete(document: Document): Promise<unknown> {
  const content = h("div", {}, h("p", {}, t("DeleteQuestion", { name: document.name })));
  return (await DialogV2.confirm({ window: { title: t("Delete") }, content })) && document.delete();
}

import { ACTOR_KINDS, type ActorKind } from "../../../../rules/actor-kinds.ts";
import type { Character } from "../../../../text/gcs/character.ts";
import type { Localizer } from "../../../../text/localizer.ts";
import { Form, type FormField, type Values } from "../../../forms/form.ts";
import { askFields } from "../../../forms/prompt.ts";
import { clashesOf, likeness, type Update } from "./writing.ts";

/** One creature's kind is soon changed on its sheet. That of several is asked. Nothing, if the user gives up. */
export async function kindFor({ length: count }: Character[], localizer: Localizer): Promise<ActorKind | undefined> {
  if (count < 2) return "character";
  const ask = (entered?: Values) => {
    const form = new Form(localizer, {}, entered);
    return { kind: form.oneOf("actorKind", ACTOR_KINDS, "character"), fields: form.fields };
  };
  const [title, text] = [localizer.say("Gcs.title"), localizer.say("Gcs.kindOfAll", { count })];
  const entered = await askFields({ title, text, fields: ask().fields, confirm: localizer.say("Import.import") });
  return entered && ask(entered).kind;
}

/** For each update, the keys of the clashes that are to go the file's way. Nothing, if the user gives up. */
export async function clashesTaken(updates: Update[], localizer: Localizer): Promise<string[][] | undefined> {
  const fields = updates.flatMap((update, index): FormField[] => {
    const clashes = clashesOf(update, localizer);
    const options = clashes.map(({ key, text, isNews }) => ({ value: key, label: text, checked: isNews }));
    return options.length ? [{ kind: "checks", name: `taken${index}`, label: update.actor.name, options }] : [];
  });
  const stranger = updates.find(({ actor, character }) => !likeness(actor, character));
  if (!fields.length && !stranger) return [];
  const text = [
    stranger && localizer.say("Gcs.replaceText", { name: stranger.actor.name, other: stranger.character.name }),
    fields.length && localizer.say("Gcs.clashesText"),
  ];
  const entered = await askFields({
    title: localizer.say("Gcs.title"),
    text: text.filter(Boolean).join(" "),
    fields,
    classes: ["mw-gcs-clashes"],
    confirm: localizer.say(stranger ? "Gcs.replace" : "Import.import"),
  });
  return entered && updates.map((_, index) => (entered[`taken${index}`] as string[] | undefined) ?? []);
}

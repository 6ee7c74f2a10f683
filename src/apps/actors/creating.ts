import { figuresFor, newActorData, pictureFor } from "../../models/actor-kinds.ts";
import { rulesInPlay } from "../../models/settings.ts";
import { translator } from "../../models/system.ts";
import { ACTOR_KINDS, type ActorKind } from "../../rules/actor-kinds.ts";
import { iconPath } from "../../rules/icons.ts";
import { localizerFor } from "../../text/formatters.ts";
import { reporting } from "../actions/sending.ts";
import { Form, type Values } from "../forms/form.ts";
import { askFields } from "../forms/prompt.ts";
import { uiOf } from "../rule-set-ui.ts";

/** Enemies are made several in a row. */
let lastKind: ActorKind = "character";

/** Takes the place of Foundry's Create Actor dialog, whose only choice would be the one subtype of the rules in play. */
export async function askToCreateActor(
  data: { name?: string; folder?: string | null } = {},
  options: { pack?: string | null } = {},
): ReturnType<typeof Actor.createDialog> {
  const rules = rulesInPlay();
  const localizer = localizerFor(rules, translator());
  const folders = options.pack ? [] : game.folders.filter(({ type }) => type === "Actor");
  const folderOptions = folders.map(({ id, name }) => ({ value: id ?? "", label: name }));
  const read = (entered?: Values) => {
    const form = new Form(localizer, {}, entered);
    return {
      fields: form.fields,
      name: form.text("actorName", data.name).trim(),
      kind: form.oneOf("actorKind", ACTOR_KINDS, lastKind),
      outfit: uiOf(rules).askOutfit?.(form, rules, localizer),
      folder: folders.length
        ? form.selectOrNone("folder", localizer.say("Actors.noFolder"), folderOptions, data.folder ?? "")
        : data.folder,
    };
  };
  const title = localizer.say("Actors.create");
  const entered = await askFields({ title, fields: read().fields, confirm: title, classes: ["mw-create-actor"] });
  if (!entered) return null;

  const { name: typed, kind, outfit, folder } = read(entered);
  lastKind = kind;
  const name = typed || localizer.label("actorKind", kind);
  const created = await reporting(localizer, async () => {
    const { icon, system, items = [] } = (await outfit?.()) ?? {};
    const img = icon ? iconPath(icon) : pictureFor(rules, kind);
    const figures = { ...figuresFor(rules, kind), ...rules.kindFigure?.starts[kind], ...system };
    const made = { ...newActorData(rules, kind, name, img), system: figures, items };
    // What the caller gave, such as a picture, wins over the defaults.
    const merged = foundry.utils.mergeObject(made, { ...data, name, folder: folder ?? null });
    return Actor.implementation.create(merged as Actor.CreateData, { renderSheet: true, ...options });
  });
  return created ?? null;
}

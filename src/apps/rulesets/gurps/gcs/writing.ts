import { maxBy } from "es-toolkit";
import { newActorData, pictureFor } from "../../../../models/actor-kinds.ts";
import { creatureOf, itemOf, newItemData } from "../../../../models/figures.ts";
import type { ActorKind } from "../../../../rules/actor-kinds.ts";
import { Refusal } from "../../../../rules/reason.ts";
import type { Creature } from "../../../../rules/rulesets/gurps/figures.ts";
import { gurps } from "../../../../rules/rulesets/gurps/index.ts";
import { LIMITS } from "../../../../rules/schema.ts";
import { subtypeOf } from "../../../../rules/subtypes.ts";
import { identityOf } from "../../../../text/csv/catalogue.ts";
import type { Character } from "../../../../text/gcs/character.ts";

type Actor = Actor.Implementation;

export const mayUpload = (): boolean => game.user.can("FILES_UPLOAD");

/** Foundry's server saves a data URL as a file, and refuses it from one who may not upload. */
const portraitOf = ({ portrait }: Character): string => (mayUpload() ? portrait : "");

/** What a later import needs, to find the actor and to tell what has changed in GCS from what was changed here. */
function traceOf(character: Character, items: string[], portrait = portraitOf(character).length) {
  const { id, name, file, figures } = character;
  return { mazeworld: { gcs: { id, name, file, notes: figures.notes, portrait, items } } };
}

/** 0 for another character. Copies of a sheet share its id, so the name or the file's name must agree too. */
export function likeness({ flags }: Actor, { id, name, file }: Character): number {
  const last = flags.mazeworld?.gcs;
  return last?.id === id ? 2 * Number(last.name === name) + Number(last.file === file) : 0;
}

/** The actor of this user's that an earlier import of the character made, and is not one of the `taken`. */
export function actorFor(character: Character, taken: Pick<Set<Actor>, "has">): Actor | undefined {
  const alike = game.actors.filter(
    (actor) => !!likeness(actor, character) && actor.isOwner && !taken.has(actor) && subtypeOf(actor)?.rules === gurps,
  );
  return maxBy(alike, (actor) => likeness(actor, character) + Number(!actor._source._stats.duplicateSource) / 2);
}

export async function createActors(characters: Character[], kind: ActorKind): Promise<Actor[]> {
  const data = characters.map((character) => {
    const items = character.items.map((item) => ({ ...newItemData(gurps, item), _id: foundry.utils.randomID() }));
    const made = newActorData(gurps, kind, character.name, portraitOf(character) || pictureFor(gurps, kind));
    const ids = items.map(({ _id: id }) => id);
    return { ...made, system: character.figures, items, flags: traceOf(character, ids) };
  });
  return (await Actor.implementation.createDocuments(data as Actor.CreateData[])) as Actor[];
}

/** Items that the last import brought and the file no longer has are deleted. Gives the ids of the file's. */
async function updateItems(actor: Actor, { items }: Character): Promise<string[]> {
  const held = new Map(actor.items.map((item) => [identityOf(itemOf(item)), item]));
  const [created, changed, ids]: [object[], object[], string[]] = [[], [], []];
  for (const item of items) {
    const [namesake, data] = [held.get(identityOf(item)), newItemData(gurps, item) as { system: object }];
    const id = namesake?.id ?? foundry.utils.randomID();
    ids.push(id);
    if (namesake) changed.push({ _id: id, system: data.system });
    else created.push({ ...data, _id: id });
  }
  const last = actor.flags.mazeworld?.gcs;
  // The armour that a sheet wore before its first import would add to the DR that GCS calculated.
  for (const item of last ? [] : actor.items)
    if (itemOf(item).type === "armor" && !ids.includes(item.id ?? ""))
      changed.push({ _id: item.id, system: { worn: false } });
  const gone = last?.items.filter((id) => actor.items.has(id) && !ids.includes(id)) ?? [];
  if (gone.length) await actor.deleteEmbeddedDocuments("Item", gone);
  if (changed.length) await actor.updateEmbeddedDocuments("Item", changed as Item.UpdateData[]);
  if (created.length) await actor.createEmbeddedDocuments("Item", created as Item.CreateData[], { keepId: true });
  return ids;
}

/** Its wounds stay, and so do a name, a picture and notes that were changed here and not in GCS. */
export async function updateActor(actor: Actor, character: Character): Promise<void> {
  const { name, figures } = character;
  const last = actor.flags.mazeworld?.gcs;
  const { hp, maxHp, notes } = creatureOf<Creature>(actor);
  const own = notes.replace(last?.notes ?? "", "").trim();
  const joined = last?.notes === figures.notes ? notes : `${figures.notes}\n\n${own}`.trim();
  const img = portraitOf(character);
  const isNewPicture = img && img.length !== last?.portrait;
  const tokenFollows = isNewPicture && !actor.isToken && actor.prototypeToken.texture.src === actor.img;
  const update = {
    ...(name !== last?.name && { name }),
    ...(isNewPicture && { img }),
    ...(tokenFollows && { prototypeToken: { texture: { src: img } } }),
    system: { ...figures, hp: figures.maxHp - (maxHp - hp), notes: joined.slice(-LIMITS.prose) },
    flags: traceOf(character, await updateItems(actor, character), img.length || (last?.portrait ?? 0)),
  };
  await actor.update(update as Actor.UpdateData);
  if (creatureOf<Creature>(actor).maxHp !== figures.maxHp) throw new Refusal("notSaved");
}

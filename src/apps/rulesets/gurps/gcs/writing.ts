import { maxBy, partition } from "es-toolkit";
import { newActorData, pictureFor } from "../../../../models/actor-kinds.ts";
import { creatureOf, newItemData } from "../../../../models/figures.ts";
import { SYSTEM } from "../../../../models/system.ts";
import { unlinkedActors } from "../../../../referee/reading/tokens.ts";
import type { ActorKind } from "../../../../rules/actor-kinds.ts";
import { Refusal } from "../../../../rules/reason.ts";
import type { Creature } from "../../../../rules/rulesets/gurps/figures.ts";
import { gurps } from "../../../../rules/rulesets/gurps/index.ts";
import { LIMITS } from "../../../../rules/schema.ts";
import { subtypeOf } from "../../../../rules/subtypes.ts";
import type { Character } from "../../../../text/gcs/character.ts";
import { type Brought, type Clash, Merge, statsOf } from "../../../../text/gcs/merging.ts";
import type { Localizer } from "../../../../text/localizer.ts";

type Actor = Actor.Implementation;

/** A file's character, and the actor that it is to go onto. */
export interface Update {
  actor: Actor;
  character: Character;
}

export const mayUpload = (): boolean => game.user.can("FILES_UPLOAD");

/** Foundry's server saves a data URL as a file, and refuses it from one who may not upload. */
const portraitOf = ({ portrait }: Character): string => (mayUpload() ? portrait : "");

/** What a later import needs, to find the actor and to tell what has changed in GCS from what was changed here. */
function traceOf(character: Character, brought: Brought, portrait = portraitOf(character).length) {
  const { id, name, file, figures } = character;
  // As text, since an update would merge an object with the last import's.
  return { mazeworld: { gcs: { id, name, file, notes: figures.notes, portrait, brought: JSON.stringify(brought) } } };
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
    const { name, figures } = character;
    const byId = Object.fromEntries(character.items.map((item) => [foundry.utils.randomID(), item]));
    const items = Object.entries(byId).map(([_id, item]) => ({ ...newItemData(gurps, item), _id }));
    const made = newActorData(gurps, kind, name, portraitOf(character) || pictureFor(gurps, kind));
    const flags = traceOf(character, { stats: statsOf({ name, ...figures }), items: byId });
    return { ...made, system: figures, items, flags };
  });
  return (await Actor.implementation.createDocuments(data as Actor.CreateData[])) as Actor[];
}

function mergeOf({ actor, character }: Update, localizer: Localizer, taken: string[] = []): Merge {
  const last = actor.flags.mazeworld?.gcs;
  const sheet = { ...creatureOf<Creature>(actor), name: actor.name };
  const tools = { localizer, takes: (key: string) => taken.includes(key), newId: () => foundry.utils.randomID() };
  return new Merge(sheet, last && JSON.parse(last.brought), character, tools);
}

function hasNewPortrait({ actor, character }: Update): boolean {
  const { length } = portraitOf(character);
  return !!length && length !== actor.flags.mazeworld?.gcs?.portrait;
}

/** One of the system's own icons is no loss. */
const hasPortrait = ({ img }: Actor): boolean => !!img && !img.startsWith(`systems/${SYSTEM}/`);

/** What the file would overwrite that was made or changed here. */
export function clashesOf(update: Update, localizer: Localizer): Clash[] {
  const { clashes } = mergeOf(update, localizer);
  const portrait = { key: "img", text: localizer.say("Gcs.newPortrait"), isNews: true };
  return hasNewPortrait(update) && hasPortrait(update.actor) ? [...clashes, portrait] : clashes;
}

async function updateItems(actor: Actor, { items, gone }: Merge): Promise<void> {
  const data = Object.entries(items).map(([_id, item]) => ({ ...newItemData(gurps, item), _id }));
  const [changed, created] = partition(data, ({ _id: id }) => actor.items.has(id));
  if (gone.length) await actor.deleteEmbeddedDocuments("Item", gone);
  if (changed.length) await actor.updateEmbeddedDocuments("Item", changed as Item.UpdateData[]);
  if (created.length) await actor.createEmbeddedDocuments("Item", created as Item.CreateData[], { keepId: true });
}

/** The file's text, followed by whatever was added here to that of the last import. */
function withOwnWords(here: string, last: string, filed: string): string {
  return last === filed ? here : `${filed}\n\n${here.replace(last, "").trim()}`.trim().slice(-LIMITS.prose);
}

/** A token that is not linked holds its own HP once it is hurt, and takes its full HP from its actor. */
function woundsOfTokens(actor: Actor): [token: Actor, lost: number][] {
  return (actor.isToken ? [] : unlinkedActors(actor)).map((token) => [token, lostBy(token)]);
}

function lostBy(actor: Actor): number {
  const { hp, maxHp } = creatureOf<Creature>(actor);
  return maxHp - hp;
}

/** Its wounds stay, and so does whatever was changed here, but for the clashes that are `taken`. */
export async function updateActor(update: Update, localizer: Localizer, taken: string[]): Promise<void> {
  const { actor, character } = update;
  const { figures } = character;
  const [last, here] = [actor.flags.mazeworld?.gcs, creatureOf<Creature>(actor)];
  const merge = mergeOf(update, localizer, taken);
  const { name, thrown, fired, cast, ...stats } = merge.stats;
  const img = portraitOf(character);
  const takesPortrait = hasNewPortrait(update) && (!hasPortrait(actor) || taken.includes("img"));
  const tokenFollows = takesPortrait && !actor.isToken && actor.prototypeToken.texture.src === actor.img;
  const system = {
    ...stats,
    skills: { thrown, fired, cast },
    hp: Number(stats.maxHp) - lostBy(actor),
    notes: withOwnWords(here.notes, last?.notes ?? "", figures.notes),
    estimates: here.estimates.filter((field) => !(field in figures)),
  };
  const wounds = woundsOfTokens(actor);
  await updateItems(actor, merge);
  await actor.update({
    name,
    ...(takesPortrait && { img }),
    ...(tokenFollows && { prototypeToken: { texture: { src: img } } }),
    system,
    flags: traceOf(character, merge.brought, img.length || (last?.portrait ?? 0)),
  } as Actor.UpdateData);
  if (creatureOf<Creature>(actor).maxHp !== stats.maxHp) throw new Refusal("notSaved");
  for (const [token, lost] of wounds)
    if (token.isOwner && lostBy(token) !== lost)
      await token.update({ system: { hp: creatureOf<Creature>(token).maxHp - lost } } as Actor.UpdateData);
}

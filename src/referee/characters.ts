import { omit, uniqBy } from "es-toolkit";
import { newActorData } from "../models/actor-kinds.ts";
import { creatureOf, itemOf, newItemData } from "../models/figures.ts";
import { houseOf } from "../models/house.ts";
import { creatureRules } from "../models/piles.ts";
import { rulesInPlay } from "../models/settings.ts";
import { notify, sharedLocalizer } from "../models/system.ts";
import type { Creation, Offer } from "../rules/creation.ts";
import { Refusal } from "../rules/reason.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { subtypeOf } from "../rules/subtypes.ts";
import { stockOf } from "./importing/arriving.ts";
import { compendiumDocuments } from "./reading/compendiums.ts";
import type { Reply, RequestOf } from "./requests.ts";
import { inWriteQueue } from "./writing/write-queue.ts";

/* A player may not create actors, nor read the creatures' compendium, so the referee does both for them. */

/** The creatures that are a user's own. It goes by ownership, which a player cannot edit as they can a flag. */
function charactersOf(rules: RuleSet, { id }: User.Implementation): Actor.Implementation[] {
  const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return game.actors.filter((actor) => creatureRules(actor) === rules && actor.ownership[id ?? ""] === OWNER);
}

/** The rules in play for making a character, if this user may make one. */
export function creationFor(user: User.Implementation): Creation {
  const rules = rulesInPlay();
  const { creation } = rules;
  if (!creation) throw new Refusal("noCreation");
  const most = user.isGM ? Infinity : creation.mostOwned(houseOf(rules));
  if (!most) throw new Refusal("creationForbidden");
  if (charactersOf(rules, user).length >= most) throw new Refusal("enoughCharacters", { most });
  return creation;
}

/** The compendiums' entries, and those of the world that the GM shows to every player. The world's win by name. */
async function offerOf(rules: RuleSet, creation: Creation): Promise<Offer> {
  const isShown = (each: Actor.Implementation | Item.Implementation): boolean =>
    subtypeOf(each)?.rules === rules &&
    (each.ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER &&
    !each.hasPlayerOwner;
  const [packed, stock] = await Promise.all([compendiumDocuments(rules, "creatures", Actor), stockOf(rules)]);
  const creatures = [...game.actors.filter(isShown), ...packed].map((actor) => ({
    ...creatureOf(actor),
    img: actor.img ?? "",
  }));
  const items = [...game.items.filter(isShown).map((item) => itemOf(item)), ...stock];
  return {
    species: uniqBy(creatures.filter(creation.isSpecies), ({ name }) => name),
    items: uniqBy(items.filter(creation.isOffered), ({ name }) => name),
  };
}

export async function offerTo(sender: User.Implementation): Promise<Reply> {
  return { status: "done", offer: await offerOf(rulesInPlay(), creationFor(sender)) };
}

async function create(id: string, asked: RequestOf<"character">, sender: User.Implementation, owner: string) {
  const [rules, creation] = [rulesInPlay(), creationFor(sender)];
  const made = creation.make(await offerOf(rules, creation), asked.choices, houseOf(rules), asked.force);
  const data = {
    ...newActorData(rules, "character", made.name, made.img),
    _id: id,
    system: omit(made, ["name", "img", "items", "team", "hidden"]),
    items: Object.values(made.items).map((item) => newItemData(rules, item)),
    ownership: owner ? { [owner]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {},
  };
  const actor = await Actor.implementation.create(data as Actor.CreateData, { keepId: true });
  if (!actor) throw new Refusal("notSaved");
  if (!sender.isGM) notify("info", sharedLocalizer().say("Creation.made", { player: sender.name, name: actor.name }));
  return actor;
}

/** The actor takes the request's id, so a request that is sent again makes no second one. */
export function makeCharacter(id: string, asked: RequestOf<"character">, sender: User.Implementation): Promise<Reply> {
  if (!sender.isGM && (asked.force || asked.player)) throw new Refusal("gmOnly");
  return inWriteQueue(async () => {
    const player = sender.isGM ? game.users.get(asked.player) : sender;
    const actor = game.actors.get(id) ?? (await create(id, asked, sender, player?.id ?? ""));
    if (!actor.testUserPermission(player ?? sender, "OWNER")) throw new Refusal("notOwner");
    if (player && !player.character) await player.update({ character: id });
    return { status: "done", actor: id };
  });
}

import { dispositionOf } from "../../../../models/actor-kinds.ts";
import { creatureOf } from "../../../../models/figures.ts";
import { isPile } from "../../../../models/piles.ts";
import { iconPath } from "../../../../rules/icons.ts";
import type { Creature } from "../../../../rules/rulesets/mazeworld/creature.ts";
import { mazeworld } from "../../../../rules/rulesets/mazeworld/index.ts";
import { worthOfGear } from "../../../../rules/rulesets/mazeworld/trade/prices.ts";
import { isOpen, isShop } from "../../../../rules/rulesets/mazeworld/trade/shops.ts";
import { subtypeName } from "../../../../rules/subtypes.ts";
import { viewedScene } from "../../../actions/situation.ts";
import { saveFigures } from "../../../forms/saving.ts";
import { buttonsAt } from "../button-places.ts";
import type { Situation } from "../form-fields.ts";
import { shopWords } from "./view.ts";
import { mayVisit, ShopWindow } from "./window.ts";

/** What a new shop can pay with, should the GM limit it. */
const FIRST_TILL = 2000;

/** The shops that this user may visit: those of the world, and the unlinked tokens in view that keep one of their own. */
function shopsToVisit(): Actor.Implementation[] {
  const unlinked = viewedScene()?.tokens.contents.flatMap(({ actorLink, actor }) => (!actorLink && actor) || []);
  return [...game.actors.contents, ...(unlinked ?? [])].filter(mayVisit);
}

export function shopButtons(shops = shopsToVisit()): object[] {
  return shops.map((shop) => {
    const keeper = creatureOf<Creature>(shop);
    const open = keeper.shop.service === "hospital" ? "hospital" : "store";
    return {
      uuid: shop.uuid,
      icon: isOpen(keeper) ? open : "lock",
      label: shopWords().say("Shop.visit", { name: shop.name }),
    };
  });
}

export function visitShop(_event: PointerEvent, { dataset }: HTMLElement): void {
  ShopWindow.open(dataset.shop ?? "", dataset.customer);
}

export async function keepShop(keeper: Actor.Implementation): Promise<void> {
  if (!(await saveFigures(keeper, { "shop.service": "store" }))) ShopWindow.open(keeper.uuid);
}

export async function createShop(): Promise<void> {
  const [name, img] = [shopWords().say("Shop.newName"), iconPath("game-icons:shop")];
  const prototypeToken = { name, actorLink: true, disposition: dispositionOf("neutral"), texture: { src: img } };
  const system = { shop: { service: "store" }, money: FIRST_TILL };
  const data = { name, img, type: subtypeName(mazeworld, "creature"), system, prototypeToken };
  const made = await Actor.implementation.create(data as Actor.CreateData);
  if (made) ShopWindow.open(made.uuid);
}

/** What stands beside the money on a sheet. A shopkeeper's leads to its own shop, and any other's to those that are open. */
export function purseOf(here: Situation & { creature: Creature }, actor: Actor.Implementation): object {
  const { localizer, creature } = here;
  const gear = worthOfGear(creature);
  const acts = actor.isOwner && !actor.pack && !isPile(actor);
  const shops = isShop(creature)
    ? [actor].filter(mayVisit)
    : shopsToVisit().filter((shop) => isOpen(creatureOf<Creature>(shop)));
  return {
    worth: localizer.say("Shop.worth", { gear, total: gear + creature.money }),
    buttons: acts ? buttonsAt("purse", here) : [],
    shops: acts ? shopButtons(shops) : [],
    customer: actor.uuid,
    canKeep: acts && game.user.isGM && !isShop(creature) && !actor.hasPlayerOwner,
  };
}

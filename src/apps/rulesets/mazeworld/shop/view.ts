import { compact, uniq } from "es-toolkit";
import { isCharacter } from "../../../../models/actor-kinds.ts";
import { creatureOf } from "../../../../models/figures.ts";
import { houseOf } from "../../../../models/house.ts";
import { creatureRules } from "../../../../models/piles.ts";
import { translator } from "../../../../models/system.ts";
import { readFor } from "../../../../referee/reading/encounter.ts";
import { userOf } from "../../../../referee/reading/knowledge.ts";
import { actorOf } from "../../../../referee/reading/placement.ts";
import { attempt, Refusal } from "../../../../rules/reason.ts";
import type { CommandOf } from "../../../../rules/rulesets/mazeworld/commands.ts";
import type { Creature } from "../../../../rules/rulesets/mazeworld/creature.ts";
import type { House } from "../../../../rules/rulesets/mazeworld/house.ts";
import { mazeworld as rules } from "../../../../rules/rulesets/mazeworld/index.ts";
import { termsOf } from "../../../../rules/rulesets/mazeworld/trade/shops.ts";
import { viewFor } from "../../../../rules/view.ts";
import { localizerFor } from "../../../../text/formatters.ts";
import { rehearse, viewedScene } from "../../../actions/situation.ts";
import { figureFields } from "../../../forms/figures.ts";
import type { FormField, Note } from "../../../forms/form.ts";
import { billView } from "./bill.ts";
import { type Basket, counterOf, stockRows, type Visit } from "./counter.ts";
import { shelvesOf } from "./shelves.ts";

/** What a user has chosen in a shop's window. `customer` and `patient` are UUIDs. */
export interface Choices {
  page: string;
  customer: string;
  patient: string;
  /** The kind of ware that a long list shows. */
  kind: string;
  sought: string;
  basket: Basket;
  /** The lines of the bill that are not wanted. */
  declined: Set<string>;
}

export const shopWords = () => localizerFor(rules, translator());

/** Those who pass a test, of the characters and of the one with this UUID, which comes first. */
function party(uuid: string, test: (actor: Actor.Implementation) => boolean): Actor.Implementation[] {
  const actors = uniq(compact([actorOf(uuid), game.user.character, ...game.actors.filter(isCharacter)]));
  return actors.filter((actor) => creatureRules(actor) === rules && test(actor));
}

function choiceOf(actors: Actor.Implementation[]) {
  const options = actors.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const byName = options.toSorted((one, other) => one.label.localeCompare(other.label));
  return { value: actors[0]?.uuid ?? "", name: actors[0]?.name, options: byName, several: actors.length > 1 };
}

/** The GM's inputs. An empty box shows the house figure that serves in its place. */
function termFields(shop: Actor.Implementation, { keeper, house }: Visit): FormField[] {
  const [group] = figureFields<Creature>(shop, ["shop"]);
  const usual: Record<string, number> = { "system.shop.markup": house.shopMarkup, "system.shop.pays": house.shopPays };
  const fields = [...(group?.fields ?? []), ...figureFields<Creature>(shop, keeper.shop.endless ? [] : ["money"])];
  return fields.flatMap((field) =>
    field.name === "system.shop.open" ? [] : { ...field, placeholder: usual[field.name]?.toString() },
  );
}

/** Why the referee would refuse a deal, if it would. */
function objectionTo(command: CommandOf<"trade" | "treat">): Refusal | undefined {
  const result = attempt(() => {
    const { encounter } = readFor(rules, command, viewedScene()?.id ?? undefined);
    return rehearse({ rules, encounter }, command);
  });
  return result instanceof Refusal ? result : undefined;
}

/** All that a shop's window shows, and the command that its button sends. */
export function shopView(shop: Actor.Implementation, choices: Choices) {
  const [localizer, gm, keeper] = [shopWords(), game.user.isGM, creatureOf<Creature>(shop)];
  const customers = party(choices.customer, (actor) => actor.isOwner && actor !== shop);
  const [customer] = customers.map((actor) => creatureOf<Creature>(actor));
  const visit: Visit = { localizer, keeper, customer, house: houseOf(rules) as House };
  const treats = keeper.shop.service === "hospital";
  const pages = compact([gm && "stock", treats && "treat", "buy", "sell"]);
  const page = pages.find((each) => each === choices.page) ?? pages[0];

  const by = customers[0]?.uuid ?? "";
  const patients = party(choices.patient || by, (actor) => actor.isOwner || actor.hasPlayerOwner);
  const [patient] = page === "treat" ? patients : [];
  const { knowsFigures } = viewFor(userOf(game.user), rules, () => false);
  const bill = patient && billView(visit, creatureOf<Creature>(patient), choices.declined, knowsFigures(patient.uuid));
  const counter = counterOf(visit, choices.basket);
  const { due, lines } = bill ?? counter;
  const deal = { by, shop: shop.uuid, limit: due };
  const chosen = bill ? bill.chosen : lines.length > 0;
  const command: CommandOf<"trade" | "treat"> = bill
    ? { do: "treat", ...deal, at: patient.uuid, only: bill.only }
    : { do: "trade", ...deal, buy: counter.buy, sell: counter.sell };
  const objection = customer && chosen ? objectionTo(command) : undefined;

  const notes: Note[] = lines.map((text) => ({ level: "info", text }));
  const warning = customer ? objection && localizer.reason(objection.reason) : localizer.say("Shop.noCustomer");
  if (warning) notes.push({ level: "warning", text: warning });
  const rows = page === "stock" ? stockRows(visit) : counter.rows[page === "sell" ? "sell" : "buy"];
  const terms = { ...termsOf(keeper, visit.house), money: keeper.money };
  return {
    command: customer && chosen && (!objection || (gm && objection.reason.overridable)) ? command : undefined,
    gm,
    img: shop.img,
    keeper: { name: keeper.name, ...keeper.shop },
    about: localizer.say(keeper.shop.endless ? "Shop.pays" : "Shop.paysFromTill", terms),
    pages: pages.map((id) => ({ id, label: localizer.say(`Shop.page.${id}`), shown: id === page })),
    stocking: page === "stock",
    treating: page === "treat",
    terms: page === "stock" ? termFields(shop, visit) : [],
    sought: choices.sought,
    ...shelvesOf(localizer, page === "treat" ? [] : rows, choices),
    empty: localizer.say(rows.length ? "Shop.nothingFound" : `Shop.empty.${page}`),
    customer: choiceOf(customers),
    patient: choiceOf(patients),
    bill,
    notes,
    purse:
      customer &&
      localizer.say(chosen && !objection ? "Shop.purseAfter" : "Shop.purse", {
        money: customer.money,
        left: customer.money - due,
      }),
    confirm: localizer.say(due < 0 ? "Shop.receive" : "Shop.pay", { price: Math.abs(due) }),
  };
}

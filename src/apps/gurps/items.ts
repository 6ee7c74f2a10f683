import { compact, upperFirst } from "es-toolkit";
import { radiiOf } from "../../rules/gurps/damage.ts";
import type { Creature, Explosive, Item } from "../../rules/gurps/figures.ts";
import { parseDamage } from "../../rules/gurps/notation.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import { canChangeHands } from "../../rules/shared/inventory.ts";
import { radiiText, yardsText } from "../../text/gurps/index.ts";
import type { Voice } from "../../text/voice.ts";
import type { Offer } from "../face.ts";

export const ACTION: Record<Explosive["delivery"], string> = {
  thrown: "throw",
  fired: "fire",
  cast: "cast",
  planted: "plant",
};

export function looseActions(item: Item): Offer[] {
  return item.type === "explosive" ? [{ id: "explode", preset: { damage: item.damage, name: item.name } }] : [];
}

export function itemActions(item: Item, { object }: Creature): Offer[] {
  const delivery = item.type === "explosive" ? item.delivery : undefined;
  const ids = [
    delivery && !object && ACTION[delivery],
    delivery === "planted" && !object && "detonate",
    delivery !== "cast" && canChangeHands(item) && "give",
  ];
  return [...compact(ids).map((id) => ({ id })), ...looseActions(item)];
}

type Fact = { field: string; text: string };

/** Damage that cannot be read may have been stored by a macro, and says here what is wrong with it. */
function explosiveFacts({ damage, range }: Explosive, voice: Voice): Fact[] {
  const read = attempt(() => parseDamage(damage));
  if (read instanceof Refusal) return [{ field: "damage", text: voice.reason(read.reason) }];
  return [
    { field: "damage", text: damage },
    ...(read.perEnergy ? [] : [{ field: "damage", text: upperFirst(radiiText(voice, radiiOf(read))) }]),
    ...(range ? [{ field: "range", text: voice.say("Fact.range", { yards: yardsText(voice, range) }) }] : []),
  ];
}

export function itemFacts(item: Item, voice: Voice): Fact[] {
  if (item.type === "explosive") return explosiveFacts(item, voice);
  if (item.type !== "armor") return [];
  return [
    { field: "dr", text: voice.say("Fact.dr", { dr: item.dr }) },
    { field: "locations", text: voice.words.list(item.locations.map((each) => voice.label("location", each))) },
    { field: "worn", text: voice.say(item.worn ? "Fact.worn" : "Fact.notWorn") },
  ].filter(({ text }) => text);
}

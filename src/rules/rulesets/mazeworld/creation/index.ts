import { pickBy } from "es-toolkit";
import type { Creation, Pictured } from "../../../creation.ts";
import { Refusal } from "../../../reason.ts";
import { parse } from "../../../schema.ts";
import type { Creature } from "../creature.ts";
import type { House } from "../house.ts";
import type { Item } from "../items.ts";
import { isWare } from "../trade/prices.ts";
import { Choices, type Design, designOf, isTrait } from "./choices.ts";
import { outfitOf } from "./outfitting.ts";
import { faultsOf, pursesOf } from "./spending.ts";
import { pointsAfter, skillsOffered } from "./training.ts";

/** The character that a design comes to, whether or not the rules allow it. */
export function characterOf(design: Design): Pictured<Creature> {
  const { species, traits } = design;
  const trained = Object.fromEntries(Object.keys(design.skills).map((skill) => [skill, pointsAfter(design, skill)]));
  const items = [...Object.values(species.items), ...traits, ...outfitOf(design)];
  return {
    ...species,
    name: design.name.trim() || species.name,
    img: design.img || species.img,
    species: species.name,
    traitPoints: 0,
    skillPoints: { ...species.skillPoints, ...pickBy(trained, (points) => points > 0) } as Creature["skillPoints"],
    money: Math.max(0, pursesOf(design).gear),
    items: Object.fromEntries(items.entries()),
  };
}

export const CREATION: Creation<Creature, Item, House> = {
  isSpecies: ({ traitPoints }) => traitPoints > 0,
  isOffered: (item) => isTrait(item) || isWare(item) || item.type === "detonator",
  mostOwned: ({ creation }) => creation.mostOwned,
  make(offer, choices, house, force) {
    const design = designOf(offer, parse(Choices, choices), house);
    const offered = skillsOffered(design);
    const stray = Object.keys(design.skills).find((skill) => !offered.includes(skill));
    if (stray !== undefined) throw new Refusal("notOffered", { name: stray });
    const [fault] = force ? [] : faultsOf(design);
    if (fault) throw new Refusal(fault.reason.code, fault.reason.data, { overridable: true });
    return characterOf(design);
  },
};

import { compact } from "es-toolkit";
import type { Explosive, Item } from "../../../rules/rulesets/mazeworld/items.ts";
import { isPlate } from "../../../rules/rulesets/mazeworld/plates.ts";
import type { Localizer } from "../../../text/localizer.ts";
import type { Fact, FieldOf } from "../../rule-set-ui.ts";
import { traitFacts } from "./trait-facts.ts";
import { roundFacts, weaponFacts, weaponShows } from "./weapon-facts.ts";

export type Field = FieldOf<Item>;
export type MaybeFact = Fact<Item> | false | 0 | "" | undefined;

export interface FactMaker {
  fact: (field: Field, key?: string, blanks?: object) => MaybeFact;
  labelled: (field: Field) => Fact<Item>;
}

/** The facts of the items that are neither weapons nor explosives. */
const PLAIN_FACTS: Field[] = [
  "worn",
  "raised",
  "armorClass",
  "blastResistant",
  "fireRetardant",
  "plateCarrier",
  "gasImmune",
  "nightVision",
  "relievesPain",
  "closesWounds",
  "restoresBlood",
  "removesVenom",
  "healsLimb",
  "surgery",
  "rag",
  "nutrition",
  "hydration",
  "inebriation",
];

const ONLY_OF_PLATES: Field[] = ["plateHp", "platePain"];
const NOT_OF_PLATES: Field[] = [
  "slot",
  "armorClass",
  "covers",
  "resists",
  "proof",
  "fireRetardant",
  "blocksFace",
  "plateCarrier",
];

export function itemFacts(item: Item, localizer: Localizer): Fact<Item>[] {
  if (item.type === "trait") return traitFacts(item, localizer);
  const figures: Record<string, unknown> = item;
  /** `Fact.<key>`, if the field has a value. The item's fields are its blanks. */
  const fact = (field: Field, key: string = field, blanks = {}): MaybeFact =>
    !!figures[field] && { field, text: localizer.say(`Fact.${key}`, { ...localizer.blanks(item), ...blanks }) };
  const labelled = (field: Field): Fact<Item> => ({ field, text: localizer.label(field, String(figures[field])) });
  const explosive = ({ explosion, cloud, modes, projectiles }: Explosive): MaybeFact[] => [
    fact("dud"),
    ...(explosion === "none" ? [] : [labelled("explosion"), fact("pain"), fact("ldv")]),
    fact("shrapnel"),
    projectiles.count && fact("projectiles", "projectiles", { pieces: projectiles.count }),
    fact("incendiary"),
    fact("flashbang"),
    cloud !== "none" && labelled("cloud"),
    fact("bouncing"),
    fact("recoil"),
    modes.length && { field: "modes", text: localizer.list(modes.map((mode) => localizer.label("modes", mode))) },
    fact("calibre"),
  ];
  if (item.type === "explosive") return compact(explosive(item));
  if (item.type === "weapon") return compact(weaponFacts(item, { fact, labelled }));
  if (item.type === "ammunition") return compact(roundFacts(item, { fact, labelled }));
  if (item.type === "armor" && isPlate(item))
    return compact([
      fact("worn"),
      item.plateHp ? fact("plateHp") : fact("passThrough", "plateBroken"),
      fact("passThrough"),
    ]);
  const uses = "uses" in item ? item.uses : null;
  return compact<MaybeFact>([
    ...PLAIN_FACTS.map((field) => fact(field)),
    "hp" in item && { field: "hp", text: localizer.say("Fact.hp", { hp: item.hp }) },
    item.type === "shield" && item.kind === "special" && labelled("kind"),
    item.type === "gear" &&
      item.holds.length &&
      fact("holds", "holds", { held: localizer.list(item.holds.map(({ name, quantity }) => `${quantity} × ${name}`)) }),
    fact("channel"),
    uses !== null && { field: "uses", text: localizer.say(`Fact.${item.type}Uses`, { count: uses }) },
  ]);
}

export function itemShows(item: Item, field: Field): boolean {
  if (field === "channel" || field === "loadedWith") return false;
  if (item.type === "weapon") return weaponShows(item, field);
  if (item.type === "armor") return !(isPlate(item) ? NOT_OF_PLATES : ONLY_OF_PLATES).includes(field);
  if (item.type === "gear") return field === "uses" ? item.gasImmune : field !== "switchedOn" || item.nightVision;
  if (item.type !== "explosive") return true;
  const shown: Partial<Record<Field, boolean>> = {
    pain: item.explosion !== "none",
    ldv: item.explosion !== "none",
    calibre: item.delivery === "fired",
    recoil: item.delivery === "fired",
    neverDud: item.delivery === "thrown",
    modes: item.delivery === "planted",
    manualPriming: item.modes.includes("pressure"),
    projectiles: item.modes.includes("directional") || item.explosion === "none" || !!item.projectiles.count,
  };
  return shown[field] ?? true;
}

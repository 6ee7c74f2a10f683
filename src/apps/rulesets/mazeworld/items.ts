import { compact } from "es-toolkit";
import type { Explosive, Item, Weapon } from "../../../rules/rulesets/mazeworld/items.ts";
import { isLauncher } from "../../../rules/rulesets/mazeworld/rounds.ts";
import type { Localizer } from "../../../text/localizer.ts";
import type { Fact, FieldOf } from "../../rule-set-ui.ts";
import { traitFacts } from "./trait-facts.ts";

type Field = FieldOf<Item>;
type MaybeFact = Fact<Item> | false | 0 | "" | undefined;

/** The facts of the items that are neither weapons nor explosives. */
const PLAIN_FACTS: Field[] = [
  "worn",
  "raised",
  "calibre",
  "armorClass",
  "blastResistant",
  "fireRetardant",
  "gasImmune",
  "nightVision",
  "relievesPain",
  "closesWounds",
  "restoresBlood",
  "removesVenom",
  "healsLimb",
  "surgery",
  "rag",
];

const GUN_ONLY: Field[] = ["calibre", "capacity", "failure", "jammed"];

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
    modes.length && { field: "modes", text: localizer.list(modes.map((mode) => localizer.label("modes", mode))) },
    fact("calibre"),
  ];
  const weapon = (each: Weapon): MaybeFact[] => [
    fact("jammed"),
    labelled("range"),
    ...(isLauncher(each)
      ? []
      : [
          labelled("damageType"),
          fact("pain", "weaponPain", { pain: Math.max(...Object.values(each.pain)) }),
          fact("ldv"),
        ]),
    each.attacks > 1 && fact("attacks"),
    fact("capacity", each.rounds && each.loadedWith ? "loadedWith" : "capacity", {
      round: each.loadedWith?.name ?? "",
    }),
    !each.capacity && fact("calibre"),
  ];
  if (item.type === "explosive") return compact(explosive(item));
  if (item.type === "weapon") return compact(weapon(item));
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
  if (item.type === "weapon") {
    const ranged = item.range === "ranged" && !item.natural;
    if (field === "rounds" || field === "singleUse") return item.capacity > 0;
    return ranged || !GUN_ONLY.includes(field);
  }
  if (item.type === "gear" && field === "surgery") return item.healsLimb > 0;
  if (item.type === "gear") return field === "uses" ? item.gasImmune : field !== "switchedOn" || item.nightVision;
  if (item.type !== "explosive") return true;
  const shown: Partial<Record<Field, boolean>> = {
    pain: item.explosion !== "none",
    ldv: item.explosion !== "none",
    calibre: item.delivery === "fired",
    neverDud: item.delivery === "thrown",
    modes: item.delivery === "planted",
    manualPriming: item.modes.includes("pressure"),
    projectiles: item.modes.includes("directional") || item.explosion === "none" || !!item.projectiles.count,
  };
  return shown[field] ?? true;
}

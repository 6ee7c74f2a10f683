import { NO_TRAIT_EFFECTS, type TraitEffects } from "../../../rules/rulesets/mazeworld/character-traits.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { carried } from "../../../rules/rulesets/mazeworld/gear.ts";
import type { Item, ItemOf } from "../../../rules/rulesets/mazeworld/items.ts";
import type { Localizer } from "../../../text/localizer.ts";
import { signed } from "../../../text/translator.ts";
import type { Fact } from "../../rule-set-ui.ts";
import { entryWords } from "./entry-words.ts";

/** What a character's trait does. */
function traitEffects(trait: ItemOf<"trait">, localizer: Localizer): Fact<Item>[] {
  return (Object.keys(NO_TRAIT_EFFECTS) as (keyof TraitEffects)[])
    .filter((field) => trait[field] !== NO_TRAIT_EFFECTS[field])
    .map((field) => {
      const by = Number(trait[field]);
      return { field, text: localizer.say(`Trait.${field}`, { by, signed: signed(localizer, by) }) };
    });
}

export const traitPrice = ({ points }: ItemOf<"trait">, localizer: Localizer): string =>
  localizer.say(points > 0 ? "Trait.gives" : "Trait.costs", { count: Math.abs(points) });

export function traitFacts(trait: ItemOf<"trait">, localizer: Localizer): Fact<Item>[] {
  return [...traitEffects(trait, localizer), { field: "points", text: traitPrice(trait, localizer) }];
}

/** One that has no figures is for the GM to play, so its description says what it does. */
export function traitSummary(trait: ItemOf<"trait">, localizer: Localizer): string {
  return (
    traitEffects(trait, localizer)
      .map(({ text }) => text)
      .join(" · ") || entryWords(localizer, trait.description)
  );
}

export function traitRows(creature: Creature, localizer: Localizer): object[] {
  return carried(creature, "trait").map(([id, trait]) => ({
    id,
    name: entryWords(localizer, trait.name),
    img: trait.img,
    facts: traitSummary(trait, localizer),
  }));
}

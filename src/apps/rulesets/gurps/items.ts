import { compact, upperFirst } from "es-toolkit";
import { radiiOf } from "../../../rules/rulesets/gurps/damage.ts";
import type { Explosive, Item } from "../../../rules/rulesets/gurps/figures.ts";
import { parseDamage } from "../../../rules/rulesets/gurps/notation.ts";
import { attempt, Refusal } from "../../../rules/reason.ts";
import { radiiText, yardsText } from "../../../text/rulesets/gurps/index.ts";
import type { Localizer } from "../../../text/localizer.ts";
import type { Fact } from "../../rule-set-ui.ts";

/** Damage that cannot be read may have been stored by a macro, and says here what is wrong with it. */
function explosiveFacts({ damage, range }: Explosive, localizer: Localizer): Fact<Item>[] {
  const read = attempt(() => parseDamage(damage));
  if (read instanceof Refusal) return [{ field: "damage", text: localizer.reason(read.reason) }];
  return compact<Fact<Item> | false | 0>([
    { field: "damage", text: damage },
    !read.perEnergy && { field: "damage", text: upperFirst(radiiText(localizer, radiiOf(read))) },
    range && { field: "range", text: localizer.say("Fact.range", { yards: yardsText(localizer, range) }) },
  ]);
}

export function itemFacts(item: Item, localizer: Localizer): Fact<Item>[] {
  if (item.type === "explosive") return explosiveFacts(item, localizer);
  if (item.type === "detonator" && item.channel) return [{ field: "channel", text: localizer.say("Field.channel") }];
  if (item.type !== "armor") return [];
  const covered = localizer.list(item.locations.map((each) => localizer.label("location", each)));
  return compact<Fact<Item> | false | 0>([
    { field: "dr", text: localizer.say("Fact.dr", { dr: item.dr }) },
    !!covered && { field: "locations", text: covered },
    { field: "worn", text: localizer.say(item.worn ? "Fact.worn" : "Fact.notWorn") },
  ]);
}

import { compact, uniq } from "es-toolkit";
import type { Item, Round } from "../../../rules/rulesets/mazeworld/items.ts";
import { skillOf } from "../../../rules/rulesets/mazeworld/skills.ts";
import type { Localizer } from "../../../text/localizer.ts";
import { type Field, itemFacts } from "./items.ts";

/** What a buyer is told. A gun's damage is its round's, so it is shown as it would be when loaded with `round`. */
export function wareFacts(item: Item, localizer: Localizer, round?: Round | null, omitted: Field[] = []): string[] {
  const texts = (of: Item, test: (field: Field) => boolean = () => true): string[] =>
    itemFacts(of, localizer).flatMap(({ field, text }) => (test(field) ? text : []));
  if (item.type !== "weapon") return texts(item);
  const facts = [
    localizer.label("skill", skillOf(item)),
    ...(round ? texts(round, (field) => field === "pain" || field === "pellets") : []),
    ...texts(item, (field) => !["range", "fireMode", ...omitted].includes(field)),
  ];
  return uniq(compact([...facts, !facts.join().includes(item.calibre) && item.calibre]));
}

import type { Danger, Prognosis, Remedy } from "../rules/prognosis.ts";
import type { Encounter } from "../rules/rule-set.ts";
import { own } from "../rules/schema.ts";
import type { Localizer } from "./localizer.ts";

/** Such as "Bleeds to death in 3 turns", or "Burning: blacks out in about 2 turns, and dies in about 12 turns". */
export function dangerText(
  localizer: Localizer,
  { id, outIn, diesIn }: Danger,
  { dangers, certain }: Prognosis,
): string {
  const when = (count: number): { when: string } => {
    const turns = localizer.say("Count.turns", { count });
    const [now, later] = certain ? ["now", "in"] : ["likelyNow", "inAbout"];
    return { when: localizer.say(`Danger.${count === 1 ? now : later}`, { turns }) };
  };
  if (id === "bleeding" && diesIn && !outIn) return localizer.say("Danger.bleedsOut", when(diesIn));
  if (id === "venom" && diesIn && !outIn) return localizer.say("Danger.diesOfVenom", when(diesIn));
  const danger = localizer.say(`Danger.name.${id}`);
  const out = outIn && localizer.say("Danger.out", when(outIn));
  const dies = diesIn && localizer.say(id === "bleeding" ? "Danger.bleedsOn" : "Danger.dies", when(diesIn));
  const course = out && dies ? localizer.say("Danger.both", { out, dies }) : out || dies;
  if (course) return localizer.say("Danger.line", { danger, course });
  if (localizer.has(`Danger.fate.${id}`))
    return localizer.say("Danger.line", { danger, course: localizer.say(`Danger.fate.${id}`) });
  // One that has no date only because another kills first is not harmless.
  return dangers.some((other) => other.outIn ?? other.diesIn) ? danger : localizer.say("Danger.mild", { danger });
}

/** The most pressing danger, for a row in a panel or a line on a card. */
export function prognosisText(localizer: Localizer, prognosis: Prognosis): string {
  const [first] = prognosis.dangers;
  return first ? dangerText(localizer, first, prognosis) : "";
}

const takenBy = ({ creatures }: Encounter, { by, item, content }: Remedy): string | undefined =>
  content ?? own(own(creatures, by)?.items ?? {}, item)?.name;

/** The action with its item, such as "Use: Bandage". */
export function remedyName(localizer: Localizer, encounter: Encounter, remedy: Remedy): string {
  const action = localizer.say(`Action.${remedy.command.do}`);
  const name = takenBy(encounter, remedy);
  return name ? localizer.say("Dialog.withItem", { action, item: name }) : action;
}

/** Who can do what for the patient `at`. */
export function remedyText(localizer: Localizer, encounter: Encounter, at: string, remedy: Remedy): string {
  const { by, stops, rolls, inReach } = remedy;
  const helper = own(encounter.creatures, by);
  const action = takenBy(encounter, remedy) ?? remedyName(localizer, encounter, remedy);
  const how = rolls ? (stops ? "mayStop" : "maySlow") : stops ? "stops" : "slows";
  const help = localizer.say(`Danger.${by === at ? "self" : "ally"}.${how}`, { name: helper?.name ?? "", action });
  return inReach ? help : localizer.say("Danger.far", { help });
}

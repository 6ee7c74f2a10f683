import { outlookOf } from "../../rules/prognosis.ts";
import type { Encounter, GameEvent, Item, RuleSet } from "../../rules/rule-set.ts";
import { own } from "../../rules/schema.ts";
import { GM, roleOf, thingsIn, viewFor } from "../../rules/view.ts";

/* What a card draws beside the rules' events. Each fact is put on an event, so it reaches only those who may see that. */

function pictureOf(rules: RuleSet, { creatures, rooms }: Encounter, event: GameEvent): string | undefined {
  const user = own(creatures, rules.deedIn(event)?.by ?? ("by" in event ? String(event.by) : event.who));
  const lying = Object.values(rooms).flatMap((room) => thingsIn(rules, room).flatMap(Object.values));
  const items: (Item | undefined)[] = [...Object.values(user?.items ?? {}), ...lying.map(({ item }) => item)];
  return items.find((item) => "item" in event && item?.name === event.item)?.img || undefined;
}

/** The danger that will fell or kill a player's character soonest. The sheet has the rest, and who can help. */
function dangerTo(rules: RuleSet, after: Encounter, id: string): GameEvent["prognosis"] {
  const patient = own(after.creatures, id);
  if (!patient || patient.npc) return undefined;
  const alone = { ...after, creatures: { [id]: patient } };
  const { dangers: [first] = [], certain = true } =
    outlookOf(
      rules,
      alone,
      id,
      viewFor(GM, rules, () => false),
    ) ?? {};
  return first?.outIn || first?.diesIn ? { dangers: [first], certain } : undefined;
}

function withHealth(rules: RuleSet, before: Encounter, after: Encounter, event: GameEvent): GameEvent {
  const [was, is] = [before, after].map(({ creatures }) => {
    const creature = own(creatures, event.who);
    return creature && rules.bars.health?.read(creature);
  });
  if (!was || !is) return event;
  const prognosis = dangerTo(rules, after, event.who ?? "");
  return { ...event, health: { before: was.value, now: is.value, max: is.max }, ...(prognosis && { prognosis }) };
}

/** The first event that names an item gets its picture, and each result its creature's health. */
export function illustrated(rules: RuleSet, before: Encounter, after: Encounter, events: GameEvent[]): GameEvent[] {
  const naming = events.find((event) => "item" in event && event.item && roleOf(rules, event) === "beat");
  const img = naming && (pictureOf(rules, before, naming) ?? pictureOf(rules, after, naming));
  return events.map((event) => {
    if (event === naming && img) return { ...event, img };
    return roleOf(rules, event) === "result" ? withHealth(rules, before, after, event) : event;
  });
}

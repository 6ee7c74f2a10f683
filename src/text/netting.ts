import { netGlimpse } from "../rules/glimpse.ts";
import type { GameEvent, RuleSet } from "../rules/rule-set.ts";

/** Each action's events, with the results of one creature added up in the last of them. */
export function netted(rules: RuleSet, actions: readonly { events: readonly GameEvent[] }[]): GameEvent[][] {
  const latest = new Map<string, GameEvent>();
  const counted = new Set<GameEvent>();
  const addedUp = (event: GameEvent): GameEvent => {
    const key = `${event.type} ${event.who}`;
    const earlier = latest.get(key);
    const net = earlier && (netGlimpse(earlier, event) ?? rules.netOf(earlier, event));
    if (net) counted.add(earlier);
    latest.set(key, net ?? event);
    return net ?? event;
  };
  const added = actions.map(({ events }) => events.map(addedUp));
  return added.map((events) => events.filter((event) => !counted.has(event)));
}

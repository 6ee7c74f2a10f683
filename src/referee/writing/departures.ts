import { outlastsFight } from "../../models/actor-kinds.ts";
import type { Entry } from "../../models/card.ts";
import type { GameEvent } from "../../rules/rule-set.ts";
import { actorOf, type Placement } from "../reading/placement.ts";
import { loosened, wholeOf } from "./entries.ts";

/* A creature that is taken away leaves the map and the tracker. Its actor goes too, unless that outlasts the fight. */

const DEPARTURES = ["takenAway", "leftBehind"];

function deletionOf(
  document: Actor.Implementation | TokenDocument.Implementation | Combatant.Implementation,
  overrides: object = {},
): Entry {
  const before = { ...wholeOf(document), ...overrides };
  return { uuid: document.uuid, name: document.name ?? "", changes: [{ path: "", before }] };
}

/** Adds the deletions to a journal. What is deleted whole needs no other change. */
export function withDepartures(entries: Entry[], events: readonly GameEvent[], placement: Placement): Entry[] {
  const actors = events.flatMap(({ type, who = "" }) => (DEPARTURES.includes(type) && actorOf(who)) || []);
  if (!actors.length) return entries;
  const deletions = actors
    .flatMap((actor) => [placement.tokenOf(actor) ?? [], actor.isToken || outlastsFight(actor) ? [] : actor].flat())
    .map((document) => deletionOf(document));
  const combatants = game.combats.contents
    .flatMap((combat) => combat.combatants.contents)
    .filter(({ actor }) => actors.some(({ uuid }) => uuid === actor?.uuid));
  return [
    ...entries.filter(({ uuid }) => !deletions.some((deletion) => uuid.startsWith(deletion.uuid))),
    // A combatant goes before its token, or Foundry would delete it a second time.
    ...combatants.map((each): Entry => ({ ...loosened(deletionOf(each)), inherited: "apply" })),
    ...deletions,
    // It may come back a moment before its token does, so it brings its own name.
    ...combatants.map((each): Entry => ({ ...loosened(deletionOf(each, { name: each.name })), inherited: "undo" })),
  ];
}

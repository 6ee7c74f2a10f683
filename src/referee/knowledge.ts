import { difference, isPlainObject } from "es-toolkit";
import type { Command, Encounter, RuleSet } from "../rules/rule-set.ts";
import { type User, type View, viewFor } from "../rules/view.ts";
import { stringsIn } from "./reading.ts";
import { actorOf } from "./survey.ts";

/** A Foundry user, as `viewFor` needs one. */
export function userOf(user: globalThis.User.Implementation): User {
  return { gm: user.isGM, observes: (id) => actorOf(id)?.testUserPermission(user, "OBSERVER") ?? false };
}

export function viewOf(user: globalThis.User.Implementation, rules: RuleSet, { creatures }: Encounter): View {
  return viewFor(userOf(user), rules, (id) => !!creatures[id]?.hidden);
}

/** Whether a command names a creature, or something in a room, that its sender may not know of. */
export function namesSecret(command: Command, view: View, encounter: Encounter): boolean {
  if (view.gm) return false;
  const { rooms } = view.encounter({ ...encounter, creatures: {} });
  const idsOf = (known: Encounter["rooms"]): string[] =>
    Object.values(known).flatMap((room) => Object.values(room).filter(isPlainObject).flatMap(Object.keys));
  const hidden = new Set(difference(idsOf(encounter.rooms), idsOf(rooms)));
  return stringsIn(command).some((id) => !view.sees(id) || hidden.has(id));
}

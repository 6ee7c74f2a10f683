import { memoize } from "es-toolkit";
import { wallsOn } from "../../models/levels.ts";
import { setting } from "../../models/settings.ts";
import { referencesIn } from "../../rules/references.ts";
import type { Command, Encounter, RuleSet, Screens } from "../../rules/rule-set.ts";
import { own } from "../../rules/schema.ts";
import { sightIn } from "../../rules/sight.ts";
import { STRANGER, type User, type View, viewFor } from "../../rules/view.ts";
import { locateRoom } from "./rooms.ts";
import { actorOf, Placement } from "./placement.ts";

/** A user who reads a card. */
export interface Viewer extends User {
  id: string;
  owns: (creature: string) => boolean;
}

export const ANYONE: Viewer = { ...STRANGER, id: "", owns: () => false };

export function userOf(user: globalThis.User.Implementation): Viewer {
  const may = (level: "OBSERVER" | "OWNER") =>
    memoize((id: string): boolean => actorOf(id)?.testUserPermission(user, level) ?? false);
  const owns = may("OWNER");
  const disclosure = setting("disclosure");
  return { id: user.id ?? "", gm: user.isGM, observes: may("OBSERVER"), owns, plays: owns, disclosure };
}

/**
 * The reader of what is copied for the whole table. It knows what every player knows, and the figures of those
 * players' creatures that this user may read.
 */
export function everyPlayer(): Viewer {
  const copier = userOf(game.user);
  const plays = memoize((id: string): boolean => !!actorOf(id)?.hasPlayerOwner && copier.observes(id));
  return { ...ANYONE, plays, disclosure: setting("disclosure") };
}

/** Foundry's ordinary restriction of sight. Windows and terrain have lesser ones. */
const OPAQUE = 20;

/**
 * The walls that stop sight. Where the encounter has the same wall, that one is used, since the action may have
 * opened it.
 */
export const screensFor =
  (rules: RuleSet): Screens =>
  (room, walls) => {
    const scene = locateRoom(room)?.scene;
    const scale = scene && new Placement(rules).scale(scene);
    if (!scale) return [];
    const opaque = wallsOn(scene).filter(({ sight }) => sight === OPAQUE);
    return opaque.map((wall) => own(walls, wall.id ?? "") ?? scale.wallOf(wall));
  };

export function viewOf(user: User, rules: RuleSet, encounter: Encounter, pointedAt: string[] = []): View {
  const { isHidden, inSight } = sightIn(rules, encounter, { screens: screensFor(rules), pointedAt });
  return viewFor(user, rules, isHidden, inSight);
}

/** Whether a command names a creature, or something in a room, that its sender may not know of. */
export function namesSecret(rules: RuleSet, command: Command, view: View, encounter: Encounter): boolean {
  const ids = referencesIn(rules.command, command).flatMap(({ id, path }) =>
    path.at(-1) === rules.trade?.shopField ? [] : id,
  );
  return !view.mayName(ids, encounter);
}

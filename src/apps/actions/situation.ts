import { compact } from "es-toolkit";
import { translator } from "../../models/system.ts";
import { userOf, viewOf } from "../../referee/reading/knowledge.ts";
import { readEncounter } from "../../referee/reading/encounter.ts";
import { locateRoom, roomId } from "../../referee/reading/rooms.ts";
import { Dice } from "../../rules/dice.ts";
import { fixedDice } from "../../rules/given-dice.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import { countingIds, type Resolution, resolve } from "../../rules/resolve.ts";
import type { Command, Encounter, GameEvent, RuleSet, Step } from "../../rules/rule-set.ts";
import type { User } from "../../rules/view.ts";
import { localizerFor } from "../../text/formatters.ts";
import type { Situation } from "../rule-set-ui.ts";

/** The scene that this user is looking at. With no canvas, the active one. */
export function viewedScene(): Scene.Implementation | undefined {
  return game.scenes.current ?? game.scenes.active ?? undefined;
}

export interface SituationScope {
  by?: string | undefined;
  room?: string | undefined;
  /** The ids of any other creatures and rooms that matter. */
  named?: readonly (string | undefined)[];
  everyRoom?: boolean;
  redoing?: boolean;
  /** Whose knowledge it is, if not this user's. What this user has targeted then reveals nothing. */
  viewer?: User;
}

export function situationOf<E extends Encounter>(
  rules: RuleSet<E>,
  { by = "", room, named = [], everyRoom = false, redoing = false, viewer }: SituationScope,
): Situation<E> {
  const scene = locateRoom(room ?? "")?.scene ?? viewedScene();
  const targeted = [...(viewer ? [] : game.user.targets)].flatMap(({ actor }) => actor?.uuid ?? []);
  const reading = readEncounter(rules, { scene: scene?.id ?? undefined, named: [by, room, ...named], everyRoom, by });
  const aimedAt = by ? compact(named) : [];
  const view = viewOf(viewer ?? userOf(game.user), rules, reading.encounter, [...targeted, ...aimedAt]);
  const encounter = view.encounter(reading.encounter, aimedAt);
  if (!view.gm) for (const each of Object.values(encounter.rooms)) each.name ||= translator()("MW.Known.noRoom");
  const creature = encounter.creatures[by] as E["creatures"][string] | undefined;
  const first = scene && Object.hasOwn(encounter.rooms, roomId(scene)) ? roomId(scene) : "";
  const targets = targeted.filter((id) => Object.hasOwn(encounter.creatures, id));
  const shownRoom = room ?? creature?.room ?? encounter.creatures[targets[0] ?? ""]?.room ?? first;
  return {
    rules,
    localizer: localizerFor(rules, translator()),
    view,
    encounter,
    by,
    creature,
    room: shownRoom,
    targets,
    redoing,
  };
}

/** The creature that acts. */
export function actorIn<E extends Encounter>({ creature }: Situation<E>): E["creatures"][string] {
  if (!creature) throw new Refusal("creatureGone");
  return creature;
}

/** What the rules would make of a command, with these dice and middling ones for the rest. Nothing is written. */
export function rehearse<E extends Encounter, V extends GameEvent = GameEvent>(
  { rules, encounter }: Pick<Situation<E>, "rules" | "encounter">,
  command: Command,
  dice: Step["dice"] = {},
  force = false,
): (Resolution<E, V> & { dice: number }) | Refusal {
  const given = fixedDice(dice);
  const middling = new Dice((least, most) => Math.ceil((least + most) / 2), {
    next: (wanted) => given.next(wanted),
    strict: false,
  });
  return attempt(() => {
    const resolution = resolve(rules, encounter, command, {
      dice: middling,
      newId: countingIds(),
      force,
    }) as Resolution<E, V>;
    return { ...resolution, dice: middling.log.filter((record) => "total" in record).length };
  });
}

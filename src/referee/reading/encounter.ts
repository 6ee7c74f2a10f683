import { compact } from "es-toolkit";
import { isCharacter } from "../../models/actor-kinds.ts";
import { creatureOf, figuresOf } from "../../models/figures.ts";
import { houseOf } from "../../models/house.ts";
import { worldOf } from "../../models/world.ts";
import { namedByCommand, referencesOfCreature } from "../../rules/named.ts";
import type { Place } from "../../rules/place.ts";
import { attempt } from "../../rules/reason.ts";
import { idsIn } from "../../rules/references.ts";
import type { Command, Creature, Encounter, Room, RuleSet } from "../../rules/rule-set.ts";
import { actorOf, Placement } from "./placement.ts";
import { locateRoom, rawRooms, roomId, storedRooms } from "./rooms.ts";

/** An encounter, and where the tokens stood when it was read. */
export interface Reading<E extends Encounter = Encounter> {
  encounter: E;
  placement: Placement;
}

/** What earlier commands of the same card have changed, by id. It is read in place of what the documents still hold. */
export interface Unwritten {
  creatures: ReadonlyMap<string, Creature>;
  moved: ReadonlyMap<string, Place>;
  /** A room that has been removed has no value. */
  rooms: ReadonlyMap<string, Room | undefined>;
  world?: object | undefined;
}

/** Which scenes to read. A world may have hundreds. */
export interface Scope {
  /** The scene that the sender is looking at. It is read if nothing that is `named` lies on a scene. */
  scene?: string | undefined;
  /** The ids of creatures and rooms. Their scenes are read. */
  named?: readonly (string | undefined)[];
  /** Also read the scenes that are tied to the creature `by`. With no `by`, read every scene and every character. */
  everyRoom?: boolean;
  by?: string | undefined;
  unwritten?: Unwritten | undefined;
}

/** The scene of a room, or of an unlinked token's creature. */
function sceneOf(id: string): Scene.Implementation | undefined {
  return locateRoom(id)?.scene ?? actorOf(id)?.token?.parent ?? undefined;
}

/**
 * The scenes that a creature names, as by a declared move, and those whose rooms name it or share an id with it,
 * as a charge shares its detonator's channel.
 */
function scenesTiedTo(rules: RuleSet, actor: Actor.Implementation): Scene.Implementation[] {
  const ids = [actor.uuid, ...referencesOfCreature(rules, actor.uuid, creatureOf(actor)).map(({ id }) => id)];
  const named = new Set(ids.map(sceneOf));
  const sharesId = (room: object): boolean =>
    idsIn(rules.room, room, "creature", "channel").some((id) => ids.includes(id));
  return game.scenes.filter((scene) => named.has(scene) || Object.values(rawRooms(scene, rules) ?? {}).some(sharesId));
}

function scenesIn({ scene, named = [], everyRoom, by = "" }: Scope, placement: Placement): Set<Scene.Implementation> {
  const { rules } = placement;
  const ids = compact(named);
  const rooms = [...ids, ...placement.actorsOf(ids).map((actor) => placement.placeOf(actor).room)];
  const scenes = rooms.flatMap((id) => locateRoom(id)?.scene ?? []);
  const viewed = game.scenes.get(scene ?? "");
  if (viewed && !scenes.length) scenes.push(viewed);
  if (!everyRoom) return new Set(scenes);
  const actor = actorOf(by);
  const others = actor ? scenesTiedTo(rules, actor) : game.scenes.filter((each) => !!rawRooms(each, rules));
  return new Set([...scenes, ...others]);
}

function roomsOn(scenes: Set<Scene.Implementation>, placement: Placement, unwritten?: Unwritten): Encounter["rooms"] {
  const rooms: Encounter["rooms"] = {};
  for (const scene of scenes) {
    const layout = placement.scale(scene)?.layout();
    for (const [key, room] of Object.entries(storedRooms(scene, placement.rules))) {
      const id = roomId(scene, key);
      rooms[id] = { ...room, fight: placement.fightIn(id), ...layout };
    }
    for (const [id, room] of unwritten?.rooms ?? []) {
      if (!room) delete rooms[id];
      else if (locateRoom(id)?.scene === scene) rooms[id] = { ...room, fight: placement.fightIn(id) };
    }
  }
  return rooms;
}

/** Reads the scenes that matter, with all their rooms and the creatures in them. The encounter must not be changed. */
export function readEncounter<E extends Encounter>(rules: RuleSet<E>, scope: Scope): Reading<E> {
  const { unwritten } = scope;
  const placement = new Placement(rules, scope.scene, unwritten?.moved);
  const scenes = scenesIn(scope, placement);
  const house = houseOf(rules);
  const world = unwritten?.world ?? worldOf(rules);
  const rooms = roomsOn(scenes, placement, unwritten);
  const creatures: Encounter["creatures"] = {};

  const add = (actor: Actor.Implementation): void => {
    const changed = unwritten?.creatures.get(actor.uuid);
    creatures[actor.uuid] ??= Object.assign(
      changed ? { ...changed } : creatureOf(actor, placement.tokenOf(actor)),
      placement.placeOf(actor),
      { npc: !actor.hasPlayerOwner, character: isCharacter(actor) },
    );
  };
  // A linked actor with a token here may turn out to be on another scene.
  const addIfHere = (actor: Actor.Implementation): void => {
    if (Object.hasOwn(rooms, placement.placeOf(actor).room)) add(actor);
  };

  // A bystander that cannot be read is left out. Only a creature that is named refuses the whole reading.
  for (const scene of scenes)
    for (const { actor } of scene.tokens) if (placement.plays(actor)) attempt(() => addIfHere(actor));
  const worldActors = game.actors.filter((actor) => placement.plays(actor));
  for (const actor of worldActors)
    if (figuresOf(actor).room || unwritten?.moved.has(actor.uuid)) attempt(() => addIfHere(actor));
  // A character between missions may have no token anywhere.
  if (scope.everyRoom && !scope.by)
    for (const actor of worldActors) if (actor.prototypeToken.actorLink) attempt(() => add(actor));
  for (const actor of placement.actorsOf(compact(scope.named ?? []))) add(actor);
  // A room names those who left devices in it, wherever they are now.
  const namedByRooms = Object.values(rooms).flatMap((room) => idsIn(rules.room, room, "creature"));
  for (const actor of placement.actorsOf(namedByRooms)) attempt(() => add(actor));

  return { encounter: { creatures, rooms, house, world } as E, placement };
}

/** Reads what a command needs. */
export function readFor<E extends Encounter>(
  rules: RuleSet<E>,
  command: Command,
  scene: string | undefined,
  unwritten?: Unwritten,
): Reading<E> {
  const named = namedByCommand(rules, command);
  return readEncounter(rules, { scene, named, everyRoom: rules.reachesEveryRoom(command), by: command.by, unwritten });
}

import { mapValues } from "es-toolkit";
import { klona } from "klona/json";
import { FORMAT, migrate } from "../models/migrations.ts";
import { SYSTEM } from "../models/system.ts";
import { attempt, Refusal } from "../rules/reason.ts";
import type { Room, RuleSet } from "../rules/rule-set.ts";
import { parse } from "../rules/schema.ts";

/** Every scene has this room, stored or not. */
export const FIRST_ROOM = "first";

export type StoredRoom = Omit<Room, "fight" | "walls">;

export function roomId(scene: Scene.Implementation, key = FIRST_ROOM): string {
  return `${scene.id}_${key}`;
}

/** The scene and key that a room's id stands for, if it is one. */
export function locateRoom(id: string): { scene: Scene.Implementation; key: string } | undefined {
  const [, sceneId = "", key = ""] = /^([a-z\d]{16})_([a-z\d]+)$/i.exec(id) ?? [];
  const scene = game.scenes.get(sceneId);
  return scene && { scene, key };
}

export function roomsPath(rules: RuleSet): string {
  return `flags.${SYSTEM}.rooms.${rules.id}`;
}

/** As they are stored, unchecked. Nothing, if the scene has none. */
export function rawRooms(scene: Scene.Implementation, rules: RuleSet): Record<string, object> | undefined {
  return scene.flags.mazeworld?.rooms?.[rules.id];
}

const read = new WeakMap<Scene.Implementation, { stored: string; rooms: Record<string, StoredRoom> }>();

/** A scene's rooms by key, checked and with their defaults filled in. They must not be changed. */
export function storedRooms(scene: Scene.Implementation, rules: RuleSet): Readonly<Record<string, StoredRoom>> {
  if ((scene.flags.mazeworld?.version ?? 0) > FORMAT) throw new Refusal("newerData");
  const given = { [FIRST_ROOM]: {}, ...rawRooms(scene, rules) };
  const stored = JSON.stringify([rules.id, scene.name, given]);
  const known = read.get(scene);
  if (known?.stored === stored) return known.rooms;
  const rooms = mapValues(given, (figures) => {
    const room = attempt(
      () => parse(rules.room, migrate(klona(figures), { rules: rules.id, kind: "room" })) as StoredRoom,
    );
    if (room instanceof Refusal)
      throw new Refusal("badRoom", { scene: scene.name, field: room.reason.path?.join(".") ?? "" });
    return { ...room, name: room.name || scene.name };
  });
  read.set(scene, { stored, rooms });
  return rooms;
}

import { klona } from "klona/json";
import { migrate } from "../models/migrations.ts";
import { attempt, Refusal } from "../rules/reason.ts";
import { RULE_SETS } from "../rules/registry.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { readEncounter } from "./reading.ts";
import { changesUnder } from "./revising.ts";
import { FIRST_ROOM, rawRooms, roomId, roomsPath, storedRooms } from "./rooms.ts";
import { write } from "./writing.ts";

async function hideOn(scene: Scene.Implementation, rules: RuleSet): Promise<void> {
  const reading = attempt(() => readEncounter(rules, { scene: scene.id ?? "" }));
  if (reading instanceof Refusal) return;
  const { creatures, rooms } = reading.encounter;
  const changes = Object.entries(storedRooms(scene, rules)).flatMap(([key, room]) => {
    const id = roomId(scene, key);
    const inUse = rooms[id]?.fight || Object.values(creatures).some((each) => each.room === id && !each.npc);
    if (key === FIRST_ROOM || inUse) return [];
    return changesUnder([roomsPath(rules), key], room, migrate(klona(room), { rules: rules.id, kind: "emptyRoom" }));
  });
  await write(rules, [{ uuid: scene.uuid, name: scene.name, changes }], "apply");
}

/** Format 1 did not record which rooms the players had found. The rule set judges each that nobody is using. */
export async function hideUnvisitedRooms(): Promise<void> {
  for (const scene of game.scenes)
    for (const rules of RULE_SETS) if (rules.isDiscovered && rawRooms(scene, rules)) await hideOn(scene, rules);
}

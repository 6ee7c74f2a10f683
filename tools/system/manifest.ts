import { groupBy } from "es-toolkit";
import packageJson from "../../package.json" with { type: "json" };
import { ACTOR_SUBTYPES, CARD_TYPE, ITEM_SUBTYPES } from "../../src/rules/subtypes.ts";
import system from "../../system.json" with { type: "json" };
import type { Pack } from "../packs/index.ts";

const declared = (names: string[]): object => Object.fromEntries(names.map((name) => [name, {}]));

/** `system.json`, completed with what follows from the code and the packs. */
export function manifestOf(packs: Pack[]): object {
  return {
    ...system,
    version: packageJson.version,
    documentTypes: {
      Actor: declared(ACTOR_SUBTYPES.map(({ name }) => name)),
      Item: declared(ITEM_SUBTYPES.map(({ name }) => name)),
      ChatMessage: declared([CARD_TYPE]),
    },
    packs: packs.map(({ name, label, type, forPlayers }) => ({
      name,
      label,
      path: `packs/${name}`,
      type,
      system: system.id,
      ownership: { PLAYER: forPlayers ? "OBSERVER" : "NONE", ASSISTANT: "OWNER" },
    })),
    packFolders: Object.entries(groupBy(packs, ({ group }) => group)).map(([name, grouped]) => ({
      name,
      sorting: "m",
      packs: grouped.map((pack) => pack.name),
    })),
  };
}

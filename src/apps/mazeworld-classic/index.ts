import type { Clothing } from "../../rules/mazeworld-classic/schemas.ts";
import type { Item } from "../../rules/mazeworld/items.ts";
import type { Encounter } from "../../rules/mazeworld/room.ts";
import type { Voice } from "../../text/voice.ts";
import type { Face } from "../face.ts";
import { EDITION_FACE } from "../mazeworld/face.ts";
import { itemFacts, itemShows } from "../mazeworld/items.ts";
import { plant } from "./plant.ts";
import { ClassicSheet } from "./sheet.ts";

/** The figures of mines and of inaccurate hits, which this edition does not have. */
const UNUSED = ["modes", "manualPriming", "projectiles", "ir"];

function clothingFacts({ condition, explosionProof }: Clothing, voice: Voice): ReturnType<Face["itemFacts"]> {
  return [
    ...(explosionProof ? [{ field: "explosionProof", text: voice.say("Field.explosionProof") }] : []),
    { field: "condition", text: voice.say(condition ? "Fact.condition" : "Fact.ruined", { condition }) },
  ];
}

export const face: Face<Encounter, Item> = {
  ...EDITION_FACE,
  creatureSheet: ClassicSheet,
  actions: { ...EDITION_FACE.actions, plant },
  itemShows: (item, field) => !UNUSED.includes(field) && itemShows(item, field),
  itemFacts: (item, voice) => [
    ...itemFacts(item, voice).filter(({ field }) => !UNUSED.includes(field)),
    ...(item.type === "armor" ? clothingFacts(item as Clothing, voice) : []),
  ],
};

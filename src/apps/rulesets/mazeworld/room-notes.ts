import type { Room } from "../../../rules/rulesets/mazeworld/room.ts";
import { buttonsAt } from "./button-places.ts";
import type { Situation } from "./form-fields.ts";

/** What the partial `mw.room-notes` draws. A player's copy of a room has no notes. */
export function roomNotes(here: Situation, room: Room): object | undefined {
  if (!room.notes.trim()) return undefined;
  const tools = buttonsAt("gmRoom", { ...here, id: here.room, room }, { room: here.room });
  return { text: room.notes, buttons: tools.filter(({ id }) => id === "room-notes") };
}

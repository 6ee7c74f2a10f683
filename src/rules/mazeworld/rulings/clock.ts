import { own } from "../../schema.ts";
import { inCombat } from "../room.ts";
import { endTurn, passTurns } from "../time.ts";
import type { Ruler } from "./ruler.ts";

/** A fight's round ends once in a room, however often it is asked to. */
export const endTurns: Ruler<"end-turn"> = (play, command) => {
  for (const id of command.rooms ?? Object.keys(play.encounter.rooms)) {
    const room = play.room(id);
    const { fight } = room;
    if (fight && (own(room.ticked, fight.id) ?? 0) >= fight.round) continue;
    play.mention({ type: "turnEnds", turn: room.turn, room: room.name });
    endTurn(play, id);
    for (const { creature } of play.everyone((each) => each.room === id)) creature.declared = "";
    if (fight) room.ticked[fight.id] = fight.round++;
  }
};

/** Sets the clock back for turns that ended with no card to undo. */
export const unwind: Ruler<"unwind"> = (play, { rooms, fight, round }) => {
  for (const room of rooms.map((id) => play.room(id))) {
    const ended = (own(room.ticked, fight) ?? 0) - round + 1;
    if (ended <= 0) continue;
    room.turn = Math.max(1, room.turn - ended);
    room.ticked[fight] = Math.max(0, round - 1);
  }
};

export const pass: Ruler<"pass"> = (play, command) => {
  const id = play.roomId(command.room);
  const room = play.room(id);
  if (inCombat(room)) play.forbid("notInCombat");
  const told = { type: "timePasses" as const, turns: 0, room: room.name };
  play.tell(told);
  told.turns = passTurns(play, id, command.turns);
};

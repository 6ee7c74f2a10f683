import { endRounds } from "../../shared/clock.ts";
import { inCombat } from "../room.ts";
import { endTurn, passTurns } from "../time.ts";
import type { Ruler } from "./ruler.ts";

export const endTurns: Ruler<"end-turn"> = (play, command) =>
  endRounds(play, command, (id, room) => {
    play.mention({ type: "turnEnds", turn: room.turn, room: room.name });
    endTurn(play, id);
    for (const { creature } of play.everyone((each) => each.room === id)) creature.declared = "";
  });

export const pass: Ruler<"pass"> = (play, command) => {
  const id = play.roomId(command.room);
  const room = play.room(id);
  if (inCombat(room)) play.forbid("notInCombat");
  const told = { type: "timePasses" as const, turns: 0, room: room.name };
  play.tell(told);
  told.turns = passTurns(play, id, command.turns);
};

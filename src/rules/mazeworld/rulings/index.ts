import type { Ruling } from "../commands.ts";
import type { Play } from "../play.ts";
import { endTurns, pass, unwindTurns } from "./clock.ts";
import { afflict, explodeAt, harm, healCreatures, put, rest } from "./creatures.ts";
import {
  editDevice,
  editRoom,
  placeDevice,
  remove,
  removeRoom,
  resetRoom,
  setCloud,
  setCover,
  setOffDevice,
} from "./rooms.ts";
import type { Ruler } from "./ruler.ts";

const RULERS: { [D in Ruling["do"]]: Ruler<D> } = {
  "end-turn": endTurns,
  unwind: unwindTurns,
  pass,
  rest,
  harm,
  heal: healCreatures,
  afflict,
  explode: explodeAt,
  put,
  "edit-room": editRoom,
  "reset-room": resetRoom,
  "remove-room": removeRoom,
  "set-cover": setCover,
  "set-cloud": setCloud,
  "place-device": placeDevice,
  "edit-device": editDevice,
  "set-off": setOffDevice,
  remove,
};

export function performRuling(play: Play, ruling: Ruling): void {
  (RULERS[ruling.do] as Ruler<Ruling["do"]>)(play, ruling);
}

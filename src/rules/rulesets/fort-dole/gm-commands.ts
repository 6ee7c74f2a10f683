import { Refusal } from "../../reason.ts";
import { own } from "../../schema.ts";
import { unwind } from "../../shared/clock.ts";
import type { Handlers } from "../../shared/dispatch.ts";
import { canChangeHands, held, parting } from "../../shared/inventory.ts";
import { doorwayFor, moved } from "../../shared/map.ts";
import { beyond, CLEARANCE, markOf } from "./actions/breaching.ts";
import { isDead } from "./body.ts";
import { BRIEFING_HANDLERS } from "./briefing.ts";
import type { CommandOf, GmCommand } from "./commands.ts";
import { explode } from "./explosion.ts";
import { injure } from "./injury.ts";
import { changeMorale, changeStress } from "./minds.ts";
import { debrief, heal, nextMission, therapy } from "./mission.ts";
import { next, order } from "./order.ts";
import type { Play, Someone } from "./play.ts";
import { endTurn, passTime } from "./time.ts";
import { revealTrap, setTrap, springTrap } from "./trap-commands.ts";

/** A command that does the same to each creature that it names. */
function toEach<C extends GmCommand & { at: string[] }>(apply: (play: Play, someone: Someone, command: C) => void) {
  return (play: Play, command: C): void => {
    const named = play.eachOf(command.at);
    play.mention({ type: "happens", kind: command.do });
    for (const someone of named) if (command.do === "heal" || !isDead(someone.creature)) apply(play, someone, command);
  };
}

function setOff(play: Play, command: CommandOf<"explode">): void {
  const by = command.by === undefined ? undefined : play.someone(command.by);
  const item = command.item ?? (by && held(play, by.creature, command.with ?? "", "explosive"));
  if (!item) throw new Refusal("noExplosive");
  const room = play.roomId(command.at === undefined ? command.room : play.someone(command.at).creature.room);
  explode(play, { item, room, position: markOf(play, command), by });
}

function moveCharge(play: Play, { room: id, thing, door, farSide }: CommandOf<"move-charge">): void {
  const room = play.room(play.roomId(id));
  const charge = own(room.charges, thing);
  const wall = own(room.walls ?? {}, door);
  if (!charge) throw new Refusal("thingGone");
  if (!wall?.door) throw new Refusal("doorGone");
  const [x, y] = charge.position;
  const from = moved(doorwayFor(room, wall, charge.position), x, y);
  const inwards = farSide ? -CLEARANCE : CLEARANCE;
  charge.position = beyond(wall, from, -inwards);
  charge.blowsAt = beyond(wall, from, inwards);
  play.tell({ type: "happens", kind: "moveCharge", item: charge.item.name, hidden: true });
}

export const GM_HANDLERS: Handlers<Play, GmCommand> = {
  "end-turn": endTurn,
  "pass-time": passTime,
  unwind,
  order,
  next,
  explode: setOff,
  harm: toEach<CommandOf<"harm">>((play, someone, { damage, zone, wound }) => {
    injure(play, someone, { cause: "other", damage, zone, wound });
  }),
  heal: toEach(heal),
  morale: toEach<CommandOf<"morale">>((play, someone, { change }) => changeMorale(play, someone, change)),
  stress: toEach<CommandOf<"stress">>((play, someone, { change }) => changeStress(play, someone, "gm", change)),
  /** A creature whose token was teleported loses its cover, and the move that it had under way. It may land on a trap. */
  displace(play, { at }) {
    for (const { creature } of play.eachOf(at)) {
      play.walks.push({ creature, path: [creature.position] });
      creature.inCover = false;
      if (creature.heading?.to) creature.heading = null;
    }
  },
  /** The referee has made their tokens, which say where they are. */
  put(play, { at }) {
    play.tell({ type: "happens", kind: "put", names: play.eachOf(at).map(({ id }) => id), hidden: true });
  },
  "take-away"(play, { at, leave }) {
    for (const { id, creature } of play.eachOf(at)) {
      const room = leave ? play.roomOf(creature) : undefined;
      play.tell({ type: "takenAway", who: id });
      for (const [key, stack] of Object.entries(creature.items)) {
        if (!room || !canChangeHands(stack)) continue;
        room.floor[play.tools.newId()] = { item: parting(play, creature, key).take(), position: creature.position };
      }
      for (const { creature: other } of play.everyone(({ heldBy }) => heldBy.includes(id)))
        other.heldBy = other.heldBy.filter((holder) => holder !== id);
    }
  },
  "set-barrier"(play, { room: id, wall, barrier }) {
    const room = play.room(play.roomId(id));
    if (!own(room.walls ?? {}, wall)) throw new Refusal("doorGone");
    room.barriers[wall] = barrier;
  },
  remove(play, { room: id, thing }) {
    const { floor, charges, traps } = play.room(play.roomId(id));
    const found = own(floor, thing) ?? own(charges, thing) ?? own(traps, thing);
    if (!found) throw new Refusal("thingGone");
    delete floor[thing];
    delete charges[thing];
    delete traps[thing];
    play.tell({ type: "happens", kind: "remove", item: found.item.name, hidden: true });
  },
  "move-charge": moveCharge,
  "set-trap": setTrap,
  "spring-trap": springTrap,
  "reveal-trap": revealTrap,
  "door-opened"(play, { room, door }) {
    const id = play.roomId(room);
    if (!own(play.room(id).walls ?? {}, door)?.door) throw new Refusal("doorGone");
    play.doorOpened(id, door);
  },
  ...BRIEFING_HANDLERS,
  debrief,
  therapy,
  "next-mission": nextMission,
};

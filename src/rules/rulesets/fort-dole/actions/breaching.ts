import { Refusal } from "../../../reason.ts";
import type { Wall } from "../../../rule-set.ts";
import { own } from "../../../schema.ts";
import { held } from "../../../shared/inventory.ts";
import { remember } from "../../../shared/last-attack.ts";
import { shutDoor } from "../../../shared/doors.ts";
import {
  along,
  distance,
  distanceTo,
  doorwayFor,
  middleOf,
  moved,
  type Point,
  wallsBetween,
} from "../../../shared/map.ts";
import type { CommandOf } from "../commands.ts";
import type { Creature } from "../creature.ts";
import { explode } from "../explosion.ts";
import { takeOne } from "../gear.ts";
import { dropItem } from "../injury.ts";
import type { Play, Someone } from "../play.ts";
import { POINT_BLANK, rangeDifficulty, SNIPER_RANGE } from "../ranges.ts";
import { bonusOf, passes } from "../rolls.ts";
import { closeIn, needClearWay, needFight, needHands, needInHand, type Planner, spotAt } from "./plan.ts";

/** How far from a wall a thing comes to rest, so that it is clearly on one side of it. */
export const CLEARANCE = 0.1;
const DIRECTIONS = 8;

/** Checks that a creature can reach a door that is shut, or else `open`, and returns it with the way to step up to it. */
function doorFor(play: Play, creature: Creature, id: string, open = false): { wall: Wall; step: () => void } {
  const wall = own(play.mapOf(creature).walls ?? {}, id);
  if (!wall?.door) throw new Refusal("doorGone");
  if (wall.open !== open) throw new Refusal(open ? "doorShut" : "doorOpen");
  needHands(play, creature);
  return {
    wall,
    step: closeIn(play, creature, spotAt(doorwayFor(play.mapOf(creature), wall, creature.position)), "move"),
  };
}

function toolBonus(creature: Creature, use: "forcing" | "picking"): number {
  const bonuses = Object.values(creature.items).map((item) => (item.type === "gear" && item.quantity ? item[use] : 0));
  return Math.max(0, ...bonuses);
}

/** Physical forces a door, and Tactics picks its lock. */
const door: Planner<"door"> = (play, actor, { door: id, how, modifier }) => {
  const { creature } = actor;
  const room = play.mapOf(creature);
  const { wall, step } = doorFor(play, creature, id);
  const { barricade = 0, difficulty: figure = null } = own(room.barriers, id) ?? {};
  const opens = (): boolean => {
    if (how === "open") return !wall.locked && !barricade;
    const forcing = how === "force";
    const bonuses = [
      bonusOf(actor, forcing ? "physical" : "tactics"),
      { why: "tool", by: toolBonus(creature, forcing ? "forcing" : "picking") },
    ];
    const difficulty = [
      { why: "door", by: figure ?? play.house.doorDifficulty },
      { why: "barricade", by: forcing ? barricade : 0 },
    ];
    return passes(play, actor, { bonuses, difficulty, modifier, secret: "gm" }) && (forcing || !barricade);
  };
  return {
    perform() {
      step();
      play.does(actor, `${how}Door`);
      const open = opens();
      if (open) play.breakOpen(creature.room, id);
      play.tell({ type: "happens", who: actor.id, kind: open ? "doorOpens" : "doorHolds" });
    },
  };
};

/** The door is left unlocked. */
const shut: Planner<"shut"> = (play, actor, { door: id }) => {
  const { step } = doorFor(play, actor.creature, id, true);
  return {
    perform() {
      step();
      shutDoor(play.mapOf(actor.creature), id);
      play.does(actor, "shutsDoor");
    },
  };
};

/** A spot so far beyond a door's middle, as seen from a point. Less than 0 is on the near side. */
export function beyond(wall: Wall, from: Point, metres: number): Point {
  const [x, y] = from;
  const [middleX, middleY] = middleOf(wall, from);
  const [outX, outY] = [wall.from[1] - wall.to[1], wall.to[0] - wall.from[0]];
  const side = (middleX - x) * outX + (middleY - y) * outY < 0 ? -1 : 1;
  const share = (side * metres) / (Math.hypot(outX, outY) || 1);
  return moved(from, middleX + outX * share, middleY + outY * share);
}

const plant: Planner<"plant"> = (play, actor, command) => {
  const { creature } = actor;
  const charge = held(play, creature, command.with, "explosive");
  if (!charge.breaching) play.forbid("notBreaching", { item: charge.name });
  needInHand(play, creature, charge);
  const { wall, step } = doorFor(play, creature, command.door);
  return {
    perform() {
      step();
      play.mapOf(creature).charges[play.tools.newId()] = {
        item: takeOne(charge),
        position: beyond(wall, creature.position, -CLEARANCE),
        // It blows inwards, so the door itself shields the side from which it was set.
        blowsAt: beyond(wall, creature.position, CLEARANCE),
        by: actor.id,
        hidden: creature.hidden,
      };
      play.does(actor, "plants", undefined, { item: charge.name });
    },
  };
};

const detonate: Planner<"detonate"> = (play, actor) => {
  const { creature } = actor;
  const { charges } = play.mapOf(creature);
  const theirs = Object.entries(charges).filter(([, { by }]) => by === actor.id);
  if (!theirs.length) throw new Refusal("noCharges", { name: creature.name });
  needHands(play, creature);
  return {
    perform() {
      play.does(actor, "detonates");
      for (const [id, { item, position, blowsAt }] of theirs) {
        delete charges[id];
        explode(play, { item, position: blowsAt ?? position, room: creature.room, by: actor });
      }
    },
  };
};

/** One step off, in one of eight directions, unless a wall stops it first. */
function scatter(play: Play, { id, creature }: Someone, mark: Point): Point {
  const die = play.dice.roll("scatter", 1, DIRECTIONS, id);
  const angle = ((die - 1) * 2 * Math.PI) / DIRECTIONS;
  const { step } = play.house;
  const off = moved(mark, mark[0] + step * Math.sin(angle), mark[1] - step * Math.cos(angle));
  const [wall] = wallsBetween(play.mapOf(creature), mark, off);
  play.tell({ type: "verdict", kind: "scatters", who: id, direction: die });
  return wall ? along(mark, off, Math.max(0, wall.share - CLEARANCE / distance(mark, off))) : off;
}

/** The place that a command names, by a creature or as a point. */
export function markOf(play: Play, { at, position }: Pick<CommandOf<"throw">, "at" | "position">): Point {
  const mark = at === undefined ? position : play.someone(at).creature.position;
  if (!mark) throw new Refusal("noPoint");
  return mark;
}

/** A `lob` is a throw that needs no accuracy. A grenade goes off where it lands, and anything else lies there. */
const throwItem: Planner<"throw"> = (play, actor, command) => {
  const { creature } = actor;
  const item = held(play, creature, command.with);
  const target = command.at === undefined ? undefined : play.someone(command.at);
  const mark = markOf(play, command);
  const metres = distanceTo(creature, mark);
  play.mapOf(creature);
  if (target && target.creature.room !== creature.room) throw new Refusal("notHere", { name: target.creature.name });
  needFight(play, creature);
  needInHand(play, creature, item);
  needClearWay(play, creature, mark);
  if (metres >= SNIPER_RANGE) play.forbid("sniperRange");
  if (item.type === "explosive" && item.breaching) play.forbid("breachingOnly", { item: item.name });
  return {
    expend: () => takeOne(item),
    perform() {
      if (item.type === "explosive") remember(creature, command);
      play.does(actor, target ? "throwsAt" : "throws", target, { item: item.name });
      const difficulty = [{ why: "range", by: rangeDifficulty(metres) }];
      const check = {
        purpose: "attack",
        bonuses: [bonusOf(actor, "reflexes")],
        difficulty,
        modifier: command.modifier,
      };
      const lands = command.lob || metres <= POINT_BLANK || passes(play, actor, check);
      const position = lands ? mark : scatter(play, actor, mark);
      if (item.type === "explosive") explode(play, { item: takeOne(item), position, room: creature.room, by: actor });
      else dropItem(play, actor, item, position);
    },
  };
};

export const BREACHING_ACTIONS = { throw: throwItem, door, shut, plant, detonate };

import { readingOf, Refusal } from "../../reason.ts";
import { turnOf } from "../../shared/clock.ts";
import { held } from "../../shared/inventory.ts";
import { distanceBetween, distanceTo, isFloor, type Point, wallsBetween } from "../../shared/map.ts";
import { helplessness } from "./body.ts";
import type { Creature, Explosive, Room } from "./figures.ts";
import { parseDamage } from "./notation.ts";
import type { Play, Someone } from "./play.ts";
import { wallsBefore } from "./reach.ts";

/** A step and an arm's length, in yards. It takes in the next space on a grid of 5 feet or 2 metres too. */
export const ARMS_REACH = 2.5;

/** What an action is aimed at. */
export type Mark = Creature | Point;

export const isPoint = (mark: Mark): mark is Point => Array.isArray(mark);

/** The creature, if it is able to act. */
export function actor(play: Play, id: string): Someone {
  const someone = play.someone(id);
  const { name, stunned } = someone.creature;
  const why = helplessness(someone.creature) ?? (stunned ? "stunned" : undefined);
  if (why) play.forbid(`cannotAct.${why}`, { name });
  return someone;
}

/** Whether it has had its turn in this round of a fight. */
export const hasActed = (room: Room, { acted }: Creature): boolean => !!acted && acted === turnOf(room);

/** A spell is not used up, so its quantity does not matter. */
export function carriedExplosive(play: Play, creature: Creature, id: string): Explosive {
  const known = creature.items[id];
  const item = known?.type === "explosive" && known.delivery === "cast" ? known : held(play, creature, id, "explosive");
  readingOf(item, () => parseDamage(item.damage));
  return item;
}

/** The creature or the point that a command names, which must be on the actor's scene. */
export function markOf(
  play: Play,
  creature: Creature,
  { at, position, room }: { at?: string | undefined; position?: Point | undefined; room?: string | undefined },
): Mark {
  const target = at === undefined ? undefined : play.someone(at).creature;
  if (target && target.room !== creature.room) throw new Refusal("targetGone");
  if (room !== undefined && room !== creature.room) throw new Refusal("otherScene", { name: creature.name });
  const mark = target ?? position;
  if (!mark) throw new Refusal("noTarget");
  return mark;
}

export const yardsTo = (creature: Creature, mark: Mark): number =>
  isPoint(mark) ? distanceTo(creature, mark) : distanceBetween(creature, mark);

export function needClearWay(play: Play, creature: Creature, mark: Mark): void {
  const layout = play.roomOf(creature);
  const inTheWay = isPoint(mark)
    ? wallsBetween(layout, creature.position, mark)
    : wallsBefore(layout, mark, creature.position);
  if (inTheWay.some(isFloor)) play.forbid("floorInTheWay");
  else if (inTheWay.length) play.forbid("wallInTheWay", { name: creature.name });
}

/** For whatever is done by hand. */
export function needReach(play: Play, creature: Creature, mark: Mark): void {
  if (yardsTo(creature, mark) > ARMS_REACH) play.forbid("beyondReach", { name: creature.name, most: ARMS_REACH });
  needClearWay(play, creature, mark);
}

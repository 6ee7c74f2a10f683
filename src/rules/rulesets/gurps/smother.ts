import { distanceTo, moved } from "../../shared/map.ts";
import { assign } from "../../state.ts";
import { ARMS_REACH } from "./acting.ts";
import { drAt, helplessness } from "./body.ts";
import type { Play } from "./play.ts";
import type { Explosion, Exposure } from "./reach.ts";

/** Why a creature cannot throw itself on an explosive, if it cannot. */
export function whyNotSmother(
  { airburst, impact, struck, centre }: Explosion,
  { id, creature, yards, walls }: Exposure,
): "notOnGround" | "strikesAnother" | "outOfReach" | "helpless" | undefined {
  if (airburst || impact) return "notOnGround";
  if (struck !== undefined && struck !== id) return "strikesAnother";
  if (yards > ARMS_REACH || walls.length) return "outOfReach";
  // One who cannot move may still happen to lie on it.
  const isStill = helplessness(creature) || creature.stunned;
  return creature.object || (isStill && distanceTo(creature, centre) >= 1) ? "helpless" : undefined;
}

/** Refuses a command that names one who cannot. */
export function needToSmother(play: Play, explosion: Explosion, exposed: Exposure[], id: string): void {
  const { name } = play.someone(id).creature;
  const exposure = exposed.find((each) => each.id === id);
  const why = exposure ? whyNotSmother(explosion, exposure) : "outOfReach";
  if (why) play.forbid(`cannotSmother.${why}`, { name, most: ARMS_REACH });
}

/** The one who lies on it counts as struck, and their torso DR and full HP stand as a wall before everyone else. */
export function shield(lying: Exposure, exposed: Exposure[]): void {
  assign(lying, { struck: true, smothers: true, yards: 0, walls: [] });
  const bodyDr = drAt(lying.creature, "torso") + lying.creature.maxHp;
  for (const other of exposed) if (!other.struck) other.bodyDr = bodyDr;
}

/** Lays one creature on the explosive. It takes no roll. */
export function smother(play: Play, { centre }: Explosion, lying: Exposure, exposed: Exposure[]): void {
  const { id: who, creature } = lying;
  play.tell({ type: "smothers", who });
  if (!lying.struck) creature.position = moved(creature.position, centre[0], centre[1]);
  creature.posture = "prone";
  shield(lying, exposed);
}

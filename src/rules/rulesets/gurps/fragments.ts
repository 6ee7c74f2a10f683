import { LIMITS } from "../../schema.ts";
import { isFloor } from "../../shared/map.ts";
import { termsOf, totalOf } from "../../shared/terms.ts";
import { type DamageRoll, fragmentRadius, greatestDamage, rollDamage, spell } from "./damage.ts";
import { ignite, injure, woundFrom } from "./injury.ts";
import type { Play } from "./play.ts";
import { type Explosion, type Exposure, within } from "./reach.ts";
import { LEAST_SKILL, successRoll } from "./success.ts";
import { locationAt, type Posture, postureAsTarget, rangeModifier } from "./tables.ts";

export const FRAGMENT_SKILL = 15;

/** A hot fragment burns as it strikes, and then at this interval until it has burnt this many times. */
export const HOT = { seconds: 10, burns: 6 } as const;

/** Only overhead cover or a floor protects from an airburst. Otherwise any wall does, or a body on the explosive. */
function isSheltered({ airburst }: Explosion, { creature, walls, bodyDr }: Exposure): boolean {
  if (bodyDr) return true;
  return airburst ? creature.overheadCover || walls.some(isFloor) : walls.length > 0;
}

export function fragmentsReach(explosion: Explosion, exposure: Exposure): boolean {
  const inRange = explosion.damage.fragments.some((each) => within(exposure.yards, fragmentRadius(each)));
  return inRange && !isSheltered(explosion, exposure);
}

/** One hit for a success, and one more for every 3 of its margin. */
function countHits(
  play: Play,
  { airburst }: Explosion,
  { id: who, creature, yards }: Exposure,
  posture: Posture,
): number {
  const terms = termsOf({
    fragments: FRAGMENT_SKILL,
    range: rangeModifier(yards),
    [posture]: airburst ? 0 : postureAsTarget(posture),
    size: creature.sm,
  });
  if (totalOf(terms) < LEAST_SKILL) {
    play.tell({ type: "outOfReach", who, skill: totalOf(terms) });
    return 0;
  }
  const rolled = successRoll(play.dice, "fragment-attack", terms, who);
  const count = rolled.success ? 1 + Math.floor(Math.max(0, rolled.skill - rolled.roll) / 3) : 0;
  play.tell({ type: "fragmentRoll", who, ...rolled, count });
  return count;
}

function strike(play: Play, explosion: Explosion, exposure: Exposure, figure: DamageRoll): void {
  const { id: who, creature, struck } = exposure;
  const location = creature.object ? "torso" : locationAt(play.dice.roll("location", 3, 6, who));
  if (!struck && !explosion.airburst && creature.cover.includes(location)) {
    play.mark(exposure, "covered");
    return play.tell({ type: "hitsCover", who, location });
  }
  play.mark(exposure, "fragments");
  play.tallies.of(exposure).fragments++;
  const rolled = exposure.smothers ? greatestDamage(figure) : rollDamage(play.dice, "fragment-damage", figure, who);
  const wound = woundFrom(creature, { damage: rolled.damage, type: figure.type, location, divisor: figure.divisor });
  play.tell({ type: "fragment", who, location: creature.object ? "object" : location, ...rolled, ...wound });
  injure(play, exposure, wound, location);
  if (figure.type !== "burn") return;
  ignite(play, exposure, rolled.damage);
  if (creature.hotFragments.length >= LIMITS.entries) return;
  const burnsLeft = HOT.burns - 1;
  const due = play.room(explosion.room).turn + HOT.seconds;
  creature.hotFragments = [...creature.hotFragments, { location, damage: spell(figure), burnsLeft, due }];
  play.tell({ type: "lodges", who, count: burnsLeft });
}

/** `posture` is the creature's when the explosion went off, since the blast may have knocked it down. */
export function dealFragments(play: Play, explosion: Explosion, exposure: Exposure, posture: Posture): void {
  for (const figure of explosion.damage.fragments) {
    if (!exposure.struck && !within(exposure.yards, fragmentRadius(figure))) continue;
    if (!exposure.struck && isSheltered(explosion, exposure)) {
      if (explosion.airburst && !exposure.walls.some(isFloor)) play.mark(exposure, "covered");
      continue;
    }
    const hits = exposure.struck ? 1 : countHits(play, explosion, exposure, posture);
    if (!hits) play.mark(exposure, "missed");
    for (let hit = 0; hit < hits; hit++) strike(play, explosion, exposure, figure);
  }
}

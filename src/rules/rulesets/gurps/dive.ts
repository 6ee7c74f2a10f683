import { minBy } from "es-toolkit";
import { toTenths } from "../../scale.ts";
import { own } from "../../schema.ts";
import { distanceTo } from "../../shared/map.ts";
import { helplessness } from "./body.ts";
import { collateralThreatens } from "./blast.ts";
import { asTold } from "./damage.ts";
import { dodgeTerms } from "./dodge.ts";
import { fragmentsReach } from "./fragments.ts";
import type { Play } from "./play.ts";
import { bearing, type Explosion, type Exposure, travel, wallsBefore } from "./reach.ts";
import { whyNotSmother } from "./smother.ts";

export interface Diving {
  /** Those who dive without being asked. */
  dive: readonly string[];
  /** The one who lies on it without being asked. */
  smother?: string | undefined;
  /** The one who has dodged the attack, and so has no defence left. */
  dodged?: string | undefined;
  /** For the GM's own explosion: whether the others may. The GM then answers where no player is there to. */
  ask?: boolean;
  /** The creature whose action it is. A player's costs the GM no click. */
  by?: string;
  /** The damage, as it is written. */
  written: string;
}

export interface Reactions {
  divers: Set<string>;
  /** The one who throws themself on it. */
  lying: Exposure | undefined;
}

/** What they do about it. Everyone whom the explosion could hurt is asked at once. */
export function reactionsTo(play: Play, explosion: Explosion & Diving, exposed: Exposure[]): Reactions {
  const { dive, smother, dodged, ask, by, written, damage } = explosion;
  const named = exposed.find(({ id }) => id === smother);
  const able = exposed.filter(
    (each) => !each.struck && each !== named && each.id !== dodged && !helplessness(each.creature),
  );
  const asked = able.filter(
    (each) =>
      ask !== false &&
      !dive.includes(each.id) &&
      (fragmentsReach(explosion, each) || collateralThreatens(play.house, explosion, each)),
  );
  const maySmother = (each: Exposure): boolean => !named && !each.creature.stunned && !whyNotSmother(explosion, each);
  const fallback = play.house.diveByDefault ? "dive" : "stay";
  const questions = asked.map((each) => ({
    kind: "dive",
    who: each.id,
    data: { damage: asTold(written, damage), count: toTenths(each.yards) },
    options: ["dive", "stay", ...(maySmother(each) ? ["smother"] : [])],
    fallback,
    // The GM's creatures do not catch a character helpless because its player is away.
    askGm: ask ?? (!!own(play.encounter.creatures, by)?.npc && !each.creature.npc),
  }));
  const answers = questions.length ? play.tools.ask?.(questions) : undefined;
  // An answer may have been given for an earlier explosion on the same card, which lay nearer.
  const moving = asked.filter((_, index) => (answers?.[index] ?? fallback) !== "stay");
  const brave = asked.filter((each, index) => answers?.[index] === "smother" && maySmother(each));
  // The nearest gets there first, and the others dive.
  const lying = named ?? minBy(brave, ({ yards }) => yards);
  const divers = [...able.filter(({ id }) => dive.includes(id)), ...moving].filter((each) => each !== lying);
  return { divers: new Set(divers.map(({ id }) => id)), lying };
}

/** Rolls Dodge + 3. A success leaves the creature prone and a yard farther off before the explosion lands. */
export function dive(play: Play, { centre, room }: Explosion, exposure: Exposure): void {
  const { creature } = exposure;
  const inTime = play.test(exposure, "dodge", { ...dodgeTerms(creature), dive: 3 });
  play.mark(exposure, inTime ? "dives" : "divesLate");
  if (!inTime) return;
  const layout = play.room(room);
  // One who stood closer than a yard counted as a yard away, and must end at two.
  const step = 1 + exposure.yards - distanceTo(creature, centre);
  creature.position = travel(layout, creature.position, bearing(centre, creature.position) ?? 0, step).to;
  creature.posture = "prone";
  exposure.yards += 1;
  exposure.walls = wallsBefore(layout, creature, centre);
}

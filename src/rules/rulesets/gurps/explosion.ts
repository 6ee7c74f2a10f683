import { uniq } from "es-toolkit";
import { Refusal } from "../../reason.ts";
import { own } from "../../schema.ts";
import { isFloor, type Point } from "../../shared/map.ts";
import { dealBlast, kindle, knockBack, pushOf } from "./blast.ts";
import { helplessness } from "./body.ts";
import type { CommandOf } from "./commands.ts";
import {
  asTold,
  type Blast,
  type Damage,
  type Debris,
  radiiOf,
  type Rolled,
  spell,
  withDebris,
  withEnergy,
} from "./damage.ts";
import { dive, type Diving, reactionsTo } from "./dive.ts";
import type { House } from "./figures.ts";
import { dealFragments } from "./fragments.ts";
import { parseDamage } from "./notation.ts";
import type { Play } from "./play.ts";
import { type Explosion, exposedTo, type Exposure } from "./reach.ts";
import { needToSmother, smother } from "./smother.ts";

export interface Circumstances {
  energy?: number | undefined;
  debris?: Debris | undefined;
}

/** What written damage does here, with the energy put into it and whatever lies loose at the site. */
export function damageOf(written: string, { energy, debris }: Circumstances, house: House): Damage {
  const listed = parseDamage(written);
  if (energy !== undefined && energy < listed.perEnergy)
    throw new Refusal("tooLittleEnergy", { least: listed.perEnergy });
  return withDebris(withEnergy(listed, energy), debris ?? house.debris);
}

export interface Detonation extends Explosion, Diving {
  item: string;
  /** Who attacked with it, or planted it. */
  by?: string | undefined;
  oneRoll?: boolean | undefined;
  /** Where the attack came from, which decides the way that the one struck is thrown. */
  from?: Point;
}

function announce(play: Play, { item, written, damage, airburst, centre, room }: Detonation): void {
  const radii = radiiOf(damage);
  play.tell({ type: "explodes", item, damage: asTold(written, damage), ...radii, airburst, position: centre });
  const { corner } = own(play.encounter.rooms, room) ?? {};
  const effects = uniq(damage.blasts.map(({ type }) => (type === "burn" ? "fire" : "blast")));
  const radius = Math.max(radii.blast, radii.fragments);
  play.tell({ type: "detonated", item, effects, radius, roomId: room, position: centre, ...(corner && { corner }) });
  const [thrown] = damage.fragments;
  if (thrown && damage.debris) play.tell({ type: "debris", debris: damage.debris, dice: spell(thrown) });
}

function land(play: Play, detonation: Detonation, exposure: Exposure, shared: Map<Blast, Rolled> | undefined): void {
  const { posture } = exposure.creature;
  let push = 0;
  const isHit = exposure.struck && !exposure.smothers;
  if (exposure.struck) play.mark(exposure, isHit ? "struck" : "smothers");
  else if (exposure.walls.length) play.mark(exposure, exposure.walls.some(isFloor) ? "floored" : "walled");
  else if (exposure.bodyDr) play.mark(exposure, "shielded");
  for (const blast of detonation.damage.blasts) {
    const arrived = dealBlast(play, blast, exposure, shared);
    kindle(play, blast, exposure, arrived);
    push += pushOf(blast, arrived);
  }
  dealFragments(play, detonation, exposure, posture);
  knockBack(play, exposure, push, (isHit && detonation.from) || detonation.centre);
}

/** All of it lands at one moment: nobody's place or posture is changed by it until its rolls are made. */
export function detonate(play: Play, detonation: Detonation): void {
  const exposed = exposedTo(play.encounter, detonation);
  if (detonation.smother !== undefined) needToSmother(play, detonation, exposed, detonation.smother);
  const { divers, lying } = reactionsTo(play, detonation, exposed);
  if (lying) smother(play, detonation, lying, exposed);
  announce(play, detonation);
  // Whether it caught a hidden creature is for the GM alone to know.
  if (!exposed.length) play.tell({ type: "nobody", hidden: true });
  const shared = (detonation.oneRoll ?? play.house.oneRoll) ? new Map<Blast, Rolled>() : undefined;
  for (const exposure of exposed) {
    const dives = divers.has(exposure.id);
    if (!exposure.struck) play.tell({ type: "distance", who: exposure.id, yards: exposure.yards });
    if (dives) dive(play, detonation, exposure);
    play.dealings.deal(detonation.by, exposure, () => land(play, detonation, exposure, shared));
    if (dives) exposure.creature.posture = "prone";
  }
}

/** The GM's explosion, which has no attacker and no attack roll. */
export function explode(play: Play, command: CommandOf<"explode">): void {
  const target = command.at === undefined ? undefined : play.someone(command.at).creature;
  const centre = target?.position ?? command.position;
  if (!centre) throw new Refusal("noTarget");
  if (target) play.roomOf(target);
  for (const id of command.dive) {
    const { creature } = play.someone(id);
    const why = id === command.at ? "struck" : helplessness(creature);
    if (why) throw new Refusal(`cannotDive.${why}`, { name: creature.name });
  }
  detonate(play, {
    ...command,
    item: command.name,
    written: command.damage,
    damage: damageOf(command.damage, command, play.house),
    room: target?.room ?? play.roomId(command.room),
    centre,
    struck: command.at,
  });
}

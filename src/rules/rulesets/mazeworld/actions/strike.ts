import { Refusal } from "../../../reason.ts";
import { own } from "../../../schema.ts";
import { rollAgility, tellAttackRoll } from "../accuracy.ts";
import { canAct, hasBody, isDead } from "../body.ts";
import { releaseCloud } from "../clouds.ts";
import type { Credit } from "../creature.ts";
import { befall } from "../criticals.ts";
import { destroyDevice, type Detonation, detonationOf, explode, isDamaging, isPrimedMine } from "../explosion.ts";
import type { Judged } from "../favors.ts";
import { forceOf, FULL } from "../force.ts";
import type { Explosive } from "../items.ts";
import type { Play, Someone } from "../play.ts";
import { freeShots } from "../recoil.ts";
import { isThisTurn, turnOf } from "../room.ts";
import { rankIn } from "../skills.ts";
import { endsString, firedAmong, rollString, type Shot } from "../string.ts";
import { cross } from "../triggers.ts";
import { PLAIN_HIT, type Roll, succeeds } from "../verdicts.ts";
import type { Plan, Strike, Target } from "./plan.ts";

const DODGE_SCORE = 7;

/** What the hands of one action share. */
export interface Grip {
  /** What dual wielding adds to FT. */
  ft: number;
  /** By target, the Dodge checks that it has left against this attacker. */
  dodges: Map<string, number>;
}

/** The plan for one hand. `perform` returns whether the action goes on. */
export interface Hand extends Plan {
  side: number;
  perform(): boolean;
}

/** A shot as it lands. One that needed no roll, or was dodged, has only its verdict. */
export type Landing = Roll & Pick<Shot, "failure" | "drops">;

export function checkAim({ victim }: Target, aim: string | undefined, explosive?: Explosive): void {
  if (aim === undefined) return;
  if (explosive && explosive.explosion !== "localized") throw new Refusal("cannotAim", { item: explosive.name });
  const creature = victim?.creature;
  if (!creature || !hasBody(creature) || !(own(creature.parts, aim) ?? own(creature.weakPoints, aim))) {
    throw new Refusal("noSuchPart", { part: aim });
  }
}

/** A dodging target spends checks on a hit until one succeeds. A critical cannot be dodged. */
function isDodged(play: Play, { victim, room: roomId }: Target, { verdict, nth }: Shot, { dodges }: Grip): boolean {
  if (!victim || verdict === "critical" || !succeeds(verdict)) return false;
  const { id, creature } = victim;
  const room = play.room(roomId);
  if (!isThisTurn(room, creature.dodged) || !canAct(creature)) return false;
  let checks = dodges.get(id) ?? play.house.dodgeChecks + rankIn(creature, "evading");
  while (checks > 0) {
    dodges.set(id, --checks);
    const passes = rollAgility(play, victim, DODGE_SCORE, "dodge") >= DODGE_SCORE;
    // A Favor is not wasted while another check may yet pass.
    if (!passes && (checks || !play.favors.spentOn(victim, "dodge", nth))) continue;
    creature.freeMove = turnOf(room);
    play.tell({ type: "dodged", who: id });
    return true;
  }
  return false;
}

function stillThere(play: Play, { victim, placed }: Target): boolean {
  if (placed) return Object.hasOwn(play.room(placed.room).devices, placed.id);
  return !victim || !isDead(victim.creature);
}

/** `land` returns whether the shot was dodged. */
export function playShot(play: Play, actor: Someone, shot: Shot, land: (shot: Shot) => boolean): Judged {
  tellAttackRoll(play, actor.id, shot.total, shot.accuracy, shot);
  if (shot.row?.text) play.tell({ type: "criticalRow", text: shot.row.text });
  return play.favors.asShot(shot, () => {
    const dodged = land(shot);
    if (shot.row) befall(play, actor, shot.row, null);
    return { dodged, ...shot };
  });
}

const goesOn = ({ creature }: Someone, shot: Shot): boolean =>
  !endsString(shot) && (shot.row ? canAct(creature) : !isDead(creature));

/** Rolls a string and lands it shot by shot, for as long as there is a target and someone to shoot at it. */
export function playString(
  play: Play,
  actor: Someone,
  target: Target,
  { strike, grip }: { strike: Strike; grip: Grip },
  land: (shot: Landing) => void,
): void {
  const { placed, victim } = target;
  const { explosive, shots, recoil } = strike;
  if (!stillThere(play, target)) return;
  if (placed && isPrimedMine(placed.device) && explosive && explosive.explosion !== "none") {
    play.tell({ type: "noRoll" });
    return land(PLAIN_HIT);
  }
  const attempt = { ...strike.attempt, target: victim?.creature };
  // Classic rolls each shot when its turn comes.
  const rolled = play.tables.gunfights ? rollString(play, actor, attempt, strike) : undefined;
  if (rolled && recoil)
    play.tell({ type: "recoil", who: actor.id, recoil, fired: firedAmong(rolled), free: freeShots(recoil) });
  const landed: Judged[] = [];
  let shot: Shot;
  do {
    shot = (rolled?.[landed.length] ?? rollString(play, actor, attempt, { ...strike, shots: 1 })[0]) as Shot;
    landed.push(
      playShot(play, actor, shot, (each) => {
        const dodged = isDodged(play, target, each, grip);
        land(dodged ? { verdict: "miss" } : each);
        return dodged;
      }),
    );
  } while (landed.length < shots && goesOn(actor, shot) && stillThere(play, target));
  const left = shots - landed.length;
  if (rolled && left) play.tell({ type: "unfired", by: actor.id, count: left, melee: !!attempt.melee });
  play.favors.offerOn(actor, landed, {
    settled: !stillThere(play, target),
    graded: explosive ? explosive.delivery !== "planted" && isDamaging(explosive) : !!victim,
    pieces: explosive ? explosive.delivery !== "planted" && !!explosive.shrapnel.trim() : !!strike.missile?.pellets,
  });
}

/** Moves to the target's Side as part of a combat action. Returns whether the action goes ahead. */
export function closeIn(play: Play, actor: Someone, side: number): boolean {
  if (actor.creature.side === side) return true;
  const able = canAct(actor.creature);
  play.tell({ type: "moves", by: actor.id, side });
  if (!cross(play, actor, side) && canAct(actor.creature) === able) return true;
  play.tell({ type: "cancelled", by: actor.id });
  return false;
}

/** A thrown or fired explosive that is no dud comes down. On a miss only a cloud comes of it. */
export function landExplosive(
  play: Play,
  explosive: Explosive,
  target: Target,
  roll: Roll,
  credit: Credit,
  aim?: string,
): void {
  const { room, side, victim, placed } = target;
  const { verdict } = roll;
  const pattern = explosive.explosion;
  if (!succeeds(verdict))
    return pattern === "none" ? releaseCloud(play, explosive, target, verdict, credit) : undefined;

  const harmless = verdict === "critical" ? { ...FULL, why: "critical" as const } : FULL;
  const force = isDamaging(explosive) ? forceOf(play, roll) : harmless;
  const detonations: Detonation[] = [
    { blast: { explosive, pattern, room, side, target: victim, aim, force, credit }, cause: "impact" },
  ];
  if (placed?.device.mode === "directional" && placed.device.state === "armed" && pattern !== "none")
    destroyDevice(play, placed);
  const struckMine = placed && isPrimedMine(placed.device) && pattern !== "none";
  explode(play, struckMine ? [...detonations, detonationOf(play, placed, "shot")] : detonations);

  if (verdict === "critical" && victim && pattern === "none" && (explosive.flashbang || explosive.cloud !== "none")) {
    const amount = play.house.smallDamagePain;
    play.tell({ type: "smallDamage", who: victim.id, amount, command: { do: "harm", at: [victim.id], pain: amount } });
  }
}

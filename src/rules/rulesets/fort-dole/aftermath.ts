import { countBy } from "es-toolkit";
import { own } from "../../schema.ts";
import { distanceBetween } from "../../shared/map.ts";
import { bleedingSeen } from "./appearances.ts";
import { hasSurrendered, isAwake, isDead, isOfficer, resists } from "./body.ts";
import { takeInHand } from "./gear.ts";
import { changeStress, OUTNUMBERING, STRESS, stress } from "./minds.ts";
import { type Play, type Someone, type Standing, standingOf } from "./play.ts";
import { POINT_BLANK } from "./ranges.ts";
import { breakConcentration } from "./turn.ts";

type Fate = "teammateDown" | "teammateDead" | "hurt" | "killed" | "arrested" | "officerDown";

/** Who met each fate in one room. Counting first keeps a crowd's casualties linear. */
type Toll = Partial<Record<Fate, Set<string>>>;

function fateOf({ creature }: Someone, before: Standing): Fate | undefined {
  const now = standingOf(creature);
  const fell = now.state === before.state ? undefined : now.state;
  if (creature.role === "civilian") return undefined;
  if (isOfficer(creature)) {
    if (fell === "dead") return "teammateDead";
    return fell === "down" && before.state !== "dead" ? "teammateDown" : undefined;
  }
  if (fell === "dead") return "killed";
  if (now.custody === "cuffed" && before.custody !== "cuffed") return "arrested";
  return now.wounds > before.wounds ? "hurt" : undefined;
}

/** The killer's own entry. For a teammate or a civilian, it is what comes on top of everyone's. */
function answerFor(play: Play, { id, creature }: Someone): void {
  const { blame, role } = creature;
  const officer = own(play.encounter.creatures, blame?.by);
  if (!blame || !officer || blame.by === id) return;
  const killer = { id: blame.by, creature: officer };
  if (role === "suspect") stress(play, killer, blame.threat ? "killing" : "wrongfulKilling");
  else if (role === "officer") changeStress(play, killer, "friendlyFire", STRESS.teammateDead);
  else changeStress(play, killer, "civilianKilled", STRESS.civilianKilled - STRESS.civilianDead);
}

function settle(play: Play, someone: Someone, before: Standing): void {
  const { creature } = someone;
  const { state } = standingOf(creature);
  if (state !== before.state) play.mark(someone, state);
  if (state !== "ok") breakConcentration(creature);
  if (state === "dead" && before.state !== "dead") {
    if (isOfficer(creature)) answerFor(play, someone);
    else creature.unnoticed = true;
  }
  if (state !== "ok" || !hasSurrendered(creature)) return;
  if (!before.custody || !creature.surrendered) play.mark(someone, "surrenders");
  creature.surrendered = true;
  breakConcentration(creature);
  takeInHand(creature);
}

export function offerMorale(play: Play, room: string, kind: string, change: number): void {
  const at = change ? play.everyone((each) => each.room === room && resists(each)).map(({ id }) => id) : [];
  if (at.length) play.tell({ type: "offer", kind, change, command: { do: "morale", at, change } });
}

/** What suspects may gain from being more than the officers. */
export function outnumbering({ encounter }: Pick<Play, "encounter">, room: string): number {
  const present = Object.values(encounter.creatures).filter((each) => each.room === room);
  const officers = present.filter((each) => isOfficer(each) && isAwake(each));
  return Math.max(0, present.filter(resists).length - officers.length) * OUTNUMBERING;
}

function bearToll(play: Play, room: string, toll: Toll): void {
  for (const officer of play.everyone((each) => each.room === room && isOfficer(each))) {
    for (const fate of ["teammateDown", "teammateDead"] as const) {
      const fallen = toll[fate];
      if (fallen) stress(play, officer, fate, fallen.size - Number(fallen.has(officer.id)));
    }
  }
  const count = (fate: Fate): number => toll[fate]?.size ?? 0;
  const { morale } = play.house;
  for (const fate of ["hurt", "killed", "arrested"] as const)
    offerMorale(play, room, fate, -morale[fate] * count(fate));
  offerMorale(play, room, "officerDown", morale.officerDown * count("officerDown"));
}

/** The death of a suspect or a civilian weighs on the team once one of them sees the body. */
export function noticeDeaths(play: Play): void {
  const sees = play.look();
  const noticed = play.everyone(({ unnoticed }) => unnoticed).filter(({ id }) => sees(id));
  for (const { creature } of noticed) creature.unnoticed = false;
  const dead = noticed.filter(({ creature }) => isDead(creature));
  for (const someone of dead) answerFor(play, someone);
  const civilians = dead.filter(({ creature }) => creature.role === "civilian");
  for (const [room, count] of Object.entries(countBy(civilians, ({ creature }) => creature.room)))
    for (const officer of play.everyone((each) => each.room === room && isOfficer(each)))
      stress(play, officer, "civilianDead", count);
}

/** A hold ends for a holder who is out of action or out of reach. */
function loosenHolds(play: Play): void {
  for (const held of play.everyone(({ heldBy }) => heldBy.length > 0)) {
    const { creature } = held;
    const holding = creature.heldBy.filter((id) => {
      const holder = own(play.encounter.creatures, id);
      if (!holder || !isAwake(holder) || holder.heavyStun || holder.room !== creature.room) return false;
      return !isDead(creature) && distanceBetween(holder, creature) <= POINT_BLANK;
    });
    if (holding.length === creature.heldBy.length) continue;
    if (!holding.length && !isDead(creature)) play.mark(held, "released");
    creature.heldBy = holding;
  }
}

function sumUp(play: Play, { id: who, creature }: Someone, before: Standing): void {
  const now = standingOf(creature);
  const changes = (["hp", "morale", "stress", "bleeding"] as const)
    .map((figure) => ({ figure, change: now[figure] - before[figure], now: now[figure] }))
    .filter(({ figure, change }) => change && (figure === "hp" || now.state !== "dead"));
  if (!changes.length) return;
  const bleeding = bleedingSeen(now.bleeding);
  play.tell({
    type: "result",
    who,
    changes,
    state: now.state,
    ...(bleeding && { bleeding }),
    ...play.dealings.to(who),
  });
  if (creature.revealed && now.state !== "dead") play.tell({ type: "seen", who, hp: now.hp, morale: now.morale });
}

/** What follows from a command as a whole: surrenders, the stress of losses, and the GM's choices about morale. */
export function aftermath(play: Play): void {
  const tolls = new Map<string, Toll>();
  for (const { before, ...someone } of play.tallies) {
    settle(play, someone, before);
    const fate = fateOf(someone, before);
    if (!fate || !play.roomOf(someone.creature)) continue;
    const toll = tolls.get(someone.creature.room) ?? {};
    tolls.set(someone.creature.room, toll);
    (toll[fate] ??= new Set()).add(someone.id);
    // An officer who was down already gives the suspects no more heart by dying.
    if (isOfficer(someone.creature) && before.state !== "down") (toll.officerDown ??= new Set()).add(someone.id);
  }
  for (const [room, toll] of tolls) bearToll(play, room, toll);
  loosenHolds(play);
}

/** Closes each creature's line with what it all came to. */
export function closeLines(play: Play): void {
  if (play.tools.untold) return;
  for (const { before, ...someone } of play.tallies) sumUp(play, someone, before);
}

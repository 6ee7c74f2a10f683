import { mapValues, maxBy, uniq } from "es-toolkit";
import { copiedOnUse } from "../../carried-items.ts";
import { unlessRefused } from "../../reason.ts";
import { planningTools } from "../../resolve.ts";
import { own } from "../../schema.ts";
import { along, distance, distanceBetween, moved, type Point } from "../../shared/map.ts";
import type { Motive, Suggestion } from "../../tactics.ts";
import { LEAST_BURST } from "./actions/firing.ts";
import { performAction, planAction } from "./actions/index.ts";
import { type Plan, wallsTo } from "./actions/plan.ts";
import type { Action } from "./commands.ts";
import type { Creature } from "./creature.ts";
import { roundsIn } from "./gear.ts";
import type { Item, Weapon } from "./items.ts";
import { Play, type Someone } from "./play.ts";
import { POINT_BLANK } from "./ranges.ts";
import { freePlaceBy } from "./stepping.ts";
import type { Encounter } from "./room.ts";
import { harmLeftIn, harmOfHit, harmOfThrow } from "./tactics-harm.ts";
import { wouldTrip } from "./tactics-traps.ts";
import { actionsLeft } from "./turn.ts";

/* Lays out a creature's actions with one weapon, on a copy of that creature alone. */

export interface Setting {
  encounter: Encounter;
  by: string;
  /** The foes whom it knows a grenade would catch. */
  foes: Creature[];
  /** Whether an action is safe for everyone else, and for the actor as it would then stand. */
  isSafe(play: Play, action: Action): boolean;
}

/** An action of a later turn is worth this much of one in the turn before. */
const NEXT_TURN = 0.5;
/** How many actions are looked ahead: this turn's, and enough to draw, load, ready and fire. */
const HORIZON = 4;
/** A longer burst must be this much better than a shorter one, to be worth its rounds. */
const THRIFT = 1.15;
const BURSTS = [1, LEAST_BURST, 5];
/** What a weapon is worth while its target is still more than a turn's dashes away. */
const FAR_OFF = 1e-3;

const MOTIVES: Partial<Record<Action["do"], Motive>> = {
  swap: "draws",
  load: "reloads",
  ready: "reloads",
  dash: "closesIn",
};

interface Step {
  action: Action;
  plan: Plan;
  harm: number;
}

function sandboxOf({ encounter, by }: Setting): Play {
  const actor = encounter.creatures[by] as Creature;
  const copy = { ...actor, items: copiedOnUse(actor.items) as Creature["items"] };
  const rooms = mapValues(encounter.rooms, (room) => ({ ...room, floor: {} }));
  return new Play({ ...encounter, rooms, creatures: { ...encounter.creatures, [by]: copy } }, planningTools());
}

/** What makes a gun fit to fire. A dropped magazine is an empty one. */
function readying(by: string, id: string, gun: Weapon): Action[] {
  if (gun.magazine && !roundsIn(gun)) return [{ do: "load", by, with: id, drop: true }];
  return gun.unready ? [{ do: "ready", by, with: id }] : [];
}

const isLoadedGun = (item: Item): boolean =>
  item.type === "weapon" && item.range === "ranged" && item.quantity > 0 && (!item.magazine || roundsIn(item) > 0);

/** Ever wider to either side, in radians. */
const DETOURS = [0.4, -0.4, 0.8, -0.8, 1.2, -1.2];

/** It stops beside anyone in its place, and goes round the traps that it knows of. */
function dashTowards(play: Play, { id: by, creature }: Someone, target: Creature): Action {
  if (creature.prone) return { do: "dash", by, cover: false };
  const metres = Math.min(play.house.step - 0.01, distanceBetween(creature, target) - POINT_BLANK / 2);
  const { position } = creature;
  const [x, y] = along(position, target.position, metres / distance(position, target.position));
  const isInStep = (place: Point): boolean => distance(position, place) < play.house.step;
  const to = freePlaceBy(play, creature, moved(position, x, y), isInStep);
  const straight: Action = { do: "dash", by, to, cover: false };
  if (!wouldTrip(play, creature, straight)) return straight;
  const [east, south] = [to[0] - position[0], to[1] - position[1]];
  const detours = DETOURS.map((angle) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return {
      ...straight,
      to: moved(position, position[0] + east * cos - south * sin, position[1] + east * sin + south * cos),
    };
  });
  return detours.find((dash) => !wouldTrip(play, creature, dash) && !wallsTo(play, creature, dash.to)) ?? straight;
}

/** The attacks that it might make with an item now, and the actions that would lead to one, the likeliest first. */
function optionsWith(play: Play, actor: Someone, id: string, target: Someone, shots: number | undefined) {
  const { id: by, creature } = actor;
  const item = own(creature.items, id);
  const aimed = { by, at: target.id, modifier: 0, ...(id && { with: id }) };
  const drawing: Action[] = item && !item.held ? [{ do: "swap", by, with: id }] : [];
  if (item?.type === "explosive")
    return { attacks: [{ do: "throw", ...aimed, with: id, lob: false } as const], steps: drawing };
  if (item?.type === "weapon" && item.range === "ranged") {
    const most = item.automatic ? (item.magazine ? roundsIn(item) : Infinity) : 1;
    const counts = uniq((shots ? [1, shots] : BURSTS).map((count) => Math.max(1, Math.min(count, most))));
    const shot = { do: "shoot", ...aimed, zone: "torso", stray: false, blind: false } as const;
    return {
      attacks: counts.map((count) => ({ ...shot, shots: count })),
      steps: [...drawing, ...readying(by, id, item)],
    };
  }
  const blows = [false, true].map((dash) => ({ do: "melee", ...aimed, knockout: false, dash }) as const);
  const closing = Object.values(creature.items).some(isLoadedGun) ? [] : [dashTowards(play, actor, target.creature)];
  return { attacks: blows, steps: drawing.length ? drawing : closing };
}

function harmOf(play: Play, setting: Setting, action: Action, plan: Plan, target: Creature): number {
  const { creature } = play.someone(action.by);
  const item = action.do === "throw" ? own(creature.items, action.with) : undefined;
  if (item?.type === "explosive") return harmOfThrow(play, creature, item, target.position, setting.foes);
  const expected = plan.expects?.();
  return expected ? Math.min(expected.count * harmOfHit(target, expected.hit), harmLeftIn(target) + 1) : 0;
}

function take(play: Play, { action, plan }: Pick<Step, "action" | "plan">): void {
  performAction(play, action, plan.expend ? { perform: plan.expend } : plan);
}

function stepsOf(play: Play, actions: Action[]): Pick<Step, "action" | "plan">[] {
  return actions.flatMap((action) => {
    const plan = unlessRefused(() => planAction(play, action));
    return plan ? [{ action, plan }] : [];
  });
}

/** The rest of its turn with one item against one target. `shots` is the length of burst that it is used to. */
export function turnWith(
  setting: Setting,
  id: string,
  at: string,
  shots?: number,
): Suggestion<Action> | "unsafe" | undefined {
  const play = sandboxOf(setting);
  const [actor, target] = [play.someone(setting.by), play.someone(at)];
  const { creature } = actor;
  const now = actionsLeft(play.turnOf(creature), creature);
  const taken: Step[] = [];
  let unsafe = false;
  while (taken.length < now || (taken.length < HORIZON && !taken.some(({ harm }) => harm))) {
    if (!actionsLeft(play.turnOf(creature), creature))
      creature.spent = { turn: "", taken: [], passed: [], lost: [], pace: "still" };
    const { attacks, steps } = optionsWith(play, actor, id, target, shots);
    const possible = stepsOf(play, attacks);
    const weighed = possible
      .filter(({ action }) => setting.isSafe(play, action))
      .map((step) => ({ ...step, harm: harmOf(play, setting, step.action, step.plan, target.creature) }));
    const attack =
      shots && weighed[0]?.action.do === "shoot"
        ? weighed.at(-1)
        : maxBy(weighed, ({ harm }, place) => harm / THRIFT ** place);
    // A lunge across a trap is no attack, but a dash may get round it.
    const [step] = possible.some(({ action }) => !wouldTrip(play, creature, action)) ? [] : stepsOf(play, steps);
    const next = attack ?? (step && setting.isSafe(play, step.action) ? { ...step, harm: 0 } : undefined);
    unsafe ||= !next && (possible.length > 0 || !!step);
    if (!next) break;
    taken.push(next);
    take(play, next);
  }
  const commands = taken.slice(0, now).map(({ action }) => action);
  const harm = taken.reduce((sum, step, place) => sum + step.harm * (place < now ? 1 : NEXT_TURN), 0);
  const isFarOff = !harm && taken.at(-1)?.action.do === "dash";
  if (!commands.length || !(harm || isFarOff)) return unsafe ? "unsafe" : undefined;
  const attack = taken.slice(0, now).find((step) => step.harm)?.action;
  const why = (attack ? undefined : MOTIVES[commands.at(-1)?.do ?? "shoot"]) ?? "best";
  const nearness = (FAR_OFF * (id ? 2 : 1)) / (1 + distanceBetween(creature, target.creature));
  return {
    commands,
    why,
    with: id,
    at,
    shots: attack?.do === "shoot" ? attack.shots : undefined,
    harm: harm || nearness,
  };
}

/** Loads and readies the gun in its hand, if that is needed and possible. */
export function choreWith(setting: Setting, id: string): Suggestion<Action> | undefined {
  const play = sandboxOf(setting);
  const gun = own(play.someone(setting.by).creature.items, id);
  if (gun?.type !== "weapon" || !gun.held) return undefined;
  const commands: Action[] = [];
  while (commands.length < 2) {
    const [step] = stepsOf(play, readying(setting.by, id, gun));
    if (!step) break;
    commands.push(step.action);
    take(play, step);
  }
  return commands.length ? { commands, why: "reloads", with: id, harm: 0 } : undefined;
}

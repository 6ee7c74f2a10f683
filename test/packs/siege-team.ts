/** A sensible team for Fort Dole's ready siege. It acts on what it sees, and knows only the floor plan. */
import { minBy } from "es-toolkit";
import { custodyOf, isAwake, isDead, needsAid, resists } from "../../src/rules/rulesets/fort-dole/body.ts";
import { fortDole } from "../../src/rules/rulesets/fort-dole/index.ts";
import { along, distance, wallsBetween } from "../../src/rules/shared/map.ts";

const STEP = 4.99;
const [MEDIC, BREACHER, LEADER, RIFLE] = ["Medic", "Breacher", "Team Leader", "Rifle Officer"];

/** A spot so many metres east of a door's middle. Every door of the depot is entered eastwards. */
const spotBy = ({ from, to }, east, south = 0) => [from[0] + east, (from[1] + to[1]) / 2 + south, 0];

/**
 * `doors` are those that it means to open, in order. A `careful` team searches each door and room, and walks.
 * Any other searches only for the bomb.
 */
export function teamOf({ doors, careful }) {
  const searched = new Set();

  /** What an officer would do now, the best first. The first that the rules allow is played. */
  return function* wishesOf(encounter, by) {
    const { creatures, rooms } = encounter;
    const { walls, traps } = rooms.room;
    const me = creatures[by];
    const sees = (point, from = me.position) => !wallsBetween(rooms.room, from, point).length;
    const metres = ({ position }) => distance(me.position, position);
    const those = (holds) =>
      Object.entries(creatures)
        .filter(([, each]) => !isDead(each) && holds(each))
        .toSorted(([, one], [, other]) => metres(one) - metres(other));
    const team = those((each) => each.role === "officer" && isAwake(each));
    const bestAt = (attribute) => minBy(team, ([, each]) => -each.attributes[attribute])[0];
    const isSeen = ({ position }) => team.some(([, each]) => sees(position, each.position));
    const item = (name) => Object.keys(me.items).find((id) => id === name && me.items[id].quantity);
    const known = Object.entries(traps).filter(([, { hidden, state }]) => !hidden && state === "armed");
    const mine = known.find(([, trap]) => !trap.door && trap.timer === null)?.[1];

    function* goTo(point, pace = "move") {
      const through = doors
        .filter((id) => walls[id].open)
        .flatMap((id) => [spotBy(walls[id], -0.5), spotBy(walls[id], 0.5)]);
      const path = pathOf(me.position, point, through, (from, to) => sees(to, from));
      const walked = path && cut(me.position, path, STEP);
      if (!walked || me.heading || distance(me.position, point) < 0.3) return;
      if (mine && walked.at(-1)[0] > mine.position[0] - 1.5) return;
      if (me.prone) yield { do: "dash" };
      yield { do: pace, to: walked.at(-1), via: walked.slice(0, -1) };
    }

    const foes = those((each) => resists(each) && isSeen(each));
    const [at, foe] = foes.find(([, each]) => sees(each.position)) ?? foes[0] ?? [];
    if (foe) {
      const facing = team.filter(([, each]) => sees(foe.position, each.position)).map(([id]) => id);
      if (!foe.surprised && !foe.forewarned) yield { do: "surprise", at: [at], helpers: facing };
      const isDazed = foe.heavyStun || foe.blind;
      const isSafe = team.every(
        ([, each]) => distance(each.position, foe.position) > 5 || !sees(foe.position, each.position),
      );
      const isTough = foe.morale > me.attributes.negotiation + 12;
      if (isTough && !isDazed && isSafe && me.items.Flashbang?.held) yield { do: "throw", with: "Flashbang", at };
      if (isDazed || (by === BREACHER && isTough)) yield { do: "arrest", at, dash: metres(foe) > 2 };
      if (!isTough) yield { do: "demand", at };
      if (isDazed) yield* goTo(along(foe.position, me.position, 1 / metres(foe)), "dash");
      // The court wants the bomb maker alive, so only the beanbag is fired at him while the team is whole.
      const mayShoot = by === BREACHER || (!isDazed && (!foe.important || team.length < 5));
      const suggested = fortDole.tactics.plan(encounter, by).commands[0];
      if (mayShoot && suggested && suggested.do !== "throw") yield suggested;
      if (foe.important) yield { do: "arrest", at, dash: metres(foe) > 2 };
      yield* goTo(along(foe.position, me.position, 1 / metres(foe)), foe.important ? "dash" : "move");
      return;
    }

    const [[watchman, captive]] = Object.entries(creatures).filter(([, { role }]) => role === "civilian");
    if (!captive.rescued && isSeen(captive)) yield { do: "rescue", at: watchman };
    for (const [id, each] of those((one) => one.role === "suspect" && custodyOf(one) !== "cuffed" && isSeen(one))) {
      yield { do: "cuff", at: id };
      if (minBy(team, ([, one]) => distance(one.position, each.position))[0] === by) yield* goTo(each.position);
    }
    for (const [id, each] of those((one) => needsAid(one) && isSeen(one))) {
      yield { do: "aid", at: id };
      if (minBy(team, ([, one]) => distance(one.position, each.position))[0] === by) yield* goTo(each.position);
    }

    const isSapper = by === bestAt("tactics");
    for (const [thing, { position }] of isSapper ? known : []) {
      yield { do: "defuse", thing };
      return yield* goTo([position[0] - 1.6, position[1], 0], "dash");
    }
    const bomb = Object.values(traps).find(({ timer }) => timer !== null);
    if (bomb.hidden && bomb.state === "armed" && walls.BoilerDoor000001.open) {
      if (me.position[0] > walls.BoilerDoor000001.from[0]) yield { do: "search" };
      return yield* goTo(spotBy(walls.BoilerDoor000001, 1));
    }
    if (known.length) {
      // The others stand back from the bomb.
      if (!bomb.hidden && !isSapper) yield* goTo(spotBy(walls.BoilerDoor000001, -2, 2));
      return;
    }

    const next = doors.find((id) => !walls[id].open);
    if (!next) return yield* goTo(spotBy(walls.WorkshopDoor0001, 1));
    const door = walls[next];
    const searchers = [bestAt("observation"), bestAt("negotiation")];
    const hasSearched = (id) => !careful || searched.has(`${id} ${next}`);
    const isNear = ({ position }, most) =>
      distance(position, spotBy(door, 0)) < most && sees(spotBy(door, -0.1), position);
    if (searchers.includes(by) && !hasSearched(by) && isNear(me, 12)) {
      searched.add(`${by} ${next}`);
      yield { do: "search" };
    }
    if (by === LEADER && item("Flashbang") && !me.items.Flashbang.held) yield { do: "swap", with: "Flashbang" };
    const isStacked = team.filter(([, each]) => isNear(each, 5)).length >= Math.min(3, team.length);
    if (isStacked && searchers.every(hasSearched) && (by === bestAt("physical") || !door.locked))
      yield { do: "door", door: next, how: door.locked ? "force" : "open" };
    const place = [BREACHER, LEADER, RIFLE, MEDIC].indexOf(by);
    const last = walls[doors[doors.indexOf(next) - 1]];
    if (searchers.every(hasSearched) || !last || last.from[0] === door.from[0])
      yield* goTo(spotBy(door, -1 - 0.5 * Math.abs(place), 0.3 * (place % 2)));
    // A room is searched from its doorway.
    else yield* goTo(spotBy(last, searchers.includes(by) ? 0.5 : -0.5));
  };
}

/** The shortest way by these points, without its start. */
function pathOf(start, end, points, isClear) {
  const left = new Set([...points, end]);
  const reached = [{ point: start, length: 0, path: [] }];
  for (;;) {
    const steps = reached.flatMap(({ point: from, length, path }) =>
      [...left]
        .filter((point) => isClear(from, point))
        .map((point) => ({ point, length: length + distance(from, point), path: [...path, point] })),
    );
    const best = minBy(steps, ({ length }) => length);
    if (!best || best.point === end) return best?.path;
    left.delete(best.point);
    reached.push(best);
  }
}

/** The first so many metres of a way. */
function cut(start, [next, ...rest], metres) {
  const leg = distance(start, next);
  if (leg >= metres) return [along(start, next, metres / leg)];
  return rest.length ? [next, ...cut(next, rest, metres - leg)] : [next];
}

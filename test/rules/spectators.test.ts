import { describe, expect, it } from "vitest";
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { newsOf } from "../../src/rules/news.ts";
import { countingIds, resolve } from "../../src/rules/resolve.ts";
import { parse } from "../../src/rules/schema.ts";
import { spectaclesSeen } from "../../src/rules/spectators.ts";
import { GM, viewFor } from "../../src/rules/view.ts";
import { witness } from "../../src/rules/witness.ts";
import { CASTS, FOES, HERO, ROOM } from "../robustness/cast.ts";
import { legalCommand, startOf, thingsOf } from "../robustness/encounters.ts";
import { LURKERS, mazeOf } from "../robustness/maze.ts";
import { FULL_MATRIX } from "../support/matrix.ts";

const owns = (id) => id === HERO;
const PLAYER = { gm: false, observes: owns };
const STEPS = FULL_MATRIX ? 1500 : 240;

function seenBy(user, rules, { before, command, resolution }, shutOut = false) {
  const seen = witness(rules, before, command, resolution);
  const view = viewFor(user, rules, seen.isHidden);
  const news = newsOf(rules, { ...seen, by: command.by, touched: [...seen.touched] }, { view, owns, shutOut });
  return spectaclesSeen(rules, news, view.sees);
}

function played(rules, before, written) {
  const command = parse(rules.command, written);
  const tools = { dice: new Dice(seededRandom(1)), newId: countingIds(), force: true };
  return { before, command, resolution: resolve(rules, before, command, tools) };
}

/** The ids that are kept from players both before and after a step, judged without the code that is tested. */
function secretsOf(rules, { before, resolution: { after, events } }) {
  const secretsIn = ({ creatures, rooms }) => {
    const entered = Object.values(creatures).flatMap(({ npc, room }) => (npc ? [] : room));
    const closed = Object.keys(rooms).filter(
      (id) => rules.isDiscovered?.(rooms[id]) === false && !entered.includes(id),
    );
    const things = Object.entries(rooms).flatMap(([room, each]) =>
      Object.entries(thingsOf(each)).flatMap(([id, { hidden }]) => (hidden || closed.includes(room) ? id : [])),
    );
    const lurking = Object.entries(creatures).filter(
      ([, each]) => each.npc && (each.hidden || closed.includes(each.room)),
    );
    return [...closed, ...things, ...lurking.map(([id]) => id)];
  };
  const [earlier, later] = [secretsIn(before), secretsIn(after)];
  const isGone = (id) => !JSON.stringify(after).includes(`"${id}":`);
  // A hidden device gives itself away by going off in a room that the players know.
  const wentOff = events.flatMap(({ type, device, roomId }) =>
    type === "detonated" && !later.includes(roomId) ? device : [],
  );
  return earlier.filter((id) => (later.includes(id) || isGone(id)) && !wentOff.includes(id));
}

describe.each(CASTS.map((cast) => mazeOf(cast)))("what is seen in $id", (cast) => {
  const { rules } = cast;

  it("of a throw is its flight, and an explosion where it lands", () => {
    const [flight, explosion, ...more] = seenBy(PLAYER, rules, played(rules, startOf(cast), cast.toss()));
    expect(flight).toMatchObject({ kind: "throw", by: HERO, to: explosion.at });
    expect(explosion).toMatchObject({ kind: "explosion", at: { roomId: ROOM } });
    expect(explosion.effects).toEqual([cast.id === "fort-dole" ? "flashbang" : "blast"]);
    expect([...explosion.hits, ...explosion.blinded]).toEqual(
      cast.id === "gurps" || cast.id === "fort-dole" ? expect.arrayContaining([FOES[1]]) : FOES,
    );
    expect(more).toEqual([]);
  });

  it("of a hidden victim is for the GM alone", () => {
    const step = played(rules, startOf(cast), cast.toss({ at: LURKERS[0] }));
    expect(JSON.stringify(seenBy(GM, rules, step))).toContain(LURKERS[0]);
    expect(seenBy(PLAYER, rules, step).map(({ kind }) => kind)).toEqual(["throw", "explosion"]);
    expect(JSON.stringify(seenBy(PLAYER, rules, step))).not.toContain(LURKERS[0]);
  });

  it("of a private roll is nothing, even to its victim's player", () => {
    const step = played(rules, startOf(cast), cast.toss({ at: HERO }));
    expect([seenBy(PLAYER, rules, step).length, seenBy(PLAYER, rules, step, true).length]).toEqual([2, 0]);
  });

  it("in random play never names or places what a player may not know", () => {
    const [random, newId] = [seededRandom(Number(process.env.SEED ?? 1)), countingIds()];
    const counts = { shown: 0, withheld: 0 };
    let before;
    for (let count = 0; count < STEPS; count++) {
      if (count % 30 === 0) before = startOf(cast);
      const step = { before, ...legalCommand(rules, before, random, { newId }) };
      const [whole, shown] = [GM, PLAYER].map((user) => JSON.stringify(seenBy(user, rules, step)));
      const secrets = secretsOf(rules, step).filter((id) => whole.includes(`"${id}"`));
      expect(
        secrets.filter((id) => shown.includes(`"${id}"`)),
        `${JSON.stringify(step.command)} ${shown}`,
      ).toEqual([]);
      counts.shown += Number(shown !== "[]");
      counts.withheld += secrets.length;
      before = step.resolution.after;
    }
    expect(Math.min(counts.shown, counts.withheld)).toBeGreaterThan(0);
  });
});

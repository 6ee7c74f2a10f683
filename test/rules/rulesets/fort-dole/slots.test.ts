import { describe, expect, it } from "vitest";
import { countDue, queueOf } from "../../../../src/rules/action-order.ts";
import { armed, boom, declare, END, idle, on, play, refused, RESOLVE, rules, shoot } from "./game.ts";

const pass = (by) => ({ do: "pass", by });
const slotsOf = ({ encounter }, id) => rules.turns.order.slotsOf(encounter, id);
const actionsOf = (game, id) => slotsOf(game, id).map(({ action }) => action);

/** Whose action it is after these steps, as "action: now / later". */
function queueAfter(steps, setup) {
  const game = play(steps, setup);
  const queue = queueOf(
    ["a", "b", "z", "y"].flatMap((id) => slotsOf(game, id).map((each) => ({ ...each, id }))[0] ?? []),
  );
  return (
    queue && `${queue.action}: ${queue.now.map(({ id }) => id).join("")} / ${queue.later.map(({ id }) => id).join("")}`
  );
}

describe("the order of actions that are taken at once", () => {
  const ARMS = { z: armed("knife"), y: armed("baton") };

  it("goes from guns to long and then short weapons, and through everyone's first action before a second", () => {
    const firsts = ["a", "b", "y", "z"].map(idle);
    const queues = [0, 1, 2, 3, 4].map((count) => queueAfter(firsts.slice(0, count), ARMS));
    expect(queues).toEqual(["1: ab / yz", "1: b / yz", "1: y / z", "1: z / ", "2: ab / yz"]);
    expect(queueAfter([firsts, firsts], ARMS)).toBeUndefined();
    expect(queueAfter([firsts, firsts, END], ARMS)).toBe("1: ab / yz");
  });

  it("still waits for the others' first actions when someone has taken both", () => {
    expect(queueAfter([idle("a"), idle("a")], ARMS)).toBe("1: b / yz");
  });

  it("lets one who lies in wait go at any moment, and holds up only the second actions for them", () => {
    const waiting = { ...ARMS, z: { ...ARMS.z, waiting: true } };
    expect(queueAfter([], waiting)).toBe("1: zab / y");
    expect(queueAfter([idle("a"), idle("b")], waiting)).toBe("1: zy / ");
    expect(queueAfter([idle("a"), idle("b"), idle("y")], waiting)).toBe("1: z / ");
  });

  it("ranks a grenade in the hand with the guns", () => {
    const game = play({ do: "swap", by: "z", with: "frag" }, { z: armed("frag") });
    expect(slotsOf(game, "z")).toEqual([{ ...slotsOf(game, "a")[0], action: 2 }]);
  });

  it("leaves out what a stagger or a stun has taken, and has no order outside combat", () => {
    expect(actionsOf(play(shoot({}, { pain: 1 })), "z")).toEqual([2]);
    expect(actionsOf(play(boom("flashbang", [6, 0])), "z")).toEqual([]);
    expect(actionsOf(play([], { calm: true }), "z")).toEqual([]);
  });

  it("counts the actions that come before an opponent's", () => {
    const due = (steps, z) => {
      const game = play(steps, { z });
      return countDue(slotsOf(game, "z"), slotsOf(game, "a"));
    };
    expect([[], [idle("a")], [idle("a"), idle("a")]].map((steps) => due(steps, armed("pistol")))).toEqual([1, 2, 2]);
    expect([[], [idle("a")], [idle("a"), idle("a")]].map((steps) => due(steps, armed("knife")))).toEqual([0, 1, 2]);
  });
});

describe("passing", () => {
  it("lets one action go by at a time", () => {
    expect(actionsOf(play(pass("a")), "a")).toEqual([2]);
    expect(play([pass("a"), pass("a")]).story).toContain("a passes the second action.");
    expect(refused([pass("a"), pass("a"), shoot()])).toBe("noActions");
    expect(refused([shoot(), shoot(), pass("a")])).toBe("noActions");
    expect(refused(pass("a"), { calm: true })).toBe("nothingToPass");
  });

  it("keeps an aim and an ambush", () => {
    expect(play([on("aim"), on("aim"), END, pass("a"), shoot()]).totals).toEqual([18]);
    expect(play([{ do: "lie-in-wait", by: "a" }, pass("a")]).encounter.creatures.a.waiting).toBe(true);
  });

  it("leaves the second action, in which a hold reaches a whole move away", () => {
    const hold = on("arrest", {}, { attack: 20 });
    expect(play([pass("a"), hold]).z.custody).toBe("held");
    expect(play([pass("a"), declare(hold), { ...RESOLVE, dice: { attack: 20 } }]).z.custody).toBe("held");
  });

  it("is no way to sit out a stun, which then lasts through the next turn", () => {
    const flash = boom("flashbang", [6, 0]);
    expect(actionsOf(play([flash, END]), "z")).toEqual([1, 2]);
    expect(actionsOf(play([pass("z"), pass("z"), flash, END]), "z")).toEqual([]);
  });

  it("does not cost the lightly stunned their one action", () => {
    expect(play([pass("a"), shoot()], { a: { lightStun: 1 } }).z.hp).toBe(22);
  });
});

import { range } from "es-toolkit";
import { expect, it } from "vitest";
import { playSiege, ROUTES } from "./siege.ts";

function sharesOf(team) {
  const sieges = range(30).map((seed) => playSiege(seed, team));
  return (holds) => sieges.filter(holds).length / sieges.length;
}

const ranOut = ({ traps: { TimeBomb00000001: bomb } }) => bomb.state === "exploded" && !bomb.left;
const sprang = ({ traps }) =>
  [traps.DoorTrap00000001, traps.Tripwire00000001].some(({ state }) => state === "exploded");

it.each(Object.keys(ROUTES))(
  "is usually won by a careful team, with few turns to spare: %s",
  (route) => {
    const share = sharesOf({ route });
    expect(share(({ won }) => won)).toBeGreaterThan(0.75);
    expect(share(sprang)).toBeLessThan(0.25);
    expect(share(({ bombTurn }) => bombTurn <= 5)).toBe(0);
  },
  60_000,
);

it("runs out of time for some teams that waste a third of their actions", () => {
  const share = sharesOf({ hesitates: 33 });
  expect(share(ranOut)).toBeGreaterThan(0.1);
  expect(share(({ won }) => won)).toBeGreaterThan(0.4);
}, 60_000);

it("ends in a debriefing with every objective met", () => {
  const { debriefing } = playSiege(0);
  const listed = debriefing.filter(({ type }) => type === "objective").map(({ name, progress }) => [name, progress]);
  expect(listed).toEqual([
    ["the bomb maker", "met"],
    ["the night watchman", "met"],
    ["the bomb", "met"],
  ]);
  expect(debriefing.filter(({ kind }) => kind === "arrested")).toHaveLength(4);
});

it("blows up at the end of the turn that its briefing names", () => {
  const { turns, briefing, objectives } = playSiege(0, { hesitates: 100 });
  expect(briefing).toContain(`at the end of turn ${turns}.`);
  expect(objectives.bomb).toBe("failed");
});

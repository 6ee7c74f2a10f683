import { afterAll, beforeAll, expect, it } from "vitest";
import { openFight } from "../support/fight.ts";

let fight;
beforeAll(async () => {
  fight = await openFight({ seats: ["gm"] });
});
afterAll(() => fight.close());

async function openAttack() {
  await fight.closeWindows("gm");
  await fight.run("gm", `await game.mazeworld.act("attack", { actor: actor("Bandit 1") })`);
  return fight.client("gm").locator(".mw-action");
}

async function shown() {
  const dialog = await openAttack();
  const chosen = (field) => dialog.locator(`[data-field=${field}] :checked`).textContent();
  return [await chosen("with"), await chosen("target"), await dialog.locator("[data-field=shots] input").inputValue()];
}

it("starts from the best attack, then from the last, which a reload keeps and an Undo takes back", async () => {
  expect(await shown()).toEqual(["Glock 17", "Grenadier", "10"]);
  await fight.confirm("gm", { target: "Sapper", shots: 2 });
  await fight.reload();
  expect(await shown()).toEqual(["Glock 17", "Sapper", "2"]);
  await fight.run("gm", `token("Wolf").object.setTarget(true)`);
  expect(await shown()).toEqual(["Glock 17", "Wolf", "2"]);
  await fight.run("gm", `token("Wolf").object.setTarget(false)`);
  await fight.undoLast();
  expect(await shown()).toEqual(["Glock 17", "Grenadier", "10"]);
});

it("throws at the Side that it last threw at", async () => {
  await fight.closeWindows("gm");
  await fight.run(
    "gm",
    `const { uuid, items } = actor("Grenadier");
    await game.mazeworld.play({ do: "throw", by: uuid, with: items.getName("M67").id, side: 4 });
    await game.mazeworld.act("throw", { actor: actor("Grenadier") });`,
  );
  expect(await fight.client("gm").locator(".mw-action [data-field=target] select").inputValue()).toBe("4");
  await fight.undoLast();
});

it("shows the most shots that there are rounds for, and sends no more", async () => {
  await fight.run("gm", `await actor("Bandit 1").items.getName("Glock 17").update({ "system.rounds": 2 })`);
  const box = (await openAttack()).locator("[data-field=shots]");
  expect(await box.locator(".mw-label").textContent()).toBe("Attacks (at most 2)");
  await fight.fill("gm", { shots: 3 });
  const input = box.locator("input");
  expect(await input.evaluate(({ value, validity }) => value === "2" || validity.rangeOverflow)).toBe(true);
});

it("says what one more shot costs, and remembers the other hand", async () => {
  await fight.run(
    "gm",
    `await actor("Bandit 1").items.getName("Glock 17").update({
      system: { rounds: 17, quantity: 2, loadedWith: { ...actor("Bandit 1").items.getName("Glock 17").system.toObject().loadedWith, recoil: 4 } },
    })`,
  );
  const dialog = await openAttack();
  await fight.fill("gm", { shots: 6 });
  expect(await dialog.innerText()).toContain("One more shot means IR +2 on all: full hits go from 28% to 8%.");
  await fight.fill("gm", { shots: 1, otherHand: "Glock 17", otherShots: 1 });
  expect((await dialog.innerText()).match(/.*to hit.*/g)).toEqual(["42% to hit with each hand"]);
  await fight.confirm("gm");
  expect(await (await openAttack()).locator("[data-field=otherHand] :checked").textContent()).toBe("Glock 17");
});

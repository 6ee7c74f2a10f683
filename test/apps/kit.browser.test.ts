import { afterAll, beforeAll, expect, it } from "vitest";
import { openFight } from "../support/fight.ts";

let fight;
beforeAll(async () => {
  fight = await openFight({ seats: ["gm", "player1"] });
  await fight.run(
    "gm",
    `const hero = actor("Grenadier");
    await hero.items.getName("Bandage").delete();
    await hero.items.getName("First aid kit").update({ "system.quantity": 1 });
    await hero.update({ "system.lightWounds": 1, "system.pain": 30 })`,
  );
});
afterAll(() => fight.close());

const pockets = async () => (await fight.item("Grenadier", "First aid kit")).holds.map(({ quantity }) => quantity);

it("closes a wound from a kit's pocket in one click, with Undo", async () => {
  const sheet = await fight.openSheet("player1", "Grenadier", "status");
  await sheet.getByRole("button", { name: "Use: Bandage" }).click();
  await fight.settled();
  expect([(await fight.figures("Grenadier")).lightWounds, await pockets()]).toEqual([0, [1, 2]]);
  await fight.undoLast();
  expect([(await fight.figures("Grenadier")).lightWounds, await pockets()]).toEqual([1, [2, 2]]);
});

it("offers what a kit holds in its dialog", async () => {
  await fight.press("player1", "Grenadier", "First aid kit", "use");
  await fight.fill("player1", { content: "Paracetamol" });
  await fight.confirm("player1");
  expect([(await fight.figures("Grenadier")).pain, await pockets()]).toEqual([20, [2, 1]]);
});

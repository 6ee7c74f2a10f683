import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openArena } from "../robustness/arena.ts";
import { pressInGuide as press } from "../support/campaign.ts";

describe("making a character", () => {
  let table;
  beforeAll(async () => {
    table = await openArena();
  });
  afterAll(() => table.close());

  const actors = async () => (await table.world()).Actor ?? [];
  const sent = async (choices, more = {}) => {
    const request = { kind: "character", choices: { species: "Human", ...choices }, ...more };
    const [reply] = await table.post("player1", request);
    return reply.reason?.code ?? reply.status;
  };

  it("lets the GM set the budget from the guide", async () => {
    const gm = await table.seat("gm");
    await gm.click("#sidebar-tabs [data-tab=actors]");
    await gm.click("#actors [data-mw=character]");
    await press(gm, "step", "gear");
    await gm.click("[data-does=house]");
    await gm.fill(".mw-house input:focus", "800");
    await gm.click(".mw-house [type=submit]");
    await expect.poll(() => gm.textContent(".mw-creation nav")).toContain("800 P$ left");
  });

  it("refuses a player's choices that the guide would not have sent", async () => {
    const dear = { gear: [{ name: "Glock 17", count: 2 }] };
    expect(await sent(dear)).toBe("overspent.gear");
    expect(await sent(dear, { force: true })).toBe("gmOnly");
    expect(await sent({}, { player: await table.run("gm", "return game.user.id") })).toBe("gmOnly");
    expect(await actors()).toEqual([]);
  });

  it("invites a player who has none, and makes one character of a double click", async () => {
    const player = await table.seat("player1");
    await player.click(".mw-invitation [type=submit]");
    const guide = player.locator(".mw-creation");
    await guide.locator("[name=characterName]").pressSequentially("<b>Chen</b>");
    await table.page.keyboard.press("Enter");
    await guide.locator('[value="Feline halfling"]').check();
    await press(guide, "step", "traits");
    await guide.locator('[value="Agile 2"]').check();
    await guide.getByText("The traits are over their points by 1.").waitFor();
    await guide.locator('[value="Agile 1"]').check();
    await press(guide, "step", "skills");
    await guide.locator("[data-does=raise][data-id=thrown]").dblclick();
    await press(guide, "step", "gear");
    await press(guide, "buy", "Glock 17");
    await press(guide, "step", "result");
    await guide.locator("[type=submit]").dblclick();
    await player.click(".mw-creature-sheet [data-action=tab][data-tab=skills]");
    expect(await player.locator(".mw-trait strong").allTextContents()).toEqual(["Agile 1"]);

    const [made, ...others] = await actors();
    expect(others).toEqual([]);
    expect(made).toMatchObject({ name: "<b>Chen</b>", prototypeToken: { actorLink: true, disposition: 1 } });
    expect(made.system).toMatchObject({ species: "Feline halfling", money: 300, skillPoints: { thrown: 25 } });
    expect(made.items.find(({ name }) => name === "Glock 17").system.rounds).toBe(17);
    expect(await table.run("player1", "return game.user.character.isOwner")).toBe(true);
    expect(await sent({})).toBe("enoughCharacters");
    expect(await player.locator("[data-mw=character]").count()).toBe(0);
  });

  it("gives nobody a trait twice", async () => {
    await table.run(
      "gm",
      `const trait = (await game.packs.get("mazeworld.mazeworld-items").getDocuments()).find(({ name }) => name === "Agile 1");
      await game.actors.contents[0].sheet._onDropItem(null, trait);`,
    );
    expect((await table.notifications("gm")).at(-1).message).toContain("already has this: Agile 1.");
    expect((await actors())[0].items.filter(({ name }) => name === "Agile 1")).toHaveLength(1);
  });
});

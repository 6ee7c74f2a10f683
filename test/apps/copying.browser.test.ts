import axe from "axe-core";
import { beforeAll, describe, expect, it } from "vitest";
import { useArena } from "../robustness/arena.ts";
import { CASTS, DECLARING, FOES, FRIEND, HERO, MAZEWORLD, SCENE } from "../robustness/cast.ts";
import { sampled } from "../support/matrix.ts";

const arena = useArena({ seats: ["gm", "player1"] });
const [LURKER, TARGET] = FOES;
const tokenOf = (uuid) => uuid.split(".Actor.")[0];

// On plain HTTP a page has no `navigator.clipboard`.
beforeAll(async () => {
  for (const seat of ["gm", "player1"]) await arena.run(seat, "delete Navigator.prototype.clipboard");
});

/** What the browser really pastes. */
async function pasted() {
  await arena.settled();
  const { page } = arena;
  await page.evaluate(
    `document.body.appendChild(Object.assign(document.createElement("textarea"), { id: "paste" })).focus()`,
  );
  await page.keyboard.press("ControlOrMeta+V");
  return page.locator("#paste").evaluate((box: HTMLTextAreaElement) => (box.remove(), box.value));
}

async function copyLastCard(seat, button = "copy") {
  const card = await arena.lastCard(seat);
  if (button !== "copy") await card.locator("[data-menu]").click();
  await card.locator(`[data-card=${button}]`).click();
  return pasted();
}

const lineOf = (text, name) => text.split("\n").find((line) => line.includes(`**${name}**`)) ?? "";
const PLACE = /[\d.]+ (yd|m) east, [\d.]+ \1 south/;
const hasFigures = (text, name) => /\d/.test(lineOf(text, name).replace(name, "").replace(PLACE, ""));

describe.each(sampled(CASTS, ({ id }) => id === "gurps"))("in $id", (cast) => {
  it("copies a card and the room as players may see them, and for the GM in full", async () => {
    await arena.stage(cast);
    await arena.edit(tokenOf(LURKER), { hidden: true, name: "Lurker" });
    await arena.edit(tokenOf(TARGET), { name: "@here" });
    await arena.play("gm", cast.harming(LURKER, TARGET, HERO));
    const gm = arena.client("gm");
    const dialog = gm.locator(".mw-copy");
    const foe = "@\u200Bhere";

    const card = await copyLastCard("gm");
    expect(await dialog.count()).toBe(0);
    expect(await copyLastCard("player1")).toBe(card);
    await arena.seat("gm");
    await gm.click("[data-tool=mazeworldCopy]");
    for (const text of [card, await pasted()]) {
      expect(text).toContain(foe);
      expect(text).not.toMatch(/Lurker|@here/);
      expect([hasFigures(text, "Hero"), hasFigures(text, foe)]).toEqual([true, false]);
    }

    await dialog.locator("[name=reader]").selectOption("full");
    await dialog.locator("footer [data-action=copy]").click();
    const full = await pasted();
    expect([hasFigures(full, "Lurker"), hasFigures(full, foe)]).toEqual([true, true]);
    expect(PLACE.test(lineOf(full, "Hero"))).toBe(cast.rules.space.kind === "map");
    // The safe one is the default each time.
    await gm.click("[data-tool=mazeworldCopy]");
    expect(await pasted()).not.toContain("Lurker");
  });
});

it("redraws a player's cards and Battlespace when the setting changes", async () => {
  await arena.stage(MAZEWORLD);
  await arena.play("player1", MAZEWORLD.toss());
  const card = await arena.lastCard("player1");
  const panel = await arena.openPanel("player1");
  const seenAt = async (disclosure) => {
    await arena.set("disclosure", disclosure);
    const text = await card.textContent();
    return [/\d+% Pain/.test(text), await panel.locator("[data-bar=pain]").count()];
  };
  const [damage, all, looks] = [await seenAt("damage"), await seenAt("all"), await seenAt("looks")];
  expect([looks, damage]).toEqual([
    [false, 1],
    [true, 1],
  ]);
  expect([all[0], all[1] > 1]).toEqual([true, true]);
  expect(await arena.client("player1").locator(".chat-message").count()).toBe(1);
});

it.each(sampled(DECLARING, ({ id }) => id === "mazeworld"))(
  "copies a turn of $id with its declared actions, and no undone or private card",
  async (cast) => {
    await arena.stage(cast);
    await arena.play("gm", cast.harming(FRIEND));
    await arena.undoLast();
    await arena.play("gm", cast.harming(FRIEND), { mode: "gm" });
    await arena.set("turns", "declare");
    await arena.play("player1", cast.toss());
    await arena.toRound(2);
    const turn = await copyLastCard("gm", "copyTurn");
    expect(turn).toMatch(/^### Round 1\n[^]*Hero throws/);
    expect(lineOf(turn, "Friend")).toBe("");
  },
);

it("shows the text to copy by hand if the browser refuses", async () => {
  await arena.stage(MAZEWORLD);
  await arena.play("gm", MAZEWORLD.harming(HERO));
  const card = await arena.lastCard("player1");
  await arena.run("player1", "navigator.clipboard = { writeText: () => Promise.reject(new Error()) }");
  await card.locator("[data-card=copy]").click();
  expect(await arena.client("player1").locator(".mw-copy pre").textContent()).toContain("**Hero**");
  expect(await arena.lastWarning("player1")).toContain("Ctrl+C");
  await arena.run("player1", "delete navigator.clipboard");
});

it("copies a long card piece after piece with Enter", async () => {
  await arena.stage(MAZEWORLD);
  const at = await arena.run(
    "gm",
    `const crowd = Array.from({ length: 30 }, (_, index) => ({ ...token("Foe 1").toObject(), name: "Long name ".repeat(9) + index }));
    return (await game.scenes.get(argument).createEmbeddedDocuments("Token", crowd)).map(({ actor }) => actor.uuid)`,
    SCENE,
  );
  await arena.play("gm", MAZEWORLD.harming(...at));
  const pieces = [await copyLastCard("gm")];
  const gm = arena.client("gm");
  const dialog = gm.locator(".mw-copy");
  await gm.evaluate(axe.source);
  const found = await dialog.evaluate((root) => window.axe.run(root, { rules: { region: { enabled: false } } }));
  expect(found.violations.map(({ id }) => id)).toEqual([]);
  while (await dialog.locator("footer [data-action=copy]").count()) {
    await dialog.press("Enter");
    pieces.push(await pasted());
  }
  expect(pieces.length).toBeGreaterThan(1);
  expect(pieces.every(({ length }) => length <= 2000)).toBe(true);
  const named = pieces.join("\n").match(/Long name \d+/g);
  expect([named.length, new Set(named).size]).toEqual([30, 30]);
  await dialog.press("Enter");
  await dialog.waitFor({ state: "detached" });
});

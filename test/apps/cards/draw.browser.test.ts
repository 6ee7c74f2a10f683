import { beforeAll, describe, expect, it } from "vitest";
import { useArena } from "../../robustness/arena.ts";
import { FOES, HERO, id as idOf, MAZEWORLD } from "../../robustness/cast.ts";

const arena = useArena({ seats: ["gm", "player1"], latency: 30 });

/** A module that decorates every message and window, as many do. */
function decorate() {
  Object.assign(window, { renders: [], clicks: 0 });
  const badge = (where) =>
    Object.assign(document.createElement("p"), { className: "badge", textContent: where, onclick: () => clicks++ });
  Hooks.on("renderChatMessageHTML", (message, html, context) => {
    renders.push({ id: message.id, drawn: !!html.querySelector(".mw-beat"), given: context.message._id });
    html.classList.add("decorated");
    html.append(badge("root"));
    for (const part of [".message-header", ".message-content", ".mw-card"])
      html.querySelector(part).append(badge(part));
  });
}

beforeAll(async () => {
  await arena.stage(MAZEWORLD);
  await arena.client("gm").evaluate(decorate);
});

describe("a card", () => {
  it("is in place for modules, keeps what they add, and is not rendered again when it is marked as applied", async () => {
    const { card: id } = await arena.play("player1", MAZEWORLD.toss());
    const card = await arena.lastCard("gm");
    expect(await arena.run("gm", "return renders")).toEqual([{ id, drawn: true, given: id }]);
    expect(await card.locator(".mw-card").getAttribute("data-state")).toBe("applied");
    expect(await card.locator(".mw-state").count()).toBe(0);
    expect(await card.getAttribute("class")).toContain("decorated");
    for (const badge of await card.locator(".badge").all()) await badge.click();
    expect(await arena.run("gm", "return clicks")).toBe(4);

    await arena.undoLast();
    expect([await card.locator(".mw-state").innerText(), await card.locator(".badge").count()]).toEqual(["Undone", 4]);
    expect(await arena.client("gm").locator(".chat-message").count()).toBe(1);
  });

  it.each(["before", "after"])(
    "is drawn once, as applied, if a module holds up its render %s the hook",
    async (when) => {
      await arena.run(
        "gm",
        `const { prototype } = CONFIG.ChatMessage.documentClass;
      const { renderHTML } = prototype;
      prototype.renderHTML = async function () {
        prototype.renderHTML = renderHTML;
        const early = argument === "after" && (await this.renderHTML());
        await new Promise((applied) => Hooks.once("mazeworld.action", applied));
        return early || this.renderHTML();
      };`,
        when,
      );
      const { card: id } = await arena.play("gm", MAZEWORLD.harming(FOES[0]));
      const drawn = arena.client("gm").locator(`[data-message-id="${id}"]`);
      expect([await drawn.count(), await drawn.locator(".mw-applied [data-card=undo]").isVisible()]).toEqual([1, true]);
    },
  );

  it("keeps what a listener that came before the system's has added", async () => {
    const children = await arena.run(
      "player1",
      `const message = game.messages.contents[0];
      const html = document.createElement("li");
      html.innerHTML = '<div class="message-content"><p>Before</p>' + message.content + "<p>After</p></div>";
      Hooks.callAll("renderChatMessageHTML", message, html, {});
      return [...html.firstChild.children].map((child) => (child.matches(".mw-card") ? "card" : child.textContent));`,
    );
    expect(children).toEqual(["Before", "card", "After"]);
  });

  it("folds thirty victims to the worst few and the reader's own, and has a menu that the keyboard works", async () => {
    const [foe] = MAZEWORLD.scene.tokens.slice(-1);
    const crowd = Array.from({ length: 30 }, (_, index) => ({
      ...foe,
      _id: idOf(`Crowd${index}x`),
      name: `Thug ${index}`,
    }));
    await arena.stage(
      { ...MAZEWORLD, scene: { ...MAZEWORLD.scene, tokens: [...MAZEWORLD.scene.tokens, ...crowd] } },
      { combat: false },
    );
    const thugs = await arena.run(
      "gm",
      `return game.scenes.active.tokens.filter(({ name }) => name.startsWith("Thug")).map(({ actor }) => actor.uuid)`,
    );
    await Promise.all([
      arena.edit(HERO, { "system.painSensitivity": 10 }),
      arena.edit(thugs[20], { "system.pain": 140 }),
    ]);
    await arena.play("gm", { do: "harm", at: [...thugs, HERO], pain: 20 });

    const card = await arena.lastCard("player1");
    const names = () => card.locator(".mw-line:visible .mw-who strong").allTextContents();
    expect(await card.locator(".mw-headline").innerText()).toMatch(/1 dead\s+30 hurt/);
    expect(await names()).toEqual(expect.arrayContaining(["Thug 20", "Hero"]));
    expect([(await names())[0], (await names()).length <= 6]).toEqual(["Thug 20", true]);
    await card.locator(".mw-unfold").click();
    expect(await names()).toHaveLength(31);

    const gm = await arena.lastCard("gm");
    await gm.locator("[data-menu]").press("Enter");
    await expect.poll(() => gm.locator(".mw-menu :focus").count()).toBe(1);
    await arena.page.keyboard.press("ArrowUp");
    expect(await gm.locator(":focus").innerText()).toContain("Undo back to here");
    await arena.page.keyboard.press("Escape");
    expect([await gm.locator(".mw-menu").isVisible(), await gm.locator("[data-menu]:focus").count()]).toEqual([
      false,
      1,
    ]);
  });
});

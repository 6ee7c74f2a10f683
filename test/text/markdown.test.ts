import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ruleSet } from "../../src/rules/registry.ts";
import { playScenario } from "../../src/rules/scenario.ts";
import { STRANGER, viewFor } from "../../src/rules/view.ts";
import { actionsInMarkdown } from "../../src/text/markdown/actions.ts";
import { headed, line, MESSAGE_LIMIT, piecesOf } from "../../src/text/markdown/lines.ts";
import { translator } from "../support/rules.ts";

/*
 * Discord's parser is simple-markdown with rules of its own (see brussell98/discord-markdown). A backslash makes text
 * of any character but a letter, a digit or a space. Mentions and links are also sought in the raw message.
 */
const ESCAPE = /\\([^0-9A-Za-z\s])/g;
const LIVE = /[\\*_~|`<>[\]]|:\w+:|^\s*(#|-|\+|\/|\d+[.)] |s\/)/;
const FOUND_IN_RAW = /@(everyone|here|[\w!&])|#\w|[a-z]:\/\/|discord\.gg|www\.\w/i;

/** The words of one of our lines as Discord shows them. It fails on any formatting but our own lead and bold. */
function read(written) {
  expect(written).not.toMatch(FOUND_IN_RAW);
  const text = written.replace(/^(### |- |-# |> )/, "");
  const bare = text.replaceAll(ESCAPE, "…");
  expect(bare.replaceAll(/\*\*(\S|\S.*?\S)\*\*/g, "…$1…")).not.toMatch(LIVE);
  return text.replaceAll(/\\([^0-9A-Za-z\s])|\*\*/g, "$1").replaceAll("\u200B", "");
}

// prettier-ignore
const TRICKS = [
  "@everyone", "@here", "<@123>", "<@&45>", "<#67>", "#general", "<:blob:89>", "<t:1:R>", ":smile:", "||", "**", "*", "__",
  "~~", "`", "```", "\\", "# ", "-# ", "> ", ">>> ", "- ", "1. ", "[a](https://example.com)", "https://example.com",
  "discord.gg/abc", "www.example.com", "/tts ", "s/a/b", "+", "\n", "\r\n", "\u2028", "\u202E", " ", "💣", "\uD83D", "@", "Бандит",
];
const names = fc
  .array(fc.oneof(fc.constantFrom(...TRICKS), fc.string({ maxLength: 3 })), { maxLength: 6 })
  .map((parts) => parts.join(""));
const spans = fc.array(fc.oneof(names, fc.record({ bold: names })), { maxLength: 4 });
const kinds = fc.constantFrom("title", "text", "item", "small", "quote");
const linesOf = (parts) => fc.tuple(kinds, parts).map(([kind, each]) => line(kind, ...each));

const letters = (text) => text.replaceAll(/[\s\u202E]|\p{Cs}/gu, "");
const wordsOf = (lines) =>
  letters(lines.flatMap((each) => each.spans.map((span) => (typeof span === "string" ? span : span.bold))).join(""));
const one = (...parts) => piecesOf([[line("text", ...parts)]])[0];

describe("Markdown for Discord", () => {
  it("leaves ordinary words alone", () => {
    const text = "Bandit 2 (Side 3): +73% Pain, −0.5 Blood. Ну-ка!";
    expect(one({ bold: "O'Neil" }, ": ", text)).toBe(`**O'Neil**: ${text}`);
  });

  it("breaks up a mention, and keeps a name on its line", () =>
    expect(one({ bold: "@everyone\n# *Bob*" })).toBe("**@\u200Beveryone \\#\u200B \\*Bob\\***"));

  it("keeps any name as text", () => {
    const property = fc.property(linesOf(spans), (each) => {
      const [written = "", ...more] = piecesOf([[each]]);
      expect([more, written.includes("\n"), written.isWellFormed()]).toEqual([[], false, true]);
      expect(letters(read(written))).toBe(wordsOf([each]));
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it("loses nothing to the limit, and cuts through no formatting and no character", () => {
    const long = fc.tuple(names, fc.integer({ min: 1, max: 700 })).map(([name, times]) => name.repeat(times));
    const parts = fc.array(fc.oneof(names, long, fc.record({ bold: long })), { maxLength: 2 });
    const property = fc.property(fc.array(fc.array(linesOf(parts), { maxLength: 5 }), { maxLength: 3 }), (all) => {
      const pieces = piecesOf(all);
      for (const piece of pieces) expect([piece.length <= MESSAGE_LIMIT, piece.isWellFormed()]).toEqual([true, true]);
      expect(letters(pieces.flatMap((piece) => piece.split("\n").map(read)).join(""))).toBe(wordsOf(all.flat()));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("fills a message to the last character, and starts the next with a whole paragraph", () => {
    const of = (...lengths) => lengths.map((length) => line("text", "a".repeat(length)));
    const lengths = (...paragraphs) => piecesOf(paragraphs).map(({ length }) => length);
    expect([lengths(of(1000, 999)), lengths(of(1000, 1000))]).toEqual([[2000], [1000, 1000]]);
    expect(lengths(of(1500), of(300, 300))).toEqual([1500, 601]);
  });

  it("gives no heading to nothing", () => expect(piecesOf(headed([line("title", "Turn 1")], [[], []]))).toEqual([]));
});

describe("an action as text", () => {
  const rules = ruleSet("fort-dole");
  const [events] = playScenario({
    rules: rules.id,
    items: { gun: { type: "weapon", damage: 6 } },
    creatures: { a: { carries: { gun: 1 } }, z: { position: [5, 0] } },
    steps: [{ do: "shoot", by: "a", at: "z", dice: { attack: 18 } }],
  }).steps;
  const textOf = (told) => piecesOf(actionsInMarkdown(rules, [{ events: told, nameOf: String }], translator))[0];

  it("shows what is added to the dice", () => {
    expect(textOf(events)).toContain("🎲 18 +5 = 23 (against");
  });

  it("sets apart results whose cause is unseen", () => {
    const told = viewFor(STRANGER, rules, (id) => id === "a").events(events);
    expect(textOf(told)).toMatch(/^Meanwhile:\n- \*\*z\*\*/);
  });
});

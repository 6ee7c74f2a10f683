import { readdirSync, readFileSync } from "node:fs";
import { get } from "es-toolkit/compat";
import { describe, expect, it } from "vitest";
import { english, russian } from "../../lang/index.ts";
import { ruleSet } from "../../src/rules/registry.ts";
import { playScenario } from "../../src/rules/scenario.ts";
import { localizerFor } from "../../src/text/formatters.ts";
import { reportOf } from "../../src/text/report/index.ts";
import { plainStory, storyOf } from "../../src/text/story.ts";
import { dictionaryOf, labelList, translatorFrom } from "../../src/text/translator.ts";

const inRussian = translatorFrom(dictionaryOf("ru", russian));
const inEnglish = translatorFrom(dictionaryOf("en", english));
const nameOf = (id) => ({ ada: "Анна", bob: "Борис" })[id];

const stringsOf = (node) => (typeof node === "string" ? [node] : Object.values(node).flatMap(stringsOf));
const stringsLike = (pattern) => stringsOf(russian).filter((text) => pattern.test(text));

describe("a label inside a sentence", () => {
  it("loses its capital in Russian, unless it is an abbreviation, and keeps it in English", () => {
    const labels = ["Торс", "Левая нога", "В укрытии", "ПП +2", "C1"];
    expect(labelList(inRussian, labels)).toBe("Торс, левая нога, в укрытии, ПП +2, C1");
    expect(labelList(inEnglish, ["Torso", "Left leg"])).toBe("Torso, Left leg");
  });

  it("is written so on a card and in its story, where names keep their capitals", () => {
    const rules = ruleSet("mazeworld");
    const [events] = playScenario({
      items: { Граната: { type: "explosive", pain: 60, ldv: "+0", shrapnel: "1d4" } },
      creatures: { ada: { side: 1, carries: { Граната: 1 } }, bob: { side: 2 } },
      steps: [
        {
          do: "throw",
          by: "ada",
          at: "bob",
          with: "Граната",
          dice: { attack: 9, limb: 1, pieces: 2, part: ["torso", "hips"] },
        },
      ],
    }).steps;
    expect(reportOf(rules, { events, nameOf }, inRussian).victims[0].notes).toContain("Осколки: торс, таз");
    const story = plainStory(storyOf(rules, events, inRussian, nameOf), inRussian).join("\n");
    expect(story).toContain("Анна бросает: Граната. Цель — Борис на стороне 2.");
    expect(story).toContain("против ПП 6 (база 6)");
    expect(story).toContain("Борис: в эпицентре, осколки, теряет сознание");
  });

  it("is never asked of Foundry's own helper, which would leave the blank unfilled", () => {
    const files = readdirSync("templates", { recursive: true, encoding: "utf8" }).filter((file) =>
      file.endsWith(".hbs"),
    );
    const templates = files.map((file) => readFileSync(`templates/${file}`, "utf8"));
    const keys = [...templates.join().matchAll(/localize "(MW\.[^"]+)"/g)].map(([, key]) => key);
    expect(keys.length).toBeGreaterThan(50);
    expect(keys.filter((key) => String(get(russian, key)).includes(":lower"))).toEqual([]);
  });
});

it("gives no number an ordinal's ending, which differs for the 2nd and the 3rd", () => {
  expect(stringsLike(/}-[а-я]/)).toEqual([]);
  const clock = localizerFor(ruleSet("mazeworld"), inRussian).say("Event.clock", { day: 3, period: "Вечер" });
  expect(clock).toBe("Сейчас вечер, сутки № 3.");
});

it("has one word, with a capital, for the GM and for a Favor", () => {
  expect(stringsLike(/[а-яё,\d] (мастер(а|у|ом)?(?![а-яё])|милост)|[Вв]едущ(ий|его|ему)(?! к )/)).toEqual([]);
});

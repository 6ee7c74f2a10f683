import { compact, groupBy, uniq } from "es-toolkit";
import type { GameEvent, RuleSet } from "../rules/rule-set.ts";
import { roleOf } from "../rules/view.ts";
import { netted } from "./netting.ts";
import { type Line, lineText, type Story, storyOf, type Told } from "./story.ts";
import type { Translator } from "./translator.ts";

/* Several actions as one story. */

/** One action in a few sentences. It opens into the story that a card of its own would tell. */
export interface Paragraph extends Story {
  text: string;
}

export interface Tale {
  /** One for each action. That of an action with nothing to tell has no text. */
  paragraphs: Paragraph[];
  /** What it all came to, once for each creature. */
  lines: Line[];
}

/** Working is left in its action's paragraph, unless it is all that a creature's line has. */
function withNetResults(rules: RuleSet, actions: readonly Told[]): Told[] {
  const net = netted(rules, actions);
  const heads = net.flat().filter((event) => ["tag", "result"].includes(roleOf(rules, event)));
  const headed = new Set(heads.map(({ who }) => who));
  const isWorking = (event: GameEvent): boolean => roleOf(rules, event) === "working" && headed.has(event.who);
  return actions.map(({ nameOf }, index) => ({
    nameOf,
    events: net[index]?.filter((event) => !isWorking(event)) ?? [],
  }));
}

/** Joins texts, giving a full stop to each that lacks one. */
export const asSentences = (texts: readonly string[]): string =>
  texts.map((text) => (/[\p{L}\d)%]$/u.test(text) ? `${text}.` : text)).join(" ");

function paragraphOf(story: Story, translator: Translator): Paragraph {
  const { beats, lines } = story;
  const sentences = beats.length
    ? beats.map(({ text }) => text)
    : lines.map((line) => lineText(line.tags.length ? { ...line, result: "" } : line, translator));
  return { ...story, text: asSentences(sentences) };
}

export function taleOf(rules: RuleSet, actions: readonly Told[], translator: Translator): Tale {
  const tell = ({ events, nameOf }: Told): Story => storyOf(rules, events, translator, nameOf);
  const everyLine = withNetResults(rules, actions).flatMap((action) => tell(action).lines);
  const lines = Object.values(groupBy(everyLine, ({ id }) => id)).map((own) => ({
    id: own[0]?.id ?? "",
    name: own[0]?.name ?? "",
    tags: uniq(own.flatMap(({ tags }) => tags)),
    result: compact(own.map(({ result }) => result)).join(" "),
    working: [],
  }));
  return { paragraphs: actions.map((action) => paragraphOf(tell(action), translator)), lines };
}

/** The tale as lines of plain text, with no working. */
export function plainTale({ paragraphs, lines }: Tale, translator: Translator): string[] {
  return [...compact(paragraphs.map(({ text }) => text)), ...lines.map((line) => lineText(line, translator))];
}

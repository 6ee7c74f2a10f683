import type { DiceRoll } from "../rules/dice.ts";
import type { GameEvent, RuleSet } from "../rules/rule-set.ts";
import { formatterOf, localizerFor } from "./formatters.ts";
import { inSentence, labelList, type Translator } from "./translator.ts";

export interface Beat {
  type: string;
  text: string;
  details: string[];
}

/** One creature's part in an action: why it is there, what it came to, and every roll and factor. */
export interface Line {
  id: string;
  name: string;
  tags: string[];
  result: string;
  working: string[];
}

export interface Story {
  beats: Beat[];
  lines: Line[];
  /** Buttons for the GM, each with the place of its event in the list that was told. */
  offers: { text: string; index: number }[];
}

/** One action's events as a user may know them, and what that user calls each creature in them. */
export interface Told {
  events: readonly GameEvent[];
  nameOf: (id: string) => string;
  /** The action's dice that the user may see. */
  dice?: readonly DiceRoll[];
}

export function storyOf(
  rules: RuleSet,
  events: readonly GameEvent[],
  translator: Translator,
  nameOf: (id: string) => string,
): Story {
  const formatter = formatterOf(rules);
  const localizer = localizerFor(rules, translator);
  const beats: Beat[] = [];
  const lines = new Map<string, Line>();
  const offers: Story["offers"] = [];
  const lineOf = (id = ""): Line => {
    const line = lines.get(id) ?? { id, name: nameOf(id), tags: [], result: "", working: [] };
    lines.set(id, line);
    return line;
  };

  for (const [index, event] of events.entries()) {
    const text = formatter.format(event, localizer, nameOf);
    const role = rules.eventRoles[event.type];
    if (role === "detail") beats.at(-1)?.details.push(text);
    else if (role === "tag") lineOf(event.who).tags.push(text);
    else if (role === "working") lineOf(event.who).working.push(text);
    else if (role === "result") lineOf(event.who).result = text;
    else if (role === "offer") offers.push({ text, index });
    else beats.push({ type: event.type, text, details: [] });
  }
  for (const line of lines.values()) {
    // With nothing to head it, such as a Skill Point gained, the working is the line.
    if (line.tags.length || line.result) continue;
    line.result = line.working.join(" ");
    line.working = [];
  }
  return { beats, lines: [...lines.values()], offers };
}

/** A creature's line without its working. */
export function lineText({ name, tags, result }: Line, translator: Translator): string {
  const why = inSentence(translator, labelList(translator, tags));
  return translator("MW.Card.line", { name, text: [why, result].filter(Boolean).join(" · ") });
}

/** The story as indented lines of plain text. */
export function plainStory({ beats, lines }: Story, translator: Translator): string[] {
  const indent = (text: string): string => `    ${text}`;
  return [
    ...beats.flatMap(({ text, details }) => [text, ...details.map(indent)]),
    ...lines.flatMap((line) => [`  ${lineText(line, translator)}`, ...line.working.map(indent)]),
  ];
}

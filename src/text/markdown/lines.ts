import { compact } from "es-toolkit";

/* Markdown as Discord reads it. Everything is built from plain text, so no name can become formatting. */

export type Span = string | { bold: string };

const LEADS = { title: "### ", text: "", item: "- ", small: "-# ", quote: "> " } as const;

export interface Line {
  kind: keyof typeof LEADS;
  spans: Span[];
}

/** Lines that belong together. An empty line stands between two of these. */
export type Paragraph = Line[];

/** The most characters in one message. Counting UTF-16 units errs on the safe side. */
export const MESSAGE_LIMIT = 2000;

export const line = (kind: Line["kind"], ...spans: (Span | false | undefined)[]): Line => ({
  kind,
  spans: compact(spans),
});

export const quotation = (text: string): Line[] => compact(text.split("\n")).map((each) => line("quote", each));

/** The parts that are not empty, with a mark between them. */
export const joined = (parts: (Span | false | undefined)[], mark = " · "): Span[] =>
  compact(parts).flatMap((part, index) => (index ? [mark, part] : [part]));

/** Line breaks, other controls, the marks that reverse a line's direction, and halves of surrogate pairs. */
const UNPRINTABLE = /[\s\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]+/gu;
/** A colon may start an emoji's code or a link, and a dot may be in an invitation such as discord.gg/name. */
const MARKS = /[\\*_~|`<>[\]#]|:(?=\S)|\.(?=[A-Za-z])/g;
/** What would start a list, or one of Discord's commands: `/tts`, `+:smile:` and `s/old/new`. */
const OPENING = /^(\d+(?=[.)] )|s(?=\/)|(?=[-+/]))/;

/** A mention is found even after a backslash, so a zero-width space breaks it up. */
const escaped = (text: string): string => text.replaceAll(MARKS, "\\$&").replaceAll(/[@#]/g, "$&\u200B");

const printable = (text: string): string => text.replaceAll(UNPRINTABLE, " ");

function written({ kind, spans }: Line): string {
  let [done, plain] = ["", ""];
  // Neighbours are escaped together, since a mark's meaning depends on what follows it.
  for (const span of spans) {
    const bold = typeof span === "string" ? "" : printable(span.bold).trim();
    if (typeof span === "string") plain += span;
    else if (bold) [done, plain] = [`${done}${escaped(printable(plain))}**${escaped(bold)}**`, ""];
  }
  const text = (done + escaped(printable(plain))).trim().replace(OPENING, "$1\\");
  return text && LEADS[kind] + text;
}

/** Escaping at most triples a text, so this much of one always fits. It ends between words if it can. */
const SHORT_ENOUGH = /.{1,450}(?= |$)|.{1,450}/gu;

/** A line that is too long for any message becomes several, with no bold to be cut through. */
function fitted(whole: Line): string[] {
  const text = written(whole);
  if (text.length <= MESSAGE_LIMIT) return compact([text]);
  const plain = printable(whole.spans.map((span) => (typeof span === "string" ? span : span.bold)).join(""));
  return compact([...plain.matchAll(SHORT_ENOUGH)].map(([part]) => written(line(whole.kind, part))));
}

/** Joins texts for as long as they fit in a message. */
function inMessages(texts: string[], gap: string): string[] {
  const pieces: string[] = [];
  for (const text of texts) {
    const last = pieces.at(-1);
    if (last && last.length + gap.length + text.length <= MESSAGE_LIMIT) pieces[pieces.length - 1] += gap + text;
    else pieces.push(text);
  }
  return pieces;
}

/** One text for each message. A paragraph is broken only if it is longer than a message, and then between lines. */
export function piecesOf(paragraphs: readonly Paragraph[]): string[] {
  const parts = paragraphs.flatMap((paragraph) => inMessages(paragraph.flatMap(fitted), "\n"));
  return inMessages(parts, "\n\n");
}

/** Puts lines above the first paragraph, so that they never make a message by themselves. Nothing stays nothing. */
export function headed(heading: Line[], paragraphs: Paragraph[]): Paragraph[] {
  const [first, ...rest] = paragraphs.filter((paragraph) => paragraph.length);
  return first ? [[...heading, ...first], ...rest] : [];
}

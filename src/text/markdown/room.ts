import { upperFirst } from "es-toolkit";
import type { Translator } from "../translator.ts";
import { headed, joined, type Line, line, type Paragraph, quotation } from "./lines.ts";

interface Worded {
  text: string;
}

interface ListedCreature {
  id?: string;
  name: string;
  hidden: boolean;
  dead: boolean;
  bars: Worded[];
  chips: Worded[];
}

interface ListedThing {
  id?: string;
  name: string;
  status: string;
  /** It may go off. */
  live?: boolean;
}

/** A Side or another part of a room, with the words that its panel has for it. */
export interface RoomPart {
  name?: string;
  facts?: Worded[];
  prose?: (Worded & { things: ListedThing[] }) | undefined;
  bands?: { label: string; rows: ListedCreature[] }[];
  things?: ListedThing[];
  pile?: { things: ListedThing[] };
}

export interface RoomList {
  /** The GM's. */
  notes?: string;
  parts: RoomPart[];
  /** On a map, where the creature or the thing with this id is. */
  whereIs?: (id: string) => string;
}

const textOf = ({ text }: Worded): string => text;

function partLines(part: RoomPart, translator: Translator, whereIs: RoomList["whereIs"]): Line[] {
  const { name, facts = [], bands = [], things = [], pile, prose } = part;
  function entry(mark: string | false, listed: { id?: string; name: string }, told: (string | false)[]): Line {
    const spans = joined([...told, listed.id && whereIs?.(listed.id)]);
    return line("item", mark, { bold: listed.name }, spans.length > 0 && ": ", ...spans);
  }
  const creatureLine = ({ hidden, dead, bars, chips, ...row }: ListedCreature): Line =>
    entry(dead && "💀 ", row, [...[...bars, ...chips].map(textOf), hidden && translator("MW.Panel.hidden")]);
  const contents = [
    ...quotation(prose?.text ?? ""),
    ...bands.flatMap(({ label, rows }) => [line("small", label), ...rows.map(creatureLine)]),
    ...(bands.length && (things.length || pile) ? [line("small", translator("MW.Copy.things"))] : []),
    ...[...(prose?.things ?? []), ...things, ...(pile?.things ?? [])].map((thing) =>
      entry(!!thing.live && "💣 ", thing, [thing.status]),
    ),
  ];
  const isEmpty = !contents.length && !facts.length;
  const heading =
    name && joined([{ bold: upperFirst(name) }, ...facts.map(textOf), isEmpty && translator("MW.Copy.empty")]);
  return heading ? [line("text", ...heading), ...contents] : contents;
}

export function roomInMarkdown(
  title: string,
  { notes = "", parts, whereIs }: RoomList,
  translator: Translator,
): Paragraph[] {
  const paragraphs = parts.map((part) => partLines(part, translator, whereIs));
  return headed([line("title", title), ...quotation(notes)], paragraphs);
}

import { trim } from "es-toolkit";
import Papa from "papaparse";
import { InvalidInput } from "../../../rules/reason.ts";
import {
  CRITICAL_ROWS,
  LONGEST_ROW,
  type Row,
  type TableName,
} from "../../../rules/rulesets/mazeworld/critical-tables.ts";
import { parse } from "../../../rules/schema.ts";
import { effectsIn, kindIn } from "./row-effects.ts";

/* A critical table as people have it: a numbered or plain list, or cells from a spreadsheet or a wiki. */

const LIMITS = { characters: 200_000, rows: 500 };

/** Such as 7, 01-05, 96–00 or 15%. */
const ROLL = String.raw`#?(\d{1,4})(?:\s*(?:[-–—]|\.\.|to)\s*(\d{1,4}))?(\s*%)?`;
const ROLL_CELL = new RegExp(`^${ROLL}[.:)]?$`);
/** "10% Pain" and "2x damage" begin with no roll. */
const NUMBERED = new RegExp(String.raw`^[[(]?(${ROLL})(?:\s*[.:)\]=,;|–—-]+\s*|(?<!%)\s+)(?=\D|\d+\s*[%x×])(.+)`);
const FACTOR = /^[x×х*]?\s*\d+([.,]\d+)?\s*[x×х%]?$/i;

const COLUMNS = {
  weight: /^(weight|chance|odds|%|вес|шанс)/,
  roll: /^(#|№|no\.?|roll|range|dice|die|\d*[dкд]\d+|бросок|номер)( .*)?$/,
  text: /^(text|words|result|effects?|description|name|notes?|outcome|текст|результат|эффект|описание|название)$/,
  attack: /^(attack|kind|type|weapon|for|applies|атака|вид|тип|оружие)/,
  pain: /^(pain|боль)/,
  limb: /^(limb|damage|урон)/,
};
const columnOf = (cell: string) => Object.entries(COLUMNS).find(([, heading]) => heading.test(cell.toLowerCase()))?.[0];
const isHeader = (cells: string[]): boolean =>
  cells.filter(columnOf).length > 1 && cells.every((cell) => !/^\d+([ .:)–-]|$)|[x×]\s*\d/.test(cell));

interface Line {
  roll: string;
  words: string[];
  /** More to take effects from, which is no part of its words. */
  figures: string[];
  factors: Record<string, number | string>;
  attack: Row["attack"] | undefined;
  /** Its `roll` is a weight. */
  weighed?: boolean;
}

/** A title or a few notes may stand above it. */
const headerAt = (rows: string[][]): number => rows.slice(0, 10).findIndex(isHeader);

/** Less Discord's markup and the lines that name who posted when, and less a spreadsheet's row of totals. */
const bare = (pasted: string): string =>
  pasted
    .replaceAll(/\r\n?/g, "\n")
    .replaceAll(/[^\S\t\n]|[０-９．]/g, (character) => character.normalize("NFKC"))
    .replaceAll(/^```.*|^(>+|#+) |\*\*|__|`/gm, "")
    .replaceAll(/^.{1,40} — .{0,25}\d:\d\d( [AP]M)?$|^(total|sum|итого|всего):?[\t,;].*/gim, "");

/** In "1,Pain x1,5" the second comma is a decimal one. */
const splitsFactor = ([, words = "", rest = "", ...more]: string[]): boolean =>
  !more.length && /[x×х]\d$/.test(words) && /^\d+$/.test(rest);

function isNumberedGrid(rows: string[][]): boolean {
  const [first = []] = rows;
  const fits = (cells: string[]): boolean => cells.length === first.length && !splitsFactor(cells);
  return first.length > 1 && ROLL_CELL.test(first[0] ?? "") && rows.every(fits);
}

/** A comma or a semicolon parts cells only under a header, or if every line has as many. */
function cellsOf(text: string): string[][] {
  const grids = ["\t", ";", ","].map((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, newline: "\n", skipEmptyLines: "greedy" }).data.map((cells) =>
      cells.map((cell) => cell.replaceAll(/\s+/g, " ").trim()),
    ),
  );
  const headed = grids.find((rows) => headerAt(rows) >= 0) ?? (text.includes("\t") ? grids[0] : undefined);
  if (headed) return headed;
  const lines = text.split("\n").filter((line) => /[\p{L}\d]/u.test(line));
  const parted = lines.map((line) =>
    trim(line.trim(), "|")
      .split("|")
      .map((cell) => cell.trim()),
  );
  return (!text.includes("|") && grids.find(isNumberedGrid)) || parted;
}

/** A cell with no figure is left as it is, to be refused by name. */
function factorIn(cell: string): number | string {
  const figure = Number.parseFloat(cell.replace(",", ".").replace(/^[x×х*]/i, ""));
  return Number.isNaN(figure) ? cell : figure / (cell.includes("%") ? 100 : 1);
}

/** With no header, a first number is the roll, and those after the words are the factors for Pain and limb damage. */
function lineOf(table: TableName, cells: string[], header: string[] | undefined): Line {
  const line: Line = { roll: "", words: [], figures: [], factors: {}, attack: undefined };
  const factors = ["pain", "limb"];
  for (const [index, cell] of cells.entries()) {
    if (!/[\p{L}\d✓+]/u.test(cell)) continue;
    const heading = header?.[index];
    const isRoll = !line.roll && !line.words.length && ROLL_CELL.test(cell);
    const guessed = isRoll
      ? "roll"
      : FACTOR.test(cell)
        ? factors.shift()
        : cells.length > 1 && kindIn(cell)
          ? "attack"
          : "text";
    const column = heading ? columnOf(heading) : guessed;
    if (column === "weight") Object.assign(line, { roll: cell, weighed: true });
    else if (column === "roll") line.roll ||= cell;
    else if (column === "attack") line.attack = kindIn(cell);
    else if (column === "text") line.words.push(cell);
    else if (column && table === "criticals") line.factors[column] = factorIn(cell);
    else if (column === "pain") line.figures.push(`${cell.replace("%", "")}% pain`);
    else if (heading && !/^(0|no|none|false|нет|ложь)$/i.test(cell)) line.figures.push(`${cell} ${heading} ${cell}`);
  }
  const [first = "", ...rest] = line.words;
  const words = first.replace(/^[-*•·–—]\s+/, "");
  const numbered = line.roll ? null : NUMBERED.exec(words);
  return { ...line, roll: numbered?.[1] ?? line.roll, words: [numbered?.at(-1) ?? words, ...rest].filter(Boolean) };
}

/** A line such as "Melee:" gives the rows below it their kind. Among numbered rows, any other line goes on the last. */
function joined(lines: Line[]): Line[] {
  const isNumbered = lines.filter(({ roll }) => roll).length * 3 > lines.length;
  const rows: Line[] = [];
  let attack: Line["attack"];
  let last: Line | undefined;
  for (const line of lines) {
    const words = line.words.join(" ");
    if (!line.roll && (kindIn(words) || words.endsWith(":"))) [attack, last] = [kindIn(words), undefined];
    else if (line.roll || !isNumbered) rows.push((last = { ...line, attack: line.attack ?? attack }));
    else last?.words.push(`${last.words.pop() ?? ""} ${words}`);
  }
  return rows;
}

/** A range weighs as much as it is wide. Single numbers are rolls if they count upward, and otherwise weights. */
function weightsOf(lines: Line[]): number[] {
  const rolls = lines.map(({ roll }) => {
    const [, from = "1", to, percent] = ROLL_CELL.exec(roll) ?? [];
    return { from: Number(from) || 100, to: to && (Number(to) || 100), percent };
  });
  const steps = rolls.filter(({ from }, index) => from - 1 === rolls[index - 1]?.from).length;
  const areRolls = rolls.some(({ to }) => to) || steps * 2 >= rolls.length - 1;
  return rolls.map(({ from, to, percent }, index) =>
    to ? Math.abs(to - from) + 1 : percent || lines[index]?.weighed || !areRolls ? from : 1,
  );
}

/** Throws `InvalidInput`. The path of a fault in a row begins with that row's index. */
export function pastedRows(table: TableName, pasted: string, attack: Row["attack"] = "any"): Row[] {
  if (pasted.length > LIMITS.characters) throw new InvalidInput("tooManyRows", LIMITS);
  const cells = cellsOf(bare(pasted));
  const at = headerAt(cells);
  const header = cells[at];
  const lines = joined(cells.slice(at + 1).map((each) => lineOf(table, each, header))).filter(
    ({ words, figures, factors }) => words.length + figures.length + Object.keys(factors).length,
  );
  if (!lines.length) throw new InvalidInput("noRows");
  if (lines.length > LIMITS.rows) throw new InvalidInput("tooManyRows", LIMITS);
  const weights = weightsOf(lines);
  return lines.map(({ words, figures, ...line }, index) => {
    const text = words.reduce((all, more) => `${all}${/[.!?:]$/.test(all) ? "" : all && "."} ${more}`, "").trim();
    const row = { weight: weights[index], text, attack: line.attack ?? attack, ...line.factors };
    return parse(
      CRITICAL_ROWS[table],
      { ...effectsIn(table, [...figures, text.slice(0, LONGEST_ROW)].join("; ")), ...row },
      [index],
    );
  });
}

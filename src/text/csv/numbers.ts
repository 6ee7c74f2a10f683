import { InvalidInput } from "../../rules/reason.ts";

export type DecimalMark = "." | ",";

const GROUPED = /^[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d*)?$/;
/** Such as 1,250, which is either 1250 or 1.25. */
const TWO_WAYS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const PLAIN = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** A number less what a cell's format adds to it. */
function bare(text: string): string {
  return text
    .replaceAll(/[−–]/g, "-")
    .replace(/^\((.*)\)$/, "-$1")
    .replace(/\s?[%\p{Sc}]$/u, "")
    .replace(/^([+-]?)\p{Sc}?\s?/u, "$1")
    .replaceAll(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, "");
}

/** The decimal mark that a file's numbers show, if they show one and agree. */
export function decimalMarkOf(numbers: string[]): DecimalMark | undefined {
  const marks = new Set(numbers.flatMap((text) => /([.,])\d{1,2}$/.exec(bare(text))?.[1] ?? []));
  return marks.size === 1 ? ([...marks][0] as DecimalMark) : undefined;
}

/** Nothing, if it is not a number. Throws if it can be read two ways and the file does not say which. */
export function readNumber(text: string, mark: DecimalMark | undefined): number | undefined {
  let digits = bare(text);
  let thousands = GROUPED.exec(digits)?.[1];
  if (TWO_WAYS.test(digits)) {
    if (!mark) throw new InvalidInput("csv.twoWays", { received: text, whole: digits.replace(/[.,]/, "") });
    if (thousands === mark) thousands = undefined;
  }
  if (thousands) digits = digits.replaceAll(thousands, "");
  digits = digits.replace(",", ".");
  return PLAIN.test(digits) ? Number(digits) || 0 : undefined;
}

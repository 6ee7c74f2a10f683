import { compact, sum, uniq } from "es-toolkit";
import type { RuleSet } from "../../rules/rule-set.ts";
import { outcomeOf, reportOf } from "../report/index.ts";
import type { Listing, Roll, Step } from "../report/steps.ts";
import type { Count, Victim } from "../report/victims.ts";
import { figureOf, type Working } from "../report/working.ts";
import type { Told } from "../story.ts";
import { signed, type Translator } from "../translator.ts";
import { joined, type Line, line, type Paragraph, quotation, type Span } from "./lines.ts";

/* What cards show, as text. */

/** Such as "5+4 +1 = 10 (FT 6) Hit". Discord's dice bots write dice much like this. */
function rollSpans({ name, dice, total, against, verdict }: Roll, translator: Translator): Span[] {
  const faces = dice.map(({ result }) => result);
  const added = (total ?? sum(faces)) - sum(faces);
  const shown = faces.length > 0 && compact([faces.join("+"), added && signed(translator, added)]).join(" ");
  const rolled = uniq(compact([shown, total !== undefined && translator.number(total)])).join(" = ");
  const figures = compact([name, rolled, against && `(${against})`]).join(" ");
  return joined([figures, verdict && { bold: verdict.text }], " ");
}

function workingLines(working: (() => Working[]) | undefined, translator: Translator): Line[] {
  return (working?.() ?? []).map((each) => {
    if (typeof each === "string") return line("small", each);
    const rows = each.rows.map((row, index) => `${figureOf(translator, row, index)} (${row.label})`);
    return line("small", `${each.label}: ${rows.join(" ")} = ${translator.number(each.total)}${each.unit}`);
  });
}

function stepLines({ text, where, blast, rolls, burst }: Step, translator: Translator): Line[] {
  const sentence = line("text", blast && "💥 ", ...joined([text, where], " "));
  const dice = rolls.map((roll) => rollSpans(roll, translator)).filter((spans) => spans.length);
  if (!dice.length) return [sentence];
  const all = [...dice, ...(burst ? [[{ bold: burst.text }]] : [])];
  return [sentence, line("text", "🎲 ", ...all.flatMap((spans, index) => (index ? [" · ", ...spans] : spans)))];
}

function listLines({ title, total, rows }: Listing): Line[] {
  const items = rows.map(({ text, figure, notes = [] }) => line("item", ...joined([text, figure, ...notes])));
  return [line("text", ...joined([{ bold: title }, total], ": ")), ...items];
}

const linesUnder = ({ quote = "", lists = [] }: Step): Line[] => [...quotation(quote), ...lists.flatMap(listLines)];

function victimLine({ name, tone, state, results, notes, prognosis }: Victim, translator: Translator): Line {
  const facts = joined([state, translator.list(results), ...notes, prognosis]);
  return line("item", tone === "death" && "💀 ", { bold: name }, facts.length > 0 && ": ", ...facts);
}

const headlineText = (headline: Count[]): string => headline.map(({ text }) => text).join(" · ");

function paragraphOf(rules: RuleSet, told: Told, translator: Translator, withWorking: boolean): Paragraph {
  const { steps, headline, victims, gains } = reportOf(rules, told, translator);
  const worked = ({ working }: Step | Victim): Line[] => (withWorking ? workingLines(working, translator) : []);
  return [
    // Results whose cause is unseen would seem to follow from the action before.
    ...(victims.length && !steps.length ? [line("text", translator("MW.Copy.meanwhile"))] : []),
    ...steps.flatMap((step) => [...stepLines(step, translator), ...linesUnder(step), ...worked(step)]),
    // One victim's own line says as much.
    ...(victims.length > 1 && headline.length ? [line("text", { bold: headlineText(headline) })] : []),
    ...victims.flatMap((victim) => [victimLine(victim, translator), ...worked(victim)]),
    ...gains.map(({ text, great }) => (great ? line("text", "⭐ ", { bold: text }) : line("small", text))),
  ];
}

/** A paragraph for each action, and then what they came to together. */
export function actionsInMarkdown(
  rules: RuleSet,
  actions: readonly Told[],
  translator: Translator,
  withWorking = false,
): Paragraph[] {
  const paragraphs = actions.map((told) => paragraphOf(rules, told, translator, withWorking));
  const withVictims = paragraphs.filter((lines) => lines.some(({ kind }) => kind === "item"));
  const total = withVictims.length > 1 && headlineText(outcomeOf(rules, actions, translator).headline);
  return total ? [...paragraphs, [line("text", { bold: translator("MW.Copy.inAll", { total }) })]] : paragraphs;
}

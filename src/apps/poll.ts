import { translator } from "../models/system.ts";
import { answerKey, type Answers, isAttended, type Poll } from "../referee/network/questions.ts";
import { ruleSet } from "../rules/registry.ts";
import { localizerFor } from "../text/formatters.ts";
import { askFields } from "./forms/prompt.ts";

/** The questions of a poll, for their player, or for the GM to answer and settle. */
export async function showPoll(
  { rules, questions, seconds, moreToCome }: Poll,
  signal: AbortSignal,
): Promise<Answers | undefined> {
  const localizer = localizerFor(ruleSet(rules), translator());
  const unattended = game.user.isGM ? questions.filter((question) => !isAttended(question)) : [];
  const fields = questions.map((question, index) => {
    const { kind, name, data, options, fallback } = question;
    // Answering for the GM's own creatures must not take the choice from a player who is still thinking.
    const leave =
      unattended.length && !unattended.includes(question) ? [{ value: "", label: localizer.say("Poll.leave") }] : [];
    return {
      kind: "select" as const,
      name: `answer${index}`,
      label: localizer.say(`Question.${kind}.text`, { ...data, name }),
      options: [...leave, ...options.map((value) => ({ value, label: localizer.say(`Question.${kind}.${value}`) }))],
      value: leave.length ? "" : fallback,
    };
  });
  const role = game.user.isGM && !unattended.length ? "gm" : "player";
  const holds = game.user.isGM && moreToCome ? [localizer.say("Poll.holds")] : [];
  const values = await askFields({
    title: localizer.say("Poll.title"),
    text: [localizer.say(`Poll.${role}`, { count: seconds }), ...holds].join(" "),
    fields,
    confirm: localizer.say(`Poll.${role}Button`),
    classes: ["mw-poll"],
    unasked: true,
    signal,
  });
  if (values) return questions.map((question, index) => [answerKey(question), String(values[`answer${index}`])]);
  // The window was closed. Nobody else will answer the unattended questions, so they take their fallbacks now.
  return unattended.length && !signal.aborted
    ? unattended.map((question) => [answerKey(question), question.fallback])
    : undefined;
}

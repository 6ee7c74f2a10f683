import { words } from "../models/system.ts";
import { answerKey, type Answers, isAttended, type Poll } from "../referee/questions.ts";
import { ruleSet } from "../rules/registry.ts";
import { voiceFor } from "../text/tellers.ts";
import { askFields } from "./forms/prompt.ts";

/** The questions of a poll, for their player, or for the GM to answer and settle. */
export async function showPoll({ rules, questions, seconds }: Poll, signal: AbortSignal): Promise<Answers | undefined> {
  const voice = voiceFor(ruleSet(rules), words());
  const gms = game.user.isGM ? questions.filter((question) => !isAttended(question)) : [];
  const fields = questions.map((question, index) => {
    const { kind, name, data, options, fallback } = question;
    // Answering for the GM's own creatures must not take the choice from a player who is still thinking.
    const leave = gms.length && !gms.includes(question) ? [{ value: "", label: voice.say("Poll.leave") }] : [];
    return {
      kind: "select" as const,
      name: `answer${index}`,
      label: voice.say(`Question.${kind}.text`, { ...data, name }),
      options: [...leave, ...options.map((value) => ({ value, label: voice.say(`Question.${kind}.${value}`) }))],
      value: leave.length ? "" : fallback,
    };
  });
  const role = game.user.isGM && !gms.length ? "gm" : "player";
  const values = await askFields({
    title: voice.say("Poll.title"),
    text: voice.say(`Poll.${role}`, { count: seconds }),
    fields,
    confirm: voice.say(`Poll.${role}Button`),
    classes: ["mw-poll"],
    signal,
  });
  if (values) return questions.map((question, index) => [answerKey(question), String(values[`answer${index}`])]);
  // Nobody else will answer the GM's own, so there is nothing to wait for.
  return gms.length && !signal.aborted ? gms.map((question) => [answerKey(question), question.fallback]) : undefined;
}

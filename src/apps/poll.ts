import { words } from "../models/system.ts";
import { answerKey, type Answers, type Poll } from "../referee/questions.ts";
import { ruleSet } from "../rules/registry.ts";
import { voiceFor } from "../text/tellers.ts";
import { askFields } from "./forms/prompt.ts";

/** The questions of a poll, for their player, or for the GM to settle. */
export async function showPoll({ rules, questions, seconds }: Poll, signal: AbortSignal): Promise<Answers | undefined> {
  const voice = voiceFor(ruleSet(rules), words());
  const fields = questions.map(({ kind, name, data, options, fallback }, index) => ({
    kind: "select" as const,
    name: `answer${index}`,
    label: voice.say(`Question.${kind}.text`, { ...data, name }),
    options: options.map((value) => ({ value, label: voice.say(`Question.${kind}.${value}`) })),
    value: fallback,
  }));
  const role = game.user.isGM ? "gm" : "player";
  const text = voice.say(`Poll.${role}`, { count: seconds });
  const values = await askFields({
    title: voice.say("Poll.title"),
    text,
    fields,
    confirm: voice.say(`Poll.${role}Button`),
    classes: ["mw-poll"],
    signal,
  });
  return values && questions.map((question, index) => [answerKey(question), String(values[`answer${index}`])]);
}

import { setting } from "../../models/settings.ts";
import type { Question } from "../../rules/rule-set.ts";
import { topic } from "./socket.ts";
import { actorOf } from "../reading/placement.ts";

export interface Asked extends Question {
  name: string;
}

export type Answers = [key: string, answer: string][];

export interface Poll {
  id: string;
  rules: string;
  questions: Asked[];
  seconds: number;
  /** More actions follow on the same card, for which the GM's answers hold too. */
  moreToCome: boolean;
}

export interface Polled {
  all: Answers;
  /** Those that no player gave: the GM's, and the time limit's. */
  inStead: Answers;
}

/** Shows a user the questions that they may answer, until `signal` says that the poll is over. */
export type Prompt = (poll: Poll, signal: AbortSignal) => Promise<Answers | undefined>;

/** Breaks off a command that needs answers. It is played again when they are in. */
export class Unanswered extends Error {
  readonly questions: Question[];

  constructor(questions: Question[]) {
    super("unanswered");
    this.questions = questions;
  }
}

export function answerKey({ kind, who }: Question): string {
  return `${kind} ${who}`;
}

function mayAnswer(user: User.Implementation, { who }: Question): boolean {
  return actorOf(who)?.testUserPermission(user, "OWNER") ?? false;
}

/** Whether a player is here to answer it. */
export function isAttended(question: Question): boolean {
  return game.users.some((user) => user.active && !user.isGM && mayAnswer(user, question));
}

/** The rules' `ask`, given the answers so far. It waits for players who are here, and for the GM where it says so. */
export function asker(answers: Answers): (questions: Question[]) => string[] {
  const known = new Map(answers);
  return (questions) => {
    const open = questions.filter(
      (question) => !known.has(answerKey(question)) && (question.askGm || isAttended(question)),
    );
    if (open.length) throw new Unanswered(open);
    return questions.map((question) => known.get(answerKey(question)) ?? question.fallback);
  };
}

let prompt: Prompt | undefined;
const shown = new Map<string, AbortController>();
const polls = new Map<string, (answers: Answers, sender: User.Implementation) => void>();

export function promptWith(show: Prompt): void {
  prompt = show;
}

const sendAnswers = topic<{ id: string; answers: Answers }>("answers", ({ id, answers }, sender) => {
  if (Array.isArray(answers)) polls.get(id)?.(answers, sender);
});

const openPoll = topic<Poll>("poll", (poll, sender) => {
  const questions = sender.isGM ? poll.questions.filter((question) => mayAnswer(game.user, question)) : [];
  if (!questions.length) return;
  const ending = new AbortController();
  shown.set(poll.id, ending);
  void prompt?.({ ...poll, questions }, ending.signal).then(
    (answers) => answers && sendAnswers({ id: poll.id, answers }),
  );
});

const closePoll = topic<{ id: string }>("pollOver", ({ id }, sender) => {
  if (!sender.isGM) return;
  shown.get(id)?.abort();
  shown.delete(id);
});

/** Puts questions to their players all at once. The GM can answer for them, and the time limit answers for the rest. */
export function poll(rules: string, questions: Asked[], moreToCome: boolean): Promise<Polled> {
  const id = foundry.utils.randomID();
  const seconds = Math.max(1, setting("answerSeconds"));
  const given = new Map<string, { answer: string; byPlayer: boolean }>();
  return new Promise((settle) => {
    const finish = (): void => {
      clearTimeout(timer);
      polls.delete(id);
      closePoll({ id });
      const all: Answers = questions.map((each) => [
        answerKey(each),
        given.get(answerKey(each))?.answer ?? each.fallback,
      ]);
      settle({ all, inStead: all.filter(([key]) => !given.get(key)?.byPlayer) });
    };
    const timer = setTimeout(finish, seconds * 1000);
    polls.set(id, (answers, sender) => {
      for (const question of questions) {
        const key = answerKey(question);
        const answer = answers.find((each) => each?.[0] === key)?.[1] ?? "";
        if (!given.has(key) && question.options.includes(answer) && mayAnswer(sender, question))
          given.set(key, { answer, byPlayer: !sender.isGM });
      }
      if (given.size === questions.length) finish();
    });
    openPoll({ id, rules, questions, seconds, moreToCome });
  });
}

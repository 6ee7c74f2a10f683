import { say } from "./checking.ts";

/* What no code can try from one GM's browser. Each has its string under `SelfCheck.Ask`. */

export type Answers = Partial<Record<string, "yes" | "no">>;

const always = (): boolean => true;
const hasModule = (id: string) => (): boolean => !!game.modules.get(id)?.active;

/** Each question, with whether it applies to this world. */
const QUESTIONS: Record<string, Record<string, () => boolean>> = {
  eye: {
    plan: always,
    thumb: always,
    cover: always,
    looks: always,
    aim: always,
    popUp: always,
    sound: always,
    calm: always,
    copy: always,
    popOut: () => game.release.generation >= 14,
    dice: hasModule("dice-so-nice"),
    animation: hasModule("autoanimations"),
    pile: hasModule("item-piles"),
  },
  player: { dealt: always, throws: always, drags: always, door: always, paused: always, secrets: always, own: always },
};

export function questionsAsked() {
  return Object.entries(QUESTIONS).map(([group, questions]) => ({
    title: say(`Ask.${group}.title`),
    hint: say(`Ask.${group}.hint`),
    questions: Object.entries(questions)
      .filter(([, applies]) => applies())
      .map(([key]) => ({ key, text: say(`Ask.${group}.${key}`) })),
  }));
}

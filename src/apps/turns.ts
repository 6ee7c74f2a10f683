import { isNewerWorld, setting } from "../models/settings.ts";
import { sharedVoice, words } from "../models/system.ts";
import { answerKey, type Answers, type Poll } from "../referee/questions.ts";
import { readEncounter } from "../referee/reading.ts";
import { cardsAfter } from "../referee/rounds.ts";
import { isThisTab, onTabGone, refereeTab } from "../referee/tabs.ts";
import { attempt, Refusal } from "../rules/reason.ts";
import { RULE_SETS, ruleSet } from "../rules/registry.ts";
import { voiceFor } from "../text/tellers.ts";
import { playCommand, request } from "./actions/sending.ts";
import { confirm } from "./base.ts";
import { askFields } from "./forms/prompt.ts";

/** Has the referee finish what was cut off, and end the rounds that passed with no GM there. */
export function resume(): void {
  if (game.user.isActiveGM && !isNewerWorld()) void request({ kind: "resume" });
}

async function offerRewind(combat: Combat.Implementation): Promise<void> {
  const { round } = combat;
  const id = combat.id ?? "";
  const count = cardsAfter(id, round).length;
  const text = sharedVoice().say("Rewind.text", { count, round });
  if (count && !(await confirm("MW.Rewind.title", [text], "MW.Card.undo"))) return;
  await request({ kind: "rewind", combat: id, round });
}

/** What was declared in a combat that has ended must not be played in the next. */
function withdrawDeclared(combat: Combat.Implementation): void {
  const about = combat.combatants.map(({ actor }) => actor?.uuid);
  for (const rules of RULE_SETS) {
    const reading = attempt(() => readEncounter(rules, { about }));
    if (reading instanceof Refusal) continue;
    const { creatures, rooms } = reading.encounter;
    for (const [by, creature] of Object.entries(creatures)) {
      const command = !rooms[creature.room]?.fight && rules.turns.withdraw?.(by, creature);
      if (command) void playCommand(rules, command);
    }
  }
}

export function watchTurns(): void {
  Hooks.on("deleteCombat", (combat) => isThisTab(refereeTab()) && withdrawDeclared(combat));
  Hooks.on("mazeworld.round", (combat, from) => {
    const { id, round: to } = combat;
    if (!game.user.isActiveGM || !id) return;
    // Every tab of the GM's asks, in case the newest has closed unnoticed. The referee ends a round once.
    if (to > from && to > 1) void request({ kind: "tick", combat: id, from, to });
    if (to < from && isThisTab(refereeTab())) void offerRewind(combat);
  });
  onTabGone(resume);
}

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

export function isDeclaring(): boolean {
  return setting("turns") === "declare";
}

import type { Act, Entry } from "../../models/card.ts";
import { notify, sharedLocalizer, translator } from "../../models/system.ts";
import { Refusal } from "../../rules/reason.ts";
import { localizerFor } from "../../text/formatters.ts";
import type { Reply } from "../requests.ts";
import { applyWithoutCard } from "../writing/applying.ts";
import { inWriteQueue, notePlayed } from "../writing/write-queue.ts";
import { BatchRun, type BatchStep, BrokenOff, reasonToPassOver } from "./batch-run.ts";
import { keepRollModes } from "./declared-modes.ts";
import { withNewcomers } from "./newcomers.ts";
import { type CardTask, play, postAndApply, replyIfPlayed } from "./play.ts";
import { answersTo, type Step, withAnswers } from "./steps.ts";

/** Commands to play in order, as one card with one journal. A `closing` batch's last command ends the turn. */
export interface BatchTask extends CardTask {
  steps: Step[];
}

/** Refusals of the card as a whole, which most of its commands would not meet by themselves. */
const OF_THE_WHOLE = ["cardTooLarge", "vetoed"];

/** `withNewcomers`, for each step in turn. */
function withAllNewcomers<T>(
  task: BatchTask,
  work: (steps: BatchStep[], made: Entry[]) => Promise<T>,
  ready: BatchStep[] = [],
  made: Entry[] = [],
): Promise<T> {
  const step = task.steps[ready.length];
  if (!step) return work(ready, made);
  return withNewcomers(task.rules, step.command, (command, more) =>
    withAllNewcomers(task, work, [...ready, { ...step, withNewcomers: command }], [...made, ...more]),
  );
}

async function writeRun(task: BatchTask, run: BatchRun, made: Entry[]): Promise<Reply> {
  const { rules, sending, closing, proposedCard } = task;
  const { acts, clock, declarations } = run;
  const reasons = acts.flatMap(({ untold }) => (untold?.why === "passedOver" ? untold.reason : []));
  const [reason] = reasons;
  if (reason && reasons.length === acts.length) throw new Refusal(reason.code, reason.data, reason);

  const entries = [...made, ...run.entries];
  if (acts.every(({ untold }) => untold?.why === "quiet") && !proposedCard && !made.length) {
    await applyWithoutCard(rules, entries);
    notePlayed({ id: task.id });
    return { status: "done" };
  }

  // A creature that has been made for the card is there already, so that card cannot wait.
  const anyoneActs = acts.some(({ untold, command }) => !untold && rules.actorsOf(command).length > 0);
  const propose = !!task.propose && anyoneActs && !made.length;
  const whole: Act = { command: { do: closing ? "turn" : "batch" }, sending, dice: [], events: [], cast: [] };
  const [only] = acts;
  const told = only && !only.untold && acts.length === 1 ? { ...only, acts: [] } : { ...whole, acts };
  const keeping = propose ? undefined : keepRollModes(declarations, proposedCard?.message.id ?? task.id);
  const card = await postAndApply({ ...task, propose }, { ...told, entries, clock }, keeping);
  return { status: declarations.length && !propose ? "declared" : "done", card };
}

/** Tells the GM of a command that could not be played, where no card does. */
export function passOver({ rules }: Pick<BatchTask, "rules">, error: unknown): void {
  const reason = reasonToPassOver(error);
  if (reason.code === "creatureGone") return;
  const cause = localizerFor(rules, translator()).reason(reason);
  notify("warn", sharedLocalizer().say("Batch.passedOver", { cause }));
}

async function playOneByOne({ steps, ...task }: BatchTask): Promise<Reply> {
  notePlayed({ id: task.id });
  for (const step of steps) {
    const playing = play({ ...task, ...step, id: foundry.utils.randomID() });
    await (task.closing && step === steps.at(-1) ? playing : playing.catch((error) => passOver(task, error)));
  }
  return { status: "done" };
}

/** Three round trips, however many commands there are. Questions are asked outside the queue, as for one command. */
export async function playBatch(task: BatchTask): Promise<Reply> {
  const run = new BatchRun(task);
  try {
    return await inWriteQueue(async () => {
      const played = replyIfPlayed(task);
      if (played) return played;
      await task.first?.();
      task.check?.();
      return withAllNewcomers(task, (steps, made) => {
        run.play(steps);
        return writeRun(task, run, made);
      });
    });
  } catch (error) {
    if (error instanceof BrokenOff) {
      const { step, unanswered, reading, rest } = error;
      const { all, inStead } = await answersTo(task.rules, unanswered, reading, rest.length > 0);
      // Six grenades must not ask the GM six times, nor wait six times for a player who is away.
      const later = rest.map((each) => ({ ...each, sending: withAnswers(each.sending, inStead) }));
      const answered = { ...step, sending: withAnswers(step.sending, all) };
      return playBatch({ ...task, steps: [...run.steps, answered, ...later] });
    }
    const splits = error instanceof Refusal && OF_THE_WHOLE.includes(error.reason.code) && run.steps.length > 1;
    if (!splits || task.proposedCard) throw error;
    return playOneByOne({ ...task, steps: run.steps });
  }
}

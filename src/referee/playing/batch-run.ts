import { pick } from "es-toolkit";
import type { Act, Card, Entry, Sending, Untold } from "../../models/card.ts";
import { declaredAfresh } from "../../rules/afresh.ts";
import { changesBetween } from "../../rules/changes.ts";
import type { Dice } from "../../rules/dice.ts";
import { type Reason, Refusal } from "../../rules/reason.ts";
import type { Resolution } from "../../rules/resolve.ts";
import type { Command, Encounter, GameEvent } from "../../rules/rule-set.ts";
import { own, parse } from "../../rules/schema.ts";
import { isDead } from "../../rules/sight.ts";
import { finishCopy, workingCopy } from "../../rules/state.ts";
import { fieldsWith } from "../../rules/traits.ts";
import { castOf, recordOf } from "../cards/audience.ts";
import { Unanswered } from "../network/questions.ts";
import { type Reading, readEncounter, readFor } from "../reading/encounter.ts";
import { withoutDeclarations } from "../writing/entries.ts";
import { declarationOf, type Declared, rollModeOf } from "./declared-modes.ts";
import type { CardTask } from "./play.ts";
import { diceFor, inRoundOf, resolveStep, type Step } from "./steps.ts";
import { NOTHING_CHANGED, withChanges } from "./unwritten.ts";

/** Refusals that are not about the command. A round's end stops at one, and goes on from there later. */
const INTERRUPTIONS = ["cardFailed", "cardVetoed", "writeFailed", "newerData", "roundChanged"];

/** For one creature on one card. It ends the planning of one whose plans are all refused. */
const MOST_PLANS = 3;

/** One command that cannot be played is no reason to lose the rest. Any other trouble is thrown on. */
export function reasonToPassOver(error: unknown): Reason {
  if (!(error instanceof Refusal)) return { code: "failed", data: { cause: String(error) } };
  if (INTERRUPTIONS.includes(error.reason.code)) throw error;
  return error.reason;
}

export interface BatchStep extends Step {
  /** Its command, naming the creatures that were made for it. They do not outlast a run that is broken off. */
  withNewcomers?: Command | undefined;
}

/** A step has questions. The batch is played again, with the same dice, when they are answered. */
export class BrokenOff extends Error {
  readonly unanswered: Unanswered;
  readonly step: Step;
  readonly rest: Step[];
  readonly reading: Reading | undefined;

  constructor(unanswered: Unanswered, step: Step, rest: Step[], reading: Reading | undefined) {
    super("broken off");
    [this.unanswered, this.step, this.rest, this.reading] = [unanswered, step, rest, reading];
  }
}

/** The name of the item that an action is done with. */
function itemIn(command: Command, { creatures }: Encounter): string | undefined {
  const items = own(creatures, command.by)?.items ?? {};
  return "with" in command ? own(items, String(command.with))?.name : undefined;
}

/** Resolves commands in order, each on what the last one left. It writes nothing. */
export class BatchRun {
  readonly acts: Act[] = [];
  /** The steps so far, each with its dice. */
  readonly steps: Step[] = [];
  readonly declarations: Declared[] = [];
  clock: Card["clock"] = null;
  readonly #task: CardTask;
  #changed = NOTHING_CHANGED;
  /** The actor of each plan that has been made afresh. */
  readonly #replanned: string[] = [];

  constructor(task: CardTask) {
    this.#task = task;
  }

  get entries(): Entry[] {
    const { rules, sending } = this.#task;
    return sending.replaces?.declared ? withoutDeclarations(rules, this.#changed.entries) : this.#changed.entries;
  }

  play(steps: BatchStep[]): void {
    const rest = [...steps];
    const { closing } = this.#task;
    this.#declareAsBefore();
    for (let step = rest.shift(); step; step = rest.shift()) {
      const { dice, toRollAgain } = diceFor(step.recorded);
      const { withNewcomers: command = step.command, ...sent } = step;
      let reading: Reading | undefined;
      try {
        reading = this.#read(command, step.sending);
        if (closing && rest.length) reading = this.#declareAfresh(step, reading);
        if (!closing && this.#suggestAfresh(step, rest, reading)) continue;
        this.#playStep({ ...sent, command }, reading, dice);
      } catch (error) {
        if (error instanceof Unanswered)
          throw new BrokenOff(error, { ...sent, recorded: toRollAgain() }, rest, reading);
        if (closing && !rest.length) throw error;
        this.#addUntold(step, reading, { why: "passedOver", reason: reasonToPassOver(error) });
      }
      this.steps.push({ ...sent, recorded: toRollAgain() });
    }
  }

  /** A turn that is played again has its own declarations. Those that have been made since are left as they are. */
  #declareAsBefore(): void {
    const { rules, sending } = this.#task;
    const declared = sending.replaces?.declared;
    if (!declared) return;
    const reading = readEncounter(rules, { scene: sending.scene, named: declared.map(([id]) => id) });
    const after = workingCopy(reading.encounter);
    for (const [id, figures] of declared) Object.assign(own(after.creatures, id) ?? {}, figures);
    finishCopy(after);
    const changes = changesBetween(reading.encounter, after);
    this.#changed = withChanges(this.#changed, reading, { after, changes, events: [] });
  }

  #read(command: Command, { scene }: Sending): Reading {
    return readFor(this.#task.rules, command, scene, this.#changed);
  }

  /** The target that the GM named, unless it has fallen on this card. One who was down already is to be finished off. */
  #stillNamed({ creatures }: Encounter, { against = "" }: NonNullable<Sending["suggested"]>): string | undefined {
    const { tactics } = this.#task.rules;
    const [was, is] = [this.#changed.stored.creatures.get(against), own(creatures, against)];
    return is && !(was && !tactics.isDown(was) && tactics.isDown(is)) ? against : undefined;
  }

  /** If a suggestion has stopped making sense, a new plan takes the place of all its creature's steps that are left. */
  #suggestAfresh(step: Step, rest: Step[], reading: Reading): boolean {
    const { command, sending, declare } = step;
    const { by = "" } = command;
    const { tactics, turns } = this.#task.rules;
    const tries = this.#replanned.filter((id) => id === by).length;
    if (!sending.suggested || declare || tries >= MOST_PLANS) return false;
    // The rules' own refusal says best why one who is down does not act.
    const encounter = inRoundOf(this.#task, command, reading);
    if (tactics.isSensible(encounter, command) || !tactics.hasYetToAct(encounter, by)) return false;
    const { commands } = tactics.plan(encounter, by, this.#stillNamed(encounter, sending.suggested));
    const [first, ...later] = commands.map((each) => ({ command: parse(this.#task.rules.command, each), sending }));
    // Where first actions come first, each new step takes an old one's place, and there are no more than there were.
    const kept = rest.flatMap((each) => (each.command.by === by ? later.splice(0, turns.order ? 1 : 0) : each));
    rest.splice(0, rest.length, ...(first ? [first] : []), ...(turns.order ? [] : later), ...kept);
    if (!first) throw new Refusal("nothingSensible");
    this.#replanned.push(by);
    return true;
  }

  /** Likewise for what is declared. A step that names no actor may play anyone's. */
  #declareAfresh({ command, sending }: Step, first: Reading): Reading {
    const { rules, closing } = this.#task;
    let reading = first;
    for (const by of command.by ? [command.by] : Object.keys(first.encounter.creatures)) {
      const { suggested } = rollModeOf(closing, by);
      if (!suggested) continue;
      const encounter = inRoundOf(this.#task, command, reading);
      const after = declaredAfresh(rules, encounter, by, this.#stillNamed(encounter, suggested));
      const creature = after?.creatures[by];
      if (!after || !creature) continue;
      const changes = changesBetween(reading.encounter, after);
      this.#changed = withChanges(this.#changed, reading, { after, changes, events: [] });
      if (!rules.turns.declaredBy(by, creature).length)
        this.#addUntold({ command: { do: "declare", by }, sending }, reading, {
          why: "passedOver",
          reason: { code: "nothingSensible" },
        });
      reading = this.#read(command, sending);
    }
    return reading;
  }

  #playStep(step: Step, reading: Reading, dice: Dice): void {
    const { rules, propose } = this.#task;
    const resolved = resolveStep(this.#task, step, reading, dice);
    const sending = this.#sendingOf(step, resolved.resolution);
    const { command, declared, resolution, quiet, clock } = resolved;
    if (!sending.force && !this.#task.closing) this.#spareTheSlain(reading.encounter, resolution.events);
    this.#changed = withChanges(this.#changed, reading, resolution, resolved);
    this.clock ??= clock;
    if (declared) this.declarations.push(declarationOf(rules, resolved, sending));
    if (!quiet) {
      const asItStands = propose ? readFor(rules, command, sending.scene).encounter : undefined;
      this.acts.push({ command, sending, dice: dice.log, ...recordOf(reading, command, resolution, asItStands) });
    } else if (declared) {
      const item = itemIn(step.command, reading.encounter);
      this.#addUntold(step, reading, { why: "declared", item });
    } else this.acts.push({ command, sending, dice: dice.log, events: [], cast: [], untold: { why: "quiet" } });
  }

  /** A command that plays whoever is next names nobody, so only its story tells whose roll mode it takes. */
  #sendingOf({ command, sending }: Step, { events, changes }: Resolution): Sending {
    const { rules, closing } = this.#task;
    if (!closing || command.by || command.do === rules.turns.end([]).do) return sending;
    const who = events.find((event) => event.who)?.who;
    const declared = fieldsWith("declared", rules.creature);
    const acted = changes.some(({ path: [, id, field = ""] }) => id === who && declared.includes(field));
    return acted ? { ...sending, ...pick(rollModeOf(closing, who), ["user", "mode"]) } : sending;
  }

  /** The rules let one shoot a corpse. But the GM chose this target while it lived. */
  #spareTheSlain({ creatures }: Encounter, events: GameEvent[]): void {
    const { rules } = this.#task;
    const at = events.map((event) => rules.deedIn(event)).find(Boolean)?.at ?? "";
    const [was, is] = [this.#changed.stored.creatures.get(at), own(creatures, at)];
    if (was && is && !isDead(rules, was) && isDead(rules, is)) throw new Refusal("targetDied", { name: is.name });
  }

  #addUntold({ command, sending }: Step, reading: Reading | undefined, untold: Untold): void {
    const cast = reading ? castOf(reading, command, []).map((member) => ({ ...member, hidden: true })) : [];
    this.acts.push({ command, sending, dice: [], events: [], cast, untold });
  }
}

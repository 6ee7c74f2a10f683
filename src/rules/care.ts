import type { Reason } from "./reason.ts";
import type { Command, Encounter } from "./rule-set.ts";

/** An action against one danger. */
export interface Treatment<C extends Command = Command> {
  danger: string;
  command: C;
  /** The id of the helper's item that it takes. */
  item?: string;
  /** Done once, and with luck if it needs any, it ends the danger. Otherwise it only lessens it. */
  stops: boolean;
  /** The name of what it takes from inside that item, as a bandage from a kit. */
  content?: string;
  /** The figure that the helper rolls against or adds. More is better. */
  skill?: number | undefined;
}

/** What a rule set knows about the hurt and the helpless. `prognosis.ts` works out the rest by playing its turns. */
export interface Care<E extends Encounter = Encounter, C extends Command = Command> {
  /**
   * Why a creature's condition rules out the command of this name. With no name: why it rules out any.
   * What depends on the turn or on a target is not asked here.
   */
  whyUnable(creature: E["creatures"][string], command?: string): Reason | undefined;
  /** What will go on harming a living creature if nothing is done. Each has its words under `Danger` in `lang/`. */
  dangersTo(creature: E["creatures"][string], room: E["rooms"][string] | undefined): string[];
  /** The dangers that grow worse only while another lasts. */
  steady?: string[];
  /** Whether it is unconscious, or otherwise out of the fight by its hurts. */
  isOut(creature: E["creatures"][string]): boolean;
  /** Which of its dangers has just killed or felled it. Without this, the first. */
  dangerToBlame?(creature: E["creatures"][string], dangers: string[]): string | undefined;
  /** The house figures under which turns need no button of the GM's to take their course. */
  unattended?(house: E["house"]): E["house"];
  /** What the helper `by` could try for the patient `at`, who may be the same. The rules may yet refuse it. */
  treatments(encounter: E, by: string, at: string): Treatment<C>[];
}

import type { Command, Creature, Encounter, Item } from "../../rules/rule-set.ts";
import type { Form, Values } from "../forms/form.ts";
import type { Situation } from "../rule-set-ui.ts";

/** A button that starts an action. */
export interface ActionButton {
  /** Where it stands among the other buttons in the same place. The lowest comes first. */
  order: number;
  /** The values that its form starts from, named as in the command. */
  preset?: Values;
  /** A key under `Action`, in place of the action's own name. */
  label?: string;
  icon?: string;
}

type MaybeButton = ActionButton | false | 0 | "" | null | undefined;

/** The places for buttons that every rule set has, each with what a button there may depend on. */
export interface ItemPlaces<I extends Item = Item, C extends Creature = Creature> {
  /** A carried item's row, sheet and macro. The first button is its main one. The form gets the item's id as `with`. */
  item: { item: I; holder: C };
  /** The sheet of an item that nobody carries. The form gets the item's UUID as `source`. */
  looseItem: { item: I };
}

/**
 * One thing that a user can do: its buttons, its questions and its command. Its name is `Action.<id>`.
 * `C` is the rule set's commands as they are written, before defaults are filled in.
 */
export interface ActionForm<
  E extends Encounter = Encounter,
  C extends Command = Command,
  Places = Record<string, unknown>,
> {
  /** A Font Awesome icon, less `fa-`. */
  icon: string;
  /** The command that it sends, if its id is not that command's `do`. */
  sends?: C["do"];
  /** It is the GM's own, with no creature acting. */
  gm?: boolean;
  /** It gets a dialog even if it asks for nothing, so that a user who is shown odds sees them first. */
  risky?: boolean;
  /** It hurts nobody, though it changes their statuses, so its dialog has no odds. */
  harmless?: boolean;
  /** It only shows the odds of its command, to anyone who is shown odds, and sends nothing. */
  hypothetical?: boolean;
  /** Where it is offered: for each place, a button that is always there, or a function that says which are. */
  buttons: { [P in keyof Places]?: ActionButton | ((place: Places[P]) => MaybeButton | MaybeButton[]) };
  /** Settles once, as it is started, what must not change when the form is asked again. `ask` is `given` the values. */
  prepare?(situation: Situation<E>): Promise<Values>;
  /**
   * Asks for what it needs, and returns the command. It is called again after each change to the form.
   * If it asks for nothing and there is nothing to warn of, the command is sent with no dialog.
   */
  ask(form: Form, situation: Situation<E>): C | Promise<C>;
}

type Returned<F> = F extends { ask(...given: never[]): infer Result } ? Awaited<Result> : never;

/** The fields of a returned command that its schema lacks. The compiler lets these pass in what a function returns. */
type UnknownFields<Sent, C> = Sent extends Command
  ? {
      [Field in keyof Sent]-?: Sent[Field] extends undefined
        ? never
        : Exclude<Field, keyof Extract<C, Pick<Sent, "do">>>;
    }[keyof Sent]
  : never;

/**
 * Checks a rule set's table of forms, as in `FORMS satisfies CompleteForms<typeof FORMS, CommandInput, "unwind">`.
 * Every command but the `Formless` has a form of its name, which returns that command. A form of any other name says
 * what it `sends`. No form returns a field that its command lacks.
 */
export type CompleteForms<Forms, C extends Command, Formless extends C["do"]> = {
  [Id in Exclude<C["do"], Formless>]: { ask(...given: never[]): { do: Id } | Promise<{ do: Id }> };
} & {
  [Id in keyof Forms]: [UnknownFields<Returned<Forms[Id]>, C>] extends [never]
    ? Id extends C["do"]
      ? unknown
      : { sends: Returned<Forms[Id]>["do" & keyof Returned<Forms[Id]>] }
    : { unknownField: UnknownFields<Returned<Forms[Id]>, C> };
};

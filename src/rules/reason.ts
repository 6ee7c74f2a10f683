/** `text/refusal-codes.ts` adds each code that `lang/` has words for, since the rules import no language. */
export interface RefusalCodes {}

export type RefusalCode = [keyof RefusalCodes] extends [never] ? string : keyof RefusalCodes;

/** The rest of each code that starts with `<Group>.`. */
export type CodeIn<Group extends string, Code = RefusalCode> = Code extends `${Group}.${infer Rest}` ? Rest : never;

/** Why something cannot be done: a code under `MW.Refusal` in `lang/`, and the values for its blanks. */
export interface Reason {
  code: RefusalCode;
  data?: Record<string, string | number>;
  /** The place in the input, for a fault in a file or a form. */
  path?: (string | number)[];
  /** The rules forbid it, but could play it out if the GM insists. */
  overridable?: boolean;
}

/** The command is well formed, and cannot be carried out. */
export class Refusal extends Error {
  readonly reason: Reason;

  constructor(code: RefusalCode, data?: Reason["data"], more?: Pick<Reason, "path" | "overridable">) {
    super(code);
    this.reason = { code, ...(data && { data }), ...more };
  }
}

/** The input itself is at fault. */
export class InvalidInput extends Refusal {}

/** Runs `work`, and hands back its refusal instead of throwing it. */
export function attempt<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** What `work` gives, or nothing if it is refused. */
export function unlessRefused<T>(work: () => T): T | undefined {
  const result = attempt(work);
  return result instanceof Refusal ? undefined : result;
}

/** Reads an item's figures. One that a macro has spoilt is refused with the item's name. */
export function readingOf<T>({ name }: { name: string }, read: () => T): T {
  const result = attempt(read);
  if (result instanceof Refusal) throw new InvalidInput(result.reason.code, result.reason.data, { path: [name] });
  return result;
}

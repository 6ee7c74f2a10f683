import { InvalidInput, type Refusal } from "../rules/reason.ts";
import type { Voice } from "../text/voice.ts";

export const EXIT = { failed: 1, invalid: 2, refused: 3 } as const;

/** Ends the command with a message and an exit status, and no stack trace. */
export class Failure extends Error {
  readonly status: number;

  constructor(message: string, status: number = EXIT.invalid) {
    super(message);
    this.status = status;
  }
}

export function failureOf(refusal: Refusal, voice: Voice, file: string): Failure {
  const message = voice.say("Place.at", { place: file, cause: voice.reason(refusal.reason) });
  return new Failure(message, refusal instanceof InvalidInput ? EXIT.invalid : EXIT.refused);
}

/** An error of the operating system, in plain words where there are some. */
export function causeOf(error: unknown, voice: Voice): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return code && voice.has(`Label.fileError.${code}`) ? voice.label("fileError", code) : message;
}

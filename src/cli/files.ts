import { readFileSync, statSync } from "node:fs";
import { countOf, decodeText, isGarbled } from "../text/decode.ts";
import type { Voice } from "../text/voice.ts";
import { causeOf, Failure } from "./failure.ts";

const MOST_MEGABYTES = 8;
const MOST_MARKS = 400_000;

export function readBytes(file: string, voice: Voice): Uint8Array {
  try {
    if (statSync(file).size <= MOST_MEGABYTES * 2 ** 20) return readFileSync(file);
  } catch (error) {
    throw new Failure(voice.say("Cli.unreadable", { file, cause: causeOf(error, voice) }));
  }
  throw new Failure(voice.say("Cli.tooLarge", { file, most: MOST_MEGABYTES }));
}

export function readJson(file: string, voice: Voice): unknown {
  const text = decodeText(readBytes(file, voice));
  if (isGarbled(text)) throw new Failure(voice.say("Cli.encoding", { file }));
  if (!text.trim()) throw new Failure(voice.say("Cli.empty", { file }));
  if (countOf("{[,", text) > MOST_MARKS) throw new Failure(voice.say("Cli.tooManyValues", { file, most: MOST_MARKS }));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Failure(voice.say("Cli.notJson", { file, cause: (error as Error).message }));
  }
}

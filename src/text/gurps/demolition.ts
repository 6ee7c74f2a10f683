import type { Charge } from "../../rules/gurps/demolition.ts";
import type { Voice } from "../voice.ts";
import { yardsText } from "./index.ts";

/** What a charge is called, such as "20 lb of Dynamite". With no `explosive`, it is known by its REF. */
export function chargeName(voice: Voice, { pounds, ref }: Charge, explosive: string | undefined): string {
  const what = explosive ? voice.label("explosive", explosive) : voice.say("Demolition.other", { ref });
  return voice.say("Demolition.charge", { pounds, explosive: what });
}

/** The answer, then the sum that gave it. */
export function chargeText(
  voice: Voice,
  charge: Charge,
  explosive: string | undefined,
  from: "weight" | "damage",
): [string, string] {
  const blanks = { ...charge, charge: chargeName(voice, charge, explosive), radius: yardsText(voice, charge.radius) };
  return [voice.say(`Demolition.answer.${from}`, blanks), voice.say(`Demolition.sum.${from}`, blanks)];
}

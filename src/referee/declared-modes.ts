import { isEqual } from "es-toolkit";
import type { Sending } from "../models/card.ts";
import { SYSTEM } from "../models/system.ts";

/* A declared action is played later, by the GM's client. Its combat keeps the roll mode of any that is not public. */

type Mode = Pick<Sending, "user" | "mode">;

const keptIn = (fight = "") => game.combats.get(fight)?.flags.mazeworld?.modes ?? [];

export function rollModeOf(fight: string | undefined, by: string | undefined): Mode {
  const { user = game.user.id, mode = "public" } = keptIn(fight).find((kept) => kept.by === by) ?? {};
  return { user, mode };
}

export async function keepRollMode(fight: string | undefined, by = "", { user, mode }: Mode): Promise<void> {
  const kept = keptIn(fight);
  const modes = [...kept.filter((each) => each.by !== by), ...(mode === "public" ? [] : [{ by, user, mode }])];
  if (!isEqual(modes, kept)) await game.combats.get(fight ?? "")?.setFlag(SYSTEM, "modes", modes);
}

import { isNewerWorld, setting } from "../models/settings.ts";
import { sharedVoice } from "../models/system.ts";
import { readEncounter } from "../referee/reading.ts";
import { cardsAfter } from "../referee/rounds.ts";
import { isThisTab, onTabGone, refereeTab } from "../referee/tabs.ts";
import { attempt, Refusal } from "../rules/reason.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { playCommand, request } from "./actions/sending.ts";
import { confirm } from "./base.ts";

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

export function isDeclaring(): boolean {
  return setting("turns") === "declare";
}

import { isNewerWorld, setting } from "../models/settings.ts";
import { notify, sharedLocalizer, translator } from "../models/system.ts";
import { cardsAfter, declarationsIn, dropDeclared } from "../referee/playing/rewinding.ts";
import { endedIn } from "../referee/playing/rounds.ts";
import { isThisTab, onTabGone, refereeTab } from "../referee/network/tabs.ts";
import { foughtIn } from "../referee/reading/fights.ts";
import { attempt } from "../rules/reason.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { localizerFor } from "../text/formatters.ts";
import { reporting, request } from "./actions/sending.ts";
import { confirm } from "./base.ts";
import { ignoreSecondClicks } from "./clicks.ts";

/** Has the referee finish what was cut off, and end the rounds that passed with no GM there. */
export function resume(): void {
  if (game.user.isActiveGM && !isNewerWorld()) void request({ kind: "resume" });
}

async function offerRewind(combat: Combat.Implementation): Promise<void> {
  const { round } = combat;
  const id = combat.id ?? "";
  const count = cardsAfter(id, round).length;
  const declared = attempt(() => declarationsIn(combat));
  const lines = [
    ...(count ? [sharedLocalizer().say("Rewind.text", { count, round })] : []),
    ...(Array.isArray(declared) && declared.length ? [sharedLocalizer().say("Rewind.declared", { round })] : []),
  ];
  const asking = new AbortController();
  const watching = Hooks.on("mazeworld.round", () => {
    if (combat.round !== round) asking.abort();
  });
  const how = { no: "MW.Button.keep", signal: asking.signal };
  const agreed = !lines.length || (await confirm("MW.Rewind.title", lines, "MW.Card.undo", how));
  Hooks.off("mazeworld.round", watching);
  if (agreed) await request({ kind: "rewind", combat: id, round });
}

/** The summary is for everyone, whatever the GM's roll mode. */
async function sumUp(combat: Combat.Implementation): Promise<void> {
  for (const rules of RULE_SETS) {
    const fought = rules.afterFight && foughtIn(combat, rules);
    const command = fought && rules.afterFight?.command(fought);
    const how = { rules: rules.id, mode: "public", scene: combat.scene?.id ?? undefined } as const;
    if (command) await request({ kind: "play", command, ...how }, localizerFor(rules, translator()));
  }
}

export function watchTurns(): void {
  Hooks.on("mazeworld.ended", (combat) => void reporting(sharedLocalizer(), () => sumUp(combat)));
  Hooks.on("deleteCombat", (combat) => {
    if (isThisTab(refereeTab())) void reporting(sharedLocalizer(), () => dropDeclared(combat));
  });
  Hooks.on("mazeworld.round", (combat, from, { user, here }) => {
    const { id, round: to } = combat;
    if (!game.user.isGM || !id) return;
    // The tab of the GM who changed the round responds. If a player changed it, the referee's tab does.
    const responds = user?.isGM ? here : isThisTab(refereeTab());
    if (responds && to < from) void offerRewind(combat);
    if (responds && to > from && from > 0 && endedIn(combat) >= from)
      notify("info", sharedLocalizer().say("Notice.alreadyEnded", { round: from }));
    // Every tab of the active GM's asks, in case the newest has closed unnoticed. The referee ends a round once.
    if (game.user.isActiveGM && to > from && to > 1) void request({ kind: "tick", combat: id, from, to });
  });
  // A double click on Foundry's own button would end two turns.
  Hooks.on("renderCombatTracker", (_tracker, element) =>
    element.querySelectorAll<HTMLElement>("[data-action=nextRound]").forEach(ignoreSecondClicks),
  );
  onTabGone(resume);
}

export function isDeclaring(): boolean {
  return setting("turns") === "declare";
}

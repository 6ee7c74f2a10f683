import { difference, uniq } from "es-toolkit";
import { creatureOf } from "../../models/figures.ts";
import { creatureRules } from "../../models/piles.ts";
import { sharedLocalizer } from "../../models/system.ts";
import { unlessRefused } from "../../rules/reason.ts";
import { situationOf, viewedScene } from "../actions/situation.ts";
import { onWorldChange } from "../base.ts";
import { dangerViews } from "./alerts.ts";

/** By creature: the dangers that its player knows of. One that ends is forgotten, and is news if it comes again. */
const told = new Map<string, string[]>();
let shown: { remove?(): void } | undefined;

function newsOf(actor: Actor.Implementation): string[] {
  const rules = creatureRules(actor);
  if (!rules) return [];
  const { uuid: by } = actor;
  // This runs after every change to the world, so the encounter is read only when the figures show a new danger.
  const dangers = rules.care.dangersTo(creatureOf(actor), undefined);
  const fresh = difference(dangers, told.get(by) ?? []);
  told.set(by, dangers);
  const here = fresh.length && !actor.sheet?.rendered && unlessRefused(() => situationOf(rules, { by }));
  if (!here) return [];
  const localizer = sharedLocalizer();
  const lines = dangerViews(here)
    .filter(({ id }) => fresh.includes(id))
    .map(({ text, help }) => localizer.say("Danger.withHelp", { danger: text, help: help[0]?.text ?? "" }));
  return lines.length ? [localizer.say("Danger.notice", { name: actor.name, dangers: lines.join(" ") })] : [];
}

/** Tells a player whose sheet is closed of each new danger to their creatures, once. A later notice replaces it. */
export function watchDangers(): void {
  // The sheet says it all, and the notice would cover it.
  Hooks.on("renderActorSheetV2", (_sheet, _element, _context, { isFirstRender }) => isFirstRender && shown?.remove?.());
  onWorldChange(() => {
    if (game.user.isGM) return;
    const onTheMap = viewedScene()?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? [];
    const news = uniq([...game.actors, ...onTheMap])
      .filter(({ isOwner }) => isOwner)
      .flatMap(newsOf);
    if (!news.length) return;
    shown?.remove?.();
    shown = ui.notifications?.warn(foundry.utils.escapeHTML(news.join(" ")));
  });
}

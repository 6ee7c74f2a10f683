import { actionsOn, cardOf } from "../../models/card.ts";
import { translator } from "../../models/system.ts";
import { newsFor } from "../../referee/cards/audience.ts";
import { userOf } from "../../referee/reading/knowledge.ts";
import { Placement } from "../../referee/reading/placement.ts";
import { RULE_SETS } from "../../rules/registry.ts";
import { eventsShown, spectaclesSeen } from "../../rules/spectators.ts";
import { outcomeOf } from "../../text/report/index.ts";
import type { Cue } from "./cue.ts";
import { announceExplosion } from "./explosion-hook.ts";
import { flashSide } from "./flash.ts";
import { floatsOf } from "./floats.ts";
import { playCues, stopPlaying } from "./playing.ts";
import { preferences } from "./preferences.ts";
import { type Script, scriptOf, type SeenAction } from "./script.ts";
import { playSound } from "./sounds.ts";
import { stageOf } from "./stage.ts";
import { suspendUntilShown, suspendWhile } from "./suspense.ts";
import { later } from "./timers.ts";

/* Each client plays a card for its own user, once, when its changes have been written. */

/** A card that took more milliseconds than this to write was cut off, and is old news. Dice take up to 5 seconds. */
const FRESH_MS = 20_000;

/** What this user may see and hear of a card's actions. */
function scriptFor(message: ChatMessage.Implementation, { withResults }: { withResults: boolean }): Script {
  const card = message.isContentVisible ? cardOf(message) : undefined;
  const rules = RULE_SETS.find(({ id }) => id === card?.rules);
  if (!card || !rules) return scriptOf([]);
  const viewer = userOf(game.user);
  const placement = new Placement(rules, canvas?.scene?.id ?? undefined);
  const seen = actionsOn(card).map((action, index): SeenAction => {
    const news = newsFor(action, viewer);
    const spectacles = spectaclesSeen(rules, news, news.view.sees);
    const told = { events: eventsShown(news), nameOf: () => "" };
    return {
      spectacles,
      results: withResults ? floatsOf(outcomeOf(rules, [told], translator()).victims, spectacles, translator()) : [],
      stage: stageOf(action, placement, `${index}${message.id}`),
      plays: (id) => !viewer.gm && viewer.owns(id),
    };
  });
  return scriptOf(seen);
}

/** The cues of a card that has an explosion, for this user on the scene in view. It plays nothing. */
export function cuesOf(message: ChatMessage.Implementation): Cue[] {
  const card = cardOf(message);
  const explodes = card && actionsOn(card).some(({ events }) => events.some(({ type }) => type === "detonated"));
  return explodes ? scriptFor(message, { withResults: false }).cues : [];
}

function play(message: ChatMessage.Implementation): void {
  const { cues, sounds, explosions } = scriptFor(message, { withResults: preferences().motion !== "off" });
  playCues(cues);
  suspendUntilShown(cues);
  for (const { name, start } of sounds) playSound(name, start);
  for (const each of explosions)
    later(each.start, () => {
      if (!each.burst) flashSide(each.explosion.at, each.color);
      announceExplosion(each, message);
    });
}

export function playCards(): void {
  /** When this client saw each card's command being played. A card that is only restored is not played afresh. */
  const playedAt = new WeakMap<ChatMessage.Implementation, number>();
  const isFresh = (message: ChatMessage.Implementation): boolean =>
    performance.now() - (playedAt.get(message) ?? -Infinity) < FRESH_MS;
  const expect = (message: ChatMessage.Implementation): void => {
    if (cardOf(message)?.state !== "applying") return;
    playedAt.set(message, performance.now());
    suspendWhile(
      () => game.messages.has(message.id ?? "") && isFresh(message) && cardOf(message)?.state === "applying",
    );
  };
  Hooks.on("createChatMessage", expect);
  Hooks.on("updateChatMessage", (message, { system }) => {
    if (system && "played" in system) expect(message);
  });
  let latest: ChatMessage.Implementation | undefined;
  Hooks.on("mazeworld.action", (_action, message) => {
    if (!isFresh(message)) return;
    playedAt.delete(message);
    latest = message;
    play(message);
  });
  Hooks.on("mazeworld.undo", (_action, message) => {
    if (message === latest) stopPlaying();
  });
}

import { cardOf } from "../../models/card.ts";
import { isAwaited } from "../../referee/cards/rolling-dice.ts";
import { useOn } from "../../referee/cards/speaker.ts";
import { isThisTab, refereeTab } from "../../referee/network/tabs.ts";

/*
 * Automated Animations plays a new message's item on its author's client, at that user's targets. Our author is the
 * referee, so the module is told the action's own targets. It does not react to an update, and does not wait for dice,
 * so a card that waits for Apply or for its dice is played through the module's API when its time comes. So is each
 * action of a card of several.
 */

interface Workflow {
  /** The message that started it. */
  workflow?: unknown;
  token?: unknown;
  targets?: unknown[];
  stopWorkflow?: boolean;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "aa.getRequiredData": (data: Workflow) => void;
      "AutomatedAnimations-WorkflowStart": (data: Workflow) => void;
    }
  }
}

interface Api {
  playAnimation(token: unknown, item: Item.Implementation, options: { targets: unknown[] }): Promise<unknown>;
}

function cardIn({ workflow }: Workflow) {
  const card = workflow instanceof ChatMessage && cardOf(workflow);
  return card ? { card, message: workflow } : undefined;
}

/** The module draws from and at the tokens of the scene in view. */
const inView = (tokens: TokenDocument.Implementation[] = []): unknown[] => tokens.flatMap(({ object }) => object ?? []);

export function directAnimations(): void {
  Hooks.on("aa.getRequiredData", (data) => {
    const found = cardIn(data);
    if (!found) return;
    const use = useOn(found.card);
    Object.assign(data, { token: use?.token?.object, targets: inView(use?.targets) });
  });
  Hooks.on("AutomatedAnimations-WorkflowStart", (data) => {
    const found = cardIn(data);
    // The module counts each of the GM's tabs as the message's author.
    if (found && (found.card.acts.length || isAwaited(found.message) || !isThisTab(refereeTab())))
      data.stopWorkflow = true;
  });
  Hooks.on("mazeworld.released", (card) => {
    const api = (globalThis as { AutomatedAnimations?: Api }).AutomatedAnimations;
    const use = api && useOn(card);
    if (use?.token?.object) void api?.playAnimation(use.token.object, use.item, { targets: inView(use.targets) });
  });
}

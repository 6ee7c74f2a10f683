import { actionsOn, type Card, cardOf, stands } from "../models/card.ts";
import { registerMarks, statesKeptApart } from "../models/marks.ts";
import { isScratchMessage } from "../models/scratch.ts";
import { rulesInPlay } from "../models/settings.ts";
import { sharedLocalizer } from "../models/system.ts";
import { allCards } from "../referee/cards/posting.ts";
import type { Reply } from "../referee/requests.ts";
import { compendiumNames } from "../referee/reading/compendiums.ts";
import { actorOf } from "../referee/reading/placement.ts";
import { Refusal } from "../rules/reason.ts";
import { ruleSet } from "../rules/registry.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { subtypeOf } from "../rules/subtypes.ts";
import {
  type PlayManyOptions,
  type PlayOptions,
  playCommand,
  playCommands,
  reporting,
  request,
} from "./actions/sending.ts";
import { itemButtons } from "./actions/buttons.ts";
import { startNamedAction } from "./actions/start.ts";
import { isShiftClick } from "./clicks.ts";
import { redrawMessage } from "./chat-log.ts";
import { openEnemies } from "./enemies/window.ts";
import { uiOf } from "./rule-set-ui.ts";
import type { Values } from "./forms/form.ts";
import { type ListedAction, listActions } from "./modules/action-list.ts";
import { importFight } from "./tools/ready-fight.ts";

/** The selected token's actor, or else the user's own character. */
export function chosenActor(): Actor.Implementation | undefined {
  const selected = canvas?.ready ? canvas.tokens?.controlled[0]?.actor : undefined;
  return selected ?? game.user.character ?? undefined;
}

/** An item that left its owner and came back has a new UUID, so it is also known by its `name` there. */
async function findItem(key: string, name: string | undefined): Promise<unknown> {
  const found = chosenActor()?.items.getName(key) ?? (await fromUuid(key).catch(() => null));
  return found ?? (name && actorOf(key.replace(/\.Item\.\w+$/, ""))?.items.getName(name));
}

const rulesOf = (actor: Actor.Implementation | undefined): RuleSet =>
  (actor && subtypeOf(actor)?.rules) ?? rulesInPlay();

/** `game.mazeworld`, for macros. */
export const api = {
  /** Sends a command, written as a scenario's step but with UUIDs for creatures and ids for items. */
  play(command: { do: string; by?: string } & Values, options?: PlayOptions): Promise<Reply> {
    return playCommand(rulesOf(actorOf(command.by ?? "")), command, options);
  },

  /** GM only. Sends several commands of one rule set, which are played in order as one card with one Undo. */
  playAll(commands: ({ do: string; by?: string } & Values)[], options?: PlayManyOptions): Promise<Reply> {
    return playCommands(rulesOf(actorOf(commands.find(({ by }) => by)?.by ?? "")), commands, options);
  },

  /** Starts an action, as its button would. */
  act(id: string, { actor = chosenActor(), ...preset }: { actor?: Actor.Implementation } & Values = {}): Promise<void> {
    const rules = rulesOf(actor);
    const by = uiOf(rules).actions[id]?.gm ? undefined : actor?.uuid;
    return startNamedAction({ rules, id, by, preset }, { skipDialog: isShiftClick() });
  },

  /** Starts an item's action, by default its main one. `item` is an Item, a UUID, or a name on the chosen actor. */
  async use(item: Item.Implementation | string, action?: string, name?: string): Promise<void> {
    const skipDialog = isShiftClick();
    await reporting(sharedLocalizer(), async () => {
      const found = typeof item === "string" ? await findItem(item, name) : item;
      const rules = found instanceof Item ? subtypeOf(found)?.rules : undefined;
      if (!(found instanceof Item) || !rules) throw new Refusal("itemGone");
      const button = itemButtons(found).find(({ id }) => action === undefined || id === action);
      if (!button) await found.sheet?.render(true);
      else
        await startNamedAction({ rules, id: button.id, by: found.actor?.uuid, preset: button.preset }, { skipDialog });
    });
  },

  /** What this user can do now with an actor or a token, by default the chosen actor. */
  actions(
    of: Actor.Implementation | { actor: Actor.Implementation | null } | undefined = chosenActor(),
  ): ListedAction[] {
    return listActions(of instanceof Actor ? of : of?.actor);
  },

  /** Undoes a card, by default the last that is applied. One whose dice are still rolling is undone once they land. */
  undo(message?: ChatMessage.Implementation): Promise<Reply> {
    const card = message ?? allCards(stands).at(-1)?.message;
    return request({ kind: "undo", card: card?.id ?? "" });
  },

  /** Opens the panel from which the rule set in play runs a fight. */
  openBattlespace(): void {
    uiOf(rulesInPlay()).openPanel?.();
  },

  /** Opens the window with the day and the party, if the rule set in play has one. */
  openCampaign(): void {
    uiOf(rulesInPlay()).campaign?.open();
  },

  /** GM only. Opens the window that plays all of the GM's creatures. */
  openEnemies,

  /** The names of a rule set's ready fights, in the order in which `importFight` counts them. */
  readyFights({ rules = rulesInPlay().id }: { rules?: string } = {}): string[] {
    return compendiumNames(ruleSet(rules), "scenes");
  },

  importFight,
};

export type Api = typeof api;

declare module "fvtt-types/configuration" {
  interface ReadyGame {
    mazeworld: Api;
  }

  namespace Hooks {
    interface HookConfig {
      /** On every client, for each action on a card, once its changes are written. */
      "mazeworld.action": (card: Readonly<Card>, message: ChatMessage.Implementation) => void;
      /** On every client, once they are taken back. */
      "mazeworld.undo": (card: Readonly<Card>, message: ChatMessage.Implementation) => void;
    }
  }
}

function announce(message: ChatMessage.Implementation): void {
  // A world's macro would play the self-check's explosions on the players' map.
  const card = isScratchMessage(message) ? undefined : cardOf(message);
  const actions = card ? actionsOn(card) : [];
  if (card?.state === "applied") for (const action of actions) Hooks.callAll("mazeworld.action", action, message);
  if (card?.state === "undone")
    for (const action of actions.toReversed()) Hooks.callAll("mazeworld.undo", action, message);
}

export function announceCards(): void {
  Hooks.on("updateChatMessage", (message, changed) => {
    if (changed.system && "state" in changed.system && !statesKeptApart()[message.id ?? ""]) announce(message);
  });
  registerMarks((message) => {
    redrawMessage(message);
    announce(message);
  });
}

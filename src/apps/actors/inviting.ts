import { isNewerWorld, rulesInPlay, setting } from "../../models/settings.ts";
import { translator } from "../../models/system.ts";
import { creationFor } from "../../referee/characters.ts";
import { unlessRefused } from "../../rules/reason.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import { onWorldChange } from "../base.ts";
import { askFields } from "../forms/prompt.ts";
import { addButton } from "../interface-buttons.ts";
import { uiOf } from "../rule-set-ui.ts";

/* The ways into the guide that makes a character, for the rule sets that have one. */

const mayMakeCharacter = (): boolean => !!unlessRefused(() => creationFor(game.user));

const makeCharacter = async (): Promise<void> => uiOf(rulesInPlay()).makeCharacter?.();

/** Until the GM has answered the greeting, the rules are not chosen, and a ready fight may still deal them a hero. */
function lacksCharacter(): boolean {
  if (game.user.isGM || !game.users.activeGM || !setting("greeted") || isNewerWorld()) return false;
  const rules = rulesInPlay();
  return !game.actors.some((actor) => actor.isOwner && subtypeOf(actor)?.rules === rules) && mayMakeCharacter();
}

let invitation: AbortController | undefined;

/** A player is asked once each time that they join. The question goes when they get a character by any means. */
async function invite(): Promise<void> {
  if (!lacksCharacter()) return invitation?.abort();
  if (invitation) return;
  invitation = new AbortController();
  const title = translator()("MW.Creation.title");
  const prompt = { title, text: translator()("MW.Creation.invitation"), confirm: title, classes: ["mw-invitation"] };
  if (await askFields({ ...prompt, fields: [], unasked: true, signal: invitation.signal })) await makeCharacter();
}

export function offerCreation(): void {
  let offered = false;
  Hooks.on("renderActorDirectory", (_directory, element) => {
    offered = mayMakeCharacter();
    const actions = element.querySelector(".header-actions");
    if (offered) addButton(actions, "character", translator()("MW.Creation.title"), "user-plus", makeCharacter);
    else actions?.querySelector("[data-mw=character]")?.remove();
  });
  const check = (): void => {
    if (offered !== mayMakeCharacter()) void ui.actors?.render();
    void invite();
  };
  Hooks.once("ready", () => {
    onWorldChange(check);
    Hooks.on("userConnected", check);
    check();
  });
}

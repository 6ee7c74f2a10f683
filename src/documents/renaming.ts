import { numberIn } from "../models/numbering.ts";
import { isFromHere } from "../models/system.ts";
import { subtypeOf } from "../rules/subtypes.ts";
import { tokensOf } from "../referee/reading/tokens.ts";

interface Renaming {
  mazeworldOldName?: string;
}

function follow(token: TokenDocument.Implementation, actor: Actor.Implementation, old: string): void {
  const number = numberIn(token.name, old);
  if (actor.isToken || token.name === old) {
    // An unlinked token that has a name of its own has not been renamed.
    if (token.actor?.name === actor.name) void token.update({ name: actor.name });
  } else if (number && token.actor?.isToken) {
    const name = `${actor.name} ${number}`;
    // A numbered token's actor has the token's name, and the token follows that in its turn.
    void (token.actor.name === token.name ? token.actor.update({ name }) : token.update({ name }));
  }
}

/** Cards and dialogs call a creature by its token's name, so the tokens that bore an actor's name follow it. */
export function followRenames(): void {
  Hooks.on("preUpdateActor", (actor, changed, options) => {
    const { name } = changed;
    if (!name || name === actor.name || !subtypeOf(actor)) return;
    (options as Renaming).mazeworldOldName = actor.name;
    if (!actor.isToken && actor.prototypeToken.name === actor.name)
      changed.prototypeToken = { name, ...changed.prototypeToken };
  });
  Hooks.on("updateActor", (actor, _changed, options) => {
    const old = (options as Renaming).mazeworldOldName;
    if (old === undefined || !isFromHere(options)) return;
    for (const token of actor.token ? [actor.token] : tokensOf(actor)) if (token.isOwner) follow(token, actor, old);
  });
}

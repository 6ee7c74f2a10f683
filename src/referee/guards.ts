import { isNewerWorld } from "../models/settings.ts";
import { isFromHere, markAsFromHere, notify, sharedVoice } from "../models/system.ts";
import { Refusal } from "../rules/reason.ts";
import { adoptCopy } from "./copies.ts";

const tell = ({ reason }: Refusal): void => notify("error", sharedVoice().reason(reason));

/** This release would drop the figures that it does not know from any list that it saved. */
function allows(changed: { system?: unknown }): boolean {
  if (!changed.system || !isNewerWorld()) return true;
  tell(new Refusal("newerData"));
  return false;
}

/** Looks after the writes that do not go through the referee. */
export function guardWorld(): void {
  Hooks.once("ready", () => isNewerWorld() && tell(new Refusal("newerData")));
  Hooks.on("preUpdateItem", (_item, changed) => allows(changed));
  Hooks.on("preUpdateActor", (_actor, changed, options) => {
    markAsFromHere(options);
    return allows(changed);
  });
  Hooks.on("preCreateToken", (_token, _data, options) => markAsFromHere(options));
  Hooks.on("preCreateScene", (_scene, _data, options) => markAsFromHere(options));
  Hooks.on("createScene", (scene, options) => {
    if (!isFromHere(options) || scene.pack || isNewerWorld()) return;
    adoptCopy(scene).catch((error) => (error instanceof Refusal ? tell(error) : console.error(error)));
  });
}

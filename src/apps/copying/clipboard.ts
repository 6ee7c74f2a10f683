import { attemptAsync } from "es-toolkit";
import { notify, translator } from "../../models/system.ts";

/** Returns whether it worked. A browser may refuse, and so does a detached window on v14 (foundryvtt#13452). */
export async function putOnClipboard(text: string): Promise<boolean> {
  const [refused] = await attemptAsync(() => game.clipboard.copyPlainText(text));
  if (refused) notify("warn", translator()("MW.Copy.refused"));
  return !refused;
}

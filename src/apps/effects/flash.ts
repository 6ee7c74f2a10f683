import type { Site } from "../../rules/spectacle.ts";
import { preferences } from "./preferences.ts";

const FIRE = 0xff8a3c;

/** Lights up a Side in the panel that shows its room. With reduced motion its edge glows slowly, and nothing flashes. */
export function flashSide({ roomId, side }: Site, color = FIRE): void {
  const { motion, flashes } = preferences();
  if (motion === "off") return;
  const ink = `#${color.toString(16).padStart(6, "0")}`;
  const lit = { boxShadow: `inset 0 0 0 3px ${ink}`, ...(flashes && { backgroundColor: `${ink}99` }) };
  for (const { element } of foundry.applications.instances.values())
    element
      ?.querySelector(`.mw-fight[data-room="${roomId}"] [data-side="${side}"]`)
      ?.animate([{ ...lit, offset: flashes ? 0.05 : 0.4 }], { duration: flashes ? 1100 : 1800 });
}

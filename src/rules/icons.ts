import type { Icon } from "./rule-set.ts";

/** Where Foundry finds the picture that the build extracts for an icon. */
export function iconPath(icon: Icon): string {
  return `systems/mazeworld/icons/${icon.slice("game-icons:".length)}.svg`;
}

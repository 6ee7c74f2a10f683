import { mapValues } from "es-toolkit";
import { SYSTEM } from "../../models/system.ts";
import { own } from "../../rules/schema.ts";
import { worldChanged } from "../base.ts";

/* How much this user wants to see and hear. They are settings of the browser, as Foundry's own volumes are. */

const MOTIONS = { full: "full", reduced: "reduced", off: "off" } as const;
const VOLUMES = { full: 1, soft: 0.4, faint: 0.15, off: 0 };

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "mazeworld.motion": string;
    "mazeworld.sound": string;
    "core.photosensitiveMode": boolean;
  }
  namespace Hooks {
    interface HookConfig {
      clientSettingChanged: (key: string) => void;
    }
  }
}

export interface Preferences {
  motion: keyof typeof MOTIONS;
  /** Whether sudden white light is allowed. */
  flashes: boolean;
  /** From 0 to 1, before Foundry's own volume control. */
  volume: number;
}

const reducedMotion = (): MediaQueryList => matchMedia("(prefers-reduced-motion: reduce)");

/** What the user chose, with no more motion than Foundry's photosensitive mode and their system allow. */
export function preferences(): Preferences {
  const chosen = own(MOTIONS, game.settings.get(SYSTEM, "motion")) ?? "full";
  const calm = reducedMotion().matches || game.settings.get("core", "photosensitiveMode");
  const motion = calm && chosen === "full" ? "reduced" : chosen;
  return { motion, flashes: motion === "full", volume: own(VOLUMES, game.settings.get(SYSTEM, "sound")) ?? 0 };
}

export function registerPreferences(): void {
  const register = (key: "motion" | "sound", options: Record<string, unknown>): void =>
    game.settings.register(SYSTEM, key, {
      name: `MW.Setting.${key}.name`,
      hint: `MW.Setting.${key}.hint`,
      scope: "client",
      config: true,
      type: String,
      choices: mapValues(options, (_value, choice) => `MW.Setting.${key}.${choice}`),
      default: "full",
      onChange: worldChanged,
    });
  register("motion", MOTIONS);
  register("sound", VOLUMES);
  reducedMotion().addEventListener("change", worldChanged);
  Hooks.on("clientSettingChanged", (key) => {
    if (key === "core.photosensitiveMode") worldChanged();
  });
}

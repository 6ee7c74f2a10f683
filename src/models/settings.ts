import { RULE_SETS } from "../rules/registry.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { type Disclosure, DISCLOSURES } from "../rules/view.ts";
import { localizerFor } from "../text/formatters.ts";
import type { Localizer } from "../text/localizer.ts";
import { FORMAT } from "./migrations.ts";
import { notify, sharedLocalizer, SYSTEM, translator } from "./system.ts";

export interface Settings {
  rules: string;
  turns: string;
  actionOrder: boolean;
  disclosure: Disclosure;
  waitForApply: boolean;
  realDice: boolean;
  playerOdds: boolean;
  freeGear: boolean;
  answerSeconds: number;
  /** The house figures that differ from ours, by rule set, as JSON so that each save replaces them whole. */
  house: string;
  /** The figures that belong to no scene, likewise (see `world.ts`). */
  world: string;
  format: number;
  /** The changes of a command with no card, as JSON, while they are being written. */
  underWay: string;
  /** The cards' states that are kept apart from them, as JSON (see `marks.ts`). */
  marks: string;
  greeted: boolean;
  /** The stamps of the compendiums' changes that a GM has been offered. */
  updatesSeen: string;
}

type NamespacedSettings = { [K in keyof Settings as `mazeworld.${K}`]: Settings[K] };

declare module "fvtt-types/configuration" {
  interface SettingConfig extends NamespacedSettings {}
}

export function setting<K extends keyof Settings>(key: K): Settings[K] {
  return game.settings.get(SYSTEM, key) as Settings[K];
}

const MOST_SECONDS = 3600;

/** Refuses a time limit that is out of range. Foundry would store whatever its box holds, even nothing, as JSON. */
function allows(key: string, json: unknown): boolean {
  if (key !== `${SYSTEM}.answerSeconds` || json === undefined) return true;
  if (Number(json) >= 1 && Number(json) <= MOST_SECONDS) return true;
  notify(
    "warn",
    sharedLocalizer().say("Setting.answerSeconds.refused", { most: MOST_SECONDS, kept: setting("answerSeconds") }),
  );
  return false;
}

/** The key of each choice's words. */
export const DISCLOSURE_CHOICES = Object.fromEntries(DISCLOSURES.map((id) => [id, `MW.Setting.disclosure.${id}`]));

export function registerSettings(onChange: () => void, redrawCards: () => void): void {
  const shown = (key: keyof Settings) =>
    ({
      name: `MW.Setting.${key}.name`,
      hint: `MW.Setting.${key}.hint`,
      scope: "world",
      config: true,
      onChange,
    }) as const;
  const unlisted = { scope: "world", config: false, onChange } as const;
  const { settings } = game;
  const ruleSets = Object.fromEntries(RULE_SETS.map(({ id }) => [id, `MW.${id}.name`]));
  const ways = { "at-once": "MW.Setting.turns.atOnce", declare: "MW.Setting.turns.declare" };
  settings.register(SYSTEM, "rules", { ...shown("rules"), type: String, choices: ruleSets, default: RULE_SETS[0].id });
  settings.register(SYSTEM, "turns", { ...shown("turns"), type: String, choices: ways, default: "at-once" });
  settings.register(SYSTEM, "actionOrder", { ...shown("actionOrder"), type: Boolean, default: true });
  settings.register(SYSTEM, "disclosure", {
    ...shown("disclosure"),
    type: String,
    choices: DISCLOSURE_CHOICES,
    default: DISCLOSURES[0],
    onChange() {
      onChange();
      redrawCards();
    },
  });
  for (const key of ["waitForApply", "realDice", "playerOdds", "freeGear"] as const) {
    settings.register(SYSTEM, key, { ...shown(key), type: Boolean, default: false });
  }
  settings.register(SYSTEM, "answerSeconds", { ...shown("answerSeconds"), type: Number, default: 30 });
  Hooks.on("preCreateSetting", ({ key }, { value }) => allows(key, value));
  Hooks.on("preUpdateSetting", ({ key }, { value }) => allows(key, value));
  settings.register(SYSTEM, "house", { ...unlisted, type: String, default: "" });
  settings.register(SYSTEM, "world", { ...unlisted, type: String, default: "" });
  settings.register(SYSTEM, "format", { ...unlisted, type: Number, default: 0 });
  settings.register(SYSTEM, "underWay", { scope: "world", config: false, type: String, default: "" });
  settings.register(SYSTEM, "updatesSeen", { scope: "world", config: false, type: String, default: "" });
  settings.register(SYSTEM, "greeted", { ...unlisted, type: Boolean, default: false });
}

/** Whether a later release has saved this world, which this one must then leave as it is. */
export function isNewerWorld(): boolean {
  return setting("format") > FORMAT;
}

export async function stampFormat(): Promise<void> {
  if (setting("format") < FORMAT) await game.settings.set(SYSTEM, "format", FORMAT);
}

export function rulesInPlay(): RuleSet {
  return RULE_SETS.find(({ id }) => id === setting("rules")) ?? RULE_SETS[0];
}

export const localizerInPlay = (): Localizer => localizerFor(rulesInPlay(), translator());

import type { Data } from "../shared/protocol.ts";
import { classOf, MODE_KEY, MODES } from "./config.ts";
import { DataField } from "./data/fields.ts";
import { Hooks } from "./hooks.ts";
import { guarded, session, strict, userId, violation } from "./session.ts";
import { deepClone } from "./utils.ts";
import { collectionOf } from "./world.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: "client" | "user" | "world";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  requiresReload?: boolean;
  onChange?(value: unknown): void;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(options: Data): unknown };
}

export const registered = new Map<string, SettingConfig & { namespace: string; key: string }>();
const menus = new Map<string, MenuConfig>();

const configFor = (id: string): SettingConfig =>
  registered.get(id) ?? violation(`"${id}" is not a registered setting.`);
/** All seats share one localStorage, so a client setting's key includes the user. */
const browserKey = (id: string): string => `${userId}.${id}`;
const ownerFor = ({ scope }: SettingConfig): string | null => (scope === "user" ? userId : null);

const storedSetting = (id: string, config: SettingConfig): Data | undefined =>
  session.world.Setting?.find(({ key, user }) => key === id && user === ownerFor(config));

function storedJson(id: string, config: SettingConfig): string | undefined {
  if (config.scope === "client") return localStorage.getItem(browserKey(id)) ?? undefined;
  return storedSetting(id, config)?.value as string | undefined;
}

export function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.clean(value);
  const primitive = [String, Number, Boolean].find((candidate) => candidate === type);
  return primitive && value !== undefined && value !== null ? primitive(value) : value;
}

function read(id: string): unknown {
  const config = configFor(id);
  const json = storedJson(id, config);
  return cast(config, json === undefined ? deepClone(config.default) : JSON.parse(json));
}

export function settingChanged(id: string): void {
  guarded(() => registered.get(id)?.onChange?.(read(id)));
}

const getSetting = (id: string) => collectionOf("Setting")?.get(storedSetting(id, { scope: "world" })?._id as string);

export const settings = strict("game.settings", {
  settings: registered,
  menus,
  storage: new Map([["world", strict("WorldSettings", { getSetting })]]),
  register(namespace: string, key: string, config: SettingConfig): void {
    registered.set(`${namespace}.${key}`, { scope: "client", ...config, namespace, key });
  },
  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    menus.set(`${namespace}.${key}`, config);
  },
  get: (namespace: string, key: string): unknown => read(`${namespace}.${key}`),
  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = configFor(id);
    const value = JSON.stringify(cast(config, given));
    if (config.scope === "world" && !session.ready) violation(`The world setting ${id} was set before ready.`);
    if (value === storedJson(id, config)) return read(id);
    if (config.scope === "client") {
      localStorage.setItem(browserKey(id), value);
      settingChanged(id);
      Hooks.callAll("clientSettingChanged", id, read(id), {});
    } else {
      const held = collectionOf("Setting")?.get(storedSetting(id, config)?._id as string | undefined);
      await (held ? held.update({ value }) : classOf("Setting").create({ key: id, user: ownerFor(config), value }));
    }
    return read(id);
  },
});

settings.register("core", MODE_KEY, { type: String, default: MODES.public });
// Foundry's release notes name this client setting for packages to read (foundryvtt#8466).
settings.register("core", "photosensitiveMode", {
  name: "TABLE.Photosensitive",
  config: true,
  type: Boolean,
  default: false,
});

import { ForcedDeletion } from "../../shared/changes.ts";
import { isGM, ROLES } from "../../shared/permissions.ts";
import type { Data } from "../../shared/protocol.ts";
import { canvas, type Token } from "../canvas.ts";
import type { DataField } from "../data/fields.ts";
import { generation, session, userId, violation, welcome } from "../session.ts";
import { world } from "../world.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import * as f from "./schema.ts";

/** The lowest role that has each permission by default. */
const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
  TOKEN_DELETE: ROLES.ASSISTANT,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  FILES_UPLOAD: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  DRAWING_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MESSAGE_WHISPER: ROLES.PLAYER,
  TOKEN_CONFIGURE: ROLES.TRUSTED,
  WALL_DOORS: ROLES.PLAYER,
};

export const activeUsers = new Set(welcome.activeUsers);

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;

  static override defineSchema(): Record<string, DataField> {
    const character = new f.ForeignField("Actor");
    return {
      ...f.common(),
      name: f.name(),
      role: f.number(ROLES.PLAYER),
      color: f.text(),
      character,
      hotbar: f.object(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isActiveGM(): boolean {
    return world.users.activeGM === this;
  }

  get isSelf(): boolean {
    return this.id === userId;
  }

  get active(): boolean {
    return activeUsers.has(this.id);
  }

  get targets(): Set<Token> {
    if (!this.isSelf) violation("Another user's targets are not modelled.");
    const tokens = canvas.tokens.placeables.filter(({ isTargeted }) => isTargeted);
    return Object.assign(new Set(tokens), { ids: tokens.map(({ id }) => id) });
  }

  get viewedScene(): string | null {
    return this.isSelf ? session.viewedSceneId : violation("Another user's viewed scene is not modelled.");
  }

  can(permission: string): boolean {
    return this.role >= (PERMISSIONS[permission] ?? violation(`The permission ${permission} is not modelled.`));
  }

  assignHotbarMacro(macro: Document | null, slot: number | string): Promise<Document | undefined> {
    const cleared: Data = generation === 13 ? { [`-=${slot}`]: null } : { [slot]: new ForcedDeletion() };
    return this.update({ hotbar: macro ? { [slot]: macro.id } : cleared });
  }
}

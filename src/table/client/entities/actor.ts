import { omit } from "es-toolkit";
import type { Data } from "../../shared/protocol.ts";
import { canvas, type Token } from "../canvas.ts";
import type { DocumentCollection } from "../collection.ts";
import { classOf, CONFIG, CONST, SHOW_ICON } from "../config.ts";
import { ArrayField, SchemaField, StringField, type DataField } from "../data/fields.ts";
import { label } from "../i18n.ts";
import { generation, only, violation } from "../session.ts";
import { deepClone, getProperty, mergeObject } from "../utils.ts";
import { Document } from "./document.ts";
import * as f from "./schema.ts";
import { tokenAppearance, type TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

const artwork = (name: string) => (data: Data) => (classOf(name) as typeof Item).getDefaultArtwork(data).img;

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare img: string | null;
  declare disabled: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...f.common(),
      ...f.typed("ActiveEffect"),
      name: f.name(),
      img: f.optionalText(),
      description: f.text(),
      disabled: f.flag(),
      transfer: f.flag(true),
      origin: f.optionalText(),
      statuses: new ArrayField(f.name()),
      // An effect's changes are stored, but never applied (api:ActiveEffectData). v14 keeps them in `system` (foundryvtt#13740).
      ...only(13, { changes: new ArrayField(f.object()) }),
      ...only(14, { showIcon: f.number(SHOW_ICON.CONDITIONAL, { choices: Object.values(SHOW_ICON) }) }),
    };
  }

  static override migrateData(source: Data): Data {
    for (const key of ["label", "icon"]) if (key in source) violation(`An effect's ${key} is deprecated.`);
    return super.migrateData(source);
  }

  static async fromStatusEffect(id: string, context: { parent?: Document } = {}): Promise<Document> {
    const status = CONFIG.statusEffects.find((entry) => entry.id === id);
    if (!status) throw new Error(`There is no status effect "${id}".`);
    const data = { showIcon: SHOW_ICON.ALWAYS, ...deepClone(omit(status, ["id"])), name: label(status.name) };
    return new this.implementation({ ...data, statuses: [id, ...(status.statuses ?? [])] }, context);
  }

  override _initialize(): void {
    super._initialize();
    this.statuses = new Set(this.statuses);
  }

  get active(): boolean {
    return !this.disabled;
  }

  /** In v14 an effect with no duration is drawn only if its `showIcon` is ALWAYS (foundryvtt#14749). */
  get _drawn(): boolean {
    return this.active && (generation === 13 ? this.statuses.size > 0 : this._source.showIcon === SHOW_ICON.ALWAYS);
  }
}

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare img: string;
  declare type: string;
  declare sort: number;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...f.common(),
      ...f.filed(),
      ...f.typed("Item", false),
      img: new StringField({ required: true, nullable: true, initial: artwork("Item") }),
      effects: new f.EmbeddedField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Document | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }
}

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = CONST.DEFAULT_TOKEN;
  declare img: string;
  declare system: Data;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: Data & { name: string; texture: { src: string | null } };
  declare statuses: Set<string>;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...f.common(),
      ...f.filed(),
      ...f.typed("Actor", false),
      img: new StringField({ required: true, nullable: true, initial: artwork("Actor") }),
      prototypeToken: new SchemaField({ ...tokenAppearance(), flags: f.object(), appendNumber: f.flag() }),
      items: new f.EmbeddedField("Item"),
      effects: new f.EmbeddedField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  override _initialize(): void {
    super._initialize();
    this.statuses = new Set();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.statuses = new Set(this.effects.filter(({ active }) => active).flatMap(({ statuses }) => [...statuses]));
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.token !== null;
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(Item.TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  /** Only tokens on the scene that this client is viewing. */
  getActiveTokens(linked = false, document = false): (Token | TokenDocument)[] {
    const mine = ({ document: token }: Token): boolean =>
      this.isToken ? token === this.token : token.actorId === this.id && (!linked || token.actorLink);
    return canvas.tokens.placeables.filter(mine).map((token) => (document ? token.document : token));
  }

  async getTokenDocument(data: Data = {}, context: { parent?: Document } = {}): Promise<Document> {
    const prototype = this.toObject().prototypeToken as Data;
    // One more than the actor's tokens on the viewed scene, in brackets, whatever they are called (foundryvtt#11799).
    const placed = canvas.tokens.placeables.filter(({ document }) => document.actorId === this.id).length;
    if (prototype.appendNumber && !prototype.actorLink) prototype.name = `${prototype.name as string} (${placed + 1})`;
    return new (classOf("Token"))(mergeObject({ ...prototype, actorId: this.id }, data), context);
  }

  /** What the token HUD calls (foundryvtt#10342). */
  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    return this.update({ [path]: isDelta ? Number(getProperty(this, path)) + value : value });
  }

  async toggleStatusEffect(id: string, { active }: { active?: boolean } = {}): Promise<Document | boolean | undefined> {
    const effect = await ActiveEffect.fromStatusEffect(id);
    const held = this.effects.filter(({ _id, statuses }) =>
      effect.id ? _id === effect.id : statuses.size === 1 && statuses.has(id),
    );
    if (held.length === 0) {
      return active === false ? undefined : ActiveEffect.create(effect, { parent: this, keepId: true });
    }
    if (active) return true;
    await this.deleteEmbeddedDocuments(
      "ActiveEffect",
      held.map((found) => found.id),
    );
    return false;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const src = texture.src === CONST.DEFAULT_TOKEN ? this.img : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
  }
}

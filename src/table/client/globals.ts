/** Every name that a system can reach. To model one more member, add it to its namespace here. */
import { isEqual } from "es-toolkit";
import * as PIXI from "pixi.js";
import { ForcedDeletion, ForcedReplacement } from "../shared/changes.ts";
import { copyPlainText } from "./clipboard.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { FormDataExtended } from "./applications/form.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { DocumentSheetConfig } from "./applications/sheet-config.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./applications/sheets.ts";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./applications/templates.ts";
import { DragDrop, TextEditor } from "./applications/ux.ts";
import { audio, Sound } from "./audio.ts";
import { canvas, Token } from "./canvas.ts";
import { Collection } from "./collection.ts";
import { classOf, CONFIG, configureDocument, CONST, subtypesOf } from "./config.ts";
import * as fields from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { Die, Roll } from "./dice.ts";
import { ActiveEffect, Actor, Item } from "./entities/actor.ts";
import { ChatMessage } from "./entities/chat-message.ts";
import { Combat, Combatant } from "./entities/combat.ts";
import { modifyBatch } from "./entities/database.ts";
import { Document } from "./entities/document.ts";
import { DrawingDocument } from "./entities/drawing.ts";
import { Level } from "./entities/level.ts";
import { MOVEMENT } from "./entities/movement.ts";
import { RegionBehavior, RegionDocument } from "./entities/region.ts";
import { Scene } from "./entities/scene.ts";
import { Folder, JournalEntry, JournalEntryPage, Macro, Setting } from "./entities/simple.ts";
import { TileDocument } from "./entities/tile.ts";
import { TokenDocument } from "./entities/token.ts";
import { User } from "./entities/user.ts";
import { CANVAS_CONFIG, WallDocument } from "./entities/wall.ts";
import { ui } from "./screen/ui.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { keyboard } from "./keyboard.ts";
import { packs } from "./packs.ts";
import { togglePause } from "./pause.ts";
import { generation, manifest, only, session, strict, userId, violation } from "./session.ts";
import { settings } from "./settings.ts";
import { socket } from "./socket.ts";
import { installTokenLayer } from "./token-layer.ts";
import * as utils from "./utils.ts";
import { fromUuid, fromUuidSync, me, parseUuid, world } from "./world.ts";

const documents = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  DrawingDocument,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  ...only(14, { Level }),
  Macro,
  RegionBehavior,
  RegionDocument,
  Scene,
  Setting,
  TileDocument,
  TokenDocument,
  User,
  WallDocument,
};

const EXTRA_CONFIG: Record<string, Record<string, unknown>> = {
  Actor: { trackableAttributes: {} },
  ChatMessage: { batchSize: 100 },
  Combat: { initiative: { formula: null, decimals: 2 } },
  Token: { movement: MOVEMENT },
};

/** Globals of earlier versions, which now warn or are gone. */
const DEPRECATED = `Application FormApplication Dialog ActorSheet ItemSheet Actors Items DocumentSheetConfig TextEditor
  DragDrop FormDataExtended loadTemplates renderTemplate getTemplate mergeObject duplicate deepClone randomID getProperty
  setProperty expandObject flattenObject saveDataToFile readTextFromFile Die Token`.split(/\s+/);

const build = generation === 13 ? 351 : 360;

const STAND_IN = { id: "practice-table", version: "(not Foundry)", active: true };

const game = {
  system: strict("game.system", { ...manifest }),
  release: strict("game.release", { generation, build }),
  version: `${generation}.${build}`,
  documentTypes: Object.fromEntries(Object.values(documents).map(({ documentName: name }) => [name, subtypesOf(name)])),
  // The self-check's report includes this, so nobody mistakes it for one from Foundry.
  modules: new Collection([[STAND_IN.id, STAND_IN]]),
  clipboard: strict("game.clipboard", { copyPlainText }),
  audio,
  settings,
  i18n,
  socket,
  keyboard,
  togglePause,
  get paused(): boolean {
    return session.paused;
  },
  get ready(): boolean {
    return session.ready;
  },
};

const { isId: _isId, ...publicUtils } = utils;

const foundry = strict("foundry", {
  CONST,
  abstract: strict("foundry.abstract", { DataModel, TypeDataModel, Document }),
  data: strict("foundry.data", {
    fields: strict("foundry.data.fields", { ...fields }),
    ...only(14, { operators: strict("foundry.data.operators", { ForcedDeletion, ForcedReplacement }) }),
  }),
  documents: strict("foundry.documents", { ...documents, ...only(14, { modifyBatch }) }),
  utils: strict("foundry.utils", {
    ...publicUtils,
    Collection,
    fromUuid,
    fromUuidSync,
    parseUuid,
    ...only(13, { objectsEqual: isEqual }),
  }),
  audio: strict("foundry.audio", { Sound }),
  dice: strict("foundry.dice", { Roll, terms: strict("foundry.dice.terms", { Die }) }),
  canvas: strict("foundry.canvas", { placeables: strict("foundry.canvas.placeables", { Token }) }),
  applications: strict("foundry.applications", {
    instances,
    api: strict("foundry.applications.api", { ApplicationV2, HandlebarsApplicationMixin, DocumentSheetV2, DialogV2 }),
    sheets: strict("foundry.applications.sheets", { ActorSheetV2, ItemSheetV2 }),
    ux: strict("foundry.applications.ux", { FormDataExtended, TextEditor, DragDrop }),
    apps: strict("foundry.applications.apps", { DocumentSheetConfig }),
    handlebars: strict("foundry.applications.handlebars", { getTemplate, loadTemplates, renderTemplate }),
  }),
});

export function installGlobals(): void {
  installTokenLayer();
  for (const Class of Object.values(documents)) configureDocument(Class, EXTRA_CONFIG[Class.documentName]);
  Object.assign(CONFIG, { Canvas: CANVAS_CONFIG });
  Object.assign(globalThis, documents, {
    foundry,
    ui,
    canvas,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    PIXI,
    Handlebars,
    fromUuid,
    fromUuidSync,
    game: strict("game", game, [manifest.id, "dice3d"]),
    getDocumentClass: classOf,
    ...only(14, { _del: new ForcedDeletion(), _replace: (value: unknown) => new ForcedReplacement(value) }),
  });
  for (const name of DEPRECATED) {
    Object.defineProperty(globalThis, name, { get: () => violation(`The global ${name} is deprecated.`) });
  }
}

/** These do not exist during `init`. */
export function installWorld(): void {
  Object.assign(game, world, { packs, userId });
  Object.defineProperties(game, { user: { get: me }, combat: { get: () => world.combats.viewed } });
}

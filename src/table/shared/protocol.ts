/** What the world server and its clients say to each other. Everything crosses as JSON text. */

export const SYSTEM_ID = "mazeworld";
export const SYSTEM_PATH = `systems/${SYSTEM_ID}`;

export type Data = Record<string, unknown>;
export type Generation = 13 | 14;
export type Action = "create" | "update" | "delete";

/** Stored documents, by document name. A write makes new objects, so `===` tells what it left alone. */
export type World = Readonly<Record<string, readonly Data[]>>;

export interface Operation {
  action: Action;
  documentName: string;
  parentUuid: string | null;
  /** Whole documents to create, differences to apply, or bare ids to delete. Each has an `_id`. */
  entries: Data[];
  options: Data;
}

export type ToServer =
  | { kind: "write"; id: string; operations: Operation[] }
  | { kind: "socket"; args: unknown[] }
  | { kind: "pause"; paused: boolean };

export type ToClient =
  | { kind: "written"; id: string; userId: string; operations: Operation[]; error?: string }
  | { kind: "socket"; args: unknown[] }
  | { kind: "pause"; paused: boolean; userId: string }
  | { kind: "users"; users: readonly Data[] }
  | { kind: "presence"; userId: string; active: boolean };

export interface PackManifest {
  name: string;
  label: string;
  path: string;
  type: string;
  system?: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  compatibility?: { minimum?: string; maximum?: string };
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }>>;
  packs?: PackManifest[];
  packFolders?: { name: string; packs?: string[] }[];
  socket?: boolean;
  grid?: Data;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Welcome {
  userId: string;
  generation: Generation;
  theme: string;
  canvas: boolean;
  manifest: Manifest;
  world: World;
  activeUsers: string[];
  paused: boolean;
}

/** A client's connection to the server. */
export interface Link {
  welcome: string;
  send(message: string): void;
  fault(message: string): void;
  notified(type: string, message: string): void;
  started(error?: string): void;
  /** Leaves the game for User Management. */
  manageUsers(): void;
}

/** The server's connection to a client. */
export interface Peer {
  receive(message: string): void;
  busy(): boolean;
}

export interface TopWindow {
  joinTable(frameName: string, peer: Peer): Link;
}

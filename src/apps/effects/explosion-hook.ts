import { locateRoom } from "../../referee/reading/rooms.ts";
import type { Point } from "../../referee/reading/sides.ts";
import type { ExplosionEffect } from "../../rules/spectacle.ts";
import { farthest } from "./reach.ts";
import type { Script } from "./script.ts";

/** What the hook `mazeworld.explosion` is given. It is described in docs/modules.md. */
export interface ExplosionNews {
  name: string;
  effects: ExplosionEffect[];
  gas: string | null;
  scene: Scene.Implementation | undefined;
  side: number | null;
  at: Point | null;
  towards: Point | null;
  radius: number | null;
  outlines: Point[][] | null;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On each client whose user sees or hears an explosion, as it goes off there. */
      "mazeworld.explosion": (explosion: ExplosionNews, message: ChatMessage.Implementation) => void;
    }
  }
}

export function announceExplosion(
  { explosion: { item, effects, gas, at }, burst }: Script["explosions"][number],
  message: ChatMessage.Implementation,
): void {
  const news = {
    name: item,
    effects: [...effects],
    gas: gas ?? null,
    scene: locateRoom(at.roomId ?? "")?.scene,
    side: at.side ?? null,
    at: burst ? { x: burst.at.x, y: burst.at.y } : null,
    towards: burst?.towards ? { x: burst.towards.x, y: burst.towards.y } : null,
    radius: burst ? farthest(burst.at, burst.reach) : null,
    outlines: burst && "outlines" in burst.reach ? structuredClone(burst.reach.outlines) : null,
  };
  Hooks.callAll("mazeworld.explosion", news, message);
}

import { figuresOf } from "../models/figures.ts";
import type { Fight, RuleSet } from "../rules/rule-set.ts";
import { subtypeOf } from "../rules/subtypes.ts";
import { MapScale } from "./map.ts";
import { locateRoom, roomId, storedRooms } from "./rooms.ts";
import { type Area, areaAt, areasOf, type Point } from "./sides.ts";

type Token = TokenDocument.Implementation;

const ACTOR_UUID = /^(Scene\.\w{16}\.Token\.\w{16}\.)?Actor\.\w{16}$/;

/** The actor that a creature's id names, in the world or on an unlinked token. Never the base actor instead. */
export function actorOf(id: string): Actor.Implementation | undefined {
  if (!ACTOR_UUID.test(id)) return undefined;
  const [, first = "", , tokenId] = id.split(".");
  const actor = tokenId ? game.scenes.get(first)?.tokens.get(tokenId)?.actor : game.actors.get(first);
  return actor?.uuid === id ? actor : undefined;
}

function remembered<K, V>(known: Map<K, V>, key: K, find: () => V): V {
  if (!known.has(key)) known.set(key, find());
  return known.get(key) as V;
}

/** Where creatures stand and which rooms are fighting, as the documents have it at one moment. */
export class Survey {
  readonly rules: RuleSet;
  /** The scene that the sender is looking at. */
  readonly #viewed: Scene.Implementation | undefined;
  readonly #areas = new Map<Scene.Implementation, Area[]>();
  readonly #scales = new Map<Scene.Implementation, MapScale>();
  readonly #tokens = new Map<Actor.Implementation, Token | null>();
  #fights: Map<string, Fight> | undefined;

  constructor(rules: RuleSet, viewed?: string) {
    this.rules = rules;
    this.#viewed = game.scenes.get(viewed ?? "");
  }

  plays(actor: Actor.Implementation | null | undefined): actor is Actor.Implementation {
    return !!actor && subtypeOf(actor)?.rules === this.rules;
  }

  areas(scene: Scene.Implementation): Area[] {
    return remembered(this.#areas, scene, () => areasOf(scene, this.rules));
  }

  /** Nothing, for a rule set that has Sides in place of distances. */
  scale(scene: Scene.Implementation): MapScale | undefined {
    const { space } = this.rules;
    return space.kind === "map" ? remembered(this.#scales, scene, () => new MapScale(scene, space)) : undefined;
  }

  /** A linked actor may have tokens on many scenes. It is where it fights, or else where the table is looking. */
  tokenOf(actor: Actor.Implementation): Token | null {
    return remembered(this.#tokens, actor, () => {
      if (actor.token) return actor.token;
      const isIts = (token: Token | null | undefined): token is Token =>
        !!token?.actorLink && token.actorId === actor.id;
      const fighting = this.#combats().flatMap((combat) => combat.combatants.map(({ token }) => token));
      const on = (scene: Scene.Implementation | undefined): Token | undefined => scene?.tokens.find(isIts);
      return (
        fighting.find(isIts) ?? on(this.#viewed) ?? on(game.scenes.active) ?? game.scenes.map(on).find(isIts) ?? null
      );
    });
  }

  /** The room that a creature was put in by hand, if it still exists. */
  roomByHand(actor: Actor.Implementation): string {
    const id = figuresOf(actor).room as string;
    const found = locateRoom(id);
    return found && Object.hasOwn(storedRooms(found.scene, this.rules), found.key) ? id : "";
  }

  /** The fields that say where a token stands, or would with its corner at `corner`. */
  placeAt(token: Token, corner?: Point): { room: string; side?: number; escaped?: true } {
    const scene = token.parent as Scene.Implementation;
    const scale = this.scale(scene);
    if (scale) return { room: roomId(scene), ...scale.placeOf(token, corner) };
    const area = areaAt(this.areas(scene), token, corner);
    // Between rooms it is out of everyone's reach, and follows the first room's turns.
    return area ? { room: area.room, side: area.side } : { room: roomId(scene), escaped: true };
  }

  /** The fields that say where a creature is, over those that it stores. */
  placeOf(actor: Actor.Implementation): { room: string } {
    const token = this.tokenOf(actor);
    const room = this.roomByHand(actor);
    return token && (!room || this.rules.space.kind === "map") ? this.placeAt(token) : { room };
  }

  /** The rooms that a combat's combatants are in, and those of their scenes that it has already run turns in. */
  roomsOf(combat: Combat.Implementation): string[] {
    const rooms = new Set<string>();
    for (const { actor } of combat.combatants) if (this.plays(actor)) rooms.add(this.placeOf(actor).room);
    rooms.delete("");
    for (const scene of new Set([...rooms].flatMap((room) => locateRoom(room)?.scene ?? []))) {
      for (const [key, { ticked }] of Object.entries(storedRooms(scene, this.rules))) {
        if (Object.hasOwn(ticked, combat.id ?? "")) rooms.add(roomId(scene, key));
      }
    }
    return [...rooms];
  }

  /** A room keeps the turns of one combat, so that two in it never run its clock twice. */
  fightIn(room: string): Fight | null {
    this.#fights ??= new Map(
      this.#combats()
        .toReversed()
        .flatMap((combat) =>
          this.roomsOf(combat).map((id): [string, Fight] => [id, { id: combat.id ?? "", round: combat.round }]),
        ),
    );
    return this.#fights.get(room) ?? null;
  }

  /** The combats that have begun, the active ones first. */
  #combats(): Combat.Implementation[] {
    const begun = game.combats.filter((combat) => combat.round > 0);
    return begun.sort(
      (one, other) => Number(other.active) - Number(one.active) || (one.id ?? "").localeCompare(other.id ?? ""),
    );
  }
}

import { compact, groupBy, memoize, once, pick } from "es-toolkit";
import { figuresOf } from "../../models/figures.ts";
import { creatureRules } from "../../models/piles.ts";
import type { Place } from "../../rules/place.ts";
import { unlessRefused } from "../../rules/reason.ts";
import type { Fight, RuleSet } from "../../rules/rule-set.ts";
import { MapScale } from "./map.ts";
import { locateRoom, roomId, storedRooms } from "./rooms.ts";
import { type Area, areaAt, areasOf, type Spot } from "./sides.ts";

type Token = TokenDocument.Implementation;

const ACTOR_UUID = /^(Scene\.\w{16}\.Token\.\w{16}\.)?Actor\.\w{16}$/;

/** The actor that a creature's id names, in the world or on an unlinked token. Never the base actor instead. */
export function actorOf(id: string): Actor.Implementation | undefined {
  if (!ACTOR_UUID.test(id)) return undefined;
  const [, first = "", , tokenId] = id.split(".");
  const actor = tokenId ? game.scenes.get(first)?.tokens.get(tokenId)?.actor : game.actors.get(first);
  return actor?.uuid === id ? actor : undefined;
}

/** The linked tokens among these, by their actor's id. */
function linkedByActor(tokens: (Token | null | undefined)[]): Partial<Record<string, Token[]>> {
  const linked = compact(tokens).filter(({ actorLink }) => actorLink);
  return groupBy(linked, ({ actorId }) => actorId ?? "");
}

/** Where creatures stand and which rooms are fighting, as the documents have it at one moment. */
export class Placement {
  readonly rules: RuleSet;
  /** The scene that the sender is looking at. */
  readonly #viewed: Scene.Implementation | undefined;
  readonly #linkedOn = memoize((scene: Scene.Implementation) => linkedByActor(scene.tokens.contents));
  readonly #linkedInCombat = once(() =>
    linkedByActor(this.#combats().flatMap(({ combatants }) => combatants.map(({ token }) => token))),
  );
  #fights: Map<string, Fight> | undefined;
  readonly #moved: ReadonlyMap<string, Place>;

  /** `moved` has the places of creatures whose moves are not written yet. */
  constructor(rules: RuleSet, viewed?: string, moved: ReadonlyMap<string, Place> = new Map()) {
    this.rules = rules;
    this.#moved = moved;
    this.#viewed = game.scenes.get(viewed ?? "");
  }

  plays(actor: Actor.Implementation | null | undefined): actor is Actor.Implementation {
    return creatureRules(actor) === this.rules;
  }

  /** The actors of this rule set that these ids name. */
  actorsOf(ids: readonly string[]): Actor.Implementation[] {
    return ids.map(actorOf).filter((actor) => this.plays(actor));
  }

  readonly areas = memoize((scene: Scene.Implementation): Area[] => areasOf(scene, this.rules));

  /** Nothing, for a rule set that has Sides in place of distances. */
  readonly scale = memoize((scene: Scene.Implementation): MapScale | undefined => {
    const { space } = this.rules;
    return space.kind === "map" ? new MapScale(scene, space) : undefined;
  });

  /** The token that says where a creature is. A linked actor may have tokens on many scenes, and in old combats. */
  readonly tokenOf = memoize((actor: Actor.Implementation): Token | null => {
    if (actor.token) return actor.token;
    const id = actor.id ?? "";
    const on = (scene: Scene.Implementation | undefined): Token | undefined => scene && this.#linkedOn(scene)[id]?.[0];
    const inCombat = this.#linkedInCombat()[id] ?? [];
    const viewed = this.#viewed ?? game.scenes.active;
    return (
      inCombat.find(({ parent }) => parent === viewed) ??
      (viewed?.active ? on(viewed) : undefined) ??
      inCombat[0] ??
      on(viewed) ??
      on(game.scenes.active) ??
      game.scenes.map(on).find(Boolean) ??
      null
    );
  });

  /** The room that a creature was put in by hand, if it still exists. */
  roomByHand(actor: Actor.Implementation): string {
    const [, sceneId, key] = (figuresOf(actor).room as string).split(/^(\w{16})_/);
    // An unlinked token is on its own scene, even if it was copied from another.
    const found = locateRoom(`${actor.token?.parent?.id ?? sceneId}_${key ?? ""}`);
    const exists = found && Object.hasOwn(storedRooms(found.scene, this.rules), found.key);
    return exists ? roomId(found.scene, found.key) : "";
  }

  /** The fields that say where a token stands, or would at `spot`. */
  placeAt(token: Token, spot?: Spot): Place {
    const scene = token.parent as Scene.Implementation;
    const scale = this.scale(scene);
    if (scale) return { room: roomId(scene), ...scale.placeOf(token, spot) };
    const area = areaAt(this.areas(scene), token, spot);
    // Between rooms it is out of everyone's reach, and follows the first room's turns.
    return area ? { room: area.room, side: area.side } : { room: roomId(scene), escaped: true };
  }

  /** Where a creature is. These fields override the ones that its actor stores. */
  placeOf(actor: Actor.Implementation, token = this.tokenOf(actor)): Place {
    const moved = this.#moved.get(actor.uuid);
    const scale = moved && token?.parent && this.scale(token.parent);
    if (scale && moved.position) return this.placeAt(token, scale.fieldsFor(token, moved.position));
    if (moved) return pick(moved, ["room", "side", "position"]);
    const room = this.roomByHand(actor);
    return token && (!room || this.rules.space.kind === "map") ? this.placeAt(token) : { room };
  }

  /**
   * The rooms that a combat's combatants are in, and any other room of the same scenes in which it has ended a round.
   */
  roomsOf(combat: Combat.Implementation): string[] {
    const rooms = new Set<string>();
    for (const { actor, token } of combat.combatants)
      if (this.plays(actor)) rooms.add(this.placeOf(actor, token ?? undefined).room);
    rooms.delete("");
    for (const scene of new Set([...rooms].flatMap((room) => locateRoom(room)?.scene ?? []))) {
      for (const [key, { ticked }] of Object.entries(storedRooms(scene, this.rules))) {
        if (Object.hasOwn(ticked, combat.id ?? "")) rooms.add(roomId(scene, key));
      }
    }
    return [...rooms];
  }

  /** If several combats are in a room, only the latest counts, so that its clock never runs twice. */
  fightIn(room: string): Fight | null {
    this.#fights ??= new Map(
      this.#combats()
        .toReversed()
        .flatMap((combat) =>
          this.#roomsIfReadable(combat).map((id): [string, Fight] => [
            id,
            { id: combat.id ?? "", round: combat.round },
          ]),
        ),
    );
    return this.#fights.get(room) ?? null;
  }

  /** A combat on a scene that cannot be read holds up no other scene. */
  #roomsIfReadable(combat: Combat.Implementation): string[] {
    return unlessRefused(() => this.roomsOf(combat)) ?? [];
  }

  /**
   * The combats that have begun, the latest first. Foundry's `active` is no guide: it changes when the GM looks at
   * another.
   */
  #combats(): Combat.Implementation[] {
    const began = ({ flags }: Combat.Implementation): number => flags.mazeworld?.began ?? 0;
    const begun = game.combats.filter((combat) => combat.round > 0);
    return begun.sort((one, other) => began(other) - began(one) || (one.id ?? "").localeCompare(other.id ?? ""));
  }
}

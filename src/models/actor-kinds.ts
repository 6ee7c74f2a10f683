import { ACTOR_KINDS, type ActorKind } from "../rules/actor-kinds.ts";
import { iconPath } from "../rules/icons.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { subtypeName, subtypeOf } from "../rules/subtypes.ts";
import { figuresOf } from "./figures.ts";

/* An actor's kind is not stored. It is read from what the actor already has, so it is right in a world of any age. */

export function dispositionOf(kind: ActorKind): CONST.TOKEN_DISPOSITIONS {
  const { FRIENDLY, HOSTILE, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  return { character: FRIENDLY, enemy: HOSTILE, neutral: NEUTRAL }[kind];
}

/** By the rule set's own figure if it has one, else by the token's disposition. A secret one counts as hostile. */
export function kindOf(actor: Actor.Implementation): ActorKind {
  const figure = subtypeOf(actor)?.rules.kindFigure;
  const { disposition } = actor.token ?? actor.prototypeToken;
  const fits = (kind: ActorKind): boolean =>
    figure ? figuresOf(actor)[figure.field] === figure.values[kind] : disposition === dispositionOf(kind);
  return ACTOR_KINDS.find(fits) ?? "enemy";
}

/** A player character counts as one even while no player owns it. */
export function isCharacter(actor: Actor.Implementation | undefined): boolean {
  return !!actor && (actor.hasPlayerOwner || (!actor.isToken && kindOf(actor) === "character"));
}

/** A player character is one creature. Any other actor is the pattern for many, which are numbered. */
export function prototypeTokenFor(kind: ActorKind) {
  const actorLink = kind === "character";
  return { actorLink, appendNumber: !actorLink, disposition: dispositionOf(kind) };
}

export function figuresFor({ kindFigure }: RuleSet, kind: ActorKind): Record<string, string> {
  return kindFigure ? { [kindFigure.field]: kindFigure.values[kind] } : {};
}

export function pictureFor({ kindFigure, icons }: RuleSet, kind: ActorKind): string {
  return iconPath(kindFigure?.icons[kind] ?? icons.creature ?? "game-icons:person");
}

/** What a new actor of a kind starts with, apart from its figures and items. */
export function newActorData(rules: RuleSet, kind: ActorKind, name: string, img: string) {
  const { HOVER, OWNER } = CONST.TOKEN_DISPLAY_MODES;
  const token = { name, texture: { src: img }, lockRotation: true, displayName: HOVER, displayBars: OWNER };
  return { type: subtypeName(rules, "creature"), name, img, prototypeToken: { ...prototypeTokenFor(kind), ...token } };
}

/** Its tokens are unlinked, so each is a creature of its own. */
export function isPattern({ isToken, prototypeToken }: Actor.Implementation): boolean {
  return !isToken && !prototypeToken.actorLink;
}

/** It was made from a pattern for a room with no map, where it stands in for a token. No player has it. */
export function wasMade(actor: Actor.Implementation): boolean {
  return !!actor.flags.mazeworld?.made && !actor.hasPlayerOwner;
}

/** It stays in the world, with what it carries, when it is taken away from a fight. */
export function outlastsFight(actor: Actor.Implementation): boolean {
  return !actor.isToken && !wasMade(actor);
}

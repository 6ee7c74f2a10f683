/** The tokens of these world actors. It looks through every scene, so ask for all the actors at once. */
export function tokensOf(...actors: Actor.Implementation[]): TokenDocument.Implementation[] {
  const ids = new Set(actors.filter(({ isToken, pack }) => !isToken && !pack).map(({ id }) => id));
  if (!ids.size) return [];
  return game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => ids.has(actorId)));
}

/** The actors of these base actors' unlinked tokens. Each inherits whatever it has not changed itself. */
export function unlinkedActors(...bases: Actor.Implementation[]): Actor.Implementation[] {
  return tokensOf(...bases).flatMap((token) => (token.actorLink ? [] : (token.actor ?? [])));
}

export function unlinkedActorsOn({ tokens }: Scene.Implementation): Actor.Implementation[] {
  return tokens.contents.flatMap(({ actor }) => (actor?.isToken ? actor : []));
}

/**
 * The items that an unlinked token stores itself. It would stop inheriting its base actor's if they were written to.
 */
export function ownItemsOf(token: TokenDocument.Implementation): Item.Implementation[] {
  const own = new Set((token._source.delta as { items?: { _id: string }[] } | null)?.items?.map(({ _id }) => _id));
  return token.actor?.items.filter(({ id }) => own.has(id ?? "")) ?? [];
}

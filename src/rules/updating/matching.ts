import type { Fields, Reissue } from "./reissue.ts";

/** A creature, an item or a room of the world. */
export interface Holding {
  /** `creature`, `room`, or the kind of item. */
  type: string;
  /** An item's include its `type`, `name` and `img`. */
  figures: Fields;
  /** The name of its actor or item, and the UUID of the compendium's entry that it came from, if that is known. */
  origin: Origin;
  /** The same for the actor that carries it. */
  carrier?: Origin | undefined;
  /** Where the GM would look for it: the name of a creature or of a room. It is empty in the sidebar. */
  holder: string;
}

export interface Origin {
  name: string;
  source?: string | null | undefined;
}

/** What something is a copy of, and the entry whose tick decides for it: itself, or the creature that it is part of. */
export interface Match {
  reissue: Reissue;
  entry: Reissue;
}

const keyOf = (type: string, name: string): string => `${type} ${name.trim().toLowerCase()}`;

/** Finds the entry that something was copied from: by its compendium source, and otherwise by its name. */
export function matcher(reissues: readonly Reissue[], world: readonly Holding[]) {
  const byId = new Map(reissues.map((reissue) => [reissue.id, reissue]));
  const bySource = ({ source }: Origin) => byId.get(source?.split(".").slice(2).join(".") ?? "");
  const byName = new Map<string, Reissue>();
  // A round in a gun has no source, but it bears the name that the GM gave to its stack.
  for (const { type, origin } of world) {
    const reissue = type === "creature" ? undefined : bySource(origin);
    if (reissue) byName.set(keyOf(type, origin.name), reissue);
  }
  for (const reissue of reissues.toReversed())
    for (const name of reissue.names) byName.set(keyOf(reissue.type, name), reissue);

  const find = (type: string, origin: Origin) =>
    origin.source ? bySource(origin) : byName.get(keyOf(type, origin.name));

  return (type: string, origin: Origin, figures: Fields, carrier?: Origin): Match | undefined => {
    const creature = carrier && !origin.source ? find("creature", carrier) : undefined;
    const part = creature?.carries.find((each) => each.type === type && each.names.includes(origin.name));
    if (creature && part) return { reissue: part, entry: creature };
    const reissue = find(type, origin);
    const isHomemade = !origin.source && reissue?.sourced && figures.source === "";
    return reissue?.type === type && !isHomemade ? { reissue, entry: reissue } : undefined;
  };
}

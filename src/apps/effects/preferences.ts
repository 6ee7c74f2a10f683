export interface Preferences {
  motion: "full" | "reduced" | "off";
  /** Whether sudden white light is allowed. */
  flashes: boolean;
}

export function preferences(): Preferences {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return { motion: calm ? "reduced" : "full", flashes: !calm };
}

/** One numbered change to the stored format. */
export interface Migration {
  version: number;
  /**
   * Brings the figures of a creature, an item or a room up to date, in place. `kind` is `creature`, `room` or the
   * kind of item. Foundry also passes partial updates and figures that are already new, so guard each path.
   * The old field stays stored beside the new one, so a new field that is there must win.
   */
  migrate(figures: Record<string, unknown>, of: { rules: string; kind: string }): void;
}

/** In order. Format 1 is the first, so the first migration will be number 2. */
export const MIGRATIONS: Migration[] = [];

/** The format that this release writes. */
export const FORMAT = MIGRATIONS.at(-1)?.version ?? 1;

export function migrate<T extends object>(figures: T, of: { rules: string; kind: string }, migrations = MIGRATIONS): T {
  for (const migration of migrations) migration.migrate(figures as Record<string, unknown>, of);
  return figures;
}

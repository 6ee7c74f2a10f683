/** The number in a name such as "Bandit 2", or "Bandit (2)" as Foundry writes it. The bare name counts as the first. */
export function numberIn(name: string, stem: string): number | undefined {
  if (name === stem) return 1;
  const digits = name.startsWith(stem) ? /^ \(?(\d+)\)?$/.exec(name.slice(stem.length))?.[1] : undefined;
  return digits ? Number(digits) : undefined;
}

/** The name with the number after the highest that is taken, such as "Bandit 3". */
export function nextName(stem: string, taken: string[]): string {
  return `${stem} ${Math.max(0, ...taken.map((name) => numberIn(name, stem) ?? 0)) + 1}`;
}

/**
 * What to call a new token that comes with this name, from an actor whose tokens are called `pattern`. A name that
 * somebody chose for it stays, if it is free.
 */
export function numberedName(name: string, pattern: string, taken: string[]): string {
  const isUnnumbered = name === pattern || / \(\d+\)$/.test(name);
  if (!isUnnumbered && !taken.includes(name)) return name;
  return nextName(numberIn(name, pattern) === undefined ? name.replace(/ \(?\d+\)?$/, "") : pattern, taken);
}

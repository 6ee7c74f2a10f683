/* The sounds and hooks of a card that are still to come, so that they can be called off. */

const pending = new Set<ReturnType<typeof setTimeout>>();

export function later(delay: number, act: () => unknown): void {
  const timer = setTimeout(() => {
    pending.delete(timer);
    act();
  }, delay);
  pending.add(timer);
}

export function dropPending(): void {
  for (const timer of pending) clearTimeout(timer);
  pending.clear();
}

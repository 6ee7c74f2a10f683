/** The first release let a pool or a meat worth be typed in without its maximum, which stayed 0. */
export function upgrade(data: Record<string, unknown>, kind: string): void {
  if (kind !== "creature") return;
  if (data.maxPool === 0 && typeof data.pool === "number") data.maxPool = data.pool;
  if (data.maxMeat === 0 && typeof data.meat === "number") data.maxMeat = data.meat;
}

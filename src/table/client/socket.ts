import { guarded, manifest, send, strict, violation } from "./session.ts";

type Listener = (...args: unknown[]) => unknown;

const listeners = new Set<Listener>();

function checkChannel(channel: string): void {
  if (channel !== `system.${manifest.id}`) violation(`The socket channel "${channel}" is not modelled.`);
}

/** A message reaches every other client as JSON, followed by the sender's id. */
export const socket = strict("game.socket", {
  on(channel: string, listener: Listener): void {
    checkChannel(channel);
    listeners.add(listener);
  },
  off(channel: string, listener: Listener): void {
    checkChannel(channel);
    listeners.delete(listener);
  },
  emit(channel: string, data: unknown): void {
    checkChannel(channel);
    send({ kind: "socket", args: [data] });
  },
});

export function receiveSocket(args: unknown[]): void {
  for (const listener of listeners) guarded(() => listener(...args));
}

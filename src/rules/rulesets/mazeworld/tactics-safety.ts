import { own } from "../../schema.ts";
import { areFoes, inOneCamp } from "../../shared/camps.ts";
import { otherHandOf } from "./actions/dual.ts";
import { isDead, isFlying } from "./body.ts";
import type { Command } from "./commands.ts";
import { isLive, isPrimedMine } from "./explosion.ts";
import { isGasImmune } from "./gear.ts";
import type { Explosive } from "./items.ts";
import type { Play, Someone } from "./play.ts";
import { type Device, sideOf } from "./room.ts";
import { loadOf } from "./rounds.ts";

/** Where a creature may land an explosive, and where it may go. */
export interface Safety {
  mayBlast(explosive: Explosive, target: Someone): boolean;
  mayGoTo(side: number): boolean;
}

/** What a command would do on a Side: bring its actor there, or land an explosive there. */
function effectOf(play: Play, command: Command): { comesTo?: number | undefined; blasts?: number | undefined } {
  if (command.do === "move") return { comesTo: command.to };
  if (command.do !== "attack" && command.do !== "throw" && command.do !== "plant") return {};
  const { creatures } = play.encounter;
  const { creature } = play.someone(command.by);
  const side =
    (own(creatures, command.at) ?? own(play.roomOf(creature)?.devices ?? {}, command.at))?.side ?? command.side;
  const item = own(creature.items, command.with);
  if (command.do !== "attack" || item?.type !== "weapon")
    return command.do === "plant" ? { comesTo: side } : { blasts: side };
  if (item.range !== "ranged") return { comesTo: side };
  const named = own(creature.items, command.ammo);
  return (item.capacity ? loadOf(creature, item, named) : named)?.type === "explosive" ? { blasts: side } : {};
}

/** `planned` is what its allies are about to do. They may do it before or after its own action. */
export function safetyOf(play: Play, { creature }: Someone, planned: readonly Command[]): Safety {
  const room = play.roomOf(creature);
  const otherHands = planned.flatMap((command) =>
    command.do === "attack" || command.do === "throw"
      ? (otherHandOf(command, play.someone(command.by).creature.items) ?? [])
      : [],
  );
  const effects = [...planned, ...otherHands].map((command) => effectOf(play, command));
  // The GM's creatures know the traps that the GM has laid.
  const isKnown = ({ hidden, credit }: Device): boolean => {
    const layer = own(play.encounter.creatures, credit?.by);
    return !hidden || (layer ? inOneCamp(creature, layer) : !!creature.npc);
  };
  const devicesOn = (side: number): Device[] =>
    Object.values(room?.devices ?? {}).filter((device) => device.side === side && isKnown(device));
  const spared = play.everyone(
    (each) => each.room === creature.room && !each.escaped && !areFoes(creature, each) && !isDead(each),
  );
  return {
    mayBlast({ explosion, cloud }, { id, creature: { side } }) {
      const chains = devicesOn(side).some(
        (device) => isPrimedMine(device) || (device.mode === "timed" && isLive(device)),
      );
      if (explosion === "localized" && cloud === "none" && !chains) return true;
      const isThere = spared.some((each) => each.creature.side === side && each.id !== id);
      return !isThere && !effects.some(({ comesTo }) => comesTo === side);
    },
    mayGoTo(side) {
      if (side === creature.side || !room) return true;
      const { clouds } = sideOf(room, side);
      const gassed = clouds.chlorine + clouds["tear-gas"] > 0 && !isGasImmune(creature);
      const threatens = (device: Device): boolean => {
        if (device.mode === "timed") return device.state === "armed" && (device.timer ?? 0) <= 1;
        if (isFlying(creature)) return false;
        if (device.mode === "directional") return device.state === "armed" && device.facing === creature.side;
        return isPrimedMine(device) || device.state === "priming";
      };
      return !gassed && !devicesOn(side).some(threatens) && !effects.some(({ blasts }) => blasts === side);
    },
  };
}

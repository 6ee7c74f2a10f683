import { Refusal } from "../../../reason.ts";
import { disconnect } from "../../../shared/devices.ts";
import { held, receive, stackFor, takeFrom } from "../../../shared/inventory.ts";
import { assign } from "../../../state.ts";
import { canAct } from "../body.ts";
import { isLive } from "../explosion.ts";
import type { Explosive } from "../items.ts";
import { gainSkillPoints } from "../learning.ts";
import { named, type Placed, type Play, type Someone } from "../play.ts";
import { type Device, isAt } from "../room.ts";
import { toolkitUse } from "../tools.ts";
import { dueIn, race } from "../triggers.ts";
import { needHands, type Planner } from "./plan.ts";

const DEFUSING_ACTIONS = 2;

export function canBeDefused(device: Device): boolean {
  return isLive(device) && device.mode !== "pressure";
}

export function canBePickedUp({ state }: Device): boolean {
  return state === "harmless" || state === "dud" || state === "defused";
}

/** A device that a creature is about to work on. It must stand on that Side, in combat or not. */
export function deviceAtHand(play: Play, { creature }: Someone, id: string): Placed {
  const placed = play.device(id);
  needHands(play, creature);
  if (!isAt(creature, placed)) play.forbid("outOfReach", { name: creature.name });
  return placed;
}

function makeSafe(device: Device): void {
  disconnect(device);
  assign(device, { state: "defused", facing: null, target: "", defusing: 0, carried: false });
}

const defuse: Planner<"defuse"> = (play, actor, command) => {
  const placed = deviceAtHand(play, actor, command.device);
  const { device } = placed;
  const item = { item: device.item.name };
  if (device.mode === "pressure" && !canBePickedUp(device)) play.forbid("cannotDefuseMine", item);
  else if (!canBeDefused(device)) throw new Refusal("nothingToDefuse", item);
  const spendUse = command.toolkit ? toolkitUse(play, actor.creature) : undefined;

  return {
    kind: "non-combat",
    perform() {
      const done = device.defusing + (spendUse ? DEFUSING_ACTIONS : 1);
      const told = { by: actor.id, ...named(placed) };
      if (done < DEFUSING_ACTIONS) {
        device.defusing = done;
        return play.tell({ type: "defusing", done, needed: DEFUSING_ACTIONS, ...told });
      }
      spendUse?.();
      race(
        play,
        actor,
        dueIn(play, placed.room).filter(({ id }) => id === placed.id),
      );
      if (!Object.hasOwn(play.room(placed.room).devices, placed.id) || !canAct(actor.creature)) return;
      makeSafe(device);
      play.tell({ type: "defused", ...told });
      gainSkillPoints(play, actor, "repairing", 2);
    },
  };
};

/** Repairs a dud that lies on the creature's Side, or one that it carries. */
const repair: Planner<"repair"> = (play, actor, command) => {
  const { creature } = actor;
  const placed = command.device === undefined ? undefined : deviceAtHand(play, actor, command.device);
  const stack = command.with === undefined ? undefined : held(play, creature, command.with, "explosive");
  const item = placed?.device.item ?? stack;
  if (!item) throw new Refusal("noTarget");
  if (placed ? placed.device.state !== "dud" : !item.dud) throw new Refusal("notDud", { item: item.name });
  needHands(play, creature);
  const spendUse = toolkitUse(play, creature);

  return {
    kind: "non-combat",
    perform() {
      spendUse();
      if (placed) makeSafe(placed.device);
      else if (item.quantity > 1 || stackFor(creature.items, { ...item, dud: false } as Explosive))
        receive(play, creature, { ...takeFrom(item), dud: false });
      else item.dud = false;
      play.tell({ type: "repairs", by: actor.id, item: item.name, ...(placed && named(placed)) });
      gainSkillPoints(play, actor, "repairing", 1);
    },
  };
};

export const DISPOSAL_ACTIONS = { defuse, repair };

import { Refusal } from "../../../reason.ts";
import { own } from "../../../schema.ts";
import { canChangeHands, giving, parting, receive } from "../../../shared/inventory.ts";
import { canAct } from "../body.ts";
import { removeDevice } from "../explosion.ts";
import type { Item } from "../items.ts";
import { named } from "../play.ts";
import { canBePickedUp, deviceAtHand } from "./disposal.ts";
import { needReach, type Planner, withinReach } from "./plan.ts";

const give: Planner<"give"> = (play, actor, command) => {
  const hand = giving(play, actor, withinReach(play, actor, command.at), command);
  return { kind: "non-combat", perform: () => play.tell({ type: "gives", ...hand() }) };
};

const drop: Planner<"drop"> = (play, { id: by, creature }, command) => {
  const { room, side } = play.placeOf(creature);
  const load = parting(play, creature, command.with, command.count);
  return {
    kind: "free",
    perform() {
      play.room(room).dropped[play.tools.newId()] = { side, item: load.take(), hidden: false };
      play.tell({ type: "drops", by, item: load.name, count: load.count, side });
    },
  };
};

/** Picks up a dropped item, or a device that is safe to touch. */
const pickUp: Planner<"pick-up"> = (play, actor, { thing }) => {
  const { id: by, creature } = actor;
  const { room } = play.placeOf(creature);
  const { dropped } = play.room(room);
  const lying = own(dropped, thing);
  if (lying) needReach(play, creature, { room, side: lying.side });
  const placed = lying ? undefined : deviceAtHand(play, actor, thing);
  if (placed && !canBePickedUp(placed.device)) play.forbid("stillLive", { item: placed.device.item.name });
  return {
    kind: "non-combat",
    perform() {
      if (placed) removeDevice(play, placed);
      else delete dropped[thing];
      const item = placed ? { ...placed.device.item, dud: placed.device.state === "dud" } : (lying?.item as Item);
      play.tell({ type: "takes", by, item: item.name, count: item.quantity, ...(placed && named(placed)) });
      receive(play, creature, item);
    },
  };
};

/** Takes one stack, or everything and the money, from a creature that is dead or blacked out. */
const loot: Planner<"loot"> = (play, actor, command) => {
  const { id: at, creature: body } = withinReach(play, actor, command.at);
  if (at === actor.id) throw new Refusal("noTarget");
  if (canAct(body)) play.forbid("notHelpless", { name: body.name });
  const everything = Object.entries(body.items).flatMap(([id, item]) => (canChangeHands(item) ? [id] : []));
  const spoils = (command.with === undefined ? everything : [command.with]).map((id) => parting(play, body, id));
  const money = command.with === undefined ? body.money : 0;
  if (!spoils.length && !money) throw new Refusal("nothingToLoot", { name: body.name });
  return {
    kind: "non-combat",
    perform() {
      for (const each of spoils) {
        receive(play, actor.creature, each.take());
        play.tell({ type: "loots", by: actor.id, at, item: each.name, count: each.count });
      }
      body.money -= money;
      actor.creature.money += money;
      if (money) play.tell({ type: "lootsMoney", by: actor.id, at, count: money });
    },
  };
};

export const BELONGINGS_ACTIONS = { give, drop, "pick-up": pickUp, loot };

import { maxBy, minBy } from "es-toolkit";
import { Refusal } from "../../reason.ts";
import { own, parse } from "../../schema.ts";
import { distance } from "../../shared/map.ts";
import type { Creature } from "../creature.ts";
import { isShield, receive, roundsIn, takeInHand, takeOne } from "../gear.ts";
import { dropItem } from "../injury.ts";
import { Item, type ItemOf, type Weapon } from "../items.ts";
import type { Play, Someone } from "../play.ts";
import { closeIn, itemOf, needHands, needInHand, type Planner, spotAt } from "./plan.ts";

type Ammunition = ItemOf<"ammunition">;

export const swap: Planner<"swap"> = (play, actor, command) => {
  const { creature } = actor;
  const item = command.with === undefined ? undefined : itemOf(play, creature, command.with);
  needHands(play, creature);
  return {
    perform() {
      play.does(actor, !item ? "emptiesHands" : item.held ? "putsAway" : "draws", undefined, { item: item?.name });
      if (item?.held) item.held = false;
      else takeInHand(creature, item);
    },
  };
};

function gunInHand(play: Play, creature: Creature, id: string): Weapon {
  const gun = itemOf(play, creature, id, "weapon");
  if (gun.range !== "ranged") throw new Refusal("wrongItem", { item: gun.name });
  needHands(play, creature);
  needInHand(play, creature, gun);
  return gun;
}

export const ready: Planner<"ready"> = (play, actor, command) => {
  const gun = gunInHand(play, actor.creature, command.with);
  const item = gun.name;
  if (gun.magazine && !roundsIn(gun)) throw new Refusal("empty", { item });
  if (!gun.unready) throw new Refusal("alreadyReady", { item });
  return {
    perform() {
      gun.unready = false;
      play.does(actor, "readies", undefined, { item });
    },
  };
};

export function ammunitionFor(creature: Creature, gun: Weapon): [string, Ammunition][] {
  return Object.entries(creature.items).filter(
    (entry): entry is [string, Ammunition] => entry[1].type === "ammunition" && entry[1].calibre === gun.calibre,
  );
}

/** A magazine with rounds left goes back among the spares, or to the floor. An empty one is not kept. */
function removeMagazine(play: Play, actor: Someone, gun: Weapon, drop: boolean): void {
  const { creature } = actor;
  const rounds = roundsIn(gun);
  const [, spare] = ammunitionFor(creature, gun)[0] ?? [];
  const like = spare ?? { type: "ammunition", name: gun.calibre || gun.name, calibre: gun.calibre };
  Object.assign(gun, { loaded: 0, magazineOut: true });
  if (!rounds) return;
  const magazine = parse(Item, { ...like, rounds, quantity: 1, held: false });
  if (drop) dropItem(play, actor, magazine);
  else receive(creature, magazine, () => play.tools.newId());
}

export const unload: Planner<"unload"> = (play, actor, command) => {
  const gun = gunInHand(play, actor.creature, command.with);
  if (!gun.magazine || gun.looseRounds || gun.magazineOut) throw new Refusal("noMagazine", { item: gun.name });
  return {
    perform() {
      removeMagazine(play, actor, gun, false);
      play.does(actor, "unloads", undefined, { item: gun.name });
    },
  };
};

/** One round for each 3 Reflexes, and at least one. */
function loadLoose(play: Play, actor: Someone, gun: Weapon, stack: Ammunition): void {
  const handful = Math.max(1, Math.floor(actor.creature.attributes.reflexes / 3));
  const count = Math.min(handful, gun.magazine - roundsIn(gun), stack.quantity);
  gun.loaded = roundsIn(gun) + count;
  stack.quantity -= count;
  play.does(actor, "loadsRounds", undefined, { item: gun.name, count });
}

/** Dropping the old magazine takes no action, so it is part of putting in the new one. */
export const load: Planner<"load"> = (play, actor, command) => {
  const { creature } = actor;
  const gun = gunInHand(play, creature, command.with);
  const item = gun.name;
  if (!gun.magazine) throw new Refusal("noMagazine", { item });
  const spares = ammunitionFor(creature, gun).filter(([id, { quantity }]) => quantity && id === (command.ammo ?? id));
  const [id, stack] = maxBy(spares, ([, { rounds }]) => rounds) ?? [];
  if (!id || !stack) throw new Refusal("noAmmunition", { name: creature.name, item });
  if (gun.looseRounds) {
    if (roundsIn(gun) >= gun.magazine) throw new Refusal("full", { item });
    return { perform: () => loadLoose(play, actor, gun, stack) };
  }
  if (!gun.magazineOut && !command.drop && play.turnOf(creature)) play.forbid("magazineIn", { item });
  return {
    perform() {
      const dropping = !gun.magazineOut && command.drop;
      const { rounds } = takeOne(stack);
      if (!gun.magazineOut) removeMagazine(play, actor, gun, dropping);
      if (!stack.quantity && rounds < gun.magazine) delete creature.items[id];
      Object.assign(gun, { loaded: Math.min(rounds, gun.magazine), magazineOut: false });
      play.does(actor, dropping ? "dropsAndLoads" : "loads", undefined, { item });
    },
  };
};

export const drop: Planner<"drop"> = (play, actor, command) => {
  const item = itemOf(play, actor.creature, command.with);
  play.mapOf(actor.creature);
  return {
    perform() {
      dropItem(play, actor, item);
      play.does(actor, "drops", undefined, { item: item.name });
    },
  };
};

/** With nothing named, the nearest thing on the floor. */
export const pickUp: Planner<"pick-up"> = (play, actor, { thing }) => {
  const { creature } = actor;
  const { floor } = play.mapOf(creature);
  const id = thing ?? minBy(Object.entries(floor), ([, { position }]) => distance(position, creature.position))?.[0];
  const lying = own(floor, id);
  if (!id || !lying) throw new Refusal("thingGone");
  needHands(play, creature);
  const step = closeIn(play, creature, spotAt(lying.position), "move");
  return {
    perform() {
      step();
      delete floor[id];
      const stack = receive(creature, lying.item, () => play.tools.newId());
      if (stack.type === "weapon" || isShield(stack)) takeInHand(creature, stack);
      play.does(actor, "picksUp", undefined, { item: stack.name });
    },
  };
};

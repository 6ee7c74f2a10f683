import { maxBy, minBy } from "es-toolkit";
import { Refusal } from "../../../reason.ts";
import { own, parse } from "../../../schema.ts";
import { giving, held, receive, singleOut, takeFrom } from "../../../shared/inventory.ts";
import { distance } from "../../../shared/map.ts";
import { assign } from "../../../state.ts";
import type { Creature } from "../creature.ts";
import { isShield, roundsIn, takeInHand } from "../gear.ts";
import { dropItem } from "../injury.ts";
import { Item, type ItemOf, type Weapon } from "../items.ts";
import type { Play, Someone } from "../play.ts";
import { closeIn, needHands, needInHand, type Planner, spotAt, targetOf } from "./plan.ts";

type Ammunition = ItemOf<"ammunition">;

const swap: Planner<"swap"> = (play, actor, command) => {
  const { creature } = actor;
  const item = command.with === undefined ? undefined : held(play, creature, command.with);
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
  const gun = held(play, creature, id, "weapon");
  if (gun.range !== "ranged") throw new Refusal("wrongItem", { item: gun.name });
  needHands(play, creature);
  needInHand(play, creature, gun);
  return gun;
}

const ready: Planner<"ready"> = (play, actor, command) => {
  const gun = gunInHand(play, actor.creature, command.with);
  const item = gun.name;
  if (gun.magazine && !roundsIn(gun)) throw new Refusal("empty", { item });
  if (!gun.unready) throw new Refusal("alreadyReady", { item });
  return {
    perform() {
      singleOut(play, actor.creature, gun);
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

/** A gun with no round left has none in its chamber, however it came to be empty. */
function noteEmpty(gun: Weapon): void {
  if (!gun.magazineOut && !roundsIn(gun)) gun.unready = true;
}

/** A magazine with rounds left goes back among the spares, or to the floor. An empty one is not kept. */
function removeMagazine(play: Play, actor: Someone, gun: Weapon, drop: boolean): void {
  const { creature } = actor;
  const rounds = roundsIn(gun);
  const [, spare] = ammunitionFor(creature, gun)[0] ?? [];
  const like = spare ?? { type: "ammunition", name: gun.calibre || gun.name, calibre: gun.calibre };
  noteEmpty(gun);
  assign(gun, { loaded: 0, magazineOut: true });
  if (!rounds) return;
  const magazine = parse(Item, { ...like, rounds, quantity: 1, held: false });
  if (drop) dropItem(play, actor, magazine);
  else receive(play, creature, magazine);
}

const unload: Planner<"unload"> = (play, actor, command) => {
  const gun = gunInHand(play, actor.creature, command.with);
  if (!gun.magazine || gun.looseRounds || gun.magazineOut) throw new Refusal("noMagazine", { item: gun.name });
  return {
    perform() {
      singleOut(play, actor.creature, gun);
      removeMagazine(play, actor, gun, false);
      play.does(actor, "unloads", undefined, { item: gun.name });
    },
  };
};

/** Takes so many rounds off a stack, or all that it has. What is left of an opened box or magazine is a spare. */
function takeRounds(play: Play, creature: Creature, stack: Ammunition, wanted: number): number {
  const opened = takeFrom(stack, Math.ceil(wanted / stack.rounds));
  const rounds = opened.quantity * opened.rounds;
  if (rounds > wanted) receive(play, creature, { ...opened, quantity: 1, rounds: rounds - wanted });
  return Math.min(rounds, wanted);
}

/** One round for each 3 Reflexes, and at least one. */
function loadLoose(play: Play, actor: Someone, gun: Weapon, stack: Ammunition): void {
  const handful = Math.max(1, Math.floor(actor.creature.attributes.reflexes / 3));
  const count = takeRounds(play, actor.creature, stack, Math.min(handful, gun.magazine - roundsIn(gun)));
  noteEmpty(gun);
  assign(gun, { loaded: roundsIn(gun) + count, magazineOut: false });
  play.does(actor, "loadsRounds", undefined, { item: gun.name, count });
}

function loadMagazine(play: Play, actor: Someone, gun: Weapon, stack: Ammunition, drop: boolean): void {
  const dropping = drop && !gun.magazineOut;
  const loaded = takeRounds(play, actor.creature, stack, Math.min(stack.rounds, gun.magazine));
  removeMagazine(play, actor, gun, dropping);
  assign(gun, { loaded, magazineOut: false });
  play.does(actor, dropping ? "dropsAndLoads" : "loads", undefined, { item: gun.name });
}

/** Dropping the old magazine takes no action, so it is part of putting in the new one. */
const load: Planner<"load"> = (play, actor, command) => {
  const { creature } = actor;
  const gun = gunInHand(play, creature, command.with);
  const item = gun.name;
  if (!gun.magazine) throw new Refusal("noMagazine", { item });
  if (roundsIn(gun) >= gun.magazine) throw new Refusal("full", { item });
  const spares = ammunitionFor(creature, gun).filter(([id, { quantity }]) => quantity && id === (command.ammo ?? id));
  const [id, stack] = maxBy(spares, ([, { rounds }]) => rounds) ?? [];
  if (!id || !stack) throw new Refusal("noAmmunition", { name: creature.name, item });
  if (!gun.looseRounds && !gun.magazineOut && !command.drop && play.turnOf(creature))
    play.forbid("magazineIn", { item });
  return {
    perform() {
      singleOut(play, creature, gun);
      if (gun.looseRounds) loadLoose(play, actor, gun, stack);
      else loadMagazine(play, actor, gun, stack, command.drop);
      // Part-used spares would otherwise leave a row each.
      const partUsed = ammunitionFor(creature, gun).some(([, { rounds }]) => rounds > stack.rounds);
      if (!stack.quantity && partUsed) delete creature.items[id];
    },
  };
};

const give: Planner<"give"> = (play, actor, command) => {
  const { creature } = actor;
  const receiver = targetOf(play, actor, command.at);
  const hand = giving(play, actor, receiver, command);
  needHands(play, creature);
  // Gear is shared out freely between fights.
  const step = play.turnOf(creature) ? closeIn(play, creature, receiver.creature, "move") : undefined;
  return {
    perform() {
      step?.();
      const { item, count } = hand();
      play.does(actor, "gives", receiver, { item, count });
    },
  };
};

const drop: Planner<"drop"> = (play, actor, command) => {
  const item = held(play, actor.creature, command.with);
  play.mapOf(actor.creature);
  return {
    perform() {
      dropItem(play, actor, item);
      play.does(actor, "drops", undefined, { item: item.name });
    },
  };
};

/** With nothing named, the nearest thing on the floor. */
const pickUp: Planner<"pick-up"> = (play, actor, { thing }) => {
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
      // It keeps its id, so that an action which was declared with it still finds it.
      const stack = receive(
        { tools: { ...play.tools, newId: () => id }, forbid: play.forbid.bind(play) },
        creature,
        lying.item,
      );
      if (stack.type === "weapon" || isShield(stack)) takeInHand(creature, stack);
      play.does(actor, "picksUp", undefined, { item: stack.name });
    },
  };
};

export const HANDLING_ACTIONS = { swap, ready, unload, load, drop, give, "pick-up": pickUp };

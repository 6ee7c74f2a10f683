import { sortBy, sumBy } from "es-toolkit";
import { Refusal } from "../../../reason.ts";
import { inOneCamp } from "../../../shared/camps.ts";
import { canChangeHands, parting, receive } from "../../../shared/inventory.ts";
import { canAct, isDead } from "../body.ts";
import type { Creature } from "../creature.ts";
import type { EventOf } from "../events.ts";
import type { Item } from "../items.ts";
import { isPlayerCharacter } from "../needs.ts";
import type { Someone } from "../play.ts";
import { type Encounter, inCombat } from "../room.ts";
import { pointsIn, skillOf } from "../skills.ts";
import type { Planner } from "./plan.ts";

/* Looting every body at once. */

function inRoomWith({ creatures }: Encounter, looter: Creature, test: (other: Creature) => boolean): Someone[] {
  return Object.entries(creatures).flatMap(([id, creature]) =>
    creature.room === looter.room && (!creature.hidden || creature === looter) && test(creature)
      ? { id, creature }
      : [],
  );
}

export const hasLoot = ({ money, items }: Creature): boolean => money > 0 || Object.values(items).some(canChangeHands);

/** The dead and the blacked-out who have something to take. A fallen friend is not stripped along with them. */
export function bodiesFor(encounter: Encounter, looter: Creature): Someone[] {
  const isBody = (other: Creature): boolean => !other.escaped && !canAct(other) && !inOneCamp(looter, other);
  return inRoomWith(encounter, looter, (other) => isBody(other) && hasLoot(other));
}

/** The looter and its living friends in the room. The GM's creatures take no share from the players' characters. */
export function partyOf(encounter: Encounter, looter: Creature): Someone[] {
  return inRoomWith(
    encounter,
    looter,
    (other) => !isDead(other) && inOneCamp(looter, other) && isPlayerCharacter(other) === isPlayerCharacter(looter),
  );
}

const stacksOf = ({ items }: Creature): Item[] => Object.values(items).filter(({ quantity }) => quantity > 0);

const countOf = (item: Item, creature: Creature): number =>
  sumBy(stacksOf(creature), ({ name, quantity }) => (name === item.name ? quantity : 0));

function canFire(item: Item, creature: Creature): boolean {
  const calibre = item.type !== "weapon" && "calibre" in item && item.calibre;
  return !!calibre && stacksOf(creature).some((each) => each.type === "weapon" && each.calibre === calibre);
}

const loadOf = ({ items }: Creature): number =>
  sumBy(Object.values(items).filter(canChangeHands), ({ weight, quantity }) => weight * quantity);

/** Rounds go to a gun that fires them. Then it is whoever has the fewest, the most skill, and the lightest load. */
function takerOf(item: Item, carriers: readonly Someone[]): Someone | undefined {
  return sortBy(carriers, [
    ({ creature }) => Number(!canFire(item, creature)),
    ({ creature }) => countOf(item, creature),
    ({ creature }) => (item.type === "weapon" ? -pointsIn(creature, skillOf(item)) : 0),
    ({ creature }) => loadOf(creature),
  ])[0];
}

export const lootAll: Planner<"loot-all"> = (play, actor, { shares, among }) => {
  if (inCombat(play.room(play.placeOf(actor.creature).room))) play.forbid("notInCombat");
  const bodies = bodiesFor(play.encounter, actor.creature);
  const party = partyOf(play.encounter, actor.creature);
  const sharers = among ? play.eachOf(among) : party;
  for (const { id, creature } of [...sharers, ...play.eachOf(shares.flatMap(({ to }) => to ?? []))])
    if (!party.some((each) => each.id === id)) play.forbid("notOfParty", { name: creature.name });
  const carriers = party.filter(({ creature }) => canAct(creature) && !creature.escaped);
  const stacks = bodies.flatMap(({ creature: body }) =>
    Object.entries(body.items).flatMap(([key, item]) => {
      const to = shares.find((share) => share.item === item.name)?.to;
      return canChangeHands(item) && to !== null ? { item, to, spoil: parting(play, body, key) } : [];
    }),
  );
  const money = sharers.length ? sumBy(bodies, ({ creature }) => creature.money) : 0;
  if (!stacks.length && !money) throw new Refusal(bodies.length ? "nothingTaken" : "noLoot");

  const gains = new Map<string, EventOf<"spoils">>();
  const gainOf = (at: string): EventOf<"spoils"> => {
    const gain = gains.get(at) ?? { type: "spoils", at, items: [], money: 0 };
    gains.set(at, gain);
    return gain;
  };
  return {
    kind: "free",
    perform() {
      // Guns are dealt first, so that their rounds can follow them.
      for (const { item, to, spoil } of sortBy(stacks, [({ item }) => Number(item.type !== "weapon")])) {
        const taker = to ? play.someone(to) : (takerOf(item, carriers) ?? actor);
        receive(play, taker.creature, spoil.take());
        const { items } = gainOf(taker.id);
        const same = items.find((each) => each.item === spoil.name);
        if (same) same.count += spoil.count;
        else items.push({ item: spoil.name, count: spoil.count });
      }
      if (money) for (const { creature } of bodies) creature.money = 0;
      // What will not divide goes to the poorest, one each.
      for (const [index, { id, creature }] of sortBy(sharers, [({ creature }) => creature.money]).entries()) {
        const share = Math.floor(money / sharers.length) + Number(index < money % sharers.length);
        creature.money += share;
        if (share) gainOf(id).money = share;
      }
      play.tell({ type: "lootsAll", count: bodies.length });
      for (const gain of gains.values()) play.tell(gain);
    },
  };
};

import { klona } from "klona/json";
import { Refusal } from "../../../reason.ts";
import { own, parse } from "../../../schema.ts";
import { alike, held, receive, singleOut, takeFrom } from "../../../shared/inventory.ts";
import type { Creature } from "../creature.ts";
import type { Handling } from "../events.ts";
import { carried, worn } from "../gear.ts";
import { heal } from "../healing.ts";
import type { Item, ItemOf, Round, Weapon } from "../items.ts";
import { isPlate, sharePlace, wearsCarrier } from "../plates.ts";
import type { Play, Someone } from "../play.ts";
import { isThisTurn, turnOf } from "../room.ts";
import { loadOf, roundInHand } from "../rounds.ts";
import { needHands, type Plan, type Planner, withinReach } from "./plan.ts";

function handling(
  play: Play,
  actor: Someone,
  item: Item,
  deed: Handling,
  kind: Plan["kind"],
  change: () => void,
): Plan {
  return {
    kind,
    perform() {
      singleOut(play, actor.creature, item);
      change();
      play.tell({ type: "handles", by: actor.id, item: item.name, deed });
    },
  };
}

/** Puts what a magazine holds back in the inventory. Rounds of no known kind are named after their calibre. */
function unload(play: Play, creature: Creature, weapon: Weapon, load: Round | null): void {
  const { calibre, name, rounds: quantity } = weapon;
  const kind = load ?? parse(play.edition.schemas.Item, { type: "ammunition", name: calibre || name, calibre });
  if (quantity) receive(play, creature, { ...klona(kind), quantity });
  weapon.rounds = 0;
}

/** Fills a magazine from every stack of the chosen round. Rounds of another kind go back to the inventory first. */
const reload: Planner<"reload"> = (play, actor, { with: id, ammo }) => {
  const { creature } = actor;
  const weapon = held(play, creature, id, "weapon");
  const item = { item: weapon.name };
  if (!weapon.capacity) throw new Refusal("noMagazine", item);
  if (weapon.singleUse) play.forbid("singleUse", item);
  needHands(play, creature);
  const named = own(creature.items, ammo);
  const load = loadOf(creature, weapon, named);
  const swaps = !!named && !(load && alike(load, named));
  if (weapon.rounds >= weapon.capacity && !swaps && !weapon.jammed) throw new Refusal("full", item);
  const stacks = Object.entries(creature.items).filter(([, each]) => named && each.quantity && alike(each, named));
  const round = ammo === undefined ? undefined : roundInHand(play, creature, weapon, stacks[0]?.[0] ?? ammo);
  if (!round && weapon.calibre) play.forbid("chooseRound", item);

  return handling(play, actor, weapon, "reloads", "non-combat", () => {
    weapon.jammed = false;
    if (!round) {
      weapon.rounds = weapon.capacity;
      return;
    }
    if (swaps || weapon.rounds > weapon.capacity) unload(play, creature, weapon, load);
    for (const [, stack] of stacks) weapon.rounds += takeFrom(stack, weapon.capacity - weapon.rounds).quantity;
    weapon.loadedWith = { ...klona(round), quantity: 1 };
  });
};

const clearJam: Planner<"clear-jam"> = (play, actor, command) => {
  const weapon = held(play, actor.creature, command.with, "weapon");
  if (!weapon.jammed) throw new Refusal("notJammed", { item: weapon.name });
  needHands(play, actor.creature);
  return handling(play, actor, weapon, "clears", "non-combat", () => (weapon.jammed = false));
};

function raiseOrLower(play: Play, actor: Someone, shield: ItemOf<"shield">): Plan {
  if (shield.raised) return handling(play, actor, shield, "lowers", "free", () => (shield.raised = false));
  const special = shield.kind === "special";
  if (!special) needHands(play, actor.creature);
  if (!special && shield.hp === 0) throw new Refusal("broken", { item: shield.name });
  return handling(play, actor, shield, "raises", "non-combat", () => {
    for (const [, other] of carried(actor.creature, "shield")) if (other.kind === shield.kind) other.raised = false;
    shield.raised = true;
    // A special shield is cast anew.
    if (special) shield.hp = shield.maxHp;
  });
}

/** Puts on or takes off what is worn, one item to a slot; raises or lowers a shield. */
export const equip: Planner<"equip"> = (play, actor, command) => {
  const { creature } = actor;
  const item = held(play, creature, command.with, "armor", "gear", "shield");
  if (item.type === "shield") return raiseOrLower(play, actor, item);
  const wearing = [...worn(creature, "armor"), ...worn(creature, "gear")];
  const dress = (deed: Handling, change: () => void): Plan =>
    handling(play, actor, item, deed, "non-combat", () => {
      change();
      // A plate comes off with its carrier.
      if (!wearsCarrier(creature)) for (const plate of wearing.filter(isPlate)) plate.worn = false;
    });
  if (item.worn) return dress("removes", () => (item.worn = false));
  if (isPlate(item) && !wearsCarrier(creature)) throw new Refusal("noPlateCarrier", { item: item.name });
  const blocks = (one: typeof item, other: typeof item): boolean =>
    one.type === "armor" && one.blocksFace && other.slot === "face";
  const helmet = wearing.find((each) => blocks(each, item));
  if (helmet) play.forbid("faceBlocked", { item: item.name, helmet: helmet.name });
  return dress("wears", () => {
    for (const each of wearing) if (sharePlace(item, each) || blocks(item, each)) each.worn = false;
    item.worn = true;
  });
};

const switchGoggles: Planner<"switch"> = (play, actor, command) => {
  const { creature } = actor;
  const goggles = held(play, creature, command.with, "gear");
  const room = play.roomOf(creature);
  if (!goggles.nightVision) throw new Refusal("wrongItem", { item: goggles.name });
  if (isThisTurn(room, creature.switchedGoggles)) play.forbid("onceATurn", { name: creature.name });
  return handling(play, actor, goggles, goggles.switchedOn ? "switchesOff" : "switchesOn", "free", () => {
    goggles.switchedOn = !goggles.switchedOn;
    creature.switchedGoggles = turnOf(room);
  });
};

const relieves = (gear: ItemOf<"gear">): boolean =>
  gear.relievesPain + gear.closesWounds + gear.restoresBlood + gear.removesVenom > 0;

export function isMedicine(item: Item): item is ItemOf<"gear"> {
  return item.type === "gear" && (relieves(item) || item.rag || item.healsLimb + item.holds.length > 0);
}

/** Medicine takes effect and is used up. What any other item does is for the GM to say. */
export const use: Planner<"use"> = (play, actor, command) => {
  const item = held(play, actor.creature, command.with);
  const patient = withinReach(play, actor, command.at);
  needHands(play, actor.creature);
  return {
    kind: "non-combat",
    perform() {
      play.tell({ type: "uses", by: actor.id, at: patient.id, item: item.name });
      if (!isMedicine(item)) return;
      takeFrom(item);
      const { relievesPain: pain, closesWounds: wounds, restoresBlood: blood, removesVenom: venom } = item;
      if (relieves(item)) heal(play, patient, { pain, wounds, blood, venom });
    },
  };
};

export const HANDLING_ACTIONS = { reload, "clear-jam": clearJam, equip, switch: switchGoggles, use };

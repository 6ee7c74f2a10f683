import { sumBy } from "es-toolkit";
import { itemsWhere } from "../../carried-items.ts";
import { Refusal } from "../../reason.ts";
import { own } from "../../schema.ts";
import { alike, held, singleOut, takeFrom } from "../../shared/inventory.ts";
import type { Creature } from "./creature.ts";
import { reloadsInString } from "./fire-modes.ts";
import type { Item, PainTable, Round, Weapon } from "./items.ts";
import type { Play } from "./play.ts";
import type { Tables } from "./tables.ts";

const tidy = (calibre: string): string => calibre.trim().toLowerCase();

export function fits(weapon: Weapon, round: Round): boolean {
  if (weapon.range !== "ranged" || (round.type === "explosive" && round.delivery !== "fired")) return false;
  return [weapon.calibre, ...weapon.alsoFires].some((calibre) => tidy(calibre) === tidy(round.calibre));
}

const hurts = (table: PainTable): boolean => Object.values(table).some((pain) => pain > 0);

/** Any other round leaves the damage to the weapon. */
export const carriesDamage = (round: Round): boolean => round.type === "explosive" || hurts(round.pain);

/** A launcher, gun or bow with no damage of its own. */
export function hasNoDamage(weapon: Weapon): boolean {
  return weapon.range === "ranged" && !weapon.natural && !hurts(weapon.pain) && Number(weapon.ldv) === 0;
}

/** It is nothing without a round that carries damage. A special attack need do none. */
export const needsRound = (weapon: Weapon): boolean => hasNoDamage(weapon) && weapon.damageType !== "special";

export function roundInHand(play: Play, creature: Creature, weapon: Weapon, id: string): Round {
  const round = held(play, creature, id, "explosive", "ammunition");
  if (!fits(weapon, round)) play.forbid("wrongRound", { item: weapon.name, round: round.name });
  return round;
}

/**
 * What a magazine holds. Rounds that were typed in have no kind yet: they are the one `named`, or else the first
 * that its owner has for it. They are explosive only if they are named or nothing else would do.
 */
export function loadOf(creature: Creature, weapon: Weapon, named?: Item): Round | null {
  if (weapon.loadedWith) return weapon.loadedWith;
  const suits = (item: Item | undefined): item is Round =>
    (item?.type === "ammunition" || item?.type === "explosive") &&
    fits(weapon, item) &&
    (needsRound(weapon) ? carriesDamage(item) : item.type === "ammunition");
  const kinds = suits(named) ? [named] : itemsWhere(creature, suits);
  const kind = kinds.find(({ type }) => type === "ammunition") ?? kinds[0];
  return kind ? { ...kind, quantity: 1 } : null;
}

function stacksOf(creature: Creature, round: Round | null): Item[] {
  return round ? itemsWhere(creature, (item) => item.quantity > 0 && alike(item, round)) : [];
}

/** The rounds that a weapon with a magazine has for one string, of the kind that it holds. */
export function roundsAtHand(creature: Creature, weapon: Weapon, round: Round | null, tables: Tables): number {
  if (!weapon.rounds || !reloadsInString(weapon, tables)) return weapon.rounds;
  const spare = sumBy(stacksOf(creature, round), ({ quantity }) => quantity);
  // A weapon with no calibre is reloaded from nothing.
  return round || weapon.calibre ? weapon.rounds + spare : Infinity;
}

interface Supply {
  round: Round | null;
  left: number;
  spend: () => void;
}

/** Where a weapon's shots come from: its magazine, the inventory, or nowhere at all. */
export function supplyOf(play: Play, creature: Creature, weapon: Weapon, ammo: string | undefined): Supply {
  const item = { item: weapon.name };
  if (weapon.capacity > 0) {
    if (weapon.rounds === 0) play.forbid(weapon.singleUse ? "spent" : "unloaded", item);
    const named = own(creature.items, ammo);
    const round = loadOf(creature, weapon, named);
    if (named && named.name !== round?.name) throw new Refusal("loadedOtherwise", item);
    const spend = (): void => {
      weapon.loadedWith = round;
      singleOut(play, creature, weapon);
      if (weapon.rounds) weapon.rounds--;
      else if (reloadsInString(weapon, play.tables))
        for (const stack of stacksOf(creature, round).slice(0, 1)) takeFrom(stack);
    };
    return { round, left: roundsAtHand(creature, weapon, round, play.tables), spend };
  }
  if (ammo !== undefined) {
    const round = roundInHand(play, creature, weapon, ammo);
    return { round, left: round.quantity, spend: () => takeFrom(round) };
  }
  if (weapon.calibre) play.forbid("chooseRound", item);
  return { round: null, left: Infinity, spend() {} };
}

import { having } from "../../../shared/events.ts";
import type { Treatment } from "./hospital.ts";

type Goods = { by: string; item: string; count: number; price: number };
/** `shop` is its name, which is public although its keeper may be nowhere in sight. */
type AtShop = { by: string; shop: string; price: number };
type Billed = { treatment: Treatment; count: number; each: number; price: number };

interface Beats {
  buysFrom: AtShop;
  sellsTo: AtShop;
  bought: Goods;
  sold: Goods;
  buys: Goods;
  getsFree: { by: string; item: string };
  pays: { by: string; at: string; price: number };
  isTreated: AtShop & { at: string };
  paysForTreatment: AtShop & { at: string };
  partlyTreated: { by: string };
}

interface Workings {
  billed: Billed;
  billedPart: Billed & { part: string };
}

export type TradeEvents = Beats & Workings;

export const TRADE_ROLES = having<Workings>("working", { billed: 0, billedPart: 0 });

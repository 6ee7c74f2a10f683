import { describe, expect, it } from "vitest";
import { attempt } from "../../../src/rules/reason.ts";
import { alike, giving, held, receive, singleOut, takeFrom } from "../../../src/rules/shared/inventory.ts";
import { BasePlay } from "../../../src/rules/shared/play.ts";

const grenade = (more = {}) => ({ type: "explosive", name: "M67", img: "", quantity: 1, pain: 40, ...more });
const vest = (more = {}) => ({ type: "armor", name: "Vest", img: "", quantity: 1, worn: false, ...more });
const someone = (id, items) => ({ id, creature: { name: id, team: "", hidden: false, room: "", items } });

function playing(force = false) {
  let made = 0;
  return new BasePlay({ creatures: {}, rooms: {}, house: {} }, { dice: undefined, newId: () => `new${++made}`, force });
}

describe("the inventory", () => {
  it("holds items alike whatever their number and picture, but not if a figure or the name differs", () => {
    expect(alike(grenade({ quantity: 0, img: "icons/grenade.svg" }), grenade({ quantity: 3 }))).toBe(true);
    expect(alike(grenade(), grenade({ pain: 41 }))).toBe(false);
    expect(alike(grenade(), grenade({ name: "F1" }))).toBe(false);
  });

  it("keeps an empty stack, and fills it again under the same id", () => {
    const { creature } = someone("a", { m67: grenade({ quantity: 2, img: "icons/grenade.svg" }) });
    takeFrom(creature.items.m67, 2);
    receive(playing(), creature, grenade());
    receive(playing(), creature, grenade({ quantity: 2 }));
    expect(creature.items).toEqual({ m67: grenade({ quantity: 3, img: "icons/grenade.svg" }) });
  });

  it("starts a new stack beside what is worn, or is as large as a stack can be", () => {
    const play = playing();
    const { creature } = someone("a", { vest: vest({ worn: true }), m67: grenade({ quantity: 1_000_000 }) });
    receive(play, creature, vest());
    receive(play, creature, grenade());
    expect(Object.keys(creature.items)).toEqual(["vest", "m67", "new1", "new2"]);
  });

  it("singles out the one that is worn, and leaves the rest packed", () => {
    const { creature } = someone("a", { vest: vest({ worn: true, quantity: 3 }) });
    singleOut(playing(), creature, creature.items.vest);
    expect(creature.items).toEqual({ vest: vest({ worn: true }), new1: vest({ quantity: 2 }) });
  });

  it("moves a gift onto the receiver's stack", () => {
    const [giver, receiver] = [someone("a", { x: grenade({ quantity: 4 }) }), someone("b", { y: grenade() })];
    expect(giving(playing(), giver, receiver, { with: "x", count: 3 })()).toEqual({
      by: "a",
      at: "b",
      item: "M67",
      count: 3,
    });
    expect([giver.creature.items.x.quantity, receiver.creature.items.y.quantity]).toEqual([1, 4]);
  });

  it("makes nothing under an override", () => {
    const play = playing(true);
    const [giver, receiver] = [someone("a", { none: grenade({ quantity: 0 }), one: vest() }), someone("b", {})];
    expect(takeFrom(held(play, giver.creature, "none")).quantity).toBe(0);
    expect(attempt(() => giving(play, giver, receiver, { with: "none" })).reason.code).toBe("cannotPart");
    expect(attempt(() => giving(play, giver, receiver, { with: "one", count: 2 })).reason.code).toBe("notThatMany");
  });
});

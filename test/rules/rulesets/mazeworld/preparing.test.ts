import { range } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { classic } from "../../../../src/rules/rulesets/mazeworld-classic/index.ts";
import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { playScenario } from "../../../../src/rules/scenario.ts";
import { STRANGER, viewFor } from "../../../../src/rules/view.ts";
import * as old from "../mazeworld-classic/game.ts";
import * as current from "./game.ts";

const { act, laid, told } = current;
const coin = { type: "item", name: "Coin", quantity: 3 };
const treasure = (more = {}) => ({ do: "place-item", item: coin, side: 1, as: "t", hidden: true, ...more });
const search = (roll, by = "a") => act("search", by, { dice: { search: roll } });
const pieces = [
  { name: "Crate", hp: 40 },
  { name: "Desk", hp: 36 },
];
const hall = (more = {}) => ({ do: "furnish-room", room: "hall", name: "Hall", preparing: true, ...more });
const onwards = (more = {}) => ({ do: "move-party", at: ["a", "b"], room: "hall", ...more });

describe.each([
  ["mazeworld", mazeworld, current],
  ["mazeworld-classic", classic, old],
])("in %s", (_, rules, { play, refused, ITEMS }) => {
  const c4 = { ...ITEMS.c4, name: "C4" };
  const charge = (more = {}) => ({ do: "place-device", item: c4, side: 3, as: "d", hidden: true, ...more });
  const stranger = viewFor(STRANGER, rules, () => false);
  const heard = ({ events }) => told(rules, stranger.events(events));

  describe("a search", () => {
    it("finds every hidden device and treasure on 8, with Agility", () => {
      const found = play([charge(), treasure(), search(7)], { a: { agility: 1 } });
      expect([found.room.devices.d.hidden, found.room.dropped.t.hidden]).toEqual([false, false]);
      expect(heard(found)).toMatch(/finds C4 on Side 3.*finds Coin on Side 1/s);
      expect(play([charge(), search(7)]).room.devices.d.hidden).toBe(true);
      expect(play([charge(), search(7)], { house: { searchScore: 7 } }).room.devices.d.hidden).toBe(false);
    });

    it("that fails looks to a player just like that of an empty room", () => {
      for (const roll of range(2, 8)) {
        const [full, empty] = [play([charge(), treasure(), search(roll)]), play(search(roll))];
        expect(stranger.events(full.events)).toEqual(stranger.events(empty.events));
        expect(stranger.encounter(full.encounter)).toEqual(stranger.encounter(empty.encounter));
        expect(full.rolls).toEqual(empty.rolls);
        expect(full.story).toContain("Things still hidden: 2");
      }
      expect(heard(play(search(12)))).toContain("a finds nothing");
    });

    it("takes the turn in combat, and outside it can be tried again only after a turn", () => {
      expect(refused([search(2), search(12)])).toBe("alreadyActed");
      expect(refused([search(2), search(12)], { calm: true })).toBe("searchedAlready");
      const later = play([charge(), search(2), search(2, "b"), { do: "pass" }, search(12)], { calm: true });
      expect(later.room.devices.d.hidden).toBe(false);
      expect(refused(search(12), { a: { blind: 2 } })).toBe("searchBlind");
    });

    it("plays in a scenario, which exports the room's treasure and notes", () => {
      const scenario = {
        rules: rules.id,
        creatures: { a: { side: 1 } },
        notes: "Damp",
        dropped: { coin: { side: 1, item: coin, hidden: true } },
      };
      const steps = [search(8), { do: "end-turn" }, act("pick-up", "a", { thing: "coin" })];
      expect(playScenario({ ...scenario, steps }).outcome.creatures.a.carries).toEqual({ Coin: 3 });
      const { notes, dropped } = scenario;
      expect(rules.scenario.write(playScenario(scenario).encounter, "room")).toMatchObject({ notes, dropped });
    });
  });

  it("keeps a room's notes and hidden treasure from players", () => {
    const { encounter, events } = play([{ do: "edit-room", room: "room", notes: "Secret" }, treasure()]);
    expect(encounter.rooms.room.notes).toBe("Secret");
    expect(JSON.stringify([stranger.encounter(encounter), stranger.events(events)])).not.toMatch(/Secret|Coin/);
    expect(stranger.mayName(["t"], encounter)).toBe(false);
    expect(heard(play([treasure(), { do: "hide-item", thing: "t", hidden: false }]))).toContain("Coin is spotted");
  });

  it("moves a device to another room with its settings, unseen", () => {
    const before = play(charge()).room.devices.d;
    const moved = play([charge(), hall(), { do: "move-thing", thing: "d", room: "hall", side: 2 }]);
    expect([moved.room.devices, moved.encounter.rooms.hall.devices]).toEqual([{}, { d: { ...before, side: 2 } }]);
    expect(heard(moved)).toBe("");
  });

  it("rolls each Side's cover at the house's chance", () => {
    const dice = { "cover-chance": [50, 51, 1, 100], "cover-piece": ["Desk", "Crate"] };
    const { room } = play({ do: "roll-cover", from: pieces, dice }, { cover: { 2: { hp: 9 } } });
    expect(Object.values(room.sides).map(({ cover }) => cover?.hp)).toEqual([36, undefined, 40, undefined]);
    expect(refused({ do: "roll-cover", dice })).toBe("noCoverToDraw");
  });

  it("copies a room's cover, devices, treasure and notes, but not its creatures, Regions or detonators", () => {
    const paired = { do: "edit-device", device: "d", pair: { holder: "a", detonator: "detonator" } };
    const edit = { do: "edit-room", room: "room", notes: "Damp", areas: { whole: "floor" } };
    const steps = [charge(), paired, treasure(), edit, { do: "copy-room", from: "room", room: "copy", name: "Copy" }];
    const { encounter, room } = play(steps, { cover: { 2: { hp: 9 } } });
    const { copy } = encounter.rooms;
    expect(copy).toMatchObject({
      name: "Copy",
      notes: "Damp",
      preparing: true,
      sides: room.sides,
      areas: { whole: "" },
    });
    expect(room.devices.d.channel).not.toBe("");
    expect(Object.values(copy.devices)).toEqual([{ ...room.devices.d, channel: "" }]);
    expect(Object.values(copy.dropped)).toEqual([room.dropped.t]);
    expect(Object.keys({ ...room.devices, ...copy.devices, ...room.dropped, ...copy.dropped })).toHaveLength(4);
    expect(Object.values(encounter.creatures).map((each) => each.room)).not.toContain("copy");
  });

  it("takes a corpse away, and its belongings go to the floor, to an heir, or with it", () => {
    const setup = { items: { coin }, z: { slain: true, money: 7, carries: { coin: 3 } } };
    const after = (more) => {
      const { room, encounter } = play({ do: "take-away", at: ["z"], ...more }, setup);
      const { z, y } = encounter.creatures;
      const floor = Object.values(room.dropped).map(({ side, item }) => [side, item.quantity]);
      return [z.room, Object.keys(z.items), floor, Object.values(y.items).map(({ quantity }) => quantity), y.money];
    };
    expect(after({ leave: true })).toEqual(["", [], [[2, 3]], [], 0]);
    expect(after({ heir: "y" })).toEqual(["", [], [], [3], 7]);
    expect(after({}).slice(2)).toEqual([[], [], 0]);
    expect(refused({ do: "take-away", at: ["z"], heir: "z" }, setup)).toBe("noTarget");
  });

  it("moves the party on into a room that it discovers, by a Side with no trap, and leaves the dead", () => {
    const furnished = hall({ devices: [{ item: c4, side: 1, hidden: true }], cover: { sides: [3], from: pieces } });
    const moved = play([furnished, onwards({ at: ["a", "b", "z"] })], { b: { pain: 120 }, z: { slain: true } });
    const { rooms, creatures } = moved.encounter;
    expect(rooms.hall).toMatchObject({ preparing: false, unknown: false });
    expect(["a", "b", "z"].map((id) => `${creatures[id].room} ${creatures[id].side}`)).toEqual([
      "hall 2",
      "hall 2",
      "room 2",
    ]);
    expect(heard(moved)).toMatch(/Hall is discovered.*a enters Hall by Side 2.*z is dead/s);
    expect(heard(moved)).not.toContain("C4");
    expect(refused([hall(), onwards({ at: ["z"] })], { z: { slain: true } })).toBe("noParty");
  });
});

describe("mines", () => {
  const { play, refused, ITEMS } = current;

  it("go off under a party that is brought in by their Side", () => {
    const { a, story } = play([
      hall({ entrance: 3, devices: [{ item: ITEMS.mine, side: 3, hidden: true }] }),
      onwards(),
    ]);
    expect([a.side, a.pain > 0]).toEqual([3, true]);
    expect(story).toContain("Hall is discovered");
  });

  it("keep their facing when moved, and turn round if moved to the Side that they faced", () => {
    const steps = (more) => [laid("claymore", 3, { facing: 1 }), { do: "move-thing", thing: "d", ...more }];
    expect(play(steps({ side: 4 })).room.devices.d).toMatchObject({ side: 4, facing: 1 });
    expect(play(steps({ side: 1 })).room.devices.d).toMatchObject({ side: 1, facing: 3 });
    expect(refused(steps({ side: 2, facing: 2 }))).toBe("chooseFacing");
  });
});

import { beforeAll, describe, expect, it } from "vitest";
import { useArena } from "../../robustness/arena.ts";
import {
  CASTS,
  DECLARING,
  FOES,
  FRIEND,
  HERO,
  id,
  MAZEWORLD,
  ROOM,
  sampledCasts,
  SCENE,
} from "../../robustness/cast.ts";
import { automatedAnimations } from "./fakes.ts";
import { pressOn } from "../../support/cards.ts";

const arena = useArena({ seats: ["gm", "player1"] });
beforeAll(async () => {
  for (const seat of ["gm", "player1"]) await arena.client(seat).evaluate(automatedAnimations);
});

const FORT_DOLE = CASTS.find((cast) => cast.id === "fort-dole");

/** What has been played since the last call. */
const played = () => arena.top("animations.splice(0).map(({ from, item, targets }) => [from, item, ...targets])");
const lastMessage = async () => (await arena.cards()).at(-1);
const click = async (button) => {
  await pressOn(await arena.lastCard("gm"), button);
  await arena.settled();
};
const nameOf = (cast) => cast.actors[0].items.find(({ _id }) => _id === cast.grenadeId).name;

describe("Automated Animations", () => {
  it.each(CASTS)("plays the last grenade of $id once, from its thrower at its target", async (cast) => {
    await arena.stage(cast);
    await arena.edit(`${HERO}.Item.${cast.grenadeId}`, { "system.quantity": 1 });
    await arena.run("gm", `token("Friend").object.setTarget(true)`);
    await arena.play("player1", cast.toss());

    expect(await played()).toEqual([["Hero", nameOf(cast), "Foe 2"]]);
    expect(await lastMessage()).toMatchObject({
      speaker: { alias: "Hero", actor: id("Hero"), token: id("Hero"), scene: SCENE },
      flags: {
        mazeworld: { itemUuid: `${HERO}.Item.${cast.grenadeId}`, tokenUuid: `Scene.${SCENE}.Token.${id("Hero")}` },
      },
    });
    await click("undo");
    expect([await arena.grenades(), await played()]).toEqual([1, []]);
  });

  it.each(DECLARING)("plays an action declared in $id when the round ends, and not on a rewind", async (cast) => {
    await arena.stage(cast);
    await arena.set("turns", "declare");
    await arena.play("player1", cast.toss());
    expect(await played()).toEqual([]);
    await arena.toRound(2);
    expect(await played()).toEqual([["Hero", nameOf(cast), "Foe 2"]]);

    await arena.toRound(1);
    await (await arena.seat("gm")).click(".mw-confirm [data-action=yes]");
    await arena.settled();
    expect([await arena.standing(), await played()]).toEqual([[], []]);
  });

  it("plays a proposed card when it is applied, and a redone one once more", async () => {
    await arena.stage(MAZEWORLD);
    await arena.set("waitForApply", true);
    await arena.play("player1", MAZEWORLD.toss());
    expect(await played()).toEqual([]);
    await click("apply");
    expect(await played()).toEqual([["Hero", "M67", "Foe 2"]]);

    await click("redo");
    await arena.confirm("gm", { target: "Foe 3" });
    expect(await played()).toEqual([["Hero", "M67", "Foe 3"]]);
  });

  it("plays a throw at a place on those whom it catches, and a gift not at all", async () => {
    await arena.stage(MAZEWORLD, { combat: false });
    await arena.play("player1", { do: "give", by: HERO, with: MAZEWORLD.grenadeId, at: FRIEND, count: 1 });
    expect([(await lastMessage()).speaker.token, await played()]).toEqual([id("Hero"), []]);

    await arena.run("gm", `await token("Foe 1").update({ hidden: true })`);
    await arena.play("player1", MAZEWORLD.toss({ at: undefined, side: 2 }));
    expect(await played()).toEqual([["Hero", "M67", "Foe 2", "Foe 3"]]);
  });

  it("plays a shot from an unlinked token, and nothing for one that a wall hides", async () => {
    await arena.stage(FORT_DOLE, { combat: false });
    const gun = FORT_DOLE.actors[2].items.find(({ system }) => system.held && system.range === "ranged");
    await arena.play("gm", { do: "shoot", by: FOES[0], at: HERO });
    expect(await played()).toEqual([["Foe 1", gun.name, "Hero"]]);

    await click("undo");
    await arena.run("gm", `await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [500, 0, 500, 2000] }])`);
    await arena.play("gm", { do: "shoot", by: FOES[0], at: FOES[2] });
    const { system, speaker, flags } = await lastMessage();
    expect([system.state, speaker.token, flags, await played()]).toEqual(["applied", null, {}, []]);
  });

  it("is told nothing of a device that is planted in a room that the players have not found", async () => {
    await arena.stage(MAZEWORLD, { combat: false });
    const charge = { _id: id("Charge"), name: "Charge", type: "mazeworldExplosive" };
    const system = { delivery: "planted", modes: ["pressure"] };
    await arena.run("gm", `await Item.create(argument, { parent: actor("Foe 1"), keepId: true })`, {
      ...charge,
      system,
    });
    await arena.play("gm", { do: "edit-room", room: ROOM, preparing: true });
    await arena.play("gm", { do: "plant", by: FOES[0], with: charge._id, side: 2 });
    const { system: card, speaker, flags } = await lastMessage();
    expect([card.command.do, speaker.token, flags, await played()]).toEqual(["plant", null, {}, []]);
  });

  it.each(sampledCasts())("is told nothing of a hidden thrower or a private card in $id", async (cast) => {
    const nothing = { speaker: { actor: null, token: null, scene: null }, flags: {} };
    const named = async () => {
      const { speaker, flags } = await lastMessage();
      return { speaker: { ...speaker, alias: undefined }, flags };
    };
    await arena.stage(cast, { combat: false });
    for (const mode of ["gm", "blind", "self"]) {
      await arena.post("player1", arena.playing(cast.toss(), { mode }));
      expect(await named()).toEqual(nothing);
      await click("undo");
    }
    await arena.run("gm", `await token("Hero").update({ hidden: true })`);
    await arena.play("gm", cast.toss());
    expect([(await arena.standing()).length, await named(), await played()]).toEqual([1, nothing, []]);
  });

  it("is not aimed at a hidden target, and plays once for a GM with two tabs", async () => {
    await arena.stage(MAZEWORLD);
    await (await arena.connect("gm")).evaluate(automatedAnimations);
    await arena.edit(FOES[1].replace(/\.Actor.*/, ""), { hidden: true });
    await arena.play("gm", MAZEWORLD.toss());
    expect(await played()).toEqual([["Hero", "M67"]]);
    await arena.disconnect("gm#2");
  });
});

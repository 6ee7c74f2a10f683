/** MazeWorld's ready fight, played to its end by the rules' own suggestions for both sides. */
import { countBy, range } from "es-toolkit";
import { expect, it } from "vitest";
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { countingIds, resolve } from "../../src/rules/resolve.ts";
import { canAct } from "../../src/rules/rulesets/mazeworld/body.ts";
import { mazeworld } from "../../src/rules/rulesets/mazeworld/index.ts";
import { parse } from "../../src/rules/schema.ts";
import { viewFor } from "../../src/rules/view.ts";
import { documentsIn, itemOf, sideAt } from "./built.ts";

const MOST_ROUNDS = 10;

const [scene] = documentsIn("mazeworld-scenes");

function start() {
  const creatures = scene.tokens.map((token) => {
    const { name, actorId, actorLink, disposition, flags } = token;
    const { system, items } = documentsIn("mazeworld-creatures").find(({ _id }) => _id === actorId);
    const place = { room: "room", side: sideAt(scene, token), hidden: false };
    const carried = Object.fromEntries(items.map((item) => [item.name, itemOf(item)]));
    const creature = { ...system, ...flags?.mazeworld.figures, ...place, name, items: carried };
    return [actorLink ? `Actor.${actorId}` : name, { ...creature, team: String(disposition), npc: !actorLink }];
  });
  const room = { ...scene.flags.mazeworld.rooms.mazeworld.first, fight: { id: "fight", round: 1 } };
  const house = parse(mazeworld.house, {});
  return structuredClone({ creatures: Object.fromEntries(creatures), rooms: { room }, house });
}

/** `order` is `heroes` or `enemies`, who then act first in each round, or `declared`. */
function playReadyFight(seed: number, order: string) {
  const { tactics, turns } = mazeworld;
  const [random, newId] = [seededRandom(seed), countingIds()];
  let encounter = start();
  const events = [];
  const play = (command) => {
    const result = resolve(mazeworld, encounter, parse(mazeworld.command, command), { dice: new Dice(random), newId });
    events.push(...result.events);
    encounter = result.after;
  };
  const standing = (npc) =>
    Object.keys(encounter.creatures).filter(
      (id) => encounter.creatures[id].npc === npc && canAct(encounter.creatures[id]),
    );
  let rounds = 0;
  for (; rounds < MOST_ROUNDS && standing(true).length && standing(false).length; rounds++) {
    for (const npc of [order === "enemies", order !== "enemies"])
      for (const id of standing(npc))
        for (const command of tactics.plan(encounter, id).commands)
          play(order === "declared" ? turns.declare(encounter, command) : command);
    for (const command of [...turns.declared(encounter, ["room"], []), turns.end(["room"])]) play(command);
  }
  return {
    rounds,
    won: !standing(true).length && standing(false).length > 0,
    causes: events.filter(({ type }) => type === "detonated").map(({ cause }) => cause),
  };
}

it("sets two player characters against six bandits and two beasts", () => {
  const cast = countBy(scene.tokens, (token) => `${token.name.replace(/ \d$/, "")} on ${sideAt(scene, token)}`);
  expect(cast).toEqual({
    "Grenadier on 1": 1,
    "Sapper on 1": 1,
    "Bandit on 2": 5,
    "Bandit on 3": 1,
    "Wolf on 4": 1,
    "Giant scorpion on 4": 1,
  });
  for (const token of scene.tokens) {
    const player = sideAt(scene, token) === 1;
    expect(token).toMatchObject({ actorLink: player, disposition: player ? 1 : -1 });
  }
});

it.each(["heroes", "enemies", "declared"])(
  "is usually won in two or three rounds, with a throw, a mine and a timer: %s",
  (order) => {
    const fights = range(30).map((seed) => playReadyFight(seed, order));
    const share = (holds) => fights.filter(holds).length / fights.length;
    expect(share(({ won }) => won)).toBeGreaterThan(0.8);
    expect(share(({ rounds }) => rounds === 2 || rounds === 3)).toBeGreaterThan(0.6);
    for (const cause of ["impact", "tripped", "timer"])
      expect(
        share(({ causes }) => causes.includes(cause)),
        cause,
      ).toBeGreaterThan(0.5);
  },
);

it.each([
  ["Sapper", ["mine", "charge"]],
  ["Grenadier", ["charge"]],
])("shows the %s's player only the devices that it knows of", (name, known) => {
  const encounter = start();
  const player = { gm: false, observes: (id) => encounter.creatures[id]?.name === name };
  const { devices } = viewFor(player, mazeworld, () => false).encounter(encounter).rooms.room;
  expect(Object.keys(devices)).toEqual(known);
});

/** MazeWorld's ready fight, played to its end by the rules' own suggestions for both sides. */
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { countingIds, resolve } from "../../src/rules/resolve.ts";
import { canAct } from "../../src/rules/rulesets/mazeworld/body.ts";
import { mazeworld } from "../../src/rules/rulesets/mazeworld/index.ts";
import { parse } from "../../src/rules/schema.ts";
import { documentsIn, itemOf, sideAt } from "./built.ts";

const MOST_ROUNDS = 10;

export const [scene] = documentsIn("mazeworld-scenes");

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
export function playReadyFight(seed: number, order: string) {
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
  const heroes = Object.values(encounter.creatures).filter(({ npc }) => !npc);
  return {
    rounds,
    won: !standing(true).length && standing(false).length > 0,
    survivors: heroes.filter((hero) => mazeworld.stateOf(hero) !== "dead").length,
    explosions: events.filter(({ type }) => type === "detonated"),
  };
}

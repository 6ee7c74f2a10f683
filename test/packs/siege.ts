/** Plays Fort Dole's ready siege through the rules: the team of `siege-team.ts` against the rules' own suggestions. */
import { mapValues, range, sortBy } from "es-toolkit";
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { unlessRefused } from "../../src/rules/reason.ts";
import { countingIds, resolve } from "../../src/rules/resolve.ts";
import { isAwake } from "../../src/rules/rulesets/fort-dole/body.ts";
import { fortDole as rules } from "../../src/rules/rulesets/fort-dole/index.ts";
import { initiativeOf } from "../../src/rules/rulesets/fort-dole/order.ts";
import { parse } from "../../src/rules/schema.ts";
import { documentsIn, itemOf } from "./built.ts";
import { teamOf } from "./siege-team.ts";

const MOST_TURNS = 30;
const [LOCKED, FREE] = [2, ["move", "surprise", "rescue"]];

export const ROUTES = {
  office: ["OfficeDoor000001", "NorthDoor0000001", "BoilerDoor000001", "WorkshopDoor0001"],
  staff: ["StaffDoor0000001", "SouthDoor0000001", "BoilerDoor000001", "WorkshopDoor0001"],
  workshopFirst: ["OfficeDoor000001", "NorthDoor0000001", "WorkshopDoor0001", "BoilerDoor000001"],
};

const scene = documentsIn("fort-dole-scenes").find(({ thumb }) => thumb.includes("siege"));

function start() {
  const metres = (...pixels) => pixels.map((each) => each / scene.grid.size);
  const creatures = scene.tokens.map(({ _id, name, actorId, actorLink, disposition, delta, x, y }) => {
    const { system, items } = documentsIn("fort-dole-creatures").find((actor) => actor._id === actorId);
    const position = [...metres(x, y).map((each) => each + 0.5), 0];
    const carried = Object.fromEntries(items.map((item) => [item.name, itemOf(item)]));
    const standing = { name, team: String(disposition), npc: !actorLink, hidden: false, room: "room", position };
    const id = actorLink ? name : `Scene.${scene._id}.Token.${_id}.Actor.${actorId}`;
    return [
      id,
      { ...parse(rules.creature, { ...system, ...delta.system }), ...standing, footprint: [1, 1], items: carried },
    ];
  });
  const walls = scene.walls.map(({ _id, c, door, ds }) => [
    _id,
    { from: metres(c[0], c[1]), to: metres(c[2], c[3]), door: !!door, open: false, locked: ds === LOCKED },
  ]);
  const figures = parse(rules.room, scene.flags.mazeworld.rooms["fort-dole"].first);
  const room = { ...figures, walls: Object.fromEntries(walls), fight: { id: "fight", round: 1 } };
  return structuredClone({ creatures: Object.fromEntries(creatures), rooms: { room }, house: parse(rules.house, {}) });
}

/** The GM accepts each change of morale that a card offers. An officer `hesitates` away that percentage of actions. */
export function playSiege(seed: number, { route = "office", careful = true, hesitates = 0 } = {}) {
  const [random, newId] = [seededRandom(seed), countingIds()];
  let encounter = start();
  const room = () => encounter.rooms.room;
  const wishesOf = teamOf({ doors: ROUTES[route], careful });

  function play(command) {
    const { after, events } = resolve(rules, encounter, parse(rules.command, command), {
      dice: new Dice(random),
      newId,
    });
    encounter = after;
    for (const { type, command: offered } of events) if (type === "offer" && offered.do === "morale") play(offered);
    return events;
  }
  function act(by) {
    const isOfficer = encounter.creatures[by].role === "officer";
    if (isOfficer && random(1, 100) <= hesitates) return;
    const wishes = isOfficer ? wishesOf(encounter, by) : rules.tactics.plan(encounter, by).commands.slice(0, 1);
    for (const wish of wishes) if (unlessRefused(() => play({ ...wish, by }))) return wish.do;
  }

  const standing = (role) => Object.values(encounter.creatures).filter((each) => each.role === role && isAwake(each));
  const objectives = () => rules.scenario.outcome(encounter, []).objectives;
  let [turns, bombTurn] = [0, undefined];
  const goesOn = (states) => states.includes("open") && !states.includes("failed");
  while (turns < MOST_TURNS && standing("officer").length && goesOn(Object.values(objectives()))) {
    turns++;
    for (const _half of range(2)) {
      const order = Object.entries(encounter.creatures).map(([id, each]) => [
        id,
        initiativeOf(each) - (random(1, 20) + each.attributes.reflexes) / 100,
      ]);
      for (const [by] of sortBy(order, [([, rank]) => rank]))
        for (let tries = 0; tries < 3 && isAwake(encounter.creatures[by]) && FREE.includes(act(by)); tries++);
    }
    play(rules.turns.end(["room"]));
    room().fight = { id: "fight", round: turns + 1 };
    if (room().traps.TimeBomb00000001.state === "defused") bombTurn ??= turns;
  }
  const { briefing } = room();
  const debriefing = play({ do: "debrief", room: "room" });
  return {
    turns,
    bombTurn,
    briefing,
    objectives: objectives(),
    won: Object.values(objectives()).every((state) => state === "met"),
    traps: mapValues(room().traps, ({ state, found, timer: left }) => ({ state, found, left })),
    officersDown: 5 - standing("officer").length,
    debriefing,
  };
}

import { findKey, uniqBy } from "es-toolkit";
import { isCharacter, isPattern } from "../../../models/actor-kinds.ts";
import { figuresOf } from "../../../models/figures.ts";
import { creatureRules } from "../../../models/piles.ts";
import { diceFor } from "../../../referee/playing/steps.ts";
import { compendiumDocuments } from "../../../referee/reading/compendiums.ts";
import { actorOf } from "../../../referee/reading/placement.ts";
import { roomId } from "../../../referee/reading/rooms.ts";
import { Refusal } from "../../../rules/reason.ts";
import { hasLoot } from "../../../rules/rulesets/mazeworld/actions/looting.ts";
import { isDead } from "../../../rules/rulesets/mazeworld/body.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { type Journey, MOST_ROOMS, rollEncounter, ROUTES } from "../../../rules/rulesets/mazeworld/journey.ts";
import { inCombat, isDiscovered } from "../../../rules/rulesets/mazeworld/room.ts";
import { own } from "../../../rules/schema.ts";
import { creaturesIn, idsOf, roomIn } from "../../actions/fields.ts";
import type { Form, Values } from "../../forms/form.ts";
import { importedAs, inWorld } from "../../panel/add-creatures.ts";
import type { Forms } from "./button-places.ts";
import { partyFor, warned } from "./day-forms.ts";
import { type Input, needRoom, present, type Situation } from "./form-fields.ts";
import { bandOf, sideForFoes } from "./panel-creatures.ts";
import { partyIn } from "./party-forms.ts";
import { sceneOf } from "./room-forms.ts";

/* The GM's forms for a journey. One room of the scene stands for each of its rooms in turn. */

const journeyIn = ({ encounter }: Situation): Journey | null => encounter.world?.journey ?? null;

function needJourney(here: Situation): Journey {
  const journey = journeyIn(here);
  if (!journey) throw new Refusal("noJourney");
  return journey;
}

/** The journey's room if it is on this scene, else the party's, else the one that is shown. */
export function onTheRoad(here: Situation): Situation {
  const [, walker] = partyIn(here).find(([, each]) => !isDead(each)) ?? [];
  const room = [journeyIn(here)?.room, walker?.room].find((id) => own(here.encounter.rooms, id));
  return { ...here, room: room ?? here.room };
}

const isAhead = (here: Situation): boolean => !!roomIn(here) && !isDiscovered(needRoom(here));

const travels = (creature: Creature, id: string): boolean =>
  !isDead(creature) && (isCharacter(actorOf(id)) || bandOf(creature) === "friends");

/** In words, what clearing the room would lose that someone may still want. */
function leftBehindIn(here: Situation): string[] {
  const { devices, dropped } = needRoom(here);
  const matters = (each: Creature, id: string): boolean => !isDead(each) || hasLoot(each) || isCharacter(actorOf(id));
  return [
    ...creaturesIn(here, (each, id) => !travels(each, id) && matters(each, id)).map(([, { name }]) => name),
    ...[...Object.values(dropped), ...Object.values(devices)].map(({ item }) => item.name),
  ];
}

/** With no scene, or with a room of the GM's own making shown, it only counts. */
function askNextRoom(form: Form, shown: Situation): Input<"next-room"> {
  const { localizer } = shown;
  const journey = needJourney(shown);
  const here = onTheRoad(shown);
  if (!roomIn(here) || (isAhead(shown) && shown.room !== here.room)) return { do: "next-room" };
  const at = idsOf(creaturesIn(here, travels));
  const left = leftBehindIn(here);
  if (here.room !== journey.room) {
    const isLivedIn = creaturesIn(here, (each, id) => !isDead(each) && !travels(each, id)).length > 0;
    if (form.flag("keepRoom", isLivedIn)) {
      const room = roomId(sceneOf(here), foundry.utils.randomID(8));
      return { do: "next-room", room, name: localizer.say("Travel.road"), at };
    }
    form.note(localizer.say("Travel.reused", { room: needRoom(here).name }));
  }
  if (left.length) form.note(localizer.say("Travel.leftBehind", { names: localizer.list(left) }), "warning");
  return { do: "next-room", room: here.room, at };
}

/** Rolls among the world's creatures and the compendium's. The world's stands for the compendium's of that name. */
async function rollCreatures(here: Situation): Promise<Values> {
  const { rules } = here;
  const { route } = needJourney(here);
  needRoom(here);
  const world = game.actors.filter((actor) => creatureRules(actor) === rules);
  const compendium = (await compendiumDocuments(rules, "creatures", Actor)).filter((actor) => !importedAs(actor));
  const patterns = uniqBy([...world, ...compendium].filter(isPattern), ({ name }) => name);
  // The wiki meets a playable species only with an occupation, which gives it its gear.
  const rated = patterns.flatMap((actor) => {
    const { threat, traitPoints } = figuresOf(actor);
    return traitPoints ? [] : { actor, threat: Number(threat) };
  });
  const met = rollEncounter(diceFor().dice, route, rated);
  const actor = met && (await inWorld(met.actor));
  if (!actor) throw new Refusal("nothingToMeet");
  return { at: Array<string>(met.count).fill(actor.uuid), threat: met.threat };
}

function askArrival(form: Form, here: Situation, skip: boolean): Input<"arrive"> {
  const journey = journeyIn(here);
  const { all, at } = partyFor(form, here);
  if (!at.length) throw new Refusal("noParty");
  const count = journey ? journey.rooms - journey.passed : 0;
  const waiting = partyIn(here).some(([, { room, escaped }]) => escaped && room === journey?.room);
  const room = findKey(here.encounter.rooms, (each, id) => waiting && id === journey?.room && !isDiscovered(each));
  const command = { do: "arrive" as const, at, skip, room };
  if (skip) warned(form, all, at, command);
  if (skip || count > 0) form.note(here.localizer.say(skip ? "Travel.skip" : "Travel.early", { count }), "warning");
  return command;
}

const isUnderWay = (here: Situation): boolean => !!journeyIn(here) && !inCombat(roomIn(here));

const hasRoomsLeft = (here: Situation): boolean =>
  isUnderWay(here) && needJourney(here).passed < needJourney(here).rooms;

const isEmpty = (here: Situation): boolean => !present(here, (each, id) => !travels(each, id)).length;

/** The ids of the GM's buttons that come next on a journey. `won` is whether no foe in the room can act. */
export function stepsOfJourney(here: Situation, won: boolean): string[] {
  if (!journeyIn(here)) return [];
  if (isAhead(here)) return isEmpty(here) ? ["fill-room", "bringParty", "next-room"] : ["bringParty", "addCreatures"];
  if (isAhead(onTheRoad(here))) return ["move-party"];
  return [...(won ? [] : ["startCombat"]), "lootRoom", hasRoomsLeft(here) ? "next-room" : "arrive"];
}

/** The same button in the Battlespace and in the Campaign window. */
function both(order: number, test: (here: Situation) => boolean) {
  const button = (here: Situation) => test(here) && { order };
  return { gmPlay: button, travel: button };
}

export const TRAVEL_FORMS = {
  "set-out": {
    icon: "route",
    gm: true,
    buttons: { travel: (here) => (journeyIn(here) ? { order: 60, label: "editJourney", icon: "pen" } : { order: 10 }) },
    ask(form, here) {
      const journey = journeyIn(here);
      const route = form.oneOf("route", ROUTES, journey?.route);
      const usual = here.encounter.house.routeRooms[route];
      form.note(here.localizer.say(`Travel.about.${route}`));
      if (!journey) {
        const rooms = form.optionalNumber("length", { min: 1, max: MOST_ROOMS, placeholder: String(usual) });
        return { do: "set-out", route, rooms };
      }
      const rooms = form.number("length", journey.rooms, { min: 1, max: MOST_ROOMS });
      return { do: "set-out", route, rooms, passed: form.number("passed", journey.passed, { min: 0, max: rooms }) };
    },
  },
  "next-room": { icon: "door-open", gm: true, harmless: true, buttons: both(12, hasRoomsLeft), ask: askNextRoom },
  "fill-room": {
    icon: "dice",
    gm: true,
    buttons: both(14, (here) => isUnderWay(here) && !!roomIn(here)),
    prepare: rollCreatures,
    ask: (form, here) => ({
      do: "fill-room",
      at: form.given<string[]>("at") ?? [],
      threat: form.given<number>("threat") ?? 1,
      room: here.room,
      side: sideForFoes(here) ?? 1,
      hidden: isAhead(here),
    }),
  },
  detour: {
    icon: "signs-post",
    gm: true,
    buttons: { travel: (here) => !!journeyIn(here) && { order: 30 } },
    ask(form) {
      const sign = form.oneOf("way", ["shortcut", "detour"]) === "shortcut" ? -1 : 1;
      return { do: "detour", rooms: sign * form.number("roomCount", 1, { min: 1, max: MOST_ROOMS }) };
    },
  },
  arrive: {
    icon: "city",
    gm: true,
    buttons: {
      travel: (here) => isUnderWay(here) && { order: hasRoomsLeft(here) ? 40 : 10 },
      gmPlay: (here) => isUnderWay(here) && !hasRoomsLeft(here) && { order: 12 },
    },
    ask: (form, here) => askArrival(form, here, false),
  },
  skipTrip: {
    icon: "forward-fast",
    sends: "arrive",
    gm: true,
    buttons: { travel: { order: 50 } },
    ask: (form, here) => askArrival(form, here, true),
  },
} satisfies Forms;

import { sortBy } from "es-toolkit";
import { isAwake, isDead, isOfficer } from "../../rules/fort-dole/body.ts";
import type { Creature } from "../../rules/fort-dole/creature.ts";
import type { Item } from "../../rules/fort-dole/items.ts";
import { type Encounter, middleOf, type Room } from "../../rules/fort-dole/room.ts";
import { Refusal } from "../../rules/reason.ts";
import type { Wall } from "../../rules/rule-set.ts";
import { own } from "../../rules/schema.ts";
import { distanceBetween, distanceTo, type Point, wallsBetween } from "../../rules/shared/map.ts";
import { actorIn } from "../actions/situation.ts";
import type { ActionForm, Situation } from "../face.ts";
import type { Form, Option } from "../forms/form.ts";

/* What a user knows of the raid, and the questions that several forms ask. */

export type Here = Situation<Encounter>;
export type Forms = Record<string, ActionForm<Encounter>>;
export type Test = (creature: Creature, id: string) => boolean;

export const roomIn = ({ encounter, room }: Pick<Here, "encounter" | "room">): Room | undefined =>
  own(encounter.rooms, room);

/** The GM knows the whole map. A player knows what some officer has in sight, so no list tells what is behind a door. */
export function sightOf(here: Pick<Here, "encounter" | "room">, gm: boolean): (point: Point) => boolean {
  const team = Object.values(here.encounter.creatures).filter((each) => each.room === here.room && isOfficer(each));
  const walls = roomIn(here)?.walls;
  return (point) => gm || team.some(({ position }) => !wallsBetween(walls, position, point).length);
}

/** Those on the map whom the user knows of and who pass a test, by name. */
export function present(here: Here, test: Test = () => true): [string, Creature][] {
  const { encounter, view, targets } = here;
  const inSight = sightOf(here, view.gm);
  const known = Object.entries(encounter.creatures).filter(
    ([id, each]) =>
      each.room === here.room &&
      test(each, id) &&
      (view.observes(id) || targets.includes(id) || inSight(each.position)),
  );
  return sortBy(known, [([, { name }]) => name]);
}

export function atRange({ voice }: Here, name: string, metres: number | undefined): string {
  return metres === undefined ? name : voice.say("Dialog.atRange", { name, metres: Math.round(metres * 10) / 10 });
}

/** The living, other than the actor. Those of the other side come first, then those in a clear line, then the nearest. */
export function others(here: Here, test: Test = () => true): Option[] {
  const { creature: actor, by } = here;
  const found = present(here, (each, id) => id !== by && !isDead(each) && test(each, id)).map(([value, each]) => {
    const metres = actor && distanceBetween(actor, each);
    const ally = !!actor && isOfficer(actor) === isOfficer(each);
    const walled = !!actor && wallsBetween(roomIn(here)?.walls, actor.position, each.position).length > 0;
    return { value, label: atRange(here, each.name, metres), ally, walled, metres };
  });
  return sortBy(found, ["ally", "walled", "metres"]).map(({ value, label }) => ({ value, label }));
}

export function askTarget(form: Form, here: Here, test?: Test): string {
  const at = form.select("at", others(here, test), here.targets[0]);
  if (!at) throw new Refusal("nobodyThere");
  return at;
}

/** With no field where the action was started from a creature's row. */
export function quickTarget(form: Form, here: Here, test?: Test): string {
  return form.given("at") ?? askTarget(form, here, test);
}

export function askTeam(form: Form, here: Here, all: boolean, test: Test = () => true): string[] {
  const team = others(here, (each, id) => isOfficer(each) && isAwake(each) && test(each, id));
  return team.length ? form.checks("helpers", team, all ? team.map(({ value }) => value) : []) : [];
}

export const askModifier = (form: Form): number => form.number("modifier", 0, { min: -100, max: 100 });

export function labelled({ voice }: Here, field: string, values: readonly string[]): Option[] {
  return values.map((value) => ({ value, label: voice.label(field, value) }));
}

/** What the actor carries that passes a test, with what is in hand first. */
export function itemsOf(here: Here, test: (item: Item) => boolean): Option[] {
  const items = Object.entries(actorIn(here).items).filter(([, item]) => item.quantity && test(item));
  return sortBy(items, [([, { held }]) => !held]).map(([value, { name }]) => ({ value, label: name }));
}

export function askItem(form: Form, here: Here, test: (item: Item) => boolean = () => true): string {
  const id = form.choose("with", itemsOf(here, test));
  if (!id) throw new Refusal("nothingForIt", { name: actorIn(here).name });
  return id;
}

export interface Door {
  id: string;
  wall: Wall;
  name: string;
}

/** A door that the GM has not named goes by its number on the map. */
export function doorsIn(here: Pick<Here, "encounter" | "room" | "voice">, gm: boolean): Door[] {
  const room = roomIn(here);
  const inSight = sightOf(here, gm);
  return Object.entries(room?.walls ?? {})
    .filter(([, wall]) => wall.door)
    .map(([id, wall], index) => {
      const name = own(room?.barriers ?? {}, id)?.name || here.voice.say("Panel.door", { number: index + 1 });
      return { id, wall, name };
    })
    .filter(({ wall }) => inSight(middleOf(wall)));
}

export function askDoor(form: Form, here: Here): string {
  const creature = actorIn(here);
  const shut = doorsIn(here, here.view.gm).filter(({ wall }) => !wall.open);
  const near = shut.map((door) => ({ ...door, metres: distanceTo(creature, middleOf(door.wall)) }));
  const options = sortBy(near, ["metres"]).map(({ id, name, metres }) => ({
    value: id,
    label: atRange(here, name, metres),
  }));
  const door = form.select("door", options);
  if (!door) throw new Refusal("noDoor");
  return door;
}

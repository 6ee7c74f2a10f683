import { sortBy } from "es-toolkit";
import { isAwake, isDead, isOfficer, resists } from "../../../rules/rulesets/fort-dole/body.ts";
import type { CommandInput } from "../../../rules/rulesets/fort-dole/commands.ts";
import type { Creature } from "../../../rules/rulesets/fort-dole/creature.ts";
import { isSupposed } from "../../../rules/rulesets/fort-dole/foresight.ts";
import type { Item } from "../../../rules/rulesets/fort-dole/items.ts";
import { POINT_BLANK } from "../../../rules/rulesets/fort-dole/ranges.ts";
import type { Encounter } from "../../../rules/rulesets/fort-dole/room.ts";
import { openHalves } from "../../../rules/rulesets/fort-dole/turn.ts";
import { Refusal } from "../../../rules/reason.ts";
import type { Wall } from "../../../rules/rule-set.ts";
import { toTenths } from "../../../rules/scale.ts";
import { own } from "../../../rules/schema.ts";
import { turnOf } from "../../../rules/shared/clock.ts";
import {
  distanceBetween,
  distanceTo,
  doorwayFor,
  middlesOf,
  standsAt,
  wallsBetween,
} from "../../../rules/shared/map.ts";
import { creaturesIn, idsOf, nameOptions, roomIn } from "../../actions/fields.ts";
import { actorIn } from "../../actions/situation.ts";
import type { Situation as AnySituation } from "../../rule-set-ui.ts";
import type { Form, Option } from "../../forms/form.ts";

/* What a user knows of the raid, and the questions that several forms ask. */

export type Situation = AnySituation<Encounter>;

/** A command as it is written, before its defaults are filled in. */
export type Input<D extends CommandInput["do"]> = Extract<CommandInput, { do: D }>;

export type Test = (creature: Creature, id: string) => boolean;

export function atRange({ localizer }: Situation, name: string, metres: number | undefined): string {
  return metres === undefined ? name : localizer.say("Dialog.atRange", { name, metres: toTenths(metres) });
}

/**
 * The living, other than the actor. They are sorted by the first `likely` test that they pass, then opponents before
 * allies, then those in a clear line before those behind walls, then by distance.
 */
export function others(here: Situation, test: Test = () => true, likely: Test[] = []): Option[] {
  const { creature: actor, by } = here;
  const found = creaturesIn(here, (each, id) => id !== by && !isDead(each) && test(each, id)).map(([value, each]) => {
    const metres = actor && distanceBetween(actor, each);
    const ally = !!actor && isOfficer(actor) === isOfficer(each);
    const walled = !!actor && wallsBetween(roomIn(here), actor.position, each.position).length > 0;
    const need = [...likely, () => true].findIndex((passes) => passes(each, value));
    return { value, label: atRange(here, each.name, metres), need, ally, walled, metres };
  });
  return sortBy(found, ["need", "ally", "walled", "metres"]).map(({ value, label }) => ({ value, label }));
}

/** An opponent of the actor's who is still in the fight. */
export function fighting(here: Situation): Test {
  return (each) => (isOfficer(actorIn(here)) ? resists(each) : isOfficer(each) && isAwake(each));
}

export function askTarget(form: Form, here: Situation, test?: Test, likely = [fighting(here)]): string {
  const at = form.select("at", others(here, test, likely), here.targets[0]);
  if (!at) throw new Refusal("nobodyThere");
  return at;
}

/** Like `askTarget`, but with no field if the action was started from a creature's row. */
export function quickTarget(form: Form, here: Situation, test?: Test, likely?: Test[]): string {
  return form.given("at") ?? askTarget(form, here, test, likely);
}

/** The officers who could help. Those who pass `usual` are ticked. */
export function askTeam(form: Form, here: Situation, test: Test, usual: Test = () => false): string[] {
  const able: Test = (each, id) => isOfficer(each) && isAwake(each) && test(each, id);
  const team = others(here, able);
  const ticked = idsOf(creaturesIn(here, usual));
  return team.length ? form.checks("helpers", team, ticked) : [];
}

export const askModifier = (form: Form): number => form.number("modifier", 0, { min: -100, max: 100 });

/** The dash is ticked where the target could not be reached without it. */
export function askDash(form: Form, here: Situation, at: string): boolean {
  const creature = actorIn(here);
  const target = own(here.encounter.creatures, at);
  const turn = turnOf(roomIn(here));
  const apart = !!turn && !!target && distanceBetween(creature, target) > POINT_BLANK;
  return (apart || here.redoing) && form.flag("dash", openHalves(turn, creature)[0] === 1);
}

/** What the actor carries that passes a test, with what is in hand first. */
export function itemsOf(here: Situation, test: (item: Item) => boolean): Option[] {
  const items = Object.entries(actorIn(here).items).filter(
    ([id, item]) => item.quantity && !isSupposed(id) && test(item),
  );
  return nameOptions(sortBy(items, [([, { held }]) => !held]));
}

export function askItem(
  form: Form,
  here: Situation,
  test: (item: Item) => boolean = () => true,
  initial?: string,
): string {
  const id = form.choose("with", itemsOf(here, test), initial);
  if (!id) throw new Refusal("nothingForIt", { name: actorIn(here).name });
  return id;
}

export interface Door {
  id: string;
  wall: Wall;
  name: string;
}

/** An unnamed door is numbered among those that the user sees, since a gap in the numbers would give others away. */
export function doorsIn(here: Pick<Situation, "encounter" | "room" | "localizer" | "view">): Door[] {
  const room = roomIn(here);
  return Object.entries(room?.walls ?? {})
    .filter(([, wall]) => wall.door && middlesOf(room, wall).some((middle) => here.view.inSight(here.room, middle)))
    .map(([id, wall], index) => {
      const name = own(room?.barriers ?? {}, id)?.name || here.localizer.say("Panel.door", { number: index + 1 });
      return { id, wall, name };
    });
}

export function askDoor(form: Form, here: Situation): string {
  const creature = actorIn(here);
  const shut = doorsIn(here).filter(({ wall }) => !wall.open);
  const near = shut.map((door) => ({
    ...door,
    elsewhere: !standsAt(roomIn(here), door.wall, creature.position),
    metres: distanceTo(creature, doorwayFor(roomIn(here), door.wall, creature.position)),
  }));
  const options = sortBy(near, ["elsewhere", "metres"]).map(({ id, name, metres }) => ({
    value: id,
    label: atRange(here, name, metres),
  }));
  // A door that was clicked stays the choice, even out of sight or open, so that the rules say why it cannot be used.
  const given = form.given("door");
  if (given && !options.some(({ value }) => value === given))
    options.push({ value: given, label: here.localizer.say("Ask.door") });
  const door = form.select("door", options);
  if (!door) throw new Refusal("noDoor");
  return door;
}

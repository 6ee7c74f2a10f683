import { sortBy } from "es-toolkit";
import { unlessRefused } from "../../reason.ts";
import { planningTools } from "../../resolve.ts";
import { own } from "../../schema.ts";
import { readAction, storeAction } from "../../shared/dispatch.ts";
import { speedOf } from "./actions/attack.ts";
import { performAction, planAction, planIfPossible } from "./actions/index.ts";
import { type Plan, speedOfWeight } from "./actions/plan.ts";
import { Action, type Command, type CommandOf, isAction } from "./commands.ts";
import type { Creature } from "./creature.ts";
import type { Edition } from "./edition.ts";
import { carried } from "./gear.ts";
import type { House } from "./house.ts";
import { Play } from "./play.ts";
import { type Encounter, inCombat } from "./room.ts";
import { speedFor } from "./stats.ts";

export interface Declaration {
  by: string;
  speed: number;
}

/** What kind of action this would be, whatever the rules forbid. Planning rolls and changes nothing. */
function planOf(edition: Edition, encounter: Encounter, action: Action): Plan | undefined {
  const play = new Play(edition, encounter, { ...planningTools(), force: true });
  return unlessRefused(() => planAction(play, action));
}

/** Nothing, if it has declared nothing or its declaration cannot be read. */
export function declaredAction(by: string, { declared }: Creature): Action | undefined {
  return declared ? readAction(Action, declared, by) : undefined;
}

/** In combat every action but a free one waits for the turn to be resolved. */
export function asDeclaration(encounter: Encounter, command: Command, edition: Edition): Command | undefined {
  if (!isAction(command)) return undefined;
  const rooms = [encounter.creatures[command.by]?.room, "room" in command ? command.room : undefined];
  if (
    !rooms.some((room) => inCombat(encounter.rooms[room ?? ""])) ||
    planOf(edition, encounter, command)?.kind === "free"
  )
    return undefined;
  return { do: "declare", by: command.by, action: command };
}

/** Lowest Initiative Speed first. Ties go in the GM's order, and then as the creatures are listed. */
export function declarationsIn(encounter: Encounter, rooms: string[], ties: string[], edition: Edition): Declaration[] {
  const declarations = Object.entries(encounter.creatures).flatMap(([by, creature]) => {
    const action = declaredAction(by, creature);
    const entering = action && "room" in action ? action.room : undefined;
    if (!creature.declared || !rooms.some((room) => room === creature.room || room === entering)) return [];
    // A player's copy of the encounter lacks the ready room that they are walking into.
    if (entering && !own(encounter.rooms, entering)) return [{ by, speed: 0 }];
    const plan = action && planOf(edition, encounter, action);
    // What cannot be done as things stand goes last, by when it may have become possible.
    if (!plan) return [{ by, speed: Infinity }];
    const { kind, speed = 0 } = plan;
    return [{ by, speed: kind === "combat" ? speedFor(creature, speed, encounter.house) : speed }];
  });
  return sortBy(declarations, ["speed", ({ by }) => (ties.includes(by) ? ties.indexOf(by) : ties.length)]);
}

export function declare(play: Play, { by, action }: CommandOf<"declare">): void {
  const { creature } = play.someone(by);
  if (action) planAction(play, { ...action, by });
  creature.declared = action ? storeAction(action) : "";
}

export function actAsDeclared(play: Play, { by }: CommandOf<"act">): void {
  const { creature } = play.someone(by);
  const action = declaredAction(by, creature);
  if (creature.declared && !action) play.tell({ type: "passedOver", who: by });
  creature.declared = "";
  const plan = action && planIfPossible(play, action);
  if (action && plan) performAction(play, action, plan);
}

/** For the combat tracker: the speed of its quickest attack. */
export function initiativeOf(creature: Creature, house: House): number {
  const speeds = [
    ...carried(creature, "weapon").map(([, weapon]) => speedOf(weapon, house)),
    ...carried(creature, "explosive").flatMap(([, { delivery, weight }]) =>
      delivery === "fired" ? [] : [speedOfWeight({ house }, weight)],
    ),
  ];
  return speeds.length ? speedFor(creature, Math.min(...speeds), house) : 0;
}

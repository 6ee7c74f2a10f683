import { compact, once } from "es-toolkit";
import { unlessRefused } from "../../reason.ts";
import { planningTools } from "../../resolve.ts";
import { LIMITS, own } from "../../schema.ts";
import { turnOf } from "../../shared/clock.ts";
import { distanceBetween, type Point } from "../../shared/map.ts";
import { type Mind, tacticsOf } from "../../shared/tactics.ts";
import type { Motive } from "../../tactics.ts";
import { planAction } from "./actions/index.ts";
import { wallsTo } from "./actions/plan.ts";
import { custodyOf, isAwake, isDead, isOfficer } from "./body.ts";
import { type Action, type Command, isAction } from "./commands.ts";
import { type Creature, HALVES } from "./creature.ts";
import { declaredAction } from "./declarations.ts";
import { foreseen, isSupposed } from "./foresight.ts";
import { roundsIn } from "./gear.ts";
import { fragmentsOf, type Item } from "./items.ts";
import { Play } from "./play.ts";
import { POINT_BLANK } from "./ranges.ts";
import type { Encounter } from "./room.ts";
import { endangers, harmLeftIn } from "./tactics-harm.ts";
import { choreWith, type Setting, turnWith } from "./tactics-turn.ts";
import { wouldTrip } from "./tactics-traps.ts";
import { actionsLeft } from "./turn.ts";

/** Each attack is laid out action by action, so in a crowd only the nearest few foes are weighed. */
const MOST_WEIGHED = 8;

function idleness({ rooms }: Encounter, creature: Creature): Motive | undefined {
  const room = own(rooms, creature.room);
  if (!room || !isAwake(creature) || creature.heavyStun) return "cannotAct";
  if (creature.role === "civilian") return "bystander";
  if (custodyOf(creature)) return "restrained";
  return actionsLeft(turnOf(room), creature) > creature.declared.length ? undefined : "done";
}

/** Officers leave a suspect alone who is down or in custody. */
function areOpposed(creature: Creature, other: Creature): boolean {
  if (!isOfficer(creature)) return creature.role === "suspect" && isOfficer(other);
  return other.role === "suspect" && isAwake(other) && !custodyOf(other);
}

/** Where a command would bring its actor. */
function destinationOf({ creatures }: Encounter, command: Command): Point | undefined {
  if (command.do === "melee" || command.do === "arrest") return own(creatures, command.at)?.position;
  return command.do === "dash" || command.do === "move" ? command.to : undefined;
}

/** In a fight, only what is in a hand or a holster can be used at once. With no item, it is a fist. */
function powerOf(item: Item | undefined, fighting: boolean): number {
  if (!item) return Number.EPSILON;
  if (!item.quantity || (fighting && !item.held && item.slot !== "holster")) return 0;
  if (item.type === "explosive") return 1 + item.blast + item.wave + fragmentsOf(item.fragments).damage;
  if (item.type !== "weapon" || item.unready || (item.magazine && !roundsIn(item))) return 0;
  return 1 + item.damage + (item.held ? LIMITS.figure : 0);
}

function mindOf(given: Encounter, by: string, planned: readonly Command[]): Mind<Command> {
  const declaring = own(given.creatures, by)?.declared.length;
  const encounter = declaring ? foreseen(given, by, undefined, () => false) : given;
  const play = new Play(encounter, planningTools());
  const { creature } = play.someone(by);
  const present = play.everyone((each) => each !== creature && each.room === creature.room && !isDead(each));
  const seen = present.filter(
    ({ creature: other }) =>
      !creature.blind &&
      areOpposed(creature, other) &&
      !other.hidden &&
      !other.inCover &&
      !wallsTo(play, creature, other.position),
  );
  /** Those who must not be hit, where they stand and where they are going. */
  const spared = once((): Creature[] => [
    ...present.flatMap(({ creature: other }) =>
      areOpposed(creature, other)
        ? []
        : [other, ...(other.heading?.to ? [{ ...other, position: other.heading.to }] : [])],
    ),
    ...planned.flatMap((command) => {
      const position = destinationOf(encounter, command);
      const ally = own(encounter.creatures, "by" in command ? command.by : undefined);
      return ally && position ? [{ ...ally, position }] : [];
    }),
  ]);
  function isSafe(then: Play, action: Action): boolean {
    const { creature: actor } = then.someone(by);
    const position = destinationOf(encounter, action);
    if (wouldTrip(play, actor, action)) return false;
    const isThere =
      position && action.do === "melee" && distanceBetween(actor, { position, footprint: [] }) <= POINT_BLANK;
    if (position) return isThere || !planned.some((command) => endangers(play, command, { ...actor, position }));
    return ![actor, ...spared()].some((each) => endangers(then, action, each));
  }
  const setting: Setting = { encounter, by, foes: seen.map((each) => each.creature), isSafe };
  const arms = Object.entries(creature.items).flatMap(([id, item]) =>
    item.quantity && !isSupposed(id) && (item.type === "weapon" || (item.type === "explosive" && !item.breaching))
      ? id
      : [],
  );
  const nearest = seen
    .map(({ id, creature: other }) => ({ id, metres: distanceBetween(creature, other), left: harmLeftIn(other) }))
    .toSorted((one, other) => Number(!one.left) - Number(!other.left) || one.metres - other.metres);
  return {
    idle: idleness(given, given.creatures[by] as Creature),
    last: creature.lastAttack,
    seen: nearest.map(({ id, left }) => ({ id, foe: true, left })),
    mostWeighed: MOST_WEIGHED,
    unseeing: creature.blind ? "blind" : "seesNobody",
    arms: [...arms, ""],
    attack: (item, at, shots) => (own(encounter.creatures, at) ? turnWith(setting, item, at, shots) : undefined),
    power: (id) => powerOf(own(creature.items, id), !!play.turnOf(creature)),
    accepts: (command) =>
      isAction(command) && !!unlessRefused(() => planAction(play, command)) && isSafe(play, command),
    urgent: [],
    chores: () => compact(arms.map((id) => choreWith(setting, id))),
    waiting: [],
  };
}

export const tactics = tacticsOf<Encounter, Command>({
  attacks: ["shoot", "melee", "throw"],
  hasYetToAct: (encounter, creature) => !idleness(encounter, creature),
  harmLeftIn,
  declaredBy: (id, creature) => HALVES.flatMap((half) => declaredAction(id, creature, half) ?? []),
  undeclared: { declared: [] },
  mindOf,
  areAllies: (one, other) => one.role === other.role,
});

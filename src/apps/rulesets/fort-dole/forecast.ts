import { clamp, difference, groupBy, uniq } from "es-toolkit";
import { planAction } from "../../../rules/rulesets/fort-dole/actions/index.ts";
import { resists } from "../../../rules/rulesets/fort-dole/body.ts";
import { type Command, type CommandOf, isAction } from "../../../rules/rulesets/fort-dole/commands.ts";
import { HALVES } from "../../../rules/rulesets/fort-dole/creature.ts";
import type { Event } from "../../../rules/rulesets/fort-dole/events.ts";
import { foreseen, luckyTools } from "../../../rules/rulesets/fort-dole/foresight.ts";
import { joined } from "../../../rules/rulesets/fort-dole/order.ts";
import { Play } from "../../../rules/rulesets/fort-dole/play.ts";
import type { Encounter } from "../../../rules/rulesets/fort-dole/room.ts";
import { declaredAction, halfToDeclare } from "../../../rules/rulesets/fort-dole/declarations.ts";
import { spentIn } from "../../../rules/rulesets/fort-dole/turn.ts";
import { isArmed } from "../../../rules/rulesets/fort-dole/trap.ts";
import { Refusal } from "../../../rules/reason.ts";
import { own } from "../../../rules/schema.ts";
import { turnOf } from "../../../rules/shared/clock.ts";
import { laidIn } from "../../../rules/shared/devices.ts";
import { difficultyOf } from "../../../text/rulesets/fort-dole/index.ts";
import { sumOf } from "../../../text/terms.ts";
import { creaturesIn, idsOf, roomIn } from "../../actions/fields.ts";
import { rehearse } from "../../actions/situation.ts";
import type { Note } from "../../forms/form.ts";
import { fighting, type Situation } from "./form-fields.ts";

const EXPLOSION_TAGS = ["blast", "wave", "inReach"];

/** Only what is certain shows as 0 or 100. */
function percent(chance: number): number {
  const rounded = Math.round(chance * 100);
  return Math.abs(chance * 100 - rounded) < 1e-9 ? rounded : clamp(rounded, 1, 99);
}

function warning({ localizer, encounter }: Situation, key: string, ids: (string | undefined)[]): Note[] {
  const names = uniq(ids).flatMap((id) => own(encounter.creatures, id)?.name ?? []);
  return names.length
    ? [{ level: "warning", text: localizer.say(`Warning.${key}`, { names: localizer.list(names) }) }]
    : [];
}

const tagged = (events: Event[], ...kinds: string[]): (string | undefined)[] =>
  events.flatMap((event) => (event.type === "tag" && kinds.includes(event.kind) ? [event.who] : []));

/** What the actor's d20 must show, and the sum behind that, if this user may know the difficulty. */
function checkIn(
  { localizer, by }: Situation,
  events: Event[],
  against?: string,
): { needed: number; detail: string } | undefined {
  const index = events.findIndex(
    (event) => event.type === "roll" && event.who === by && (!against || event.about === against),
  );
  const [roll, difficulty] = index < 0 ? [] : events.slice(index);
  if (roll?.type !== "roll" || difficulty?.type !== "difficulty") return undefined;
  const blanks = { bonuses: sumOf(localizer, roll.terms, true), sum: difficultyOf(localizer, difficulty) };
  return { needed: difficulty.total - (roll.total - roll.die), detail: localizer.say("Dialog.working", blanks) };
}

/** The target is only hit by what those before it in the line of fire let through. */
function shotForecast(here: Situation, command: CommandOf<"shoot">, events: Event[]): Note[] {
  const { localizer, encounter } = here;
  const { at } = command;
  const chances = planAction(new Play(encounter, luckyTools()), command).chances?.() ?? new Map<string, number>();
  const inLine = [...chances].filter(([id, chance]) => id !== at && chance);
  const risks = inLine.map(([id, chance]) =>
    localizer.say("Dialog.risk", { name: own(encounter.creatures, id)?.name ?? "", chance: percent(chance) }),
  );
  const target = own(encounter.creatures, at);
  const text = localizer.say("Dialog.chanceToHit", { chance: percent(chances.get(at) ?? 0) });
  const detail = checkIn(here, events, at)?.detail;
  return [
    { level: "chance", text, ...(detail && { detail }) },
    ...warning(here, "inLine", idsOf(inLine)).map((note) => ({ ...note, detail: risks.join(" ") })),
    ...warning(here, "noThreat", target && !fighting(here)(target, at) ? [at] : []),
  ];
}

function checkForecast(here: Situation, command: Command, events: Event[]): Note[] {
  const check = checkIn(here, events);
  if (!check) return [];
  const hopeless =
    command.do === "door" && events.some((event) => event.type === "happens" && event.kind === "doorHolds");
  const chance = hopeless ? 0 : clamp(21 - check.needed - Number(command.do === "arrest"), 0, 20) * 5;
  return [{ level: "chance", text: here.localizer.say("Dialog.chance", { chance }), detail: check.detail }];
}

/** The command, with the allies who have declared the same arrest joined in as its helpers. */
function together(here: Situation, command: Command): Command {
  const { creature, encounter, view, by } = here;
  const play = new Play(encounter, luckyTools());
  const half = creature && halfToDeclare(play.turnOf(creature), creature);
  const team = idsOf(creaturesIn(here, (_, id) => id !== by && view.observes(id)));
  return half && isAction(command) ? joined(play, { ...command }, team, half) : command;
}

/** Whether the actor has the bonus of a long aim, or has declared actions that would earn it. */
function countsOnAim(here: Situation): boolean {
  const turn = turnOf(roomIn(here));
  return [here.creature, afterDeclared(here).creature].some(
    (creature) => creature && ((creature.aim?.actions ?? 0) > 1 || spentIn(turn, creature).pace === "steady"),
  );
}

const passesTime = (command: Command): boolean => command.do === "end-turn" || command.do === "pass-time";

/** Names the known traps that a command would set off. A move in combat does so at the turn's end. */
function trapWarning(here: Situation, command: Command): Note[] {
  const { localizer } = here;
  const armed = laidIn(here.room, roomIn(here)?.traps ?? {}).filter(({ device }) => isArmed(device));
  if (!armed.length || !(isAction(command) || passesTime(command))) return [];
  const played = rehearse<Encounter, Event>(here, command, { attack: 20, check: 20 }, command.do === "move");
  if (played instanceof Refusal) return [];
  const sprung = armed.filter(({ id, room }) => played.after.rooms[room]?.traps[id]?.state === "exploded");
  const inHand = creaturesIn(here, (_, id) => here.view.observes(id))
    .flatMap(([id, creature]) => HALVES.map((half) => declaredAction(id, creature, half)))
    .flatMap((action) => (action?.do === "defuse" ? action.thing : []));
  const byWarning = groupBy(sprung, ({ id }): string => (inHand.includes(id) ? "maySetOff" : "setsOff"));
  return Object.entries(byWarning).map(([key, traps]) => ({
    level: "warning",
    text: localizer.say(`Warning.${key}`, { names: localizer.list(traps.map(({ device }) => device.item.name)) }),
  }));
}

export function forecast(command: Command, here: Situation): Note[] {
  const rehearsed = (attack: number): Event[] => {
    const played = rehearse<Encounter, Event>(here, together(here, command), { attack, check: 20 });
    return played instanceof Refusal ? [] : here.view.events(played.events).filter((event) => event.type !== "glimpse");
  };
  // A shot is rehearsed as a miss, which passes everyone in its line. Anything else is rehearsed as a success.
  if (command.do === "shoot")
    return [
      ...shotForecast(here, command, rehearsed(1)),
      ...warning(
        here,
        "spent",
        tagged(rehearsed(20), "spent").filter((id) => id === command.at),
      ),
    ];
  const events = rehearsed(20);
  const caught = tagged(events, ...EXPLOSION_TAGS);
  const bystanders = caught.filter((id) => {
    const creature = own(here.encounter.creatures, id);
    return creature && !resists(creature);
  });
  return [
    ...checkForecast(here, command, events),
    ...trapWarning(here, command),
    ...warning(here, "inReach", bystanders),
    ...warning(here, "spoilsAim", command.do === "move" && countsOnAim(here) ? [here.by] : []),
    ...warning(here, "bleedsOut", passesTime(command) ? difference(tagged(events, "dead"), caught) : []),
  ];
}

/** The situation in which the actor's next declaration would be played. */
export function afterDeclared(here: Situation, action?: string): Situation {
  const encounter = foreseen(here.encounter, here.by, action, (id) => here.view.observes(id));
  return { ...here, encounter, creature: own(encounter.creatures, here.by) };
}

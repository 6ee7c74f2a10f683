import type { Event, Why } from "../../../rules/rulesets/mazeworld/events.ts";
import { type Encounter, sideOf } from "../../../rules/rulesets/mazeworld/room.ts";
import { Refusal } from "../../../rules/reason.ts";
import type { Command, Step } from "../../../rules/rule-set.ts";
import { rehearse } from "../../actions/situation.ts";
import type { Note } from "../../forms/form.ts";
import { isDeclaring } from "../../turns.ts";
import { chancesOf } from "./chances.ts";
import type { Situation } from "./form-fields.ts";
import { declarationText } from "./condition.ts";
import { whenPlayed, knownOrder } from "./foresight.ts";

/** The dice with which an action does the most harm to its own actor. */
const WORST: Step["dice"] = { attack: 11, agility: 2, dodge: 2, race: "device" };
const HARMFUL: Why[] = [
  "target",
  "splash",
  "struck",
  "shrapnel",
  "projectiles",
  "alight",
  "blinded",
  "covered",
  "shielded",
];

/** Warns of gas, or a mine about to be primed, on the Side where the command would leave the actor. */
function lingeringDangers(here: Situation, after: Encounter, events: Event[]): string[] {
  const { localizer, by, creature: before } = here;
  const creature = after.creatures[by];
  const room = creature && after.rooms[creature.room];
  if (!creature || !room || creature.escaped) return [];
  const { clouds } = sideOf(room, creature.side);
  const arrives = creature.side !== before?.side || creature.room !== before.room;
  const gassed = (["tear-gas", "chlorine"] as const).filter(
    (gas) =>
      clouds[gas] &&
      (arrives || events.some((event) => event.type === "cloud" && event.gas === gas && event.side === creature.side)),
  );
  const hasty = events.filter((event) => event.type === "placed" && event.turns === 1 && event.side === creature.side);
  return [
    ...gassed.map((gas) => localizer.say("Warning.gas", { name: creature.name, gas: localizer.label("gas", gas) })),
    ...hasty.map(() => localizer.say("Warning.race", { name: creature.name })),
  ];
}

/** The attacks, declared for later in the turn, whose blast a move would walk into. */
function inHarmsWay(here: Situation, after: Encounter): string[] {
  const { localizer, by: mover } = here;
  const creature = after.creatures[mover];
  if (!creature || creature.side === here.creature?.side || !isDeclaring()) return [];
  const later = { ...here, encounter: after };
  return knownOrder(later).flatMap(({ by }) => {
    const played = rehearse<Encounter, Event>(later, { do: "act", by }, WORST);
    const events = played instanceof Refusal ? [] : played.events;
    const caught = events.some((event) => event.type === "hit" && event.who === mover && event.why === "splash");
    const blanks = { name: creature.name, side: creature.side, by: after.creatures[by]?.name ?? "" };
    return caught ? localizer.say("Warning.declaredBlast", blanks) : [];
  });
}

/** A dodge, which the chance to hit leaves out, and the declaration that this one would replace. */
function reminders(here: Situation, command: Command, events: Event[]): string[] {
  const { localizer, rules, encounter, by, creature } = here;
  const check = events.find((event) => event.type === "agilityRoll" && "at" in command && event.who === command.at);
  const dodger = encounter.creatures[check?.who ?? ""];
  const replaced = creature?.declared && isDeclaring() && rules.turns.declare(encounter, command);
  return [
    ...(dodger ? [localizer.say("Dialog.dodging", { name: dodger.name })] : []),
    ...(replaced ? [localizer.say("Dialog.replaces", { action: declarationText(here, by, creature) })] : []),
  ];
}

/** The chance to hit, and a warning if the action will hurt its actor. It knows only what the user may know. */
export function forecast(command: Command, now: Situation): Note[] {
  const here = whenPlayed(now, command);
  const { localizer, by, creature } = here;
  const worst = creature && rehearse<Encounter, Event>(here, command, WORST);
  if (!creature || !worst) return [];
  if (worst instanceof Refusal) {
    const text = localizer.say("Warning.overtaken", { cause: localizer.reason(worst.reason) });
    return rehearse(now, command) instanceof Refusal ? [] : [{ level: "warning", text }];
  }
  const { events, after } = worst;
  const hurts = events.some((event) => event.type === "hit" && event.who === by && HARMFUL.includes(event.why));
  const culprits = events.flatMap((event) =>
    event.type === "detonated" && event.device && !event.harmless ? [event.item] : [],
  );
  const item = localizer.list([...new Set(culprits)]);
  const chancy = events.some(({ type }) => type === "race" || type === "approaches");
  const warning = localizer.say(`Warning.${item ? (chancy ? "mayTrip" : "trips") : "ownSide"}`, {
    name: creature.name,
    item,
  });
  const warnings = [...(hurts ? [warning] : []), ...lingeringDangers(here, after, events), ...inHarmsWay(here, after)];
  return [
    ...chancesOf(here, command, events),
    ...reminders(here, command, events).map((text): Note => ({ level: "info", text })),
    ...warnings.map((text): Note => ({ level: "warning", text })),
  ];
}

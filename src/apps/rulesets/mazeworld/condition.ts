import { compact } from "es-toolkit";
import { bleedingSeen } from "../../../rules/rulesets/mazeworld/appearances.ts";
import { bleeding, isBlind, isDead, isFlying, stateOf } from "../../../rules/rulesets/mazeworld/body.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { declaredAction } from "../../../rules/rulesets/mazeworld/declaring.ts";
import { hasNightVision, isGasImmune, raisedShields } from "../../../rules/rulesets/mazeworld/gear.ts";
import { type Device, type Gas, isThisTurn } from "../../../rules/rulesets/mazeworld/room.ts";
import { isRunning } from "../../../rules/rulesets/mazeworld/triggers.ts";
import { own } from "../../../rules/schema.ts";
import type { Localizer } from "../../../text/localizer.ts";
import { countdownText } from "../../devices.ts";
import { type Chip, chipMaker, declaredNames, signChip } from "../../summaries.ts";
import { sideName, type Situation, tablesIn } from "./form-fields.ts";
import { strainChips } from "./vitals.ts";

/** A creature's conditions in words. Figures are given only to a user who may know them. */
export function chipsOf(here: Situation, id: string, creature: Creature, onSheet = false): Chip[] {
  const { localizer } = here;
  const known = here.view.knowsFigures(id);
  const state = stateOf(creature);
  const turns = (count: number): string => localizer.say("Count.turns", { count });
  const chip = chipMaker(localizer);
  const stated = state === "ok" ? [] : [{ id: state, text: localizer.label("state", state) }];
  if (isDead(creature)) return stated;
  const blood = bleeding(creature, tablesIn(here));
  const room = own(here.encounter.rooms, creature.room);
  return [
    ...stated,
    ...chip("burning", creature.burning),
    ...(known ? chip("bleedingBy", blood, { blood }) : signChip(localizer, bleedingSeen(creature))),
    ...strainChips(here, creature, known, onSheet),
    ...chip(known && creature.blind ? "blindFor" : "blind", isBlind(creature), { turns: turns(creature.blind) }),
    ...chip("asleep", creature.asleep),
    ...chip("flying", isFlying(creature)),
    ...chip(creature.stealthed ? "stealthed" : "inCover", creature.inCover),
    ...chip("shielded", raisedShields(creature).length),
    ...chip(
      "carrier",
      Object.values(room?.devices ?? {}).some(({ carried, target }) => carried && target === id),
    ),
    ...chip("dodging", isThisTurn(room, creature.dodged)),
    ...chip("freeMove", isThisTurn(room, creature.freeMove)),
    ...(known
      ? creature.effects.flatMap(({ name, turns: left }) => chip("effect", true, { name, turns: turns(left) }))
      : []),
    ...chip("gasImmune", known && isGasImmune(creature)),
    ...chip("nightVision", known && hasNightVision(creature)),
    ...chip("acted", isThisTurn(room, creature.acted)),
  ];
}

/** What a creature has declared, in a few words. */
export function declarationText(here: Situation, id: string, creature: Creature): string {
  const { localizer, encounter } = here;
  const declared = declaredAction(id, creature);
  if (!declared) return creature.declared ? localizer.say("Panel.unreadable") : "";
  const { action, item, target } = declaredNames(here, creature, declared);
  const fields: {
    do: string;
    at?: string;
    device?: string;
    thing?: string;
    room?: string;
    to?: number;
    side?: number;
  } = declared;
  const { at, device, thing, room, to, side = to } = fields;
  const placed = own(own(encounter.rooms, creature.room)?.devices ?? {}, at ?? device ?? thing);
  const elsewhere =
    room && room !== creature.room && (own(encounter.rooms, room)?.name ?? localizer.say("Known.noRoom"));
  const mark = target ?? placed?.item.name ?? (side && sideName(localizer, side));
  return compact([action, item, elsewhere, mark]).join(" · ");
}

/** It is armed, or about to be. */
export const isSet = ({ state }: Device): boolean => state === "armed" || state === "priming";

export function coverText(localizer: Localizer, { name, hp }: { name: string; hp: number }, strong = false): string {
  return localizer.say(strong ? "Panel.strongCover" : "Panel.cover", {
    name: name || localizer.say("Panel.plainCover"),
    hp,
  });
}

export function cloudText(localizer: Localizer, gas: Gas, turns: number): string {
  const blanks = { gas: localizer.label("gas", gas), turns: localizer.say("Count.turns", { count: turns }) };
  return localizer.say("Panel.cloud", blanks);
}

/** A device's state, with its countdown, its facing and how far it has been defused. */
export function deviceStatus(localizer: Localizer, device: Device): string {
  const { state, mode, timer, facing, defusing, hidden, carried, force } = device;
  const counting = isRunning(device) && timer !== null;
  const words = [
    !isSet(device) && localizer.say(`Device.${state}`),
    counting && countdownText(localizer, timer, mode === "pressure" ? mode : "timed"),
    !counting && state === "armed" && localizer.say(`Device.${mode}`, { facing: facing ?? 0 }),
    carried && localizer.say("Device.carried"),
    state === "armed" && force && localizer.say("Device.power", { power: force.pain * 100 }),
    defusing > 0 && localizer.say("Device.defusing", { done: defusing }),
    hidden && localizer.say("Device.hidden"),
  ];
  return localizer.list(compact(words));
}

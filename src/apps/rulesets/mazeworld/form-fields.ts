import { sortBy } from "es-toolkit";
import { SIDES } from "../../../rules/place.ts";
import { isDead, partName, partState } from "../../../rules/rulesets/mazeworld/body.ts";
import type { CommandInput } from "../../../rules/rulesets/mazeworld/commands.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import type { Explosive, Item, Mode } from "../../../rules/rulesets/mazeworld/items.ts";
import type { Encounter, Room } from "../../../rules/rulesets/mazeworld/room.ts";
import type { EditionRules } from "../../../rules/rulesets/mazeworld/rule-set.ts";
import type { Tables } from "../../../rules/rulesets/mazeworld/tables.ts";
import { Refusal } from "../../../rules/reason.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import { own } from "../../../rules/schema.ts";
import type { Localizer } from "../../../text/localizer.ts";
import { nameOptions, roomIn } from "../../actions/fields.ts";
import { actorIn } from "../../actions/situation.ts";
import type { Situation as AnySituation } from "../../rule-set-ui.ts";
import type { Form, Option } from "../../forms/form.ts";
import { whenPlayed } from "./foresight.ts";

/* The questions that several of MazeWorld's forms ask. */

export type Situation = AnySituation<Encounter>;

/** A command as it is written, before its defaults are filled in. */
export type Input<D extends CommandInput["do"]> = Extract<CommandInput, { do: D }>;

export function tablesIn({
  rules,
  encounter,
}: {
  rules: RuleSet<Encounter>;
  encounter: Pick<Encounter, "house">;
}): Tables {
  return (rules as EditionRules).edition.tables(encounter.house);
}

export function needRoom(here: Situation): Room {
  const room = roomIn(here);
  if (!room) throw new Refusal("roomGone");
  return room;
}

export function roomOptions({ encounter }: Situation): Option[] {
  return nameOptions(Object.entries(encounter.rooms));
}

export function sideName(localizer: Localizer, side: number): string {
  return localizer.say("Mark.side", { side });
}

export function sideOptions({ localizer }: Situation, but?: number): Option[] {
  return SIDES.filter((side) => side !== but).map((side) => ({
    value: String(side),
    label: sideName(localizer, side),
  }));
}

/** Those in the room who pass a test, by Side and then by name. */
export function present(
  here: Situation,
  test: (creature: Creature, id: string) => boolean = () => true,
): [string, Creature][] {
  const found = Object.entries(here.encounter.creatures).filter(
    ([id, each]) => each.room === here.room && !each.escaped && test(each, id),
  );
  return found.sort(
    ([, one], [, other]) => one.side - other.side || one.name.localeCompare(other.name, undefined, { numeric: true }),
  );
}

export function creatureOptions(here: Situation, test?: (creature: Creature, id: string) => boolean): Option[] {
  return present(here, test).map(([value, { name, side }]) => ({
    value,
    label: name,
    group: sideName(here.localizer, side),
  }));
}

export function partOptions(creature: Creature, localizer: Localizer, weakPoints: boolean): Option[] {
  const ids = creature.pool === null ? Object.keys({ ...creature.parts, ...(weakPoints && creature.weakPoints) }) : [];
  return ids.map((value) => ({ value, label: localizer.label("part", partName(creature, value)) }));
}

/** The parts that can be aimed at, each with its HP if the user may know them. */
export function aimOptions({ rules, encounter, localizer, view }: Situation, id: string): Option[] {
  const creature = own(encounter.creatures, id);
  if (!creature) return [];
  const showsHp = view.knowsFigures(id) && ((rules as EditionRules).edition.reserve?.left(creature) ?? null) === null;
  return partOptions(creature, localizer, true).map(({ value, label }) => {
    const part = showsHp ? own(creature.parts, value) : undefined;
    if (!part || partState(part) === "severed") return { value, label };
    return { value, label: localizer.say("Dialog.partHp", { part: label, left: part.hp - part.damage, hp: part.hp }) };
  });
}

/** One of the actor's items. There is a field only if the action was not started from one and there is a choice. */
export function askItem<I extends Item>(
  form: Form,
  here: Situation,
  test: (item: Item) => item is I,
  initial?: (options: Option[]) => string | undefined,
): [id: string, item: I] {
  const { items, name: owner } = actorIn(here);
  const usable = Object.entries(items).filter(([, item]) => item.quantity > 0 && test(item));
  const options = sortBy(nameOptions(usable), ["label"]);
  const given = form.given("with");
  const id = given ?? (options.length ? form.select("with", options, initial?.(options)) : undefined);
  const item = own(items, id);
  if (!id || !item) throw new Refusal(given ? "notCarried" : "nothingForIt", { name: owner });
  return [id, item as I];
}

export interface Aim {
  at?: string;
  side?: number;
}

/** A creature, a device or a Side. It starts from what the action was given, else from the target on the canvas. */
export function askTarget(
  form: Form,
  here: Situation,
  { sides, initial, name = "target" }: { sides: boolean; initial?: string | undefined; name?: string },
): Aim {
  const { localizer, by, redoing } = here;
  if (!roomIn(here) || here.creature?.escaped)
    throw new Refusal(here.creature ? "notInRoom" : "roomGone", { name: here.creature?.name ?? "" });
  const creatures = creatureOptions(here, (creature, id) => id !== by && (redoing || !isDead(creature)));
  const devices = Object.entries(by ? (roomIn(here)?.devices ?? {}) : {});
  const options = SIDES.flatMap((side): Option[] => {
    const group = sideName(localizer, side);
    return [
      ...creatures.filter((option) => option.group === group),
      ...devices
        .filter(([, device]) => device.side === side)
        .map(([value, { item, facing }]) => ({
          value,
          group,
          label: facing ? localizer.say("Dialog.facing", { item: item.name, facing }) : item.name,
        })),
      ...(sides ? [{ value: String(side), label: localizer.say("Dialog.wholeSide", { side }), group }] : []),
    ];
  });
  // A target that was chosen and has gone is not swapped for another unasked.
  const usual = form.isAnswered(name) ? undefined : initial;
  const given = form.given("at") ?? form.given<number>("side") ?? here.targets.find((id) => id !== by);
  const start = (name === "target" ? given : undefined) ?? usual;
  const target = form.selectOrNone(name, localizer.say("Dialog.choose"), options, String(start));
  if (!target) return {};
  return /^\d$/.test(target) ? { side: Number(target) } : { at: target };
}

export function sideAimedAt(here: Situation, { at, side }: Aim): number | undefined {
  return side ?? (own(here.encounter.creatures, at) ?? own(roomIn(here)?.devices ?? {}, at))?.side;
}

/** The mode of a charge or mine, and what that mode needs. */
export function askSetting(
  form: Form,
  here: Situation,
  explosive: Explosive,
  how: { side: number | undefined; thrown?: boolean; primed?: boolean },
): { mode?: Mode; timer?: number; facing?: number } {
  const modes = explosive.modes.filter((mode) => !how.thrown || mode !== "directional");
  const mode = modes.length > 1 ? form.oneOf("mode", modes, undefined, "modes") : modes[0];
  if (mode === "timed") return { mode, timer: form.number("timer", 3, { min: 0, max: 9 }) };
  if (mode === "pressure" && explosive.manualPriming && !how.primed)
    return { mode, timer: form.number("priming", form.given<number>("timer") ?? 2, { min: 1, max: 9 }) };
  if (mode === "directional") form.note(here.localizer.say("Dialog.firesInCombat"));
  if (mode === "directional") return { mode, facing: Number(form.select("facing", sideOptions(here, how.side))) };
  return mode ? { mode } : {};
}

export function askModifier(form: Form): number {
  return form.number("modifier", 0, { min: -20, max: 20 });
}

/** Says who else stands where an explosion will land. */
export function noteBystanders(form: Form, here: Situation, aim: Aim, explosive: Explosive): void {
  const later = whenPlayed(here);
  const side = sideAimedAt(later, aim);
  if (!side || explosive.explosion === "localized") return;
  const { localizer } = here;
  const others = present(later, (creature, id) => creature.side === side && id !== aim.at && !isDead(creature));
  const names = localizer.list(others.map(([, { name }]) => name));
  form.note(localizer.say(others.length ? "Dialog.bystanders" : "Dialog.noBystanders", { side, names }));
}

import { compact, sortBy } from "es-toolkit";
import type { Care, Treatment } from "../../care.ts";
import { own } from "../../schema.ts";
import { canAct, hasBody, isBleeding, stateOf } from "./body.ts";
import type { CommandInput } from "./commands.ts";
import type { Creature } from "./creature.ts";
import { carried, isGasImmune } from "./gear.ts";
import { type Encounter, type Room, sideOf } from "./room.ts";

function breathesGas(creature: Creature, room: Room | undefined): boolean {
  const clouds = room && !creature.escaped ? sideOf(room, creature.side).clouds : undefined;
  return !!clouds && !isGasImmune(creature) && (clouds.chlorine > 0 || (hasBody(creature) && clouds["tear-gas"] > 0));
}

/** The least medicine that closes every wound comes first, and failing that the strongest. */
function dressings(helper: Creature, patient: Creature, by: string, at: string): Treatment<CommandInput>[] {
  const wounds = patient.lightWounds + patient.deepWounds;
  const medicines = carried(helper, "gear").filter(([, { closesWounds }]) => closesWounds > 0);
  return sortBy(medicines, [([, { closesWounds }]) => Math.abs(closesWounds - wounds)]).map(([item, gear]) => ({
    danger: "bleeding",
    command: { do: "use", by, with: item, at },
    item,
    stops: gear.closesWounds >= wounds,
  }));
}

function masks(creature: Creature, by: string): Treatment<CommandInput>[] {
  return carried(creature, "gear")
    .filter(([, { gasImmune, worn, uses }]) => gasImmune && !worn && uses !== 0)
    .map(([item]) => ({ danger: "gas", command: { do: "equip", by, with: item }, item, stops: true }));
}

export const CARE: Care<Encounter, CommandInput> = {
  whyUnable(creature) {
    const state = stateOf(creature);
    const isHelpless = state === "dead" || state === "blacked-out";
    return isHelpless ? { code: `cannotAct.${state}`, data: { name: creature.name } } : undefined;
  },
  dangersTo: (creature, room) =>
    compact([
      hasBody(creature) && creature.burning && "burning",
      breathesGas(creature, room) && "gas",
      hasBody(creature) && creature.effects.some(({ pain }) => pain > 0) && "affliction",
      isBleeding(creature) && "bleeding",
    ]),
  isOut: (creature) => !canAct(creature),
  dangerToBlame: (creature, dangers) => (isBleeding(creature) && creature.blood <= 0 ? "bleeding" : dangers[0]),
  treatments({ creatures }, by, at) {
    const [helper, patient] = [own(creatures, by), own(creatures, at)];
    if (!helper || !patient) return [];
    return [
      { danger: "burning", command: { do: "extinguish", by, at }, stops: true },
      ...dressings(helper, patient, by, at),
      ...(by === at ? masks(helper, by) : []),
    ];
  },
};

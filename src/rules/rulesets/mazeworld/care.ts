import { compact, sortBy } from "es-toolkit";
import type { Care, Treatment } from "../../care.ts";
import { own } from "../../schema.ts";
import { totalOf } from "../../shared/terms.ts";
import { ragTerms } from "./actions/medicine.ts";
import { canAct, hasBody, isBleeding, stateOf } from "./body.ts";
import type { CommandInput } from "./commands.ts";
import type { Creature } from "./creature.ts";
import { carried, isGasImmune } from "./gear.ts";
import type { ItemOf } from "./items.ts";
import { type Encounter, type Room, sideOf } from "./room.ts";
import { diesOfVenom, levelOf } from "./strains.ts";

function breathesGas(creature: Creature, room: Room | undefined): boolean {
  const clouds = room && !creature.escaped ? sideOf(room, creature.side).clouds : undefined;
  return !!clouds && !isGasImmune(creature) && (clouds.chlorine > 0 || (hasBody(creature) && clouds["tear-gas"] > 0));
}

/** The medicine that is nearest to what is needed comes first. A rag may fail, so it comes after what is sure. */
function medicines(helper: Creature, patient: Creature, by: string, at: string): Treatment<CommandInput>[] {
  const wounds = patient.lightWounds + patient.deepWounds;
  const against = (danger: string, needed: number, does: (gear: ItemOf<"gear">) => number, skill = 100) =>
    sortBy(
      carried(helper, "gear").filter(([, gear]) => does(gear) > 0),
      [([, gear]) => Math.abs(does(gear) - needed)],
    ).map(([item, gear]): Treatment<CommandInput> => ({
      danger,
      command: { do: "use", by, with: item, at },
      item,
      stops: does(gear) >= needed,
      skill,
    }));
  const inKits = carried(helper, "gear").flatMap(([item, { holds }]) =>
    holds
      .filter(({ closesWounds }) => closesWounds > 0)
      .map(({ name: content, closesWounds }): Treatment<CommandInput> => ({
        danger: "bleeding",
        command: { do: "use", by, with: item, at, content },
        item,
        content,
        stops: closesWounds >= wounds,
        skill: 100,
      })),
  );
  return [
    ...against("bleeding", wounds, ({ closesWounds }) => closesWounds),
    ...inKits,
    ...against("bleeding", wounds, ({ rag }) => +(rag && patient.lightWounds > 0), totalOf(ragTerms(helper))),
    ...against("venom", patient.venom, ({ removesVenom }) => removesVenom),
  ];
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
      levelOf(creature, "venom") > 0 && "venom",
    ]),
  steady: ["venom"],
  isOut: (creature) => !canAct(creature),
  dangerToBlame(creature, dangers) {
    if (isBleeding(creature) && creature.blood <= 0) return "bleeding";
    return diesOfVenom(creature) ? "venom" : dangers[0];
  },
  treatments({ creatures }, by, at) {
    const [helper, patient] = [own(creatures, by), own(creatures, at)];
    if (!helper || !patient) return [];
    return [
      { danger: "burning", command: { do: "extinguish", by, at }, stops: true },
      ...medicines(helper, patient, by, at),
      ...(by === at ? masks(helper, by) : []),
    ];
  },
};

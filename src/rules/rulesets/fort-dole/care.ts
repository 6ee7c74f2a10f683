import type { Care } from "../../care.ts";
import type { RefusalCode } from "../../reason.ts";
import { own } from "../../schema.ts";
import { awaitsStabilising, bleeding, bleedingOf, hasSurrendered, isAwake, stateOf } from "./body.ts";
import type { Action, CommandInput } from "./commands.ts";
import type { Creature } from "./creature.ts";
import type { Encounter } from "./room.ts";

/* The actions whose planners call `needFight`, `needHands` and `needPace`. */
const FIGHTING: Action["do"][] = ["shoot", "aim", "melee", "throw", "arrest", "surprise", "lie-in-wait"];
// prettier-ignore
const BY_HAND: Action["do"][] = [
  ...FIGHTING, "swap", "ready", "load", "unload", "give", "pick-up", "door", "shut", "plant", "detonate", "cuff", "aid",
];
const ON_FOOT: Action["do"][] = ["move", "dash"];

function restraintOf(creature: Creature, command: string | undefined): RefusalCode | undefined {
  const { heldBy, handsTied, legsTied } = creature;
  const isAmong = (...actions: string[]): boolean => !command || actions.includes(command);
  if (handsTied && legsTied && command !== "declare" && command !== "break-free") return "cannotAct.tied";
  if (heldBy.length && isAmong(...BY_HAND, ...ON_FOOT, "hide")) return "isHeld";
  if (handsTied && isAmong(...BY_HAND)) return "handsTied";
  if (legsTied && isAmong(...ON_FOOT)) return "legsTied";
  return hasSurrendered(creature) && isAmong(...FIGHTING) ? "hasSurrendered" : undefined;
}

export const CARE: Care<Encounter, CommandInput> = {
  whyUnable(creature, command) {
    const state = stateOf(creature);
    const code = state === "ok" ? restraintOf(creature, command) : (`cannotAct.${state}` as const);
    return code && { code, data: { name: creature.name } };
  },
  dangersTo(creature) {
    if (bleeding(creature)) return ["bleeding"];
    return stateOf(creature) === "down" && creature.stabilising !== "stable" ? ["critical"] : [];
  },
  isOut: (creature) => !isAwake(creature),
  treatments({ creatures }, by, at) {
    const [helper, patient] = [own(creatures, by), own(creatures, at)];
    if (!helper || !patient) return [];
    const bleeds = patient.wounds.filter(bleedingOf).length;
    const stops = bleeds === 1 || awaitsStabilising(patient);
    const skill = helper.attributes.tactics;
    return [{ danger: bleeds ? "bleeding" : "critical", command: { do: "aid", by, at }, stops, skill }];
  },
};

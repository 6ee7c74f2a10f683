import { union } from "es-toolkit";
import { toTenths } from "../../scale.ts";
import type { Event } from "./events.ts";
import { netShifts } from "./strains.ts";

export function netOf(earlier: Event, later: Event): Event | undefined {
  if (earlier.type !== "result" || later.type !== "result") return undefined;
  return {
    ...later,
    pain: earlier.pain + later.pain,
    limb: earlier.limb + later.limb,
    blood: toTenths(earlier.blood + later.blood),
    fractures: earlier.fractures + later.fractures,
    severed: earlier.severed + later.severed,
    wounds: earlier.wounds + later.wounds,
    ...((earlier.shifts ?? later.shifts) && { shifts: netShifts(earlier.shifts, later.shifts) }),
    whys: union(earlier.whys ?? [], later.whys ?? []),
  };
}

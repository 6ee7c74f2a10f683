import { compact } from "es-toolkit";
import { spotOf } from "../../../rules/rulesets/fort-dole/trap-triggers.ts";
import { isArmed, isUnderfoot, type Trap } from "../../../rules/rulesets/fort-dole/trap.ts";
import type { Room } from "../../../rules/rulesets/fort-dole/room.ts";
import type { Pen } from "../../canvas/pen.ts";
import { countdownText, deviceMarkers, lookOf, type ShownDevice } from "../../devices.ts";
import { controlsOf, type ThingRow } from "../../panel/view.ts";
import type { Marker } from "../../rule-set-ui.ts";
import { buttonsAt } from "./button-places.ts";
import { doorsIn, type Situation } from "./form-fields.ts";
import { likelyAtTrap } from "./likely.ts";

/* How traps and bombs are shown. The room is already without those that the user does not know of. */

type Here = Parameters<typeof doorsIn>[0];

function statusOf(here: Here, trap: Trap): string {
  const { localizer } = here;
  if (trap.state === "defused") return localizer.say("Device.defused");
  if (trap.state === "exploded") return localizer.say("Trap.exploded");
  if (trap.timer !== null) return countdownText(localizer, trap.timer);
  if (!trap.door) return localizer.say("Trap.onSpot", { radius: trap.radius });
  const door = doorsIn(here).find(({ id }) => id === trap.door)?.name;
  return localizer.say(door ? "Trap.onDoor" : "Trap.onSomeDoor", { door: door ?? "" });
}

export function shownTrap(here: Here, trap: Trap): ShownDevice {
  return { name: trap.item.name, status: statusOf(here, trap), live: isArmed(trap), hidden: trap.hidden };
}

export function trapRows(here: Situation, room: Room): ThingRow[] {
  const { localizer, view } = here;
  return Object.entries(room.traps).map(([id, trap]) => {
    const { name, status, live, hidden } = shownTrap(here, trap);
    const { concealment, difficulty } = trap;
    const secrets =
      view.gm && live && localizer.say(hidden ? "Trap.hidden" : "Trap.known", { concealment, difficulty });
    const buttons = buttonsAt("trap", { ...here, trap }, { room: here.room, thing: id });
    const controls = controlsOf(id, buttons, likelyAtTrap(here, id));
    return { id, kind: "device", name, status: compact([status, secrets]).join(" · "), icon: "bomb", live, controls };
  });
}

/** The ring within which a trap on a spot goes off. */
function reachOf(pen: Pen, here: Here, trap: Trap): Marker {
  const { color } = lookOf(here.localizer, shownTrap(here, trap));
  return pen.circle(trap.position, trap.radius, { color, fill: 0.08, line: 0.02 });
}

/** The team's charges, and the traps and bombs that have not gone off. */
export function explosiveMarkers(pen: Pen, here: Here, room: Room): Marker[] {
  const { localizer } = here;
  const traps = Object.values(room.traps).filter(({ state }) => state !== "exploded");
  const devices = [
    ...Object.values(room.charges).map(({ item, position, hidden }) => ({
      name: item.name,
      status: "",
      live: true,
      hidden,
      position,
    })),
    ...traps.map((trap) => {
      const shown = shownTrap(here, trap);
      // The marker itself says where it is.
      const status = shown.live && trap.timer === null ? "" : shown.status;
      const words = compact([status, trap.hidden && localizer.say("Device.hidden")]);
      return { ...shown, status: words.join(" · "), position: spotOf(room, trap) };
    }),
  ];
  return [
    ...traps.filter(isUnderfoot).map((trap) => reachOf(pen, here, trap)),
    ...deviceMarkers(pen, localizer, devices, { radius: 0.25, size: 0.4 }),
  ];
}

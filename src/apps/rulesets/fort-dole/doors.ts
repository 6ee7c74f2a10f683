import { notify } from "../../../models/system.ts";
import { rawRooms, roomId } from "../../../referee/reading/rooms.ts";
import { fortDole } from "../../../rules/rulesets/fort-dole/index.ts";
import type { Encounter } from "../../../rules/rulesets/fort-dole/room.ts";
import { isArmed } from "../../../rules/rulesets/fort-dole/trap.ts";
import { attempt, Refusal } from "../../../rules/reason.ts";
import { own } from "../../../rules/schema.ts";
import { roomIn } from "../../actions/fields.ts";
import { playCommand } from "../../actions/sending.ts";
import { situationOf } from "../../actions/situation.ts";
import type { DoorAction } from "../../rule-set-ui.ts";
import { doorsIn } from "./form-fields.ts";

/** The rules handle doors outside combat too, since only they know of barricades, unless the scene has no creatures. */
export function doorAction({ rooms, creatures }: Encounter, room: string, door: string): DoorAction | undefined {
  const wall = own(own(rooms, room)?.walls ?? {}, door);
  if (!wall || !Object.keys(creatures).length) return undefined;
  return wall.open ? { id: "shut", preset: { door } } : { id: "door", preset: { door, how: "open" } };
}

/** A door that the GM has opened by hand loses its barricade and springs its trap, as it would if it were forced. */
export async function doorOpened(scene: Scene.Implementation, wall: string): Promise<void> {
  if (!rawRooms(scene, fortDole)) return;
  const room = roomId(scene);
  const here = attempt(() => situationOf(fortDole, { room }));
  if (here instanceof Refusal) return;
  const barrier = own(roomIn(here)?.barriers ?? {}, wall);
  const trapped = Object.values(roomIn(here)?.traps ?? {}).some((trap) => trap.door === wall && isArmed(trap));
  if (!barrier?.barricade && !trapped) return;
  const { status } = await playCommand(
    fortDole,
    { do: "door-opened", room, door: wall },
    { scene: scene.id ?? undefined },
  );
  if (status !== "done" || !barrier?.barricade) return;
  const door = doorsIn(here).find(({ id }) => id === wall)?.name ?? barrier.name;
  notify("info", here.localizer.say("Notice.barricadeCleared", { door, was: barrier.barricade }));
}

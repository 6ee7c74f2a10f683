import { Refusal } from "../../reason.ts";
import { assign } from "../../state.ts";
import { chargeIn, goOff, makeSafe, type Planted, rigging } from "./charges.ts";
import type { CommandOf } from "./commands.ts";
import type { Play } from "./play.ts";
import { pointOn } from "./reach.ts";

/* What the GM does with anyone's planted charge. */

type Naming = Pick<CommandOf<"remove-charge">, "room" | "charge">;

const named = (play: Play, { room, charge }: Naming): Planted => chargeIn(play, play.roomId(room), charge);

/** To a point or onto a creature. What sets it off stays the same. */
function moveCharge(play: Play, { at, position, ...command }: CommandOf<"move-charge">): void {
  const { room, device: charge } = named(play, command);
  const bearer = at === undefined ? undefined : play.someone(at).creature;
  if (bearer && bearer.room !== room) throw new Refusal("targetGone");
  const to = bearer ? pointOn(bearer, charge.position) : position;
  if (!to) throw new Refusal("noTarget");
  charge.position = to;
  charge.on = at ?? "";
  play.tell({ type: "movesCharge", item: charge.item.name, hidden: true });
}

/** Hides or reveals it, or changes what sets it off. */
function editCharge(play: Play, { hidden, timer, pair, safe, ...command }: CommandOf<"edit-charge">): void {
  const { device: charge } = named(play, command);
  charge.hidden = hidden ?? charge.hidden;
  if (safe) makeSafe(charge);
  else if (timer !== undefined || pair || safe === false) {
    const rig = rigging(play, pair && play.someone(pair.holder).creature, { timer, detonator: pair?.detonator });
    assign(charge, { ...rig(), safe: false, defusing: 0 });
  }
  play.tell({ type: "editsCharge", item: charge.item.name, hidden: true });
}

function removeCharge(play: Play, command: CommandOf<"remove-charge">): void {
  const { id, room, device } = named(play, command);
  delete play.room(room).charges[id];
  play.tell({ type: "removesCharge", item: device.item.name, hidden: true });
}

export const GM_CHARGE_HANDLERS = {
  "set-off": (play: Play, command: CommandOf<"set-off">): void => goOff(play, named(play, command), command),
  "move-charge": moveCharge,
  "edit-charge": editCharge,
  "remove-charge": removeCharge,
};

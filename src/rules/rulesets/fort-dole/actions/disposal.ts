import { Refusal } from "../../../reason.ts";
import { laidIn } from "../../../shared/devices.ts";
import { distanceTo, wallsBetween } from "../../../shared/map.ts";
import { assign } from "../../../state.ts";
import { isOfficer } from "../body.ts";
import type { Play, Someone } from "../play.ts";
import { bonusOf, marginOf, roll } from "../rolls.ts";
import { needArmed, trapIn } from "../trap-commands.ts";
import { goOff, spotOf } from "../trap-triggers.ts";
import { isArmed, type Trap, triggerOf } from "../trap.ts";
import { closeIn, needHands, type Planner, spotAt } from "./plan.ts";

function needEyes(play: Play, { creature }: Someone): void {
  if (creature.blind) play.forbid("blinded", { name: creature.name });
}

const discover = (trap: Trap): void => assign(trap, { hidden: false, found: true, missedBy: [] });

/** One roll is held against each trap in sight. The dice and the words of a failure are those of an empty room. */
const search: Planner<"search"> = (play, actor, { modifier }) => {
  const { id: who, creature } = actor;
  const room = play.mapOf(creature);
  if (!isOfficer(creature)) throw new Refusal("notOfficer", { name: creature.name });
  needEyes(play, actor);
  return {
    perform() {
      play.does(actor, "searches");
      const total = roll(play, actor, "check", [bonusOf(actor, "observation")]);
      const near = laidIn(creature.room, room.traps).flatMap(({ device }) => {
        const spot = spotOf(room, device);
        const isSeen = distanceTo(creature, spot) <= play.house.searchRange;
        return isSeen && !device.found && isArmed(device) && !wallsBetween(room, creature.position, spot).length
          ? [device]
          : [];
      });
      // Outside combat an action costs nothing, so one could otherwise search until the dice came right.
      const isFresh = ({ missedBy }: Trap): boolean => !!room.fight || !missedBy.includes(who);
      const found = near.filter((trap) => !trap.hidden || (isFresh(trap) && total >= trap.concealment + modifier));
      if (!found.length) play.tell({ type: "happens", who, kind: "findsNothing" });
      for (const trap of near) {
        const told = { type: "happens", who, item: trap.item.name } as const;
        if (found.includes(trap)) {
          discover(trap);
          play.tell({ ...told, kind: `finds.${triggerOf(trap)}` });
        } else if (isFresh(trap)) {
          if (!room.fight) trap.missedBy = [...trap.missedBy, who];
          play.tell({ ...told, kind: "overlooks", count: trap.concealment + modifier, hidden: true });
        } else play.tell({ ...told, kind: "overlooksAgain", hidden: true });
      }
    },
  };
};

/** A narrow failure may be tried again, and a bad one sets it off. Stepping up to it does not. */
const defuse: Planner<"defuse"> = (play, actor, { thing, modifier }) => {
  const { creature } = actor;
  const room = play.mapOf(creature);
  const laid = trapIn(play, creature.room, thing);
  const { device: trap } = laid;
  const item = { item: trap.item.name };
  if (trap.hidden && isOfficer(creature)) play.forbid("trapNotFound", item);
  needArmed(trap);
  needHands(play, creature);
  needEyes(play, actor);
  const step = closeIn(play, creature, spotAt(spotOf(room, trap)), "move");
  return {
    perform() {
      const walked = play.walks.length;
      step();
      for (const walk of play.walks.slice(walked)) walk.towards = trap;
      if (isOfficer(creature)) discover(trap);
      const told = play.events.length;
      play.does(actor, "defuses", undefined, item);
      const difficulty = [{ why: "difficulty", by: trap.difficulty }];
      const margin = marginOf(play, actor, {
        bonuses: [bonusOf(actor, "tactics")],
        difficulty,
        modifier,
        secret: "gm",
      });
      const slips = margin <= -play.house.defusingSlip;
      play.verdict(actor, margin >= 0 ? "defused" : slips ? "slips" : "notDefused");
      // A suspect's work on a hidden trap would give it away.
      if (trap.hidden) for (const event of play.events.slice(told)) event.hidden = true;
      if (margin >= 0) trap.state = "defused";
      else if (slips) goOff(play, laid);
    },
  };
};

export const DISPOSAL_ACTIONS = { search, defuse };

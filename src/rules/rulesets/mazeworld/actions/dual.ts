import { attempt, Refusal } from "../../../reason.ts";
import { own } from "../../../schema.ts";
import { held, singleOut } from "../../../shared/inventory.ts";
import { canAct, canHandle } from "../body.ts";
import { fromTraits } from "../character-traits.ts";
import type { CommandOf } from "../commands.ts";
import { RELOADED_SHOTS, reloadsInString } from "../fire-modes.ts";
import type { Item } from "../items.ts";
import type { Play, Someone } from "../play.ts";
import { attackWith } from "./attack.ts";
import { throwWith } from "./explosives.ts";
import type { Plan } from "./plan.ts";
import type { Grip, Hand } from "./strike.ts";

type Striking = CommandOf<"attack" | "throw">;

const DUAL_FT = 1;

export function canDualWield(item: Item): boolean {
  return item.type === "weapon" ? item.dualWield : item.type === "explosive" && item.delivery === "thrown";
}

/** What the other hand does, as a command of its own. With no target named, it has the first hand's. */
export function otherHandOf(command: Striking, items: Record<string, Item>): Striking | undefined {
  const { by, modifier, second } = command;
  if (!second) return undefined;
  const { at, side } = second.at === undefined && second.side === undefined ? command : second;
  return { ...second, do: own(items, second.with)?.type === "weapon" ? "attack" : "throw", by, modifier, at, side };
}

function planHand(play: Play, actor: Someone, command: Striking, grip: Grip): Hand {
  return command.do === "attack" ? attackWith(play, actor, command, grip) : throwWith(play, actor, command, grip);
}

function checkPair(play: Play, { creature }: Someone, items: [Item, Item], hands: [Hand, Hand]): void {
  const name = { name: creature.name };
  const [one, other] = items;
  for (const item of items) if (!canDualWield(item)) play.forbid("cannotDualWield", { item: item.name });
  if (one === other && one.quantity < 2) throw new Refusal("onlyOne", { ...name, item: one.name });
  if (!canHandle(creature, 2)) play.forbid("needsBothHands", name);
  if (hands.every(({ strike }) => strike?.attempt.melee) && hands[0].side !== hands[1].side)
    play.forbid("meleeOnTwoSides");
  const bothReload = items.every((item) => item.type === "weapon" && reloadsInString(item, play.tables));
  if (bothReload && (hands[0].strike?.shots ?? 0) + (hands[1].strike?.shots ?? 0) > RELOADED_SHOTS)
    play.forbid("tooManyReloads", { most: RELOADED_SHOTS });
}

/** An attack or a throw, with one hand or both. */
function wield(play: Play, actor: Someone, command: Striking): Plan {
  const { id: by, creature } = actor;
  const second = otherHandOf(command, creature.items);
  const grip = { ft: second && !fromTraits(creature).ambidextrous ? DUAL_FT : 0, dodges: new Map() };
  const first = planHand(play, actor, command, grip);
  if (!second) return first;
  if (!play.tables.gunfights) throw new Refusal("noDualWielding");
  const planned = planHand(play, actor, second, grip);
  const [one, other] = [held(play, creature, command.with), held(play, creature, second.with)];
  checkPair(play, actor, [one, other], [first, planned]);

  return {
    ...first,
    speed: Math.max(first.speed ?? 0, planned.speed ?? 0),
    perform() {
      // Two guns from one stack have a magazine each.
      const twin = one === other && one.type === "weapon" && one.range === "ranged" && singleOut(play, creature, one);
      const id = Object.keys(creature.items).find((each) => twin && creature.items[each] === twin) ?? second.with;
      if (!first.perform() || !canAct(creature)) return;
      const { lastAttack } = creature;
      // The first hand may have killed the target, or used up the rounds.
      const next = attempt(() => planHand(play, actor, { ...second, with: id }, grip));
      if (next instanceof Refusal) {
        play.tell({ type: "holdsBack", by, item: other.name });
        // The card shows a death already, and that refusal would ask for another target.
        if (next.reason.code !== "targetDead")
          play.tell({ type: "because", who: by, about: second.at, reason: next.reason });
      } else next.perform();
      creature.lastAttack = lastAttack && { ...lastAttack, other: id };
    },
  };
}

export const STRIKING_ACTIONS = { attack: wield, throw: wield };

import { mapValues, pick, sortBy } from "es-toolkit";
import { Dice } from "../../dice.ts";
import { fixedDice } from "../../given-dice.ts";
import { attempt, Refusal } from "../../reason.ts";
import type { Tools } from "../../rule-set.ts";
import { own } from "../../schema.ts";
import { turnOf } from "../../shared/clock.ts";
import { finishCopy, workingCopy } from "../../state.ts";
import { performAction, planAction } from "./actions/index.ts";
import { isOfficer } from "./body.ts";
import type { Action } from "./commands.ts";
import { HALVES } from "./creature.ts";
import { declaredAction, halfToDeclare } from "./declarations.ts";
import { rankOf } from "./order.ts";
import { Play } from "./play.ts";
import type { Encounter } from "./room.ts";

/** The forecast does not guess what these actions do to other creatures. */
const UNSURE = ["shoot", "melee", "throw", "detonate", "demand", "observe", "search"];
/** A player who declares one of these twice means the second as a retry, so the first is not taken to succeed. */
const RETRIED = ["door", "arrest"];
const CERTAIN = -100;

const SUPPOSED = "#";

/** Whether an id is of something that is only foreseen. It will get another when it is made. */
export const isSupposed = (id: string): boolean => id.startsWith(SUPPOSED);

/** Tools with which everything goes well. A duel is won by whoever starts it. */
export function luckyTools(prefix = ""): Tools {
  let made = 0;
  return {
    dice: new Dice((_, most) => most, fixedDice({ duel: [20, 1] })),
    newId: () => `${SUPPOSED}${prefix}${++made}`,
  };
}

/** The encounter after one declared action that goes well, which gives away no difficulty. */
function after(encounter: Encounter, action: Action, half: number, drafted: string | undefined): Encounter {
  const play = new Play(workingCopy(encounter), luckyTools(`${action.by}${half}-`));
  const sure = "modifier" in action ? { ...action, modifier: CERTAIN } : action;
  if (attempt(() => performAction(play, sure, planAction(play, sure, half))) instanceof Refusal) return encounter;
  finishCopy(play.encounter);
  // One who counted on a defusing would not be warned of the trap.
  const mayFail = action.do === "defuse" || (action.do === drafted && RETRIED.includes(drafted));
  if (!mayFail && !UNSURE.includes(action.do)) return play.encounter;
  const actor = mapValues(pick(play.encounter.creatures, [action.by]), (creature) =>
    // The warning of a trap reads whether its defusing is declared.
    action.do === "defuse" ? { ...creature, declared: encounter.creatures[action.by]?.declared ?? [] } : creature,
  );
  const creatures = { ...encounter.creatures, ...actor };
  return { ...(mayFail ? encounter : play.encounter), creatures };
}

/**
 * The encounter as it will be when a creature's next declaration is played: after its own, and after those of its side
 * that come earlier and that the user `knows`. `drafted` is the kind of action that it has in mind, if any.
 */
export function foreseen(
  encounter: Encounter,
  by: string,
  drafted: string | undefined,
  knows: (id: string) => boolean,
): Encounter {
  const actor = own(encounter.creatures, by);
  const turn = turnOf(own(encounter.rooms, actor?.room));
  if (!actor || !turn) return encounter;
  const now = halfToDeclare(turn, actor) ?? Infinity;
  const rank = drafted ? rankOf(actor, { do: drafted }) : 0;
  const side = Object.entries(encounter.creatures).filter(
    ([id, each]) =>
      each.declared.length &&
      each.room === actor.room &&
      isOfficer(each) === isOfficer(actor) &&
      (id === by || knows(id)),
  );
  const declared = HALVES.flatMap((half) =>
    side.flatMap(([id, creature]) => {
      const action = declaredAction(id, creature, half);
      return action ? [{ action, half, rank: rankOf(creature, action) }] : [];
    }),
  );
  const earlier = declared.filter((each) => each.half < now || (each.half === now && each.rank < rank));
  return sortBy(earlier, ["half", "rank"]).reduce(
    (so, { action, half }) => after(so, action, half, drafted),
    encounter,
  );
}

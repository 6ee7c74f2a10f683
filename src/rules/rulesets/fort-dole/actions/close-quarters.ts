import { sumBy, uniq } from "es-toolkit";
import { Refusal } from "../../../reason.ts";
import { own } from "../../../schema.ts";
import { held } from "../../../shared/inventory.ts";
import { remember } from "../../../shared/last-attack.ts";
import { assign } from "../../../state.ts";
import { custodyOf, hasSurrendered, isAwake, isOfficer, resistanceOf, stunOf } from "../body.ts";
import type { Creature } from "../creature.ts";
import { hasFreeHand, isArmed, takeInHand } from "../gear.ts";
import { type Hit, injure, withBlame } from "../injury.ts";
import { stress } from "../minds.ts";
import type { Play, Someone } from "../play.ts";
import { bonusOf, chanceOf, marginOf, passes, winsDuel } from "../rolls.ts";
import { breakConcentration, loseHalves } from "../turn.ts";
import type { Term } from "../../../shared/terms.ts";
import { hitWith, sideEffects } from "./firing.ts";
import { closeIn, helpersOf, needFight, needHands, needInHand, type Planner, targetOf } from "./plan.ts";

const ARMED = 4;
const KNOCKOUT = 4;

/** At point blank in the first action, within a move in the second, or with a dash in either. */
function engage(play: Play, creature: Creature, target: Someone, dash: boolean): () => void {
  needFight(play, creature);
  const walks = play.half === 2 || !play.turnOf(creature);
  const step = closeIn(play, creature, target.creature, dash ? "dash" : walks ? "move" : undefined);
  return () => {
    step();
    creature.inCover = false;
  };
}

const resistance = (play: Play, { creature }: Someone): Term => ({
  why: "resistance",
  by: resistanceOf(creature, play.house),
});

/** It gives no trouble, so that it can be cuffed with no hold. */
export function isCompliant(creature: Creature): boolean {
  return !isAwake(creature) || hasSurrendered(creature);
}

/** Neither a blow nor a hold needs a roll. */
function cannotResist(creature: Creature): boolean {
  return isCompliant(creature) || !!stunOf(creature) || creature.blind > 0;
}

function withNoRoll(play: Play, target: Someone): true {
  play.tell({ type: "note", kind: "noRoll", about: target.id });
  return true;
}

const melee: Planner<"melee"> = (play, actor, command) => {
  const { creature } = actor;
  const { knockout, modifier } = command;
  const target = targetOf(play, actor, command.at);
  const weapon = command.with === undefined ? undefined : held(play, creature, command.with, "weapon");
  if (weapon) needInHand(play, creature, weapon);
  const step = engage(play, creature, target, command.dash);
  // A gun's figures are its bullets'. Swung, it is only a weight, as a blade's grip is in a knock-out blow.
  const edge = weapon?.range === "melee" && !knockout ? weapon : undefined;
  const damage = edge?.damage || creature.attributes.physical + Math.floor(weapon?.weight ?? 0);
  const difficulty = [resistance(play, target), { why: "knockout", by: knockout ? KNOCKOUT : 0 }];
  const bonuses = [bonusOf(actor, "physical")];
  const check = { purpose: "attack", bonuses, difficulty, modifier, against: target, secret: "theirs" } as const;
  const blow = knockout ? ({ cause: "knockout", zone: "skull" } as const) : ({ cause: "blow", zone: "torso" } as const);
  const landing: Hit = { wound: "none", ...(edge && hitWith(edge)), ...blow, damage, by: actor };
  return {
    expects: () => ({ hit: landing, count: cannotResist(target.creature) ? 1 : chanceOf(check) }),
    expend: step,
    perform() {
      remember(creature, command);
      step();
      if (weapon) takeInHand(creature, weapon);
      play.does(actor, `${knockout ? "clubs" : "strikes"}${weapon ? "With" : ""}`, target, { item: weapon?.name });
      const hit = cannotResist(target.creature) ? withNoRoll(play, target) : passes(play, actor, check);
      play.verdict(actor, hit ? "hit" : "miss", target);
      if (!hit) return;
      withBlame(target, actor, () => injure(play, target, landing));
      if (edge) sideEffects(play, target, edge);
    },
  };
};

function takesHold(play: Play, actor: Someone, team: Someone[], target: Someone, modifier: number): boolean {
  const { creature } = target;
  if (cannotResist(creature) || creature.heldBy.length) return withNoRoll(play, target);
  const helped = sumBy(team, (helper) => helper.creature.attributes.physical);
  const bonuses = [bonusOf(actor, "physical"), { why: "helpers", by: helped }];
  const difficulty = [resistance(play, target), { why: "armed", by: isArmed(creature) ? ARMED : 0 }];
  // Alone among checks, a hold has to exceed its difficulty.
  const margin = marginOf(play, actor, {
    purpose: "attack",
    bonuses,
    difficulty,
    modifier,
    against: target,
    secret: "theirs",
  });
  play.tell({ type: "note", kind: "mustExceed", about: target.id });
  return margin > 0;
}

const arrest: Planner<"arrest"> = (play, actor, command) => {
  const target = targetOf(play, actor, command.at);
  const partners = helpersOf(play, actor, command.helpers);
  const team = [actor, ...partners];
  const steps = team.map(({ id, creature }) => {
    targetOf(play, { id, creature }, target.id);
    const holds = play.everyone((other) => other !== target.creature && other.heldBy.includes(id)).length;
    if (!hasFreeHand(creature, holds) && !isCompliant(target.creature))
      play.forbid("noFreeHand", { name: creature.name });
    return engage(play, creature, target, command.dash);
  });
  const names = team.map(({ id }) => id);
  return {
    partners,
    perform() {
      for (const step of steps) step();
      play.does(actor, partners.length ? "grabTogether" : "grabs", target, { names });
      const caught = takesHold(play, actor, partners, target, command.modifier);
      play.verdict(actor, caught ? "held" : "notHeld", target);
      if (caught) {
        const { creature } = target;
        breakConcentration(creature);
        // It can struggle only in the actions that follow this one.
        if (!creature.heldBy.length) loseHalves(play, creature, (half) => half <= play.half);
        assign(creature, { heldBy: uniq([...creature.heldBy, ...names]), inCover: false, heading: null });
        return;
      }
      const [weapon] = Object.entries(target.creature.items).find(([, it]) => it.held && it.type === "weapon") ?? [];
      const blow = { do: "melee", by: target.id, at: actor.id, with: weapon } as const;
      play.tell({ type: "offer", kind: "strikeBack", who: target.id, about: actor.id, command: blow });
    },
  };
};

function holdersOf(play: Play, { heldBy }: Creature): Someone[] {
  return heldBy.filter((id) => own(play.encounter.creatures, id)).map((id) => play.someone(id));
}

/** The first tie completes the arrest. */
const cuff: Planner<"cuff"> = (play, actor, command) => {
  const target = targetOf(play, actor, command.at);
  const { creature } = target;
  const name = { name: creature.name };
  const legs = command.legs || creature.handsTied;
  needHands(play, actor.creature);
  if (legs && creature.legsTied) throw new Refusal("alreadyTied", name);
  if (!custodyOf(creature) && !isCompliant(creature)) play.forbid("notHeld", name);
  const step = closeIn(play, actor.creature, creature, "move");
  return {
    perform() {
      step();
      play.does(actor, legs ? "tiesLegs" : "tiesHands", target);
      play.mark(target);
      if (custodyOf(creature) !== "cuffed" && creature.role === "suspect") {
        const others = holdersOf(play, creature).filter(({ id }) => id !== actor.id);
        for (const officer of [actor, ...others])
          stress(play, officer, creature.important ? "importantArrest" : "arrest");
      }
      creature[legs ? "legsTied" : "handsTied"] = true;
      creature.heldBy = [];
      creature.heading = null;
      takeInHand(creature);
    },
  };
};

const breakFree: Planner<"break-free"> = (play, actor) => {
  const { creature } = actor;
  const name = { name: creature.name };
  const holders = holdersOf(play, creature);
  const [first] = holders;
  if (!first) throw new Refusal("nobodyHolds", name);
  const grip = sumBy(holders, (holder) => holder.creature.attributes.physical);
  if (!isOfficer(creature) && hasSurrendered(creature)) play.forbid("hasSurrendered", name);
  if (creature.attributes.physical < grip - 1) play.forbid("tooWeak", name);
  return {
    perform() {
      play.does(actor, "struggles");
      const free = winsDuel(play, [actor, [bonusOf(actor, "physical")]], [first, [{ why: "physical", by: grip }]]);
      play.verdict(actor, free ? "breaksFree" : "staysHeld");
      if (free) creature.heldBy = [];
    },
  };
};

const release: Planner<"release"> = (play, actor, { at }) => {
  const target = play.someone(at);
  const { creature } = target;
  if (!creature.heldBy.includes(actor.id)) throw new Refusal("notHolding", { name: actor.creature.name });
  return {
    perform() {
      creature.heldBy = creature.heldBy.filter((id) => id !== actor.id);
      play.does(actor, "letsGo", target);
    },
  };
};

export const CLOSE_QUARTERS_ACTIONS = { melee, arrest, cuff, "break-free": breakFree, release };

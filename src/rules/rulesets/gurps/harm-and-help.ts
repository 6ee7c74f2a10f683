import { Refusal } from "../../reason.ts";
import { assign } from "../../state.ts";
import { actor, markOf, needReach } from "./acting.ts";
import { BURNING_PENALTY } from "./attack.ts";
import { isDead } from "./body.ts";
import type { CommandOf } from "./commands.ts";
import { ignite, injure, rollAgainstDeath, woundFrom } from "./injury.ts";
import type { Play } from "./play.ts";

function harm(play: Play, { at, amount, type, location: named, ignoresDr }: CommandOf<"harm">): void {
  play.mention({ type: "byTheGm", deed: "harm" });
  for (const victim of play.eachOf(at)) {
    const { id: who, creature } = victim;
    const location = creature.object ? "torso" : named;
    const wound = woundFrom(creature, { damage: amount, type, location, ignoresDr });
    play.mark(victim, "harmed");
    play.tell({ type: "dealt", who, location: creature.object ? "object" : location, ...wound });
    injure(play, victim, wound, location);
    if (type === "burn") ignite(play, victim, amount);
  }
}

function heal(play: Play, { at, amount, whole }: CommandOf<"heal">): void {
  play.mention({ type: "byTheGm", deed: "heal" });
  for (const patient of play.eachOf(at)) {
    const { creature } = patient;
    play.mark(patient, "healed");
    creature.hp = Math.max(creature.hp, whole ? creature.maxHp : Math.min(creature.maxHp, creature.hp + amount));
    if (creature.hp > 0) creature.unconscious = false;
    if (whole) assign(creature, { burning: "none", hotFragments: [], crippled: [], stunned: false, slain: false });
  }
}

function survive(play: Play, { at, rolls }: CommandOf<"survive">): void {
  const victim = play.someone(at);
  if (isDead(victim.creature)) throw new Refusal("alreadyDead", { name: victim.creature.name });
  play.mention({ type: "byTheGm", deed: "survive" });
  rollAgainstDeath(play, victim, rolls);
}

/** Beating out flames takes a DX roll. Water needs none. */
function extinguish(play: Play, { by, at = by, water }: CommandOf<"extinguish">): void {
  const helper = actor(play, by);
  const victim = play.someone(at);
  const { burning, name } = victim.creature;
  const mark = markOf(play, helper.creature, { at });
  if (burning === "none") throw new Refusal("notBurning", { name });
  if (at !== by && helper.creature.room) needReach(play, helper.creature, mark);
  play.tell({ type: "extinguishes", who: by, about: at, how: water ? "water" : burning });
  const out =
    water ||
    play.test(helper, "extinguish", { dx: helper.creature.dx, burning: BURNING_PENALTY[helper.creature.burning] });
  play.mark(victim, out ? "putOut" : "stillBurning");
  if (out) victim.creature.burning = "none";
}

export const HARM_AND_HELP_HANDLERS = { harm, heal, survive, extinguish };

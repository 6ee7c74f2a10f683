import { minBy } from "es-toolkit";
import { Refusal } from "../../../reason.ts";
import { own, parse } from "../../../schema.ts";
import { receive, singleOut } from "../../../shared/inventory.ts";
import { type Term, termsOf, totalOf } from "../../../shared/terms.ts";
import { changePart, hasBody, isDead, partName, partState } from "../body.ts";
import type { BodyPart, Creature } from "../creature.ts";
import { heal } from "../healing.ts";
import type { ItemOf } from "../items.ts";
import { gainSkillPoints } from "../learning.ts";
import type { Play, Someone } from "../play.ts";
import { rankIn } from "../skills.ts";
import { isMedicine, use } from "./handling.ts";
import type { Plan, Planner } from "./plan.ts";

/* What the current edition adds to using a medicine: kits, rags and the Healing skill. */

type Medicine = ItemOf<"gear">;

/** The highest d100 at which this healer's rag closes a wound. */
export const ragTerms = (healer: Creature): Term[] => termsOf({ base: 50, healing: 10 * rankIn(healer, "healing") });

function canMend({ surgery }: Medicine, part: BodyPart): boolean {
  const state = partState(part);
  return state !== "severed" && (surgery || state !== "disabled");
}

/** The parts that have damage which this kit can heal. */
export function mendable(kit: Medicine, patient: Creature): [id: string, part: BodyPart][] {
  return Object.entries(hasBody(patient) ? patient.parts : {}).filter(([, part]) => part.damage && canMend(kit, part));
}

/** Of those, the one with the smallest share of its HP left. */
export function worstPart(kit: Medicine, patient: Creature): string | undefined {
  return minBy(mendable(kit, patient), ([, { damage, hp }]) => -damage / hp)?.[0];
}

function mend(play: Play, healer: Someone, patient: Someone, kit: Medicine, chosen: string | undefined): void {
  const { id: who, creature } = patient;
  const treated = chosen ?? worstPart(kit, creature);
  play.mark(patient, "healed");
  const parts = mendable(kit, creature);
  const shareOf = (id: string, favor = 0): Term[] =>
    termsOf({ ...(id === treated ? { kit: kit.healsLimb } : { healing: rankIn(healer.creature, "healing") }), favor });
  const fallsShort = parts.some(([id, { damage }]) => damage > totalOf(shareOf(id)));
  const favor = Number(fallsShort && play.favors.spentOn(healer, "kit"));
  for (const [id, { damage }] of parts) {
    const from = shareOf(id, favor);
    const amount = Math.min(damage, totalOf(from));
    if (!amount) continue;
    changePart(creature, id, { damage: damage - amount });
    play.tell({ type: "mended", who, part: partName(creature, id), amount, from });
  }
}

function ragHolds(play: Play, healer: Someone): boolean {
  const { id: who, creature } = healer;
  const from = ragTerms(creature);
  const [roll, needed] = [play.dice.roll("rag", 1, 100, who), totalOf(from)];
  if (roll > needed && play.favors.spentOn(healer, "rag")) return true;
  play.tell({ type: "ragRoll", who, roll, needed, from });
  return roll <= needed;
}

function tieRag(play: Play, healer: Someone, patient: Someone, { name: item }: Medicine): void {
  const { creature } = patient;
  if (creature.lightWounds && !ragHolds(play, healer)) return play.tell({ type: "ragFails", by: healer.id, item });
  play.mark(patient, "healed");
  creature.lightWounds = Math.max(0, creature.lightWounds - 1);
}

/** Each joins a medicine of its name that the healer carries, and so keeps that one's picture and price. */
function unpack(play: Play, { id: by, creature }: Someone, kit: Medicine): void {
  for (const content of kit.holds) {
    const { name, quantity } = content;
    const known = Object.values(creature.items).find((each) => each.name === name && isMedicine(each));
    const like = known ?? parse(play.edition.schemas.Item, { type: "gear", ...content, img: kit.img });
    receive(play, creature, { ...like, quantity });
    play.tell({ type: "unpacks", by, item: kit.name, content: name, count: quantity });
  }
}

/** Uses one medicine from a kit's pockets. The kit keeps the rest, and its own healing. */
function fromPocket(play: Play, healer: Someone, patient: Someone, kit: Medicine, name: string): Plan["perform"] {
  const content = kit.holds.find((each) => each.name === name);
  if (!content) throw new Refusal("notInKit", { item: kit.name, content: name });
  return () => {
    play.tell({ type: "uses", by: healer.id, at: patient.id, item: name });
    singleOut(play, healer.creature, kit);
    kit.holds = kit.holds
      .map((each) => ({ ...each, quantity: each.quantity - Number(each === content) }))
      .filter(({ quantity }) => quantity > 0);
    if (!isMedicine({ ...kit })) kit.quantity = 0;
    heal(play, patient, { pain: content.relievesPain, wounds: content.closesWounds });
    gainSkillPoints(play, healer, "healing", 1);
  };
}

export const useMedicine: Planner<"use"> = (play, actor, command) => {
  const plan = use(play, actor, command);
  const item = own(actor.creature.items, command.with);
  if (!item || !isMedicine(item)) return plan;
  const patient = play.someone(command.at ?? actor.id);
  const { creature } = patient;
  if (isDead(creature)) play.forbid("pastHelp", { name: creature.name });
  if (command.content) return { ...plan, perform: fromPocket(play, actor, patient, item, command.content) };
  if (item.healsLimb && command.part !== undefined) {
    const part = own(creature.parts, command.part);
    if (!part) throw new Refusal("noSuchPart", { part: command.part });
    const why = partState(part) === "severed" ? "severed" : "disabled";
    if (!canMend(item, part)) throw new Refusal(`cannotMend.${why}`, { part: partName(creature, command.part) });
  }
  return {
    ...plan,
    perform() {
      plan.perform();
      if (item.rag) tieRag(play, actor, patient, item);
      if (item.healsLimb) mend(play, actor, patient, item, command.part);
      unpack(play, actor, item);
      gainSkillPoints(play, actor, "healing", 1);
    },
  };
};

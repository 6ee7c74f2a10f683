import { groupBy, sumBy } from "es-toolkit";
import type { Card } from "../../../models/card.ts";
import { creatureOf } from "../../../models/figures.ts";
import { isCharacter } from "../../../models/actor-kinds.ts";
import { actorOf } from "../../../referee/reading/placement.ts";
import { attempt, Refusal } from "../../../rules/reason.ts";
import { ruleSet } from "../../../rules/registry.ts";
import { bodiesFor, partyOf } from "../../../rules/rulesets/mazeworld/actions/looting.ts";
import { canAct } from "../../../rules/rulesets/mazeworld/body.ts";
import type { CommandOf } from "../../../rules/rulesets/mazeworld/commands.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { inCombat } from "../../../rules/rulesets/mazeworld/room.ts";
import { canChangeHands } from "../../../rules/shared/inventory.ts";
import { formatterOf } from "../../../text/formatters.ts";
import type { ButtonView } from "../../actions/buttons.ts";
import { nameOptions, roomIn } from "../../actions/fields.ts";
import { actorIn, rehearse, situationOf } from "../../actions/situation.ts";
import type { Form } from "../../forms/form.ts";
import { buttonsAt, type Forms } from "./button-places.ts";
import { present, type Situation } from "./form-fields.ts";

/* Looting every body at once. */

type Looting = CommandOf<"loot-all">;

const LEAVE = "leave";

function askShares(
  form: Form,
  { encounter, localizer }: Situation,
  looter: Creature,
): Pick<Looting, "shares" | "among"> {
  const bodies = bodiesFor(encounter, looter).map(({ creature }) => creature);
  if (!bodies.length) throw new Refusal("noLoot");
  if (!form.flag("deal")) return { shares: [] };
  const party = nameOptions(partyOf(encounter, looter).map(({ id, creature }) => [id, creature]));
  const takers = [...party, { value: LEAVE, label: localizer.say("Loot.leave") }];
  const stacks = bodies.flatMap(({ items }) => Object.values(items).filter(canChangeHands));
  const shares = Object.entries(groupBy(stacks, ({ name }) => name)).flatMap(([item, alike]) => {
    // The field is named after its item, so that a choice stays with it if a body is looted meanwhile.
    const to = form.selectOrNone(`share ${item}`, localizer.say("Loot.sharedOut"), takers);
    form.relabel(localizer.say("Dialog.stack", { item, count: sumBy(alike, ({ quantity }) => quantity) }));
    return to ? { item, to: to === LEAVE ? null : to } : [];
  });
  const everyone = party.map(({ value }) => value);
  return { shares, among: bodies.some(({ money }) => money) ? form.checks("among", party, everyone) : undefined };
}

/** It says who would get what. */
function askLooting(form: Form, here: Situation, by: string, looter: Creature): Looting {
  const command: Looting = { do: "loot-all", by, ...askShares(form, here, looter) };
  const rehearsal = rehearse(here, command);
  const nameOf = (id: string): string => here.encounter.creatures[id]?.name ?? "";
  for (const event of rehearsal instanceof Refusal ? [] : rehearsal.events)
    if (event.type === "spoils") form.note(formatterOf(here.rules).format(event, here.localizer, nameOf));
  return command;
}

/** The character in whose name the GM loots a room. */
function looterIn(here: Situation): [id: string, creature: Creature] | undefined {
  return present(here, (each, id) => canAct(each) && isCharacter(actorOf(id)))[0];
}

const mayLoot = (here: Situation, looter: Creature | undefined): boolean =>
  !!looter && !inCombat(roomIn(here)) && bodiesFor(here.encounter, looter).length > 0;

export const LOOT_FORMS = {
  "loot-all": {
    icon: "sack-dollar",
    buttons: {
      summary: { order: 10 },
      creature: (here) => here.inside && !canAct(here.other) && mayLoot(here, here.creature) && { order: 55 },
    },
    ask: (form, here) => askLooting(form, here, here.by, actorIn(here)),
  },
  lootRoom: {
    icon: "sack-dollar",
    sends: "loot-all",
    gm: true,
    buttons: { gmPlay: (here) => mayLoot(here, looterIn(here)?.[1]) && { order: 5 } },
    ask(form, here) {
      const looter = looterIn(here);
      if (!looter) throw new Refusal("noParty");
      return askLooting(form, here, ...looter);
    },
  },
} satisfies Forms;

/** One of this user's characters who was in the fight, and can still loot. */
function looterOn({ command }: Readonly<Card>): string | undefined {
  return [command.at ?? []].flat().find((id) => {
    const actor = actorOf(id);
    const creature = actor?.isOwner && isCharacter(actor) && (creatureOf(actor) as Creature);
    return creature && canAct(creature) && !creature.escaped;
  });
}

export function summaryButtons(card: Readonly<Card>): ButtonView[] {
  if (!card.events.some(({ type, hidden }) => type === "lootLies" && !hidden)) return [];
  return buttonsAt("summary", { rules: ruleSet(card.rules), by: looterOn(card) });
}

/** Whether a summary is of the last fight in the looter's room, and its bodies still have something to take. */
export function isLootLeft(card: Readonly<Card>): boolean {
  const [by, { fight }] = [looterOn(card), card.command as CommandOf<"end-combat">];
  const here = by && attempt(() => situationOf(ruleSet(card.rules), { by }) as Situation);
  if (!here || here instanceof Refusal) return false;
  return (!fight || roomIn(here)?.lastFight === fight.id) && mayLoot(here, here.creature);
}

import { sortBy, sumBy, uniqWith, upperFirst } from "es-toolkit";
import { canDualWield } from "../../../rules/rulesets/mazeworld/actions/dual.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { mostAttacks } from "../../../rules/rulesets/mazeworld/fire-modes.ts";
import type { Item, Round, Weapon } from "../../../rules/rulesets/mazeworld/items.ts";
import { fits, hasNoDamage, loadOf, roundsAtHand } from "../../../rules/rulesets/mazeworld/rounds.ts";
import { own } from "../../../rules/schema.ts";
import { alike } from "../../../rules/shared/inventory.ts";
import { nameOptions } from "../../actions/fields.ts";
import { actorIn } from "../../actions/situation.ts";
import { usualAttack } from "../../actions/usual.ts";
import type { Form, Option } from "../../forms/form.ts";
import { aimOptions, askTarget, type Input, noteBystanders, type Situation, tablesIn } from "./form-fields.ts";

/* The questions about what one hand does: its round, target, aim and shots. */

type Hand = NonNullable<Input<"attack">["second"]>;

export const isRound = (item: Item): item is Round =>
  item.type === "ammunition" || (item.type === "explosive" && item.delivery === "fired");

/** The Side that it last aimed this item at, unless it now stands there itself. */
export function lastSide({ lastAttack: last, side }: Creature, id: string): string | undefined {
  return last?.with === id && last.side && last.side !== side ? String(last.side) : undefined;
}

/** One option for each kind of round, with all that is carried of it. What the weapon is loaded with comes first. */
export function roundsFor(here: Situation, weapon: Weapon): Option[] {
  const stacks = Object.entries(actorIn(here).items).filter(
    ([, item]) => isRound(item) && (item.quantity > 0 || here.redoing) && fits(weapon, item),
  );
  const kinds = uniqWith(stacks, ([, one], [, other]) => alike(one, other));
  const isLoaded = (kind: Item): boolean => !!weapon.loadedWith && alike(kind, weapon.loadedWith);
  return sortBy(kinds, [([, kind]) => Number(!isLoaded(kind))]).map(([value, kind]) => {
    const count = sumBy(stacks, ([, stack]) => (alike(stack, kind) ? stack.quantity : 0));
    return { value, label: here.localizer.say("Dialog.stack", { item: kind.name, count }) };
  });
}

/** The attacks that a weapon has rounds for. An attack that is done again has already spent some of them. */
function mostShots(here: Situation, weapon: Weapon, round: Round | null): number {
  const [creature, tables] = [actorIn(here), tablesIn(here)];
  const rounds = weapon.capacity ? roundsAtHand(creature, weapon, round, tables) : round?.quantity;
  return Math.min(mostAttacks(creature, weapon, tables), (!here.redoing && rounds) || Infinity);
}

const targetIn = ({ at, side }: Partial<Hand>): string | undefined => at ?? side?.toString();

/** With `other`, it asks about the other hand, in fields of its own that start from those answers. */
export function askString(
  form: Form,
  here: Situation,
  [id, weapon]: [string, Weapon],
  { ammo: given, other }: { ammo?: string | undefined; other?: Partial<Hand> },
): Hand {
  const { localizer } = here;
  const creature = actorIn(here);
  const field = (name: string): string => (other ? `other${upperFirst(name)}` : name);
  // A weapon whose round count was typed in has no kind of round yet, so its first shot asks for one.
  const unnamed = weapon.rounds > 0 && !weapon.loadedWith && hasNoDamage(weapon);
  const rounds = (weapon.capacity && !unnamed) || given ? [] : roundsFor(here, weapon);
  const unloaded = weapon.calibre ? [] : [{ value: "", label: localizer.say("Dialog.noRound") }];
  const ammo =
    given ?? ((rounds.length && form.select(field("ammo"), [...unloaded, ...rounds], other?.ammo)) || undefined);
  const named = own(creature.items, ammo);
  const round = weapon.capacity ? loadOf(creature, weapon, named) : named && isRound(named) ? named : null;
  const explosive = round?.type === "explosive" ? round : undefined;
  const usual = usualAttack(form, here, [id], other?.at);
  const initial = other ? targetIn(other) : ((explosive && lastSide(creature, id)) ?? usual.at);
  const target = askTarget(form, here, { sides: !!explosive, initial, name: field("target") });
  const canAim = round?.type === "explosive" ? round.explosion === "localized" : !round?.pellets;
  const parts = target.at && canAim ? aimOptions(here, target.at) : [];
  const aim = parts.length
    ? form.selectOrNone(field("aim"), localizer.say("Dialog.anyPart"), parts, other?.aim)
    : undefined;
  const most = mostShots(here, weapon, round);
  const hasChoice = mostAttacks(creature, weapon, tablesIn(here)) > 1;
  const shots = hasChoice ? form.count(field("shots"), other?.shots ?? usual.shots ?? (explosive ? 1 : most), most) : 1;
  if (explosive) noteBystanders(form, here, target, explosive);
  return { with: id, ammo, ...target, aim, shots };
}

/** There is a field only if the creature carries two things that can be dual wielded, and the `first` is one. */
export function askOtherHand(form: Form, here: Situation, first: Hand): Hand | undefined {
  const { items, lastAttack } = actorIn(here);
  const given = form.given<Hand>("second");
  const held = own(items, first.with);
  const isSpare = ([id, item]: [string, Item]): boolean =>
    canDualWield(item) && !(item.type === "explosive" && item.dud) && item.quantity > Number(id === first.with);
  const spares = Object.entries(items).filter((entry) => isSpare(entry) || entry[0] === given?.with);
  if (!tablesIn(here).gunfights || !held || !canDualWield(held) || !spares.length) return undefined;
  const usual = !here.redoing && lastAttack?.with === first.with ? lastAttack.other : undefined;
  const none = here.localizer.say("Dialog.oneHand");
  const id = form.selectOrNone("otherHand", none, nameOptions(spares), given?.with ?? usual);
  const item = own(items, id);
  if (!id || !item) return undefined;
  const other = given?.with === id && targetIn(given) ? given : { at: first.at, side: first.side };
  if (item.type === "weapon") return askString(form, here, [id, item], { other });
  const target = askTarget(form, here, { sides: true, initial: targetIn(other), name: "otherTarget" });
  const isElsewhere = targetIn(target) !== targetIn(first) || held.type === "weapon";
  if (item.type === "explosive" && isElsewhere) noteBystanders(form, here, target, item);
  return { with: id, ...target };
}

import { compact } from "es-toolkit";
import {
  bleeding,
  custodyOf,
  hasSurrendered,
  isAwake,
  isDead,
  isOfficer,
  stateOf,
  stunOf,
} from "../../rules/fort-dole/body.ts";
import type { Creature } from "../../rules/fort-dole/creature.ts";
import { declaredAction, hasDeclaredDash } from "../../rules/fort-dole/declarations.ts";
import { inHands, isOverloaded } from "../../rules/fort-dole/gear.ts";
import { turnOf } from "../../rules/shared/clock.ts";
import { actionsLeft, spentIn } from "../../rules/fort-dole/turn.ts";
import { own } from "../../rules/schema.ts";
import { actorIn } from "../actions/situation.ts";
import type { Offer } from "../face.ts";
import { type Here, roomIn } from "./asking.ts";
import { gunActions } from "./items.ts";

type Chip = { id: string; text: string };

/** A creature's condition in a few words: what anyone sees, and the rest for those who may know it. */
export function chipsOf({ voice, view, encounter }: Here, id: string, creature: Creature): Chip[] {
  const chip = (key: string, holds: unknown, blanks = {}): Chip | undefined =>
    holds ? { id: key, text: voice.say(`Chip.${key}`, blanks) } : undefined;
  const state = stateOf(creature);
  const fallen = state === "ok" ? undefined : { id: state, text: voice.label("state", state) };
  if (isDead(creature)) return compact([fallen]);
  const plain = [
    fallen,
    chip("surrendered", custodyOf(creature) === "surrendered"),
    chip("held", creature.heldBy.length),
    ...(["handsTied", "legsTied", "rescued", "prone", "inCover", "blind", "suppressed"] as const).map((key) =>
      chip(key, creature[key]),
    ),
    chip(`${stunOf(creature)}Stun`, stunOf(creature)),
  ];
  if (!view.observes(id)) return compact([...plain, chip("bleedingSome", bleeding(creature))]);
  const { aim } = creature;
  const mark = own(encounter.creatures, aim?.at)?.name;
  return compact([
    ...plain,
    chip("bleeding", bleeding(creature), { count: bleeding(creature) }),
    chip(creature.stabilising, state === "down"),
    chip("aim", mark, { name: mark, count: aim?.actions }),
    ...(["shaken", "waiting", "heading", "breaking", "ptsd"] as const).map((key) => chip(key, creature[key])),
    chip("overloaded", isOverloaded(creature, encounter.house)),
  ]);
}

/** What is left of a creature's turn. Nothing outside combat, or if it is all left and only `news` is wanted. */
export function turnLeft(here: Here, creature: Creature, news = false): string {
  const turn = turnOf(own(here.encounter.rooms, creature.room));
  if (!turn || !isAwake(creature)) return "";
  const count = Math.max(0, actionsLeft(turn, creature) - creature.declared.length);
  const mayMove = spentIn(turn, creature).pace === "still" && !creature.heavyStun && !hasDeclaredDash(creature);
  if (news && mayMove && count === 2) return "";
  if (!count) return here.voice.say(mayMove ? "Sheet.onlyMove" : "Sheet.nothingLeft");
  return here.voice.say(mayMove ? "Sheet.leftAndMove" : "Sheet.left", { count });
}

export function declarationsOf({ voice, encounter }: Here, id: string, creature: Creature): string[] {
  return creature.declared.map(({ half }) => {
    const declared = declaredAction(id, creature, half);
    if (!declared) return voice.say("Sheet.unreadable", { half });
    const { at, with: item } = declared as { at?: string; with?: string };
    const named = compact([own(creature.items, item)?.name, own(encounter.creatures, at)?.name]);
    const blanks = { half, action: voice.say(`Action.${declared.do}`), what: voice.words.list(named) };
    return voice.say(named.length ? "Sheet.declaredWith" : "Sheet.declared", blanks);
  });
}

/** What can be done with what is in hand. */
function handOffers(creature: Creature): Offer[] {
  return Object.entries(creature.items).flatMap(([id, item]) => {
    if (!inHands(creature).includes(item)) return [];
    const gun = item.type === "weapon" && item.range === "ranged";
    const uses = gun
      ? gunActions(item).filter((use) => use !== "unload")
      : item.type === "explosive"
        ? [item.breaching ? "plant" : "throw"]
        : [];
    return uses.map((use) => ({ id: use, preset: { with: id } }));
  });
}

/** A creature's buttons, in groups whose names are under `Sheet.group`. */
export function turnOffers(here: Here, declared: boolean): Record<string, Offer[]> {
  const creature = actorIn(here);
  const room = roomIn(here);
  const those = (...offers: (string | Offer | false | 0 | undefined)[]): Offer[] =>
    compact(offers).map((offer) => (typeof offer === "string" ? { id: offer } : offer));
  if (!isAwake(creature)) return isDead(creature) ? {} : { other: those("check") };
  const officer = isOfficer(creature);
  const fights = !creature.handsTied && !hasSurrendered(creature);
  const holding = Object.values(here.encounter.creatures).some(({ heldBy }) => heldBy.includes(here.by));
  return {
    fight: those(
      creature.heldBy.length && "break-free",
      ...(fights ? [...handOffers(creature), "aim", "melee", "lie-in-wait", { id: "swap", label: "swapAny" }] : []),
      Object.values(room?.charges ?? {}).some(({ by }) => by === here.by) && "detonate",
    ),
    people: those(
      ...(officer ? ["surprise", "demand", "observe"] : []),
      "arrest",
      holding && "release",
      "cuff",
      "aid",
      officer && "rescue",
    ),
    move: those(
      "move",
      { id: "dash", label: creature.prone ? "springUp" : "dash" },
      { id: "posture", label: creature.prone ? "standUp" : "lieDown" },
      { id: "hide", label: creature.inCover ? "emerge" : "hide" },
      "door",
    ),
    other: those("check", "duel", "improvise", declared && "declare"),
  };
}

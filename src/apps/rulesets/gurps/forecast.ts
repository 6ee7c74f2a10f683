import { groupBy, sortBy, uniqBy } from "es-toolkit";
import { aimOf } from "../../../rules/rulesets/gurps/attack.ts";
import { collateralThreatens } from "../../../rules/rulesets/gurps/blast.ts";
import type { Attack, Command, CommandOf } from "../../../rules/rulesets/gurps/commands.ts";
import { radiiOf } from "../../../rules/rulesets/gurps/damage.ts";
import { damageOf } from "../../../rules/rulesets/gurps/explosion.ts";
import type { Explosive } from "../../../rules/rulesets/gurps/figures.ts";
import { fragmentsReach } from "../../../rules/rulesets/gurps/fragments.ts";
import { type Explosion, exposedTo, type Exposure, within } from "../../../rules/rulesets/gurps/reach.ts";
import { shield } from "../../../rules/rulesets/gurps/smother.ts";
import { chanceAt } from "../../../rules/rulesets/gurps/success.ts";
import { unlessRefused } from "../../../rules/reason.ts";
import { toTenths } from "../../../rules/scale.ts";
import { own } from "../../../rules/schema.ts";
import { isFloor } from "../../../rules/shared/map.ts";
import { totalOf } from "../../../rules/shared/terms.ts";
import { sumOf } from "../../../text/terms.ts";
import { radiiText, yardsText } from "../../../text/rulesets/gurps/index.ts";
import type { Note } from "../../forms/form.ts";
import { shortened } from "../../summaries.ts";
import { aimedAt, type Situation } from "./aim.ts";
import { chargeLabel, chargesIn, chargesOn, explosionOf, nextFuse } from "./charges.ts";
import { dodgeNotes } from "./defences.ts";

const MOST_NAMED = 12;

function chanceOf(here: Situation, item: Explosive, command: Attack): Note[] {
  const { localizer, creature, encounter } = here;
  const { at, position, modifier } = command;
  const mark = own(encounter.creatures, at) ?? position;
  const aim = creature && mark && aimOf(creature, item, mark, modifier);
  if (!aim?.terms) return [];
  const skill = totalOf(aim.terms);
  const chance = Math.round(chanceAt(skill) * 100);
  const detail = localizer.say("Dialog.skill", {
    skill,
    terms: sumOf(localizer, aim.terms),
    yards: yardsText(localizer, aim.yards),
  });
  return [{ level: "chance", text: localizer.say("Dialog.chance", { chance }), detail }, ...dodgeNotes(here, command)];
}

const PERILS = [
  "struck",
  "smothers",
  "shielded",
  "both",
  "blast",
  "fragments",
  "walled",
  "floored",
  "covered",
] as const;

function perilOf(explosion: Explosion, exposure: Exposure): (typeof PERILS)[number] {
  if (exposure.struck) return exposure.smothers ? "smothers" : "struck";
  if (exposure.bodyDr) return "shielded";
  const blast = !exposure.walls.length && within(exposure.yards, radiiOf(explosion.damage).blast);
  if (fragmentsReach(explosion, exposure)) return blast ? "both" : "fragments";
  if (blast) return "blast";
  if (exposure.walls.some(isFloor)) return "floored";
  return exposure.walls.length ? "walled" : "covered";
}

function isFriend({ by, creature: attacker }: Situation, { id, creature }: Exposure): boolean {
  return id === by || (!!attacker?.team && creature.team === attacker.team && !creature.object);
}

/** Armour is taken into account only where the user may know of it. */
function isAtRisk({ view, encounter }: Situation, explosion: Explosion, exposure: Exposure): boolean {
  const peril = perilOf(explosion, exposure);
  if (!["blast", "shielded", "walled", "floored", "covered"].includes(peril)) return true;
  return view.knowsFigures(exposure.id) ? collateralThreatens(encounter.house, explosion, exposure) : peril === "blast";
}

const namesOf = ({ localizer }: Situation, some: Exposure[], name: (each: Exposure) => string): string =>
  localizer.list(shortened(localizer, some.map(name), MOST_NAMED));

interface Reach {
  /** Who is inside the radii, nearest first. */
  note: Note;
  /** The attacker and the allies who may be hurt. */
  friends: Exposure[];
}

function reachOf(here: Situation, explosion: Explosion, smother: string | undefined): Reach {
  const { localizer } = here;
  const caught = sortBy(exposedTo(here.encounter, explosion), ["yards"]);
  const lying = caught.find(({ id }) => id === smother);
  if (lying) shield(lying, caught);
  const placed = ({ creature: { name }, struck, yards }: Exposure): string =>
    struck ? name : localizer.say("Inside.creature", { name, yards: toTenths(yards) });
  const byPeril = groupBy(caught, (each) => perilOf(explosion, each));
  const lines = PERILS.flatMap((peril) =>
    byPeril[peril] ? localizer.say(`Inside.${peril}`, { names: namesOf(here, byPeril[peril], placed) }) : [],
  );
  const friends = caught.filter((each) => isFriend(here, each) && isAtRisk(here, explosion, each));
  const reach = localizer.say("Inside.reach", { reach: radiiText(localizer, radiiOf(explosion.damage)) });
  return { note: { level: "info", text: reach, detail: lines.join("\n") || localizer.say("Inside.nobody") }, friends };
}

/** A note for each explosion, and one warning for them all. */
function notesOf(here: Situation, reaches: Reach[]): Note[] {
  const friends = uniqBy(
    reaches.flatMap((each) => each.friends),
    ({ id }) => id,
  );
  const text = here.localizer.say("Inside.friends", { names: namesOf(here, friends, ({ creature }) => creature.name) });
  return [...reaches.map(({ note }) => note), ...(friends.length ? [{ level: "warning" as const, text }] : [])];
}

const whoIsInside = (here: Situation, explosion: Explosion, smother: string | undefined): Note[] =>
  notesOf(here, [reachOf(here, explosion, smother)]);

function inside(here: Situation, written: string, command: Attack | CommandOf<"explode">): Note[] {
  const explosion = aimedAt(here, command, damageOf(written, command, here.encounter.house), command.airburst);
  return explosion ? whoIsInside(here, explosion, command.smother) : [];
}

function firing(here: Situation, command: CommandOf<"detonate" | "set-off">): Note[] {
  const item = "with" in command ? own(here.creature?.items ?? {}, command.with) : undefined;
  const all = item?.type === "detonator" ? chargesOn(here, item.channel) : [];
  const fired = command.charge ? chargesIn(here).filter(([id]) => id === command.charge) : all;
  const reaches = fired.flatMap(([id, charge]) => {
    const explosion = explosionOf(here, id, command);
    if (!explosion) return [];
    const { note, friends } = reachOf(here, explosion, command.smother);
    const named = { ...note, text: chargeLabel(here, charge), detail: `${note.text}\n${note.detail}` };
    return { note: fired.length > 1 ? named : note, friends };
  });
  return notesOf(here, reaches);
}

/** The fuse that would burn out, and who would be caught. */
function passing(here: Situation, { seconds }: CommandOf<"pass">): Note[] {
  const next = nextFuse(here);
  const explosion = next && next.seconds <= seconds && unlessRefused(() => explosionOf(here, next.id, {}));
  if (!next || !explosion) return [];
  const text = here.localizer.say("Dialog.fuseEnds", { item: next.name, count: next.seconds });
  return [{ level: "warning", text }, ...whoIsInside(here, explosion, undefined)];
}

/** The chance to hit and who would be caught, from only what the user may know. */
export function forecast(command: Command, here: Situation): Note[] {
  if (command.do === "explode") return inside(here, command.damage, command);
  if (command.do === "detonate" || command.do === "set-off") return firing(here, command);
  if (command.do === "pass") return passing(here, command);
  if (command.do !== "attack" && command.do !== "throw") return [];
  const item = own(here.creature?.items ?? {}, command.with);
  return item?.type === "explosive" ? [...chanceOf(here, item, command), ...inside(here, item.damage, command)] : [];
}

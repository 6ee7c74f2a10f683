import { clamp, pick, uniq } from "es-toolkit";
import type { Command } from "../../rules/fort-dole/commands.ts";
import type { Event } from "../../rules/fort-dole/events.ts";
import { declaredAction } from "../../rules/fort-dole/order.ts";
import type { Encounter } from "../../rules/fort-dole/room.ts";
import { Refusal } from "../../rules/reason.ts";
import { own } from "../../rules/schema.ts";
import { sumOf } from "../../text/fort-dole/index.ts";
import { rehearse } from "../actions/situation.ts";
import type { Note } from "../forms/form.ts";
import { type Here, sightOf } from "./asking.ts";

const EXPLOSION_TAGS = ["blast", "wave", "inReach"];

/** The exact chance of the actor's d20, if this user may know its difficulty. */
function chanceOf({ voice, by }: Here, command: Command, events: Event[]): Note[] {
  const target = command.do === "shoot" ? command.at : undefined;
  const index = events.findIndex(
    (event) => event.type === "roll" && event.who === by && (!target || event.about === target),
  );
  const [roll, difficulty] = index < 0 ? [] : events.slice(index);
  if (roll?.type !== "roll" || difficulty?.type !== "difficulty") return [];
  const sure = difficulty.terms[0]?.why === "pointBlank";
  const needed = difficulty.total - (roll.total - roll.die) + Number(command.do === "arrest");
  const detail = voice.say("Dialog.working", {
    bonuses: sumOf(voice, roll.terms, true),
    total: difficulty.total,
    terms: sumOf(voice, difficulty.terms, false),
  });
  const chance = sure ? 100 : clamp(21 - needed, 0, 20) * 5;
  return [{ level: "chance", text: voice.say(target ? "Dialog.chanceToHit" : "Dialog.chance", { chance }), detail }];
}

/** Officers and civilians who stand in the line of fire, or within an explosion's reach. */
function bystanders({ voice, encounter }: Here, events: Event[]): Note[] {
  const warning = (key: string, ids: (string | undefined)[]): Note[] => {
    const names = uniq(ids).flatMap((id) => {
      const creature = own(encounter.creatures, id);
      return creature && creature.role !== "suspect" ? [creature.name] : [];
    });
    return names.length ? [{ level: "warning", text: voice.say(key, { names: voice.words.list(names) }) }] : [];
  };
  const inLine = events.map((event) => (event.type === "does" && event.kind === "inLine" ? event.about : undefined));
  const inReach = events.map((event) =>
    event.type === "tag" && EXPLOSION_TAGS.includes(event.kind) ? event.who : undefined,
  );
  return [...warning("Warning.inLine", inLine), ...warning("Warning.inReach", inReach)];
}

export function forecast(command: Command, here: Here): Note[] {
  // A shot that misses passes everyone in its line. A grenade is taken to land where it is meant to.
  const played = rehearse<Encounter, Event>(here, command, { attack: command.do === "shoot" ? 1 : 20 });
  if (played instanceof Refusal) return [];
  const events = here.view.events(played.events);
  const inSight = sightOf(here, here.view.gm);
  const known = events.filter((event) => {
    const creature = own(here.encounter.creatures, event.type === "tag" ? event.who : event.about);
    return !creature || inSight(creature.position) || here.targets.includes(event.about ?? "");
  });
  return [...chanceOf(here, command, known), ...bystanders(here, known)];
}

/** A second action is drafted as if the first had gone well. What an attack would do is not guessed at. */
export function ahead(here: Here): Here {
  const { by, creature } = here;
  const [first] = creature?.declared ?? [];
  const action = creature && first && declaredAction(by, creature, first.half);
  if (!action || creature.declared.length > 1 || ["shoot", "melee", "throw", "detonate"].includes(action.do))
    return here;
  const played = rehearse<Encounter>(here, action, { attack: 20, check: 20 });
  if (played instanceof Refusal) return here;
  // Only its own doing is taken for granted: a door that it has yet to open gives nothing away.
  const held = action.do === "arrest" ? [action.at] : [];
  const creatures = { ...here.encounter.creatures, ...pick(played.after.creatures, [by, ...held]) };
  const { rooms } = action.do === "plant" ? played.after : here.encounter;
  return { ...here, encounter: { ...here.encounter, creatures, rooms }, creature: creatures[by] };
}

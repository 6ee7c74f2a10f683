import { compact } from "es-toolkit";
import { LIMITS, own } from "../../schema.ts";
import { custodyOf, isDead, isOfficer } from "./body.ts";
import type { Creature } from "./creature.ts";
import type { Event } from "./events.ts";
import type { Entry } from "./mission-figures.ts";
import type { Encounter, Room } from "./room.ts";

/* Each room keeps a record of who was arrested, rescued or killed in it, for the objectives and the debriefing. */

/** Whether the team can see a creature now. */
export type Sees = (creature: string) => boolean;

/** Foundry puts no limit on a token's name. */
export const shortened = (name: string): string => name.slice(0, LIMITS.name);

export const entryOf = (room: Room, id: string): Entry | undefined =>
  Object.values(room.record).find(({ who }) => who === id);

function fateOf(creature: Creature): Entry["fate"] | undefined {
  if (isDead(creature)) return "dead";
  if (creature.rescued) return "rescued";
  return creature.role === "suspect" && custodyOf(creature) === "cuffed" ? "arrested" : undefined;
}

/** The killer, or those whom the command tells of as cuffing or rescuing the creature. */
function officersBehind(id: string, creature: Creature, events: readonly Event[]): (string | undefined)[] {
  if (isDead(creature)) return creature.blame?.by === id ? [] : [creature.blame?.by];
  return events.flatMap((event) => {
    const isDeed = event.type === "does" && event.about === id && /^(ties|rescues)/.test(event.kind);
    return isDeed ? (event.names ?? [event.who]) : [];
  });
}

function newEntry({ creatures }: Encounter, id: string, fate: Entry["fate"], events: readonly Event[]): Entry {
  const creature = creatures[id] as Creature;
  const { name, role, blame } = creature;
  const officers = compact(officersBehind(id, creature, events).map((by) => own(creatures, by)))
    .filter(isOfficer)
    .map((officer) => shortened(officer.name));
  const wrongful = fate === "dead" && !!blame && blame.by !== id && !(role === "suspect" && blame.threat);
  return { who: id, name: shortened(name), role, fate, officers, wrongful, seen: false, closed: false };
}

/** Brings the rooms' records up to date. The entry of one who has left stays as it was. */
export function keepRecords(encounter: Encounter, sees: Sees, events: readonly Event[] = []): void {
  const { creatures, rooms } = encounter;
  const entries = new Map<string, Entry>();
  for (const { record } of Object.values(rooms))
    for (const [key, entry] of Object.entries(record)) {
      const creature = own(creatures, entry.who);
      // One who has gone on to another scene may be set free there, or be patched up for another mission.
      if (creature && own(rooms, creature.room) && fateOf(creature) !== entry.fate) delete record[key];
      else entries.set(entry.who, entry);
    }
  for (const [id, creature] of Object.entries(creatures)) {
    const [room, fate] = [own(rooms, creature.room), fateOf(creature)];
    if (!room || !fate) continue;
    // Foundry reads the dots in a key as a path.
    const entry =
      entries.get(id) ??
      (room.record[shortened(`_${id.replaceAll(".", "_")}`)] = newEntry(encounter, id, fate, events));
    entry.seen ||= entry.role === "officer" ? !creature.hidden : sees(id);
  }
}

/** Those who are still there stay on record, so that the next mission does not count them again. */
export function closeRecord({ creatures }: Encounter, id: string, { record }: Room): void {
  for (const [key, entry] of Object.entries(record)) {
    if (own(creatures, entry.who)?.room === id) entry.closed = true;
    else delete record[key];
  }
}

import { isCharacter, isPattern } from "../../../models/actor-kinds.ts";
import { creatureRules } from "../../../models/piles.ts";
import { actorOf, Placement } from "../../../referee/reading/placement.ts";
import { Refusal } from "../../../rules/reason.ts";
import { isDead } from "../../../rules/rulesets/mazeworld/body.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { inCombat } from "../../../rules/rulesets/mazeworld/room.ts";
import { own } from "../../../rules/schema.ts";
import { creaturesIn, idsOf, roomIn } from "../../actions/fields.ts";
import type { Form } from "../../forms/form.ts";
import type { Forms } from "./button-places.ts";
import type { Input, Situation } from "./form-fields.ts";

/* Moving the party from room to room. */

/** The world's party. Once players own characters, one that nobody owns is left where it is, if it is in a room. */
export function charactersOf({ rules }: Situation): string[] {
  const all = game.actors.filter((actor) => creatureRules(actor) === rules && !isPattern(actor) && isCharacter(actor));
  const placement = new Placement(rules);
  const anyOwned = all.some(({ hasPlayerOwner }) => hasPlayerOwner);
  const party = all.filter((actor) => !anyOwned || actor.hasPlayerOwner || !placement.placeOf(actor).room);
  return party.map(({ uuid }) => uuid);
}

/** Those of the party who are in the scene's rooms, or have escaped from them. */
export function partyIn({ encounter: { creatures, rooms } }: Situation): [id: string, creature: Creature][] {
  return Object.entries(creatures).filter(([id, { room }]) => own(rooms, room) && isCharacter(actorOf(id)));
}

interface Journey {
  at: string[];
  to: string;
}

/**
 * If all of the living party is in the room that is shown, it goes on to the next in the list. Otherwise it comes to
 * the room that is shown, so the GM can choose between doors, and gather a party that has split up.
 */
function journeyOf(here: Situation): Journey | undefined {
  const party = partyIn(here);
  if (!party.length) {
    const at = charactersOf(here);
    return at.length ? { at, to: here.room } : undefined;
  }
  const living = party.filter(([, creature]) => !isDead(creature));
  // On a journey, they and their companions wait at the door of the room that they have left, which is now the next.
  const road = here.encounter.world?.journey?.room;
  const ahead = own(here.encounter.rooms, road)?.unknown ? road : undefined;
  const waiting = here.room === ahead ? creaturesIn(here, (each) => each.escaped && !isDead(each)) : [];
  const away = [...living.filter(([, { room }]) => room !== here.room), ...waiting];
  const rooms = Object.keys(here.encounter.rooms);
  const next = ahead && ahead !== here.room ? ahead : rooms[rooms.indexOf(here.room) + 1];
  const [goers, to] = away.length ? [away, here.room] : [living, next];
  // The dead who lie beside them are named too, so that the card says that they stay.
  const beside = party.filter(([, one]) => isDead(one) && goers.some(([, other]) => other.room === one.room));
  return to && goers.length ? { at: idsOf([...goers, ...beside]), to } : undefined;
}

function askJourney(form: Form, here: Situation): Input<"move-party"> {
  const { encounter, localizer } = here;
  const given = form.given<string[]>("at");
  const journey = given ? { at: given, to: here.room } : journeyOf(here);
  if (!journey) throw new Refusal(partyIn(here).some(([, each]) => !isDead(each)) ? "noNextRoom" : "noParty");
  const { at, to } = journey;
  if (at.some((id) => inCombat(own(encounter.rooms, own(encounter.creatures, id)?.room))))
    form.note(localizer.say("Dialog.combatFollows", { room: own(encounter.rooms, to)?.name ?? "" }), "warning");
  return { do: "move-party", at, room: to };
}

export const PARTY_FORMS = {
  "move-party": {
    icon: "person-walking-arrow-right",
    gm: true,
    buttons: {
      travel: (here) =>
        !!roomIn(here)?.unknown && journeyOf(here)?.to === here.room && { order: 16, label: "bringParty" },
      gmPlay(here) {
        const journey = journeyOf(here);
        return journey && { order: 10, ...(journey.to === here.room && { label: "bringParty" }) };
      },
    },
    ask: askJourney,
  },
} satisfies Forms;

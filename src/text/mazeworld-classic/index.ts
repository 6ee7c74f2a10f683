import type { FractureCosts } from "../../rules/mazeworld-classic/fractures.ts";
import type { Event } from "../../rules/mazeworld/events.ts";
import { teller as shared, sumOf } from "../mazeworld/index.ts";
import type { Teller } from "../tellers.ts";
import type { Voice } from "../voice.ts";
import { signed } from "../words.ts";

/** Such as "FT +2", "Strength −20%" and "Crippled". */
export function costsOf(voice: Voice, { ft, painSensitivity, strength, gait }: FractureCosts): string[] {
  const figures = Object.entries({ ft, painSensitivity, strength }).filter(([, by]) => by);
  return [
    ...figures.map(([what, by]) => voice.say(`Cost.${what}`, { by: signed(voice.words, by) })),
    ...(gait === "sound" ? [] : [voice.label("gait", gait)]),
  ];
}

export const teller: Teller<Event> = {
  sections: ["mazeworld-classic", "mazeworld"],
  tell(event, voice, nameOf) {
    if (event.type === "verdict" && event.band) return voice.say(`Event.band.${event.band}`);
    if (event.type === "injury")
      return voice.say(`Event.injury.${event.broken ? "broken" : "plain"}`, voice.blanks(event));
    if (event.type === "fractureCosts") {
      return voice.say("Event.fractureCosts", { costs: voice.words.list(costsOf(voice, event)) });
    }
    if (event.type === "clothingDamage") {
      return voice.say(`Event.clothingDamage.${event.left ? "worn" : "ruined"}`, voice.blanks(event));
    }
    if (event.type === "attackRoll" && event.score !== undefined) {
      const { roll, ft, score } = event;
      const shift = signed(voice.words, score - roll);
      return voice.say("Event.score", { roll, ft, score, shift, ftFrom: sumOf(voice, event.ftFrom) });
    }
    return shared.tell(event, voice, nameOf);
  },
};

import { compact, isEqual, sumBy, uniq } from "es-toolkit";
import { Refusal } from "../../../rules/reason.ts";
import type { Command } from "../../../rules/rule-set.ts";
import type { CommandOf } from "../../../rules/rulesets/mazeworld/commands.ts";
import type { Event, EventOf } from "../../../rules/rulesets/mazeworld/events.ts";
import { recoilPenalty } from "../../../rules/rulesets/mazeworld/recoil.ts";
import type { Encounter } from "../../../rules/rulesets/mazeworld/room.ts";
import { type Roll, succeeds, TWO_DICE } from "../../../rules/rulesets/mazeworld/verdicts.ts";
import { sumOf } from "../../../text/terms.ts";
import { rehearse } from "../../actions/situation.ts";
import type { Note } from "../../forms/form.ts";
import { type Situation, tablesIn } from "./form-fields.ts";

/* What a dialog says of an action's rolls: their chance, and what Recoil costs. */

type Striking = CommandOf<"attack" | "throw">;

/** One hand's string, as the rules would roll it. */
interface Rolled {
  item: string;
  roll?: EventOf<"attackRoll">;
  recoil?: EventOf<"recoil">;
}

/** It always misses and never jams, so that each hand fires all its shots. */
const MISS = { attack: 3 };

/** The exact chances, from how the rules grade each roll of 2d6. */
function sharesOf(here: Situation, { ft, ir, score }: EventOf<"attackRoll">) {
  const tables = tablesIn(here);
  const grades = TWO_DICE.map(({ total, ways }) => ({ ways, ...tables.grade(total, { ft, ir }, score !== undefined) }));
  const share = (test: (grade: Roll) => boolean): number =>
    Math.round((sumBy(grades.filter(test), ({ ways }) => ways) / 36) * 100);
  const bands = uniq(grades.flatMap(({ band }) => band ?? [])).toReversed();
  return {
    chance: share(({ verdict }) => succeeds(verdict)),
    solid: share(({ verdict }) => succeeds(verdict) && verdict !== "inaccurate"),
    bands: bands.map((each) => ({ band: each, chance: share(({ band }) => band === each) })),
  };
}

function chanceOf(here: Situation, roll: EventOf<"attackRoll">, key: string, item = ""): Note {
  const { localizer } = here;
  const { chance, solid, bands } = sharesOf(here, roll);
  return {
    level: "chance",
    text: localizer.say(key, { chance, item }),
    detail: localizer.say(bands.length ? "Dialog.bands" : "Dialog.accuracy", {
      solid,
      bands: localizer.list(bands.map((each) => localizer.say(`Dialog.band.${each.band}`, each))),
      ft: roll.ft,
      ir: roll.ir,
      ftFrom: sumOf(localizer, roll.ftFrom),
      irFrom: sumOf(localizer, roll.irFrom),
    }),
  };
}

function stringsOf(here: Situation, command: Striking): Rolled[] {
  const played = rehearse<Encounter, Event>(here, command, MISS);
  const strings: Rolled[] = [];
  for (const event of played instanceof Refusal ? [] : played.events) {
    const last = strings.at(-1);
    if (event.type === "attacks" || event.type === "throws") strings.push({ item: event.item });
    else if (last && event.type === "attackRoll") last.roll ??= event;
    else if (last && event.type === "recoil") last.recoil = event;
  }
  return strings;
}

/** What Recoil does to a string. `longer` is the same with one more shot, if there can be one. */
function recoilNote(here: Situation, { roll, recoil: now }: Rolled, longer: Rolled | undefined): Note | undefined {
  if (!roll || !now) return undefined;
  const { localizer, encounter } = here;
  const { recoil, fired, free } = now;
  const penaltyAt = (shots: number) => recoilPenalty(encounter.house, recoil, shots);
  const inWords = (shots: number): string =>
    localizer.list(
      Object.entries(penaltyAt(shots)).flatMap(([stat, by]) => (by ? localizer.say(`Recoil.${stat}`, { by }) : [])),
    );
  const penalty = inWords(fired);
  const text = localizer.say(penalty ? "Recoil.over" : "Recoil.free", { recoil, count: free, penalty });
  if (!longer?.roll || longer.recoil?.fired === fired) return { level: "info", text };
  const [before, after] = [sharesOf(here, roll), sharesOf(here, longer.roll)];
  const share = before.chance === after.chance ? "solid" : "chance";
  const detail = isEqual(penaltyAt(fired), penaltyAt(fired + 1))
    ? localizer.say("Recoil.next.free")
    : localizer.say(`Recoil.next.${share}`, {
        penalty: inWords(fired + 1),
        before: before[share],
        after: after[share],
      });
  return { level: "info", text, detail };
}

function withOneMore(command: Striking, hand: number): Striking {
  const { second } = command;
  if (hand && second) return { ...command, second: { ...second, shots: second.shots + 1 } };
  return command.do === "attack" ? { ...command, shots: command.shots + 1 } : command;
}

/** `events` are those of a rehearsal. */
export function chancesOf(here: Situation, command: Command, events: Event[]): Note[] {
  const roll = events.find((event) => event.type === "attackRoll");
  const striking = command.do === "attack" || command.do === "throw" ? (command as Striking) : undefined;
  if (!striking || !(striking.second || events.some(({ type }) => type === "recoil")))
    return roll ? [chanceOf(here, roll, striking ? "Dialog.chanceToHit" : "Dialog.chance")] : [];
  const strings = stringsOf(here, striking);
  const notesOf = (key: string): Note[][] =>
    strings.map((each, hand) => {
      const longer = each.recoil && stringsOf(here, withOneMore(striking, hand))[hand];
      return compact([each.roll && chanceOf(here, each.roll, key, each.item), recoilNote(here, each, longer)]);
    });
  const [first = [], second] = notesOf(striking.second ? "Dialog.chanceWithEach" : "Dialog.chanceToHit");
  return !striking.second || isEqual(first, second) ? first : notesOf("Dialog.chanceWith").flat();
}

import { uniq } from "es-toolkit";
import type { Card, CardState, Entry } from "../models/card.ts";
import { FORMAT } from "../models/migrations.ts";
import { setting } from "../models/settings.ts";
import { notify, sharedVoice, SYSTEM } from "../models/system.ts";
import { Refusal } from "../rules/reason.ts";
import { ruleSet } from "../rules/registry.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { voiceFor } from "../text/tellers.ts";
import { allCards } from "./cards.ts";
import { type Obstacle, persist, write } from "./writing.ts";

/** Changes that are stored before they are written, so that they can be finished after a cut: a card's, or a note's. */
export interface Kept {
  readonly card: Readonly<Pick<Card, "version" | "state" | "rules" | "entries">>;
  mark(state: CardState): Promise<void>;
}

const MOST_NAMED = 6;

export function inWords({ card }: Kept, obstacles: Obstacle[]): string {
  const voice = voiceFor(ruleSet(card.rules), sharedVoice().words);
  const name = ({ name: owner, path, gone }: Obstacle): string => {
    if (gone || !path) return voice.say(gone ? "Obstacle.gone" : "Obstacle.whole", { name: owner });
    const [field = "", part] = path.replace(/^system\.|^flags(\.[^.]+){4}\.?/, "").split(".");
    const key = field === "x" || field === "y" ? "Obstacle.position" : `Field.${field}`;
    const label = field === "parts" && part ? voice.label("part", part) : voice.has(key) ? voice.say(key) : field;
    return voice.say(field ? "Obstacle.field" : "Obstacle.whole", { name: owner, field: label });
  };
  const names = uniq(obstacles.map(name));
  const more = names.length > MOST_NAMED ? [voice.say("Obstacle.more", { count: names.length - MOST_NAMED })] : [];
  return voice.words.list([...names.slice(0, MOST_NAMED), ...more]);
}

/** Takes what is applying or undoing the rest of the way. */
export async function finish(kept: Kept, force = false): Promise<void> {
  const { rules, entries, state } = kept.card;
  const obstacles = await write(ruleSet(rules), entries, state === "applying" ? "apply" : "undo", force);
  if (obstacles.length && !force)
    notify("warn", sharedVoice().say("Notice.leftAlone", { what: inWords(kept, obstacles) }));
  // The changes are all there. If the mark fails, the next piece of work makes it.
  await kept.mark(state === "applying" ? "applied" : "undone").catch(() => undefined);
}

/** An action that cannot be written whole is taken back, so that it is whole or absent. */
export async function apply(kept: Kept): Promise<void> {
  try {
    await finish(kept);
  } catch (error) {
    if (error instanceof Refusal) await kept.mark("undoing").then(() => finish(kept));
    throw error;
  }
}

/** A command with no card keeps its changes in a world setting while they are written. */
function noteOf(card: Kept["card"]): Kept {
  const note = {
    card,
    async mark(state: CardState): Promise<void> {
      const text = isUnderWay(state) ? JSON.stringify({ ...card, state }) : "";
      await persist(
        () => game.settings.set(SYSTEM, "underWay", text),
        () => setting("underWay") === text,
      );
      note.card = { ...card, state };
    },
  };
  return note;
}

export async function applyWithoutCard(rules: RuleSet, entries: Entry[]): Promise<void> {
  if (entries.length < 2) {
    // One document is written whole or not at all.
    await write(rules, entries, "apply");
    return;
  }
  const note = noteOf({ version: FORMAT, state: "applying", rules: rules.id, entries });
  await note.mark("applying");
  await apply(note);
}

const isUnderWay = (state: CardState): boolean => state === "applying" || state === "undoing";

/** Finishes what a referee was cut off in. What cannot be finished holds up nothing else. */
export async function resumeWrites(): Promise<void> {
  const notes = setting("underWay") ? [noteOf(JSON.parse(setting("underWay")))] : [];
  for (const kept of [...notes, ...allCards(({ state }) => isUnderWay(state))]) {
    if (kept.card.version !== FORMAT) continue;
    await (kept.card.state === "applying" ? apply(kept) : finish(kept)).catch(() => {
      notify("error", sharedVoice().say("Notice.unfinished"));
    });
  }
}

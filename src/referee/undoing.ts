import { uniq } from "es-toolkit";
import { FORMAT } from "../models/migrations.ts";
import { notify, sharedVoice } from "../models/system.ts";
import { Refusal } from "../rules/reason.ts";
import { ruleSet } from "../rules/registry.ts";
import { voiceFor } from "../text/tellers.ts";
import { allCards, amendCard, type Posted } from "./cards.ts";
import { type Obstacle, planWrites, write } from "./writing.ts";

const MOST_NAMED = 6;

function inWords({ card }: Posted, obstacles: Obstacle[]): string {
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

/** Takes a card that is applying or undoing the rest of the way. */
export async function finishCard(posted: Posted, force = false): Promise<void> {
  const { rules, entries, state } = posted.card;
  const obstacles = await write(ruleSet(rules), entries, state === "applying" ? "apply" : "undo", force);
  await amendCard(posted, { state: state === "applying" ? "applied" : "undone" });
  if (obstacles.length && !force)
    notify("warn", sharedVoice().say("Notice.leftAlone", { what: inWords(posted, obstacles) }));
}

/** An action that cannot be written whole is taken back, so that it is whole or absent. */
export async function applyCard(posted: Posted): Promise<void> {
  try {
    await finishCard(posted);
  } catch (error) {
    if (error instanceof Refusal) await amendCard(posted, { state: "undoing" }).then(() => finishCard(posted));
    throw error;
  }
}

/** Finishes the cards that a referee was cut off in. One that cannot be finished holds up nothing else. */
export async function resumeCards(): Promise<void> {
  for (const posted of allCards(
    ({ state, version }) => version === FORMAT && (state === "applying" || state === "undoing"),
  )) {
    await (posted.card.state === "applying" ? applyCard(posted) : finishCard(posted)).catch(() => {
      notify("error", sharedVoice().say("Notice.unfinished"));
    });
  }
}

export async function undoCard(posted: Posted, force: boolean): Promise<void> {
  const { state, version, rules, entries } = posted.card;
  if (version !== FORMAT) throw new Refusal(version > FORMAT ? "newerData" : "cardTooOld");
  if (state === "undone") throw new Refusal("alreadyUndone");
  if (state === "proposed") return amendCard(posted, { state: "undone" });
  const { obstacles } = planWrites(ruleSet(rules), entries, "undo");
  if (obstacles.length && !force)
    throw new Refusal("inTheWay", { what: inWords(posted, obstacles) }, { overridable: true });
  await amendCard(posted, { state: "undoing" });
  await finishCard(posted, force);
}

/** Newest first. It stops at the first that something is in the way of. */
export async function undoCards(cards: Posted[], force: boolean): Promise<void> {
  for (const posted of cards.toReversed()) if (posted.card.state !== "undone") await undoCard(posted, force);
}

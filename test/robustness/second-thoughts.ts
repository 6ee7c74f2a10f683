/** What a GM does in a `RandomFight` beside playing actions. */
import { pick, range } from "es-toolkit";
import { expect } from "vitest";
import { parse } from "../../src/rules/schema.ts";
import { fieldsWith } from "../../src/rules/traits.ts";
import { SCENE } from "./cast.ts";
import { inOrder, pickWith, withoutClocks } from "./encounters.ts";

/** Undoes the last card, perhaps after an edit or a deletion by hand. */
export async function undo(fight, card, before, fault) {
  const { arena, random } = fight;
  const { uuid, items } = pickWith(random)(fight.now.look.tokens);
  if (fault === "handEdit") await arena.edit(uuid, { system: { [fight.cast.hurt]: random(1, 9) } });
  if (fault === "deleted" && items.length) await arena.remove(`${uuid}.Item.${pickWith(random)(items)._id}`);
  await fight.at("gm2");
  fight.lasting ||= fault !== "undo";
  const meddled = fight.now.state;
  const outcome = await fight.ask({ kind: "undo", card: card.id });
  expect(outcome).toMatch(fault === "undo" ? /done/ : /done|inTheWay/);
  if (outcome === "inTheWay") expect(fight.now.state).toEqual(meddled);
  if (fault === "undo") expect(inOrder(fight.now.state)).toEqual(inOrder(before.state));
}

/** Plays the last card again with its dice, and with another modifier if it has one. */
export async function redo(fight, { id, command, rolled }, before) {
  if (!rolled) return;
  const changed = { ...command, ...("modifier" in command && { modifier: fight.random(-3, 3) }) };
  fight.note("redone", changed);
  const played = fight.now.state;
  const outcome = await fight.ask({ kind: "redo", card: id, command: changed });
  // GURPS refuses a roll that a lower modifier has made impossible, and the first card then stands.
  expect(outcome).toMatch(/^(done|hopeless)$/);
  if (outcome === "hopeless") expect(fight.now.state).toEqual(played);
  expect(fight.check(before).length).toBeLessThan(2);
}

/** Applies cards that wait, in any order, and leaves some for later rounds. */
export async function applySome(fight) {
  while (fight.now.proposed.length && fight.random(0, 2)) {
    const before = fight.now;
    const { id, command } = pickWith(fight.random)(before.proposed);
    fight.note("applied", command);
    const outcome = await fight.ask({ kind: "apply", card: id });
    expect(fight.check(before)).toHaveLength(Number(outcome === "done"));
    if (outcome === "done") continue;
    expect(fight.now.state).toEqual(before.state);
    expect(await fight.ask({ kind: "undo", card: id })).toBe("done");
  }
}

const declarationsIn = ({ look }) => look.tokens.map(({ name, system }) => [name, system.declared]);

/** Steps back to the round that has just ended, after declaring something for the next if the table declares. */
export async function rewind(fight, before) {
  const { arena, rules } = fight;
  const { round } = before.look;
  const { creatures, rooms } = fight.now.encounter;
  // What is done in a room that is not discovered belongs to no round, so a rewind leaves it.
  const isInPlay = (by) => rules.isDiscovered?.(rooms[creatures[by].room] ?? {}) ?? true;
  // There may be nobody left who can act.
  const next =
    fight.way.turns &&
    range(5)
      .map(() => fight.anyCommand())
      .find(({ by }) => by && isInPlay(by));
  fight.note("rewind", { next });
  if (next) await fight.send(next);
  await arena.toRound(round, "player1");
  await arena.run("gm", `document.querySelector(".mw-confirm [data-action=yes]")?.click()`);
  await fight.at("gm2");
  expect(withoutClocks(rules, fight.now.state)).toEqual(withoutClocks(rules, before.state));
  expect(declarationsIn(fight.now)).toEqual(declarationsIn(before));
  expect(fight.now.state.room).toMatchObject(pick(before.state.room, ["turn", "ended"]));
}

const PASTE = `
  const { _id, ...data } = (await fromUuid(argument.token)).toObject();
  await game.scenes.get("${SCENE}").createEmbeddedDocuments("Token", [{ ...data, name: argument.name }]);`;

/** Pastes a foe's token on top of itself. The copy has no ties, and from now on counts as part of the start. */
export async function copyToken(fight) {
  const { arena, rules } = fight;
  const before = fight.now;
  const { uuid, name } = pickWith(fight.random)(before.look.tokens.filter((each) => /^Foe [123]$/.test(each.name)));
  fight.note("copy", { name });
  await arena.run("gm2", PASTE, { token: uuid.split(".Actor.")[0], name: `Copy ${before.look.tokens.length}` });
  await fight.at("gm2");
  const copy = fight.now.look.tokens.at(-1);
  const ties = fieldsWith("tie", rules.creature);
  // One that lands on a mine is never seen as it was pasted. One whose base actor is in play inherits that actor's Undo.
  const hasTripped = fight.now.cards.length > before.cards.length;
  if (hasTripped || fight.way.linked) fight.lasting = true;
  if (!hasTripped) expect(pick(copy.system, ties), "the ties of a copy").toEqual(pick(parse(rules.creature, {}), ties));
  fight.start = { ...fight.start, tokens: [...fight.start.tokens, copy] };
}

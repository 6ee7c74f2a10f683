/** A fight of random legal actions at the host, with mishaps mixed in, and checked after each step. */
import { isEqual, sortBy } from "es-toolkit";
import { expect } from "vitest";
import { changesBetween } from "../../src/rules/changes.ts";
import { seededRandom } from "../../src/rules/dice.ts";
import { parse } from "../../src/rules/schema.ts";
import { LOOK, stateOf } from "./arena.ts";
import { FRIEND, HERO, SCENE } from "./cast.ts";
import { encounterOf, inOrder, legalCommand, withoutClocks } from "./encounters.ts";
import { checkIcons, checkItems, checkSides, checkStored, Secrets } from "./invariants.ts";
import { mazeOf } from "./maze.ts";
import { applySome, copyToken, redo, rewind, undo } from "./second-thoughts.ts";

/** The player's screen is read after every so many steps, since that must wait for all to be drawn. */
const GLANCE = 4;

export const counts = {};
const count = (what) => (counts[what] = (counts[what] ?? 0) + 1);

/** Runs in the player's and the first GM's clients, which answer every question at once. */
function answerAtOnce() {
  new MutationObserver(() => document.querySelector(".mw-poll [type=submit]")?.click()).observe(document.body, {
    childList: true,
  });
}

/** Runs in the second GM's client, which declines every override. */
function declineOverrides() {
  new MutationObserver(() => document.querySelector(".mw-confirm [data-action=no]")?.click()).observe(document.body, {
    childList: true,
  });
}

export async function seatStandIns(arena) {
  for (const seat of ["player1", "gm2"]) await arena.client(seat).evaluate(answerAtOnce);
  await arena.client("gm2").evaluate(declineOverrides);
}

/** Each card in brief, and the fields of the newest that do not hold what it says. */
const CARDS = `
  const all = game.messages.contents.sort((one, other) => one.timestamp - other.timestamp);
  const { entries = [], state } = all.at(-1)?.system ?? {};
  const unwritten = (state === "applied" ? entries : []).filter(({ inherited }) => !inherited).flatMap(({ uuid, changes }) => changes.flatMap(({ path, after }) => {
    const [kind, rules] = uuid.split(".");
    const source = kind === "World" ? JSON.parse(game.settings.get("mazeworld", "world"))[rules] : fromUuidSync(uuid)?._source;
    const now = path ? path.split(".").reduce((at, key) => at?.[key], source) : source;
    return (typeof after === "object" && after ? !!now : now === after) ? [] : [uuid + " " + path];
  }));
  const cards = all.map(({ id, system }) => {
    const { state, command, clock, dice } = system;
    const acts = (system.acts.length ? system.acts : [system]).map(({ command, events }) => ({
      command, events: events.map(({ type, kind, who, by, side, item }) => ({ type, kind, who, by, side, item })),
    }));
    const ends = acts.at(-1).command.do === "end-turn" && clock?.round;
    return { id, state, command, acts, rolled: dice.length > 0, ends, events: acts.flatMap(({ events }) => events) };
  });`;

const asRecords = (value) =>
  JSON.parse(
    JSON.stringify({ value }, (_, inner) => (Array.isArray(inner) ? Object.fromEntries(inner.entries()) : inner)),
  );
const differences = ({ expected, actual }) =>
  JSON.stringify(changesBetween(asRecords(expected), asRecords(actual)).slice(0, 5));

export class RandomFight {
  /** All that has been done, for the report of a failure. */
  steps = [];
  /** Something has happened that no Undo takes back. */
  lasting = false;

  /** `way` holds settings, and whether the foes' actor is `linked` to a token. */
  constructor(arena, cast, seed, way = {}) {
    Object.assign(this, { arena, cast: mazeOf(cast, way), rules: cast.rules, seed, way, random: seededRandom(seed) });
    this.secrets = new Secrets(cast.rules);
  }

  note(what, about = {}) {
    count(what);
    this.steps.push(
      `${what} ${JSON.stringify(about, (key, value) => (key === "item" ? value.name : value))}`.replaceAll(
        /Scene\.\w+\.Token\.|\.Actor\.\w+/g,
        "",
      ),
    );
  }

  /** Does something at a seat, and reads the world from there without waiting for the screens to be drawn. */
  async at(seat, source = "", argument?) {
    const { result, look, cards, unwritten } = await this.arena.client(seat).evaluate(`(async () => {
      top.diceSeed = ${this.random(1, 1e9)};
      const result = await (async (argument) => {${source}})(${JSON.stringify(argument)});
      ${CARDS}
      return { result, cards, unwritten, look: ((argument) => {${LOOK}})("${SCENE}") };
    })()`);
    this.unwritten = unwritten;
    this.now = this.#moment(JSON.parse(look), cards);
    return result;
  }

  #moment(look, cards) {
    const encounter = encounterOf(this.rules, look);
    this.secrets.follow(
      encounter,
      cards.flatMap(({ events }) => events),
    );
    const [applied, proposed] = ["applied", "proposed"].map((state) => cards.filter((card) => card.state === state));
    return { look, cards, applied, proposed, encounter, state: stateOf(this.rules, look) };
  }

  /** A GM's request. Its reply's status, or the code of its refusal. */
  async ask(request) {
    const outcome = await this.arena.ask(request);
    await this.at("gm2");
    expect(outcome).not.toBe("failed");
    return outcome;
  }

  async mend() {
    await this.arena.settled();
    await this.arena.struck();
    if (!(await this.arena.top(`table.clients.has("gm")`))) await this.arena.connect("gm", { canvas: false });
    expect(await this.ask({ kind: "resume" })).toBe("done");
  }

  /** One that gets a card, since the rest cannot be undone. The characters stay, since the checks look through their eyes. */
  anyCommand() {
    const takesCharacter = ({ do: kind, at }) => kind === "take-away" && at.some((id) => [HERO, FRIEND].includes(id));
    return legalCommand(this.rules, this.now.encounter, this.random, {
      suits: (command, { quiet }) => command.do === "end-turn" || (!quiet && !takesCharacter(command)),
    }).command;
  }

  async send(command, fault?) {
    const seat = this.rules.actorsOf(parse(this.rules.command, command)).join() === HERO ? "player1" : "gm2";
    if (command.do === "end-turn") {
      await this.arena.toRound(this.now.look.round + 1, "player1");
      return this.at(seat);
    }
    if (fault === "resent") {
      const id = String(this.random(1e8, 1e9 - 1)).padEnd(16, "r");
      for (const _ of [1, 2]) await this.arena.post(seat, this.arena.playing(command), { id });
      return this.at(seat);
    }
    const clicks = fault === "doubleClick" ? [1, 2] : [1];
    const source = "return (await Promise.all(argument.clicks.map(() => game.mazeworld.play(argument.command))))[0]";
    return this.at(seat, source, { command, clicks });
  }

  async step(fault) {
    const { arena, random } = this;
    if (fault === "copy") return copyToken(this);
    const before = this.now;
    const command = this.anyCommand();
    this.note(fault ?? "plain", command);
    const ending = command.do === "end-turn";
    const nth = random(1, 6) + Number(ending);
    if (fault === "failedWrite") await arena.fail(nth, random(0, 1));
    if (fault === "closed") await arena.cut(nth);
    const opening = fault === "newTab" && arena.top(`table.connect("gm", { canvas: false })`);
    const reply = await this.send(command, fault);
    if (opening) await this.closeTab(await opening);
    if (["failedWrite", "closed"].includes(fault)) {
      await arena.settled();
      count(`${fault} ${(await arena.struck()) ? "struck" : "not reached"}`);
      await this.mend();
    }

    count(ending ? "rounds ended" : reply?.status === "refused" ? `refused: ${reply.reason.code}` : "played");
    expect(reply?.reason?.code).not.toBe("failed");
    const [card, ...more] = this.check(before);
    if (ending) return fault === "undo" || (this.way.turns && !random(0, 1)) ? rewind(this, before) : undefined;
    expect(more).toEqual([]);
    if (card) expect(this.unwritten).toEqual([]);
    else if (reply?.status === "refused" && reply.reason.code !== "noAnswer")
      expect(inOrder(this.now.state)).toEqual(inOrder(before.state));
    if (card && fault === "redo") await redo(this, card, before);
    if (card && ["undo", "handEdit", "deleted"].includes(fault)) await undo(this, card, before, fault);
    return applySome(this);
  }

  /** A tab that closes says goodbye first. */
  async closeTab(name) {
    await this.arena.settled();
    await this.arena.top(
      `table.clients.get("${name}").frame.contentWindow.dispatchEvent(new Event("pagehide")), table.disconnect("${name}")`,
    );
    await this.arena.settled();
    await this.at("gm2");
  }

  /** Checks the world against an earlier moment. Returns the cards that have been applied since. */
  check(before) {
    const { rules } = this;
    const { look, cards, applied, encounter, state } = this.now;
    const added = applied.filter(({ id }) => !before.applied.some((card) => card.id === id));
    // A move in a room that is not fighting has no card, and so no Undo.
    if (!added.length && !isEqual(...[state, before.state].map((each) => withoutClocks(rules, each))))
      this.lasting = true;
    checkStored(rules, encounter);
    checkItems(
      before.encounter,
      encounter,
      added.flatMap(({ acts }) => acts.map(({ command }) => command)),
    );
    checkIcons(rules, look);
    checkSides(
      rules,
      look,
      added.flatMap(({ acts }) => acts),
    );
    if (!this.way.linked) expect(state.base).toEqual(before.state.base);
    expect(cards.filter((card) => card.state.endsWith("ing"))).toEqual([]);
    const ends = applied.flatMap((card) => card.ends || []);
    expect(ends).toEqual([...new Set(ends)]);
    expect(Math.max(...[state.room, ...Object.values(state.others)].map(({ ended }) => ended))).toBe(look.round - 1);
    return added;
  }

  /** Undoes every card in any order, and tries again those that something was in the way of. */
  async undoAll(start) {
    for (let left = Infinity; this.now.applied.length;) {
      expect(this.now.applied.length, "cards that can never be undone").toBeLessThan(left);
      left = this.now.applied.length;
      for (const { id, command } of sortBy(
        this.now.applied.map((card) => ({ ...card, turn: this.random(0, 1e6) })),
        ["turn"],
      )) {
        const outcome = await this.ask({ kind: "undo", card: id });
        expect(outcome).toMatch(/done|inTheWay/);
        if (outcome === "done") this.note("undone at the end", command);
        checkIcons(this.rules, this.now.look);
      }
    }
    checkSides(this.rules, this.now.look);
    expect(withoutClocks(this.rules, this.now.state), "all undone").toEqual(withoutClocks(this.rules, start));
  }

  /** `faults` says how often in each thousand steps each mishap comes. */
  async play(steps, faults) {
    const { arena, way, random } = this;
    try {
      await arena.stage(this.cast);
      for (const key of ["turns", "waitForApply"]) if (way[key]) await arena.set(key, way[key]);
      await arena.run("player1", "game.mazeworld.openBattlespace()");
      await this.at("gm2");
      this.start = this.now.state;
      for (let step = 0; step < steps; step++, count("actions")) {
        let drawn = random(1, 1000);
        await this.step(Object.keys(faults).find((fault) => (drawn -= faults[fault]) <= 0));
        if ((steps - step) % GLANCE === 1) this.secrets.check(await arena.shown());
      }
      if (this.lasting) count("fights not undone");
      else await this.undoAll(this.start);
      expect(await arena.faults()).toEqual([]);
      expect((await arena.notifications("player1")).filter(({ type }) => type === "error")).toEqual([]);
    } catch (error) {
      const title = `${this.cast.id}, seed ${this.seed}, ${JSON.stringify(way)}`;
      throw new Error([title, ...this.steps, error.message, differences(error)].join("\n"), { cause: error });
    } finally {
      await arena.closeWindows("player1");
    }
  }
}

/** `npm run soak`: random legal actions at the host, with faults mixed in. ACTIONS, SEED and DIST change the run. */
import { omit } from "es-toolkit";
import { afterAll, expect, it } from "vitest";
import { changesBetween } from "../../src/rules/changes.ts";
import { seededRandom } from "../../src/rules/dice.ts";
import { parse } from "../../src/rules/schema.ts";
import { VERSIONS } from "../support/fight.ts";
import { checkFigures } from "../support/rules.ts";
import { LOOK, openArena, stateOf } from "./arena.ts";
import { CASTS, HERO, SCENE } from "./cast.ts";
import { encounterOf, legalCommand, withoutClocks } from "./encounters.ts";

const ACTIONS = Number(process.env.ACTIONS ?? 10_000);
const SEED = Number(process.env.SEED ?? 1);
const IN_A_FIGHT = 50;
/** In each thousand actions. */
const FAULTS = {
  failedWrite: 80,
  doubleClick: 40,
  resent: 15,
  undo: 60,
  handEdit: 20,
  deleted: 10,
  closed: 3,
  newTab: 2,
};

const counts = {};
const count = (what) => (counts[what] = (counts[what] ?? 0) + 1);
afterAll(() => console.table(counts));

/** Runs in the player's client, which answers every question at once. */
function answerAtOnce() {
  game.socket.on("system.mazeworld", ({ topic, message }) => {
    if (topic !== "poll") return;
    const answers = message.questions.map(({ kind, who, options }) => [`${kind} ${who}`, options[0]]);
    game.socket.emit("system.mazeworld", { topic: "answers", message: { id: message.id, answers } });
  });
}

/** Each card in brief, and the fields of the newest that do not hold what it says. */
const CARDS = `
  const all = game.messages.contents.sort((one, other) => one.timestamp - other.timestamp);
  const { entries = [], state } = all.at(-1)?.system ?? {};
  const unwritten = (state === "applied" ? entries : []).flatMap(({ uuid, changes }) => changes.flatMap(({ path, after }) => {
    const source = fromUuidSync(uuid)?._source;
    const now = path ? path.split(".").reduce((at, key) => at?.[key], source) : source;
    return (typeof after === "object" && after ? !!now : now === after) ? [] : [uuid + " " + path];
  }));
  const cards = all.map(({ id, system }) => ({ id, state: system.state, ends: system.command.do === "end-turn" && system.clock?.round }));`;

class Fight {
  constructor(arena, cast, random) {
    Object.assign(this, { arena, cast, rules: cast.rules, random });
  }

  /** Does something at a seat, and reads the world from there without waiting for the screens to be drawn. */
  async at(seat, source = "", argument?) {
    const { result, look, cards, unwritten } = await this.arena.client(seat).evaluate(`(async () => {
      top.diceSeed = ${this.random(1, 1e9)};
      const result = await (async (argument) => {${source}})(${JSON.stringify(argument)});
      ${CARDS}
      return { result, cards, unwritten, look: ((argument) => {${LOOK}})("${SCENE}") };
    })()`);
    Object.assign(this, { look: JSON.parse(look), cards, unwritten });
    this.state = stateOf(this.rules, this.look);
    this.standing = cards.filter(({ state }) => state !== "undone");
    return result;
  }

  async mend() {
    await this.arena.settled();
    await this.arena.struck();
    if (!(await this.arena.top(`table.clients.has("gm")`))) await this.arena.connect("gm", { canvas: false });
    expect(await this.arena.ask({ kind: "resume" })).toBe("done");
    await this.at("gm2");
  }

  async send(command, fault) {
    const seat = this.rules.actorsOf(parse(this.rules.command, command)).join() === HERO ? "player1" : "gm2";
    if (command.do === "end-turn") {
      await this.arena.toRound(this.look.round + 1, "player1");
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
    const { arena, rules, random } = this;
    const { command } = legalCommand(rules, encounterOf(rules, this.look), random);
    this.doing = JSON.stringify({ fault, command });
    const before = { state: this.state, standing: this.standing, round: this.look.round };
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
    } else if (["doubleClick", "resent", "newTab"].includes(fault)) count(fault);

    count(ending ? "rounds ended" : reply?.status === "refused" ? `refused: ${reply.reason.code}` : "played");
    expect(reply?.reason?.code).not.toBe("failed");
    this.check(before, ending, reply);
    const card = this.standing.length > before.standing.length && this.standing.at(-1).id;
    if (ending && fault === "undo") await this.rewind(before);
    else if (card && !ending && ["undo", "handEdit", "deleted"].includes(fault)) await this.undo(card, before, fault);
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

  check(before, ending, reply) {
    const { rules, state, standing } = this;
    const { creatures, rooms } = encounterOf(rules, this.look);
    checkFigures(rules, { creatures, rooms: Object.values(rooms).map((room) => omit(room, ["walls"])) });
    expect(state.base).toEqual(before.state.base);
    expect(standing.filter((card) => card.state !== "applied")).toEqual([]);
    expect(state.room.ended).toBe(this.look.round - 1);
    const ends = standing.flatMap((card) => card.ends || []);
    expect(ends).toEqual([...new Set(ends)]);
    if (ending) return;
    const added = standing.length - before.standing.length;
    expect(added).toBeLessThanOrEqual(1);
    if (added) expect(this.unwritten).toEqual([]);
    else if (reply?.status === "refused" && reply.reason.code !== "noAnswer") expect(state).toEqual(before.state);
  }

  async undo(card, before, fault) {
    const { arena, random } = this;
    count(fault);
    const { uuid, items } = this.look.tokens[random(0, 4)];
    if (fault === "handEdit") await arena.edit(uuid, { system: { [this.cast.hurt]: random(1, 9) } });
    if (fault === "deleted" && items.length)
      await arena.remove(`${uuid}.Item.${items[random(0, items.length - 1)]._id}`);
    await this.at("gm2");
    const meddled = this.state;
    const outcome = await arena.ask({ kind: "undo", card });
    await this.at("gm2");
    expect(outcome).toMatch(fault === "undo" ? /done/ : /done|inTheWay/);
    if (outcome === "inTheWay") expect(this.state).toEqual(meddled);
    if (fault === "undo") expect(this.state).toEqual(before.state);
  }

  async rewind(before) {
    count("rewind");
    await this.arena.toRound(before.round, "player1");
    await this.arena.run("gm", `document.querySelector(".mw-confirm [data-action=yes]")?.click()`);
    await this.at("gm2");
    expect(withoutClocks(this.rules, this.state)).toEqual(withoutClocks(this.rules, before.state));
    expect(this.state.room).toMatchObject({ turn: before.state.room.turn, ended: before.round - 1 });
  }
}

const asRecords = (value) =>
  JSON.parse(
    JSON.stringify({ value }, (_, inner) => (Array.isArray(inner) ? Object.fromEntries(inner.entries()) : inner)),
  );
const differences = ({ expected, actual }) =>
  JSON.stringify(changesBetween(asRecords(expected), asRecords(actual)).slice(0, 5));

function faultFor(random) {
  let drawn = random(1, 1000);
  return Object.keys(FAULTS).find((fault) => (drawn -= FAULTS[fault]) <= 0);
}

/** Runs in the second GM's client, which declines every override. */
function declineOverrides() {
  new MutationObserver(() => document.querySelector(".mw-confirm [data-action=no]")?.click()).observe(document.body, {
    childList: true,
  });
}

it.concurrent.each(VERSIONS)("holds up through random actions and faults, as v%i", async (version) => {
  const arena = await openArena({ version, dist: process.env.DIST, seats: ["gm", "gm2", "player1"] });
  // Painting would take most of the time.
  await arena.page.addStyleTag({ content: "iframe { display: none !important }" });
  for (const seat of ["gm", "gm2", "player1"]) {
    await arena.disconnect(seat);
    await arena.connect(seat, { canvas: false });
  }
  await arena.client("player1").evaluate(answerAtOnce);
  await arena.client("gm2").evaluate(declineOverrides);
  // Nothing is reloaded, so nothing need be saved.
  await arena.top("table.storage.save = () => {}");
  const failures = [];
  for (let number = 0; number < ACTIONS / VERSIONS.length / IN_A_FIGHT; number++) {
    const seed = SEED * 1e6 + version * 1e4 + number;
    const fight = new Fight(arena, CASTS[number % CASTS.length], seededRandom(seed));
    try {
      await arena.stage(fight.cast);
      if (number % 5 === 4) await arena.set("turns", "declare");
      await fight.at("gm2");
      for (let step = 0; step < IN_A_FIGHT; step++, count("actions")) await fight.step(faultFor(fight.random));
      await arena.settled();
      expect(await arena.faults()).toEqual([]);
      expect((await arena.notifications("player1")).filter(({ type }) => type === "error")).toEqual([]);
    } catch (error) {
      failures.push(`${fight.cast.id}, seed ${seed}, ${fight.doing}`);
      console.error(failures.at(-1), error.message, differences(error), await arena.faults());
      await fight.mend();
    }
    if (number % 10 === 9) console.log(`${counts.actions} actions`);
  }
  await arena.close();
  expect(failures).toEqual([]);
});

import { mapValues, omit } from "es-toolkit";
import { Dice, seededRandom } from "../../../../src/rules/dice.ts";
import { fortDole as rules } from "../../../../src/rules/rulesets/fort-dole/index.ts";
import { fixedDice } from "../../../../src/rules/given-dice.ts";
import { countingIds, resolve } from "../../../../src/rules/resolve.ts";
import { checkFigures, frozen, refusalOf, told } from "../../../support/rules.ts";

export { act, END, turns } from "../../../support/rules.ts";
export { rules };

const gun = { type: "weapon", damage: 8, wound: "medium", penetration: 2, recoil: 2, magazine: 15, calibre: "9" };

export const ITEMS = {
  pistol: { ...gun, weight: 1, slot: "holster" },
  smg: { ...gun, damage: 4, wound: "light", recoil: 3, automatic: true, weight: 3 },
  rifle: { ...gun, damage: 15, wound: "heavy", penetration: 4, calibre: "5.56" },
  shotgun: { ...gun, damage: 14, buckshot: true, pump: true, looseRounds: true, magazine: 6, calibre: "12" },
  beanbag: { ...gun, damage: 2, wound: "none", morale: 9, staggers: true },
  knife: { type: "weapon", range: "melee", damage: 6, wound: "light" },
  baton: { type: "weapon", range: "melee", weight: 2, long: true },
  magazine: { type: "ammunition", calibre: "9", rounds: 15 },
  shell: { type: "ammunition", calibre: "12" },
  shield: { type: "armor", shield: true, armorLevel: 3, armorAbsorbs: 8, held: true },
  flashbang: { type: "explosive", wave: 2, reach: 2, blinds: true },
  frag: { type: "explosive", fragments: "(4)x3", reach: 3 },
  bomb: { type: "explosive", blast: 12, blastRadius: 2, wave: 9, reach: 3 },
  charge: { type: "explosive", blast: 10, blastRadius: 1, wave: 4, reach: 1, breaching: true },
  ram: { type: "gear", forcing: 5, weight: 16 },
};

/** Officers `a` and `b` stand at the origin and 1 m south of it. Suspects `z` and `y` are 5 m east and 20 m north. */
const CAST = {
  a: { position: [0, 0], carries: { pistol: 1 } },
  b: { position: [0, 1], carries: { smg: 1 } },
  z: { position: [5, 0], morale: 40 },
  y: { position: [0, -20], morale: 40 },
};

const USUAL_DICE = { attack: 10, pain: 20, knockdown: 20, knockout: 20, suppression: 20, location: 10 };

/** A door that runs north to south, 1.5 m east of the origin. */
export const DOOR = { door: { from: [1.5, -1], to: [1.5, 1], door: true } };
export const NEAR = { position: [1, 0] };
export const VEST = { armor: ["torso"], armorLevel: 2, armorAbsorbs: 5 };

/** Resolves what has been declared, as the referee does. */
export const RESOLVE = { do: "order", half: 1, room: "everything" };

/** Plays steps among the cast. With `calm` there is no combat, and with `force` the GM overrides the rules. */
export function play(steps, { a, b, y, z, calm = false, force = false, ...more } = {}) {
  const read = rules.scenario.read({
    ...more,
    items: { ...ITEMS, ...more.items },
    creatures: { ...mapValues({ a, b, z, y }, (figures, id) => ({ ...CAST[id], ...figures })), ...more.creatures },
    steps: [steps].flat(Infinity).map((step) => ({ ...step, dice: { ...USUAL_DICE, ...step.dice } })),
  });
  let { encounter } = read;
  if (calm) encounter.rooms.room.fight = null;
  const [random, newId, events, rolls] = [seededRandom(1), countingIds(), [], []];
  let last;
  for (const step of read.steps) {
    const given = fixedDice(step.dice);
    const resolving = step.command.room === RESOLVE.room;
    for (const command of resolving ? rules.turns.declared(encounter, ["room"], []) : [step.command]) {
      const dice = new Dice(random, given);
      last = resolve(rules, frozen(encounter), command, { dice, newId, force });
      encounter = last.after;
      events.push(...last.events);
      rolls.push(...dice.log.map(({ purpose }) => purpose));
    }
  }
  checkFigures(rules, encounter);
  const { creatures, walls } = rules.scenario.outcome(encounter, events);
  const [room, story] = [encounter.rooms.room, told(rules, events)];
  const offers = events.filter(({ type }) => type === "offer");
  const totals = (wanted) => events.filter(({ type }) => type === wanted).map(({ total }) => total);
  const sums = { difficulties: totals("difficulty"), totals: totals("roll") };
  return { ...creatures, ...sums, walls, encounter, room, events, offers, rolls, story, quiet: last?.quiet };
}

export const refused = (steps, setup) => refusalOf(rules, () => play(steps, setup));

export const on = (what, more = {}, dice = {}) => ({ do: what, by: "a", at: "z", dice, ...more });
export const shoot = (more, dice) => on("shoot", more, dice);
export const burst = (shots, dice, more) => shoot({ by: "b", shots, ...more }, dice);
export const aimed = (zone, dice, more) => [on("aim", more), shoot({ zone, ...more }, { attack: 20, ...dice })];
export const boom = (item, position, dice = {}) => ({ do: "explode", with: item, position, dice });
export const idle = (by) => ({ do: "improvise", by, text: "shouts" });
export const declare = (action) => ({ do: "declare", by: action.by, action: omit(action, ["dice"]) });
export const armed = (...items) => ({ carries: Object.fromEntries(items.map((item) => [item, 1])) });

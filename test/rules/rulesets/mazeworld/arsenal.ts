import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { gameOf } from "../../../support/rules.ts";
import { attack } from "./game.ts";

/** The published row of 9x19mm. */
export const NINE = { C1: 34, C2: 31, A1: 27, A2: 22, A3: 17, A4: 9, A5: 3 };
export const flat = (pain) => Object.fromEntries(Object.keys(NINE).map((each) => [each, pain]));

/** No string kills it, and a hit on it does the Pain of its table. */
export const DUMMY = { parts: { body: { group: "body", hp: 5000 } } };

const ITEMS = {
  gun: { type: "weapon", calibre: "9", attacks: 30 },
  round: { type: "ammunition", calibre: "9", pain: flat(1) },
  blade: { type: "weapon", range: "melee", damageType: "sharp", skill: "Knives", pain: flat(10), attacks: 4 },
  he: { type: "explosive", pain: 20, ldv: "+4" },
};

export const { play, refused } = gameOf(mazeworld, ITEMS, { attack: 9, limb: 4, "piece-limb": 4 });

/** A set-up in which `a` has two of each item, with these figures, and 50 rounds. `z` and `y` are dummies. */
export function armed({ a, z, y, items, house, force, ...figures } = {}) {
  const changed = Object.entries(figures).map(([id, each]) => [id, { ...ITEMS[id], ...each }]);
  const carries = { gun: 2, round: 50, blade: 2, he: 2, ...a?.carries };
  return {
    items: { ...Object.fromEntries(changed), ...items },
    a: { ...a, carries },
    z: z ?? DUMMY,
    y: y ?? DUMMY,
    house,
    force,
  };
}

export const fire = (shots = 1, dice = {}, more = {}) => attack("gun", dice, { ammo: "round", shots, ...more });
export const eventsOf = ({ events }, type) => events.filter((event) => event.type === type);

/** The FT and IR of each attack roll. */
export const accuracies = (played) => eventsOf(played, "attackRoll").map(({ ft, ir }) => [ft, ir]);

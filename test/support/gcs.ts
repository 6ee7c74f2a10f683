/** Small files in the format of GURPS Character Sheet, written for these tests. */

const HUMAN = ["eye", "skull", "face", "leg", "arm", "torso", "groin", "arm", "leg", "hand", "foot", "neck", "vitals"];

/** One red pixel, as a PNG. */
export const PORTRAIT =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";

export function body(dr: Record<string, number> = {}, ids = HUMAN, name = "Humanoid") {
  const locations = ids.map((id) => ({ id, slots: 1, calc: { dr: { all: dr[id] ?? (id === "skull" ? 2 : 0) } } }));
  return { body_type: { name, locations } };
}

export function weapon(damage: string, skill = "", more: { level?: number } & Record<string, unknown> = {}) {
  const { level, ...rest } = more;
  return { id: "W1", defaults: skill ? [{ type: "skill", name: skill }] : [], calc: { damage, level }, ...rest };
}

export const gear = (description: string, weapons: object[], more = {}) => ({
  description,
  quantity: 1,
  weapons,
  calc: { value: 30, weight: "1 lb", extended_weight: "1 lb" },
  ...more,
});

export function attributes(given: Record<string, number> = {}, damage = 0) {
  return Object.entries({ st: 12, dx: 13, ht: 11, hp: 14, basic_speed: 6.25, ...given }).map(([id, value]) => ({
    attr_id: id,
    calc: { value, ...(id === "hp" && { current: value - damage }) },
  }));
}

export const sheet = (more = {}) => ({
  version: 5,
  id: "A1",
  profile: { name: "Mira Voss", portrait: PORTRAIT },
  settings: body({ skull: 6, torso: 5, groin: 5, foot: 2 }),
  attributes: attributes(),
  skills: [{ name: "Throwing", calc: { level: 14 } }],
  spells: [{ name: "Ember Burst", weapons: [weapon("1d burn ex/2 points", "", { range: "25/50", level: 15 })] }],
  equipment: [gear("Egg grenade", [weapon("5d cr ex [2d cut]", "Throwing", { range: "x3.5" })], { quantity: 3 })],
  notes: [{ markdown: "Owes <b>Brandt</b> a favour." }],
  calc: { basic_lift: "29 lb", dodge: [10, 9, 8, 7, 6], dodge_bonus: 1 },
  ...more,
});

export const list = (...rows: object[]) => ({ version: 5, rows });

export const saved = (json: object): string => JSON.stringify(json, undefined, "\t");

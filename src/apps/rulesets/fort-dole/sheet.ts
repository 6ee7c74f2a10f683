import { sum } from "es-toolkit";
import {
  bleedingOf,
  hpOf,
  isOfficer,
  maxHp,
  POINTS,
  resistanceOf,
  stressLimit,
} from "../../../rules/rulesets/fort-dole/body.ts";
import { ATTRIBUTES, type Creature } from "../../../rules/rulesets/fort-dole/creature.ts";
import { armorOn, inHands, loadLimit, loadOf } from "../../../rules/rulesets/fort-dole/gear.ts";
import type { Zone } from "../../../rules/rulesets/fort-dole/items.ts";
import type { Encounter } from "../../../rules/rulesets/fort-dole/room.ts";
import { LIMITS } from "../../../rules/schema.ts";
import { type Parts, partsIn } from "../../base.ts";
import type { FieldOf } from "../../rule-set-ui.ts";
import { CreatureSheet, type SheetSituation, TAB_BAR, tabsNamed } from "../../sheets/creature.ts";
import type { Attack } from "../../sheets/item-rows.ts";
import { barWidth } from "../../summaries.ts";
import { buttonsAt } from "./button-places.ts";
import { chipsOf, declarationsOf, turnLeft } from "./condition.ts";
import type { Situation } from "./form-fields.ts";
import { buttonGroups } from "./turn-buttons.ts";

type Figure = FieldOf<Creature>;
type Box = [x: number, y: number, width: number, height: number];

/** The zones of the picture, on its left half. A limb is mirrored. */
const BODY: Record<Zone, Box> = {
  skull: [-19, 2, 38, 24],
  face: [-17, 27, 34, 24],
  neck: [-12, 52, 24, 17],
  torso: [-30, 70, 60, 92],
  shoulder: [-58, 70, 26, 48],
  forearm: [-58, 120, 24, 52],
  thigh: [-30, 164, 29, 58],
  shin: [-28, 224, 25, 60],
};

/** The templates or the token show these. */
const IN_TEMPLATES: Figure[] = [
  "role",
  "position",
  "footprint",
  "attributes",
  "damage",
  "stress",
  "morale",
  "estimates",
];
const CONDITIONS: Figure[] = ["wounds", "stabilising", "lightStun", "heavyStun", "blind", "suppressed", "shaken"];
const FLAGS: Figure[] = ["unconscious", "slain", "prone", "inCover", "waiting", "surrendered", "handsTied", "legsTied"];
const NOTES: Figure[] = ["notes", "source"];
/** The Profile tab shows one of these lists, and then every figure that has no place of its own. */
const OFFICER: Figure[] = ["resistance", "mission", "breaking", "treated", "ptsd", "symptoms"];
const OTHERS: Figure[] = [
  "resistance",
  "concealment",
  "important",
  "painless",
  "forewarned",
  "surprised",
  "revealed",
  "rescued",
  "unnoticed",
];

export const PLACED_FIGURES = [...IN_TEMPLATES, ...CONDITIONS, ...FLAGS, ...NOTES, ...OFFICER, ...OTHERS];

function zonesOf({ localizer }: Situation, creature: Creature): object[] {
  return (Object.entries(BODY) as [Zone, Box][]).map(([id, [x, y, width, height]]) => {
    const armor = armorOn(creature, id);
    const wounds = creature.wounds.filter(({ zone }) => zone === id);
    const limb = x + width < 0;
    const blanks = { zone: localizer.label("zone", id), count: wounds.length };
    const { armorLevel: level = 0, armorAbsorbs: absorbs = 0 } = armor ?? {};
    return {
      id,
      boxes: (limb ? [x, -x - width] : [x]).map((left) => ({ x: left, y, width, height })),
      x: x + width / 2,
      y: y + height / 2,
      state: wounds.some(bleedingOf) ? "disabled" : wounds.length ? "damaged" : "whole",
      armored: !!armor,
      mark: wounds.length ? `✚${wounds.length}` : "",
      tip: localizer.say(armor ? "Sheet.armoredZone" : "Sheet.zone", { ...blanks, level, absorbs }),
    };
  });
}

export class FortDoleSheet extends CreatureSheet<Encounter> {
  static PARTS: Parts = {
    ...partsIn("fort-dole", "header"),
    ...TAB_BAR,
    ...partsIn("fort-dole", "status", "inventory", "profile"),
    ...partsIn("mazeworld", "notes"),
  };
  static override TABS = tabsNamed("status", "inventory", "profile", "notes");

  #pointBuy({ localizer, encounter }: Situation, creature: Creature): object {
    const values = Object.values(creature.attributes);
    const spare = POINTS - sum(values);
    const least = encounter.house.leastAttribute;
    const fault = spare < 0 ? "over" : Math.min(...values) < least ? "low" : undefined;
    const text = localizer.say(`Sheet.points.${fault ?? (spare ? "left" : "spent")}`, {
      count: Math.abs(spare),
      least,
    });
    return [{ level: fault ? "warning" : "info", text }];
  }

  /** What is in hand can be used at once, so it comes first. Then come weapons by their damage, and then explosives. */
  protected attacks({ items }: Creature): Attack[] {
    const omitted = ["weight", "recoil"];
    return Object.entries(items).flatMap(([id, item]): Attack[] => {
      if (!item.quantity || (item.type !== "weapon" && item.type !== "explosive")) return [];
      const power = (item.held ? LIMITS.figure : 0) + (item.type === "weapon" ? item.damage : 0);
      return [
        { id, power, omitted, ...(item.type === "weapon" && { supply: ["unready", "magazineOut", "magazine"] }) },
      ];
    });
  }

  protected describe(here: SheetSituation<Encounter>): object {
    const { localizer, by, encounter, creature } = here;
    const playable = !this.document.pack;
    const officer = isOfficer(creature);
    const [hp, most, limit] = [hpOf(creature), maxHp(creature), stressLimit(creature)];
    const [load, bearable] = [loadOf(creature), loadLimit(creature, encounter.house)];
    const held = inHands(creature).map(({ name }) => name);
    const placeholder = localizer.number(resistanceOf({ ...creature, resistance: null }, encounter.house));
    return {
      creature,
      officer,
      role: localizer.label("role", creature.role),
      inHands: localizer.say(held.length ? "Sheet.holding" : "Sheet.emptyHanded", { items: localizer.list(held) }),
      health: { now: localizer.number(hp), most, share: barWidth(hp, most) },
      stress: { limit, share: barWidth(creature.stress, limit) },
      zones: zonesOf(here, creature),
      wounds: creature.wounds.map((wound) =>
        localizer.say(wound.dressed ? "Sheet.dressed" : "Sheet.wound", {
          ...localizer.blanks(wound),
          count: bleedingOf(wound),
        }),
      ),
      chips: chipsOf(here, by, creature),
      left: turnLeft(here, creature),
      declared: declarationsOf(here, by, creature),
      groups: playable ? buttonGroups(here) : [],
      gmButtons: playable ? buttonsAt("gmSheet", here, { at: [by] }) : [],
      attributes: ATTRIBUTES.map((id) => ({
        id,
        label: localizer.label("attribute", id),
        hint: localizer.say(`Hint.${id}`),
        value: creature.attributes[id],
        buttons: playable ? buttonsAt("attribute", here, { attribute: id }) : [],
      })),
      points: officer ? this.#pointBuy(here, creature) : [],
      estimated: this.estimated(creature.estimates),
      load: {
        share: barWidth(load, bearable),
        text: localizer.say(load > bearable ? "Sheet.overloaded" : "Sheet.load", { load, limit: bearable }),
      },
      conditions: this.fields([...CONDITIONS, ...FLAGS]),
      traits: this.fieldsAndTheRest(officer ? OFFICER : OTHERS).map((field) =>
        field.name === "system.resistance" ? { ...field, placeholder } : field,
      ),
      notes: this.fields(NOTES),
    };
  }
}

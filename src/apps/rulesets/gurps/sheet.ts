import { difference, sumBy } from "es-toolkit";
import { attempt, Refusal } from "../../../rules/reason.ts";
import { drAt, stateOf } from "../../../rules/rulesets/gurps/body.ts";
import { damageFrom } from "../../../rules/rulesets/gurps/damage.ts";
import type { Creature, Encounter } from "../../../rules/rulesets/gurps/figures.ts";
import { parseDamage } from "../../../rules/rulesets/gurps/notation.ts";
import { type Location, LOCATIONS } from "../../../rules/rulesets/gurps/tables.ts";
import { stateText } from "../../../text/rulesets/gurps/index.ts";
import { type Parts, partsIn } from "../../base.ts";
import type { FieldOf } from "../../rule-set-ui.ts";
import { CreatureSheet, type SheetSituation, TAB_BAR, tabsNamed } from "../../sheets/creature.ts";
import type { Attack } from "../../sheets/item-rows.ts";
import { barWidth, type Chip } from "../../summaries.ts";
import { buttonsAt } from "./button-places.ts";
import { chargeRows } from "./charge-rows.ts";

type Figure = FieldOf<Creature>;

/** The templates or the token show these. */
const IN_TEMPLATES: Figure[] = ["position", "footprint", "hp", "estimates"];
const STANCE: Figure[] = ["posture", "overheadCover", "cover"];
const CONDITIONS: Figure[] = ["burning", "slain", "stunned", "unconscious", "crippled", "hotFragments"];
/** The Stats tab shows these, and then every figure that has no place of its own. */
const STATS: Figure[] = ["maxHp", "dr", "sm", "object", "st", "dx", "ht", "speed", "dodge", "skills", "material"];
const NOTES: Figure[] = ["notes", "source"];

const NOT_OF_OBJECTS: Figure[] = [
  "posture",
  "cover",
  "stunned",
  "unconscious",
  "crippled",
  "st",
  "dx",
  "ht",
  "speed",
  "dodge",
  "skills",
];
const ONLY_OF_OBJECTS: Figure[] = ["material"];

export const PLACED_FIGURES = [...IN_TEMPLATES, ...STANCE, ...CONDITIONS, ...STATS, ...NOTES];

/** Seen from the front: each location's centre, width and height. A pair of hands or feet is one location. */
const BOXES: Record<Location, [x: number, y: number, width: number, height: number][]> = {
  skull: [[0, 16, 50, 28]],
  face: [[0, 46, 46, 28]],
  neck: [[0, 75, 34, 26]],
  torso: [[0, 132, 76, 84]],
  groin: [[0, 191, 76, 30]],
  "right-arm": [[-62, 134, 42, 84]],
  "left-arm": [[62, 134, 42, 84]],
  hand: [
    [-62, 194, 38, 32],
    [62, 194, 38, 32],
  ],
  "right-leg": [[-21, 254, 40, 92]],
  "left-leg": [[21, 254, 40, 92]],
  foot: [
    [-24, 316, 44, 28],
    [24, 316, 44, 28],
  ],
};

function mostDamage(notation: string): number {
  const read = attempt(() => parseDamage(notation));
  return read instanceof Refusal ? 0 : sumBy(read.blasts, (blast) => damageFrom(blast, blast.count * 6));
}

export class GurpsSheet extends CreatureSheet<Encounter> {
  static PARTS: Parts = {
    ...partsIn("gurps", "header"),
    ...TAB_BAR,
    ...partsIn("gurps", "status", "inventory", "stats"),
  };
  static override TABS = tabsNamed("status", "inventory", "stats");

  #body(creature: Creature): object[] {
    const { localizer } = this;
    return LOCATIONS.flatMap((location) => {
      const [name, dr] = [localizer.label("location", location), drAt(creature, location)];
      const [crippled, covered] = [creature.crippled.includes(location), creature.cover.includes(location)];
      const marks = [crippled && "crippled", covered && "covered"].flatMap((mark) =>
        mark ? localizer.say(`Sheet.${mark}`) : [],
      );
      const tip = localizer.list([name, localizer.say("Fact.dr", { dr }), ...marks]);
      const part = { location, dr, crippled, covered, tip, mark: marks[0] };
      return BOXES[location].map(([x, y, width, height]) => ({
        ...part,
        x,
        y,
        width,
        height,
        left: -width / 2,
        top: -height / 2,
      }));
    });
  }

  #chips(creature: Creature): Chip[] {
    const { localizer } = this;
    const { object, burning, hotFragments } = creature;
    const state = stateOf(creature);
    const flags = (["unconscious", "stunned"] as const).filter((flag) => creature[flag]);
    return [
      { id: state, text: stateText(localizer, state, object) },
      ...flags.map((id) => ({ id, text: localizer.say(`Field.${id}`) })),
      ...(burning === "none" ? [] : [{ id: "burning", text: localizer.say(`Sheet.burning.${burning}`) }]),
      ...(hotFragments.length
        ? [{ id: "burning", text: localizer.say("Sheet.hot", { count: hotFragments.length }) }]
        : []),
    ];
  }

  /** A spell is never used up. What must be planted first comes last. */
  protected attacks({ items }: Creature): Attack[] {
    return Object.entries(items).flatMap(([id, item]): Attack[] => {
      if (item.type !== "explosive") return [];
      const power = item.delivery === "planted" ? 0 : mostDamage(item.damage);
      return item.delivery === "cast" ? [{ id, power, supply: [] }] : item.quantity ? [{ id, power }] : [];
    });
  }

  protected describe(here: SheetSituation<Encounter>): object {
    const { creature } = here;
    const playable = !this.document.pack;
    const acts = playable && !creature.object;
    const shown = (keys: Figure[]): Figure[] => difference(keys, creature.object ? NOT_OF_OBJECTS : ONLY_OF_OBJECTS);
    return {
      dr: drAt(creature, "torso"),
      hpShare: barWidth(creature.hp, creature.maxHp),
      body: this.#body(creature),
      chips: this.#chips(creature),
      charges: acts && chargeRows(here),
      buttons: acts && buttonsAt("turn", here),
      gmButtons: playable && buttonsAt("gmSheet", here, { at: [here.by] }),
      stance: this.fields(shown(STANCE)),
      conditions: this.fields(shown(CONDITIONS)),
      stats: this.fieldsAndTheRest(shown(STATS)),
      notes: this.fields(NOTES),
    };
  }
}

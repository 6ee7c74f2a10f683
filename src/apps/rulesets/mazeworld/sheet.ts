import { difference, sumBy } from "es-toolkit";
import { creatureOf, figuresOf } from "../../../models/figures.ts";
import { notify } from "../../../models/system.ts";
import { accuracyOf } from "../../../rules/rulesets/mazeworld/accuracy.ts";
import { DEADLY_PAIN, hasBody, PAIN_BANDS, partName } from "../../../rules/rulesets/mazeworld/body.ts";
import { baseLimbHealth } from "../../../rules/rulesets/mazeworld/body-presets.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import type { Encounter } from "../../../rules/rulesets/mazeworld/room.ts";
import { levelAt, levelSteps, pointsIn, rankIn, skillId } from "../../../rules/rulesets/mazeworld/skills.ts";
import { sumOf } from "../../../text/terms.ts";
import { roomIn } from "../../actions/fields.ts";
import { type Parts, partsIn } from "../../base.ts";
import { figureAt } from "../../forms/figures.ts";
import type { FormField } from "../../forms/form.ts";
import { askFields } from "../../forms/prompt.ts";
import { type Edited, saveFigures } from "../../forms/saving.ts";
import type { FieldOf } from "../../rule-set-ui.ts";
import { CreatureSheet, type SheetSituation, TAB_BAR, tabsNamed } from "../../sheets/creature.ts";
import { removeRow } from "../../sheets/removing.ts";
import { barWidth, type Chip } from "../../summaries.ts";
import { attacksOf } from "./attack-list.ts";
import { hangingFrom } from "./body-plan.ts";
import { bodyView, type PartsShown } from "./body-view.ts";
import { buttonsAt } from "./button-places.ts";
import { openBodyPresets } from "./changing-body.ts";
import { chipsOf, declarationText } from "./condition.ts";
import { type Situation, tablesIn } from "./form-fields.ts";
import { traitRows } from "./trait-facts.ts";
import { keepShop, purseOf, visitShop } from "./shop/index.ts";
import { skillsOf } from "./turn-forms.ts";
import { strainsWithBars, vitalsOf } from "./vitals.ts";

export type Figure = FieldOf<Creature>;

/** A box and a bar on the Status tab. */
export interface Gauge {
  name: string;
  label: string;
  value: number | null;
  most: number;
  share: number;
}

const PAIN_SCALE = DEADLY_PAIN + 30;

/** The templates show these themselves. */
const IN_TEMPLATES: Figure[] = [
  "side",
  "pain",
  "blood",
  "parts",
  "weakPoints",
  "armor",
  "skillPoints",
  "money",
  "shop",
  "favors",
  "nutrition",
  "hydration",
  "estimates",
];
const CONDITIONS: Figure[] = [
  "lightWounds",
  "deepWounds",
  "venom",
  "fatigue",
  "stress",
  "inebriation",
  "blind",
  "burning",
  "inCover",
  "stealthed",
  "flying",
  "slain",
  "effects",
];
const NOTES: Figure[] = ["notes", "source"];
/** The Body tab shows these, and then every figure that has no place of its own. */
const TRAITS: Figure[] = [
  "painSensitivity",
  "agility",
  "strength",
  "endurance",
  "ft",
  "ir",
  "armorClass",
  "maxBlood",
  "pool",
  "maxPool",
  "poolLdv",
  "blob",
  "sturdy",
  "canFly",
];
/** A creature that has a body has no use for these traits. */
const BODILESS_ONLY: Figure[] = ["maxPool", "poolLdv", "blob"];

export const PLACED_FIGURES = [...IN_TEMPLATES, ...CONDITIONS, ...NOTES, ...TRAITS];

export class MazeWorldSheet extends CreatureSheet<Encounter> {
  static override DEFAULT_OPTIONS = {
    ...CreatureSheet.DEFAULT_OPTIONS,
    actions: {
      ...CreatureSheet.DEFAULT_OPTIONS.actions,
      addNamed: MazeWorldSheet.#addNamed,
      changeBody: MazeWorldSheet.#changeBody,
      removePart: MazeWorldSheet.#removePart,
      visitShop,
      keepShop: MazeWorldSheet.#keepShop,
    },
  };
  static PARTS: Parts = {
    ...partsIn("mazeworld", "header"),
    ...TAB_BAR,
    ...partsIn("mazeworld", "status", "inventory", "skills", "body", "notes"),
  };
  static override TABS = tabsNamed("status", "inventory", "skills", "body", "notes");

  /** Adds a skill, a part or a weak point, under an id made from its name. */
  static async #addNamed(this: MazeWorldSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const { localizer, document } = this;
    const key = button.dataset.key as "skillPoints" | "parts" | "weakPoints";
    const fields = [{ kind: "text" as const, name: "name", label: localizer.say("Ask.name") }];
    const typed = this.isEditable && (await askFields({ title: localizer.say(`Sheet.add.${key}`), fields }));
    if (!typed) return;
    const name = String(typed.name).trim();
    const id = skillId(name);
    const creature = creatureOf<Creature>(document);
    const taken = key === "skillPoints" ? creature.skillPoints : { ...creature.parts, ...creature.weakPoints };
    if (!id || id in taken)
      return notify("warn", localizer.reason(id ? { code: "nameTaken", data: { name } } : { code: "emptyField" }));
    await saveFigures(document, { [`${key}.${id}`]: key === "skillPoints" ? 0 : { name } });
  }

  static #keepShop(this: MazeWorldSheet): Promise<void> {
    return keepShop(this.document);
  }

  static async #changeBody(this: MazeWorldSheet): Promise<void> {
    if (this.isEditable) await openBodyPresets(this.document);
  }

  static async #removePart(this: MazeWorldSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    if (!this.isEditable) return;
    const { localizer, document } = this;
    const [, part = ""] = figureAt(button.dataset.path).split(".");
    const creature = creatureOf<Creature>(document);
    const others = hangingFrom(creature, part).map((id) => localizer.label("part", partName(creature, id)));
    const withAttached = (_path: string, each: Edited): string[] =>
      [part, ...hangingFrom(figuresOf(each) as unknown as Creature, part)].flatMap((id) =>
        ["parts", "weakPoints", "armor"].map((key) => `${key}.${id}`),
      );
    await removeRow(document, button, withAttached, localizer.list(others));
  }

  #skills(here: Situation, creature: Creature): object[] {
    const { localizer } = here;
    const { skillSteps } = tablesIn(here);
    return skillsOf(creature, here).map((id) => {
      const [points, rank] = [pointsIn(creature, id), rankIn(creature, id, skillSteps)];
      const next = levelSteps(id, skillSteps)[rank];
      return {
        id,
        label: localizer.label("skill", id),
        points,
        level: localizer.label("level", levelAt(rank)),
        next,
        share: next ? barWidth(points, next) : 100,
        buttons: this.document.pack ? [] : buttonsAt("skill", here, { skill: id }),
      };
    });
  }

  /** The figures that this edition has no use for. */
  protected readonly unused: Figure[] = [];

  /** The inputs of the Body tab. */
  protected traits(keys: Figure[]): FormField[] {
    return this.fieldsAndTheRest(keys);
  }

  /** Conditions that only this edition has. */
  protected ownChips(_creature: Creature): Chip[] {
    return [];
  }

  /** The gauges after Pain and Blood. A creature with no body has only these. */
  protected gauges(creature: Creature): Gauge[] {
    return hasBody(creature) ? [] : [this.gauge("pool", creature.pool, creature.maxPool)];
  }

  protected gauge(name: string, value: number | null, most: number): Gauge {
    return { name, label: this.localizer.say(`Field.${name}`), value, most, share: barWidth(value ?? 0, most) };
  }

  protected partsShown(_creature: Creature): PartsShown {
    return { counted: true, tips: "Sheet" };
  }

  protected attacks = attacksOf;

  protected describe(here: SheetSituation<Encounter>): object {
    const { localizer, encounter, by, creature } = here;
    const room = roomIn(here);
    const { ft, ir, ftFrom, irFrom } = accuracyOf(encounter, creature, undefined, tablesIn(here));
    const playable = !this.document.pack;
    const bands = PAIN_BANDS.map(({ state, from }, index) => ({
      label: localizer.say("Sheet.painBand", { from, state: localizer.label("state", state) }),
      width: barWidth((PAIN_BANDS[index + 1]?.from ?? PAIN_SCALE) - from, PAIN_SCALE),
    }));
    const hidden = [...this.unused, ...(hasBody(creature) ? BODILESS_ONLY : [])];
    return {
      creature,
      place:
        room &&
        localizer.say(creature.escaped ? "Sheet.outside" : "Sheet.place", { room: room.name, side: creature.side }),
      playable,
      accuracy: {
        ft,
        ir,
        ftFrom: sumOf(localizer, ftFrom),
        irFrom: !hidden.includes("ir") && sumOf(localizer, irFrom),
      },
      ...vitalsOf(here, creature),
      hasBody: hasBody(creature),
      pain: {
        bands,
        scale: localizer.list(bands.slice(1).map(({ label }) => label)),
        share: barWidth(creature.pain, PAIN_SCALE),
      },
      bloodShare: barWidth(creature.blood, creature.maxBlood),
      gauges: this.gauges(creature),
      chips: [...chipsOf(here, by, creature, true), ...this.ownChips(creature)],
      declared: declarationText(here, by, creature),
      buttons: playable ? buttonsAt("turn", { ...here, room, onSheet: true }) : [],
      gmButtons: playable ? buttonsAt("gmSheet", here, { at: [by] }) : [],
      body: bodyView(here, creature, this.partsShown(creature)),
      baseHealth: localizer.say("Sheet.baseHealth", { health: baseLimbHealth(creature) }),
      skills: this.#skills(here, creature),
      characterTraits: traitRows(creature, localizer),
      load: localizer.say("Sheet.load", {
        weight: sumBy(Object.values(creature.items), ({ weight, quantity }) => weight * quantity),
      }),
      purse: this.rules.trade && purseOf(here, this.document),
      conditions: this.fields(difference(CONDITIONS, [...hidden, ...strainsWithBars(creature)])),
      traits: this.traits(difference(TRAITS, hidden)),
      estimated: this.estimated(creature.estimates),
      notes: this.fields(NOTES),
    };
  }
}

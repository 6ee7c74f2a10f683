import { isEqual, upperFirst } from "es-toolkit";
import { readHouse, saveHouse } from "../../../models/house.ts";
import { notify, SYSTEM, translator } from "../../../models/system.ts";
import { attempt, Refusal } from "../../../rules/reason.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import {
  ATTACK_KINDS,
  CRITICAL_ROWS,
  CRITICAL_TABLES,
  isDrawnFor,
  LONGEST_ROW,
  type Row,
  type TableName,
} from "../../../rules/rulesets/mazeworld/critical-tables.ts";
import { parse } from "../../../rules/schema.ts";
import { localizerFor } from "../../../text/formatters.ts";
import type { Localizer } from "../../../text/localizer.ts";
import { pastedRows } from "../../../text/rulesets/mazeworld/pasted-rows.ts";
import { effectsOf } from "../../../text/rulesets/mazeworld/row-effects.ts";
import { reporting } from "../../actions/sending.ts";
import { Application, confirm, loadPartials, openOnce, type Parts, partsIn } from "../../base.ts";
import { figureField, labelFor, shapesOf, withFigure } from "../../forms/figures.ts";
import { valuesIn } from "../../forms/form.ts";
import { checkNumbers, showAsDrawn } from "../../forms/inputs.ts";
import type { RuleSetUi } from "../../rule-set-ui.ts";

type Base = foundry.applications.api.ApplicationV2;

/** These have a column each. The rest of a row opens below it. */
const COLUMNS = ["weight", "text", "attack", "pain", "limb"];

const idOf = (table: string): string => `mazeworld-${table}`;

/** One of the GM's critical tables. It is saved by itself, apart from the other house figures. */
class CriticalTable extends Application {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM, "mw-dialog", "mw-critical-table"],
    tag: "form",
    window: { icon: "fa-solid fa-table-list", resizable: true },
    position: { width: 940, height: 640 },
    form: { handler: CriticalTable.#save },
    actions: {
      addRow: CriticalTable.#addRow,
      removeRow: CriticalTable.#removeRow,
      openRow: CriticalTable.#openRow,
      paste: CriticalTable.#paste,
      reset: CriticalTable.#reset,
    },
  };
  static PARTS: Parts = partsIn("mazeworld", "critical-table");

  readonly #rules: RuleSet;
  readonly #table: TableName;
  readonly #localizer: Localizer;
  readonly #onSaved: () => unknown;
  #saved: readonly Row[];
  #rows: readonly Row[];
  /** The kind of attack whose rows are listed. With `any`, all are. */
  #kind: Row["attack"] = "any";
  /** The index of the row whose effects are open. */
  #open = -1;

  constructor(rules: RuleSet, table: TableName, onSaved: () => unknown) {
    super({ id: idOf(table) });
    [this.#rules, this.#table, this.#onSaved] = [rules, table, onSaved];
    this.#localizer = localizerFor(rules, translator());
    this.#rows = this.#saved = readHouse(rules).value[table] as Row[];
  }

  override get title(): string {
    return labelFor(this.#localizer, "house", this.#table);
  }

  /** Tells why some rows are refused, by the row's number. */
  #checked(make: () => readonly Row[]): readonly Row[] | undefined {
    const rows = attempt(make);
    if (!(rows instanceof Refusal)) return rows;
    const { path: [index, key] = [], ...reason } = rows.reason;
    const cause = this.#localizer.reason(reason);
    const field = labelFor(this.#localizer, this.#table, String(key));
    notify("warn", key ? this.#localizer.say("Table.inRow", { row: Number(index) + 1, field, cause }) : cause);
    return undefined;
  }

  /** Takes in what has been typed. Returns whether all of it is good. */
  #read(): boolean {
    if (checkNumbers(this.element).length) return false;
    const typed = Object.entries(valuesIn(this.element));
    const entered = typed.reduce((rows, [path, value]) => withFigure(rows, path.split("."), value), this.#rows);
    const rows = this.#checked(() => parse(CRITICAL_TABLES[this.#table], entered));
    this.#rows = rows ?? this.#rows;
    return !!rows;
  }

  async #show(rows: readonly Row[], open = -1): Promise<void> {
    [this.#rows, this.#open] = [rows, open];
    const box = this.element.querySelector("textarea");
    const pasted = box?.value ?? "";
    await this.render();
    showAsDrawn(this.element);
    if (box) box.value = pasted;
  }

  static async #addRow(this: CriticalTable): Promise<void> {
    if (!this.#read()) return;
    const { length } = this.#rows;
    await this.#show([...this.#rows, parse(CRITICAL_ROWS[this.#table], { attack: this.#kind })]);
    this.element.querySelector<HTMLElement>(`[name="${length}.text"]`)?.focus();
  }

  static async #removeRow(this: CriticalTable, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    this.#read();
    await this.#show(this.#rows.toSpliced(Number(dataset.index), 1));
  }

  static async #openRow(this: CriticalTable, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const index = Number(dataset.index);
    if (!this.#read()) return;
    await this.#show(this.#rows, index === this.#open ? -1 : index);
    this.element.querySelector(".mw-row-effects")?.scrollIntoView({ block: "nearest" });
  }

  static async #paste(this: CriticalTable, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const box = this.element.querySelector("textarea");
    const rows = box && this.#read() && this.#checked(() => pastedRows(this.#table, box.value, this.#kind));
    if (!rows) return;
    const stays = ({ attack }: Row): boolean => !dataset.replace || (this.#kind !== "any" && attack !== this.#kind);
    box.value = "";
    box.closest("details")?.removeAttribute("open");
    await this.#show([...this.#rows.filter(stays), ...rows]);
    notify("info", this.#localizer.say("Table.pasted", { count: rows.length }));
  }

  static #reset(this: CriticalTable): Promise<void> {
    return this.#show(parse(CRITICAL_TABLES[this.#table], undefined));
  }

  static async #save(this: CriticalTable): Promise<void> {
    if (!this.#read()) return;
    await reporting(this.#localizer, async () => {
      await saveHouse(this.#rules, { ...readHouse(this.#rules).value, [this.#table]: this.#rows });
      this.#saved = this.#rows;
      await Promise.all([this.close(), this.#onSaved()]);
    });
  }

  /** Escape must not throw away a hundred rows. */
  override async close(...options: Parameters<Base["close"]>): Promise<this> {
    const lines = [this.#localizer.say("Table.unsaved")];
    const isSaved = !this.rendered || (this.#read() && isEqual(this.#rows, this.#saved));
    const mayClose = isSaved || (await confirm(this.title, lines, "MW.Table.discard"));
    if (mayClose) await super.close(...options);
    return this;
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name === "pasted" || !this.#read()) return;
      if (name === "kind") this.#kind = value as Row["attack"];
      void this.render();
    });
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const [table, kind, localizer] = [this.#table, this.#kind, this.#localizer];
    const shapes = Object.entries(shapesOf(CRITICAL_ROWS[table])).filter(([key]) => !COLUMNS.includes(key));
    const listed = [...this.#rows.entries()].filter(([, row]) => kind === "any" || isDrawnFor(table, kind, row));
    // Rows for different kinds of attack are not on one die.
    const isOneDie = kind !== "any" || listed.every(([, { attack }]) => attack === listed[0]?.[1].attack);
    let faces = 0;
    const rows = listed.map(([index, row]) => {
      const from = faces + 1;
      faces += row.weight;
      const field = ([key, shape]: (typeof shapes)[number]) =>
        figureField(this.#rules, table, `${index}.${key}`, shape, Reflect.get(row, key)) ?? [];
      return {
        ...row,
        index,
        roll: isOneDie ? `${from}${from < faces ? `–${faces}` : ""}` : "",
        effects: upperFirst(effectsOf(row, localizer).join(" · ")),
        fields: index === this.#open && shapes.flatMap(field),
      };
    });
    const kinds = ["any", ...ATTACK_KINDS].map((value) => ({ value, label: localizer.label("attack", value) }));
    return {
      rows,
      kind,
      kinds,
      longest: LONGEST_ROW,
      hasFactors: table === "criticals",
      hint: localizer.say(`Hint.${table}`),
      die: localizer.say(`Table.${!faces ? "empty" : isOneDie ? "die" : "dice"}`, { faces }),
    };
  }
}

export const HOUSE_TABLES: NonNullable<RuleSetUi["houseTables"]> = {
  names: Object.keys(CRITICAL_TABLES),
  open: (rules, name, onSaved) => openOnce(idOf(name), () => new CriticalTable(rules, name as TableName, onSaved)),
};

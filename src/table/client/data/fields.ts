/** Schema fields. Cleaning is silent: it casts, trims, clamps and drops. Validation then judges what is left. */
import { isData } from "../../shared/changes.ts";
import type { Data } from "../../shared/protocol.ts";
import { violation } from "../session.ts";
import { deepClone } from "../utils.ts";

const OPTIONS = new Set(
  `required nullable initial blank trim choices integer positive min max validate validationError validateKey
   label hint`.split(/\s+/),
);

export type Options = {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  blank?: boolean;
  trim?: boolean;
  choices?: unknown[] | Data | (() => unknown[] | Data);
  integer?: boolean;
  positive?: boolean;
  min?: number;
  max?: number;
  validate?: (value: unknown, options: Data) => unknown;
  validationError?: string;
  validateKey?: (key: string) => unknown;
};

export class DataField {
  readonly options: Options;

  constructor(options: Options = {}) {
    for (const key of Object.keys(options))
      if (!OPTIONS.has(key)) violation(`The field option ${key} is not modelled.`);
    this.options = options;
    const { validate: _validate, ...members } = options;
    Object.assign(this, members);
  }

  /** What a required field holds when it is given nothing and has no `initial`. */
  protected get empty(): unknown {
    return undefined;
  }

  getInitialValue(source: Data = {}): unknown {
    const { initial, required, nullable } = this.options;
    if (initial !== undefined) return typeof initial === "function" ? initial(source) : deepClone(initial);
    if (!required) return undefined;
    return nullable && this.empty !== "" ? null : this.empty;
  }

  /** `initial` stands in for `undefined`, but not for `null`. */
  clean(given: unknown, source: Data = {}): unknown {
    const value = given === undefined ? this.getInitialValue(source) : given;
    return value === undefined || value === null ? value : this.cast(value, source);
  }

  protected cast(value: unknown, _source: Data): unknown {
    return value;
  }

  problems(value: unknown, path: string, source: Data = {}): string[] {
    const { required, nullable, validate, validationError = "is not a valid value" } = this.options;
    if (value === undefined) return required ? [`${path}: may not be undefined`] : [];
    if (value === null) return nullable ? [] : [`${path}: may not be null`];
    const found = this.typeProblems(value, path, source);
    if (found.length > 0) return found;
    try {
      return validate?.call(this, value, { source }) === false ? [`${path}: ${validationError}`] : [];
    } catch (error) {
      return [`${path}: ${(error as Error).message}`];
    }
  }

  protected typeProblems(_value: unknown, _path: string, _source: Data): string[] {
    return [];
  }

  protected choiceProblems(value: unknown, path: string): string[] {
    const { choices: given } = this.options;
    const choices = typeof given === "function" ? given() : given;
    const known = !choices || (Array.isArray(choices) ? choices.includes(value) : String(value) in choices);
    return known ? [] : [`${path}: ${String(value)} is not a valid choice`];
  }

  /** The value that a model shows, which shares nothing with its source. */
  initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }
}

export class NumberField extends DataField {
  constructor(options: Options = {}) {
    super({ nullable: !options.choices, ...options });
  }

  protected override cast(value: unknown): unknown {
    const { integer, nullable, min = -Infinity, max = Infinity } = this.options;
    if (value === "" && nullable) return null;
    return Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value)));
  }

  protected override typeProblems(value: unknown, path: string): string[] {
    if (!Number.isFinite(value)) return [`${path}: must be a finite number`];
    return this.options.positive && Number(value) <= 0
      ? [`${path}: must be positive`]
      : this.choiceProblems(value, path);
  }
}

export class StringField extends DataField {
  constructor(options: Options = {}) {
    super({ blank: !options.choices, trim: true, ...options });
  }

  protected override get empty(): unknown {
    return this.options.blank ? "" : undefined;
  }

  protected override cast(value: unknown): unknown {
    return this.options.trim ? String(value).trim() : String(value);
  }

  protected override typeProblems(value: unknown, path: string): string[] {
    if (value === "") return this.options.blank ? [] : [`${path}: may not be a blank string`];
    return this.choiceProblems(value, path);
  }
}

export class HTMLField extends StringField {
  constructor(options: Options = {}) {
    super({ required: true, ...options });
  }
}

export class BooleanField extends DataField {
  constructor(options: Options = {}) {
    super({ required: true, initial: false, ...options });
  }

  protected override cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class ObjectField extends DataField {
  constructor(options: Options = {}) {
    super({ required: true, ...options });
  }

  protected override get empty(): unknown {
    return {};
  }

  protected override cast(value: unknown, _source: Data): unknown {
    return isData(value) ? value : {};
  }
}

export class SchemaField extends ObjectField {
  constructor(
    readonly fields: Record<string, DataField>,
    options: Options = {},
  ) {
    super(options);
    for (const field of Object.values(fields)) claim(field);
  }

  protected override cast(given: unknown): Data {
    const value = isData(given) ? given : {};
    const cleaned: Data = {};
    for (const [key, field] of Object.entries(this.fields)) {
      const held = field.clean(value[key], value);
      if (held !== undefined) cleaned[key] = held;
    }
    return cleaned;
  }

  protected override typeProblems(value: unknown, path: string): string[] {
    const data = value as Data;
    return Object.entries(this.fields).flatMap(([key, field]) => field.problems(data[key], `${path}.${key}`, data));
  }

  override initialize(value: unknown, model: object): unknown {
    if (!isData(value)) return value;
    return Object.fromEntries(
      Object.entries(this.fields).map(([key, field]) => [key, field.initialize(value[key], model)]),
    );
  }
}

export class TypedObjectField extends ObjectField {
  constructor(
    readonly element: DataField,
    options: Options = {},
  ) {
    super(options);
    claim(element);
  }

  protected override cast(value: unknown): Data {
    const entries = Object.entries(isData(value) ? value : {});
    const kept = entries.filter(([key]) => this.options.validateKey?.(key) !== false);
    return Object.fromEntries(kept.map(([key, held]) => [key, this.element.clean(held)]));
  }

  protected override typeProblems(value: unknown, path: string): string[] {
    return Object.entries(value as Data).flatMap(([key, held]) => this.element.problems(held, `${path}.${key}`));
  }
}

export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options: Options = {},
  ) {
    super({ required: true, ...options });
    claim(element);
  }

  protected override get empty(): unknown {
    return [];
  }

  /** `"list.0.x"` expands to an object, which becomes a whole new array (foundryvtt#10541). */
  protected override cast(value: unknown): unknown[] {
    const list = isData(value) ? Object.assign([], value) : value instanceof Set ? [...value] : value;
    return Array.from(Array.isArray(list) ? list : [list], (held) => this.element.clean(held));
  }

  protected override typeProblems(value: unknown, path: string): string[] {
    const list = value as unknown[];
    const { min = 0, max = Infinity } = this.options;
    if (list.length < min || list.length > max) return [`${path}: must have from ${min} to ${max} entries`];
    return list.flatMap((held, index) => this.element.problems(held, `${path}.${index}`));
  }
}

const claimed = new WeakSet<DataField>();

/** A field knows its place in one schema, so an instance cannot serve twice. */
function claim(field: DataField): void {
  if (!(field instanceof DataField)) violation("A schema holds something that is not a DataField.");
  if (claimed.has(field)) violation("A field already belongs to another schema and may not be reused.");
  claimed.add(field);
}

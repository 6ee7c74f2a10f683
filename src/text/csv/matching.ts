import { InvalidInput } from "../../rules/reason.ts";
import { isIdle, tidy } from "./cells.ts";
import { keyOf, type Kind, type KnownItem } from "./columns.ts";
import type { Entry } from "./entries.ts";

export interface Match {
  kind: Kind;
  /** The item that the row is about, unless it is new. */
  existing: KnownItem | undefined;
}

const TOTALS = /^(?:grand |sub)?(?:totals?|sum):?$/;

const nameKey = (name: string): string => tidy(name).toLowerCase().replaceAll(/\s+/g, " ");

function fault(column: string, code: string, data?: Record<string, string | number>): InvalidInput {
  return new InvalidInput(code, data, { path: [column] });
}

/** Finds the item that each row of one file is about: by its id, or else by its kind and name. */
export class Matcher {
  readonly #kinds: Kind[];
  readonly #byId: Map<string, KnownItem>;
  readonly #byName = new Map<string, KnownItem[]>();
  readonly #rowOfId = new Map<string, number>();
  readonly #rowOfName = new Map<string, { row: number; id: string }>();

  constructor(kinds: Kind[], existing: readonly KnownItem[], entries: Entry[]) {
    const ours = existing.filter((item) => kinds.some(({ type }) => type === item.type));
    const ids = new Set(entries.map(({ cells }) => cells.get("id")).filter(Boolean));
    this.#kinds = kinds;
    this.#byId = new Map(ours.filter(({ id }) => id).map((item) => [item.id, item]));
    // An item that one row has by id is not another row's by name.
    for (const item of ours.filter(({ id }) => !ids.has(id))) {
      const namesakes = this.#byName.get(nameKey(item.name));
      if (namesakes) namesakes.push(item);
      else this.#byName.set(nameKey(item.name), [item]);
    }
  }

  /** Throws `InvalidInput`, with a column as its path. */
  match({ row, cells }: Entry): Match {
    const id = cells.get("id") ?? "";
    const byId = this.#byId.get(id);
    const name = nameKey(cells.get("name") || (byId?.name ?? ""));
    if (!name) throw fault("name", "csv.noName");
    const candidates = byId ? [byId] : (this.#byName.get(name) ?? []);
    if (TOTALS.test(name) && !candidates.length && !cells.get("type")) throw fault("name", "csv.totals");
    const kind = this.#kindOf(cells, candidates, byId);
    const [existing, another] = candidates.filter(({ type }) => type === kind.type);
    if (another) throw fault("name", "csv.namesakes");
    this.#claim(row, id, existing?.id || id, `${kind.type} ${name}`);
    return { kind, existing };
  }

  /** Two rows may share a name only if their ids tell them apart. */
  #claim(row: number, id: string, itemId: string, name: string): void {
    const sameId = this.#rowOfId.get(itemId);
    const namesake = this.#rowOfName.get(name);
    if (sameId && id === itemId) throw fault("id", "csv.idTwice", { row: sameId });
    const earlier = sameId ?? (namesake && !(id && namesake.id) ? namesake.row : undefined);
    if (earlier) throw fault("name", "csv.itemTwice", { row: earlier });
    if (itemId) this.#rowOfId.set(itemId, row);
    this.#rowOfName.set(name, { row, id });
  }

  #kindOf(cells: Entry["cells"], candidates: KnownItem[], byId: KnownItem | undefined): Kind {
    const types = (kinds: Kind[]): string => kinds.map(({ type }) => type).join(", ");
    const received = cells.get("type") || byId?.type;
    if (received) {
      const kind = this.#kinds.find(({ names }) => names.includes(keyOf(received)));
      if (!kind) throw fault("type", "oneOf", { received: received.slice(0, 80), expected: types(this.#kinds) });
      if (byId && byId.type !== kind.type) throw fault("type", "csv.otherKind", { name: byId.name, kind: byId.type });
      return kind;
    }
    const keys = [...cells.keys()].filter((key) => key !== "id" && key !== "type");
    const filled = keys.filter((key) => !isIdle(cells.get(key) ?? ""));
    const fitting = this.#kinds.filter(({ columns }) => filled.every((key) => columns.has(key)));
    const named = fitting.filter(({ type }) => candidates.some((item) => item.type === type));
    const headed = fitting.filter(({ columns }) => keys.every((key) => columns.has(key)));
    const [kind, another] = [named, headed].find(({ length }) => length) ?? fitting;
    if (kind && !another) return kind;
    throw fault("type", "csv.whichKind", { expected: types(kind ? fitting : this.#kinds) });
  }
}

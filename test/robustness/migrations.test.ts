import { expect, it } from "vitest";
import { FORMAT, migrate, MIGRATIONS } from "../../src/models/migrations.ts";

const renaming = (version, from, to, kind) => ({
  version,
  migrate(figures, of) {
    if (of.kind !== kind || !(from in figures)) return;
    figures[to] ??= figures[from];
    delete figures[from];
  },
});
const STEPS = [renaming(2, "ache", "hurt", "creature"), renaming(3, "hurt", "pain", "creature")];
const CREATURE = { rules: "mazeworld", kind: "creature" };

it("numbers the migrations from 2, up to the format that this release writes", () => {
  expect([1, ...MIGRATIONS.map(({ version }) => version)]).toEqual(
    Array.from({ length: FORMAT }, (_, index) => index + 1),
  );
});

it("runs migrations in order and in place, on figures of any older format", () => {
  const figures = { ache: 5, blood: 3 };
  expect(migrate(figures, CREATURE, STEPS)).toBe(figures);
  expect(figures).toEqual({ pain: 5, blood: 3 });
  expect(migrate({ hurt: 5 }, CREATURE, STEPS)).toEqual({ pain: 5 });
});

it("tells a migration what it is given, so that it leaves other kinds alone", () => {
  expect(migrate({ ache: 5 }, { rules: "mazeworld", kind: "room" }, STEPS)).toEqual({ ache: 5 });
});

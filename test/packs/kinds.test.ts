import { expect, it } from "vitest";
import { RULE_SETS } from "../../src/rules/registry.ts";
import { documentsIn } from "./built.ts";

const KINDS = { 1: "character", 0: "neutral", [-1]: "enemy" };

it.each(RULE_SETS)("gives each creature of $id the token and the figure of one kind", ({ id, kindFigure }) => {
  for (const { name, system, prototypeToken } of documentsIn(`${id}-creatures`)) {
    const kind = KINDS[prototypeToken.disposition];
    expect(prototypeToken, name).toMatchObject({ actorLink: kind === "character", appendNumber: kind !== "character" });
    if (kindFigure) expect(system[kindFigure.field], name).toBe(kindFigure.values[kind]);
  }
});

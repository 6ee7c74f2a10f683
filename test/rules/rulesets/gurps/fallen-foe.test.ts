import { expect, it } from "vitest";
import { gurps } from "../../../../src/rules/rulesets/gurps/index.ts";

it.each([{ unconscious: true }, { hp: -1000 }])("an enemy drops a throw at the feet of a foe who falls: %o", (fall) => {
  const { encounter } = gurps.scenario.read({
    items: { grenade: { type: "explosive", damage: "4d cr ex" } },
    creatures: { thug: { position: [0, 0], carries: { grenade: 1 } }, hero: { position: [20, 0] } },
  });
  const { thug, hero } = encounter.creatures;
  Object.assign(thug, { team: "-1", npc: true });
  Object.assign(hero, { team: "1", npc: false });
  const [command] = gurps.tactics.plan(encounter, "thug", "hero").commands;
  expect([command.position, gurps.tactics.isSensible(encounter, command)]).toEqual([[20, 0, 0], true]);
  Object.assign(hero, fall);
  expect(gurps.tactics.isSensible(encounter, command)).toBe(false);
});

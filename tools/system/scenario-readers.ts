import type { Plugin } from "vite";

/** Foundry only writes scenarios. The command and `mazeworld/rules` read them, and are built without this. */
export function withoutScenarioReaders(): Plugin {
  return {
    name: "without-scenario-readers",
    load: { filter: { id: /\/scenario-reader\.ts$/ }, handler: () => "export const scenarioReader = () => ({});" },
  };
}

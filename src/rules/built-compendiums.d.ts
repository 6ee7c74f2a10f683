/** The build makes this module from `packs/` (`tools/packs/scenario-entries.ts`). Foundry's script never imports it. */
declare module "#compendiums" {
  /** By rule set, its `CompendiumEntry`s as JSON, so that only those in use are parsed. */
  const compendiums: Record<string, string>;
  export default compendiums;
}

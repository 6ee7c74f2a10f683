import { RULE_SETS } from "../rules/registry.ts";

export class MazeWorldEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** Foundry would float each status icon's name over its token, on top of the system's own results. */
  protected override _displayScrollingStatus(enabled: boolean): void {
    const isOurs = RULE_SETS.some(({ statuses }) => statuses.some(({ id }) => this.statuses.has(id)));
    if (!isOurs) super._displayScrollingStatus(enabled);
  }
}

import { gaugeAt, ownBars } from "../models/bars.ts";
import { subtypeOf } from "../rules/subtypes.ts";

export class MazeWorldToken extends TokenDocument {
  /** A bar is derived from the figures, so Foundry would not let it be typed into. The actor knows what to change. */
  override getBarAttribute(
    ...given: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...given);
    const rules = this.actor && subtypeOf(this.actor)?.rules;
    return bar && rules && gaugeAt(rules, bar.attribute) ? { ...bar, editable: true } : bar;
  }

  protected override async _preCreate(...given: Parameters<TokenDocument["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...given)) === false) return false;
    const rules = this.baseActor && subtypeOf(this.baseActor)?.rules;
    if (rules) this.updateSource(ownBars(rules, this._source));
  }
}

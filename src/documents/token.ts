import { gaugeAt, ownBars } from "../models/bars.ts";
import { numberedName } from "../models/numbering.ts";
import { isOwnWrite } from "../models/system.ts";
import { subtypeOf } from "../rules/subtypes.ts";

/** The names of the tokens that this client is creating, which their scenes do not have yet. */
const onTheirWay = new Set<{ scene: unknown; name: string }>();

/** A token that a module vetoes never arrives, so its name is held only for this long. */
const HOLD_MS = 10_000;

export class MazeWorldToken extends TokenDocument {
  /** A bar is derived from the figures, so Foundry would not let it be typed into. The actor knows what to change. */
  override getBarAttribute(
    ...given: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...given);
    const rules = this.actor && subtypeOf(this.actor)?.rules;
    return bar && rules && gaugeAt(rules, bar.attribute) ? { ...bar, editable: true } : bar;
  }

  protected override async _preCreate(
    ...[data, options, user]: Parameters<TokenDocument["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const rules = this.baseActor && subtypeOf(this.baseActor)?.rules;
    if (!rules) return;
    this.updateSource(ownBars(rules, this._source));
    // One that keeps its id is being restored.
    if (!options.keepId && !isOwnWrite(options)) this.#takeNumber();
  }

  /** Foundry's own numbers can repeat (foundryvtt#11799), and miss tokens that are pasted or created together. */
  #takeNumber(): void {
    const { parent: scene, baseActor } = this;
    if (!scene || this.actorLink || !baseActor?.prototypeToken.appendNumber) return;
    const taken = [...scene.tokens, ...[...onTheirWay].filter((each) => each.scene === scene)].map(({ name }) => name);
    const name = numberedName(this.name, baseActor.prototypeToken.name, taken);
    const held = { scene, name };
    onTheirWay.add(held);
    setTimeout(() => onTheirWay.delete(held), HOLD_MS);
    this.updateSource({ name, delta: { name } });
  }

  protected override _onCreate(...given: Parameters<TokenDocument["_onCreate"]>): void {
    super._onCreate(...given);
    for (const held of onTheirWay) if (held.scene === this.parent && held.name === this.name) onTheirWay.delete(held);
  }
}

import { creatureOf } from "../models/figures.ts";
import { isFromHere, SYSTEM } from "../models/system.ts";
import { openingOf } from "../referee/reading/fights.ts";
import { subtypeOf } from "../rules/subtypes.ts";
import { initiativeOf } from "./combatant.ts";

/** Who changed a combat's round, and whether from this very tab. */
export interface Mover {
  user: User.Implementation | undefined;
  here: boolean;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On every client, once a combat's round has changed. */
      "mazeworld.round": (combat: Combat.Implementation, from: number, movedBy: Mover) => void;
      /** In the tab of the GM who ended it, once a combat is gone. */
      "mazeworld.ended": (combat: Combat.Implementation) => void;
    }
  }
}

/** A Foundry round is one turn of the game. Initiative is not rolled: it is a speed, and the lowest acts first. */
export class MazeWorldCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** The round as this client last knew it. */
  #round = this._source.round;
  /** End Combat has been clicked in this tab. */
  #ending = false;

  protected override _sortCombatants(one: Combatant.Implementation, other: Combatant.Implementation): number {
    const rank = ({ initiative, actor }: Combatant.Implementation): number => {
      if (initiative === null) return Number.MAX_SAFE_INTEGER;
      return (actor && subtypeOf(actor)?.rules.turns.rank?.(initiative, creatureOf(actor))) ?? initiative;
    };
    const label = ({ name, id }: Combatant.Implementation): string => `${name} ${id}`;
    return rank(one) - rank(other) || label(one).localeCompare(label(other), "en", { numeric: true });
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    const updates = [ids].flat().flatMap((id) => {
      const combatant = this.combatants.get(id);
      const initiative = combatant?.isOwner ? initiativeOf(combatant) : undefined;
      return initiative === undefined ? [] : [{ _id: id, initiative }];
    });
    if (updates.length) await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  override async startCombat(): Promise<this> {
    await this.rollInitiative(
      this.combatants.filter(({ initiative }) => initiative === null).map(({ id }) => id ?? ""),
    );
    if (game.user.isGM) await this.update({ flags: { [SYSTEM]: { began: Date.now(), opening: openingOf(this) } } });
    return super.startCombat();
  }

  /** Foundry asks, and then deletes the combat. Any other deletion, as with its scene, ends no fight. */
  override endCombat(): Promise<this> {
    this.#ending = true;
    return super.endCombat();
  }

  protected override _onDelete(...[options, userId]: Parameters<Combat["_onDelete"]>): void {
    super._onDelete(options, userId);
    if (this.#ending && userId === game.user.id) Hooks.callAll("mazeworld.ended", this);
  }

  protected override _onUpdate(...[changed, options, userId]: Parameters<Combat["_onUpdate"]>): void {
    super._onUpdate(changed, options, userId);
    const from = this.#round;
    this.#round = this._source.round;
    const movedBy = { user: game.users.get(userId), here: isFromHere(options) };
    if (this.#round !== from) Hooks.callAll("mazeworld.round", this, from, movedBy);
  }
}

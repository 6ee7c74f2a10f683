import { pictureFor, prototypeTokenFor } from "../models/actor-kinds.ts";
import { gaugeAt, ownBars } from "../models/bars.ts";
import type { Entry } from "../models/card.ts";
import { creatureOf, figuresOf } from "../models/figures.ts";
import { rulesInPlay } from "../models/settings.ts";
import { isFromHere, isOwnWrite, OWN_WRITE } from "../models/system.ts";
import { takeWorldFigures } from "../referee/importing/arriving.ts";
import { actorOf } from "../referee/reading/placement.ts";
import { changesUnder } from "../referee/writing/entries.ts";
import { shieldsFor } from "../referee/writing/inheritance.ts";
import { send } from "../referee/network/transport.ts";
import { write } from "../referee/writing/write.ts";
import { subtypeOf } from "../rules/subtypes.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On every client, once an actor's ownership has changed. Foundry's own dialog may skip `updateActor`. */
      "mazeworld.ownership": () => void;
    }
  }
}

export class MazeWorldActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** Our own Create Actor dialog. It is a window, so `main.ts` hands it in. */
  declare static askToCreate: (data?: object, options?: object) => ReturnType<typeof Actor.createDialog>;

  /** A caller that names a subtype, or the subtypes to offer, gets Foundry's dialog. */
  static override createDialog(...[data, createOptions, options, ...rest]: Parameters<typeof Actor.createDialog>) {
    const isOurs = !data?.type && !options?.types;
    return isOurs
      ? MazeWorldActor.askToCreate(data, createOptions)
      : super.createDialog(data, createOptions, options, ...rest);
  }

  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = pictureFor(subtypeOf(data)?.rules ?? rulesInPlay(), "character");
    return { img, texture: { src: img } };
  }

  /** A creature made from nothing is a player character, with a linked token. An imported one is left as it is. */
  protected override async _preCreate(
    ...[data, options, user]: Parameters<Actor["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    await takeWorldFigures(this);
    const rules = subtypeOf(this)?.rules;
    if (rules) this.updateSource({ prototypeToken: ownBars(rules, this._source.prototypeToken) });
    if (data.prototypeToken) return;
    const displayBars = CONST.TOKEN_DISPLAY_MODES.OWNER;
    this.updateSource({ prototypeToken: { ...prototypeTokenFor("character"), displayBars } });
  }

  /**
   * The referee updates the status icons along with its own changes. After an edit by hand, the client that made the
   * edit updates them, and sends the rule set's `afterEdit` command.
   */
  protected override _onUpdate(...[changed, options, userId]: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(changed, options, userId);
    if (changed.system && isFromHere(options) && !isOwnWrite(options)) void this.#followEdit(changed.system);
    if (Object.keys(changed).some((key) => key.endsWith("ownership"))) Hooks.callAll("mazeworld.ownership");
  }

  async #followEdit(system: object, shields: Entry[] = []): Promise<void> {
    const rules = subtypeOf(this)?.rules;
    if (!rules || this.pack) return;
    // An entry with no changes only updates the icons. Shields are forced, since Foundry may have clamped the figure.
    const written = write(rules, [{ uuid: this.uuid, name: this.name, changes: [] }, ...shields], "apply", true);
    const command = rules.afterEdit?.(this.uuid, creatureOf(this), Object.keys(system));
    if (command) void send({ kind: "play", rules: rules.id, command, mode: "public" });
    // Foundry shows a write that fails, and the next change puts the icons right.
    await written.catch(() => undefined);
  }

  /** An edit through a linked token is meant for that creature alone, and not for the unlinked tokens of its actor. */
  async #updateAlone(system: object): Promise<void> {
    const figures = structuredClone(figuresOf(this));
    const changes = changesUnder(["system"], figures, { ...figures, ...system });
    const shields = shieldsFor([{ uuid: this.uuid, name: this.name, changes }]);
    if (!(await this.update({ system }, { ...OWN_WRITE }))) return;
    await this.#followEdit(
      system,
      shields.filter(({ uuid }) => actorOf(uuid)?.isOwner),
    );
  }

  /** What is typed into a token's bar changes the figure that the bar is drawn from. */
  override async modifyTokenAttribute(
    ...[attribute, typed, isDelta, isBar]: Parameters<Actor["modifyTokenAttribute"]>
  ): Promise<this | undefined> {
    const rules = subtypeOf(this)?.rules;
    const gauge = rules && gaugeAt(rules, attribute);
    if (!gauge) return super.modifyTokenAttribute(attribute, typed, isDelta, isBar);
    const creature = creatureOf(this);
    const { value, max } = gauge.read(creature);
    await this.#updateAlone(gauge.set(creature, Math.min(isDelta ? value + typed : typed, max)));
    return this;
  }

  /** The rules read only `system`, so a status is switched there and its icon follows. */
  override async toggleStatusEffect(
    ...[id, options]: Parameters<Actor["toggleStatusEffect"]>
  ): ReturnType<Actor["toggleStatusEffect"]> {
    const field = subtypeOf(this)?.rules.statuses.find((status) => status.id === id)?.field;
    if (!field) return super.toggleStatusEffect(id, options);
    const active = options?.active ?? !figuresOf(this)[field];
    await this.#updateAlone({ [field]: active });
    return active;
  }
}

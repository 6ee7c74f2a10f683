import { sortBy, sum } from "es-toolkit";
import { isPattern, wasMade } from "../../models/actor-kinds.ts";
import { creatureRules } from "../../models/piles.ts";
import { SYSTEM } from "../../models/system.ts";
import { compendiumDocuments } from "../../referee/reading/compendiums.ts";
import { locateRoom } from "../../referee/reading/rooms.ts";
import { SIDES } from "../../rules/place.ts";
import { playCommand } from "../actions/sending.ts";
import { Application, type Parts, template } from "../base.ts";
import { confirmOnEnter } from "../keys.ts";
import type { Situation } from "../rule-set-ui.ts";

type Base = foundry.applications.api.ApplicationV2;

const ID = "mazeworld-add-creatures";
const MOST_OF_ONE = 30;

/** The world's copy of a compendium's actor. A pattern is imported only once, and a character each time. */
export function importedAs(actor: Actor.Implementation): Actor.Implementation | undefined {
  return game.actors.find((each) => each._stats.compendiumSource === actor.uuid && isPattern(each));
}

export async function inWorld(actor: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  if (!actor.pack) return actor;
  return importedAs(actor) ?? Actor.create(game.actors.fromCompendium(actor, { clearFolder: true }));
}

/** Brings any number of the world's and the compendium's creatures into a room, as one command. */
class AddCreatures extends Application {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: [SYSTEM, "mw-dialog", "mw-add"],
    tag: "form",
    window: { title: "MW.Button.addCreatures", icon: "fa-solid fa-user-plus" },
    position: { width: 400, top: 70, left: 604 },
    form: { handler: AddCreatures.#confirm },
    actions: { more: AddCreatures.#more },
  };
  static PARTS: Parts = { list: { template: template("dialogs/add-creatures"), scrollable: ["[data-list]"] } };

  readonly #here: Situation;
  readonly #actors: Actor.Implementation[];
  readonly #counts = new Map<string, number>();
  #side: number;
  #search = "";
  #sending = false;

  constructor(here: Situation, actors: Actor.Implementation[], side: number) {
    super();
    this.#here = here;
    this.#actors = actors;
    this.#side = side;
  }

  #countOf({ uuid }: Actor.Implementation): number {
    return this.#counts.get(uuid) ?? 0;
  }

  #mostOf(actor: Actor.Implementation): number {
    return isPattern(actor) ? MOST_OF_ONE : 1;
  }

  /** What is already chosen stays in the list, so that nothing is added unseen. */
  get #listed(): Actor.Implementation[] {
    const wanted = this.#search.trim().toLowerCase();
    return this.#actors.filter((actor) => this.#counts.has(actor.uuid) || actor.name.toLowerCase().includes(wanted));
  }

  static #more(this: AddCreatures, _event: PointerEvent, button: HTMLElement): void {
    const actor = this.#actors.find(({ uuid }) => uuid === button.dataset.uuid);
    if (actor) this.#counts.set(actor.uuid, Math.min(this.#countOf(actor) + 1, this.#mostOf(actor)));
    void this.render();
  }

  static async #confirm(this: AddCreatures): Promise<void> {
    const chosen = this.#actors.filter((actor) => this.#countOf(actor));
    if (this.#sending || !chosen.length) return;
    this.#sending = true;
    try {
      const { rules, room } = this.#here;
      const at: string[] = [];
      for (const actor of chosen) {
        const found = await inWorld(actor);
        if (found) at.push(...Array<string>(this.#countOf(actor)).fill(found.uuid));
      }
      const command = { do: "put" as string, at, room, ...(rules.space.kind === "sides" && { side: this.#side }) };
      const { status } = await playCommand(rules, command, { scene: locateRoom(room)?.scene.id ?? undefined });
      if (status === "done") await this.close();
    } finally {
      this.#sending = false;
    }
  }

  protected override _prepareContext(): Promise<object> {
    const { localizer, rules } = this.#here;
    const count = sum([...this.#counts.values()]);
    const listed = this.#listed.map((actor) => ({
      uuid: actor.uuid,
      name: actor.name,
      img: actor.img,
      from: localizer.say(actor.pack ? "Dialog.compendium" : "Dialog.world"),
      count: this.#countOf(actor) || "",
      most: this.#mostOf(actor),
    }));
    const onSides = rules.space.kind === "sides";
    return Promise.resolve({
      search: this.#search,
      listed,
      side: this.#side,
      sides: onSides && SIDES.map((side) => ({ value: side, label: localizer.say("Mark.side", { side }) })),
      count,
      confirm: localizer.say(count ? "AddCreatures.confirm" : "AddCreatures.choose", { count }),
    });
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const { name, value, dataset, validity } = target as HTMLInputElement;
      if (name === "search") this.#search = value;
      else if (name === "side") this.#side = Number(value);
      // The browser names the fault when the form is sent.
      else if (!validity.valid) return;
      else if (dataset.uuid) this.#counts.set(dataset.uuid, Number(value));
      void this.render();
    });
    confirmOnEnter(this.element);
    this.element.querySelector("input")?.focus();
  }
}

export async function openAddCreatures(here: Situation, side: number = SIDES[0]): Promise<void> {
  const { rules, encounter, room } = here;
  const isElsewhere = (actor: Actor.Implementation): boolean => encounter.creatures[actor.uuid]?.room !== room;
  const world = game.actors.filter((actor) => creatureRules(actor) === rules && !wasMade(actor) && isElsewhere(actor));
  const compendium = (await compendiumDocuments(rules, "creatures", Actor)).filter((actor) => !importedAs(actor));
  const actors = [...sortBy(world, ["name"]), ...sortBy(compendium, ["name"])];
  await foundry.applications.instances.get(ID)?.close({ animate: false });
  await new AddCreatures(here, actors, side).render({ force: true });
}

import { rulesInPlay } from "../../../models/settings.ts";
import { SYSTEM, translator } from "../../../models/system.ts";
import { worldOf } from "../../../models/world.ts";
import { actorOf } from "../../../referee/reading/placement.ts";
import { attempt, Refusal } from "../../../rules/reason.ts";
import { isDead, stateOf } from "../../../rules/rulesets/mazeworld/body.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { mazeworld } from "../../../rules/rulesets/mazeworld/index.ts";
import { daysLeft, NEEDS } from "../../../rules/rulesets/mazeworld/needs.ts";
import { bandOf } from "../../../rules/rulesets/mazeworld/strains.ts";
import { PERIODS, type World } from "../../../rules/rulesets/mazeworld/world.ts";
import { localizerFor } from "../../../text/formatters.ts";
import { pressButton } from "../../actions/buttons.ts";
import { roomIn } from "../../actions/fields.ts";
import { situationOf } from "../../actions/situation.ts";
import { Application, loadPartials, onWorldChange, openOnce, type Parts, partsIn } from "../../base.ts";
import { buttonsAt } from "./button-places.ts";
import { partyOf, timeText } from "./day-forms.ts";
import type { Situation } from "./form-fields.ts";
import { Battlespace } from "./panel.ts";
import { createShop, shopButtons, visitShop } from "./shop/index.ts";
import { onTheRoad } from "./travel-forms.ts";

type Base = foundry.applications.api.ApplicationV2;

const ICONS = { night: "moon", morning: "mug-hot", day: "sun", evening: "cloud-moon" };
const COLUMNS = ["pain", "blood", "fatigue", "stress", ...NEEDS, "favors"];

interface Cell {
  text: string;
  /** A word for a figure that is worth a look, such as Tired. */
  word?: string | false | undefined;
}

/** In the order of `COLUMNS`. */
function cellsOf({ localizer }: Situation, creature: Creature): Cell[] {
  const { pain, blood, maxBlood, favors } = creature;
  const { number } = localizer;
  const state = stateOf(creature);
  const days = daysLeft(creature);
  const strains = (["fatigue", "stress"] as const).map((strain) => {
    const band = bandOf(creature, strain);
    return { text: `${number(creature[strain])}%`, word: band && localizer.label("strainBand", band.id) };
  });
  return [
    { text: `${pain}%`, word: state !== "ok" && localizer.label("state", state) },
    { text: `${number(blood)} / ${number(maxBlood)}` },
    ...strains,
    ...NEEDS.map((need) => ({
      text: localizer.say("Count.days", { count: days[need] }),
      word: days[need] < 0 && localizer.label("lacking", need),
    })),
    { text: number(favors) },
  ];
}

/** The day and its period, the party at a glance, and the GM's buttons for what happens between fights. */
export class Campaign extends Application {
  static override DEFAULT_OPTIONS = {
    id: "mazeworld-campaign",
    classes: [SYSTEM, "mw-campaign"],
    window: { title: "MW.mazeworld.Campaign.title", icon: "fa-solid fa-calendar-days", resizable: true },
    position: { width: 640, height: "auto" as const },
    actions: {
      act: pressButton,
      openSheet: Campaign.#openSheet,
      openPanel: () => Battlespace.open(),
      visitShop,
      createShop,
    },
  };

  static PARTS: Parts = partsIn("mazeworld", "campaign");

  #stopWatching: (() => void) | undefined;

  static open(): void {
    openOnce(Campaign.DEFAULT_OPTIONS.id, () => new Campaign());
  }

  /** Such as "Day 3, Morning". */
  static time(): string {
    return timeText(localizerFor(mazeworld, translator()), worldOf(mazeworld) as World);
  }

  static async #openSheet(_event: PointerEvent, button: HTMLElement): Promise<void> {
    await actorOf(button.dataset.creature ?? "")?.sheet?.render(true);
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const context = attempt(() => {
      if (rulesInPlay() !== mazeworld) throw new Refusal("otherRulesInPlay");
      const named = partyOf(situationOf(mazeworld, {}));
      return this.#describe(situationOf(mazeworld, { named }), named);
    });
    return context instanceof Refusal
      ? { notice: localizerFor(mazeworld, translator()).reason(context.reason) }
      : context;
  }

  #describe(here: Situation, named: string[]): object {
    const { localizer, encounter, view } = here;
    const { world, creatures } = encounter;
    const known = named.flatMap((id) => (creatures[id] ? { id, creature: creatures[id] } : []));
    const party = known.flatMap(({ id, creature }) => (isDead(creature) ? [] : id));
    const road = onTheRoad(here);
    const { journey } = world;
    return {
      day: localizer.say("Campaign.day", { day: world.day }),
      periods: PERIODS.map((id) => ({
        label: localizer.label("period", id),
        icon: ICONS[id],
        now: id === world.period,
      })),
      setting: buttonsAt("clock", here),
      buttons: buttonsAt("campaign", { ...here, party }, { at: party }),
      journey: localizer.say(journey ? "Travel.progress" : "Travel.none", localizer.blanks(journey ?? {})),
      underWay: !!journey,
      noScene: !!journey && view.gm && !roomIn(road),
      travel: buttonsAt("travel", road, { room: road.room || undefined }),
      shops: shopButtons(),
      makesShops: view.gm,
      columns: COLUMNS.map((id) => localizer.say(`Campaign.column.${id}`)),
      rows: known.map(({ id, creature }) => ({
        id,
        name: creature.name,
        asleep: creature.asleep,
        opens: view.observes(id),
        cells: view.knowsFigures(id) && !isDead(creature) && cellsOf(here, creature),
        state: localizer.label("state", stateOf(creature)),
        buttons: view.gm
          ? []
          : buttonsAt("member", { ...here, by: id, creature, room: encounter.rooms[creature.room] }),
      })),
    };
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopWatching = onWorldChange(() => void this.render());
  }

  protected override _onClose(...[options]: Parameters<Base["_onClose"]>): void {
    super._onClose(options);
    this.#stopWatching?.();
  }
}

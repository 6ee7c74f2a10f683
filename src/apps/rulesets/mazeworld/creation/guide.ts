import { isEqual, pickBy } from "es-toolkit";
import { houseOf } from "../../../../models/house.ts";
import { SYSTEM, translator } from "../../../../models/system.ts";
import {
  Choices,
  type Design,
  designOf,
  isPicture,
  type Offer,
} from "../../../../rules/rulesets/mazeworld/creation/choices.ts";
import { faultsOf, type Purses, pursesOf } from "../../../../rules/rulesets/mazeworld/creation/spending.ts";
import { skillsOffered } from "../../../../rules/rulesets/mazeworld/creation/training.ts";
import type { House } from "../../../../rules/rulesets/mazeworld/house.ts";
import { mazeworld } from "../../../../rules/rulesets/mazeworld/index.ts";
import { LIMITS, parse } from "../../../../rules/schema.ts";
import { localizerFor } from "../../../../text/formatters.ts";
import { request } from "../../../actions/sending.ts";
import { Application, onWorldChange, openOnce, type Parts, template } from "../../../base.ts";
import { ClickGuard } from "../../../clicks.ts";
import { confirmOnEnter } from "../../../keys.ts";
import { players } from "../../../tools/assign-characters.ts";
import { HouseFigures } from "../../../tools/house.ts";
import { entryWords } from "../entry-words.ts";
import { lowered, raised, withBought, withCount, withTrait } from "./draft.ts";
import { PAGES, type Step } from "./pages.ts";

type Base = foundry.applications.api.ApplicationV2;

const ID = "mazeworld-creation";
const STEPS = Object.keys(PAGES) as Step[];

const blank = () => ({
  choices: parse(Choices, { species: "" }),
  step: "name" as Step,
  search: "",
  kind: "weapon",
  player: "",
});

/** It outlasts the window, so that closing that by mistake loses nothing. */
let draft = blank();
let offer: Offer;

const localizer = () => localizerFor(mazeworld, translator());
const design = (): Design => designOf(offer, draft.choices, houseOf(mazeworld) as House);
const choose = (choices: Partial<Choices>): void => void Object.assign(draft.choices, choices);

/** Asks the referee what is on offer, and drops from the draft whatever no longer is. Returns whether it answered. */
async function fetchOffer(): Promise<boolean> {
  const reply = await request({ kind: "creationOffer" }, localizer());
  const fresh = reply.status === "done" && (reply.offer as Offer);
  if (!fresh || !fresh.species[0]) return false;
  offer = fresh;
  const { species, traits, gear, skills } = draft.choices;
  const isOffered = (name: string): boolean => offer.items.some((item) => item.name === name);
  const first = offer.species.reduce((best, each) => (each.traitPoints > best.traitPoints ? each : best));
  choose({
    species: offer.species.some(({ name }) => name === species) ? species : first.name,
    traits: traits.filter(isOffered),
    gear: gear.filter(({ name }) => isOffered(name)),
  });
  const offered = skillsOffered(design());
  choose({ skills: pickBy(skills, (_spent, skill) => offered.includes(skill)) as Choices["skills"] });
  return true;
}

/** What each button does with its `data-id`. */
const CLICKS: Record<string, (id: string) => unknown> = {
  step: (id) => (draft.step = id as Step),
  picture: (img) => choose({ img }),
  raise(id) {
    const spent = raised(design(), id, game.user.isGM);
    if (spent) choose({ skills: { ...draft.choices.skills, [id]: spent } });
  },
  lower: (id) => choose({ skills: { ...draft.choices.skills, [id]: lowered(design(), id) } }),
  kind: (kind) => Object.assign(draft, { kind, search: "" }),
  buy(id) {
    const item = offer.items.find(({ name }) => name === id);
    if (item) choose({ gear: withBought(design(), draft.choices.gear, item) });
  },
  putBack: (id) => choose({ gear: withCount(draft.choices.gear, id, 0) }),
  house: () => openOnce(HouseFigures.DEFAULT_OPTIONS.id, () => new HouseFigures(), '[name="creation.budget"]'),
};

function enter({ name, value, checked, dataset, validity }: HTMLInputElement): void {
  if (name === "characterName") choose({ name: value });
  if (name === "img") choose({ img: value.trim() });
  if (name === "species") choose({ species: value });
  if (name === "traits") choose({ traits: withTrait(design(), value, checked) });
  if (name === "search" || name === "player") draft[name] = value;
  if (dataset.id && value && validity.valid) choose({ gear: withCount(draft.choices.gear, dataset.id, Number(value)) });
}

/** Leads through the making of a character, a page at a time. */
class CreationGuide extends Application {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: [SYSTEM, "mw-dialog", "mw-creation"],
    tag: "form",
    window: { title: "MW.Creation.title", icon: "fa-solid fa-user-plus", resizable: true },
    position: { width: 840, height: 660 },
    form: { handler: CreationGuide.#advance },
    actions: { choose: CreationGuide.#click },
  };
  static PARTS: Parts = { guide: { template: template("mazeworld/creation") } };

  readonly #sending = new ClickGuard();
  #stopWatching: (() => void) | undefined;

  static #click(this: CreationGuide, _event: PointerEvent, { dataset }: HTMLElement): void {
    CLICKS[dataset.does ?? ""]?.(dataset.id ?? "");
    void this.render();
  }

  static async #advance(this: CreationGuide): Promise<void> {
    // Enter in the search box, or in a count, is not meant to leave the page.
    if (draft.step === "gear" && this.element.querySelector("input:focus")) return;
    const next = STEPS[STEPS.indexOf(draft.step) + 1];
    if (next) draft.step = next;
    else await this.#sending.run(() => this.#make());
    if (this.rendered) await this.render();
  }

  async #make(): Promise<void> {
    void this.render();
    const { choices, player } = draft;
    const reply = await request({ kind: "character", choices, player }, localizer());
    if (reply.status === "refused" && reply.reason.code === "notOffered") await fetchOffer();
    if (reply.status !== "done") return;
    await this.close({ animate: false });
    draft = blank();
    await game.actors.get(reply.actor ?? "")?.sheet?.render(true);
  }

  protected override _prepareContext(): Promise<object> {
    const [words, made] = [localizer(), design()];
    const { step, choices, player } = draft;
    const left: Partial<Record<Step, number>> & Purses = pursesOf(made);
    const faults = [...faultsOf(made), ...(isPicture(choices.img) ? [] : [BAD_PICTURE])];
    const at = STEPS.indexOf(step);
    return Promise.resolve({
      ...PAGES[step]({ ...draft, design: made, localizer: words }),
      step,
      choices,
      longestName: LIMITS.name,
      gm: game.user.isGM,
      player,
      players: game.user.isGM && players().map(({ id, name }) => ({ value: id, label: name })),
      intro: words.say(`Creation.intro.${step}`, words.blanks(made.rates)),
      steps: STEPS.map((id) => ({
        id,
        label: words.say(`Creation.step.${id}`),
        note:
          left[id] === undefined
            ? { name: choices.name, species: entryWords(words, choices.species) }[id as "name"]
            : words.say(`Creation.left.${id}`, { left: left[id] }),
        faulty: faults.some((fault) => fault.step === id),
      })),
      faults: faults.flatMap((fault) => (step === "result" || step === fault.step ? words.reason(fault.reason) : [])),
      back: STEPS[at - 1],
      confirm: words.say(step === "result" ? "Creation.make" : "Creation.next"),
      blocked: step === "result" && (this.#sending.busy || (faults.length > 0 && !game.user.isGM)),
    });
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      enter(target as HTMLInputElement);
      void this.render();
    });
    // The GM may change the budget meanwhile.
    let shown = design().rates;
    this.#stopWatching = onWorldChange(() => {
      if (isEqual(shown, design().rates)) return;
      shown = design().rates;
      void this.render();
    });
    confirmOnEnter(this.element);
    (this.element.querySelector<HTMLElement>("[name=characterName]") ?? this.element).focus();
  }

  protected override _onClose(...[options]: Parameters<Base["_onClose"]>): void {
    super._onClose(options);
    this.#stopWatching?.();
  }
}

const BAD_PICTURE = { step: "name", reason: { code: "notPicture" } } as const;

export async function openGuide(): Promise<void> {
  if (await fetchOffer()) openOnce(ID, () => new CreationGuide());
}

import { DISCLOSURE_CHOICES, isNewerWorld, rulesInPlay, setting } from "../../models/settings.ts";
import { SYSTEM, translator } from "../../models/system.ts";
import { compendiumDocuments, compendiumNames } from "../../referee/reading/compendiums.ts";
import { RULE_SETS, ruleSet } from "../../rules/registry.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { DISCLOSURES } from "../../rules/view.ts";
import { Application, loadPartials, onWorldChange, type Parts, partsIn } from "../base.ts";
import { valuesIn } from "../forms/form.ts";
import { confirmOnEnter } from "../keys.ts";
import { importFight } from "./ready-fight.ts";

type Base = foundry.applications.api.ApplicationV2;

const FIGHT_OF = "fight-";

/** The choice among a rule set's ready fights, if it has more than one. */
function fightField(rules: RuleSet): object[] {
  const options = compendiumNames(rules, "scenes").map((name, index) => ({ value: String(index + 1), label: name }));
  const label = translator()("MW.Greeting.fight");
  return options.length > 1 ? [{ kind: "select", name: FIGHT_OF + rules.id, label, options, value: "1" }] : [];
}

/** The GM's first sight of the system: choose the rules, and start the ready fight. */
export class Greeting extends Application {
  static override DEFAULT_OPTIONS = {
    id: "mazeworld-greeting",
    classes: [SYSTEM, "mw-dialog", "mw-greeting"],
    tag: "form",
    window: { title: "MW.Greeting.title", icon: "fa-solid fa-bomb" },
    position: { width: 460 },
    form: { handler: Greeting.#start },
    actions: { skip: Greeting.#skip, guide: Greeting.#openGuide },
  };
  static PARTS: Parts = partsIn("dialogs", "greeting");

  static async #start(this: Greeting): Promise<void> {
    const values = valuesIn(this.element);
    const rules = String(values.rules);
    await this.#saveDisclosure();
    await this.close();
    await importFight({ rules, fight: Number(values[FIGHT_OF + rules] ?? 1) });
  }

  static async #skip(this: Greeting): Promise<void> {
    await this.#saveDisclosure();
    await game.settings.set(SYSTEM, "rules", String(valuesIn(this.element).rules));
    await game.settings.set(SYSTEM, "greeted", true);
    await this.close();
  }

  static async #openGuide(this: Greeting): Promise<void> {
    const guides = await compendiumDocuments(ruleSet(String(valuesIn(this.element).rules)), "guide", JournalEntry);
    const inLanguage = (lang: string) => guides.find(({ flags }) => flags[SYSTEM]?.lang === lang);
    void (inLanguage(game.i18n.lang) ?? inLanguage("en"))?.sheet?.render(true);
  }

  #showFights(): void {
    const shown = FIGHT_OF + String(valuesIn(this.element).rules);
    for (const field of this.element.querySelectorAll<HTMLElement>(`[data-field^="${FIGHT_OF}"]`))
      field.hidden = field.dataset.field !== shown;
  }

  protected override _onChangeForm(): void {
    this.#showFights();
  }

  protected override async _onRender(...[context, options]: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(context, options);
    this.#showFights();
  }

  async #saveDisclosure(): Promise<void> {
    const chosen = DISCLOSURES.find((each) => each === valuesIn(this.element).disclosure);
    if (chosen && chosen !== setting("disclosure")) await game.settings.set(SYSTEM, "disclosure", chosen);
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    confirmOnEnter(this.element);
    this.element.focus();
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const options = RULE_SETS.map(({ id }) => ({ value: id, label: translator()(`MW.${id}.name`) }));
    return {
      fields: [
        {
          kind: "select",
          name: "rules",
          label: translator()("MW.Setting.rules.name"),
          options,
          value: rulesInPlay().id,
        },
        ...RULE_SETS.flatMap(fightField),
        {
          kind: "select",
          name: "disclosure",
          label: translator()("MW.Setting.disclosure.name"),
          options: Object.entries(DISCLOSURE_CHOICES).map(([value, key]) => ({ value, label: translator()(key) })),
          value: setting("disclosure"),
        },
      ],
    };
  }
}

/** Shows the greeting at each load until a GM answers it. It closes if a macro starts the ready fight meanwhile. */
export async function greet(): Promise<void> {
  if (!game.user.isActiveGM || setting("greeted") || isNewerWorld()) return;
  const greeting = new Greeting();
  const shown = greeting.render({ force: true });
  const stopWatching = onWorldChange(() => {
    if (!setting("greeted")) return;
    stopWatching();
    void shown.then(() => greeting.close());
  });
  await shown;
}

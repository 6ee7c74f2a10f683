import { isNewerWorld, localizerInPlay, rulesInPlay, setting } from "../../models/settings.ts";
import { notify, SYSTEM } from "../../models/system.ts";
import { planUpdateHere, reissuesOf } from "../../referee/updating/update.ts";
import { type UpdateRow, updateRows } from "../../text/updating.ts";
import { reporting, request } from "../actions/sending.ts";
import { Application, onWorldChange, openOnce, type Parts, partsIn } from "../base.ts";
import { uiOf } from "../rule-set-ui.ts";

type Base = foundry.applications.api.ApplicationV2;

/** Shows what today's compendium would change in this world, under the rule set in play, and has the referee write it. */
export class CompendiumUpdate extends Application {
  static override DEFAULT_OPTIONS = {
    id: "mazeworld-update",
    classes: [SYSTEM, "mw-dialog", "mw-update"],
    tag: "form",
    window: { title: "MW.Setting.update.name", icon: "fa-solid fa-rotate", resizable: true },
    position: { width: 640, top: 40 },
    form: { handler: CompendiumUpdate.#update },
    actions: { later: CompendiumUpdate.#later },
  };
  static PARTS: Parts = partsIn("dialogs", "update");

  #skipped = new Set<string>();
  #rows: UpdateRow[] = [];
  #sending = false;
  #stopWatching: (() => void) | undefined;

  static async #later(this: CompendiumUpdate): Promise<void> {
    await this.close();
  }

  static async #update(this: CompendiumUpdate): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    await this.render();
    const reply = await request(
      { kind: "update", rules: rulesInPlay().id, skipped: [...this.#skipped] },
      localizerInPlay(),
    );
    this.#sending = false;
    if (reply.status !== "done") return void this.render();
    notify("info", `${localizerInPlay().say("Update.unnamed")} ${localizerInPlay().say("Import.undoHint")}`);
    await this.close();
  }

  protected override async _prepareContext(): Promise<object> {
    const rules = rulesInPlay();
    if (!this.#sending) {
      const plan = await reporting(localizerInPlay(), () => planUpdateHere(rules, [...this.#skipped]));
      if (!plan) return { unread: true };
      this.#rows = updateRows(plan.copies, {
        rules,
        localizer: localizerInPlay(),
        labelledAs: uiOf(rules).labelledAs ?? {},
      });
    }
    const rows = this.#rows.map((row) => ({ ...row, ticked: !this.#skipped.has(row.id) }));
    const entries = rows.filter(({ id }) => id);
    const ticked = entries.filter((row) => row.ticked).length;
    return {
      rules: localizerInPlay().say("Import.rules", { name: localizerInPlay().say("name") }),
      rows,
      all: ticked === entries.length,
      summary: localizerInPlay().say("Update.summary", { ticked, entries: entries.length }),
      ready: rows.some((row) => row.ticked) && !this.#sending,
    };
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    const redraw = foundry.utils.debounce(() => void (this.rendered && this.render()), 150);
    this.#stopWatching = onWorldChange(redraw);
    this.element.addEventListener("change", ({ target }) => {
      const { name, value, checked } = target as HTMLInputElement;
      for (const id of name === "all" ? this.#rows.flatMap((row) => row.id || []) : [value])
        this.#skipped[checked ? "delete" : "add"](id);
      void this.render();
    });
  }

  protected override _onClose(...[options]: Parameters<Base["_onClose"]>): void {
    super._onClose(options);
    this.#stopWatching?.();
    void noteOffered();
  }
}

export const openUpdate = (): void => openOnce("mazeworld-update", () => new CompendiumUpdate());

/** The stamp of the rule set's changes, unless a GM has already been shown them. */
async function unseenStamp(): Promise<string | undefined> {
  const reissues = await reporting(localizerInPlay(), () => reissuesOf(rulesInPlay()));
  return reissues && !setting("updatesSeen").includes(reissues.stamp) ? reissues.stamp : undefined;
}

async function noteOffered(): Promise<void> {
  const stamp = await unseenStamp();
  if (stamp && !isNewerWorld()) await game.settings.set(SYSTEM, "updatesSeen", `${setting("updatesSeen")} ${stamp}`);
}

/** Opens the window at each load of a world that has older copies, until a GM has closed it once. */
export async function offerUpdate(): Promise<void> {
  if (!game.user.isActiveGM || isNewerWorld() || !(game.actors.size + game.items.size)) return;
  if ((await unseenStamp()) && (await planUpdateHere(rulesInPlay())).changed.length) openUpdate();
}

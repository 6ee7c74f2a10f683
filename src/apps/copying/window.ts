import { compact } from "es-toolkit";
import { setting } from "../../models/settings.ts";
import { SYSTEM, translator } from "../../models/system.ts";
import { Application, loadPartials, onWorldChange, type Parts, partsIn } from "../base.ts";
import { type FormField, valuesIn } from "../forms/form.ts";
import { confirmOnEnter } from "../keys.ts";
import { putOnClipboard } from "./clipboard.ts";
import { type Manner, piecesFor, type Subject } from "./subjects.ts";

type Base = foundry.applications.api.ApplicationV2;

const ID = "mazeworld-copy";

/** Shows what is copied, and copies it piece after piece. */
export class CopyWindow extends Application {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: [SYSTEM, "mw-dialog", "mw-copy"],
    window: { title: "MW.Copy.title", icon: "fa-solid fa-copy" },
    position: { width: 480, top: 60 },
    actions: { copy: CopyWindow.#copy, done: CopyWindow.#done },
  };
  static PARTS: Parts = partsIn("dialogs", "copy");

  #subjects: Subject[] = [];
  #subject: Subject | undefined;
  #manner: Manner = {};
  /** They stay as they are while the game goes on, or a line could be pasted twice or never. */
  #pieces: string[] = [];
  /** The piece that is on the clipboard. */
  #copied: number | undefined;
  /** The browser would not take it, so the user copies it by hand. */
  #refused = false;
  #stopWatching: (() => void) | undefined;

  /** It always opens as players may see it. With `copied`, those are the first subject's pieces, and one is copied. */
  static async open(subjects: Subject[], copied?: string[]): Promise<void> {
    const open = foundry.applications.instances.get(ID);
    const window = open instanceof CopyWindow ? open : new CopyWindow();
    window.#subjects = subjects;
    window.#choose(subjects[0], {}, copied);
    await window.render({ force: true });
    window.element.focus();
  }

  #choose(subject: Subject | undefined, manner: Manner, copied?: string[]): void {
    this.#subject = subject;
    this.#manner = manner;
    this.#refused = false;
    this.#pieces = copied ?? (subject ? piecesFor(subject, manner) : []);
    this.#copied = copied?.length ? 0 : undefined;
  }

  static async #copy(this: CopyWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const index = Number(button.dataset.piece);
    this.#refused = !(await putOnClipboard(this.#pieces[index] ?? ""));
    this.#copied = index;
    await this.render();
    this.element.focus();
  }

  static async #done(this: CopyWindow): Promise<void> {
    await this.close();
  }

  #fields(): FormField[] {
    const say = (key: string): string => translator()(`MW.Copy.${key}`);
    const { full, working } = this.#manner;
    const subjects = this.#subjects.map(({ id, label }) => ({ value: id, label }));
    const readers = ["players", "full"].map((value) => ({ value, label: say(value) }));
    const fields: (FormField | false)[] = [
      { kind: "select", name: "subject", label: say("subject"), options: subjects, value: this.#subject?.id },
      game.user.isGM && {
        kind: "select",
        name: "reader",
        label: say("reader"),
        options: readers,
        value: full ? "full" : "players",
      },
      !this.#subject?.plain && { kind: "flag", name: "working", label: say("working"), value: working },
    ];
    return compact(fields);
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const [copied, count] = [this.#copied, this.#pieces.length];
    const say = (key: string, index = 0): string =>
      translator()(`MW.Copy.${key}${count > 1 ? "Piece" : ""}`, { number: index + 1, count });
    const next = (copied ?? -1) + 1;
    return {
      fields: this.#fields(),
      secret: this.#manner.full,
      nothing: translator()(this.#manner.full ? "MW.Copy.nothing" : "MW.Copy.nothingForAll"),
      text: this.#pieces[copied ?? 0],
      status: copied === undefined ? count > 1 && say("fits") : !this.#refused && say("copied", copied),
      pieces:
        count > 1 &&
        this.#pieces.map((_, index) => ({ index, number: index + 1, label: say("copy", index), on: index === copied })),
      next: next < count && { index: next, label: say("copy", next) },
    };
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    confirmOnEnter(this.element, ".mw-primary");
    this.element.addEventListener("change", () => {
      const { subject, reader, working } = valuesIn(this.element);
      const chosen = this.#subjects.find(({ id }) => id === subject);
      this.#choose(chosen, { full: reader === "full", working: working === true });
      void this.render();
    });
    let disclosure = setting("disclosure");
    this.#stopWatching = onWorldChange(() => {
      if (disclosure === setting("disclosure")) return;
      disclosure = setting("disclosure");
      this.#choose(this.#subject, this.#manner);
      void this.render();
    });
  }

  protected override _onClose(...[options]: Parameters<Base["_onClose"]>): void {
    super._onClose(options);
    this.#stopWatching?.();
  }
}

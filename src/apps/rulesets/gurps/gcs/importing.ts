import pLimit from "p-limit";
import { itemOf } from "../../../../models/figures.ts";
import { isNewerWorld, rulesInPlay } from "../../../../models/settings.ts";
import { notify, translator } from "../../../../models/system.ts";
import { attempt, Refusal } from "../../../../rules/reason.ts";
import type { Item as GurpsItem } from "../../../../rules/rulesets/gurps/figures.ts";
import { gurps } from "../../../../rules/rulesets/gurps/index.ts";
import { subtypeOf } from "../../../../rules/subtypes.ts";
import { localizerFor } from "../../../../text/formatters.ts";
import { GCS_LIMITS } from "../../../../text/gcs/file.ts";
import { type GcsFile, listsAsCsv, readGcs } from "../../../../text/gcs/index.ts";
import type { Localizer } from "../../../../text/localizer.ts";
import { reporting } from "../../../actions/sending.ts";
import { plainDialog } from "../../../base.ts";
import { inWriteQueue } from "../../../forms/saving.ts";
import type { Sheet } from "../../../sheets/editing.ts";
import { shortened } from "../../../summaries.ts";
import { Spreadsheets } from "../../../tools/spreadsheets.ts";
import { clashesTaken, kindFor } from "./asking.ts";
import { actorFor, createActors, mayUpload, updateActor } from "./writing.ts";

type Actor = Actor.Implementation;

const MOST_NAMED = 10;
const MOST_LINES = 1000;

async function read(file: File, localizer: Localizer): Promise<GcsFile | Refusal> {
  if (file.size > GCS_LIMITS.megabytes * 2 ** 20) return new Refusal("gcs.tooLarge", GCS_LIMITS);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? attempt(() => readGcs(file.name, bytes, localizer)) : new Refusal("gcs.unreadable");
}

function needToEdit(actor: Actor): void {
  if (subtypeOf(actor)?.rules !== gurps) throw new Refusal("gcs.otherRules");
  if (!(actor.sheet as Sheet | null)?.isEditable) throw new Refusal("gcs.cannotEdit", { name: actor.name });
}

/** One import, of any number of files. A file that is refused does not stop the others. */
class Import {
  readonly localizer = localizerFor(gurps, translator());
  readonly #refused: string[] = [];
  readonly #remarks: string[] = [];
  readonly #updated = new Set<Actor>();
  #created: Actor[] = [];

  #line(name: string, text: string): string {
    return this.localizer.say("Card.line", { name, text });
  }

  #refuse(file: string, { reason }: Refusal): void {
    this.#refused.push(this.localizer.say("Gcs.refused", { file, cause: this.localizer.reason(reason) }));
  }

  #note({ character, remarks }: Required<GcsFile>): void {
    const more = character.portrait && !mayUpload() ? [this.localizer.say("Gcs.noUpload")] : [];
    this.#remarks.push(...[...remarks, ...more].map((remark) => this.#line(character.name, remark)));
  }

  async #write(sheets: Required<GcsFile>[], target: Actor | undefined): Promise<void> {
    const fresh: Required<GcsFile>[] = [];
    const known = new Map<Actor, Required<GcsFile>>();
    for (const sheet of sheets) {
      const actor = target ?? actorFor(sheet.character, known);
      if (actor) known.set(actor, sheet);
      else if (game.user.can("ACTOR_CREATE")) fresh.push(sheet);
      else this.#refuse(sheet.file, new Refusal("gcs.cannotCreate"));
    }
    const characters = fresh.map(({ character }) => character);
    const kind = await kindFor(characters, this.localizer);
    const updates = [...known].map(([actor, sheet]) => ({ actor, ...sheet }));
    const taken = kind && (await clashesTaken(updates, this.localizer));
    if (!kind || !taken) return;
    for (const [index, update] of updates.entries()) {
      await inWriteQueue(() => updateActor(update, this.localizer, taken[index] ?? []));
      this.#updated.add(update.actor);
      this.#note(update);
    }
    if (fresh.length) this.#created = await createActors(characters, kind);
    if (this.#created.length < fresh.length) throw new Refusal("notSaved");
    for (const sheet of fresh) this.#note(sheet);
    if (sheets.length === 1 && !target) await [...this.#created, ...this.#updated][0]?.sheet?.render(true);
  }

  async run(files: File[], onto: Actor | undefined): Promise<void> {
    if (isNewerWorld()) throw new Refusal("newerData");
    if (rulesInPlay() !== gurps) throw new Refusal("gcs.otherRules");
    const sheets: Required<GcsFile>[] = [];
    const lists: GcsFile[] = [];
    for (const file of files) {
      const found = await read(file, this.localizer);
      if (found instanceof Refusal) this.#refuse(file.name, found);
      else if (found.character) sheets.push({ ...found, character: found.character });
      else if (game.user.isGM) lists.push(found);
      else this.#refuse(file.name, new Refusal("gcs.onlyGm"));
    }
    const target = sheets.length === 1 ? onto : undefined;
    if (target) needToEdit(target);
    await this.#write(sheets, target);
    // Any earlier, the preview would cover the questions about the characters.
    if (lists.length) {
      const remarks = lists.flatMap(({ file, remarks: said }) => said.map((remark) => this.#line(file, remark)));
      const world = game.items
        .filter((item) => subtypeOf(item)?.rules === gurps)
        .map((item) => itemOf<GurpsItem>(item));
      const names = lists.map(({ file }) => file);
      Spreadsheets.preview(shortened(this.localizer, names, MOST_NAMED).join(", "), listsAsCsv(lists, world), remarks);
    }
  }

  /** What needs reading stays on screen. */
  tell(): void {
    const done = Object.entries({ created: this.#created, updated: [...this.#updated] }).flatMap(([key, actors]) => {
      const all = actors.map(({ name }) => name);
      const names = shortened(this.localizer, all, MOST_NAMED).join(", ");
      return names ? this.localizer.say(`Gcs.${key}`, { names }) : [];
    });
    const more = shortened(this.localizer, [...this.#refused, ...this.#remarks], MOST_LINES);
    const dialog = plainDialog("MW.Gcs.title", [...done, ...more]);
    const options = { ...dialog, classes: [...dialog.classes, "mw-dialog", "mw-long"], ok: { label: "MW.Button.ok" } };
    if (more.length) void foundry.applications.api.DialogV2.prompt(options);
    else if (done.length) notify("info", done.join(" "));
  }
}

/** A file that is dropped twice must find the actor that it has just made. */
const inTurn = pLimit(1);

/** Makes or updates a creature for each character, and previews the equipment lists. One character may go `onto` an actor. */
export function importGcs(files: File[], onto?: Actor): Promise<void> {
  const work = new Import();
  return inTurn(() => reporting(work.localizer, () => work.run(files, onto))).finally(() => work.tell());
}

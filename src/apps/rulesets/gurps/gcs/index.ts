import { rulesInPlay } from "../../../../models/settings.ts";
import { translator } from "../../../../models/system.ts";
import { gurps } from "../../../../rules/rulesets/gurps/index.ts";
import { onWorldChange } from "../../../base.ts";
import { addButton } from "../../../interface-buttons.ts";
import type { RuleSetUi } from "../../../rule-set-ui.ts";
import { importGcs } from "./importing.ts";

export const GCS_FILES = {
  endings: [".gcs", ".eqp"],
  label: "Gcs.file",
  take: importGcs,
} satisfies RuleSetUi["ownFiles"];

function chooseFiles(onto?: Actor.Implementation): void {
  const accept = onto ? ".gcs" : GCS_FILES.endings.join();
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple: !onto });
  input.addEventListener("change", () => void importGcs([...(input.files ?? [])], onto));
  input.click();
}

/** Pictures and sounds are left to modules. Under GURPS any other file is read, so that its user learns what is wrong. */
const isOurs = ({ name, type }: File): boolean =>
  /\.(?:gcs|eqp)$/i.test(name) || (rulesInPlay() === gurps && !/^(?:image|audio|video)\//.test(type));

const listening = new WeakSet<HTMLElement>();

function takeFilesOn(element: HTMLElement, onto?: Actor.Implementation): void {
  if (listening.has(element)) return;
  listening.add(element);
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes("Files");
  element.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  const drop = (event: DragEvent): void => {
    // A browser would leave the game to show the file.
    if (hasFiles(event)) event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])].filter(isOurs);
    if (!files.length) return;
    event.stopPropagation();
    void importGcs(files, onto);
  };
  element.addEventListener("drop", drop, { capture: true });
  element.addEventListener("click", ({ target, detail }) => {
    if ((target as Element).closest("[data-choose-gcs]") && detail < 2) chooseFiles(onto);
  });
}

/** Lets the Actors and Items tabs, and each creature's sheet, take files from GURPS Character Sheet. */
export function takeGcsFiles(): void {
  let header: Element | null = null;
  const draw = (): void => {
    const shown = header?.querySelector('[data-mw="gcs"]');
    if (rulesInPlay() !== gurps || !game.user.can("ACTOR_CREATE")) shown?.remove();
    else if (!shown) addButton(header, "gcs", translator()("MW.Gcs.title"), "file-import", chooseFiles);
  };
  Hooks.on("renderActorDirectory", (_directory, element) => {
    takeFilesOn(element);
    header = element.querySelector(".header-actions");
    draw();
  });
  onWorldChange(draw);
  Hooks.on("renderItemDirectory", (_directory, element) => takeFilesOn(element));
  Hooks.on("renderActorSheetV2", (sheet, element) => takeFilesOn(element, sheet.document));
}

import { notify, SYSTEM } from "../../models/system.ts";
import { Application, type Parts, partsIn } from "../base.ts";
import { say } from "./checking.ts";
import { type Outcome, reportOn, runChecks, verdictOn } from "./run.ts";

const ID = "mazeworld-self-check";

/* A run outlives its window, so that closing and reopening it never starts a second one. */
let outcomes: Outcome[] = [];
let running = false;

const redraw = (): void => void foundry.applications.instances.get(ID)?.render();

/** Tries the system in the Foundry that it is running in. */
export class SelfCheck extends Application {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: [SYSTEM, "mw-dialog"],
    window: { title: "MW.SelfCheck.title", icon: "fa-solid fa-stethoscope" },
    position: { width: 560, top: 40 },
    actions: { run: SelfCheck.#run, copy: SelfCheck.#copy },
  };
  static PARTS: Parts = partsIn("dialogs", "self-check");

  static async #run(): Promise<void> {
    if (running) return;
    [running, outcomes] = [true, []];
    redraw();
    await runChecks((outcome) => {
      outcomes.push(outcome);
      redraw();
    });
    running = false;
    redraw();
  }

  static async #copy(): Promise<void> {
    await game.clipboard.copyPlainText(reportOn(outcomes));
    notify("info", say("copied"));
  }

  protected override async _prepareContext(): Promise<object> {
    if (running) return { running, status: say("running", { done: outcomes.length }) };
    const failed = outcomes.some(({ problem }) => problem);
    return outcomes.length ? { failed, status: verdictOn(outcomes), report: reportOn(outcomes) } : {};
  }
}

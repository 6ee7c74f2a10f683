import { viewedLevel } from "../../models/levels.ts";
import type { MapScale } from "../../referee/reading/map.ts";
import { locateRoom } from "../../referee/reading/rooms.ts";
import { Placement } from "../../referee/reading/placement.ts";
import type { Draft } from "../actions/draft.ts";
import type { Situation } from "../rule-set-ui.ts";
import type { OnMap, Values } from "../forms/form.ts";
import { clearTheMap } from "./folding.ts";
import { showPreview } from "./markers.ts";
import { Pen } from "./pen.ts";

/** A press that moves farther than this, in pixels, is a drag. */
const DRAG = 5;

/** Pixels to the rule set's unit and back, if this user is looking at the map that the situation is on. */
export function scaleInView({ rules, room }: Pick<Situation, "rules" | "room">): MapScale | undefined {
  const scene = locateRoom(room)?.scene;
  return scene && canvas?.ready && canvas.scene === scene ? new Placement(rules).scale(scene) : undefined;
}

/** A pen for the map that the situation is on, if this user is looking at it. */
export function penInView(situation: Pick<Situation, "rules" | "room">): Pen | undefined {
  const scale = scaleInView(situation);
  return scale && new Pen(scale);
}

/** Lets an open dialog be aimed on the map. It only watches clicks, so the map works as usual, but for its doors. */
export class Aiming {
  static #current: Aiming | undefined;
  readonly #enter: (values: Values) => void;
  #aim: { onMap: OnMap; scale: MapScale } | undefined;
  #end: (() => void) | undefined;

  /** Whether a click on the map now fills in a dialog. */
  static get isOn(): boolean {
    return !!Aiming.#current && !!Aiming.#current.#aim;
  }

  constructor(enter: (values: Values) => void) {
    this.#enter = enter;
  }

  show({ form: { onMap }, situation }: Draft): void {
    const scale = onMap && scaleInView(situation);
    if (!scale) return this.stop();
    this.#aim = { onMap, scale };
    this.#end ??= this.#begin();
    Aiming.#current = this;
    showPreview(onMap.markers);
  }

  stop(): void {
    this.#end?.();
    this.#end = this.#aim = undefined;
    // A dialog that is closing must not wipe the picture of the one that replaces it.
    if (Aiming.#current === this) showPreview([]);
  }

  #begin(): () => void {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let pressed: PointerEvent | undefined;
    const press = (event: PointerEvent): void => {
      pressed = event.button === 0 && (event.target as Element).closest("#board") ? event : undefined;
    };
    const release = ({ clientX: x, clientY: y }: PointerEvent): void => {
      const clicked = pressed && Math.hypot(x - pressed.clientX, y - pressed.clientY) < DRAG;
      const point = clicked && canvas?.stage?.toLocal({ x, y });
      pressed = undefined;
      if (point && this.#aim) this.#enter(this.#aim.onMap.clicked(this.#aim.scale.toUnits(point), viewedLevel()));
    };
    window.addEventListener("pointerdown", press, options);
    window.addEventListener("pointerup", release, options);
    const hook = Hooks.on("targetToken", (user, { actor }, targeted) => {
      const values = targeted && user === game.user && actor && this.#aim?.onMap.targeted?.(actor.uuid);
      if (values) this.#enter(values);
    });
    const restoreWindows = clearTheMap();
    return () => {
      listening.abort();
      Hooks.off("targetToken", hook);
      restoreWindows();
    };
  }
}

import { compact, sortBy } from "es-toolkit";
import { creatureRules } from "../../models/piles.ts";
import { rulesInPlay } from "../../models/settings.ts";
import { isOwnWrite, notify, translator } from "../../models/system.ts";
import { isThisTab, refereeTab } from "../../referee/network/tabs.ts";
import { readEncounter } from "../../referee/reading/encounter.ts";
import { DOOR_OPEN } from "../../referee/reading/map.ts";
import { roomId } from "../../referee/reading/rooms.ts";
import { centreOf } from "../../referee/reading/sides.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import { RULE_SETS } from "../../rules/registry.ts";
import type { Encounter, RuleSet } from "../../rules/rule-set.ts";
import { localizerFor } from "../../text/formatters.ts";
import { draftOf } from "../actions/draft.ts";
import { reporting } from "../actions/sending.ts";
import { startNamedAction } from "../actions/start.ts";
import { type DoorAction, uiOf } from "../rule-set-ui.ts";
import { Aiming } from "./aiming.ts";

type Wall = WallDocument.Implementation;

const ownTokensOn = (scene: Scene.Implementation | null): TokenDocument.Implementation[] =>
  scene?.tokens.filter(({ actor }) => !!actor?.isOwner) ?? [];

/** The creatures that a player might mean: those whose tokens they control, or else all of theirs, nearest first. */
function creaturesNear({ parent, c: [x0, y0, x1, y1] }: Wall, { creatures }: Encounter): string[] {
  const owned = ownTokensOn(parent).filter(({ actor }) => Object.hasOwn(creatures, actor?.uuid ?? ""));
  const controlled = owned.filter(({ object }) => object?.controlled);
  const far = (token: TokenDocument.Implementation): number => {
    const { x, y } = centreOf(token);
    return Math.hypot(x - (x0 + x1) / 2, y - (y0 + y1) / 2);
  };
  return sortBy(controlled.length ? controlled : owned, [far]).flatMap(({ actor }) => actor?.uuid ?? []);
}

/** Starts the action for the first of these creatures that can take it. If none can, it says why the first cannot. */
async function startFor(rules: RuleSet, action: DoorAction, creatures: string[]): Promise<void> {
  const reasons: string[] = [];
  for (const by of creatures) {
    const { refused, notes } = await draftOf({ rules, by, ...action });
    if (!refused) return startNamedAction({ rules, by, ...action });
    reasons.push(...notes.slice(-1).map(({ text }) => text));
  }
  if (reasons[0] === undefined) throw new Refusal("nobodyAtDoor");
  notify("warn", reasons[0]);
}

/** The doors whose action is on its way to the referee, so that a double click is one action. */
const inUse = new Set<Wall>();

/** Starts the rule set's action for a player's use of a door. Returns false if it has none, and Foundry is to open it. */
function takeOver(wall: Wall): boolean {
  const { id, parent: scene } = wall;
  if (game.user.isGM || !id || !scene) return false;
  const rules = compact(ownTokensOn(scene).map(({ actor }) => creatureRules(actor)))[0] ?? rulesInPlay();
  const ruleSetUi = uiOf(rules);
  if (!ruleSetUi.doorAction) return false;
  const reading = attempt(() => readEncounter(rules, { scene: scene.id ?? undefined }));
  if (reading instanceof Refusal) return false;
  const action = ruleSetUi.doorAction(reading.encounter, roomId(scene), id);
  if (!action || inUse.has(wall)) return !!action;
  inUse.add(wall);
  const start = () => startFor(rules, action, creaturesNear(wall, reading.encounter));
  void reporting(localizerFor(rules, translator()), start).finally(() => inUse.delete(wall));
  return true;
}

export function watchDoors(): void {
  // A click on a locked door writes nothing and fires no hook. Left to Foundry, it would give the lock away for free.
  CONFIG.Canvas.doorControlClass = class extends CONFIG.Canvas.doorControlClass {
    protected override _onMouseDown(event: PIXI.FederatedEvent<PointerEvent>) {
      // A click that chooses a door for a trap or a charge must not open it.
      if (Aiming.isOn) return false;
      const mayUse = event.nativeEvent.button === 0 && game.user.can("WALL_DOORS");
      return mayUse && takeOver(this.wall.document) ? false : super._onMouseDown(event);
    }
  };
  // A macro or a module can open a door with no click.
  Hooks.on("preUpdateWall", (wall, { ds = wall.ds }) => ds === wall.ds || !takeOver(wall));
  Hooks.on("updateWall", ({ id, parent }, { ds }, options) => {
    if (ds === DOOR_OPEN && id && parent && !isOwnWrite(options) && isThisTab(refereeTab()))
      for (const rules of RULE_SETS) void uiOf(rules).doorOpened?.(parent, id);
  });
}

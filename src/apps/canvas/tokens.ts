import { isEqual, memoize } from "es-toolkit";
import { isOwnWrite, words } from "../../models/system.ts";
import { readEncounter } from "../../referee/reading.ts";
import { locateRoom, roomId, storedRooms } from "../../referee/rooms.ts";
import type { Point } from "../../referee/sides.ts";
import { Survey } from "../../referee/survey.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import type { Command, RuleSet } from "../../rules/rule-set.ts";
import { parse } from "../../rules/schema.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import { voiceFor } from "../../text/tellers.ts";
import { playCommand } from "../actions/sending.ts";
import { rehearse, situationOf } from "../actions/situation.ts";
import { confirm } from "../base.ts";
import { faceOf } from "../face.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Documented by Foundry, and missing from the types. */
      preMoveToken: (
        token: TokenDocument.Implementation,
        movement: { destination: Point; pending: { waypoints: Point[] } },
        operation: object,
      ) => boolean;
    }
  }
}

/** A token's move that the rules have a say in. */
interface Move {
  rules: RuleSet;
  command: Command;
  scene: string;
  force: boolean;
  warnings: string[];
}

/** Whether a creature is where its token stands, and has not been put elsewhere or escaped. */
const isByToken = (survey: Survey, actor: Actor.Implementation): boolean =>
  !survey.roomByHand(actor) && !("escaped" in actor.system && actor.system.escaped);

/** Nothing, if the token may just go there: the rules would only note its new place. */
function moveOf(token: TokenDocument.Implementation, to: Point | undefined, known?: Survey): Move | undefined {
  const { actor, parent: scene } = token;
  const rules = actor && subtypeOf(actor)?.rules;
  const face = rules && faceOf(rules);
  if (!face || !scene?.id || !(to ? "drag" in face : "arrival" in face)) return undefined;
  const survey = known ?? new Survey(rules, scene.id);
  if (survey.tokenOf(actor) !== token) return undefined;
  const place = survey.placeAt(token, to);
  const byToken = isByToken(survey, actor);
  // Most moves can be let through without reading the whole scene, which matters when a crowd is moved at once.
  const room = storedRooms(scene, rules)[locateRoom(place.room)?.key ?? ""];
  if (byToken && (to ? isEqual(place, survey.placeAt(token)) : !room || !face.isTrapped?.(room))) return undefined;

  const { encounter } = readEncounter(rules, { scene: scene.id, about: [actor.uuid, roomId(scene)] });
  const situation = situationOf(rules, { by: actor.uuid, about: place });
  const wanted = to ? face.drag?.(situation, place) : face.arrival?.(actor.uuid, place);
  if (!wanted) return undefined;

  const command = parse(rules.command, wanted);
  const force = game.user.isGM && ![place.room, situation.room].some((room) => encounter.rooms[room]?.fight);
  const outcome = rehearse({ rules, encounter }, command, {}, force);
  const onlyMoves =
    !(outcome instanceof Refusal) &&
    outcome.quiet &&
    outcome.changes.every(({ path }) => PLACE.includes(path[2] ?? ""));
  if (onlyMoves && byToken) return undefined;
  const warnings = (face.forecast?.(command, situation) ?? []).flatMap(({ level, text }) =>
    level === "warning" ? [text] : [],
  );
  return {
    rules,
    command,
    scene: scene.id,
    force: force && rehearse({ rules, encounter }, command) instanceof Refusal,
    warnings,
  };
}

const PLACE = ["room", "side", "escaped", "position"];

async function sendMove({ rules, command, scene, force, warnings }: Move, drop?: Point): Promise<void> {
  const title = voiceFor(rules, words()).say("Action.move");
  if (warnings.length && !(await confirm(title, warnings, "MW.Button.goOn"))) return;
  await playCommand(rules, command, { scene, force, ...(drop && { drop }) });
}

export function watchTokens(): void {
  Hooks.on("preMoveToken", (token, movement, operation) => {
    if (isOwnWrite(operation)) return true;
    // One drag can come as several moves. Only where it ends counts.
    const { x, y } = movement.pending.waypoints.at(-1) ?? movement.destination;
    const drop = { x: Math.round(x), y: Math.round(y) };
    const move = attempt(() => moveOf(token, drop));
    if (!move || move instanceof Refusal) return true;
    void sendMove(move, drop);
    return false;
  });
}

/** Lets the rules see to tokens that have just been put on the map. One look at each place serves all who are there. */
export async function arrive(tokens: TokenDocument.Implementation[]): Promise<void> {
  const surveys = memoize((rules: RuleSet) => memoize((scene: string) => new Survey(rules, scene)));
  const seen = new Set<string>();
  for (const token of tokens) {
    const { actor, parent } = token;
    const rules = actor && subtypeOf(actor)?.rules;
    if (!rules) continue;
    const survey = surveys(rules)(parent?.id ?? "");
    const place =
      survey &&
      attempt(() => (isByToken(survey, actor) ? JSON.stringify([rules.id, survey.placeAt(token)]) : token.uuid));
    if (typeof place !== "string" || seen.has(place)) continue;
    seen.add(place);
    const move = attempt(() => moveOf(token, undefined, survey));
    if (move && !(move instanceof Refusal)) await sendMove({ ...move, warnings: [] });
  }
}

import { isEqual } from "es-toolkit";
import type { Drop } from "../../models/drop.ts";
import { creatureRules } from "../../models/piles.ts";
import { translator } from "../../models/system.ts";
import { readEncounter } from "../../referee/reading/encounter.ts";
import { Placement } from "../../referee/reading/placement.ts";
import { roomId } from "../../referee/reading/rooms.ts";
import { PLACE_FIELDS } from "../../rules/place.ts";
import { attempt, Refusal, unlessRefused } from "../../rules/reason.ts";
import type { Resolution } from "../../rules/resolve.ts";
import type { Command, RuleSet } from "../../rules/rule-set.ts";
import { parse } from "../../rules/schema.ts";
import { localizerFor } from "../../text/formatters.ts";
import { playCommand } from "../actions/sending.ts";
import { rehearse, situationOf } from "../actions/situation.ts";
import { confirm } from "../base.ts";
import { uiOf } from "../rule-set-ui.ts";

type Token = TokenDocument.Implementation;

/** The way that a token is to go, by its top-left corner. */
export interface Path {
  via: Drop[];
  to: Drop;
  /** It was made with the arrow keys, a grid space at a time. */
  byKeys: boolean;
}

/** A token's move that must be played as a command. */
export interface Move {
  rules: RuleSet;
  command: Command;
  scene: string;
  drop: Drop;
  /** It starts or ends in a room that is in combat. */
  inFight: boolean;
  /** Why the rules would not allow it. */
  refusal: Refusal | undefined;
  warnings: string[];
}

/** Whether a creature is where its token stands, and has not been put elsewhere or escaped. */
export const isAtToken = (placement: Placement, actor: Actor.Implementation): boolean =>
  !placement.roomByHand(actor) && !("escaped" in actor.system && actor.system.escaped);

/** Whether a command would do nothing but note a creature's new place. */
export function onlyMoves(outcome: Resolution | Refusal): boolean {
  if (outcome instanceof Refusal || !outcome.quiet) return false;
  return outcome.changes.every(({ path: [, , field = ""] }) => field === "escaped" || PLACE_FIELDS.includes(field));
}

function judge(token: Token, { via, to, byKeys }: Path): Move | undefined {
  const { actor, parent: scene } = token;
  const rules = creatureRules(actor);
  if (!actor || !rules || !scene?.id) return undefined;
  const ruleSetUi = uiOf(rules);
  if (!ruleSetUi.drag) return undefined;
  const placement = new Placement(rules, scene.id);
  if (placement.tokenOf(actor) !== token) return undefined;
  const place = placement.placeAt(token, to);
  const atToken = isAtToken(placement, actor);
  // Most moves can be let through without reading the whole scene, which matters when a crowd is moved at once.
  if (atToken && isEqual(place, placement.placeAt(token))) return undefined;

  const situation = situationOf(rules, { by: actor.uuid, named: [place.room] });
  const wanted = ruleSetUi.drag(situation, place, { via: via.map((at) => placement.placeAt(token, at)), byKeys });
  if (!wanted) return undefined;

  const { encounter } = readEncounter(rules, { scene: scene.id, named: [actor.uuid, roomId(scene)] });
  const inFight = [place.room, situation.room].some((id) => encounter.rooms[id]?.fight);
  const move = { rules, command: wanted, scene: scene.id, drop: to, inFight, warnings: [] };
  const command = attempt(() => parse(rules.command, wanted));
  // A path that the rules cannot take, as with too many waypoints, must not pass for free.
  if (command instanceof Refusal) return { ...move, refusal: command };
  const outcome = rehearse({ rules, encounter }, command);
  // Outside combat, an override changes only what the rules would refuse.
  const forces = outcome instanceof Refusal && mayForce(inFight);
  if (atToken && onlyMoves(forces ? rehearse({ rules, encounter }, command, {}, true) : outcome)) return undefined;
  const notes = ruleSetUi.forecast?.(command, situation) ?? [];
  return {
    ...move,
    refusal: outcome instanceof Refusal ? outcome : undefined,
    warnings: notes.filter(({ level }) => level === "warning").map(({ text }) => text),
  };
}

/** Outside combat the GM may move any token anywhere. */
const mayForce = (inFight: boolean): boolean => game.user.isGM && !inFight;

/** What the rules make of a token going along a path. Nothing, if it may simply go, or its scene cannot be read. */
export function moveOf(token: Token, path: Path): Move | undefined {
  return unlessRefused(() => judge(token, path));
}

export async function sendMove({ rules, command, scene, drop, inFight, refusal, warnings }: Move): Promise<void> {
  const title = localizerFor(rules, translator()).say("Action.move");
  if (warnings.length && !(await confirm(title, warnings, "MW.Button.goOn"))) return;
  await playCommand(rules, command, { scene, drop, force: mayForce(inFight) && !!refusal });
}

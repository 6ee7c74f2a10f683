import { compact, uniq, uniqBy } from "es-toolkit";
import { actorOf } from "../../referee/reading/placement.ts";
import { own } from "../../rules/schema.ts";
import { inOneCamp } from "../../rules/shared/camps.ts";
import { isDead } from "../../rules/sight.ts";
import type { ButtonView } from "../actions/buttons.ts";
import { creaturesIn, idsOf } from "../actions/fields.ts";
import type { Option } from "../forms/form.ts";
import { offeredTo } from "../modules/action-list.ts";
import type { Situation } from "../rule-set-ui.ts";
import { shortened } from "../summaries.ts";
import { isDeclaring } from "../turns.ts";
import { wouldDeclare } from "./playing.ts";
import { charactersIn, combatIn, queueIn } from "./roster.ts";
import { choicesFor, forecastOf, isPlayed, type Row } from "./rows.ts";
import { aimText, commandText, deedText, planText } from "./wording.ts";

/** The value of a select's option that changes nothing. An action's other options are its commands as JSON. */
export const AS_IT_IS = "as-it-is";
const MOST_NAMED = 6;
const LETTERS_IN_SELECT = 40;

/** What the window knows beside its rows. */
export interface Shown {
  /** The rows that "attack this one" is for. */
  selected: Set<string>;
  /** The row that shows its steps and all its actions. */
  expanded: string | undefined;
  canUndo: boolean;
  awaitsApply: boolean;
  /** Its rows have been sent, and may be waiting for a player's answer or for 3D dice. */
  playing: boolean;
}

const nameOf = ({ encounter }: Situation, id: string | undefined): string => own(encounter.creatures, id)?.name ?? "";

/** Whom a row can be told to attack: the living in its room who are not on its side, and whom the players know of. */
function targetsFor({ here }: Row): string[] {
  const { rules, creature } = here;
  const isTarget = (other: NonNullable<typeof creature>): boolean =>
    !!creature && !inOneCamp(creature, other) && !isDead(rules, other) && !rules.turns.inert?.(other);
  return idsOf(creaturesIn(here, isTarget));
}

function actionOptions(row: Row): Option[] {
  const { here, why, commands } = row;
  const words = (turn: Row["commands"]): string => planText(here, turn, deedText) || here.localizer.say("Enemies.idle");
  const others = choicesFor(row).map((each) => ({ value: JSON.stringify(each.commands), label: words(each.commands) }));
  const options = uniqBy([{ value: AS_IT_IS, label: words(commands) }, ...others], ({ label }) => label);
  return why ? options : [...options, { value: "", label: here.localizer.say("Enemies.suggestAgain") }];
}

function targetOptions(row: Row): Option[] {
  const { here, at, commands } = row;
  const creatures = uniq(compact([own(here.encounter.creatures, at) && at, ...targetsFor(row)]));
  const options = creatures.map((value) => ({ value, label: aimText(here, { do: "", at: value }) }));
  if (at && creatures.includes(at)) return options;
  const [elsewhere = here.localizer.say("Enemies.noTarget")] = compact(commands.map((each) => aimText(here, each)));
  return [{ value: at ?? "", label: elsewhere }, ...options];
}

/** Its state if it is hurt, and the icons that its token has. */
function conditionOf({ here: { rules, localizer, creature } }: Row): string {
  if (!creature) return "";
  const state = rules.stateOf(creature);
  const statuses = rules.statuses
    .filter((status) => status.holds(creature))
    .map(({ id }) => localizer.say(`Status.${id}`));
  return uniq([localizer.label("state", state), ...statuses]).join(" · ");
}

/** What it can do itself. One button for checks stands for each skill's own. */
function buttonsFor(actor: Actor.Implementation, here: Situation): ButtonView[] {
  const offered = offeredTo(actor, here).filter(
    ({ group, button }) => group.id !== "skill" && JSON.parse(button.intent).by,
  );
  return offered.map(({ button }) => button);
}

const isTooMuchForSelects = ({ here, commands }: Row): boolean =>
  planText(here, commands, deedText).length > LETTERS_IN_SELECT ||
  uniq(compact(commands.map((command) => aimText(here, command)))).length > 1;

/** The slow parts of a row's view, which last as long as the row does. */
const prospects = new WeakMap<Row, ReturnType<typeof forecastOf> & { actions: Option[] }>();

function prospectsOf(row: Row) {
  const found = prospects.get(row) ?? { ...forecastOf(row), actions: actionOptions(row) };
  prospects.set(row, found);
  return found;
}

function rowView(row: Row, { selected, expanded }: Shown) {
  const { id, here, commands, why, at, against, included, held } = row;
  const { localizer } = here;
  const { notes, hasRoom, actions } = prospectsOf(row);
  const [name, actor] = [nameOf(here, id), actorOf(id)];
  const disobeys = against && at !== against && localizer.say("Enemies.cannotAttack", { name: nameOf(here, against) });
  const remarks = compact([held && localizer.say(`Enemies.held.${held}`), disobeys]);
  const chance = notes.find(({ level }) => level === "chance");
  return {
    id,
    name,
    img: actor?.img,
    condition: conditionOf(row),
    included,
    selected: selected.has(id),
    why: localizer.say(why ? `Tactics.${why}` : "Enemies.byHand"),
    // A row has room for the figure alone.
    chance: chance && { figure: /[\d.,]+\s?%/.exec(chance.text)?.[0], text: chance.text },
    words: isTooMuchForSelects(row) && planText(here, commands),
    actions,
    action: AS_IT_IS,
    targets: targetOptions(row),
    at: at ?? "",
    notes: uniqBy(
      [
        ...remarks.map((text) => ({ level: included ? "warning" : "info", text })),
        ...notes.filter(({ level }) => level === "warning"),
      ],
      ({ text }) => text,
    ),
    more: expanded === id && {
      steps: commands.map((command) => commandText(here, command)),
      heading: localizer.say(hasRoom && commands.length ? "Enemies.then" : "Enemies.instead"),
      buttons: actor && buttonsFor(actor, here),
    },
  };
}

/** The picker that tells several rows whom to attack. */
function ordersView(here: Situation, rows: Row[], { selected }: Shown) {
  const { localizer } = here;
  const chosen = rows.filter(({ id }) => selected.has(id));
  const told = chosen.length ? chosen : rows;
  const [common, ...others] = uniq(told.map(({ against }) => against));
  const targets = uniq(compact([common, ...told.flatMap(targetsFor)]));
  return {
    label: localizer.say(chosen.length ? "Enemies.selectedAttack" : "Enemies.allAttack", { count: chosen.length }),
    against: others.length ? AS_IT_IS : (common ?? ""),
    options: [
      ...(others.length ? [{ value: AS_IT_IS, label: localizer.say("Enemies.variousTargets") }] : []),
      { value: "", label: localizer.say("Enemies.ownTargets") },
      ...targets.map((value) => ({ value, label: nameOf(here, value) })),
    ],
  };
}

/** Whose action it is, where first actions come first. */
function queueText(here: Situation): string[] {
  const { localizer } = here;
  const queue = queueIn(here);
  if (!queue) return [];
  const now = queue.now.map(({ id }) => nameOf(here, id));
  const names = localizer.list(shortened(localizer, now, MOST_NAMED));
  return [localizer.say("Order.waitingFor", { heading: localizer.say(`Order.action.${queue.action}`), names })];
}

/** What to say when there is nothing to play. */
function summaryOf(here: Situation, rows: Row[], { awaitsApply }: Shown): string[] {
  const { localizer } = here;
  if (awaitsApply) return [localizer.say("Enemies.awaitsApply")];
  const queue = queueText(here);
  if (queue.length) return queue;
  const waiting = charactersIn(here).map((id) => nameOf(here, id));
  const names = localizer.list(shortened(localizer, waiting, MOST_NAMED));
  return [
    localizer.say(rows.length ? "Enemies.nothingToPlay" : "Enemies.nobodyLeft"),
    ...(names ? [localizer.say("Enemies.yetToAct", { names })] : []),
  ];
}

export function enemiesView(here: Situation, rows: Row[], shown: Shown): object {
  const { localizer } = here;
  const combat = combatIn(here);
  if (!combat) return { problem: localizer.say("Enemies.noCombat") };
  const played = rows.filter(isPlayed);
  const count = played.length;
  // Once the rest have been played, those with nothing to do make way for the card.
  const folded = !count && (shown.canUndo || shown.awaitsApply);
  return {
    folded,
    orders: rows.length > 0 && !folded && ordersView(here, rows, shown),
    rows: rows.map((row) => rowView(row, shown)),
    play: count > 0 && localizer.say(wouldDeclare(here, played) ? "Enemies.declare" : "Enemies.play", { count }),
    playing: shown.playing,
    summary: count ? queueText(here) : summaryOf(here, rows, shown),
    skip: !count && !shown.awaitsApply && !!queueIn(here),
    others: localizer.say("Enemies.others", { count: rows.length }),
    canUndo: shown.canUndo,
    endTurn: !count && !shown.awaitsApply && localizer.say(isDeclaring() ? "Button.resolve" : "Button.endTurn"),
    everyoneActed: !charactersIn(here).length,
    combat: combat.id,
  };
}

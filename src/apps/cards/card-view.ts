import { compact, uniq } from "es-toolkit";
import { type Act, actionsOn, type Card, onlyDeclares } from "../../models/card.ts";
import { translator } from "../../models/system.ts";
import { headingOf, toldTo } from "../../referee/cards/audience.ts";
import type { Viewer } from "../../referee/reading/knowledge.ts";
import { actorOf } from "../../referee/reading/placement.ts";
import { namedByEvent } from "../../rules/named.ts";
import { ruleSet } from "../../rules/registry.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { localizerFor, withCapitals } from "../../text/formatters.ts";
import type { Localizer } from "../../text/localizer.ts";
import { outcomeOf, type Report, reportOf } from "../../text/report/index.ts";
import type { Victim } from "../../text/report/victims.ts";
import type { Told } from "../../text/story.ts";
import { asSentences } from "../../text/tale.ts";
import { inSentence, labelList } from "../../text/translator.ts";
import { type Drawing, folded, openingOf, outcomeView, reportView, type Tray, verdictView } from "./report-view.ts";

/* What a card tells one user, as its template takes it. */

const ACTS = { over: 24, first: 12 };
const MOST_NAMES = 3;

/** A command that was declared or passed over, in words. */
function noteOn({ command, cast, untold }: Act, localizer: Localizer): string {
  if (!untold || untold.why === "quiet") return "";
  const nameOf = (id: unknown): string | undefined => cast.find((member) => member.id === id)?.name;
  const name = nameOf(command.by);
  if (untold.why === "passedOver") {
    const cause = localizer.reason(untold.reason);
    return name && !cause.startsWith(name)
      ? localizer.say("Batch.passedOverBy", { name, cause })
      : localizer.say("Batch.passedOver", { cause });
  }
  const label = localizer.has(`Action.${command.do}`) ? localizer.say(`Action.${command.do}`) : command.do;
  const action = untold.item ? localizer.say("Batch.with", { action: label, item: untold.item }) : label;
  const target = nameOf(command.at);
  return localizer.say(target ? "Batch.declaresAt" : "Batch.declares", {
    name: name ?? "",
    action,
    target: target ?? "",
  });
}

function drawingFor(card: Card, viewer: Viewer, trays: Tray[]): Drawing {
  const seen = actionsOn(card).flatMap(({ cast }) =>
    cast.filter(({ id, hidden }) => !hidden || viewer.gm || viewer.observes(id)),
  );
  const pictures = new Map(seen.map(({ id, img }) => [id, img]));
  return {
    tray: (content) => String(trays.push(content) - 1),
    pictureOf: (id = "") => pictures.get(id),
    isReaders: (id) => !viewer.gm && viewer.owns(id),
    // A GM owns everyone, and looks out for the players' characters.
    isOwn: (id = "") => (viewer.gm ? !!actorOf(id)?.hasPlayerOwner : viewer.owns(id)),
  };
}

/** Foundry puts no limit on a token's name, and one of a page's length would bury the card. */
function toldOnCard(action: Card, viewer: Viewer): Told {
  const told = toldTo(action, viewer);
  return { ...told, nameOf: (id) => told.nameOf(id).replace(/^(.{100}).{2,}/su, "$1…") };
}

/** The one who acts, if the user is told of the action. */
function actorIn(rules: RuleSet, { command }: Act, { steps }: Report): string | undefined {
  const [deed] = steps.flatMap(({ event }) => rules.deedIn(event) ?? []);
  const named = steps.flatMap(({ event }) => namedByEvent(rules, event));
  return deed?.by ?? (command.by ? named.find((id) => id === command.by) : undefined);
}

/** The picture of the item or of its user, or else an icon for the kind of card. */
function pictureFor(rules: RuleSet, act: Act, report: Report, drawing: Drawing) {
  const actor = actorIn(rules, act, report);
  const img = report.img ?? drawing.pictureOf(actor);
  const opening = openingOf(report);
  const type = opening?.event.type ?? "";
  if (act.command.do === rules.turns.end([]).do || /^(timePasses|rests|newDay|clock|sleeps)$/.test(type))
    return { icon: "hourglass-half" };
  if (opening?.icon) return { icon: opening.icon };
  if (type === "updated") return { icon: "rotate" };
  if (type === "imported") return { icon: "file-import" };
  return { img, icon: opening?.blast ? "explosion" : actor ? "user" : "sliders" };
}

/** All that is told of an action which the user knows only by what came of it. */
function whatBefell({ name, notes, state, results }: Victim): string {
  const words = translator();
  const text = labelList(words, notes) || state || labelList(words, results);
  return words("MW.Card.line", { name, text: inSentence(words, text) });
}

/** One action of a card of several, in a line that opens into the card that it would have had. */
function actView(rules: RuleSet, act: Act, report: Report, drawing: Drawing) {
  const { steps, victims } = report;
  const opens = victims.length > 0 || steps.some(({ working, rolls }) => working ?? rolls.length);
  const verdicts = steps.flatMap(({ burst, rolls }) => verdictView(burst ?? rolls.at(-1)?.verdict) ?? []);
  return {
    text: asSentences(steps.length ? steps.map(({ text }) => text) : victims.map(whatBefell)),
    picture: pictureFor(rules, act, report, drawing),
    verdict: verdicts[0],
    blast: steps.some(({ blast }) => blast),
    tray: opens && drawing.tray(() => ({ report: reportView(report, drawing) })),
    concerns: [actorIn(rules, act, report), ...victims.map(({ id }) => id)],
  };
}

/** Who acts, of those whom the user is told of. */
function namesOf(names: string[]): string {
  if (!names.length) return "";
  const more = names.length > MOST_NAMES ? names.splice(MOST_NAMES - 1).length : 0;
  const [last = ""] = !more && names.length > 1 ? names.splice(-1) : [];
  const key = more ? "more" : last ? "several" : "single";
  return translator()(`MW.Card.actors.${key}`, { names: translator().list(names), more, last });
}

function viewOfSeveral(rules: RuleSet, card: Card, viewer: Viewer, drawing: Drawing) {
  const told = actionsOn(card).map((action) => toldOnCard(action, viewer));
  const waiting = [...told];
  const offers: Report["offers"] = [];
  const actors: string[] = [];
  let eventsBefore = 0;
  let room = "";
  const acts = card.acts.map((act): Partial<ReturnType<typeof actView>> & { untold?: true } => {
    const action = act.untold ? undefined : waiting.shift();
    if (!action) return { text: viewer.gm ? noteOn(act, localizerFor(rules, translator())) : "", untold: true };
    const report = reportOf(rules, action, translator());
    offers.push(...report.offers.map(({ text, index }) => ({ text, index: eventsBefore + index })));
    eventsBefore += act.events.length;
    const by = actorIn(rules, act, report);
    if (by) actors.push(action.nameOf(by));
    // A room is named again only after another has been.
    const steps = report.steps.filter(({ place, text }, index) => !place || index > 0 || text !== room);
    room = report.steps.findLast(({ place }) => place)?.text ?? room;
    return actView(rules, act, { ...report, steps }, drawing);
  });
  // The GM must not miss that an action was passed over.
  const stays = ({ concerns, untold }: (typeof acts)[number]): boolean =>
    !!untold || compact(concerns ?? []).some(drawing.isOwn);
  const isTurn = !!card.clock?.closing;
  return {
    heading:
      headingOf(card) ||
      withCapitals(namesOf(uniq(actors)), translator()) ||
      translator()(viewer.gm ? "MW.Card.byTheGm" : `MW.${rules.id}.name`),
    picture: { icon: isTurn ? "hourglass-half" : actors.length || onlyDeclares(card) ? "users" : "sliders" },
    acts: folded(
      acts.filter(({ text }) => text),
      ACTS,
      stays,
      "MW.Card.showAllActs",
    ),
    ...outcomeView(outcomeOf(rules, told, translator()), drawing, true),
    offers,
  };
}

/** Each tray's element has its place in `trays`. */
export function viewOfCard(card: Card, viewer: Viewer, trays: Tray[]) {
  const rules = ruleSet(card.rules);
  const drawing = drawingFor(card, viewer, trays);
  if (card.acts.length) return viewOfSeveral(rules, card, viewer, drawing);
  const report = reportOf(rules, toldOnCard(card, viewer), translator());
  return { ...reportView(report, drawing), picture: pictureFor(rules, card, report, drawing), offers: report.offers };
}

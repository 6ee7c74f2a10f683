import { type Act, actionsOn, type Card } from "../../models/card.ts";
import { translator } from "../../models/system.ts";
import { headingOf, toldTo } from "../../referee/cards/audience.ts";
import type { Viewer } from "../../referee/reading/knowledge.ts";
import { ruleSet } from "../../rules/registry.ts";
import { localizerFor } from "../../text/formatters.ts";
import type { Localizer } from "../../text/localizer.ts";
import { type Beat, type Line, type Story, storyOf } from "../../text/story.ts";
import { taleOf } from "../../text/tale.ts";

/* What a card tells one user, as its template takes it. */

interface StoryView {
  beats: Beat[];
  lines: (Omit<Line, "tags"> & { img: string | undefined; tags: string })[];
}

/** One action of a card of several. */
interface ActView {
  text: string;
  /** What it opens into, if there is more to tell. */
  story?: StoryView;
  /** It is only a note for the GM. */
  untold?: boolean;
}

export interface CardView extends StoryView, Pick<Story, "offers"> {
  heading?: string;
  acts?: ActView[];
}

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

export function viewOfCard(card: Card, viewer: Viewer): CardView {
  const rules = ruleSet(card.rules);
  const actions = actionsOn(card);
  const pictures = new Map(actions.flatMap(({ cast }) => cast.map(({ id, img }) => [id, img])));
  const withPictures = (lines: Line[]): StoryView["lines"] =>
    lines.map((line) => ({ ...line, img: pictures.get(line.id), tags: translator().list(line.tags) }));
  if (!card.acts.length) {
    const { events, nameOf } = toldTo(card, viewer);
    const story = storyOf(rules, events, translator(), nameOf);
    return { ...story, lines: withPictures(story.lines) };
  }

  const { paragraphs, lines } = taleOf(
    rules,
    actions.map((action) => toldTo(action, viewer)),
    translator(),
  );
  const offers: Story["offers"] = [];
  let eventsBefore = 0;
  const acts = card.acts.map((act): ActView => {
    const paragraph = act.untold ? undefined : paragraphs.shift();
    if (!paragraph) return { text: viewer.gm ? noteOn(act, localizerFor(rules, translator())) : "", untold: true };
    offers.push(...paragraph.offers.map(({ text, index }) => ({ text, index: eventsBefore + index })));
    eventsBefore += act.events.length;
    const { text, beats } = paragraph;
    const opens = paragraph.lines.length > 0 || beats.some(({ details }) => details.length);
    return opens ? { text, story: { beats, lines: withPictures(paragraph.lines) } } : { text };
  });
  return {
    heading: headingOf(card),
    acts: acts.filter(({ text }) => text),
    beats: [],
    lines: withPictures(lines),
    offers,
  };
}

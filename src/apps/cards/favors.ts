import { groupBy } from "es-toolkit";
import { type Act, type Card, cardOf } from "../../models/card.ts";
import { setting } from "../../models/settings.ts";
import { translator } from "../../models/system.ts";
import { toldTo } from "../../referee/cards/audience.ts";
import { diceToReroll, favorsFor, favorsLeft, lastPlayed, takesFavors } from "../../referee/cards/favors.ts";
import { userOf } from "../../referee/reading/knowledge.ts";
import { ruleSet } from "../../rules/registry.ts";
import { localizerFor } from "../../text/formatters.ts";
import { askDice, request } from "../actions/sending.ts";
import { onWorldChange } from "../base.ts";
import { unlessPaused } from "../pause.ts";

/* A card's buttons for Favors. They are drawn once, and then shown or hidden in place as the game goes on. */

const nameOn = ({ cast, acts }: Card, id: string): string =>
  [...cast, ...acts.flatMap((act) => act.cast)].find((member) => member.id === id)?.name ?? "";

/** A row for each of this user's creatures that could spend one. */
export function favorsView(card: Card) {
  const localizer = localizerFor(ruleSet(card.rules), translator());
  const viewer = userOf(game.user);
  const byCreature = groupBy(favorsFor(card, viewer), ({ favor }) => favor.by);
  const actorIn = (action: Act): string =>
    toldTo({ ...card, ...action, acts: [] }, viewer).nameOf(action.command.by ?? "");
  return Object.entries(byCreature).map(([by, all]) => ({
    by,
    label: localizer.say("Favor.row", { name: nameOn(card, by) }),
    buttons: all.map(({ act, option, action, favor }) => ({
      act,
      option,
      text: localizer.say(`Favor.button.${favor.label ?? favor.for}`, {
        ...localizer.blanks(favor.blanks ?? {}),
        actor: actorIn(action),
      }),
    })),
  }));
}

/** One who rolled real dice is asked for the new attack rolls. */
export async function spendFavor(id: string, card: Card, { dataset }: HTMLElement): Promise<void> {
  const localizer = localizerFor(ruleSet(card.rules), translator());
  const [act, option] = [Number(dataset.act), Number(dataset.option)];
  const chosen = favorsFor(card, userOf(game.user)).find((each) => each.act === act && each.option === option);
  if (!chosen || !unlessPaused()) return;
  const wanted = (chosen.action.sending.typed && setting("realDice") ? diceToReroll(chosen) : []).map(
    ({ purpose, who = "", faces, results }) => ({
      purpose,
      who,
      faces,
      count: results.length,
      name: nameOn(card, who),
    }),
  );
  const real = wanted.length ? await askDice(wanted, localizer, { last: true }) : { rolls: [] };
  if (real)
    await request({ kind: "favor", card: id, act, option, typed: real.rolls.map(({ value }) => value) }, localizer);
}

/** A message may be drawn in several places at once. */
const drawn = new WeakMap<ChatMessage.Implementation, HTMLElement[]>();

function refresh(message: ChatMessage.Implementation, latest: number, elements: Iterable<HTMLElement>): void {
  const card = cardOf(message);
  const isOpen = !!card && takesFavors(card, latest);
  for (const element of elements) {
    const by = element.dataset.favors;
    const left = isOpen && by ? favorsLeft(card, by) : Number(isOpen);
    element.hidden = left < 1;
    element.querySelector("b")?.replaceChildren(translator().number(left));
  }
}

/** Takes charge of the elements marked `data-favors` in a card that has just been drawn. */
export function showFavors(message: ChatMessage.Implementation, card: ParentNode): void {
  const elements = card.querySelectorAll<HTMLElement>("[data-favors]");
  if (!elements.length) return;
  drawn.set(message, [...(drawn.get(message) ?? []), ...elements]);
  refresh(message, lastPlayed(), elements);
}

function refreshAll(): void {
  const messages = game.messages.filter((message) => drawn.has(message));
  const latest = messages.length && lastPlayed();
  for (const message of messages) refresh(message, latest, drawn.get(message) ?? []);
}

export function watchFavors(): void {
  onWorldChange(refreshAll);
  for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}ChatMessage`, refreshAll);
}

import type { News } from "./news.ts";
import type { GameEvent, RuleSet } from "./rule-set.ts";
import type { Site, Spectacle } from "./spectacle.ts";

/* What one user sees and hears of an action. */

/** Of a secret action, only what fell due by itself. What it does to one's own character is for the card to tell. */
export const eventsShown = ({ events, whole }: News): GameEvent[] => (whole ? events : events.filter(({ due }) => due));

/** A card calls an unseen creature "someone", but its events still hold the id. A spectacle does not. */
export function spectaclesSeen(rules: RuleSet, news: News, sees: (creature: string) => boolean): Spectacle[] {
  const seen = (id: string | undefined): string | undefined => (id && sees(id) ? id : undefined);
  const known = (site: Site): Site => ({ ...site, creature: seen(site.creature) });
  return rules.spectaclesIn(eventsShown(news)).map((spectacle) => {
    if ("by" in spectacle) {
      const { kind, by, to } = spectacle;
      // What is thrown lands for all to see. A bullet or a blow would only point at the one who hides.
      const isBlind = (kind === "shot" || kind === "blow") && to.creature && !sees(to.creature);
      return { ...spectacle, by: seen(by), to: isBlind ? {} : known(to) };
    }
    if (spectacle.kind !== "explosion") return { ...spectacle, at: known(spectacle.at) };
    const { at, towards, hits, blinded } = spectacle;
    return {
      ...spectacle,
      at: known(at),
      towards: towards && known(towards),
      hits: hits.filter(sees),
      blinded: blinded.filter(sees),
    };
  });
}
